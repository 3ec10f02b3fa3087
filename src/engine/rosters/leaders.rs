//! The roster of CWB commands and their leaders.

use super::{
    Fault, Problem, arrivals,
    sheet::{Column, Row, Sheet},
    sides,
    spreadsheet::{guarded, line},
};
use crate::engine::{
    Bounded, Keyword, Name, Side,
    cwb::{
        Leader, Level, MAX_COMMANDS, Profile, Refusal, UNRATED,
        commands::roster::{LeaderLine, LeaderRoster, Silence},
    },
};

pub(super) const COLUMNS: &[Column] = &[
    Column { name: "side", aliases: "player", required: false },
    Column { name: "command", aliases: "commandname formation name", required: true },
    Column { name: "level", aliases: "echelon type", required: true },
    Column { name: "parent", aliases: "parentcommand superior reportsto under", required: false },
    Column { name: "leader", aliases: "leadername commander general", required: false },
    Column { name: "rating", aliases: "leaderrating", required: false },
    Column { name: "anti_initiative", aliases: "anti antiinit", required: false },
    Column { name: "unit_may_try", aliases: "", required: false },
    Column { name: "arrival_time", aliases: "", required: false },
    Column { name: "arrival_day", aliases: "", required: false },
    Column { name: "arrival_roll", aliases: "", required: false },
    Column { name: "arrival_every", aliases: "", required: false },
    Column { name: "arrival_place", aliases: "", required: false },
    Column { name: "arrival_type", aliases: "", required: false },
    Column { name: "arrival_order", aliases: "", required: false },
    Column { name: "takes_command", aliases: "", required: false },
    Column { name: "wrecked_at", aliases: "", required: false },
    Column { name: "arrival_may_wait", aliases: "", required: false },
    Column { name: "arrival_after", aliases: "", required: false },
];
/// The others are written only for a roster that needs one of them.
const ALWAYS_WRITTEN: usize = 7;
const LEVELS: &[(Level, &str)] = &[
    (Level::Army, "army"),
    (Level::Wing, "wing"),
    (Level::Corps, "corps corp"),
    (Level::Division, "division div"),
    (Level::Unit, "unit loneunit brigade cavalry artillery"),
];

impl LeaderRoster {
    pub fn to_csv(&self) -> String {
        let needs_all = self.lines.iter().any(|line| line.profile.arrival.is_some() || line.profile.unit_may_try);
        let has_ticks = self.lines.iter().any(|line| line.wrecked_at.is_some());
        let may_wait = |profile: &Profile| profile.arrival.as_ref().is_some_and(|arrival| arrival.may_wait);
        let any_may_wait = self.lines.iter().any(|line| may_wait(&line.profile));
        let after = |profile: &Profile| Some(guarded(profile.arrival.as_ref()?.after.as_ref()?));
        let any_after = self.lines.iter().any(|line| after(&line.profile).is_some());
        let is_written = |(place, column): &(usize, &Column)| match column.name {
            "wrecked_at" => has_ticks,
            "arrival_may_wait" => any_may_wait,
            "arrival_after" => any_after,
            _ => *place < ALWAYS_WRITTEN || needs_all,
        };
        let columns = COLUMNS.iter().enumerate().filter(is_written);
        let mut csv = line(&columns.map(|(_, column)| column.name.to_owned()).collect::<Vec<_>>());
        for LeaderLine { side, profile, parent, wrecked_at } in &self.lines {
            let leader = profile.leader.as_ref();
            let mut cells = vec![
                side.map(|side| side.to_string()).unwrap_or_default(),
                guarded(&profile.name),
                profile.level.key().to_owned(),
                guarded(parent),
                leader.map(|leader| guarded(&leader.name)).unwrap_or_default(),
                profile.rating_in_words().unwrap_or_default(),
                profile.anti_initiative.to_string(),
            ];
            if needs_all {
                cells.push(if profile.unit_may_try { "yes" } else { "" }.to_owned());
                cells.extend(arrivals::cells(
                    profile.arrival.as_ref(),
                    profile.on_map && self.keeps_away(*side, parent),
                ));
            }
            cells.extend(has_ticks.then(|| wrecked_at.map(|tick| tick.to_string()).unwrap_or_default()));
            cells.extend(any_may_wait.then(|| if may_wait(profile) { "yes" } else { "" }.to_owned()));
            cells.extend(any_after.then(|| after(profile).unwrap_or_default()));
            csv += &line(&cells);
        }
        csv
    }

    /// With `may_join_game`, a parent that is not in the file is left for the game to know.
    pub(super) fn read(sheet: &Sheet, may_join_game: bool, problems: &mut Vec<Problem>) -> Self {
        let has_sides = sides::are_given(sheet);
        let [leader, rating, anti_initiative, arrival, unit_may_try] =
            ["leader", "rating", "anti_initiative", "arrival_time", "unit_may_try"].map(|column| !sheet.has(column));
        let silent_on = Silence { leader, rating, anti_initiative, arrival, unit_may_try };
        let mut roster =
            Self { lines: Vec::new(), rows: Vec::new(), silent_on, passed_over: sheet.passed_over.clone() };
        for row in sheet.rows() {
            match read_line(row, has_sides) {
                Ok(line) => {
                    roster.lines.push(line);
                    roster.rows.push(row.number);
                }
                Err(problem) => problems.push(problem),
            }
        }
        roster.tell_namesakes_apart();
        for (place, line) in roster.lines.iter().enumerate() {
            if let Some(earlier) = roster.position(line.side, &line.profile.name).filter(|first| *first < place) {
                let repeated = Fault::Repeated(line.profile.name.to_string(), roster.rows[earlier]);
                problems.push(repeated.at(roster.rows[place], "command"));
            }
        }
        problems.sort_by_key(|problem| problem.row);
        if [None, Some(Side::A), Some(Side::B)]
            .iter()
            .any(|side| roster.lines.iter().filter(|line| line.side == *side).count() > MAX_COMMANDS)
        {
            problems.push(Fault::TooManyRows.into());
        }
        // With a row unread, its children would only add false alarms.
        if problems.is_empty() {
            for place in 0..roster.lines.len() {
                match roster.parent_of(place) {
                    Ok(parent) => roster.lines[place].parent = parent,
                    Err(Fault::UnknownParent(_)) if may_join_game => {}
                    Err(fault) => problems.push(fault.at(roster.rows[place], "parent")),
                }
            }
            roster.await_with_parents(&sheet.rows().map(arrivals::is_ahead).collect::<Vec<_>>());
        }
        roster
    }

