//! The roster of one Austerlitz army.

use super::{
    Fault, Problem,
    sheet::{Column, Row, Sheet},
    spreadsheet::{guarded, line},
};
use crate::engine::{
    BadInput, Bounded, Keyword, Side,
    austerlitz::{Arm, Army, Battle, Cell, Condition, Federation, MAX_FEDERATIONS, Refusal},
    input::{bounded, digits, in_ascii},
};

pub(super) const COLUMNS: &[Column] = &[
    Column { name: "number", aliases: "no nr num # fed federation federationnumber fedno", required: true },
    Column { name: "name", aliases: "federationname", required: false },
    Column { name: "arm", aliases: "type branch", required: false },
    Column { name: "ef", aliases: "experience experiencefactor", required: true },
    Column { name: "x", aliases: "xcoordinate", required: false },
    Column { name: "y", aliases: "ycoordinate", required: false },
    Column { name: "position", aliases: "pos cell xy", required: false },
];
const ARMS: &[(Arm, &str)] = &[
    (Arm::Infantry, "infantry inf foot"),
    (Arm::Cavalry, "cavalry cav horse"),
    (Arm::Artillery, "artillery art arty guns"),
];

bounded!(Coordinate, "A coordinate", 1..=100);

/// Federations with different numbers and cells, each with the row that it came from.
#[derive(Clone, Debug)]
pub struct FederationRoster {
    pub(super) lines: Vec<(usize, Federation)>,
    absent_columns: Vec<&'static str>,
    pub(super) passed_over: Vec<String>,
}

/// Where in a file they stood is of no account.
impl PartialEq for FederationRoster {
    fn eq(&self, other: &Self) -> bool {
        self.federations().eq(other.federations())
    }
}

impl Eq for FederationRoster {}

impl FederationRoster {
    /// The federations of `army` that are not gone, all steady.
    pub fn of(army: &Army) -> Self {
        let remaining = army.federations.iter().filter(|federation| federation.condition != Condition::Gone);
        let steady =
            remaining.map(|federation| Federation { condition: Condition::Steady, group: None, ..federation.clone() });
        Self { lines: (2..).zip(steady).collect(), absent_columns: vec!["position"], passed_over: Vec::new() }
    }

    pub fn federations(&self) -> impl Iterator<Item = &Federation> {
        self.lines.iter().map(|(_, federation)| federation)
    }

    /// What to muster in `army`. A federation that it has already keeps whatever the file has no
    /// column for, and its condition unless the file moves it. One that is gone stays gone.
    pub fn merged_into(&self, army: &Army) -> Vec<Federation> {
        let mut federations: Vec<_> = self.federations().cloned().collect();
        for federation in &mut federations {
            let Ok(known) = army.federation(federation.number) else { continue };
            (federation.group, federation.ef) = (known.group, federation.ef.or(known.ef));
            if self.lacks("name") {
                federation.name = known.name.clone();
            }
            if self.lacks("arm") {
                federation.arm = known.arm;
            }
            if known.condition == Condition::Gone || (self.lacks("x") && self.lacks("position")) {
                federation.cell = known.cell;
            }
            if federation.cell == known.cell {
                federation.condition = known.condition;
            }
        }
        federations
    }

    pub fn to_csv(&self) -> String {
        let mut csv = "number,name,arm,ef,x,y\r\n".to_owned();
        for Federation { number, name, arm, ef, cell, .. } in self.federations() {
            let [x, y] = [Cell::x, Cell::y].map(|axis| cell.map(|cell| axis(cell).to_string()).unwrap_or_default());
            let ef = ef.map_or("?".to_owned(), |ef| ef.to_string());
            csv += &line(&[number.to_string(), guarded(name), arm.key().to_owned(), ef, x, y]);
        }
        csv
    }

