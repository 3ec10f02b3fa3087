//! What a correction changed, from what to what, in words.

use std::fmt::{self, Display};

/// Displays as `rating from 2 to 4; type from Simple to Attack`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Changes(Vec<String>);

impl Changes {
    /// Takes note of `what`, if the two differ. An empty one reads "none".
    #[must_use]
    pub fn of(mut self, what: impl Display, from: impl Display, to: impl Display) -> Self {
        let [from, to] =
            [from.to_string(), to.to_string()].map(|text| if text.is_empty() { "none".to_owned() } else { text });
        if from != to {
            self.0.push(format!("{what} from {from} to {to}"));
        }
        self
    }

    #[must_use]
    pub fn of_optional<T: Display>(self, what: &str, from: Option<T>, to: Option<T>) -> Self {
        let [from, to] = [from, to].map(|value| value.map(|value| value.to_string()).unwrap_or_default());
        self.of(what, from, to)
    }

    /// For what a player wrote.
    #[must_use]
    pub fn of_text(self, what: &str, from: &str, to: &str) -> Self {
        let [from, to] = [from, to].map(|text| (!text.is_empty()).then(|| format!("“{text}”")));
        self.of_optional(what, from, to)
    }

    #[must_use]
    pub fn of_flag(self, what: &str, from: bool, to: bool) -> Self {
        let [from, to] = [from, to].map(|is_on| if is_on { "yes" } else { "no" });
        self.of(what, from, to)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Display for Changes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // An old save may hold a correction that changed nothing.
        if self.is_empty() { out.write_str("no change") } else { out.write_str(&self.0.join("; ")) }
    }
}
