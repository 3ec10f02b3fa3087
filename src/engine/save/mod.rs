//! The save format: a game as JSON records, and backups of one game or many.
//!
//! `docs/formats.md` describes both. Whatever is read is checked, not trusted.

mod backup;
mod salvage;

#[cfg(test)]
mod tests;

pub use crate::engine::limits::MAX_BYTES;
pub use backup::{Keepsakes, read_backup, read_keepsakes, write_backup, write_backup_with};

use crate::engine::{
    NotText,
    game::{Entry, Format, Game, GameId, Refusal, Setup},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Why a stored game or a backup cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("A file can be at most {} MB.", MAX_BYTES / 1_000_000)]
    TooLarge,
    #[error("This is not an Adjutant backup.")]
    NotABackup,
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error("The backup is cut off. Copy or send the whole of it again.")]
    CutOff,
    #[error("The backup holds no game.")]
    Empty,
    #[error("It comes from a newer Adjutant (format {0}; this one reads up to {newest}). Update the app to open it.", newest = Format::NEWEST.0)]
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
    version: Format,
    #[serde(rename = "id")]
    id: GameId,
    #[serde(rename = "setup")]
    setup: Setup,
}

/// All that every version's head is sure to have.
#[derive(Deserialize)]
struct Versioned {
    #[serde(rename = "version")]
    version: Format,
}

impl Game {
    /// The game as JSON texts: its head, then one for each entry of its log.
    pub fn records(&self) -> Vec<String> {
        std::iter::once(self.head(self.format())).chain(self.entries().iter().map(Entry::to_record)).collect()
    }

    /// The text that must replace the first of the stored records, in the same transaction that adds
    /// the next. There is one only while the game was last written by an older release.
    pub fn raised_head(&self) -> Option<String> {
        (self.format() < Format::NEWEST).then(|| self.head(Format::NEWEST))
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
            version if version < Format::FIRST => return Err(SaveError::NotABackup),
            version if version > Format::NEWEST => return Err(SaveError::Newer(version.0)),
            _ => {}
        }
        let Head { version, id, setup } = read(0, head)?;

        let mut damage = None;
        let entries = (1..).zip(log).map_while(|(record, text)| {
            let entry = read::<Entry>(record, text).map_err(|error| damage = Some(error)).ok()?;
            Some((text, entry))
        });
        let game = Self::from_entries(id, setup, version, entries);
        match damage {
            Some(error) => Err(error),
            None => game.map_err(|(position, refusal)| SaveError::Contradiction { record: position + 1, refusal }),
        }
    }

    fn head(&self, version: Format) -> String {
        let head = Head { version, id: self.id().clone(), setup: self.setup().clone() };
        serde_json::to_string(&head).expect("a head holds no map, and no value that JSON lacks")
    }
}

fn read<T: DeserializeOwned>(record: usize, text: &str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|error| SaveError::damaged(record, &error))
}
