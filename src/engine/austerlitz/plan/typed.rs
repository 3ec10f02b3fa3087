//! Reads a plan as players type it, with bars, slashes or tabs. Only numbers are kept of it, and no
//! message repeats its text.

use super::{Instruction, Plan, PlanRow};
use crate::engine::{
    BadInput,
    austerlitz::{Cell, FederationNumber, MAX_FEDERATIONS},
    input::{digits, in_ascii},
};
use std::str::FromStr;

const COLUMNS: [&str; 15] = [
    "federation",
    "group",
    "start",
    "attack time",
    "order",
    "additional order",
    "formation",
    "destination 1",
    "destination 2",
    "condition",
    "alternative order",
    "alternative additional order",
    "alternative formation",
    "alternative destination 1",
    "alternative destination 2",
];
const START: usize = 2;
const ALTERNATIVE: usize = 9;
const MOST_LINES: usize = 2_000;
/// No row comes near it.
const LONGEST_LINE: usize = 1_000;

/// Why a typed plan is not read. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanFault {
    #[error("Line {line}, {column}: {cause}")]
    Bad { line: usize, column: &'static str, cause: BadInput },
    #[error("Line {0} has more columns than a turn sheet's 15.")]
    ExtraColumns(usize),
    #[error("Line {0}: put a space after each slash between two columns, to tell it from the one in x/y.")]
    TightSlashes(usize),
    #[error("Line {line}: federation {federation} is in line {earlier} already.")]
    Repeated { line: usize, federation: FederationNumber, earlier: usize },
    #[error("Line {line}: the commander's federation is given in line {earlier} already.")]
    TwoCommanders { line: usize, earlier: usize },
    #[error(
        "Line {0}: a spreadsheet seems to have made a cell's x/y into a date. Format its column as text, or keep x and y apart."
    )]
    Date(usize),
    #[error(
        "These cells have no headings, and {0} columns. Copy the workbook's 19 columns C to U from federation 1 down, or 20 with the federations' numbers first, or add the headings."
    )]
    UnknownLayout(usize),
    #[error("A plan has at most {MAX_FEDERATIONS} rows, in at most {MOST_LINES} lines.")]
    TooLong,
}

/// A plan, and where in its text each part stood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedPlan {
    pub plan: Plan,
    /// The line of each of the plan's rows.
    pub lines: Vec<usize>,
    /// The lines that hold something, and were taken for titles, headings or notes.
    pub passed_over: Vec<usize>,
}

impl TypedPlan {
    /// Whether `text` has a row of a plan, even if it has mistakes.
    pub fn is_claimed_by(text: &str) -> bool {
        let is_row = |line: &str| {
            let fields = fields(line);
            fields.len() > START + 1 && digits(fields[0]).is_some() && is_cell(fields[START])
        };
        lines(text).take(MOST_LINES).any(|(_, line)| is_row(&line) || has_tight_slashes(&line))
    }

    /// ```
    /// use adjutant::engine::austerlitz::TypedPlan;
    ///
    /// let bars = TypedPlan::read("Commander in federation: 1\n1 | 12 | 19/33 | 0 | 33").unwrap();
    /// let slashes = TypedPlan::read("COMMANDER IN FEDERATION 1\n1/ 12/ 19/33/ 0/ 33").unwrap();
    /// assert_eq!(bars, slashes);
    /// ```
    ///
    /// # Errors
    /// Everything that is wrong with it, by line.
    pub fn read(text: &str) -> Result<Self, Vec<PlanFault>> {
        Self::of_lines(lines(text))
    }

    pub(crate) fn of_lines(lines: impl Iterator<Item = (usize, String)>) -> Result<Self, Vec<PlanFault>> {
        let mut reader = Reader::default();
        for (number, line) in lines {
            if number > MOST_LINES {
                return Err(vec![PlanFault::TooLong]);
            }
            if let Err(fault) = reader.read(number, &line) {
                reader.faults.push(fault);
            }
        }
        let Reader { commander, mut rows, passed_over, faults } = reader;
        if rows.len() > MAX_FEDERATIONS {
            return Err(vec![PlanFault::TooLong]);
        }
        rows.sort_by_key(|(_, row)| row.federation);
        let (lines, rows) = rows.into_iter().unzip();
        let plan = Plan { commander: commander.map(|(_, federation)| federation), rows };
        if faults.is_empty() { Ok(Self { plan, lines, passed_over }) } else { Err(faults) }
    }
}

#[derive(Default)]
struct Reader {
    commander: Option<(usize, FederationNumber)>,
    rows: Vec<(usize, PlanRow)>,
    passed_over: Vec<usize>,
    faults: Vec<PlanFault>,
}

