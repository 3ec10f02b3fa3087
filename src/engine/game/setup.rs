//! What is fixed when a game begins.

use crate::engine::{
    BadInput, Bounded, Keyword, Name, Side,
    austerlitz::Battle,
    cwb::{Company, Day, Daylight, Time, TimeOfDay},
    input::keywords,
};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

/// A game's name in storage and in links: 1 to 40 letters, digits or hyphens.
#[derive(Clone, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct GameId(String);

impl GameId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<u64> for GameId {
    /// Makes an id from random bits.
    fn from(bits: u64) -> Self {
        Self(format!("{bits:x}"))
    }
}

impl FromStr for GameId {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let fits =
            (1..=40).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if fits { Ok(Self(text.to_owned())) } else { Err(BadInput::NotAnId) }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

keywords! {
    Rules, "The rules" {
        Cwb = "cwb" "CWB orders",
        Austerlitz = "austerlitz" "Austerlitz battle",
        Both = "both" "Both",
    }
}

impl Rules {
    pub fn has_cwb(self) -> bool {
        self != Self::Austerlitz
    }

    pub fn has_austerlitz(self) -> bool {
        self != Self::Cwb
    }
}

keywords! {
    /// Who uses this phone.
    Seating, "Who uses this phone" {
        OneSide = "one-side" "One side",
        /// Two players pass it, with a curtain between them.
        Shared = "both-sides" "Both sides",
        /// One player runs both sides.
        Solo = "solo" "Solo",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(rename = "name")]
    pub name: Name,
    #[serde(rename = "rules")]
    pub rules: Rules,
    #[serde(rename = "seating")]
    pub seating: Seating,
    /// With one side on the phone, which; otherwise the side that holds it first.
    #[serde(rename = "side")]
    pub side: Side,
    #[serde(rename = "start")]
    pub start: Time,
    #[serde(rename = "first_player")]
    pub first_player: Side,
    #[serde(rename = "daylight")]
    pub daylight: Daylight,
    /// Its forces are made up.
    #[serde(rename = "illustrative")]
    pub illustrative: bool,
}

impl Setup {
    /// A game held by side A, who plays first at 9:00, with the default night hours.
    pub fn new(rules: Rules, seating: Seating) -> Self {
        Self {
            name: Name::fitting(if rules == Rules::Austerlitz { "Austerlitz battle" } else { "Civil War battle" }),
            rules,
            seating,
            side: Side::A,
            start: Time::new(Day::nearest(1), TimeOfDay::hour(9)),
            first_player: Side::A,
            daylight: Daylight::default(),
            illustrative: false,
        }
    }

    pub(super) fn first_to_act(&self) -> Side {
        if self.seating == Seating::OneSide { self.side } else { self.first_player }
    }

    pub(super) fn company(&self) -> Company {
        match self.seating {
            Seating::OneSide => Company::Alone,
            Seating::Shared => Company::BehindCurtain,
            Seating::Solo => Company::Solo,
        }
    }

    pub(super) fn first_battle(&self) -> Battle {
        let armies = if self.rules.has_cwb() { [Side::A.label(), Side::B.label()] } else { ["Army A", "Army B"] };
        Battle::new(armies.map(Name::fitting))
    }

    /// Whether each side's orders must be kept from the other player on this phone.
    pub fn has_curtain(&self) -> bool {
        self.seating == Seating::Shared && self.rules.has_cwb()
    }

    /// Whether `side`'s orders are written on this phone.
    pub fn seats(&self, side: Side) -> bool {
        self.seating != Seating::OneSide || side == self.side
    }
}
