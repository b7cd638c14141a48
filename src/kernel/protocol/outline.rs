//! Rust source cut down to what rust-analyzer needs of it: names, types and documentation.
//!
//! evcxr has it read the library and Rust's own at every start, and lets it offer private names.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use ra_ap_syntax::ast::{self, AstNode, HasAttrs, HasVisibility, VisibilityKind};
use ra_ap_syntax::{Edition, SourceFile, SyntaxElement, SyntaxKind, SyntaxNode, TextRange};

/// rust-analyzer offers nothing that is marked so, even on a nightly toolchain.
const NOT_OFFERED: &str = "#[unstable(feature = \"rustc_attrs\")] ";

/// Writes the outline of a Rust file, or of every one in a folder.
pub fn write(source: &Path, outline: &Path) -> Result<()> {
    if source.is_dir() {
        fs::create_dir_all(outline)?;
        for entry in fs::read_dir(source)? {
            let name = entry?.file_name();
            write(&source.join(&name), &outline.join(name))?;
        }
    } else if source.extension().is_some_and(|extension| extension == "rs") {
        let text = fs::read_to_string(source).with_context(|| source.display().to_string())?;
        fs::write(outline, of(&text)).with_context(|| outline.display().to_string())?;
    }
    Ok(())
}

fn of(source: &str) -> String {
    let tree = SourceFile::parse(source, Edition::Edition2024).syntax_node();
    let mut changes: Vec<_> = tree.descendants().flat_map(|node| changes(&node)).collect();
    changes.sort_by_key(|(range, _)| range.start());
    let (mut outline, mut copied) = (String::new(), 0);
    for (range, replacement) in changes {
        // One that is inside another has gone with it.
        if let Some(unchanged) = source.get(copied..range.start().into()) {
            outline += unchanged;
            outline += &replacement;
            copied = range.end().into();
        }
    }
    outline + &source[copied..]
}

fn changes(node: &SyntaxNode) -> Vec<(TextRange, String)> {
    use SyntaxKind::{BLOCK_EXPR, CONST, ENUM, FN, MODULE, STRUCT, TOKEN_TREE};
    use SyntaxKind::{RECORD_FIELD, TUPLE_FIELD};
    let whole = node.text_range();
    let not_offered = (TextRange::empty(whole.start()), NOT_OFFERED.to_owned());
    // A constant may need the body of a `const fn`.
    let function =
        node.parent().and_then(ast::Fn::cast).filter(|function| function.const_token().is_none());
    match node.kind() {
        _ if ast::Item::cast(node.clone()).is_some_and(|item| is_for_tests(&item)) => {
            vec![(whole, String::new())]
        }
        BLOCK_EXPR if function.is_some() => vec![(whole, "{}".to_owned())],
        RECORD_FIELD if is_private(node) => {
            [not_offered].into_iter().chain(hash_table(node)).collect()
        }
        CONST | ENUM | FN | MODULE | STRUCT | TUPLE_FIELD if is_private(node) => vec![not_offered],
        TOKEN_TREE => {
            past_first_paragraphs(node).into_iter().map(|range| (range, String::new())).collect()
        }
        _ => Vec::new(),
    }
}

/// `HashMap` and its kin hold a type of hashbrown's, which they call `base` and which has no
/// outline. A tuple stands in for it, since a parameter that no field uses is never inferred.
fn hash_table(field: &SyntaxNode) -> Option<(TextRange, String)> {
    let table = field.children().find(|child| child.to_string().starts_with("base::"))?;
    let parameters = table.descendants().filter_map(ast::TypeArg::cast);
    let parameters: String = parameters.map(|parameter| format!("{parameter},")).collect();
    Some((table.text_range(), format!("({parameters})")))
}

/// Documentation in a macro, but for the first paragraph on each item. The methods of the integers
/// have pages of it, which would be read again for each of the twelve types.
fn past_first_paragraphs(tokens: &SyntaxNode) -> Vec<TextRange> {
    let (mut ranges, mut is_past) = (Vec::new(), false);
    let mut elements = tokens.children_with_tokens().peekable();
    while let Some(element) = elements.next() {
        let is_doc = |next: &SyntaxElement| next.to_string().starts_with("[doc =");
        match element.kind() {
            SyntaxKind::COMMENT => {
                is_past |= element.to_string() == "///";
                ranges.extend(is_past.then(|| element.text_range()));
            }
            SyntaxKind::POUND if is_past => {
                let attribute = elements.next_if(is_doc);
                ranges.extend(attribute.map(|last| element.text_range().cover(last.text_range())));
            }
            SyntaxKind::WHITESPACE => {}
            _ => is_past = false,
        }
    }
    ranges
}

fn is_for_tests(item: &ast::Item) -> bool {
    item.attrs().any(|attribute| attribute.syntax().text() == "#[cfg(test)]")
}

fn is_private(node: &SyntaxNode) -> bool {
    // What is in a trait or an enum is as public as that is.
    let owner = node.parent().and_then(|list| list.parent());
    let follows_its_owner = owner.is_some_and(|owner| {
        matches!(owner.kind(), SyntaxKind::TRAIT | SyntaxKind::VARIANT)
            || ast::Impl::cast(owner).is_some_and(|block| block.trait_().is_some())
    });
    let visibility = ast::AnyHasVisibility::cast(node.clone()).and_then(|item| item.visibility());
    !follows_its_owner
        && !visibility.is_some_and(|stated| matches!(stated.kind(), VisibilityKind::Pub))
}
