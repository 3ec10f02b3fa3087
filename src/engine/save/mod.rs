//! The save format: a game as JSON records, and backups of one game or many.
//!
//! `docs/formats.md` describes both. Whatever is read is checked, not trusted.

mod backup;
mod salvage;
#[cfg(test)]
mod stored_names;

pub use backup::{read_backup, write_backup};

use crate::engine::game::{Entry, Game, GameId, Refusal, Setup};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The version of the format that this release writes.
const VERSION: u32 = 1;

/// The largest file that is read.
pub const MAX_BYTES: usize = 20_000_000;
pub(crate) const MAX_EVENTS: usize = 100_000;
/// Leaves room for a game's head and a backup's wrapping, so that any game fits in a file.
pub(crate) const MAX_LOG_BYTES: usize = MAX_BYTES - 2_000;

/// Why a stored game or a backup cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    #[error("A file can be at most {} MB.", MAX_BYTES / 1_000_000)]
    TooLarge,
    #[error("This is not an Adjutant backup.")]
    NotABackup,
    #[error("The backup is cut off. Copy or send the whole of it again.")]
    CutOff,
    #[error("The backup holds no game.")]
    Empty,
    #[error("It comes from a newer Adjutant (format {0}; this one reads up to {VERSION}). Update the app to open it.")]
    Newer(u32),
    /// Record 0 is the head.
    #[error("Record {record} is damaged: {cause}")]
    Damaged { record: usize, cause: String },
    #[error("Record {record} does not fit the game so far. {refusal}")]
    Contradiction { record: usize, refusal: Refusal },
}

impl SaveError {
    fn damaged(record: usize, error: &serde_json::Error) -> Self {
        let told = error.to_string();
        // The place is within the record, not the file, and would mislead.
        let cause = match told.rsplit_once(" at line ").map_or(&*told, |(cause, _)| cause) {
            // Not a field to delete: two objects have run together, and one would be lost.
            cause if cause.starts_with("duplicate field") => "expected each field once",
            cause => cause,
        };
        Self::Damaged { record, cause: cause.chars().take(200).collect() }
    }
}

/// A game's first record.
#[derive(Serialize, Deserialize)]
struct Head {
    #[serde(rename = "version")]
    version: u32,
    #[serde(rename = "id")]
    id: GameId,
    #[serde(rename = "setup")]
    setup: Setup,
}

/// All that every version's head is sure to have.
#[derive(Deserialize)]
struct Versioned {
    #[serde(rename = "version")]
    version: u32,
}

impl Game {
    /// The game as JSON texts: its head, then one for each entry of its log.
    pub fn records(&self) -> Vec<String> {
        let head = Head { version: VERSION, id: self.id().clone(), setup: self.setup().clone() };
        let head = serde_json::to_string(&head).expect("a head holds no map, and no value that JSON lacks");
        std::iter::once(head).chain(self.entries().iter().map(Entry::to_record)).collect()
    }

    /// How many [`Self::records`] there are.
    pub fn record_count(&self) -> usize {
        self.entries().len() + 1
    }

    /// The game that has these [`Self::records`].
    ///
    /// # Errors
    /// If a record is damaged, is of a newer format, or contradicts those before it.
    pub fn from_records(records: &[&str]) -> Result<Self, SaveError> {
        let (head, log) = records.split_first().unwrap_or((&"", &[]));
        match read::<Versioned>(0, head)?.version {
            0 => return Err(SaveError::NotABackup),
            known if known <= VERSION => {}
            newer => return Err(SaveError::Newer(newer)),
        }
        let Head { id, setup, .. } = read(0, head)?;

        let mut damage = None;
        let mut entries = (1..).zip(log).map_while(|(record, text)| {
            let entry = read::<Entry>(record, text).map_err(|error| damage = Some(error)).ok()?;
            Some((entry, text.len()))
        });
        let game = Self::from_entries(id, setup, &mut entries);
        match damage {
            Some(error) => Err(error),
            None => game.map_err(|(position, refusal)| SaveError::Contradiction { record: position + 1, refusal }),
        }
    }
}

fn read<T: DeserializeOwned>(record: usize, text: &str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|error| SaveError::damaged(record, &error))
}
