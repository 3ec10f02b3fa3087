//! A backup file: `{"format":"adjutant","games":[[head, entry, …], …]}`.

use super::{MAX_BYTES, SaveError};
use crate::engine::{decode, game::Game, stored::quoted};
use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
struct Backup<'a> {
    #[serde(rename = "format")]
    format: String,
    /// Left unparsed, so that each game's version is known before its records are read.
    #[serde(rename = "games", borrow)]
    games: Vec<Vec<&'a RawValue>>,
}

/// A backup of games given as their [records](Game::records), whether or not they open. A record
/// that is not even JSON is kept as a string, so that it cannot spoil the other games of the file.
pub fn write_backup(games: &[Vec<String>]) -> String {
    let kept = |record: &String| {
        if serde_json::from_str::<&RawValue>(record).is_ok() { record.clone() } else { quoted(record) }
    };
    let games: Vec<_> = games
        .iter()
        .map(|records| format!("[\n{}\n]", records.iter().map(kept).collect::<Vec<_>>().join(",\n")))
        .collect();
    format!("{{\"format\":\"adjutant\",\"games\":[{}]}}\n", games.join(","))
}

/// Each game of a backup, or why that game will not open.
///
/// # Errors
/// If the file as a whole is too large, cut off, empty or not a backup.
pub fn read_backup(file: &[u8]) -> Result<Vec<Result<Game, SaveError>>, SaveError> {
    if file.len() > MAX_BYTES {
        return Err(SaveError::TooLarge);
    }
    let text = decode::text(file);
    let backup: Backup = serde_json::from_str(&text).map_err(|error| {
        // A minus with nothing after it is reported as a bad number, not as the end of the text.
        let ends_early = error.is_eof() || text.trim_end().ends_with('-');
        if ends_early && text.contains("\"adjutant\"") { SaveError::CutOff } else { SaveError::NotABackup }
    })?;
    if backup.format != "adjutant" {
        return Err(SaveError::NotABackup);
    }
    if backup.games.is_empty() {
        return Err(SaveError::Empty);
    }
    let read =
        |records: &Vec<&RawValue>| Game::from_records(&records.iter().map(|record| record.get()).collect::<Vec<_>>());
    Ok(backup.games.iter().map(read).collect())
}
