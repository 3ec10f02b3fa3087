//! An Austerlitz plan as cells of a spreadsheet, in and out.

use super::{
    record::{Record, records},
    sheet::is_one_of,
    spreadsheet,
};
use crate::engine::{
    Bounded,
    austerlitz::{Cell, Instruction, Plan, PlanFault, PlanRow, TypedPlan},
    input::{digits, in_ascii},
};

const MOST_ROWS: usize = 2_000;
/// Far more than that many rows hold. It keeps a large file of another kind from freezing the page.
const MOST_BYTES: usize = 1_000_000;

/// The headings that people give the turn sheet's columns, without case or punctuation. The last six come again.
const HEADINGS: [&str; 9] = [
    "federation fed fd federationno fedno no nr number #",
    "group grp battaliongroup btgroup batgroup battgroup groupno",
    "start startxy xy position startposition deploymentposition",
    "time attacktime startattack attack",
    "order orders",
    "add additional additionalorder addorder",
    "formation form",
    "dest1 destination1 d1 dest1xy destination1xy",
    "dest2 destination2 d2 dest2xy destination2xy",
];
const CONDITION: usize = 9;
/// How far after its order's each column of the alternative stands.
const AGAIN: usize = 6;
/// The columns that hold an x/y.
const CELLS: [usize; 5] = [2, 7, 8, 13, 14];
/// Columns C to U.
const WORKBOOK_WIDTH: usize = 19;

/// A plan, and what of its file was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnSheet {
    pub typed: TypedPlan,
    /// Each as a phrase.
    pub columns_passed_over: Vec<String>,
}

/// For each of the turn sheet's 15 columns, the places of the one or two cells that hold it.
type Layout = [Vec<usize>; 15];

struct Table {
    records: Vec<Record>,
    layout: Result<Layout, PlanFault>,
    /// The last row of the headings.
    head: usize,
}

impl TurnSheet {
    /// Whether `text` is a plan, typed or in cells, even if it has mistakes.
    pub fn is_claimed_by(text: &str) -> bool {
        TypedPlan::is_claimed_by(text) || Table::find(text).is_some()
    }

    /// # Errors
    /// Everything that is wrong with it, by line.
    pub fn read(text: &str) -> Result<Self, Vec<PlanFault>> {
        let Some(Table { records, layout, head }) = Table::find(text) else {
            return Ok(Self { typed: TypedPlan::read(text)?, columns_passed_over: Vec::new() });
        };
        let layout = layout.map_err(|fault| vec![fault])?;
        let is_row = |record: &Record| record.row > head && is_figures(record);
        let rows = || records.iter().filter(|record| is_row(record));
        let read_cells = |record: &Record| {
            layout.iter().flatten().filter_map(|place| record.cells.get(*place).cloned()).collect::<Vec<_>>()
        };
        if let Some(dated) = rows().find(|row| read_cells(row).iter().any(|cell| spreadsheet::looks_like_date(cell))) {
            return Err(vec![PlanFault::Date(dated.row)]);
        }
        // The workbook numbers all its rows, used or not.
        let is_unused = |record: &Record| {
            is_row(record)
                && record.filled() == 1
                && layout[1..].iter().flatten().all(|place| cell(record, *place).is_empty())
        };
        let line = |record: &Record| {
            (record.row, if is_row(record) { with_bars(record, &layout, record.row - head) } else { as_a_note(record) })
        };
        let typed = TypedPlan::of_lines(records.iter().filter(|record| !is_unused(record)).map(line))?;
        let is_unread = |place: &usize| {
            !layout.iter().flatten().any(|read| read == place) && rows().any(|row| !cell(row, *place).is_empty())
        };
        let unread = (0..rows().map(|row| row.cells.len()).max().unwrap_or(0)).filter(is_unread);
        Ok(Self { typed, columns_passed_over: unread.map(|place| format!("column {}", place + 1)).collect() })
    }
}

