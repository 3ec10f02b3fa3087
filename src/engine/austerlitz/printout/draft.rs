//! One battle's printout as it is gathered. It becomes a [`Printout`] whole, or not at all.

use super::{
    Cause, PrintedArmy, PrintedGroup, Printout, ReportFault,
    mark::Mark,
    tables::{COLUMNS, ROWS, Reading},
    words::{Word, Words},
};
use crate::engine::{
    Bounded, Keyword, Name, Side,
    austerlitz::{Cell, ComC, Commander, Deployment, Field, Fortress, MostFederations, SetUpArea},
    counted,
    input::digits,
};

const RANKS: [&str; 9] =
    ["Field", "Marshal", "General", "Lieutenant", "Major", "Brigadier", "Brigade", "Colonel", "Captain"];
pub(super) const MOST_COMMANDERS: usize = 20;

#[derive(Default)]
pub(super) struct Draft {
    pub number: Option<i32>,
    game: Option<String>,
    addressee: String,
    /// The last line that held some of it.
    line: usize,
    has_map: bool,
    rows: Vec<Vec<Reading>>,
    armies: [ArmyDraft; 2],
    /// Their army's table is still to come.
    commanders: Vec<Commander>,
    /// The army whose table was last begun.
    table: Option<Side>,
    /// Nothing but groups has come since the table's title or its last group.
    is_in_table: bool,
    /// The line of a commander or a title that no group has followed yet.
    announced: Option<usize>,
    /// The words of this line that are part of no pattern: a name, if a mark follows them.
    loose: (usize, Vec<String>),
    warnings: Vec<String>,
    fault: Option<ReportFault>,
}

#[derive(Default)]
struct ArmyDraft {
    nation: Option<(Name, MostFederations)>,
    points: Option<Vec<Cell>>,
    fortress: Option<Fortress>,
    commanders: Vec<Commander>,
    groups: Vec<PrintedGroup>,
}

impl Draft {
    pub fn new(number: Option<i32>, line: usize) -> Self {
        Self { number, line, ..Self::default() }
    }

    pub fn take_head(&mut self, game: Option<&str>, addressee: &str) {
        if self.game.is_none() {
            (self.game, self.addressee) = (game.map(str::to_owned), addressee.to_owned());
        }
    }

    pub fn is_blank(&self) -> bool {
        !self.has_map && self.fault.is_none()
    }

    pub fn has_groups(&self) -> bool {
        self.table.is_some()
    }

    /// Reads what follows a mark.
    pub fn meet(&mut self, mark: Mark, line: usize, words: &mut Words) {
        let before = Some(std::mem::take(&mut self.loose)).filter(|(at, _)| *at == line).unwrap_or_default().1;
        // Other pages of a report have commanders and fortresses too.
        let is_expected = self.has_map && self.armies[1].groups.is_empty();
        self.is_in_table = false;
        let outcome = match mark {
            Mark::Map => {
                self.has_map = true;
                Ok(())
            }
            Mark::Deployment => self.deployment(&words.take_rest(line)),
            Mark::Points if is_expected => self.points(&words.take_rest(line)),
            Mark::Fortress if is_expected => self.fortress(&before, words),
            Mark::Capability if is_expected => self.commander(&before, line, words),
            Mark::Groups => self.title(line, words),
            Mark::Headings => return self.headings(line, words),
            _ => return,
        };
        self.note(line, outcome);
    }

    /// Reads a row, a group, or else one word.
    pub fn read(&mut self, words: &mut Words) {
        let Some(Word { text, line }) = words.peek() else { return };
        let wants_rows = self.has_map && self.rows.len() < ROWS as usize;
        let outcome = if let Some((row, cells)) = wants_rows.then(|| words.take_row()).flatten() {
            self.row(row, cells)
        } else if let Some((side, group)) = self.table.and_then(|side| Some((side, words.take_group()?))) {
            self.group(side, group, line)
        } else if self.is_in_table && words.begins_group(self.next_group()) {
            self.is_in_table = false;
            Err(Cause::BadGroup)
        } else {
            words.take();
            self.is_in_table = false;
            if self.loose.0 != line {
                self.loose = (line, Vec::new());
            }
            return self.loose.1.push(text.to_owned());
        };
        self.loose.1.clear();
        self.note(line, outcome);
    }

