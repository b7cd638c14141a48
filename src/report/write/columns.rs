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
    let count = rows.first().map_or(0, Vec::len);
    let widest = |measure: fn(&str) -> f32| -> Vec<f32> {
        let column = |index: usize| {
            rows.iter().map(|row: &Vec<String>| measure(row[index].as_str())).fold(0.0, f32::max)
        };
        (0..count).map(|index| column(index) + PADDING).collect()
    };
    let least =
        widest(|cell| cell.split([' ', '\n']).map(width).fold(0.0, f32::max).min(LONGEST_WORD));
    let most =
        widest(|cell| if cell.is_empty() { BLANK } else { width(cell).min(2.0 * LONGEST_WORD) });

    let total: f32 = least.iter().sum();
    let size = if page / total >= SMALLEST_TYPE { size.min(page / total) } else { size - 1.0 };
    let room = page / size;
    // Parts of about equal width look better than full ones and a remnant.
    let first = least.first().copied().unwrap_or_default();
    let even = (total - first) / ((total - first) / (room - first) - 0.001).ceil().max(1.0);
    let (mut groups, mut used) = (vec![Vec::from_iter((count > 0).then_some(0))], 0.0);
    for (index, &width) in least.iter().enumerate().skip(1) {
        if used > 0.0 && (used >= even || first + used + width > room + 0.01) {
            groups.push(vec![0]);
            used = 0.0;
        }
        used += width;
        groups.last_mut().into_iter().for_each(|group| group.push(index));
    }
    let part = |columns: Vec<usize>| {
        let sum = |widths: &[f32]| columns.iter().map(|&index| widths[index]).sum::<f32>();
        let spare = ((room - sum(&least)) / (sum(&most) - sum(&least)).max(0.01)).clamp(0.0, 1.0);
        let widths: Vec<f32> =
            columns.iter().map(|&at| least[at] + spare * (most[at] - least[at])).collect();
        let all: f32 = widths.iter().sum();
        Part { shares: widths.iter().map(|width| width / all).collect(), columns }
    };
    Layout { size, parts: groups.into_iter().map(part).collect() }
}

/// How many digits are as wide as so many ems.
pub fn digits_in(ems: f32) -> usize {
    (ems / width("0")).round() as usize
}

pub fn has_long_word(cell: &str) -> bool {
    cell.split([' ', '\n']).any(|word| width(word) > LONGEST_WORD)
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