impl Table {
    fn find(text: &str) -> Option<Self> {
        let text = (text.len() <= MOST_BYTES).then(|| in_ascii(text).replace("\r\n", "\n"))?;
        let has_bars = |record: &Record| record.cells.iter().any(|cell| cell.starts_with('|') || cell.ends_with('|'));
        let tables = b"\t;,".iter().map(|separator| records(text.as_bytes(), *separator, MOST_ROWS + 1));
        let figures =
            |records: &Vec<Record>| records.iter().flat_map(|it| &it.cells).filter(|cell| is_figure(cell)).count();
        let records = tables.max_by_key(figures).filter(|records| !records.iter().any(has_bars))?;
        let first = records.iter().position(|record| is_figures(record) && record.filled() > 2)?;
        let named = |layout: &Layout| layout.iter().filter(|places| !places.is_empty()).count();
        let headed = records[..first]
            .iter()
            .map(|record| (record.row, by_headings(&record.cells)))
            .filter(|(_, layout)| !layout[2].is_empty() && !layout[4].is_empty());
        if let Some((row, layout)) = headed.max_by_key(|(_, layout)| named(layout)) {
            // A second row of headings may say x and y.
            let head = records[..first]
                .iter()
                .take_while(|it| it.row <= row || !is_figures(it))
                .last()
                .map_or(row, |it| it.row);
            let rows = Vec::from_iter(records[first..].iter().filter(|record| is_figures(record)));
            return Some(Self {
                layout: Ok(if layout[2].len() == 2 || has_joined_cells(&rows, layout[2][0]) {
                    layout
                } else {
                    paired(layout)
                }),
                head,
                records,
            });
        }
        let rows = Vec::from_iter(records.iter().filter(|record| is_figures(record)));
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let is_numbered = |place: usize| rows.iter().all(|row| digits(cell(row, place)).is_some());
        let layout = match width.checked_sub(WORKBOOK_WIDTH) {
            _ if has_joined_cells(&rows, 2) => Ok(std::array::from_fn(|place| vec![place])),
            Some(0) => Ok(apart(None, 0)),
            Some(before @ (1 | 2)) => (0..before)
                .rfind(|place| is_numbered(*place))
                .map(|place| apart(Some(place), before))
                .ok_or(PlanFault::UnknownLayout(width)),
            // Fewer than up to the first destination are no plan.
            _ if width < 9 || rows.len() < records.len() => return None,
            _ => Err(PlanFault::UnknownLayout(width)),
        };
        let head = if width == WORKBOOK_WIDTH {
            records[..first].iter().rfind(|it| !is_figures(it)).map_or(0, |it| it.row)
        } else {
            0
        };
        Some(Self { records, layout, head })
    }
}

fn cell(record: &Record, place: usize) -> &str {
    let text = record.cells.get(place).map_or("", |text| text.trim_start_matches('\''));
    text.strip_suffix(".0").or(text.strip_suffix(",0")).unwrap_or(text)
}

fn is_figure(cell: &str) -> bool {
    cell.starts_with(|letter: char| letter.is_ascii_digit())
        && cell.ends_with(|letter: char| letter.is_ascii_digit())
        && cell.len() <= 10
}

/// Whether most of what it holds is numbers, so that a slip in one is named and not passed over.
fn is_figures(record: &Record) -> bool {
    let words = record.cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count();
    record.cells.iter().filter(|cell| is_figure(cell)).count() > words
}

fn has_joined_cells(rows: &[&Record], place: usize) -> bool {
    rows.iter().any(|row| cell(row, place).contains(['/', '\\']) || spreadsheet::looks_like_date(cell(row, place)))
}

/// The workbook's columns, from place `first` on.
fn apart(federation: Option<usize>, first: usize) -> Layout {
    let mut places = first..;
    std::array::from_fn(|column| match column {
        0 => Vec::from_iter(federation),
        _ => places.by_ref().take(if CELLS.contains(&column) { 2 } else { 1 }).collect(),
    })
}

/// For headings that each span an x and a y.
fn paired(mut layout: Layout) -> Layout {
    for column in CELLS {
        let next = layout[column].first().map(|x| x + 1).filter(|y| !layout.iter().flatten().any(|taken| taken == y));
        layout[column].extend(next);
    }
    layout
}

