//! The parts of a scenario file. A name that is not known is a mistake, so that no slip is passed over.

use super::so_far::SoFar;
use crate::engine::{
    BadInput, Name, Note, OrderText, Side,
    cwb::{
        Amount, Arrival, Charts, Daylight, Every, Hex, HqState, Kind, Method, Options, Rerating, Seat, Status, Step,
        Target, Time,
        sheets::Count,
        victory::{Conditions, Measure, Stake},
    },
    input::keywords,
    rosters::LeaderRoster,
};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay, skip_serializing_none};
use std::{fmt, str::FromStr};

pub const FORMAT: &str = "adjutant-scenario";
pub const VERSION: u32 = 2;

/// All that every version is sure to have.
#[derive(Deserialize)]
pub struct Versioned {
    #[serde(rename = "format")]
    pub format: String,
    #[serde(rename = "version")]
    pub version: u32,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(rename = "format")]
    pub format: String,
    #[serde(rename = "version")]
    pub version: u32,
    #[serde(rename = "name")]
    pub name: Name,
    #[serde(rename = "box", default)]
    pub boxed_game: Name,
    #[serde(rename = "notes", default)]
    pub notes: Vec<OrderText>,
    #[serde(rename = "start")]
    pub start: Turn,
    #[serde(rename = "last_turn")]
    pub last_turn: Option<Turn>,
    #[serde(rename = "first_player", default)]
    pub first_player: Player,
    #[serde(rename = "daylight", default)]
    pub daylight: Daylight,
    #[serde(rename = "charts")]
    pub charts: Option<Charts>,
    /// From version 2. The players may change them.
    #[serde(rename = "options")]
    pub options: Option<Options>,
    #[serde(rename = "bars_defensive_orders", default, skip_serializing_if = "std::ops::Not::not")]
    pub bars_defensive_orders: bool,
    /// The lines of a roster, header first.
    #[serde(rename = "leaders", default)]
    pub leaders: Vec<String>,
    #[serde(rename = "brigades", default)]
    pub brigades: Vec<String>,
    #[serde(rename = "confederate", default)]
    pub confederate: Forces,
    #[serde(rename = "union", default)]
    pub union: Forces,
    #[serde(rename = "levels", default)]
    pub levels: Vec<(Option<i32>, Name)>,
    /// From version 2.
    #[serde(rename = "conditions", default, skip_serializing_if = "Conditions::is_empty")]
    pub conditions: Conditions,
}

impl File {
    /// The oldest version that can hold it, since it is passed on to other phones. `leaders` is its roster, as read.
    pub fn oldest_version(&self, leaders: &LeaderRoster) -> u32 {
        let is_newer = |forces: &Forces| {
            let orders = forces.orders.iter().any(|it| {
                it.hq_to.is_some()
                    || it.status == Some(Status::Distorted)
                    || it.kind.is_defensive()
                    || it.goals.iter().any(|goal| goal.1.is_defensive())
            });
            let scores =
                forces.scores.iter().any(|it| it.measure > Measure::Ground || it.is_halved || !it.key.is_empty());
            let rolls = forces.reminders.iter().any(|it| it.rerating.is_some());
            orders || scores || rolls || forces.so_far.is_some() || forces.armies.iter().any(|army| army.seat.is_some())
        };
        let is_newer_arrival = |arrival: &Arrival| {
            arrival.may_wait
                || arrival.after.is_some()
                || arrival.order.as_ref().is_some_and(|(kind, _)| kind.is_defensive())
        };
        let is_newer = self.options.is_some()
            || !self.conditions.is_empty()
            || leaders.lines.iter().filter_map(|line| line.profile.arrival.as_ref()).any(is_newer_arrival)
            || self.bars_defensive_orders
            || [&self.confederate, &self.union].into_iter().any(is_newer);
        if is_newer { VERSION } else { 1 }
    }

    /// With the name of its section.
    pub fn forces(&self, side: Side) -> (&'static str, &Forces) {
        match side {
            Side::A => ("confederate", &self.confederate),
            Side::B => ("union", &self.union),
        }
    }
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Forces {
    #[serde(rename = "ammunition")]
    pub ammunition: Option<Count>,
    #[serde(rename = "earlier_casualties")]
    pub earlier_casualties: Option<Count>,
    /// The commands that are off the map and have no arrival.
    #[serde(rename = "off_map")]
    pub off_map: Vec<Name>,
    #[serde(rename = "armies")]
    pub armies: Vec<Army>,
    #[serde(rename = "orders")]
    pub orders: Vec<Order>,
    #[serde(rename = "modifiers")]
    pub modifiers: Vec<Modifier>,
    #[serde(rename = "reminders")]
    pub reminders: Vec<Reminder>,
    #[serde(rename = "scores")]
    pub scores: Vec<Stake>,
    /// From version 2.
    #[serde(rename = "so_far")]
    pub so_far: Option<SoFar>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Army {
    #[serde(rename = "command")]
    pub command: Name,
    #[serde(rename = "hq")]
    pub hq: Option<HqState>,
    #[serde(rename = "hex")]
    pub hex: Option<Hex>,
    #[serde(rename = "acting")]
    pub acting: Option<Name>,
    #[serde(rename = "series")]
    pub seat: Option<Seat>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    #[serde(rename = "to")]
    pub to: Name,
    #[serde(rename = "type")]
    pub kind: Kind,
    #[serde(rename = "text", default)]
    pub text: OrderText,
    #[serde(rename = "status")]
    pub status: Option<Status>,
    #[serde(rename = "next_roll")]
    pub next_roll: Option<Turn>,
    #[serde(rename = "method")]
    pub method: Option<Method>,
    #[serde(rename = "hq")]
    pub hq: Option<HqState>,
    #[serde(rename = "hq_to")]
    pub hq_to: Option<Hex>,
    #[serde(rename = "goals", default, skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<(Name, Kind, OrderText)>,
    #[serde(rename = "modifiers", default, skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<(Target, Amount, Note)>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    #[serde(rename = "target")]
    pub target: Target,
    #[serde(rename = "amount")]
    pub amount: Amount,
    #[serde(rename = "note", default)]
    pub note: Note,
    #[serde(rename = "command")]
    pub command: Option<Name>,
    #[serde(rename = "attacks_only", default)]
    pub attacks_only: bool,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reminder {
    #[serde(rename = "text")]
    pub text: OrderText,
    #[serde(rename = "at")]
    pub at: Option<Turn>,
    #[serde(rename = "every")]
    pub every: Option<Every>,
    #[serde(rename = "command")]
    pub command: Option<Name>,
    #[serde(rename = "step")]
    pub step: Option<Step>,
    /// From version 2.
    #[serde(rename = "rating_roll")]
    pub rerating: Option<Rerating>,
}

keywords! {
    /// A [`Side`] as a person writes it.
    #[derive(Default)]
    Player, "The side" {
        #[default]
        Confederate = "confederate" "Confederate",
        Union = "union" "Union",
    }
}

/// A [`Time`] as a person writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Turn(pub Time);

impl FromStr for Turn {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
