//! A backup with a slip of syntax, read game by game so that the slip spoils only its own.

use super::SaveError;
use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::fmt;

type Records<'a> = Result<Vec<&'a RawValue>, SaveError>;

pub(super) fn salvage(file: &str) -> Result<Vec<Records<'_>>, SaveError> {
    let list = file.split_once("\"games\"").and_then(|(_, rest)| rest.split_once('[')?.1.rsplit_once(']'));
    let (mut games, _) = list.ok_or(SaveError::NotABackup)?;
    if !file.trim_end().ends_with('}') {
        return Err(SaveError::CutOff);
    }
    let mut found = Vec::new();
    while let Some((game, rest)) = split_first_game(games) {
        found.push(records(game));
        games = rest;
    }
    found.push(records(games));
    Ok(found)
}

/// Games meet at `],[{`, where a list ends and the next opens with its head. No event has that shape.
fn split_first_game(games: &str) -> Option<(&str, &str)> {
    games.match_indices(',').find_map(|(at, _)| {
        let (game, rest) = (games[..at].trim_end(), games[at + 1..].trim_start());
        (game.ends_with(']') && rest.strip_prefix('[')?.trim_start().starts_with('{')).then_some((game, rest))
    })
}

fn records(game: &str) -> Records<'_> {
    let (mut json, mut sound) = (serde_json::Deserializer::from_str(game), Vec::new());
    match json.deserialize_seq(Gather(&mut sound)).and_then(|()| json.end()) {
        Ok(()) => Ok(sound),
        Err(error) => Err(SaveError::damaged(sound.len(), &error)),
    }
}

/// Keeps the records before the slip, whose count is the number of the damaged one.
struct Gather<'list, 'de>(&'list mut Vec<&'de RawValue>);

impl<'de> Visitor<'de> for Gather<'_, 'de> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list of records")
    }

    fn visit_seq<List: SeqAccess<'de>>(self, mut list: List) -> Result<(), List::Error> {
        while let Some(record) = list.next_element()? {
            self.0.push(record);
        }
        Ok(())
    }
}
