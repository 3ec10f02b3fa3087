//! What an order costs and how long it takes to arrive (10.1).

use crate::engine::{
    BadInput, Figure, Source, Sum,
    cwb::{Charts, Kind, Method, Modifier, Setting, Target, house::add_modifiers},
    input::{digits, in_ascii},
};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

/// Leader movement points, in halves. Parses `20`, `20.5`, `20,5` and `20½`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Distance(i32);

impl Distance {
    pub fn whole(points: u8) -> Self {
        Self(i32::from(points) * 2)
    }

    /// Turns at `pace` MP a turn; a part of a turn counts whole.
    pub(crate) fn turns_at(self, pace: i32) -> i32 {
        (self.0 + 2 * pace - 1) / (2 * pace)
    }

    pub(crate) fn is_zero(self) -> bool {
        self.0 == 0
    }
}

impl FromStr for Distance {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let read = || {
            let text = &*in_ascii(text.trim());
            let (whole, half) = match (text.strip_suffix('½'), text.split_once(['.', ','])) {
                (Some(whole), _) => (whole, 1),
                (_, Some((whole, "5" | "50"))) => (whole, 1),
                (_, Some((whole, "" | "0" | "00"))) => (whole, 0),
                _ => (text, 0),
            };
            let whole = if whole.is_empty() && half == 1 { 0 } else { digits(whole)? };
            (whole <= 999 - half).then(|| Self(whole * 2 + half))
        };
        read().ok_or(BadInput::NotADistance)
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.0 / 2, if self.0 % 2 == 1 { ".5" } else { "" })
    }
}

/// The command points that an order costs.
pub fn cost(charts: &Charts, method: Method, kind: Kind) -> Sum {
    let method = match method {
        Method::Written => Setting::WrittenCost,
        Method::Oral => Setting::OralCost,
        Method::InPerson => Setting::InPersonCost,
    };
    let kind = if kind.is_complex() { Setting::ComplexCost } else { Setting::SimpleCost };
    let mut cost = Sum::default();
    cost.add_figure(Source::MethodCost, charts.get(method));
    cost.add_figure(Source::TypeCost, charts.get(kind));
    cost
}

/// The turns from writing to arrival. The sum is empty for an order given in person, and may fall
/// below 0, which means this turn.
pub(crate) fn turns(charts: &Charts, method: Method, distance: Distance, modifiers: &[Modifier]) -> Sum {
    let mut turns = Sum::default();
    if method != Method::InPerson {
        let pace = charts.get(Setting::AidePace);
        turns.add_figure(Source::Ride, Figure { value: distance.turns_at(pace.value), ..pace });
        add_modifiers(&mut turns, modifiers, Target::Delivery);
    }
    turns
}