fn by_headings(headings: &[String]) -> Layout {
    let mut layout = Layout::default();
    let mut last = 0;
    for (place, heading) in headings.iter().enumerate().take(100) {
        let bare: String =
            heading.to_lowercase().chars().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '#').collect();
        let of_alternative = ["alternative", "alternate", "alt"].iter().find_map(|prefix| bare.strip_prefix(prefix));
        let name = of_alternative.unwrap_or(&bare);
        let named = |name: &str| HEADINGS.iter().position(|words| is_one_of(name, words));
        let free = |column: usize, room: usize| {
            let is_again =
                column > 3 && (of_alternative.is_some() || last >= CONDITION || layout[column].len() >= room);
            if is_again { column + AGAIN } else { column }
        };
        let column = match (name, name.strip_suffix(['x', 'y']).and_then(named).filter(|column| CELLS.contains(column)))
        {
            ("condition" | "cond", _) => Some(CONDITION),
            ("", _) => of_alternative.map(|_| CONDITION),
            ("x", _) => CELLS.into_iter().find(|column| *column > last),
            ("y", _) => Some(last).filter(|last| CELLS.contains(last)),
            (_, Some(column)) => Some(free(column, 2)),
            _ => named(name).map(|column| free(column, 1)),
        };
        if let Some(column) = column.filter(|column| layout[*column].len() <= usize::from(CELLS.contains(column))) {
            let is_x_after_y = name.ends_with('x') && !layout[column].is_empty();
            layout[column].insert(if is_x_after_y { 0 } else { layout[column].len() }, place);
            last = column;
        }
    }
    layout
}

/// The row as a player would type it. With no column for the federation, its `place` is its number.
fn with_bars(record: &Record, layout: &Layout, place: usize) -> String {
    let column = |places: &Vec<usize>| {
        places
            .iter()
            .map(|place| cell(record, *place).replace('|', "?").replace('\\', "/"))
            .collect::<Vec<_>>()
            .join("/")
    };
    let mut columns = layout.each_ref().map(column);
    if layout[0].is_empty() {
        columns[0] = place.to_string();
    }
    columns.join("|")
}

/// Only the commander's federation is read of a title or a heading.
fn as_a_note(record: &Record) -> String {
    let mut cells = record
        .cells
        .iter()
        .filter(|cell| !cell.is_empty())
        .skip_while(|cell| !cell.to_lowercase().contains("commander"));
    let label = cells.next().map_or("", String::as_str);
    let number =
        cells.next().filter(|_| !label.ends_with(|letter: char| letter.is_ascii_digit())).map_or("", String::as_str);
    format!("{label} {number}").replace(['|', '/'], " ")
}

/// Columns C to U of a row.
fn workbook_cells(row: &PlanRow) -> Vec<String> {
    let text = |number: Option<i32>| number.map(|number| number.to_string()).unwrap_or_default();
    let apart = |cell: &Option<Cell>| [cell.map(Cell::x), cell.map(Cell::y)];
    let of_order = |Instruction(codes, cells): &Instruction| {
        Vec::from_iter(codes.iter().map(|code| code.map(Bounded::get)).chain(cells.iter().flat_map(apart)))
    };
    [row.group.map(Bounded::get)]
        .into_iter()
        .chain(apart(&row.start))
        .chain(of_order(&row.order))
        .chain(of_order(&row.alternative))
        .map(text)
        .collect()
}

impl Plan {
    /// The workbook's columns C to U, with a line for every number from 1, to be pasted at federation 1's row.
    pub fn to_cells(&self) -> String {
        let last = self.rows.last().map_or(0, |row| row.federation.get());
        let row = |number| {
            self.rows
                .iter()
                .find(|row| row.federation.get() == number)
                .map_or(vec![String::new(); WORKBOOK_WIDTH], workbook_cells)
        };
        (1..=last).map(|number| row(number).join("\t") + "\r\n").collect()
    }

    /// With x and y apart, which no spreadsheet takes for a date.
    pub fn to_csv(&self) -> String {
        let order = [
            "order",
            "additional order",
            "formation",
            "destination 1 x",
            "destination 1 y",
            "destination 2 x",
            "destination 2 y",
        ];
        let first =
            ["federation", "group", "start x", "start y", "attack time"].into_iter().chain(order).chain(["condition"]);
        let headings = first.map(str::to_owned).chain(order.map(|heading| format!("alternative {heading}"))).collect();
        let commander = self.commander.map(|host| vec![format!("Commander in federation: {host}")]);
        let rows = self.rows.iter().map(|row| [vec![row.federation.to_string()], workbook_cells(row)].concat());
        commander.into_iter().chain([headings]).chain(rows).map(|cells| spreadsheet::line(&cells)).collect()
    }
}