    /// `last_line` is that of the whole text.
    pub fn finish(mut self, last_line: usize) -> Result<Printout, ReportFault> {
        self.fault.take().map_or(Ok(()), Err)?;
        let line = self.line;
        self.require_map().map_err(|cause| cause.at(line))?;
        let addressee = self.army_named(&self.addressee);
        let [a, b] = std::mem::take(&mut self.armies);
        let [a, b] = [a.finish(Side::A), b.finish(Side::B)].map(|army| army.map_err(|cause| cause.at(line)));
        let armies = [a?, b?];
        self.announced.map_or(Ok(()), |line| Err(Cause::CutOff.at(line)))?;

        let (listed, most) = (armies[1].groups.len(), armies[1].deployment.most_federations);
        if line == last_line && listed < most.get() as usize {
            self.warnings.push(format!(
                "The text ends at line {line}, after {} of army B, which may field {most}. If your report lists more, copy the rest too.",
                counted(listed, "group")
            ));
        }

        let rows = (1..).zip(&self.rows);
        let cells = rows.flat_map(|(y, row)| (1..).zip(row).map(move |(x, reading)| (Cell::new(x, y), *reading)));
        let unclear: Vec<_> = cells.clone().filter(|(_, (_, is_clear))| !is_clear).map(|(cell, _)| cell).collect();
        self.warnings.extend(unclear.first().map(|first| {
            let count = counted(unclear.len(), "cell");
            format!("The map has an unknown sign, or no altitude, in {count}, from {first} on. An unknown sign is read as clear ground, and a missing altitude as 1.")
        }));
        let title = match (&self.game, self.number) {
            (Some(game), Some(number)) => format!("{game}, battle {number}"),
            (None, Some(number)) => format!("Battle {number}"),
            (_, None) => format!("{} against {}", armies[0].deployment.nation, armies[1].deployment.nation),
        };
        let ground = cells.map(|(cell, (ground, _))| (cell, ground)).collect();
        Ok(Printout { title: Name::fitting(&title), addressee, ground, armies, warnings: self.warnings })
    }

    /// The first fault stands, since the rest may follow from it.
    fn note(&mut self, line: usize, outcome: Result<(), Cause>) {
        self.line = line;
        self.fault = self.fault.take().or(outcome.err().map(|cause| cause.at(line)));
    }

    fn next_row(&self) -> i32 {
        self.rows.len() as i32 + 1
    }

    fn require_map(&self) -> Result<(), Cause> {
        if self.next_row() > ROWS { Ok(()) } else { Err(Cause::MissingRow(self.next_row())) }
    }

    fn row(&mut self, row: i32, cells: Vec<Reading>) -> Result<(), Cause> {
        match row - self.next_row() {
            // Two pages that were copied with an overlap.
            ..0 if self.rows.get((row as usize).wrapping_sub(1)) == Some(&cells) => Ok(()),
            0 if cells.len() == COLUMNS => {
                self.rows.push(cells);
                Ok(())
            }
            0 => Err(Cause::BadRow { row, cells: cells.len() }),
            _ => Err(Cause::MissingRow(self.next_row())),
        }
    }

    /// `A, 77 Federations Maximum France`
    fn deployment(&mut self, rest: &[&str]) -> Result<(), Cause> {
        self.require_map()?;
        let text = rest.join(" ");
        let read = || {
            let (side, rest) = text.split_once(',')?;
            let (most, nation) = rest.split_once("Federations Maximum ")?;
            Some((side.parse::<Side>().ok()?, (nation.parse().ok()?, most.parse().ok()?)))
        };
        let (side, nation) = read().ok_or(Cause::BadDeployment)?;
        self.armies[side.index()].nation = Some(nation);
        Ok(())
    }

    /// `A 33/ 7 23/ 2 30/ 1`
    fn points(&mut self, rest: &[&str]) -> Result<(), Cause> {
        let (side, cells) = rest.split_first().ok_or(Cause::BadPoints)?;
        let side: Side = side.parse().map_err(|_| Cause::BadPoints)?;
        let cells = cells.join(" ").replace("/ ", "/").replace(" /", "/");
        let on_map = |cell: &str| cell.parse().ok().filter(|cell| Field::default().contains(*cell));
        let points = cells.split_whitespace().map(on_map).collect::<Option<_>>();
        self.armies[side.index()].points = Some(points.ok_or(Cause::BadPoints)?);
        Ok(())
    }

