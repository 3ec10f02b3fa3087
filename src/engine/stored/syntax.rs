//! JSON as mere syntax, whatever it stores.

use hifijson::{SliceLexer, ignore, token::Lex};

/// Several times as deep as any record is. A limit keeps a file from exhausting the stack.
const DEEPEST: usize = 64;

pub(super) struct Extent {
    pub length: usize,
    depth: usize,
}

/// How far the list, object or text at the start of `json` goes, by its brackets and quotation
/// marks alone. `None` if it is none of these, or is never closed.
pub(super) fn extent(json: &[u8]) -> Option<Extent> {
    let (mut open, mut depth, mut in_text, mut at) = (0_usize, 0, false, 0);
    loop {
        match (json.get(at)?, in_text) {
            (b'"', _) => in_text = !in_text,
            (b'\\', true) => at += 1,
            (b'[' | b'{', false) => (open, depth) = (open + 1, depth.max(open + 1)),
            (b']' | b'}', false) => open = open.checked_sub(1)?,
            (_, false) if open == 0 => return None,
            _ => {}
        }
        at += 1;
        if open == 0 && !in_text {
            return Some(Extent { length: at, depth });
        }
    }
}

pub(crate) fn is_json(text: &str) -> bool {
    let json = text.as_bytes().trim_ascii_start();
    let is_shallow = !matches!(json, [b'[' | b'{', ..]) || extent(json).is_some_and(|extent| extent.depth <= DEEPEST);
    is_shallow && SliceLexer::new(text.as_bytes()).exactly_one(Lex::ws_peek, ignore::parse).is_ok()
}
