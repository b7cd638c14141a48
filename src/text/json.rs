//! As much of JSON as the library writes. With serde_json in it, a user's `numbers == []` would no
//! longer compile.

/// A text as a JSON string, which TOML reads too.
pub fn string(text: &str) -> String {
    let mut json = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => json.extend(['\\', letter]),
            ..' ' => json += &format!("\\u{:04x}", u32::from(letter)),
            _ => json.push(letter),
        }
    }
    json + "\""
}
