//! Where the cursor is. Jupyter counts characters, and evcxr counts graphemes.

use jupyter_protocol::{CompleteReply, CompleteRequest, InspectRequest};
use unicode_segmentation::UnicodeSegmentation;

/// evcxr looks only at what ends at the cursor, so this moves it to the end of the name that it is
/// in, and past the bracket of a call.
pub fn at_end_of_name(request: &InspectRequest) -> InspectRequest {
    let code = &request.code;
    let cursor = byte_at(code, request.cursor_pos);
    let in_name = |character: char| character.is_alphanumeric() || character == '_';
    let mut rest = &code[cursor..];
    if code[..cursor].ends_with(':') {
        rest = rest.strip_prefix(':').unwrap_or(rest);
    }
    rest = rest.trim_start_matches(in_name);
    while let Some(next) = rest.strip_prefix("::").filter(|next| next.starts_with(in_name)) {
        rest = next.trim_start_matches(in_name);
    }
    rest = rest.strip_prefix('(').unwrap_or(rest);
    let code = code[..code.len() - rest.len()].to_owned();
    InspectRequest { cursor_pos: code.graphemes(true).count(), code, ..*request }
}

pub fn in_graphemes(request: &CompleteRequest) -> CompleteRequest {
    let before = &request.code[..byte_at(&request.code, request.cursor_pos)];
    CompleteRequest { code: request.code.clone(), cursor_pos: before.graphemes(true).count() }
}

pub fn in_characters(mut reply: CompleteReply, code: &str) -> CompleteReply {
    let characters = |graphemes| code.graphemes(true).take(graphemes).flat_map(str::chars).count();
    reply.cursor_start = characters(reply.cursor_start);
    reply.cursor_end = characters(reply.cursor_end);
    let kinds = reply.metadata.get_mut("_jupyter_types_experimental");
    for kind in kinds.and_then(|kinds| kinds.as_array_mut()).into_iter().flatten() {
        kind["start"] = reply.cursor_start.into();
        kind["end"] = reply.cursor_end.into();
    }
    reply
}

fn byte_at(code: &str, character: usize) -> usize {
    code.char_indices().nth(character).map_or(code.len(), |(byte, _)| byte)
}
