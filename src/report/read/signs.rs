//! Tells the stars of a product, and the gaps in a row of Frogs, from the marks of emphasis.

/// No more of a word is looked at, so that a long one costs no more than its length.
const REACH: usize = 60;
/// The letters that people give to the two colours of discs.
const COLOURS: [&str; 9] = ["AB", "GB", "RB", "RG", "WB", "FT", "XO", "LR", "RY"];

/// How many bytes at the start of `rest` are signs that stand for themselves. `before` is the line
/// so far, and `rest` starts with a star, an underscore or a tilde.
pub fn literal(before: &str, rest: &str) -> Option<usize> {
    let sign = rest.chars().next()?;
    if before.ends_with(sign) {
        return None;
    }
    let length = rest.len() - rest.trim_start_matches(sign).len();
    let (run, after) = rest.split_at(length);
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(REACH))..];
    let left = before.rsplit(char::is_whitespace).next()?;
    let right = after[..after.floor_char_boundary(REACH)].split(char::is_whitespace).next()?;
    let is_literal = match run {
        "*" | "~" => is_between_terms(left, right) && !closes_its_word(left, run, right),
        "**" => is_power(left, right) && !closes_its_word(left, run, right),
        _ => sign == '_' && is_row(left, run, right),
    };
    is_literal.then_some(length)
}

/// Scripts that are written without spaces have their emphasis inside words.
fn is_term(letter: char) -> bool {
    letter.is_alphanumeric() && letter < '\u{2e80}' || letter == '$'
}

fn is_between_terms(left: &str, right: &str) -> bool {
    left.ends_with(|letter| is_term(letter) || ")]}".contains(letter))
        && right.starts_with(|letter| is_term(letter) || "([{√".contains(letter))
}

/// `2**n` or `total**2`, but not the end of `**Step 1**Go`.
fn is_power(left: &str, right: &str) -> bool {
    let base = left.chars().rev().take_while(|letter| letter.is_alphabetic()).count();
    let exponent = right.chars().take_while(|letter| letter.is_alphabetic()).count();
    is_between_terms(left, right)
        && (right.starts_with(char::is_numeric) || base <= 1 && exponent <= 1)
}

/// As in `*n*th`.
fn closes_its_word(left: &str, run: &str, right: &str) -> bool {
    let opened = left.trim_start_matches(['(', '"', '“', '‘', '\'']).strip_prefix(run);
    opened.is_some_and(|inside| !inside.contains(run))
        && !right.contains(run)
        && !right.starts_with(char::is_numeric)
}

/// Whether the word around a run of underscores is discs of two colours, as `AAB_B` is.
fn is_row(left: &str, run: &str, right: &str) -> bool {
    let is_edge =
        |letter: char| letter.is_ascii_punctuation() && letter != '_' || "→“”‘’…".contains(letter);
    let (left, right) = (left.rsplit(is_edge).next(), right.split(is_edge).next());
    let word = [left.unwrap_or_default(), run, right.unwrap_or_default()].concat();
    let discs: Vec<char> = word.chars().filter(|&disc| disc != '_' && !disc.is_numeric()).collect();
    let mut kinds = discs.clone();
    kinds.sort_unstable();
    kinds.dedup();
    let is_named = COLOURS
        .iter()
        .any(|pair| kinds.iter().all(|kind| pair.contains(kind.to_ascii_uppercase())));
    let are_capitals = !discs.iter().any(|disc| disc.is_lowercase());
    let are_drawn = !discs.iter().any(|disc| disc.is_alphabetic());
    match discs.len() {
        _ if kinds.len() > 2 => false,
        0 | 1 => false,
        2 => is_named && are_capitals || are_drawn,
        3 => is_named || are_drawn,
        _ => is_named || are_capitals && kinds.iter().all(char::is_ascii) || are_drawn,
    }
}

/// Whether emphasis between underscores may be two rows with spaces in them, as in `_A B … A B_`.
pub fn may_be_rows(words: &str) -> bool {
    let is_disc = |word: &&str| {
        let letter = word.trim_end_matches(|digit: char| digit.is_ascii_digit());
        letter.len() == 1 && letter.starts_with(char::is_uppercase)
    };
    let words: Vec<&str> = words.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    words.len() > 2 && words[..2].iter().all(is_disc) && words.last().is_some_and(is_disc)
}
