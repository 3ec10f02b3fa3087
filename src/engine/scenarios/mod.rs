//! A scenario is a CWB game before its first tap, as one JSON file. `docs/formats.md` describes it.

mod capture;
mod file;
mod mistake;
mod scoring;
mod setting_up;
mod so_far;

#[cfg(test)]
mod tests;

pub use capture::Capture;
pub use mistake::Mistake;

use crate::engine::{
    Name, OrderText, Side,
    cwb::{Charts, Options, Rating, Time, victory::Briefing},
    decode,
    game::{Game, GameId, Seating},
};
use file::{FORMAT, File, VERSION, Versioned};
use std::collections::HashSet;

/// The largest scenario file that is read.
pub const MAX_BYTES: usize = 1_000_000;

/// A scenario file that has been read. Whether its parts fit together shows when it is [started](Self::start).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario(File);

/// Who is to play a scenario, and what he knows of its leaders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    pub seating: Seating,
    /// With one side on the phone, which.
    pub side: Side,
    /// From the counters, by side and leader. They fill only the ratings that the file lacks.
    pub ratings: Vec<(Side, Name, Rating)>,
    /// In place of the scenario's own.
    pub options: Option<Options>,
}

impl Players {
    pub fn new(seating: Seating, side: Side) -> Self {
        Self { seating, side, ratings: Vec::new(), options: None }
    }
}

impl Scenario {
    /// Whether `text` says that it is one, even if it has mistakes.
    pub(crate) fn is_claimed_by(text: &str) -> bool {
        text.contains(FORMAT)
    }

    /// # Errors
    /// The first mistake of its form, with its line.
    pub fn read(file: &[u8]) -> Result<Self, Mistake> {
        if file.len() > MAX_BYTES {
            return Err(Mistake::new("", format_args!("A scenario can be at most {} MB.", MAX_BYTES / 1_000_000)));
        }
        let text = decode::text(file).map_err(|cause| Mistake::new("", cause))?;
        if !text.trim_start().starts_with('{') {
            return Err(Mistake::new("", "A scenario begins with {. Copy it from its first { to its last }."));
        }
        match serde_json::from_str(&text)? {
            Versioned { format, .. } if format != FORMAT => {
                Err(Mistake::new("format", format_args!("It must be “{FORMAT}”.")))
            }
            Versioned { version: 1..=VERSION, .. } => Ok(Self(serde_json::from_str(&text)?)),
            Versioned { version, .. } => Err(Mistake::new(
                "version",
                format_args!(
                    "It is {version}, and this Adjutant reads up to {VERSION}. A newer file needs an update of the app."
                ),
            )),
        }
    }

    /// The clean form of the file, which reads back as the same scenario.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.0).expect("a scenario holds no map, and no value that JSON lacks") + "\n"
    }

    pub fn name(&self) -> &Name {
        &self.0.name
    }

    #[must_use]
    pub fn renamed(self, name: &str) -> Self {
        Self(File { name: Name::fitting(name), ..self.0 })
    }

    pub fn options(&self) -> Options {
        self.0.options.or(self.0.charts.as_ref().map(Charts::options)).unwrap_or_default()
    }

    pub fn first_turn(&self) -> Time {
        self.0.start.0
    }

    /// `None` if it has no last turn.
    pub fn turns(&self) -> Option<usize> {
        Some(self.0.daylight.turns_between(self.first_turn(), self.0.last_turn?.0) + 1)
    }

    /// Of both sides.
    pub fn brigade_count(&self) -> usize {
        self.0.brigades.len().saturating_sub(1)
    }

    /// The special rules that it leaves to the players, each once.
    pub fn reminders(&self) -> Vec<&OrderText> {
        let mut seen = HashSet::new();
        let all = self.0.confederate.reminders.iter().chain(&self.0.union.reminders);
        all.map(|reminder| &reminder.text).filter(|text| seen.insert(&***text)).collect()
    }

    pub fn briefing(&self) -> Briefing {
        let File { boxed_game, notes, last_turn, confederate, union, levels, .. } = &self.0;
        Briefing {
            boxed_game: boxed_game.clone(),
            notes: notes.clone(),
            last_turn: last_turn.map(|turn| turn.0),
            stakes: [confederate.scores.clone(), union.scores.clone()],
            levels: levels.clone(),
            conditions: self.0.conditions.clone(),
            bars_defensive_orders: self.0.bars_defensive_orders,
        }
    }

    /// The game at its first turn, with its set-up out of undo's reach.
    ///
    /// # Errors
    /// Every mistake that keeps it from being set up whole. They are the same for any `players`.
    pub fn start(&self, id: GameId, players: &Players) -> Result<Game, Vec<Mistake>> {
        setting_up::start(self, id, players)
    }
}
