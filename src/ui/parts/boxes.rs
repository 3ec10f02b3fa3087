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
    /// Each group's left edge, heading and boxes. A short group leaves room for its heading.
    fn placed(&self) -> impl Iterator<Item = (i32, &str, i32)> {
        self.groups.iter().scan(1, |next, (heading, boxes)| {
            let left = *next;
            *next += (boxes * BOX).max(heading.len() as i32 * LETTER) + GAP;
            Some((left, heading.as_str(), *boxes))
        })
    }

    /// The left edge of each box.
    fn lefts(&self) -> impl Iterator<Item = i32> {
        self.placed().flat_map(|(left, _, boxes)| (0..boxes).map(move |place| left + place * BOX))
    }

    fn width(&self) -> i32 {
        self.lefts().last().unwrap_or_default() + 2 * BOX
    }

    fn outlines(&self) -> String {
        self.lefts().map(|left| format!("M{left} {TOP}h{BOX}v{BOX}h-{BOX}z")).collect()
    }

    fn marks(&self) -> String {
        let mark = |(place, left)| {
            let cross = if place < self.crossed { format!("m0 {BOX}l-{BOX}-{BOX}") } else { String::new() };
            format!("M{left} {}l{BOX}-{BOX}{cross}", TOP + BOX)
        };
        (0..self.crossed + self.slashed).zip(self.lefts()).map(mark).collect()
    }

    fn wrecked_mark(&self) -> String {
        let left = self.tick.and_then(|tick| self.lefts().nth(tick.get() as usize - 1));
        left.map(|left| format!("M{} {}v{}m-3 2l3-3 3 3z", left + BOX, TOP - 1, BOX + 4)).unwrap_or_default()
    }
}

#[component]
pub fn Boxes(#[prop(into)] row: Row) -> impl IntoView {
    let heading = |(left, heading, _): (i32, &str, i32)| {
        view! {
            <text x=left y="5">
                {heading.to_owned()}
            </text>
        }
    };
    view! {
        <svg
            role="img"
            class="boxes"
            aria-label=row.description.clone()
            viewBox=format!("0 0 {} {}", row.width(), TOP + BOX + 6)
            width=row.width() * 5 / 4
        >
            {row.placed().map(heading).collect_view()}
            <path class="outlines" d=row.outlines() />
            <path class="marked" d=row.marks() />
            <path class="tick" d=row.wrecked_mark() />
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
