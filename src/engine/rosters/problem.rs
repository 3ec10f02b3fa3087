use crate::engine::{
    BadInput, Name, NotText, Side, austerlitz,
    cwb::{self, combat::Boxes},
    game,
    limits::MAX_BYTES,
};
use std::fmt;

/// Something wrong with a roster, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// As a spreadsheet numbers it, from 1; `None` for the file as a whole.
    pub row: Option<usize>,
    pub column: Option<&'static str>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("A file can be at most {} MB.", MAX_BYTES / 1_000_000)]
    TooLarge,
    #[error("This is a spreadsheet's own file. Save it as CSV, or paste its cells.")]
    Workbook,
    #[error(
        "No header row was found. Leaders need the columns command and level; brigades need brigade, morale, boxes and wrecked_at; federations need number and ef. A plan needs no header, but bars or slashes between its columns."
    )]
    NoHeader,
    #[error("There is nothing under the header.")]
    NoRows,
    #[error(
        "A roster holds at most {} commands a side, or {} federations.",
        cwb::MAX_COMMANDS,
        austerlitz::MAX_FEDERATIONS
    )]
    TooManyRows,
    #[error("The header does not have this column.")]
    MissingColumn,
    #[error("The header has this column twice.")]
    RepeatedColumn,
    #[error("A quotation mark opens here and is never closed.")]
    OpenQuote,
    #[error("A quotation mark stands alone in a cell, as a ditto mark does. Write the value out in each row.")]
    Ditto,
    #[error(
        "It stands above the header in row {0}, and looks like a part of a table. A file holds one table, with its header first."
    )]
    AboveHeader(usize),
    #[error("The game has several divisions of that label. Write which: {}.", .0.join(" or "))]
    WhichDivision(Vec<String>),
    #[error("It has more cells than the header. Put quotation marks around a cell that holds the separator.")]
    ExtraCells,
    #[error("It is empty, and needs a value.")]
    Empty,
    #[error("It reads “{0}”. {1}")]
    Bad(String, BadInput),
    #[error(
        "It reads “{0}”, which a spreadsheet seems to have made into a date. Format the column as text and type it again."
    )]
    Date(String),
    #[error("It reads “{0}”. The side must be Confederate or Union.")]
    Side(String),
    #[error("It disagrees with the columns x and y.")]
    TwoPositions,
    #[error("{0} is in row {1} already.")]
    Repeated(String, usize),
    #[error("No command of this side is named “{0}”.")]
    UnknownParent(String),
    #[error("Its parents lead round in a loop.")]
    Loop,
    #[error(transparent)]
    Cwb(cwb::Refusal),
    #[error(transparent)]
    Austerlitz(austerlitz::Refusal),
    #[error(transparent)]
    NotText(NotText),
    #[error(transparent)]
    Plan(austerlitz::PlanFault),
    #[error("Every start of this plan is in the set-up area of {0}. Choose that army above.")]
    OtherArmy(Name),
    #[error("This is a turn report, and no roster or plan. Its printout makes a battle of its own.")]
    Report,
    #[error("This file is for the other rules, which this game does not use.")]
    OtherRules,
    #[error("The roster has no {0} command, and this phone keeps only that side.")]
    OtherSide(Side),
    #[error("The roster has no {0} command, and the other side's are taken only while it has none.")]
    BehindCurtain(Side),
    #[error(transparent)]
    Game(game::Refusal),
    #[error("It reads “{0}”. Write yes or no, or leave it empty.")]
    YesOrNo(String),
    #[error("This row tells of an arrival, so it needs the time of its entry or of its first roll.")]
    NoArrivalTime,
    #[error("A brigade has at least 1 box.")]
    NoBoxes,
    #[error("Its boxes add up to {0}, but the column boxes says {1}.")]
    LevelsSum(Boxes, Boxes),
    #[error("Row {0} gives this division another wrecked number.")]
    Disagrees(usize),
    #[error("The roster has no {0} brigade, and this phone may not take the other side's.")]
    NoOwnBrigade(Side),
}

impl Fault {
    pub(super) fn at(self, row: usize, column: &'static str) -> Problem {
        Problem { row: Some(row), column: Some(column), fault: self }
    }

    pub(super) fn in_row(self, row: usize) -> Problem {
        Problem { row: Some(row), column: None, fault: self }
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self { row: None, column: None, fault }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.row, self.column) {
            (Some(row), Some(column)) => write!(out, "Row {row}, column {column}: {}", self.fault),
            (Some(row), None) => write!(out, "Row {row}: {}", self.fault),
            (None, _) => self.fault.fmt(out),
        }
    }
}
