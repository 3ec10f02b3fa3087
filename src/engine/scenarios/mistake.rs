use std::fmt::{self, Display};

/// Something wrong with a scenario file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// `line 12, column 8` or `union, order 2`; empty for the file as a whole.
    pub place: String,
    pub cause: String,
}

impl Mistake {
    pub(super) fn new(place: impl Display, cause: impl Display) -> Self {
        Self { place: place.to_string(), cause: cause.to_string() }
    }
}

impl From<serde_json::Error> for Mistake {
    fn from(error: serde_json::Error) -> Self {
        let told = error.to_string();
        let cause = match told.rsplit_once(" at line ") {
            _ if error.is_eof() => "The file is cut off. Copy or send the whole of it again.",
            Some((cause, _)) => cause,
            None => &told,
        };
        let cause: String = cause.chars().take(300).collect();
        Self::new(format_args!("line {}, column {}", error.line(), error.column()), cause)
    }
}

impl Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.place.is_empty() {
            out.write_str(&self.cause)
        } else {
            write!(out, "In {}: {}", self.place, self.cause)
        }
    }
}

impl std::error::Error for Mistake {}
