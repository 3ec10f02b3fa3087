//! The results of a turn report: a battle's 26 frames, and its final page.

use super::{
    Cause, ReportFault,
    mark::Mark,
    reader::{MOST_BATTLES, MOST_BYTES, is_game_number},
    sightings::Entry,
    tables::ROWS,
    words::{self, Words},
};
use crate::engine::{
    Bounded, Keyword, Name, Side,
    austerlitz::{
        ArmyTables, Cell, ComC, Commander, Contingent, Deployed, Field, Frame, MAX_FEDERATIONS, MoraleLost, ROUNDS,
        Replay, Terrain, Troops,
    },
};
use std::collections::BTreeMap;

/// The result of one battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub replay: Replay,
    /// The army of the nation that the report was sent to.
    pub addressee: Option<Side>,
    /// What looks incomplete.
    pub warnings: Vec<String>,
}

impl Outcome {
    /// Each result of a report, in its order. One that is cut or garbled is a fault.
    pub fn read_all(text: &str, tables: &ArmyTables) -> Vec<Result<Self, ReportFault>> {
        if text.len() > MOST_BYTES {
            return vec![Err(ReportFault::TooLarge)];
        }
        let all = words::split(text);
        let (mut words, mut reader) = (Words(&all), Reader::default());
        while let Some(word) = words.peek() {
            if reader.drafts.len() > MOST_BATTLES {
                return vec![Err(ReportFault::TooLarge)];
            }
            reader.read(&mut words, word.line);
        }
        reader.drafts.into_iter().map(|draft| draft.finish(tables)).collect()
    }
}

#[derive(Default)]
struct Reader {
    /// From the latest page's head and title.
    game: Option<String>,
    addressee: String,
    battle: Option<i32>,
    drafts: Vec<Draft>,
    /// The words now being read are of the last draft.
    is_open: bool,
}

#[derive(Default)]
struct Draft {
    battle: Option<i32>,
    title: Name,
    addressee: String,
    armies: [Contingent; 2],
    frames: Vec<Frame>,
    signs: BTreeMap<Cell, Terrain>,
    rows_read: usize,
    /// The army whose table is being read.
    table: Option<Side>,
    has_final_page: bool,
    winner: Option<Side>,
    /// The last line that held some of it.
    line: usize,
    fault: Option<ReportFault>,
}

impl Reader {
    fn read(&mut self, words: &mut Words, line: usize) {
        if words.take_phrase(&["Initial", "Deployment"]).is_some() {
            return self.turn_to(0, None, line);
        }
        if let Some((round, morale)) = words.attempt(round_title) {
            return self.turn_to(round, Some(morale), line);
        }
        if self.drafts.last_mut().filter(|_| self.is_open).is_some_and(|draft| draft.read(words, line)) {
            return;
        }
        match words.take_mark() {
            Some(Mark::Game) => {
                let head = words.take_rest(line);
                self.game = head.first().filter(|number| is_game_number(number)).map(|number| (*number).to_owned());
                self.addressee = head.get(1..).unwrap_or_default().join(" ");
            }
            Some(Mark::Title) => {
                self.battle = words.take_number();
                self.is_open =
                    self.drafts.last().is_some_and(|draft| draft.battle.is_none() || draft.battle == self.battle);
            }
            Some(Mark::OtherKindOfBattle | Mark::Map) => self.is_open = false,
            Some(_) => {}
            None => drop(words.take()),
        }
    }

    fn turn_to(&mut self, round: i32, morale_lost: Option<[MoraleLost; 2]>, line: usize) {
        let begins_again = |draft: &Draft| round == 0 && draft.frames.len() > 1;
        if !self.is_open || self.drafts.last().is_none_or(begins_again) {
            let title = match (&self.game, self.battle) {
                (Some(game), Some(number)) => format!("{game}, battle {number}"),
                (None, Some(number)) => format!("Battle {number}"),
                (_, None) => "A battle".to_owned(),
            };
            self.drafts.push(Draft { battle: self.battle, title: Name::fitting(&title), ..Draft::default() });
        }
        let Some(draft) = self.drafts.last_mut() else { return };
        self.is_open = true;
        if draft.addressee.is_empty() {
            draft.addressee.clone_from(&self.addressee);
        }
        let next = draft.frames.len() as i32;
        if round == next && round <= ROUNDS {
            draft.frames.push(Frame { morale_lost, ..Frame::default() });
            draft.table = None;
        }
        // A page break repeats the title.
        draft.note(line, if round == next || round == next - 1 { Ok(()) } else { Err(Cause::MissingFrame(next)) });
    }
}

/// `Round 14 Morale level B 18% F 7%`
fn round_title(words: &mut Words) -> Option<(i32, [MoraleLost; 2])> {
    words.take_phrase(&["Round"])?;
    let round = words.take_number()?;
    words.take_phrase(&["Morale", "level"])?;
    let mut level = || words.take().and(words.take())?.text.strip_suffix('%')?.parse().ok();
    Some((round, [level()?, level()?]))
}

impl Draft {
    /// Whether the next words were its own.
    fn read(&mut self, words: &mut Words, line: usize) -> bool {
        if self.has_final_page {
            return words.attempt(|words| self.read_final_page(words, line)).is_some();
        }
        let outcome = if words.take_phrase(&["Winner", "of", "the", "battle"]).is_some() {
            (self.has_final_page, self.winner) = (true, self.take_nation(words));
            Ok(())
        } else if words.take_phrase(&["Battalion", "Federations", "of"]).is_some() {
            // A draw may name no winner.
            self.has_final_page = true;
            self.read_losses(words);
            Ok(())
        } else if words.take_phrase(&["Federations", "of"]).is_some() {
            self.begin_table(words, line)
        } else if let Some(side) = self.table.filter(|_| words.begins_entry()) {
            let entry = words.take_entry(self.frames.len() == 1).or_else(|| words.take().and(None));
            entry.ok_or(Cause::BadEntry).and_then(|entry| self.list(side, entry))
        } else if let Some(cells) = words.take_frame_row() {
            self.note_ground(cells);
            Ok(())
        } else {
            return false;
        };
        self.note(line, outcome);
        true
    }

