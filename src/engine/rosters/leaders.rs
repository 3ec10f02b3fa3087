//! The roster of CWB commands and their leaders.

use super::{
    Fault, Problem,
    sheet::{Column, Row, Sheet},
    spreadsheet::{guarded, line},
};
use crate::engine::{
    Bounded, Keyword, Name, Side,
    cwb::{
        Leader, Level, MAX_COMMANDS, Profile, Refusal,
        leader_roster::{LeaderLine, LeaderRoster, Silence},
    },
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

impl LeaderRoster {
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

    pub(super) fn read(sheet: &Sheet, problems: &mut Vec<Problem>) -> Self {
        let has_sides = sheet.rows().any(|row| !row.text("side").is_empty());
        let [leader, rating, anti_initiative] =
            ["leader", "rating", "anti_initiative"].map(|column| !sheet.has(column));
        let mut roster = Self { lines: Vec::new(), silent_on: Silence { leader, rating, anti_initiative } };
        let mut rows = Vec::new();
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
