//! Commands and their leaders: the chain of command, the roster, and who succeeds whom (25.4).
//!
//! ```
//! use adjutant::engine::cwb::{Action, Leader, Level, Profile};
//! use adjutant::engine::{Dice, Side, game::Game};
//!
//! let mut game = Game::sample("example".parse()?)?;
//! let hill = Leader { name: "Hill".parse()?, rating: "3".parse()? };
//! game.play(Side::A, &Action::AddCommand(Profile::new(Level::Corps, Some(hill))).into(), &mut Dice::seeded(1))?;
//!
//! let view = game.view(Side::A).cwb().ok_or("the sample uses the CWB rules")?;
//! let corps = view.commands().pop().ok_or("it has just been added")?;
//! assert_eq!(&*corps.profile.name, "Hill's corps");
//! assert_eq!(view.called(view.army_of(corps)), "Bragg");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod command;
mod fold;
mod play;
pub(crate) mod roster;
mod succession;
mod unrated;
mod words;

#[cfg(test)]
mod tests;

pub use command::{AntiInitiative, Command, CommandId, Leader, Level, Profile, Rating};
pub use succession::{Handover, Succession};
pub(crate) use {
    command::{Incumbent, ThisTurn, UNRATED},
    fold::{MAX_COMMANDS, RosterChange},
};