    /// The rows that would not fit `battle` as federations of `side`: off its field, on a cell that
    /// another federation keeps, or one too many.
    pub fn misfits(&self, battle: &Battle, side: Side) -> Vec<Problem> {
        let merged = self.merged_into(battle.army(side));
        let is_replaced =
            |army, other: &Federation| army == side && merged.iter().any(|new| new.number == other.number);
        let fit = |cell: Cell| match battle.at(cell) {
            Some((army, other)) if !is_replaced(army, other) => {
                Err(Refusal::CellTaken { cell, by: other.number, army: battle.army(army).name.clone() })
            }
            _ => battle.field().check(cell),
        };
        let (mut problems, mut count) = (Vec::new(), battle.federations().count());
        for ((row, _), federation) in self.lines.iter().zip(&merged) {
            let is_new = battle.army(side).federation(federation.number).is_err();
            count += usize::from(is_new);
            if is_new && count > MAX_FEDERATIONS {
                problems.push(Fault::Austerlitz(Refusal::TooManyFederations).in_row(*row));
            } else if let Some(Err(refusal)) = federation.cell.map(fit) {
                problems.push(Fault::Austerlitz(refusal).at(*row, self.position_column()));
            }
        }
        problems
    }

    pub(super) fn read(sheet: &Sheet, problems: &mut Vec<Problem>) -> Self {
        let mut roster =
            Self { lines: Vec::new(), absent_columns: sheet.absent_columns(), passed_over: sheet.passed_over.clone() };
        if sheet.rows().count() > MAX_FEDERATIONS {
            problems.push(Fault::TooManyRows.into());
        } else {
            problems.extend(sheet.rows().filter_map(|row| roster.add(row).err()));
        }
        roster
    }

    fn lacks(&self, column: &str) -> bool {
        self.absent_columns.contains(&column)
    }

    fn position_column(&self) -> &'static str {
        if self.lacks("position") { "x" } else { "position" }
    }

    fn add(&mut self, row: Row) -> Result<(), Problem> {
        let number = row.required("number")?;
        let arm = row.spelled("arm", ARMS)?.unwrap_or(Arm::Infantry);
        let ef = (row.text("ef") != "?").then(|| row.required("ef")).transpose()?;
        let federation =
            Federation { name: row.name("name")?, cell: read_cell(row)?, ..Federation::new(number, arm, ef) };
        for (earlier_row, earlier) in &self.lines {
            if earlier.number == number {
                return Err(Fault::Repeated(format!("Federation {number}"), *earlier_row).at(row.number, "number"));
            }
            if let Some(cell) = federation.cell.filter(|cell| earlier.cell == Some(*cell)) {
                return Err(
                    Fault::Repeated(format!("Cell {cell}"), *earlier_row).at(row.number, self.position_column())
                );
            }
        }
        self.lines.push((row.number, federation));
        Ok(())
    }
}

fn read_cell(row: Row) -> Result<Option<Cell>, Problem> {
    let from_axes = match (row.optional::<Coordinate>("x")?, row.optional::<Coordinate>("y")?) {
        (Some(x), Some(y)) => Some(Cell::new(x.get(), y.get())),
        (None, None) => None,
        (x, _) => return Err(Fault::Empty.at(row.number, if x.is_none() { "x" } else { "y" })),
    };
    let text = &*in_ascii(row.text("position"));
    if digits(text).is_some_and(|serial_day| serial_day > 9999) {
        return Err(Fault::Date(text.to_owned()).at(row.number, "position"));
    }
    // `19.30` may have lost a zero as a number, so only a slash will do here.
    if text.contains(['.', ',']) {
        return Err(row.bad("position", BadInput::NotACell));
    }
    let position = row.optional::<Cell>("position")?;
    for axis in position.iter().flat_map(|cell| [cell.x(), cell.y()]) {
        Coordinate::new(axis).map_err(|bad| row.bad("position", bad))?;
    }
    match (position, from_axes) {
        (Some(position), Some(axes)) if position != axes => Err(Fault::TwoPositions.at(row.number, "position")),
        _ => Ok(position.or(from_axes)),
    }
}
