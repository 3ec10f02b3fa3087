//! The Civil War Brigade Series: orders with the moving-HQ variant, [`combat`] and the loss [`sheets`].
//!
//! [`Acceptance`], [`Forecast`], [`Initiative`] and [`Stoppage`] need no game. In a game, a side
//! reads its [`View`] and plays an [`Action`].

pub mod combat;
pub mod sheets;
pub mod victory;

mod acceptance;
mod access;
mod action;
mod arrival;
mod attack;
mod changes;
mod charts;
mod clock;
mod command;
mod delivery;
mod doubt;
mod event;
mod forecast;
mod hq;
mod hq_rule;
mod initiative;
pub(crate) mod leader_roster;
mod losses;
mod modifier;
mod narrate;
mod next_step;
mod options;
mod order;
mod passage;
mod past;
mod play;
mod precedence;
mod preview;
mod refusal;
mod reminder;
mod staff;
mod state;
mod stoppage;
mod story;
mod unrated;
mod venture;
mod view;

pub use acceptance::{Acceptance, Delivered};
pub use access::Access;
pub use action::{Action, Handover, Succession};
pub use arrival::{Arrival, Coming, Expectation};
pub use attack::{FireTaken, Vanguard};
pub use charts::{Charts, Column, INITIATIVE_NEEDED, Outcome, STOPPAGE_NEEDED, STOPPAGE_VALUES, Setting};
pub use clock::{Day, Daylight, Every, Step, Time, TimeOfDay};
pub use command::{AntiInitiative, Command, CommandId, Divisions, Leader, Level, Profile, Rating, StoppageFacts};
pub use delivery::{Distance, cost};
pub use doubt::Doubt;
pub use event::LooseCannon;
pub use forecast::{Forecast, Probability, Way};
pub use hq::{Hex, Hq, HqState};
pub use hq_rule::HqRule;
pub use initiative::{Initiative, InitiativeResult};
pub use modifier::{Amount, Modifier, Standing, Target};
pub use next_step::NextStep;
pub use options::Options;
pub use order::{Clause, Dispatch, Draft, Kind, Method, Order, OrderNumber, Origin, Progress, Status};
pub use passage::Passage;
pub use preview::Quote;
pub use refusal::Refusal;
pub use reminder::{Cue, Reminder, ReminderId};
pub use stoppage::{Attacker, Stoppage};
pub use venture::{Aim, Venture};
pub use view::{Owed, Points, View};

pub(crate) use {
    command::UNRATED,
    event::Event,
    past::Past,
    play::{Actor, Company, Play},
    refusal::MAX_COMMANDS,
    state::State,
};
