//! Send an aide, or ride there? The exact chance of acceptance by each turn, for each way.

use super::{delivery, table::DELAY_ACCEPTS};
use crate::engine::{
    Figure, Keyword,
    cwb::{Acceptance, Charts, Delivered, Distance, HqState, Method, Outcome, Setting, cost},
    input::keywords,
};
use std::fmt;

keywords! {
    /// A way of getting an order to its receiver.
    Way, "The way" {
        Written = "written" "Written",
        Oral = "oral" "Oral",
        InPerson = "in-person" "In person",
        Ride = "ride" "Ride there",
        RideSettle = "ride-settle" "Ride, then settle",
        SettleWritten = "settle-written" "Settle, then written",
        SettleOral = "settle-oral" "Settle, then oral",
        SettleInPerson = "settle-in-person" "Settle, then in person",
    }
}

impl Way {
    pub fn method(self) -> Method {
        match self {
            Self::Written | Self::SettleWritten => Method::Written,
            Self::Oral | Self::SettleOral => Method::Oral,
            _ => Method::InPerson,
        }
    }

    /// Whether the order is issued in this Command Phase.
    pub fn is_now(self) -> bool {
        self <= Self::InPerson
    }

    pub fn rides(self) -> bool {
        matches!(self, Self::Ride | Self::RideSettle)
    }

    /// Whether it waits for the HQ to settle, which may take any number of turns.
    pub fn settles(self) -> bool {
        self >= Self::RideSettle
    }

    fn serves_at(self, distance: Distance) -> bool {
        if self.rides() { !distance.is_zero() } else { self.method() != Method::InPerson || distance.is_zero() }
    }
}

/// A chance. Displays as a percentage with one decimal and no sign: `33.8`. What can happen never
/// shows as 0, nor what can fail as 100.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Probability(f64);

/// Below any chance of the dice, and above the error of a sum of floats.
const NOTHING: f64 = 1e-13;

impl From<f64> for Probability {
    /// From 0 to 1.
    fn from(chance: f64) -> Self {
        Self(chance)
    }
}

impl Probability {
    /// Rounded to tenths of a percent.
    pub fn per_mille(self) -> i32 {
        // The nudge keeps an exact half from rounding down through the error of a float.
        (self.0 * 1000.0 + 0.5 + 1e-9) as i32
    }
}

impl fmt::Display for Probability {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.per_mille() {
            0 if self.0 > NOTHING => out.write_str("<0.1"),
            1000 if self.0 < 1.0 - NOTHING => out.write_str(">99.9"),
            per_mille => write!(out, "{}.{}", per_mille / 10, per_mille % 10),
        }
    }
}

/// The prospects of one way.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub way: Way,
    pub cost: Figure,
    pub acceptance: Acceptance,
    /// The soonest turn of its acceptance roll; this turn is 0.
    pub first_roll: Figure,
    /// The chance of each settling roll; 1 for a way that needs none.
    settling: f64,
}

impl Forecast {
    /// Every way that applies to `order`, whose own method is of no account and whose `hq` is the
    /// HQ's state now.
    pub fn all(charts: &Charts, order: &Delivered, distance: Distance) -> Vec<Self> {
        let rule = charts.options().hq_rule.hooks();
        let ways = Way::ALL.iter().filter(|way| way.serves_at(distance) && rule.offers(**way, order.hq));
        ways.map(|way| Self::of(*way, charts, order, distance)).collect()
    }

    fn of(way: Way, charts: &Charts, order: &Delivered, distance: Distance) -> Self {
        let (pace, settle) = (charts.get(Setting::LeaderPace), charts.get(Setting::Settle));
        let hq = match way {
            Way::Ride => HqState::Moving,
            _ if way.settles() => HqState::Stationary,
            _ => order.hq,
        };
        let travel = if way.rides() {
            Figure { value: distance.turns_at(pace.value), ..pace }
        } else {
            delivery::turns(charts, way.method(), distance, &order.modifiers).figure()
        };
        Self {
            way,
            cost: cost(charts, way.method(), order.kind).figure(),
            acceptance: Acceptance::of(charts, &Delivered { method: way.method(), hq, ..order.clone() }),
            first_roll: Figure {
                value: travel.value.max(0) + i32::from(way.settles()),
                house: travel.house || (way.settles() && settle.house),
            },
            settling: if way.settles() { f64::from(settle.value) / 6.0 } else { 1.0 },
        }
    }

    /// Whether a house figure enters its chances.
    pub fn is_house(&self) -> bool {
        self.first_roll.house || self.acceptance.house || self.acceptance.value.figure().house
    }

    /// The chance that the order is accepted in or before `turn`.
    pub fn by_turn(&self, turn: i32) -> Probability {
        let spare = turn.saturating_sub(self.first_roll.value);
        let after_failures =
            |failed: i32| (1.0 - self.settling).powi(failed) * self.settling * self.within(spare - failed);
        Probability((0..=spare).map(after_failures).sum())
    }

    /// The chance of acceptance on the table or in the `delay_rolls` after it.
    fn within(&self, delay_rolls: i32) -> f64 {
        let chance = |outcome| f64::from(self.acceptance.chance(outcome).of_36()) / 36.0;
        let released = |faces: i32| 1.0 - (1.0 - f64::from(faces) / 6.0).powi(delay_rolls);
        chance(Outcome::Accepted)
            + chance(Outcome::Delay1) * released(DELAY_ACCEPTS[0])
            + chance(Outcome::Delay2) * released(DELAY_ACCEPTS[1])
    }
}
