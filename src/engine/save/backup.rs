//! A backup file: `{"format":"adjutant","games":[[head, entry, …], …]}`.

use super::{MAX_BYTES, SaveError};
use crate::engine::{
    decode,
    game::Game,
    stored::{Damage, Reader, is_json, quoted},
};

/// A backup of games given as their [records](Game::records), whether or not they open. A record
/// that is not even JSON is kept as a string, so that it cannot spoil the other games of the file.
pub fn write_backup(games: &[Vec<String>]) -> String {
    let mut file = r#"{"format":"adjutant","games":["#.to_owned();
    for (place, records) in games.iter().enumerate() {
        file += if place == 0 { "[" } else { ",[" };
        for (place, record) in records.iter().enumerate() {
            file += if place == 0 { "\n" } else { ",\n" };
            file += &if is_json(record) { record.clone() } else { quoted(record) };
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
    let mut json = Reader::new(&text);
    match records_of_each_game(&mut json) {
        Ok(games) if games.is_empty() => Err(SaveError::Empty),
        Ok(games) => Ok(games.iter().map(|records| Game::from_records(records)).collect()),
        Err(_) if json.is_at_end() && text.contains("\"adjutant\"") => Err(SaveError::CutOff),
        Err(_) => Err(SaveError::NotABackup),
    }
}

/// Left unread, so that each game's version is known first, and its damage is its own.
fn records_of_each_game<'a>(json: &mut Reader<'a>) -> Result<Vec<Vec<&'a str>>, Damage> {
    let mut backup = json.object(&["format", "games"])?;
    json.field(&mut backup)?;
    if json.text()? != "adjutant" {
        return Err(Damage::expected("Adjutant's format"));
    }
    json.field(&mut backup)?;
    json.list()?;
    let mut games = Vec::new();
    while json.has_item() {
        json.list()?;
        let mut records = Vec::new();
        while json.has_item() {
            records.push(json.unread()?);
        }
        games.push(records);
    }
    json.end_object(&backup)?;
    json.finish().map(|()| games)
}
