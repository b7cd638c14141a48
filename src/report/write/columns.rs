//! Fits a table to the width of a page, without breaking a word or a number.

/// In points. A table that would need smaller type is set in several parts.
const SMALLEST_TYPE: f32 = 7.5;
/// In ems, as are all widths here. A longer word is broken.
const LONGEST_WORD: f32 = 22.0;
const PADDING: f32 = 1.1;
/// The room to write in, for a cell that is blank.
const BLANK: f32 = 7.0;

/// The columns of one table on the page.
pub struct Part {
    pub columns: Vec<usize>,
    /// Each column's share of the page's width.
    pub shares: Vec<f32>,
}

pub struct Layout {
    /// In points.
    pub size: f32,
    /// Each repeats the first column, which names the rows.
    pub parts: Vec<Part>,
}

/// `rows` holds the text of the cells, `page` is in points, and `size` is the usual size of type.
pub fn fit(rows: &[Vec<String>], page: f32, size: f32) -> Layout {
    let least = column_widths(rows, |cell| longest_word(cell).min(LONGEST_WORD));
    let most = column_widths(rows, |cell| {
        if cell.is_empty() { BLANK } else { width(cell).min(2.0 * LONGEST_WORD) }
    });
    let total: f32 = least.iter().sum();
    let size = if page / total >= SMALLEST_TYPE { size.min(page / total) } else { size - 1.0 };
    let room = page / size;
    let groups = group(&least, room).into_iter();
    Layout { size, parts: groups.map(|columns| share_out(columns, &least, &most, room)).collect() }
}

fn column_widths(rows: &[Vec<String>], measure: fn(&str) -> f32) -> Vec<f32> {
    let count = rows.first().map_or(0, Vec::len);
    let widest = |column: usize| rows.iter().map(|row| measure(&row[column])).fold(0.0, f32::max);
    (0..count).map(|column| widest(column) + PADDING).collect()
}

/// The columns of each part. Parts of about equal width look better than full ones and a remnant.
fn group(widths: &[f32], room: f32) -> Vec<Vec<usize>> {
    let Some(&first) = widths.first() else { return vec![Vec::new()] };
    let others = widths.iter().sum::<f32>() - first;
    let parts = (others / (room - first) - 0.001).ceil().max(1.0);
    let even = others / parts;

    let mut groups = Vec::new();
    let mut group = vec![0];
    let mut used = 0.0;
    for (column, &width) in widths.iter().enumerate().skip(1) {
        if used > 0.0 && (used >= even || first + used + width > room + 0.01) {
            groups.push(group);
            group = vec![0];
            used = 0.0;
        }
        used += width;
        group.push(column);
    }
    groups.push(group);
    groups
}

/// Each column gets the least that it needs, and the same fraction of what more it could use.
fn share_out(columns: Vec<usize>, least: &[f32], most: &[f32], room: f32) -> Part {
    let sum = |widths: &[f32]| columns.iter().map(|&column| widths[column]).sum::<f32>();
    let spare = room - sum(least);
    let wanted = (sum(most) - sum(least)).max(0.01);
    let fraction = (spare / wanted).clamp(0.0, 1.0);
    let width = |&column: &usize| least[column] + fraction * (most[column] - least[column]);
    let total: f32 = columns.iter().map(width).sum();
    let shares = columns.iter().map(|column| width(column) / total).collect();
    Part { columns, shares }
}

/// How many digits are as wide as so many ems.
pub fn digits_in(ems: f32) -> usize {
    (ems / width("0")).round() as usize
}

pub fn has_long_word(cell: &str) -> bool {
    longest_word(cell) > LONGEST_WORD
}

fn longest_word(cell: &str) -> f32 {
    cell.split([' ', '\n']).map(width).fold(0.0, f32::max)
}

/// Enough for the bold of the widest common font, since we cannot know the reader's.
fn width(text: &str) -> f32 {
    let letter = |letter: char| match letter {
        'i' | 'j' | 'l' | 'I' | 'f' | 't' | 'r' | ' ' | '.' | ',' | '’' | '(' | ')' => 0.45,
        'm' | 'w' | 'M' | 'W' | '\u{2190}'.. => 1.05,
        'A'..='Z' | '+' | '=' => 0.85,
        _ => 0.7,
    };
    text.chars().map(letter).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_column_gets_room_for_its_longest_word() {
        let mut dice = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let row: Vec<String> =
                (0..dice.usize(1..60)).map(|_| "8".repeat(dice.usize(..26))).collect();
            let Layout { size, parts } = fit(std::slice::from_ref(&row), 450.0, 10.0);
            let shown = parts.iter().flat_map(|part| &part.columns[1..]).copied();
            assert!(size >= SMALLEST_TYPE && shown.eq(1..row.len()), "{row:?}");
            for (&column, share) in
                parts.iter().flat_map(|part| part.columns.iter().zip(&part.shares))
            {
                assert!(share * 450.0 >= size * (width(&row[column]) + 1.0), "{row:?}");
            }
        }
    }
}
