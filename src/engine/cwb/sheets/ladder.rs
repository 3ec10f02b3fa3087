use crate::engine::{
    BadInput, Bounded, Keyword,
    cwb::combat::{Arm, Boxes, FireLevel},
    input::{digits, in_ascii},
};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

/// A brigade's boxes under each fire level. It reads and displays as `A3 B5 C10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Ladder([u8; 7]);

impl Ladder {
    /// The ladder that the printed sheets mostly follow, with its strongest group cut short. It is
    /// an observation, not a rule.
    pub fn usual(arm: Arm, boxes: Boxes) -> Self {
        let groups = match arm {
            Arm::Infantry => [3, 3, 5, 5, 5, 5, u8::MAX],
            Arm::Cavalry => [10, 5, u8::MAX, 0, 0, 0, 0],
        };
        let mut left = boxes.get().max(1) as u8;
        Self(groups.map(|most| {
            let taken = most.min(left);
            left -= taken;
            taken
        }))
    }

    pub fn boxes(self) -> Boxes {
        Boxes::nearest(self.0.into_iter().map(i32::from).sum())
    }

    /// The levels that have boxes, with how many, strongest first.
    pub fn groups(self) -> impl Iterator<Item = (FireLevel, i32)> {
        FireLevel::ALL.iter().copied().zip(self.0.map(i32::from)).rev().filter(|(_, boxes)| *boxes > 0)
    }

    /// The heading over the first of `strength` unmarked boxes.
    pub fn level_at(self, strength: i32) -> Option<FireLevel> {
        let mut marked = self.boxes().get() - strength;
        let found = self.groups().find(|(_, boxes)| {
            marked -= boxes;
            marked < 0
        });
        found.map(|(level, _)| level)
    }
}

impl FromStr for Ladder {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let text = in_ascii(text).replace([' ', '\u{a0}', ',', ';', ':', '/', '='], "");
        let read = || {
            let (mut groups, mut rest) = ([0; 7], text.as_str());
            while !rest.is_empty() {
                let (level, after) = rest.split_at(rest.find(|letter: char| letter.is_ascii_digit())?);
                let (boxes, after) =
                    after.split_at(after.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(after.len()));
                let group = &mut groups[level.parse::<FireLevel>().ok()?.index()];
                (*group == 0).then_some(())?;
                (*group, rest) = (u8::try_from(digits(boxes)?).ok()?, after);
            }
            Boxes::new(groups.into_iter().map(i32::from).sum()).ok().filter(|boxes| boxes.get() > 0)?;
            Some(Self(groups))
        };
        read().ok_or(BadInput::NotALadder)
    }
}

impl fmt::Display for Ladder {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let groups: Vec<_> = self.groups().map(|(level, boxes)| format!("{level}{boxes}")).collect();
        out.write_str(&groups.join(" "))
    }
}
