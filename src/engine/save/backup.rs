//! A backup file: `{"format":"adjutant","games":[[head, entry, …], …]}`.

use super::{MAX_BYTES, SaveError};
use crate::engine::{
    decode,
    game::Game,
    stored::{Damage, Depth, Json, parse, quoted},
};

/// Left unread, so that each game's version is known first, and its damage is its own.
const RECORDS: Depth = Depth::UnreadAt(3);

/// A backup of games given as their [records](Game::records), whether or not they open. A record
/// that is not even JSON is kept as a string, so that it cannot spoil the other games of the file.
pub fn write_backup(games: &[Vec<String>]) -> String {
    let mut file = r#"{"format":"adjutant","games":["#.to_owned();
    for (place, records) in games.iter().enumerate() {
        file += if place == 0 { "[" } else { ",[" };
        for (place, record) in records.iter().enumerate() {
            file += if place == 0 { "\n" } else { ",\n" };
            file += &if Json::parse(record).is_ok() { record.clone() } else { quoted(record) };
        }
        file += "\n]";
    }
    file + "]}\n"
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
    let backup = parse(&text, RECORDS).map_err(|fault| {
        let ends_early = fault.at >= text.trim_end().len();
        if ends_early && text.contains("\"adjutant\"") { SaveError::CutOff } else { SaveError::NotABackup }
    })?;
    if backup.field("format").and_then(Json::text).ok() != Some("adjutant") {
        return Err(SaveError::NotABackup);
    }
    match games(&backup) {
        Ok(games) if games.is_empty() => Err(SaveError::Empty),
        games => games.map_err(|_| SaveError::NotABackup),
    }
}

fn games(backup: &Json) -> Result<Vec<Result<Game, SaveError>>, Damage> {
    let mut games = Vec::new();
    for game in backup.field("games")?.list()? {
        let mut records = Vec::new();
        for record in game.list()? {
            records.push(record.unread()?);
        }
        games.push(Game::from_records(&records));
    }
    Ok(games)
}
