//! A row of a loss sheet, drawn as it is printed.

use adjutant::engine::{
    Bounded,
    cwb::sheets::{Brigade, Division, Tick},
};
use leptos::prelude::*;

/// The side of a box, the gap between two fire levels, and the room above for their letters.
const BOX: i32 = 10;
const GAP: i32 = 4;
const TOP: i32 = 11;
const LETTER: i32 = 7;
/// A row longer than any printed one goes on in another line.
const BOXES_IN_A_LINE: i32 = 32;
const LINE: i32 = TOP + BOX + 6;

pub struct Row {
    /// Each heading, with its boxes.
    groups: Vec<(String, i32)>,
    crossed: i32,
    slashed: i32,
    tick: Option<Tick>,
    description: String,
}

impl From<&Brigade> for Row {
    fn from(brigade: &Brigade) -> Self {
        let (casualties, stragglers) = (brigade.marks.casualties, brigade.marks.stragglers);
        let tick = brigade.wrecked_at.map_or("no wrecked mark".to_owned(), |tick| format!("wrecked at {tick}"));
        Self {
            groups: brigade.levels.groups().map(|(level, boxes)| (level.to_string(), boxes)).collect(),
            crossed: casualties.get(),
            slashed: stragglers.get(),
            tick: brigade.wrecked_at,
            description: format!(
                "Boxes {}, {tick}: casualties {casualties}, stragglers {stragglers}",
                brigade.levels.boxes()
            ),
        }
    }
}

impl From<&Division> for Row {
    fn from(division: &Division) -> Self {
        Self {
            groups: vec![(String::new(), division.brigades.len() as i32)],
            crossed: division.wrecked_by_casualties as i32,
            slashed: (division.wrecked - division.wrecked_by_casualties) as i32,
            tick: division.wrecked_at,
            description: format!("{} of {} brigades wrecked", division.wrecked, division.brigades.len()),
        }
    }
}

impl Row {
    /// The top left corner of each box, and its group's heading if it is the first. A short group
    /// leaves room for its heading.
    fn boxes(&self) -> Vec<(i32, i32, Option<&str>)> {
        let (mut placed, mut left) = (Vec::new(), 1);
        for (heading, boxes) in &self.groups {
            for place in 0..*boxes {
                let count = placed.len() as i32;
                left = if count % BOXES_IN_A_LINE == 0 { 1 } else { left };
                placed.push((left, count / BOXES_IN_A_LINE * LINE + TOP, (place == 0).then_some(heading.as_str())));
                left += BOX;
            }
            left += (heading.len() as i32 * LETTER - boxes * BOX).max(0) + GAP;
        }
        placed
    }
}

#[component]
pub fn Boxes(#[prop(into)] row: Row) -> impl IntoView {
    let boxes = row.boxes();
    let width = boxes.iter().map(|(left, ..)| *left).max().unwrap_or_default() + 2 * BOX;
    let height = boxes.last().map_or(TOP, |(_, top, _)| *top) - TOP + LINE;
    let headings = boxes.iter().filter_map(|&(left, top, heading)| {
        heading.map(|heading| {
            view! {
                <text x=left y=top - 6>
                    {heading.to_owned()}
                </text>
            }
        })
    });
    let outlines: String = boxes.iter().map(|(left, top, _)| format!("M{left} {top}h{BOX}v{BOX}h-{BOX}z")).collect();
    let mark = |(place, &(left, top, _))| {
        let cross = if place < row.crossed { format!("m0 {BOX}l-{BOX}-{BOX}") } else { String::new() };
        format!("M{left} {}l{BOX}-{BOX}{cross}", top + BOX)
    };
    let marks: String = (0..row.crossed + row.slashed).zip(&boxes).map(mark).collect();
    let ticked = row.tick.and_then(|tick| boxes.get(tick.get() as usize - 1));
    let tick = ticked.map(|(left, top, _)| format!("M{} {}v{}m-3 2l3-3 3 3z", left + BOX, top - 1, BOX + 4));
    view! {
        <svg
            role="img"
            class="boxes"
            aria-label=row.description.clone()
            viewBox=format!("0 0 {width} {height}")
            width=width * 5 / 4
        >
            {headings.collect_view()}
            <path class="outlines" d=outlines />
            <path class="marked" d=marks />
            <path class="tick" d=tick.unwrap_or_default() />
        </svg>
    }
}

/// `fires as AB`, or `eliminated`.
pub fn standing(brigade: &Brigade) -> String {
    match brigade.level() {
        None => "eliminated".to_owned(),
        Some(level) => format!("fires as {level}{}", if brigade.plus { "+" } else { "" }),
    }
}