    fn note(&mut self, line: usize, outcome: Result<(), Cause>) {
        self.line = line;
        self.fault = self.fault.take().or(outcome.err().map(|cause| cause.at(line)));
    }

    fn take_nation(&self, words: &mut Words) -> Option<Side> {
        let mut named = Side::ALL.iter().copied().filter(|side| !self.armies[side.index()].nation.is_empty());
        named.find(|side| words.take_phrase(&Vec::from_iter(self.armies[side.index()].nation.split(' '))).is_some())
    }

    /// The deployment names the nations, army A's first.
    fn begin_table(&mut self, words: &mut Words, line: usize) -> Result<(), Cause> {
        self.table = self.take_nation(words);
        if self.table.is_none() {
            let side = Side::ALL
                .iter()
                .copied()
                .find(|side| self.armies[side.index()].nation.is_empty())
                .ok_or(Cause::ThirdArmy)?;
            let name = std::iter::from_fn(|| {
                words.take_if(|word| word.line == line && word.text.starts_with(char::is_alphabetic))
            });
            self.armies[side.index()].nation =
                Name::fitting(&name.take(5).map(|word| word.text).collect::<Vec<_>>().join(" "));
            self.table = Some(side);
        }
        Ok(())
    }

    fn list(&mut self, side: Side, Entry { sighting, code, ef }: Entry) -> Result<(), Cause> {
        let number = sighting.number;
        let (frame, earlier) = self.frames.split_last_mut().ok_or(Cause::MissingFrame(0))?;
        // One that has dropped out never returns, so its entry of the round before was lost.
        if earlier.last().is_some_and(|before| before.listed[side.index()].iter().all(|it| it.number != number)) {
            return Err(Cause::Reappears(number));
        }
        let listed = &mut frame.listed[side.index()];
        match listed.iter().find(|it| it.number == number) {
            // Two pages that were copied with an overlap.
            Some(known) if *known == sighting => return Ok(()),
            None if Field::default().contains(sighting.cell) && listed.len() < MAX_FEDERATIONS => listed.push(sighting),
            _ => return Err(Cause::BadEntry),
        }
        self.armies[side.index()].federations.extend(ef.map(|ef| Deployed { number, code, arm: None, ef }));
        Ok(())
    }

    /// Ruling: an entrenchment stays when a federation covers it.
    fn note_ground(&mut self, cells: Vec<(Cell, Terrain)>) {
        self.rows_read += 1;
        for (cell, terrain) in cells.into_iter().filter(|(cell, _)| Field::default().contains(*cell)) {
            if terrain != Terrain::Entrenchment {
                self.signs.insert(cell, terrain);
            } else if self.frames.iter().all(|frame| !frame.dug.contains(&cell)) {
                self.frames.last_mut().into_iter().for_each(|frame| frame.dug.push(cell));
            }
        }
    }

    fn read_final_page(&mut self, words: &mut Words, line: usize) -> Option<()> {
        if words.take_phrase(&["Battalion", "Federations", "of"]).is_some() {
            return self.read_losses(words);
        }
        // `France Field Marshal MURAT Command Capability of 19`
        let side = self.take_nation(words)?;
        let titled = words.take_rest(line);
        words.take_phrase(&["Command", "Capability", "of"])?;
        let rank_ends = titled.iter().rposition(|word| word.chars().any(|letter| letter.is_ascii_lowercase()));
        let name = Name::fitting(&titled[rank_ends.map_or(0, |end| end + 1)..].join(" "));
        let commander = Commander { name, comc: ComC::new(words.take_number()?).ok()? };
        self.armies[side.index()].commander.get_or_insert(commander);
        Some(())
    }

    fn read_losses(&mut self, words: &mut Words) -> Option<()> {
        let side = self.take_nation(words)?;
        words.take_phrase(&["Losses"])?;
        self.armies[side.index()].losses.get_or_insert(words.take_number()?.try_into().ok()?);
        Some(())
    }

    fn finish(mut self, tables: &ArmyTables) -> Result<Outcome, ReportFault> {
        self.fault.take().map_or(Ok(()), Err)?;
        if self.frames.len() as i32 <= ROUNDS {
            return Err(Cause::MissingFrame(self.frames.len() as i32).at(self.line));
        }
        if let Some(&side) = Side::ALL.iter().find(|side| self.armies[side.index()].federations.is_empty()) {
            return Err(Cause::Lacks { heading: "Federations of", side }.at(self.line));
        }
        for Contingent { nation, federations, .. } in &mut self.armies {
            federations.iter_mut().for_each(|it| it.arm = tables.troops(nation, &it.code).map(Troops::arm));
        }
        let warnings = [
            (!self.has_final_page).then(|| {
                format!("The result ends at line {}, with no final page. Its last round may be cut short.", self.line)
            }),
            (self.rows_read < self.frames.len() * ROWS as usize).then(|| {
                "Some rows of its maps cannot be read, so an entrenchment may show late or not at all.".to_owned()
            }),
        ];
        let addressee =
            Side::ALL.iter().copied().find(|side| self.armies[side.index()].nation.is_like(&self.addressee));
        let Self { title, armies, signs, frames, winner, .. } = self;
        let replay = Replay { title, armies, signs: signs.into_iter().collect(), frames, winner };
        Ok(Outcome { replay, addressee, warnings: warnings.into_iter().flatten().collect() })
    }
}
