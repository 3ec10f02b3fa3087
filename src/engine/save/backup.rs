//! A backup file: `{"format":"adjutant","kept":{…},"games":[[head, entry, …], …]}`.

use super::{MAX_BYTES, SaveError, salvage::salvage};
use crate::engine::{decode, game::Game};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};
use std::collections::BTreeMap;

const FORMAT: &str = "adjutant";

#[derive(Deserialize)]
struct Backup<'a> {
    #[serde(rename = "format")]
    format: String,
    /// Left unread, so that each game's version is known first, and its damage is its own.
    #[serde(rename = "games", borrow)]
    games: Vec<Vec<&'a RawValue>>,
}

/// What a player has made beside his games, each a text under its key.
pub type Keepsakes = BTreeMap<String, String>;

#[derive(Deserialize)]
struct Kept {
    #[serde(rename = "kept", default)]
    kept: Keepsakes,
}

/// A backup of games given as their [records](Game::records), whether or not they open. A record
/// that is not even JSON is kept as a string, so that it cannot spoil the other games of the file.
pub fn write_backup(games: &[Vec<String>]) -> String {
    write_backup_with(games, &Keepsakes::new())
}

/// As [`write_backup`], with the player's own scenarios and ratings.
pub fn write_backup_with(games: &[Vec<String>], kept: &Keepsakes) -> String {
    let kept = if kept.is_empty() { String::new() } else { format!("\"kept\":{},\n", Value::from_iter(kept.clone())) };
    let line = |record: &String| match serde_json::from_str::<&RawValue>(record) {
        Ok(_) => format!("\n{record}"),
        Err(_) => format!("\n{}", Value::from(record.as_str())),
    };
    let game = |records: &Vec<String>| format!("[{}\n]", records.iter().map(line).collect::<Vec<_>>().join(","));
    format!("{{\"format\":\"{FORMAT}\",{kept}\"games\":[{}]}}\n", games.iter().map(game).collect::<Vec<_>>().join(","))
}

/// `None` if the backup has some that cannot be read.
pub fn read_keepsakes(backup: &str) -> Option<Keepsakes> {
    if backup.contains("\"kept\":") {
        serde_json::from_str(backup).ok().map(|it: Kept| it.kept)
    } else {
        Some(Keepsakes::new())
    }
}

/// Each game of a backup, or why that game will not open.
///
/// # Errors
/// If the file as a whole is too large, cut off, empty or not a backup.
pub fn read_backup(file: &[u8]) -> Result<Vec<Result<Game, SaveError>>, SaveError> {
    if file.len() > MAX_BYTES {
        return Err(SaveError::TooLarge);
    }
    let text = decode::text(file)?;
    let mut json = serde_json::Deserializer::from_str(&text);
    match Backup::deserialize(&mut json) {
        Ok(backup) if backup.format != FORMAT || json.end().is_err() => Err(SaveError::NotABackup),
        Ok(backup) if backup.games.is_empty() => Err(SaveError::Empty),
        Ok(backup) => Ok(backup.games.iter().map(|records| open(records)).collect()),
        Err(error) if error.is_data() || !text.contains(&format!("\"{FORMAT}\"")) => Err(SaveError::NotABackup),
        // serde_json calls a last minus sign a bad number, not an early end.
        Err(error) if error.is_eof() || text.trim_end().ends_with('-') => Err(SaveError::CutOff),
        Err(_) => Ok(salvage(&text)?.into_iter().map(|records| open(&records?)).collect()),
    }
}

fn open(records: &[&RawValue]) -> Result<Game, SaveError> {
    Game::from_records(&records.iter().map(|record| record.get()).collect::<Vec<_>>())
}
