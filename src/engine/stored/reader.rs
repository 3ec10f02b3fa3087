//! JSON being read, straight into the types that it stores: a tree of each record would double the
//! time that a long game takes to open. hifijson decodes the escapes.
//!
//! The smallest steps are always inlined, since browsers first run WebAssembly unoptimised.

use super::{Damage, syntax::extent};
use hifijson::{SliceLexer, str::LexAlloc};

pub(crate) struct Reader<'a> {
    text: &'a str,
    at: usize,
    /// A value has just ended.
    needs_comma: bool,
    /// The last text read, if it had an escape.
    decoded: String,
}

/// An object being read.
pub(crate) struct Object {
    /// Where its fields begin.
    start: usize,
    /// The fields that are wanted, in the order of their reading.
    names: &'static [&'static str],
    read: usize,
    /// It has held nothing but those fields, in that order.
    is_as_written: bool,
}

/// A variant's name, and how many values it holds.
pub(crate) type Variant = (&'static str, usize);

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, needs_comma: false, decoded: String::new() }
    }

    /// Whether only white space is left.
    pub fn is_at_end(&mut self) -> bool {
        self.peek().is_none()
    }

    pub fn finish(&mut self) -> Result<(), Damage> {
        if self.is_at_end() { Ok(()) } else { Err(Damage::expected("nothing more")) }
    }

    /// Takes `null`, `true` or `false` if it comes next.
    pub fn literal(&mut self, word: &str) -> Result<bool, Damage> {
        let is_next = self.begin()? == word.bytes().next() && self.rest().starts_with(word.as_bytes());
        if is_next {
            self.end_value(word.len());
        }
        Ok(is_next)
    }

    pub fn number(&mut self) -> Result<i32, Damage> {
        self.begin()?;
        let word = self.bare_word();
        let is_json = !matches!(word.as_bytes(), [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..]);
        word.parse().ok().filter(|_| is_json).ok_or_else(|| Damage::expected("a whole number"))
    }

    pub fn text(&mut self) -> Result<&str, Damage> {
        self.open(b'"', "text")?;
        let (start, rest) = (self.at, self.rest());
        let plain = rest.iter().position(|byte| matches!(byte, b'"' | b'\\' | ..b' ')).unwrap_or(rest.len());
        if rest.get(plain) == Some(&b'"') {
            self.end_value(plain + 1);
            return Ok(self.text.get(start..start + plain).unwrap_or_default());
        }
        self.escaped_text()
    }

    #[cold]
    fn escaped_text(&mut self) -> Result<&str, Damage> {
        let rest = self.rest();
        let mut lexer = SliceLexer::new(rest);
        let decoded = lexer.str_string();
        self.end_value(rest.len() - lexer.as_slice().len());
        self.decoded = decoded.map_err(|_| Damage::expected("text that is well escaped and closed"))?.into_owned();
        Ok(&self.decoded)
    }

    pub fn list(&mut self) -> Result<(), Damage> {
        self.open(b'[', "a list")
    }

    /// Whether the list goes on. If not, it is closed.
    pub fn has_item(&mut self) -> bool {
        !self.close(b']')
    }

    pub fn end_list(&mut self) -> Result<(), Damage> {
        if self.close(b']') { Ok(()) } else { Err(Damage::expected("a list of another length")) }
    }

    pub fn object(&mut self, names: &'static [&'static str]) -> Result<Object, Damage> {
        self.open(b'{', "an object").map(|()| Object { start: self.at, names, read: 0, is_as_written: true })
    }

    /// Moves to the value of the next field that is wanted, wherever an editor may have put it.
    pub fn field(&mut self, object: &mut Object) -> Result<(), Damage> {
        let name = object.names[object.read];
        object.read += 1;
        if self.key_as_written(name.as_bytes()) {
            return Ok(());
        }
        for _ in 0..2 {
            while self.peek() != Some(b'}') {
                let is_it = self.text()? == name;
                self.colon()?;
                if is_it {
                    return Ok(());
                }
                object.is_as_written = false;
                self.unread()?;
            }
            self.rewind(object);
        }
        Err(Damage::new(&format_args!("“{name}” is missing")))
    }

    /// Passes over fields that are not known, but not one that stands twice: two objects have then
    /// run together, and one would be lost.
    pub fn end_object(&mut self, object: &Object) -> Result<(), Damage> {
        if object.is_as_written && self.close(b'}') {
            return Ok(());
        }
        self.rewind(object);
        let mut known = 0;
        while !self.close(b'}') {
            let name = self.text()?;
            known += usize::from(object.names.contains(&name));
            self.colon()?;
            self.unread()?;
        }
        if known == object.names.len() { Ok(()) } else { Err(Damage::expected("each field once")) }
    }

    /// Opens `"name"`, `{"name": value}` or `{"name": [values]}`, and tells which of `variants` it is.
    pub fn variant(&mut self, variants: &[Variant]) -> Result<usize, Damage> {
        let has_values = self.begin()? == Some(b'{');
        self.at += usize::from(has_values);
        let name = self.text()?;
        let Some(place) = variants.iter().position(|(known, _)| *known == name) else {
            return Err(Damage::new(&format_args!("“{name}” is unknown")));
        };
        match (variants[place].1, has_values) {
            (0, false) => {}
            (1, true) => self.colon()?,
            (2.., true) => self.colon().and_then(|()| self.list())?,
            _ => return Err(Damage::expected("another number of values")),
        }
        Ok(place)
    }

    pub fn end_variant(&mut self, (_, values): Variant) -> Result<(), Damage> {
        if values > 1 {
            self.end_list()?;
        }
        if values == 0 || self.close(b'}') { Ok(()) } else { Err(Damage::expected("an object of one field")) }
    }

    /// The text of the next value, found by its brackets and quotation marks alone.
    pub fn unread(&mut self) -> Result<&'a str, Damage> {
        self.begin()?;
        let start = self.at;
        let is_bare = !self.bare_word().is_empty();
        if !is_bare {
            let length = extent(self.rest()).map(|extent| extent.length);
            self.end_value(length.unwrap_or(self.rest().len()));
            length.ok_or_else(|| Damage::expected("a whole value"))?;
        }
        Ok(self.text.get(start..self.at).unwrap_or_default())
    }

    /// Takes `"name":` and any comma before it, if they come next with no space or escape.
    fn key_as_written(&mut self, name: &[u8]) -> bool {
        let rest = match (self.needs_comma, self.rest()) {
            (true, [b',', b'"', rest @ ..]) | (false, [b'"', rest @ ..]) => rest,
            _ => return false,
        };
        let Some([b'"', b':', after @ ..]) = rest.strip_prefix(name) else { return false };
        (self.at, self.needs_comma) = (self.text.len() - after.len(), false);
        true
    }

    fn rewind(&mut self, object: &Object) {
        (self.at, self.needs_comma) = (object.start, false);
    }

    #[inline(always)]
    fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.at..).unwrap_or_default()
    }

    /// The next byte that is not white space.
    #[inline(always)]
    fn peek(&mut self) -> Option<u8> {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b' ' | b'\t' | b'\n' | b'\r') => self.at += 1,
                next => return next.copied(),
            }
        }
    }

    /// Moves to the next value, over its comma, and gives its first byte.
    #[inline(always)]
    fn begin(&mut self) -> Result<Option<u8>, Damage> {
        if self.needs_comma {
            self.separator(b',', "a comma")?;
        }
        Ok(self.peek())
    }

    fn colon(&mut self) -> Result<(), Damage> {
        self.separator(b':', "a colon")
    }

    #[inline(always)]
    fn open(&mut self, mark: u8, what: &str) -> Result<(), Damage> {
        self.begin()?;
        self.separator(mark, what)
    }

    #[inline(always)]
    fn separator(&mut self, mark: u8, what: &str) -> Result<(), Damage> {
        if self.peek() != Some(mark) {
            return Err(Damage::expected(what));
        }
        (self.at, self.needs_comma) = (self.at + 1, false);
        Ok(())
    }

    fn close(&mut self, bracket: u8) -> bool {
        let is_next = self.peek() == Some(bracket);
        if is_next {
            self.end_value(1);
        }
        is_next
    }

    /// Takes what could be a number or a literal.
    fn bare_word(&mut self) -> &'a str {
        let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'+' | b'.');
        let start = self.at;
        self.end_value(self.rest().iter().take_while(is_part).count());
        self.text.get(start..self.at).unwrap_or_default()
    }

    #[inline(always)]
    fn end_value(&mut self, length: usize) {
        (self.at, self.needs_comma) = (self.at + length, true);
    }
}
