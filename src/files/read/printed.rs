//! Text that was copied from our own output, with its prompts and its advice.

/// Of a verdict, keeps the moves. Of a game at the terminal, keeps the rules and each move's news.
pub fn keep_the_news(lines: &mut Vec<(u64, &str)>) -> Result<(), (u64, String)> {
    let asks = |line: &str| [" to pick.", " to move, ", "Move a disc."].map(|s| line.contains(s));
    if !lines.windows(2).any(|two| asks(two[0].1).contains(&true) && two[1].1.starts_with('>')) {
        let is_a_verdict = lines[0].1.starts_with("Legal ");
        lines.retain(|line| !is_a_verdict || line.1.starts_with("The moves as read"));
        return Ok(());
    } else if let Some(&(line, _)) = lines.iter().find(|line| line.1.trim() == "Taken back.") {
        let cause = "a move is taken back here; check the saved game instead";
        return Err((line, cause.to_owned()));
    }
    let first = lines[0].0;
    lines.retain(|&(number, line)| {
        let verb = line.split(' ').nth(if line.starts_with("Player ") { 2 } else { 1 });
        let moves = matches!(verb, Some("picks" | "takes" | "slides" | "hops"));
        number < first + 2 || moves && line.starts_with(['A', 'B', 'P']) && line.ends_with('.')
    });
    Ok(())
}