impl Reader {
    fn read(&mut self, line: usize, text: &str) -> Result<(), PlanFault> {
        let fields = fields(text);
        if let Some(named) = commanders_federation(text) {
            let bad = |cause| PlanFault::Bad { line, column: "the commander's federation", cause };
            match (optional(&named).map_err(bad)?, self.commander) {
                (Some(this), Some((earlier, that))) if this != that => {
                    return Err(PlanFault::TwoCommanders { line, earlier });
                }
                (this, _) => self.commander = self.commander.or(this.map(|this| (line, this))),
            }
        } else if has_tight_slashes(text) {
            return Err(PlanFault::TightSlashes(line));
        } else if fields.len() > 1 && (digits(fields[0]).is_some() || fields.get(START).is_some_and(|it| is_cell(it))) {
            let row = Row { line, fields }.read()?;
            if let Some((earlier, _)) = self.rows.iter().find(|(_, known)| known.federation == row.federation) {
                return Err(PlanFault::Repeated { line, federation: row.federation, earlier: *earlier });
            }
            self.rows.push((line, row));
        } else {
            self.passed_over.push(line);
        }
        Ok(())
    }
}

struct Row<'a> {
    line: usize,
    fields: Vec<&'a str>,
}

impl Row<'_> {
    fn read(&self) -> Result<PlanRow, PlanFault> {
        if self.fields.iter().skip(COLUMNS.len()).any(|field| !is_blank(field)) {
            return Err(PlanFault::ExtraColumns(self.line));
        }
        Ok(PlanRow {
            federation: self.fields[0].parse().map_err(|cause| self.bad(0, cause))?,
            group: self.column(1)?,
            start: self.column(START)?,
            order: self.instruction(START + 1)?,
            alternative: self.instruction(ALTERNATIVE)?,
        })
    }

    fn instruction(&self, first: usize) -> Result<Instruction, PlanFault> {
        let (code, cell) = (|place| self.column(first + place), |place| self.column(first + place));
        Ok(Instruction([code(0)?, code(1)?, code(2)?, code(3)?], [cell(4)?, cell(5)?]))
    }

    fn column<T: FromStr<Err = BadInput>>(&self, place: usize) -> Result<Option<T>, PlanFault> {
        optional(self.fields.get(place).unwrap_or(&"")).map_err(|cause| self.bad(place, cause))
    }

    fn bad(&self, place: usize, cause: BadInput) -> PlanFault {
        PlanFault::Bad { line: self.line, column: COLUMNS[place], cause }
    }
}

/// The lines that hold something, each with its number.
fn lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    let plain = |line: &str| {
        let line: String = line.trim().trim_start_matches(['>', '|', ' ']).chars().take(LONGEST_LINE).collect();
        in_ascii(&line).replace('\\', "/")
    };
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).map(move |(at, line)| (at, plain(line)))
}

/// A line's first separator tells how it is spelled.
fn fields(line: &str) -> Vec<&str> {
    if line.chars().find(|letter| ['|', '/'].contains(letter)) == Some('|') {
        return line.split('|').map(str::trim).collect();
    }
    if between_slashes(line)[0].split('\t').nth(START).is_some_and(|start| start.contains('/')) {
        return line.split('\t').map(str::trim).collect();
    }
    let Some((first, alternative)) = line.split_once('|') else { return between_slashes(line) };
    let mut fields = between_slashes(first);
    // The bar stands before the alternative, however early the row stops. What overruns it goes last.
    let extra = fields.split_off(fields.len().min(ALTERNATIVE));
    let mut alternative = between_slashes(alternative);
    alternative.resize(alternative.len().max(COLUMNS.len() - ALTERNATIVE), "");
    fields.resize(ALTERNATIVE, "");
    [fields, alternative, extra].concat()
}

/// A slash with a digit on both sides is inside a cell.
fn between_slashes(text: &str) -> Vec<&str> {
    let is_digit = |at: Option<usize>| at.and_then(|at| text.as_bytes().get(at)).is_some_and(u8::is_ascii_digit);
    let ends = text.match_indices('/').map(|(at, _)| at);
    let ends = ends.filter(|at| !(is_digit(at.checked_sub(1)) && is_digit(Some(at + 1)))).chain([text.len()]);
    ends.scan(0, |start, end| Some(text[std::mem::replace(start, end + 1)..end].trim())).collect()
}

/// More slashes between numbers than a date has.
fn has_tight_slashes(line: &str) -> bool {
    let first = between_slashes(line)[0];
    !first.contains('|') && first.split('/').take(4).filter(|part| digits(part).is_some()).count() == 4
}

/// What follows `Commander in federation` or `Commander: Fed`, in any case and spacing.
fn commanders_federation(line: &str) -> Option<String> {
    let bare: String = line.to_lowercase().split_whitespace().collect();
    let rest = bare.split_once("commander")?.1.trim_start_matches(':').trim_start_matches("in");
    let named = rest.strip_prefix("federation").or(rest.strip_prefix("fed"))?;
    Some(named.trim_matches([':', '=', '#', '.', '|']).to_owned())
}

fn is_blank(field: &str) -> bool {
    field.chars().all(|letter| letter.is_whitespace() || "-–—/".contains(letter))
}

fn is_cell(field: &str) -> bool {
    field.contains('/') && field.parse::<Cell>().is_ok()
}

fn optional<T: FromStr<Err = BadInput>>(field: &str) -> Result<Option<T>, BadInput> {
    (!is_blank(field)).then(|| field.parse()).transpose()
}
