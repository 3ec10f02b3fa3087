//! A report in the game's words.

use super::{
    Cast, Fate, FightKind, FireResult, Line, MoraleState, OddsResult, Report, Sign,
    report::{Place, Reading},
};
use crate::engine::{Bounded, Figure, Keyword, counted, sentence};
use std::fmt;

impl Line {
    /// Where on its chart the roll was read: `6 points, column 5–6`.
    pub fn place(&self) -> Option<String> {
        Some(match self.place? {
            Place::Column(points, column, on_dice) => {
                let noun = if points.to_string() == "1" { "point" } else { "points" };
                let dice = Figure::from(i32::from(on_dice)).signed();
                let dice = if on_dice == 0 { String::new() } else { format!(", dice {dice}") };
                // A firer on another phone says only his column.
                let points = if points.is_zero() { String::new() } else { format!("{points} {noun}, ") };
                format!("{points}column {column}{dice}")
            }
            Place::Half(morale, half) => format!("morale {morale}, loss {half}"),
            Place::Row(morale, row) => format!("morale {morale}, row {row}"),
            Place::Odds(attacker, defender, column) => format!("{attacker} to {defender}, column {column}"),
            Place::Morale(morale) => format!("morale {morale}"),
        })
    }

    /// What the chart said: `1½`, `2 stragglers`.
    pub fn reading(&self) -> Option<String> {
        Some(match self.reading? {
            Reading::Fire(FireResult::Miss) => "no effect".to_owned(),
            Reading::Fire(result) => result.to_string(),
            Reading::Number(number) => match self.throw.cast {
                Cast::Straggle => counted(number.get() as usize, "straggler"),
                Cast::GunLoss => counted(number.get() as usize, "gun point"),
                Cast::Recovery => format!("{number} back"),
                _ => number.to_string(),
            },
            Reading::Leader(fate) => fate.to_string(),
            Reading::Morale(result) => result.to_string(),
            Reading::State(state) => state.label().to_lowercase(),
            Reading::Odds(OddsResult::Defender) => "the defender wins".to_owned(),
            Reading::Odds(OddsResult::Undecided) => "½A, roll again".to_owned(),
            Reading::Odds(OddsResult::Attacker) => "the attacker wins".to_owned(),
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.throw.title().to_lowercase(), self.roll())?;
        self.place().map_or(Ok(()), |place| write!(out, " ({place})"))?;
        self.reading().map_or(Ok(()), |reading| write!(out, ": {reading}"))
    }
}

impl Fate {
    /// `1 casualty, 2 stragglers`; empty if it lost nothing, or that is secret.
    pub fn losses_in_words(&self) -> String {
        let losses = self.losses.unwrap_or_default();
        let [casualties, stragglers, recovered, guns] =
            [losses.casualties, losses.stragglers, losses.recovered, self.guns_lost].map(|count| count.get() as usize);
        let parts = [
            (casualties, format!("{casualties} casualt{}", if casualties == 1 { "y" } else { "ies" })),
            (guns, format!("{} lost", counted(guns, "gun point"))),
            (stragglers, counted(stragglers, "straggler")),
            (recovered, format!("{} recovered", counted(recovered, "straggler"))),
        ];
        parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words).collect::<Vec<_>>().join(", ")
    }

    /// All that changes on the map, and so may be said aloud: `disorganized, back 1, leader killed`.
    pub fn on_the_map(&self) -> String {
        let guns =
            (self.guns_lost.get() > 0).then(|| format!("{} lost", counted(self.guns_lost.get() as usize, "gun point")));
        let signs = self.signs.iter().filter(|sign| !sign.is_secret()).map(Sign::to_string);
        let parts = [self.state_in_words().to_lowercase()].into_iter().chain(guns).chain(signs);
        let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        if parts.is_empty() { "stands".to_owned() } else { parts.join(", ") }
    }

    /// `Disorganized, back 1`; empty if it stands as it stood in good order, or is gone.
    pub fn state_in_words(&self) -> String {
        let state = match (self.was, self.state) {
            _ if self.signs.contains(&Sign::Destroyed) => None,
            (MoraleState::Normal, MoraleState::Normal) => None,
            (was, state) if was == state => Some(format!("Still {}", state.label().to_lowercase())),
            (_, state) => Some(state.to_string()),
        };
        match (state, self.retreat.get()) {
            (state, 0) => state.unwrap_or_default(),
            (Some(state), hexes) => format!("{state}, back {hexes}"),
            (None, hexes) => format!("Back {hexes}"),
        }
    }
}

impl fmt::Display for Fate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let parts = [self.losses_in_words(), self.state_in_words().to_lowercase()];
        let parts = parts.into_iter().chain(self.signs.iter().map(Sign::to_string));
        let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        let nothing = if self.losses.is_some() { "no effect" } else { "nothing changes on the map" };
        write!(out, "{}: {}", self.name, if parts.is_empty() { nothing.to_owned() } else { parts.join(", ") })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let told =
            |(place, fate): (usize, &Fate)| if place == 0 { fate.to_string() } else { sentence(&fate.to_string()) };
        let fates: Vec<_> = self.fates.iter().enumerate().map(told).collect();
        write!(out, "{}{} {}", self.kind, if self.kind == FightKind::Fire { " at" } else { "," }, fates.join(". "))?;
        if self.lines.is_empty() {
            return Ok(());
        }
        let lines: Vec<_> = self.lines.iter().map(|line| line.roll().to_string()).collect();
        let who = match self.lines.iter().filter(|line| line.roll.by_app).count() {
            0 => "Rolled",
            all if all == lines.len() => "App rolled",
            _ => "Rolled, partly by the app,",
        };
        write!(out, ". {who} {}", lines.join(", "))
    }
}