    fn fortress(&mut self, before: &[String], words: &mut Words) -> Result<(), Cause> {
        let size = words.take().and_then(|size| size.text.parse().ok()).ok_or(Cause::BadFortress)?;
        words.take();
        let owner = (0..before.len()).rev().take(10).find_map(|first| self.army_named(&before[first..].join(" ")));
        self.armies[owner.ok_or(Cause::BadFortress)?.index()].fortress = Some(size);
        Ok(())
    }

    /// His name is what stands after his rank. With no known rank, it is the words in capitals.
    fn commander(&mut self, before: &[String], line: usize, words: &mut Words) -> Result<(), Cause> {
        let comc = words.take().and_then(|word| ComC::new(digits(word.text)?).ok()).ok_or(Cause::BadComC)?;
        let is_rank = |word: &String| word.split('-').all(|part| RANKS.contains(&part));
        let is_not_in_capitals = |word: &String| word.chars().any(|letter| letter.is_ascii_lowercase());
        let rank_ends = before.iter().rposition(is_rank).or_else(|| before.iter().rposition(is_not_in_capitals));
        let name = Name::fitting(&before[rank_ends.map_or(0, |end| end + 1)..].join(" "));
        let known = self.armies.iter().map(|army| army.commanders.len()).sum::<usize>() + self.commanders.len();
        if known >= MOST_COMMANDERS {
            return Err(Cause::TooManyCommanders);
        }
        self.commanders.push(Commander { name, comc });
        self.announced = Some(line);
        Ok(())
    }

    /// It comes again, and the commander may, where a page break has cut the table.
    fn title(&mut self, line: usize, words: &mut Words) -> Result<(), Cause> {
        self.require_map()?;
        if let Some(&side) = Side::ALL.iter().find(|side| self.armies[side.index()].nation.is_none()) {
            return Err(Cause::Lacks { heading: "Deployment area", side });
        }
        let named = { *words }.take_rest(line);
        let found = (1..=named.len()).find_map(|length| Some((length, self.army_named(&named[..length].join(" "))?)));
        let (length, side) = found.ok_or(Cause::StrangeArmy)?;
        words.0 = &words.0[length..];
        let army = &mut self.armies[side.index()];
        for commander in self.commanders.drain(..) {
            if !army.commanders.contains(&commander) {
                army.commanders.push(commander);
            }
        }
        (self.table, self.is_in_table, self.announced) = (Some(side), true, Some(line));
        Ok(())
    }

    /// Their last word begins with a byte that arrives as any junk.
    fn headings(&mut self, line: usize, words: &mut Words) {
        while { *words }.take_group().is_none() && words.take_if(|word| word.line == line).is_some() {}
        self.is_in_table = self.table.is_some();
    }

    fn group(&mut self, side: Side, group: PrintedGroup, line: usize) -> Result<(), Cause> {
        let (next, number) = (self.next_group(), group.number);
        let groups = &mut self.armies[side.index()].groups;
        match groups.binary_search_by_key(&number, |known| known.number) {
            Ok(place) if groups[place] == group => {}
            Ok(_) => return Err(Cause::RepeatedGroup(number)),
            Err(place) => groups.insert(place, group),
        }
        if number.get() > next {
            let army = side.key().to_uppercase();
            self.warnings.push(format!(
                "Line {line}: army {army}'s table jumps to group {number}, with no group {next}. If your report has it, copy the report again."
            ));
        }
        (self.is_in_table, self.announced) = (true, None);
        Ok(())
    }

    fn next_group(&self) -> i32 {
        let last = self.table.and_then(|side| self.armies[side.index()].groups.last());
        last.map_or(1, |group| group.number.get() + 1)
    }

    fn army_named(&self, name: &str) -> Option<Side> {
        let is_named = |side: &Side| self.armies[side.index()].nation.as_ref().is_some_and(|it| it.0.is_like(name));
        Side::ALL.iter().copied().find(is_named)
    }
}

impl ArmyDraft {
    fn finish(self, side: Side) -> Result<PrintedArmy, Cause> {
        let lacks = |heading| Cause::Lacks { heading, side };
        let (nation, most_federations) = self.nation.ok_or(lacks("Deployment area"))?;
        let strategic_points = self.points.ok_or(lacks("Strategic points"))?;
        if self.groups.is_empty() {
            return Err(lacks("Battalion Groups"));
        }
        let (area, fortress) = (SetUpArea::usual(side), self.fortress);
        let deployment = Deployment { nation, area, most_federations, strategic_points, fortress };
        Ok(PrintedArmy { deployment, commanders: self.commanders, groups: self.groups })
    }
}
