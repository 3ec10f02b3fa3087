//! Rosters and the order log as CSV. A roster is read as people really save it; what is ambiguous
//! or wrong is named by row and column, and then nothing is read.

mod arrivals;
mod brigades;
mod federations;
mod leaders;
mod order_log;
mod plan_preview;
mod preview;
mod problem;
mod record;
mod sheet;
mod sides;
mod spreadsheet;
mod turn_sheet;

#[cfg(test)]
mod tests;

pub use crate::engine::cwb::commands::roster::{LeaderLine, LeaderRoster};
pub use crate::engine::cwb::sheets::{BrigadeLine, BrigadeRoster};
pub use federations::FederationRoster;
pub use order_log::order_log_csv;
pub use preview::{Preview, PreviewLine, Verdict};
pub use problem::{Fault, Problem};
pub use turn_sheet::TurnSheet;

use crate::engine::{decode, game::Rules, imports::FileKind, limits::MAX_BYTES};
use sheet::{Column, Sheet};

const KINDS: [&[Column]; 3] = [leaders::COLUMNS, federations::COLUMNS, brigades::COLUMNS];

/// Any kind of roster. Its header tells which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Roster {
    Leaders(LeaderRoster),
    Federations(FederationRoster),
    Brigades(BrigadeRoster),
    Plan(TurnSheet),
}

impl Roster {
    /// Reads a file, or cells pasted out of a spreadsheet. [`Preview`] reads one for a game.
    ///
    /// ```
    /// use adjutant::engine::rosters::Roster;
    ///
    /// let roster = Roster::read(b"No.;EF;Position\r\n1;5,0;19/33\r\n").unwrap();
    /// assert_eq!(roster.to_csv(), "number,name,arm,ef,x,y\r\n1,,infantry,5,19,33\r\n");
    /// ```
    ///
    /// # Errors
    /// Everything that is wrong with it, in the order of its rows.
    pub fn read(file: &[u8]) -> Result<Self, Vec<Problem>> {
        let text = text_of(file)?;
        if FileKind::of_text(&text) == Ok(FileKind::Plan) {
            plan_preview::read(&text).map(Self::Plan)
        } else {
            Self::read_for(&text, false)
        }
    }

    /// The columns of its file that held something and were not read, each as a phrase.
    pub fn passed_over(&self) -> &[String] {
        match self {
            Self::Leaders(roster) => &roster.passed_over,
            Self::Federations(roster) => &roster.passed_over,
            Self::Brigades(roster) => &roster.passed_over,
            Self::Plan(sheet) => &sheet.columns_passed_over,
        }
    }

    /// The rows of `file` that hold something and are not read, such as a title, each as a phrase.
    pub fn rows_passed_over(file: &[u8]) -> Vec<String> {
        if let Ok(Self::Plan(sheet)) = Self::read(file) {
            return sheet.typed.passed_over.iter().map(|line| format!("line {line}")).collect();
        }
        text_of(file)
            .ok()
            .and_then(|text| Sheet::read(&text, KINDS).ok())
            .map(|sheet| sheet.rows_passed_over())
            .unwrap_or_default()
    }

    /// The rules that `text` is a roster for, if its header has every column that it needs.
    pub(crate) fn rules_claiming(text: &str) -> Option<Rules> {
        match Sheet::header_of(text, KINDS) {
            Some(columns) if columns == federations::COLUMNS => Some(Rules::Austerlitz),
            columns => columns.map(|_| Rules::Cwb),
        }
    }

    fn read_for(text: &str, may_join_game: bool) -> Result<Self, Vec<Problem>> {
        let sheet = Sheet::read(text, KINDS).map_err(|problem| vec![problem])?;
        let mut problems = Vec::new();
        let roster = if sheet.columns == leaders::COLUMNS {
            Self::Leaders(LeaderRoster::read(&sheet, may_join_game, &mut problems))
        } else if sheet.columns == brigades::COLUMNS {
            Self::Brigades(BrigadeRoster::read(&sheet, &mut problems))
        } else {
            Self::Federations(FederationRoster::read(&sheet, &mut problems))
        };
        if problems.is_empty() { Ok(roster) } else { Err(problems) }
    }

    /// The clean form of the file, which reads back as the same roster.
    pub fn to_csv(&self) -> String {
        match self {
            Self::Leaders(roster) => roster.to_csv(),
            Self::Federations(roster) => roster.to_csv(),
            Self::Brigades(roster) => roster.to_csv(),
            Self::Plan(sheet) => sheet.typed.plan.to_csv(),
        }
    }
}

fn text_of(file: &[u8]) -> Result<String, Vec<Problem>> {
    let text = match file {
        _ if file.len() > MAX_BYTES => Err(Fault::TooLarge),
        _ if is_workbook(file) => Err(Fault::Workbook),
        _ => decode::text(file).map_err(Fault::NotText),
    };
    text.map_err(|fault| vec![fault.into()])
}

pub(crate) fn is_workbook(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04") || file.starts_with(b"\xD0\xCF\x11\xE0")
}
