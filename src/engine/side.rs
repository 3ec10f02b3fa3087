use super::input::keywords;

keywords! {
    /// One of the two players. In a CWB game, `A` is the Confederate and `B` the Union.
    Side, "The side" {
        A = "a" "Confederate",
        B = "b" "Union",
    }
}

impl Side {
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}
