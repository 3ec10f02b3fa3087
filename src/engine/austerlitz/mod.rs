//! The commander of *Austerlitz* on the battle grid, and the morale checks that he sways.
//!
//! [`Area`] and [`Morale`] need no game. In a game, both sides read the [`Battle`] and play an
//! [`Action`]. A [`Report`] gives the publisher's own battles, and a [`TypedPlan`] a player's set-up for one.

mod action;
mod army;
mod army_tables;
mod battle;
mod commander;
mod cover;
mod deployment;
mod ef;
mod event;
mod grid;
mod group;
mod influence;
mod morale;
mod narrate;
mod next_step;
mod placing;
mod plan;
mod play;
mod printout;
mod refusal;
mod replay;
mod sight;

#[cfg(test)]
mod tests;

pub use action::{Action, Answer, ArmyAction, Check, Stake};
pub use army::{Arm, Army, Commander, Condition, Federation, FederationNumber, NumberRange, Post};
pub use army_tables::ArmyTables;
pub use battle::Battle;
pub use commander::ChecklistLine;
pub use cover::{Candidate, Cover};
pub use deployment::{Deployment, Fortress, MostFederations, SetUpArea};
pub use ef::Ef;
pub use grid::{Altitude, Brush, Cell, Extent, Field, FieldSettings, Ground, Terrain};
pub use group::{Battalions, Drill, Group, GroupNumber, Men, Speed, Troops};
pub use influence::{Area, ComC, Facing, Influence, Part};
pub use morale::{Morale, MoraleLost, MoraleModifier, Situation};
pub use next_step::NextStep;
pub use plan::{
    Code, Concern, Fielding, Finding, Instruction, Leg, March, Pathfinder, Plan, PlanFault, PlanRow, Prospect, Stage,
    Staging, Start, TypedPlan, codes,
};
pub use printout::{Cause, Outcome, PrintedArmy, PrintedGroup, Printout, Report, ReportFault, UnknownCode};
pub use refusal::Refusal;
pub use replay::{Command, Contingent, Deed, Deployed, Frame, ROUNDS, Replay, Sighting, Sway};

pub(crate) use {event::Event, play::Play, refusal::MAX_FEDERATIONS};
