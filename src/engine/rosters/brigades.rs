//! The roster of CWB brigades: the rows of the loss sheets.

use super::{
    Fault, Problem,
    sheet::{Column, Row, Sheet},
    sides,
    spreadsheet::{guarded, guarded_label, line, unguarded_label},
};
use crate::engine::{
    Bounded, Keyword, Name, Side,
    cwb::{
        Refusal,
        combat::{Arm, Boxes},
        sheets::{Brigade, BrigadeLine, BrigadeRoster, Ladder, MAX_BRIGADES, Marks, Silence},
    },
};

pub(super) const COLUMNS: &[Column] = &[
    Column { name: "side", aliases: "player", required: false },
    Column { name: "brigade", aliases: "brigadeid unitid id unit bde", required: true },
    Column { name: "name", aliases: "brigadename leader commander", required: false },
    Column { name: "parent", aliases: "division div parentcommand under", required: false },
    Column { name: "arm", aliases: "type branch", required: false },
    Column { name: "morale", aliases: "moralerating", required: true },
    Column { name: "boxes", aliases: "totalboxes strength sp", required: true },
    Column { name: "wrecked_at", aliases: "wrecked wreckednumber wreck", required: true },
    Column { name: "levels", aliases: "firelevels", required: false },
    Column { name: "casualties", aliases: "", required: false },
    Column { name: "stragglers", aliases: "", required: false },
    Column { name: "plus", aliases: "plusweapons", required: false },
    Column { name: "separate", aliases: "", required: false },
    Column { name: "division_wrecked_at", aliases: "", required: false },
];
/// The others are written only for a roster that needs one of them.
const ALWAYS_WRITTEN: usize = 9;

const ARMS: &[(Arm, &str)] = &[(Arm::Infantry, "infantry inf foot"), (Arm::Cavalry, "cavalry cav horse")];

impl BrigadeRoster {
    pub fn to_csv(&self) -> String {
        let rows: Vec<_> = self.lines.iter().map(cells).collect();
        let needs_all = rows.iter().any(|cells| cells[ALWAYS_WRITTEN..].iter().any(|cell| !cell.is_empty()));
        let written = if needs_all { COLUMNS.len() } else { ALWAYS_WRITTEN };
        let header: Vec<_> = COLUMNS.iter().map(|column| column.name.to_owned()).collect();
        std::iter::once(&header).chain(&rows).map(|cells| line(&cells[..written])).collect()
    }

    pub(super) fn read(sheet: &Sheet, problems: &mut Vec<Problem>) -> Self {
        let [name, division, arm, levels, casualties, stragglers, plus, separate] =
            ["name", "parent", "arm", "levels", "casualties", "stragglers", "plus", "separate"]
                .map(|it| !sheet.has(it));
        let silent_on = Silence { name, division, arm, levels, casualties, stragglers, plus, separate };
        let mut roster =
            Self { lines: Vec::new(), rows: Vec::new(), silent_on, passed_over: sheet.passed_over.clone() };
        let has_sides = sides::are_given(sheet);
        for row in sheet.rows() {
            match read_line(row, has_sides).and_then(|line| roster.admit(line, row.number)) {
                Ok(line) => {
                    roster.lines.push(line);
                    roster.rows.push(row.number);
                }
                Err(problem) => problems.push(problem),
            }
        }
        let count = |side: Option<Side>| roster.lines.iter().filter(|line| line.side == side).count();
        if [None, Some(Side::A), Some(Side::B)].into_iter().any(|side| count(side) > MAX_BRIGADES) {
            problems.push(Fault::Cwb(Refusal::TooManyBrigades).into());
        }
        roster
    }

