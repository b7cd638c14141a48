//! Rust as HTML, with a class on each token that the style sheet colours.

use rustc_lexer::{LiteralKind, TokenKind};

use super::markup::escaped;

const KEYWORDS: [&str; 38] = [
    "as", "async", "await", "break", "const", "continue", "crate", "dyn", "else", "enum", "extern",
    "false", "fn", "for", "if", "impl", "in", "let", "loop", "match", "mod", "move", "mut", "pub",
    "ref", "return", "self", "Self", "static", "struct", "super", "trait", "true", "type",
    "unsafe", "use", "where", "while",
];

pub fn rust(mut code: &str) -> String {
    let mut html = String::new();
    for token in rustc_lexer::tokenize(code) {
        let text;
        (text, code) = code.split_at(token.len);
        let class = match token.kind {
            TokenKind::LineComment | TokenKind::BlockComment { .. } => "comment",
            TokenKind::Literal {
                kind: LiteralKind::Int { .. } | LiteralKind::Float { .. },
                ..
            } => "numeral",
            TokenKind::Literal { .. } => "string",
            TokenKind::Ident if KEYWORDS.contains(&text) => "keyword",
            TokenKind::Ident if text.starts_with(char::is_uppercase) => "type",
            TokenKind::Ident if code.starts_with(['(', '!']) && !code.starts_with("!=") => "call",
            _ => {
                html += &escaped(text);
                continue;
            }
        };
        html += &format!("<span class=\"{class}\">{}</span>", escaped(text));
    }
    html
}
