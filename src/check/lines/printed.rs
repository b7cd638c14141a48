//! Text that was copied from our own output, with its prompts and its advice.

use super::line::Source;
use crate::check::verdict::FirstError;

/// How a game at the terminal asks for a move.
const PROMPTS: [&str; 3] = [" to pick.", " to move, ", "Move a disc."];

/// Of a verdict, keeps the moves. Of a game at the terminal, keeps the rules and each move's news.
/// Any other text stays whole.
pub fn keep_the_moves(lines: &mut Vec<Source>) -> Result<(), FirstError> {
    if !is_a_dialogue(lines) {
        if lines[0].text.starts_with("Legal ") {
            lines.retain(|line| line.text.starts_with("The moves as read"));
        }
        return Ok(());
    }
    if let Some(line) = lines.iter().find(|line| line.text.trim() == "Taken back.") {
        let cause = "a move is taken back here; check the saved game instead";
        return Err(FirstError::unread(Some(line.number), cause.to_owned()));
    }
    let end_of_the_rules = lines[0].number + 2;
    lines.retain(|line| line.number < end_of_the_rules || is_news(line.text));
    Ok(())
}

fn is_a_dialogue(lines: &[Source]) -> bool {
    lines.array_windows().any(|[question, answer]| {
        answer.text.starts_with('>') && PROMPTS.iter().any(|prompt| question.text.contains(prompt))
    })
}

/// "A picks 25, and B circles 1 and 5.", or "Player 1 takes 3 of each."
fn is_news(line: &str) -> bool {
    let words_in_the_name = if line.starts_with("Player ") { 2 } else { 1 };
    let verb = line.split(' ').nth(words_in_the_name);
    matches!(verb, Some("picks" | "takes" | "slides" | "hops"))
        && line.starts_with(['A', 'B', 'P'])
        && line.ends_with('.')
}