    /// A command comes with the one above it, unless its row says that it is ahead.
    fn await_with_parents(&mut self, is_ahead: &[bool]) {
        for level in Level::ALL {
            for (place, is_ahead) in is_ahead.iter().enumerate() {
                let line = &self.lines[place];
                if line.profile.level == *level && !is_ahead && self.keeps_away(line.side, &line.parent) {
                    self.lines[place].profile.on_map = false;
                }
            }
        }
    }

    /// An army's arrival keeps nobody else away.
    fn keeps_away(&self, side: Option<Side>, name: &str) -> bool {
        let mut awaited = self.lines.iter().filter(|line| !line.profile.on_map && line.profile.level != Level::Army);
        awaited.any(|line| line.side == side && line.profile.name.is_like(name))
    }

    /// Some printed sheets give two divisions one label. Each then takes its leader's name too, or
    /// its parent's if that is all that differs.
    fn tell_namesakes_apart(&mut self) {
        let leader =
            |line: &LeaderLine| line.profile.leader.as_ref().map(|leader| leader.name.clone()).unwrap_or_default();
        let distinct = |line: &LeaderLine| {
            let is_namesake =
                |other: &&LeaderLine| other.side == line.side && other.profile.name.is_like(&line.profile.name);
            let namesakes: Vec<_> = self.lines.iter().filter(is_namesake).collect();
            if namesakes.len() == 1 || !namesakes.iter().all(|other| other.profile.level.holds_goals()) {
                return None;
            }
            let marks = [leader, |line: &LeaderLine| line.parent.clone()];
            let mark = marks.into_iter().find_map(|mark| {
                let own = mark(line);
                (!own.is_empty() && namesakes.iter().filter(|other| mark(other).is_like(&own)).count() == 1)
                    .then_some(own)
            })?;
            Some(Name::fitting(&format!("{} ({mark})", line.profile.name)))
        };
        let names: Vec<_> = self.lines.iter().map(distinct).collect();
        for (line, name) in self.lines.iter_mut().zip(names) {
            if let Some(name) = name {
                line.profile.name = name;
            }
        }
    }

    fn position(&self, side: Option<Side>, name: &str) -> Option<usize> {
        self.lines.iter().position(|line| line.side == side && line.profile.name.is_like(name))
    }

    /// The name of a line's parent, as the parent's own row spells it.
    fn parent_of(&self, place: usize) -> Result<Name, Fault> {
        let line = &self.lines[place];
        if line.parent.is_empty() {
            return Ok(Name::default());
        }
        let above = |place: &usize| self.position(line.side, &self.lines[*place].parent);
        let parent = above(&place).ok_or_else(|| Fault::UnknownParent(line.parent.to_string()))?;
        // No sound chain is longer than the list of levels.
        if std::iter::successors(Some(parent), above).take(2 * Level::ALL.len()).any(|link| link == place) {
            return Err(Fault::Loop);
        }
        let (level, parent) = (line.profile.level, &self.lines[parent].profile);
        if level.fits_under(parent.level) {
            Ok(parent.name.clone())
        } else {
            Err(Fault::Cwb(Refusal::BadParent { level, parent: parent.level }))
        }
    }
}

fn read_line(row: Row, has_sides: bool) -> Result<LeaderLine, Problem> {
    let empty = |column| Fault::Empty.at(row.number, column);
    let side = sides::read(row, has_sides)?;
    let name = Some(row.name("command")?).filter(|name| !name.is_empty()).ok_or(empty("command"))?;
    let level = row.spelled("level", LEVELS)?.ok_or(empty("level"))?;
    let unrated = row.text("rating") == UNRATED;
    let rating = if unrated { Some(Bounded::nearest(0)) } else { row.optional("rating")? };
    let leader = match (row.name("leader")?, rating) {
        (name, Some(rating)) => Some(Leader { name, rating }),
        (name, None) if name.is_empty() && !level.needs_leader() => None,
        _ => return Err(empty("rating")),
    };
    let anti_initiative = row.optional("anti_initiative")?.unwrap_or(Bounded::nearest(0));
    let parent = if matches!(row.text("parent"), "-" | "–" | "—") { Name::default() } else { row.name("parent")? };
    let (arrival, unit_may_try) = (arrivals::read(row)?, row.is_yes("unit_may_try")?);
    let profile = Profile {
        name,
        anti_initiative,
        on_map: arrival.is_none(),
        arrival,
        unit_may_try,
        unrated,
        ..Profile::new(level, leader)
    };
    Ok(LeaderLine { side, profile, parent, wrecked_at: row.optional("wrecked_at")? })
}
