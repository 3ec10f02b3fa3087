//! Brigades that are not yet in a game, or are on their way from one game to another.

use super::{Brigade, BrigadeId, Sheets, Tick};
use crate::engine::{Side, cwb::View};

/// One brigade of a roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrigadeLine {
    /// `None` if the file has no such column: the brigade is then the importing side's.
    pub side: Option<Side>,
    pub brigade: Brigade,
    /// `None` leaves its division's mark as it is.
    pub division_wrecked_at: Option<Tick>,
}

#[derive(Clone, Debug)]
pub struct BrigadeRoster {
    pub(crate) lines: Vec<BrigadeLine>,
    /// For each line, its row in the file.
    pub(crate) rows: Vec<usize>,
    pub(crate) silent_on: Silence,
    /// The headings of the file's columns that were not read.
    pub(crate) passed_over: Vec<String>,
}

/// What a roster does not speak of, and so leaves as it is in a brigade that the game has already.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Silence {
    pub name: bool,
    pub division: bool,
    pub arm: bool,
    pub levels: bool,
    pub casualties: bool,
    pub stragglers: bool,
    pub plus: bool,
    pub separate: bool,
}

/// A column that is absent equals one that holds only defaults.
impl PartialEq for BrigadeRoster {
    fn eq(&self, other: &Self) -> bool {
        self.lines == other.lines
    }
}

impl Eq for BrigadeRoster {}

impl BrigadeRoster {
    /// The brigades of one side, as they stand now.
    pub fn of(view: View) -> Self {
        let sheets = view.sheets();
        let line = |(_, brigade): (_, &Brigade)| BrigadeLine {
            side: Some(view.side()),
            brigade: brigade.clone(),
            division_wrecked_at: sheets.tick(&brigade.division),
        };
        let lines: Vec<_> = sheets.brigades().map(line).collect();
        Self { rows: (2..).take(lines.len()).collect(), lines, silent_on: Silence::default(), passed_over: Vec::new() }
    }

    pub fn lines(&self) -> &[BrigadeLine] {
        &self.lines
    }

    /// The lines of `side`, each with its place, the row of `sheets` that it updates, and its brigade
    /// as it would then stand. A line with no side is `importer`'s.
    pub(crate) fn merged_into(&self, sheets: &Sheets, side: Side, importer: Side) -> Vec<Merged> {
        let own = self.lines.iter().enumerate().filter(|(_, line)| line.side.unwrap_or(importer) == side);
        let mut merged: Vec<_> =
            own.map(|(place, line)| Merged { place, id: None, brigade: line.brigade.clone() }).collect();
        let mut unclaimed: Vec<_> = sheets.brigades().collect();
        // IDs need not be unique, so the rows that agree in most are paired first.
        for agreements in [2, 1] {
            for line in merged.iter_mut().filter(|line| line.id.is_none()) {
                let new = &line.brigade;
                let is_it = |(_, old): &(BrigadeId, &Brigade)| {
                    let is_named_alike = self.silent_on.name || old.name.is_like(&new.name);
                    let is_placed_alike = self.silent_on.division || old.division.is_like(&new.division);
                    let agrees = usize::from(is_named_alike) + usize::from(is_placed_alike) >= agreements;
                    old.title().is_like(new.title()) && agrees
                };
                if let Some(place) = unclaimed.iter().position(is_it) {
                    let (id, old) = unclaimed.remove(place);
                    (line.id, line.brigade) = (Some(id), self.silent_on.keeping(old, new));
                }
            }
        }
        merged
    }
}

pub(crate) struct Merged {
    pub place: usize,
    pub id: Option<BrigadeId>,
    pub brigade: Brigade,
}

impl Silence {
    fn keeping(self, old: &Brigade, new: &Brigade) -> Brigade {
        let pick = |is_silent: bool| if is_silent { old } else { new };
        let mut brigade = Brigade {
            name: pick(self.name).name.clone(),
            division: pick(self.division).division.clone(),
            arm: pick(self.arm).arm,
            levels: pick(self.levels && old.levels.boxes() == new.levels.boxes()).levels,
            plus: pick(self.plus).plus,
            separate: pick(self.separate).separate,
            ..new.clone()
        };
        brigade.marks.casualties = pick(self.casualties).marks.casualties;
        brigade.marks.stragglers = pick(self.stragglers).marks.stragglers;
        brigade
    }
}
