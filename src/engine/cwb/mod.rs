//! The Civil War Brigade Series, with one folder for each subject.
//!
//! [`Acceptance`], [`Forecast`], [`Initiative`] and [`Stoppage`] need no game. In a game, a side
//! reads its [`View`] and plays an [`Action`].

pub mod arrivals;
pub mod combat;
pub mod commands;
pub mod defence;
pub mod house;
pub mod hq;
pub mod initiative;
pub mod orders;
pub mod sheets;
pub mod stoppage;
pub mod turn;
pub mod victory;

// What all the subjects share. These list and hand on, and hold no rule of the game.
mod access;
mod action;
mod doubt;
mod event;
mod history;
mod play;
mod refusal;
mod staff;
mod state;
mod view;

pub use access::Access;
pub use action::Action;
pub use arrivals::{Arrival, Coming, Expectation};
pub use commands::{AntiInitiative, Command, CommandId, Handover, Leader, Level, Profile, Rating, Succession};
pub use defence::{Contact, ContactMade};
pub use doubt::Doubt;
pub use history::Passage;
pub use house::{Amount, Charts, Cue, Modifier, Options, Reminder, ReminderId, Rerating, Setting, Standing, Target};
pub use hq::{Hex, Hq, HqRefusal, HqRule, HqState, Issue, Seat, SeriesAct};
pub use initiative::{Aim, INITIATIVE_NEEDED, Initiative, InitiativeResult, LooseCannon, Venture};
pub use orders::{
    Acceptance, Clause, Column, Delivered, Dispatch, Distance, Draft, Forecast, Kind, Lock, Method, Order, OrderNumber,
    Origin, Outcome, Points, Probability, Progress, Quote, Status, Way, cost,
};
pub use refusal::Refusal;
pub use stoppage::{
    Attacker, Divisions, FireTaken, NIGHT_STOPPAGE, STOPPAGE_NEEDED, STOPPAGE_VALUES, Stoppage, StoppageFacts, Vanguard,
};
pub use turn::{Day, Daylight, Every, NextStep, Owed, Phase, Step, Time, TimeOfDay};
pub use view::View;
pub(crate) use {
    commands::{MAX_COMMANDS, UNRATED},
    event::Event,
    history::Past,
    play::{Actor, Company, Play},
    state::State,
};