    /// IDs need not be unique, but the same row twice is a slip, and a division has one wrecked mark.
    fn admit(&self, line: BrigadeLine, row: usize) -> Result<BrigadeLine, Problem> {
        let new = &line.brigade;
        for (earlier, earlier_row) in self.lines.iter().zip(&self.rows) {
            let old = &earlier.brigade;
            if earlier.side != line.side || !old.division.is_like(&new.division) {
                continue;
            } else if old.label.is_like(&new.label) && old.name.is_like(&new.name) {
                return Err(Fault::Repeated(new.title().to_string(), *earlier_row).at(row, "brigade"));
            } else if earlier.division_wrecked_at.zip(line.division_wrecked_at).is_some_and(|(old, new)| old != new) {
                return Err(Fault::Disagrees(*earlier_row).at(row, "division_wrecked_at"));
            }
        }
        Ok(line)
    }
}

fn cells(BrigadeLine { side, brigade, division_wrecked_at }: &BrigadeLine) -> Vec<String> {
    let given = |value: Option<String>| value.unwrap_or_default();
    let count = |boxes: Boxes| given((boxes.get() > 0).then(|| boxes.to_string()));
    let flag = |is_on: bool| given(is_on.then(|| "yes".to_owned()));
    let boxes = brigade.levels.boxes();
    let is_usual = brigade.arm == Arm::Infantry && brigade.levels == Ladder::usual(Arm::Infantry, boxes);
    vec![
        given(side.map(|side| side.to_string())),
        guarded_label(&brigade.label),
        guarded(&brigade.name),
        guarded_label(&brigade.division),
        brigade.arm.key().to_owned(),
        brigade.morale.to_string(),
        boxes.to_string(),
        given(brigade.wrecked_at.map(|tick| tick.to_string())),
        given((!is_usual).then(|| brigade.levels.to_string())),
        count(brigade.marks.casualties),
        count(brigade.marks.stragglers),
        flag(brigade.plus),
        flag(brigade.separate),
        given(division_wrecked_at.map(|tick| tick.to_string())),
    ]
}

fn read_line(row: Row, has_sides: bool) -> Result<BrigadeLine, Problem> {
    let side = sides::read(row, has_sides)?;
    let read_label = |column| row.name(column).map(|name| Name::fitting(unguarded_label(&name)));
    let (label, name) = (read_label("brigade")?, row.name("name")?);
    let division = if row.is_filled("parent") { read_label("parent")? } else { Name::default() };
    let arm = row.spelled("arm", ARMS)?.unwrap_or(Arm::Infantry);
    let (morale, boxes, wrecked_at) =
        (row.required("morale")?, row.required::<Boxes>("boxes")?, row.optional("wrecked_at")?);
    let levels = match row.optional::<Ladder>("levels")? {
        _ if boxes.get() == 0 => return Err(Fault::NoBoxes.at(row.number, "boxes")),
        Some(levels) if levels.boxes() != boxes => {
            return Err(Fault::LevelsSum(levels.boxes(), boxes).at(row.number, "levels"));
        }
        levels => levels.unwrap_or(Ladder::usual(arm, boxes)),
    };
    let marks =
        Marks::new(row.optional("casualties")?.unwrap_or_default(), row.optional("stragglers")?.unwrap_or_default());
    let (plus, separate) = (row.is_yes("plus")?, row.is_yes("separate")?);
    let brigade = Brigade { label, name, division, arm, morale, levels, wrecked_at, marks, plus, separate };
    brigade.check().map_err(|refusal| match refusal {
        Refusal::BrigadeNameless => Fault::Empty.at(row.number, "brigade"),
        Refusal::TickBeyondBoxes(_) => Fault::Cwb(refusal).at(row.number, "wrecked_at"),
        refusal => Fault::Cwb(refusal).in_row(row.number),
    })?;
    let division_wrecked_at = row.optional("division_wrecked_at")?;
    if division_wrecked_at.is_some() && brigade.division.is_empty() {
        return Err(Fault::Cwb(Refusal::NoDivision).at(row.number, "division_wrecked_at"));
    }
    Ok(BrigadeLine { side, brigade, division_wrecked_at })
}
