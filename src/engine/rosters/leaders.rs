//! The roster of CWB commands and their leaders.

use super::{
    Fault, Problem,
    sheet::{Column, Row, Sheet},
    spreadsheet::{guarded, line},
};
use crate::engine::{
    Bounded, Keyword, Name, Side,
    cwb::{self, Leader, Level, MAX_COMMANDS, Profile, Refusal},
};

pub(super) const COLUMNS: &[Column] = &[
    Column { name: "side", aliases: "player", required: false },
    Column { name: "command", aliases: "commandname formation", required: true },
    Column { name: "level", aliases: "echelon", required: true },
    Column { name: "parent", aliases: "parentcommand superior reportsto under", required: false },
    Column { name: "leader", aliases: "leadername commander general", required: false },
    Column { name: "rating", aliases: "leaderrating", required: false },
    Column { name: "anti_initiative", aliases: "anti antiinit", required: false },
];
const SIDES: &[(Side, &str)] = &[
    (Side::A, "confederate confederates confederacy csa cs rebel south"),
    (Side::B, "union usa us federal federals north"),
];
const LEVELS: &[(Level, &str)] = &[
    (Level::Army, "army"),
    (Level::Wing, "wing"),
    (Level::Corps, "corps corp"),
    (Level::Division, "division div"),
    (Level::Unit, "unit loneunit brigade cavalry artillery"),
];

/// One command of a roster.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeaderLine {
    /// `None` if the file has no such column: the command is then the importing side's.
    pub side: Option<Side>,
    /// Without its parent, which only a game can give an id.
    pub profile: Profile,
    /// Empty for an army, and for a command that joins its side's first army or keeps the parent it has.
    pub parent: Name,
}

/// Commands whose names are unique and whose parents make a chain of command.
#[derive(Clone, Debug)]
pub struct LeaderRoster {
    lines: Vec<LeaderLine>,
    absent_columns: Vec<&'static str>,
}

/// A column that is absent equals one that holds only defaults.
impl PartialEq for LeaderRoster {
    fn eq(&self, other: &Self) -> bool {
        self.lines == other.lines
    }
}

impl Eq for LeaderRoster {}

impl LeaderRoster {
    /// The commands of one side, as they stand now.
    pub fn of(view: cwb::View) -> Self {
        let line = |command: &cwb::Command| LeaderLine {
            side: Some(view.side()),
            profile: Profile { parent: None, on_map: true, ..command.profile.clone() },
            parent: view.superiors(command).next().map(|parent| parent.profile.name.clone()).unwrap_or_default(),
        };
        Self { lines: view.commands().into_iter().map(line).collect(), absent_columns: Vec::new() }
    }

    pub fn lines(&self) -> &[LeaderLine] {
        &self.lines
    }

    pub fn to_csv(&self) -> String {
        let mut csv = line(&COLUMNS.iter().map(|column| column.name.to_owned()).collect::<Vec<_>>());
        for LeaderLine { side, profile, parent } in &self.lines {
            let leader = profile.leader.as_ref();
            csv += &line(&[
                side.map(|side| side.to_string()).unwrap_or_default(),
                guarded(&profile.name),
                profile.level.key().to_owned(),
                guarded(parent),
                leader.map(|leader| guarded(&leader.name)).unwrap_or_default(),
                leader.map(|leader| leader.rating.to_string()).unwrap_or_default(),
                profile.anti_initiative.to_string(),
            ]);
        }
        csv
    }

    /// `line` as a command of `view`'s side. One that it has already keeps whatever the file has no
    /// column for.
    pub(crate) fn merged_into(&self, line: &LeaderLine, view: cwb::View) -> LeaderLine {
        let mut line = LeaderLine { side: Some(view.side()), ..line.clone() };
        let Some(known) = view.named(&line.profile.name).map(|command| &command.profile) else { return line };
        let lacks = |column| self.absent_columns.contains(&column);
        if lacks("anti_initiative") {
            line.profile.anti_initiative = known.anti_initiative;
        }
        match (&mut line.profile.leader, &known.leader) {
            (Some(leader), Some(known)) if lacks("leader") => leader.name = known.name.clone(),
            (leader @ None, known) if lacks("rating") => *leader = known.clone(),
            _ => {}
        }
        line
    }

    pub(super) fn read(sheet: &Sheet, problems: &mut Vec<Problem>) -> Self {
        let has_sides = sheet.rows().any(|row| !row.text("side").is_empty());
        let (mut roster, mut rows) = (Self { lines: Vec::new(), absent_columns: sheet.absent_columns() }, Vec::new());
        for row in sheet.rows() {
            match read_line(row, has_sides) {
                Ok(line) => match roster.position(line.side, &line.profile.name) {
                    Some(earlier) => problems
                        .push(Fault::Repeated(line.profile.name.to_string(), rows[earlier]).at(row.number, "command")),
                    None => {
                        roster.lines.push(line);
                        rows.push(row.number);
                    }
                },
                Err(problem) => problems.push(problem),
            }
        }
        if [None, Some(Side::A), Some(Side::B)]
            .iter()
            .any(|side| roster.lines.iter().filter(|line| line.side == *side).count() > MAX_COMMANDS)
        {
            problems.push(Fault::TooManyRows.into());
        }
        // With a row unread, its children would only add false alarms.
        if problems.is_empty() {
            for (place, row) in rows.into_iter().enumerate() {
                match roster.parent_of(place) {
                    Ok(parent) => roster.lines[place].parent = parent,
                    Err(fault) => problems.push(fault.at(row, "parent")),
                }
            }
        }
        roster
    }

    fn position(&self, side: Option<Side>, name: &str) -> Option<usize> {
        self.lines.iter().position(|line| line.side == side && line.profile.name.eq_ignore_ascii_case(name))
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
    let side = row
        .spelled("side", SIDES)
        .map_err(|_| Fault::Side(row.text("side").chars().take(40).collect()).at(row.number, "side"))?;
    if has_sides && side.is_none() {
        return Err(empty("side"));
    }
    let name = Some(row.name("command")?).filter(|name| !name.is_empty()).ok_or(empty("command"))?;
    let level = row.spelled("level", LEVELS)?.ok_or(empty("level"))?;
    let leader = match (row.name("leader")?, row.optional("rating")?) {
        (name, Some(rating)) => Some(Leader { name, rating }),
        (name, None) if name.is_empty() && !level.needs_leader() => None,
        _ => return Err(empty("rating")),
    };
    let anti_initiative = row.optional("anti_initiative")?.unwrap_or(Bounded::nearest(0));
    let parent = if matches!(row.text("parent"), "-" | "–" | "—") { Name::default() } else { row.name("parent")? };
    Ok(LeaderLine { side, profile: Profile { name, anti_initiative, ..Profile::new(level, leader) }, parent })
}
