//! Text to [`Json`], over hifijson's lexer.

use super::Json;
use hifijson::{
    Error, Expect, Read, SliceLexer,
    num::LexWrite,
    str::{Lex as _, LexAlloc},
    token::Lex,
};
use std::fmt;

/// What becomes of a value that lies within this many lists and objects. Either way, no file can
/// exhaust the stack.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    RefusedAt(usize),
    UnreadAt(usize),
}

#[derive(Debug)]
pub(crate) struct NotJson {
    /// How many bytes were read.
    pub at: usize,
}

impl fmt::Display for NotJson {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "it is not JSON, as far as byte {}", self.at)
    }
}

pub(crate) fn parse(text: &str, depth: Depth) -> Result<Json<'_>, NotJson> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    let parser = Parser { text, depth };
    let json = lexer.exactly_one(Lex::ws_peek, |next, lexer| parser.value(next, lexer, 0));
    json.map_err(|Malformed| NotJson { at: parser.position(&lexer) })
}

/// The lexer's errors, without their kinds: the place tells a player more.
struct Malformed;

impl<E: Into<Error>> From<E> for Malformed {
    fn from(_: E) -> Self {
        Self
    }
}

struct Parser<'a> {
    text: &'a str,
    depth: Depth,
}

impl<'a> Parser<'a> {
    fn position(&self, lexer: &SliceLexer) -> usize {
        self.text.len() - lexer.as_slice().len()
    }

    fn value(&self, next: u8, lexer: &mut SliceLexer<'a>, depth: usize) -> Result<Json<'a>, Malformed> {
        match self.depth {
            Depth::RefusedAt(limit) if depth == limit => Err(Malformed),
            Depth::UnreadAt(limit) if depth == limit => self.unread(next, lexer),
            _ if next == b'[' => self.list(lexer, depth + 1),
            _ if next == b'{' => self.object(lexer, depth + 1),
            _ => scalar(next, lexer),
        }
    }

    fn list(&self, lexer: &mut SliceLexer<'a>, depth: usize) -> Result<Json<'a>, Malformed> {
        let mut items = Vec::new();
        lexer
            .discarded()
            .seq(b']', Lex::ws_peek, |next, lexer| self.value(next, lexer, depth).map(|item| items.push(item)))?;
        Ok(Json::List(items))
    }

    fn object(&self, lexer: &mut SliceLexer<'a>, depth: usize) -> Result<Json<'a>, Malformed> {
        let mut fields = Vec::new();
        lexer.discarded().seq(b'}', Lex::ws_peek, |next, lexer| {
            let Json::Text(key) = scalar(next, lexer)? else { return Err(Malformed) };
            lexer.expect(Lex::ws_peek, b':').ok_or(Expect::Colon)?;
            self.value(lexer.ws_peek().ok_or(Expect::Value)?, lexer, depth).map(|value| fields.push((key, value)))
        })?;
        Ok(Json::Object(fields))
    }

    /// Passes over a value by its brackets alone.
    fn unread(&self, next: u8, lexer: &mut SliceLexer<'a>) -> Result<Json<'a>, Malformed> {
        let start = self.position(lexer);
        if matches!(next, b'[' | b'{') {
            lexer.take_next();
            let mut open = 1_usize;
            while open > 0 {
                match lexer.take_next().ok_or(Malformed)? {
                    b'[' | b'{' => open += 1,
                    b']' | b'}' => open -= 1,
                    b'"' => lexer.str_ignore()?,
                    _ => {}
                }
            }
        } else {
            scalar(next, lexer)?;
        }
        self.text.get(start..self.position(lexer)).map(Json::Unread).ok_or(Malformed)
    }
}

fn scalar<'a>(next: u8, lexer: &mut SliceLexer<'a>) -> Result<Json<'a>, Malformed> {
    Ok(match next {
        b'"' => Json::Text(lexer.discarded().str_string()?),
        b'0'..=b'9' | b'-' => {
            let (digits, _) = lexer.num_bytes().validated()?;
            str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()).map_or(Json::OtherNumber, Json::Number)
        }
        _ => lexer.null_or_bool().ok_or(Malformed)?.map_or(Json::Null, Json::Bool),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::stored::quoted;
    use proptest::{prelude::*, test_runner::RngSeed};
    use serde_json::Value;

    /// What serde_json makes of the same text, in our terms.
    fn agrees(ours: &Json, theirs: &Value) -> bool {
        match (ours, theirs) {
            (Json::Null, Value::Null) => true,
            (Json::Bool(ours), Value::Bool(theirs)) => ours == theirs,
            (Json::Number(ours), Value::Number(theirs)) => theirs.as_f64() == Some(f64::from(*ours)),
            (Json::OtherNumber, Value::Number(theirs)) => theirs.as_i64().is_none_or(|n| i32::try_from(n).is_err()),
            (Json::Text(ours), Value::String(theirs)) => ours == theirs,
            (Json::List(ours), Value::Array(theirs)) => {
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(ours, theirs)| agrees(ours, theirs))
            }
            (Json::Object(ours), Value::Object(theirs)) => {
                let last = |name| ours.iter().rfind(|(key, _)| key == name);
                theirs.iter().all(|(name, theirs)| last(name).is_some_and(|(_, ours)| agrees(ours, theirs)))
            }
            _ => false,
        }
    }

    const SOUND: &str =
        r#"{"a":[0,-12,2147483648,1.5,2e3,true,false,null,{}],"b\n":"é\u00e9\ud83d\ude00\"]","c":[[]]}"#;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000, rng_seed: RngSeed::Fixed(1863), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn it_takes_and_refuses_what_serde_json_does(
            edits in prop::collection::vec((any::<prop::sample::Index>(), r#"[\]\[{}:,"\\ \n\-+.0u]?"#), 0..3),
        ) {
            let mut pieces: Vec<_> = SOUND.chars().map(String::from).collect();
            for (place, piece) in edits {
                *place.get_mut(&mut pieces) = piece;
            }
            let text = pieces.concat();
            match (parse(&text, Depth::RefusedAt(9)), serde_json::from_str(&text)) {
                (Ok(ours), Ok(theirs)) => prop_assert!(agrees(&ours, &theirs), "{text}"),
                (ours, theirs) => prop_assert_eq!(ours.is_ok(), theirs.is_ok(), "{}", text),
            }
        }

        #[test]
        fn any_text_is_quoted_as_serde_json_quotes_it_and_reads_back(text in r#"([\x00-\x20"\\\x7f]|\PC){0,12}"#) {
            let written = quoted(&text);
            prop_assert_eq!(&written, &serde_json::to_string(&text)?);
            prop_assert!(agrees(&parse(&written, Depth::RefusedAt(1)).unwrap(), &text.into()));
        }
    }

    #[test]
    fn a_value_left_unread_keeps_its_text_whatever_brackets_its_strings_hold() {
        let json = parse(r#"[ {"a":"]}\"["} , 7,"x"]"#, Depth::UnreadAt(1)).unwrap();
        let texts: Vec<_> = json.list().unwrap().iter().map(|item| item.unread().unwrap()).collect();
        assert_eq!(texts, [r#"{"a":"]}\"["}"#, "7", r#""x""#]);
    }
}
