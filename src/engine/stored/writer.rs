//! JSON being written, with no spaces.

use std::fmt::Write;

const ESCAPES: [(char, char); 7] =
    [('"', '"'), ('\\', '\\'), ('\u{8}', 'b'), ('\u{c}', 'f'), ('\n', 'n'), ('\r', 'r'), ('\t', 't')];

pub(crate) fn quoted(text: &str) -> String {
    let mut out = Writer::default();
    out.text(text);
    out.finish()
}

/// It puts in the commas.
#[derive(Default)]
pub(crate) struct Writer(String);

impl Writer {
    /// A number, a literal, or an opening bracket.
    pub fn begin(&mut self, token: &str) {
        if !matches!(self.0.as_bytes().last(), None | Some(b'[' | b'{' | b':')) {
            self.0.push(',');
        }
        self.0 += token;
    }

    pub fn end(&mut self, brackets: &str) {
        self.0 += brackets;
    }

    pub fn text(&mut self, text: &str) {
        self.begin("\"");
        for letter in text.chars() {
            match ESCAPES.iter().find(|(escaped, _)| *escaped == letter) {
                Some((_, code)) => self.0.extend(['\\', *code]),
                None if letter < ' ' => _ = write!(self.0, "\\u{:04x}", u32::from(letter)),
                None => self.0.push(letter),
            }
        }
        self.end("\"");
    }

    pub fn key(&mut self, name: &str) {
        self.text(name);
        self.end(":");
    }

    /// The counterpart of `Reader::variant`. Gives what must end it.
    pub fn variant(&mut self, name: &str, values: usize) -> &'static str {
        if values == 0 {
            self.text(name);
            return "";
        }
        self.begin("{");
        self.key(name);
        if values == 1 {
            return "}";
        }
        self.begin("[");
        "]}"
    }

    pub fn finish(self) -> String {
        self.0
    }
}
