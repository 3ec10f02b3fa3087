//! Fire, close combat, morale and stragglers.
//!
//! A player describes a [`Fight`]. A [`Desk`] gives its odds, and takes it as far as his [`Throws`] allow.
//! In a game, [`Action::Fight`](super::Action::Fight) also marks the sheets.
//!
//! ```
//! use adjutant::engine::{Side, cwb::combat::*};
//!
//! let mut volley = Volley::default();
//! volley.typed = "6".parse()?;
//! let fire = Fire::new(volley, Stack::of(Side::A, Unit::Described(Described::new(Morale::C))));
//! assert_eq!(Desk::default().lay(&fire)?.column, FireColumn::Five);
//!
//! let progress = Desk::default().resolve(&Fight::Fire(fire), &Throws::default().with(Cast::Fire, 8)?)?;
//! assert_eq!(progress.wanted, Some(Cast::Half.into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod call;
mod chart;
mod close;
mod desk;
mod fight;
mod front;
mod grades;
mod kept;
mod modifiers;
mod odds;
mod outcome;
mod play;
mod points;
mod recovery;
mod refusal;
mod report;
mod role;
mod roller;
mod sequences;
mod shot;
mod stack;
mod tables;
mod throws;
mod troops;
mod volley;
mod words;

#[cfg(test)]
mod tests;

pub use call::Call;
pub use chart::Chart;
pub use desk::{Desk, Laid, Progress};
pub use fight::{CloseCombat, Fight, Fire, Mark, Rally, Strain};
pub use front::{Blow, Counter, FRONT, Muster};
pub use grades::{Arm, Boxes, Extent, FireLevel, Formation, GunPoints, Morale, MoraleState, Range};
pub use kept::{Kept, RallyList};
pub use odds::Odds;
pub use points::FirePoints;
pub use refusal::Refusal;
pub use report::{Fate, FightKind, Line, Losses, Report, Sign};
pub use role::{Adjustment, Marker, Role};
pub use stack::{Described, MAX_LEADERS, MAX_STACKED, Other, Stack, Unit};
pub use tables::{FireColumn, LUST_LASTS_UP_TO, RALLIES_UP_TO, StragglerHalf, gun_ranges};
pub use throws::{Cast, Faces, Stage, Throw, Throws};
pub use volley::{BATTERY, Firer, MAX_FIRERS, Volley, Weapons, Weight};
pub(super) use {front::Front, kept::Markers};

use tables::{FireResult, LeaderFate, MoraleResult, MoraleRow, OddsColumn, OddsResult};
