//! Fire, close combat, morale and stragglers.
//!
//! A player describes a [`Procedure`]. A [`Desk`] gives its odds, and takes it as far as his
//! [`Throws`] allow. In a game, [`Action::Resolve`](super::Action::Resolve) also marks the sheets.

mod chart;
mod close;
mod desk;
mod grades;
mod modifiers;
mod odds;
mod outcome;
mod points;
mod procedure;
mod refusal;
mod report;
mod roller;
mod sequences;
mod shot;
mod stack;
mod tables;
mod throws;
mod troops;
mod volley;
mod words;

pub use chart::Chart;
pub use desk::{Counter, Desk, Laid, Progress};
pub use grades::{Arm, Boxes, Extent, FireLevel, Formation, GunPoints, Morale, MoraleState, Range};
pub use odds::Odds;
pub use points::FirePoints;
pub use procedure::{CloseCombat, Fire, Mark, Procedure, Rally, Resolution, Strain};
pub use refusal::Refusal;
pub use report::{Affair, Fate, Line, Losses, Report, Sign};
pub use stack::{Described, MAX_LEADERS, MAX_STACKED, Other, Stack, Unit};
pub use tables::{FireColumn, StragglerHalf, gun_ranges};
pub use throws::{Cast, Faces, Stage, Throw, Throws};
pub use volley::{BATTERY, Firer, MAX_FIRERS, Volley, Weapons, Weight};

use tables::{FireResult, LeaderFate, MoraleResult, MoraleRow, OddsColumn, OddsResult};
