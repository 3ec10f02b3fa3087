//! The commander of *Austerlitz* on the battle grid, and the morale checks that he sways.
//!
//! [`Area`] and [`Morale`] need no game. In a game, both sides read the [`Battle`] and play an
//! [`Action`].

mod action;
mod army;
mod battle;
mod commander;
mod event;
mod grid;
mod influence;
mod morale;
mod narrate;
mod next_step;
mod play;
mod refusal;
mod sight;

pub use action::{Action, Answer, ArmyAction, Check, Stake};
pub use army::{Arm, Army, Commander, Condition, Federation, FederationNumber, NumberRange, Post};
pub use battle::Battle;
pub use commander::{Candidate, ChecklistLine};
pub use grid::{Altitude, Brush, Cell, Extent, Field, FieldSettings, Ground, Terrain};
pub use influence::{Area, ComC, Facing, Influence, Part};
pub use morale::{Ef, Morale, MoraleLost, MoraleModifier, Situation};
pub use next_step::NextStep;
pub use refusal::Refusal;

pub(crate) use {event::Event, play::Play, refusal::MAX_FEDERATIONS};
