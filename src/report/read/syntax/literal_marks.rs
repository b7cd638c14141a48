//! Tells the signs of a calculation, and the gaps in a row of Frogs, from Markdown's marks.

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
    let is_in_address = left.contains("://") && right.starts_with(char::is_alphanumeric);
    let is_literal = match run {
        _ if is_in_address => true,
        "*" if is_between_numbers(before, after) => true,
        "*" | "~" => is_between_terms(left, right) && !closes_its_word(left, run, right),
        "**" => is_power(left, right) && !closes_its_word(left, run, right),
        _ => sign == '_' && is_row(left, run, right),
    };
    is_literal.then_some(length)
}

/// Whether signs of emphasis in this place would stand for themselves.
pub fn is_read_as_typed(before: &str, signs: &str, after: &str) -> bool {
    literal(before, &[signs, &after[..after.floor_char_boundary(REACH)]].concat()).is_some()
}

/// Scripts that are written without spaces have their emphasis inside words.
fn is_term(letter: char) -> bool {
    letter.is_alphanumeric() && letter < '\u{2e80}' || letter == '$'
}

/// However it is spaced, as in `2 *3* 5`.
fn is_between_numbers(before: &str, after: &str) -> bool {
    let after = after.strip_prefix(' ').unwrap_or(after);
    before.strip_suffix(' ').unwrap_or(before).ends_with(char::is_numeric)
        && after.starts_with(char::is_numeric)
}

fn is_between_terms(left: &str, right: &str) -> bool {
    let ends_term = |text: &str| text.ends_with(|letter| is_term(letter) || ")]}".contains(letter));
    // As in `3!*2` and `2*-3`.
    let signed =
        right.strip_prefix(['-', '−', '.']).filter(|rest| rest.starts_with(char::is_numeric));
    ends_term(left.strip_suffix(['!', '%', '|']).unwrap_or(left))
        && !right.starts_with("[^")
        && signed.unwrap_or(right).starts_with(|letter| is_term(letter) || "([{√".contains(letter))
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
    let left = left.rsplit(is_edge).next();
    let right = right.split(is_edge).next();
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

/// Whether a list or a quotation may be the next line of a calculation, as `+ 4` under `12` is.
pub fn may_go_on_calculating(line_above: &str, block: &str) -> bool {
    let Some((sign, rest)) = block.trim_start().split_at_checked(1) else { return false };
    let above = line_above.trim();
    let is_calculation = !above.contains(char::is_alphabetic)
        && above.starts_with(char::is_numeric)
        && !above.contains(". ");
    rest.trim_start_matches(' ').starts_with(char::is_numeric)
        && above.ends_with(|letter| is_term(letter) || letter == ')')
        && !above.starts_with('#')
        && (sign == "+" || sign == ">" || sign == "-" && (is_calculation || above.contains('=')))
}

/// Whether a heading may be a calculation that was ruled off, or prose above a rule.
pub fn may_be_ruled_off(heading: &str) -> bool {
    let lines = heading.trim().lines().count();
    lines > 2 || lines == 2 && !heading.contains(char::is_alphabetic)
}
