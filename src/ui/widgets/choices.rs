use std::fmt::Display;

/// What a field offers: each choice's value, which the form keeps, and its label.
#[derive(Default)]
pub struct Choices(Vec<(String, String)>);

impl Choices {
    pub fn of(fixed: &[(&str, &str)]) -> Self {
        let mut choices = Self::default();
        fixed.iter().for_each(|(value, label)| choices.add(value, label));
        choices
    }

    pub fn add(&mut self, value: impl Display, label: impl Display) {
        self.0.push((value.to_string(), label.to_string()));
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn position(&self, value: &str) -> Option<usize> {
        self.iter().position(|(offered, _)| offered == value)
    }

    /// Empty if there is no such choice.
    pub fn value(&self, position: usize) -> &str {
        self.0.get(position).map_or("", |(value, _)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(value, label)| (value.as_str(), label.as_str()))
    }
}
