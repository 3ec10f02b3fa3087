//! Commands that come on to the map later.
//!
//! ```
//! use adjutant::engine::cwb::{Action, Arrival, Coming, Expectation};
//! use adjutant::engine::{Bounded, Dice, Side, game::Game};
//!
//! let (mut game, mut dice) = (Game::sample("example".parse()?)?, Dice::seeded(1));
//! let forrest = Bounded::new(1)?;
//! for action in [Action::Expect(Expectation::new(forrest, Some(Arrival::at("9:30".parse()?)))), Action::EndTurn] {
//!     game.play(Side::A, &action.into(), &mut dice)?;
//! }
//! let view = game.view(Side::A).cwb().ok_or("the sample uses the CWB rules")?;
//! assert_eq!(view.command(forrest).and_then(|corps| view.coming(corps)), Some(Coming::Now));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fold;
mod play;
mod view;
mod words;

#[cfg(test)]
mod tests;

pub use view::Coming;

use crate::engine::{
    Name, OrderText, TwoDice,
    cwb::{CommandId, Every, Kind, Time},
};
use serde::{Deserialize, Serialize};

/// When and how a command enters. Those under it that have no arrival of their own come with it,
/// except that an army's arrival is that of its commander and HQ alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    /// The turn of its entry, or of the first roll for it.
    #[serde(rename = "time")]
    pub time: Time,
    /// The least total on two dice that lets it enter, and how often they are rolled.
    #[serde(rename = "roll", deserialize_with = "Option::deserialize")]
    pub roll: Option<(TwoDice, Every)>,
    #[serde(rename = "place")]
    pub place: Name,
    /// The order that it brings, accepted.
    #[serde(rename = "order", deserialize_with = "Option::deserialize")]
    pub order: Option<(Kind, OrderText)>,
    /// Its leader is the senior, and acts for an army that is without its commander.
    #[serde(rename = "takes_command")]
    pub takes_command: bool,
    /// Its game lets the player put it off (16.6).
    #[serde(rename = "may_wait", default, skip_serializing_if = "std::ops::Not::not")]
    pub may_wait: bool,
    /// The name of a command that must enter first. This one comes, or rolls, from the turn after.
    #[serde(rename = "after", default, skip_serializing_if = "Option::is_none")]
    pub after: Option<Name>,
}

impl Arrival {
    /// With no roll, place or order.
    pub fn at(time: Time) -> Self {
        Self {
            time,
            roll: None,
            place: Name::default(),
            order: None,
            takes_command: false,
            may_wait: false,
            after: None,
        }
    }
}

/// Gives a command its arrival, which takes it off the map, or takes the arrival away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expectation {
    pub command: CommandId,
    pub arrival: Option<Arrival>,
    /// Those directly under it that are on the map already.
    pub ahead: Vec<CommandId>,
}

impl Expectation {
    /// With nobody ahead of it.
    pub fn new(command: CommandId, arrival: Option<Arrival>) -> Self {
        Self { command, arrival, ahead: Vec::new() }
    }
}
