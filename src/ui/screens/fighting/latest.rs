//! The card above the keys: what the last fire puts on the map, or what to say of this one.

use super::result::FightResult;
use crate::ui::{
    parts::{
        boxes,
        combat::{FightDice, FireFields},
    },
    state::use_game,
    widgets::Words,
};
use adjutant::engine::{
    Keyword, Side,
    cwb::{
        Access,
        combat::{Call, Fate, FightKind, Marker, Report, Sign},
    },
    game::{Line, View},
};
use leptos::prelude::*;

/// Characters of a result that fit beside the next step's key.
const ONE_LINE: usize = 40;

#[derive(Clone, PartialEq)]
enum Latest {
    Resolved(Report),
    Said(Call),
}

impl Latest {
    /// The last fire at `target` in this player turn.
    fn at(view: View, target: Side) -> Option<Self> {
        let of_line = |line: Line| {
            let is_at_it =
                |report: &Report| report.kind == FightKind::Fire && report.fates.iter().any(|fate| fate.side == target);
            let report =
                line.report().filter(|report| is_at_it(report)).map(|report| Self::Resolved(report.into_owned()));
            report.or(line.call().filter(|_| target != view.side()).map(Self::Said))
        };
        view.this_turn().find_map(of_line)
    }
}

/// What to do on the map, and then what the sheet has taken.
fn in_words(view: View, fate: &Fate) -> (String, String) {
    let desk = view.desk();
    let counter = fate.brigades.first().and_then(|id| desk.counter(fate.side, *id)).filter(|it| it.label == fate.name);
    let name = counter.map_or(fate.name.to_string(), |counter| counter.called().to_string());
    let row = fate.brigades.first().and_then(|id| desk.sheets(fate.side)?.brigade(*id));
    let wrecks = fate.signs.iter().filter(|sign| matches!(sign, Sign::Wrecked | Sign::DivisionWrecked));
    let losses = match fate.losses_in_words() {
        _ if fate.losses.is_none() => "His sheet has the rest".to_owned(),
        losses if losses.is_empty() => "No loss".to_owned(),
        losses => losses,
    };
    let sheet: Vec<_> =
        [losses].into_iter().chain(row.map(boxes::standing)).chain(wrecks.map(Sign::to_string)).collect();
    let is_heard = view.access(fate.side.other()) == Access::Absent;
    match is_heard {
        true => (format!("Say: “{}”", fate.on_the_map()), format!("{name}: {}", sheet.join(" · "))),
        false if name == *fate.name => (format!("{name}: {}", fate.on_the_map()), sheet.join(" · ")),
        false => (format!("{name}: {}", fate.on_the_map()), format!("{}: {}", fate.name, sheet.join(" · "))),
    }
}

#[component]
pub fn LatestFire(fields: FireFields, dice: FightDice, #[prop(into)] is_saying: Signal<bool>) -> impl IntoView {
    let (game, target) = (use_game(), fields.target.side);
    let latest = Memo::new(move |_| game.view(|view| Latest::at(view, target.get())));
    let saying = move || fields.weight().filter(|_| is_saying.get());
    // The owner makes the shifts, so he must hear of what the firer has marked.
    let ground = move || {
        let marked = [Marker::Flank, Marker::Slope, Marker::Trench, Marker::Column].into_iter();
        let marked = marked.filter(|marker| fields.target.hex.with(|hex| hex.stack.has(*marker)));
        marked.map(|marker| format!(", {}", marker.label().to_lowercase())).collect::<String>()
    };
    let words = Memo::new(move |_| match (saying(), latest.get()) {
        (Some(weight), _) => (format!("Say: “{}{}”", weight.call(), ground()), fields.ammunition(weight)),
        (None, Some(Latest::Resolved(report))) => {
            report.fates.first().map(|fate| game.view(|view| in_words(view, fate))).unwrap_or_default()
        }
        (None, Some(Latest::Said(call))) => {
            (format!("You said: “{call}”"), "He rolls, and tells you what goes on the map.".to_owned())
        }
        (None, None) => {
            let is_heard = game.view(|view| view.access(target.get().other()) == Access::Absent);
            let has_no_front =
                game.view(|view| view.desk().has_brigades(target.get()) && view.desk().recent(target.get()).is_empty());
            let advice = match is_heard {
                true => "Tap the column that he says, then your brigade.",
                false if is_saying.get() => "Tap your firers, and say their column.",
                false if has_no_front => "Tap the firers, the target under All, and the dice.",
                false => "Tap the firers, the target, and the dice.",
            };
            (format!("{} fires at {}", target.get().other(), target.get()), advice.to_owned())
        }
    });
    let report =
        Memo::new(move |_| if let Some(Latest::Resolved(report)) = latest.get() { Some(report) } else { None });
    let has_working = move || report.read().is_some() && saying().is_none();
    let link = move || {
        let is_owed = |side| game.view(|view| view.desk().sheets(side).is_some_and(|it| it.leaders_hit() > 0));
        let hits = |report: Report| report.fates.iter().any(|fate| fate.leaders_hit() > 0 && is_owed(fate.side));
        match has_working() {
            true if report.get().is_some_and(hits) => "Name his successor",
            true => "Working",
            false => "",
        }
    };

    view! {
        <button
            class:long=move || { words.read().0.chars().count() > ONE_LINE }
            class="outcome"
            disabled=move || !has_working()
            on:click=move |_| dice.board.open("Working", move || view! { <FightResult report /> })
        >
            <Words class="strong" text=move || words.get().0 />
            <span>
                <Words text=move || words.get().1 />
                " "
                <Words class="link" text=link />
            </span>
        </button>
    }
}
