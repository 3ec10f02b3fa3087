//! A scenario's tests on the victory sheet: whether each holds, why, and the levels that they give.

use crate::ui::{
    state::use_game,
    widgets::{Badge, Grid, Hint, Item, List, Section, Tone, TwoLines},
};
use adjutant::engine::{
    Name, counted,
    cwb::victory::{Conditions, Finding, Score},
};
use leptos::prelude::*;

#[component]
pub fn Tests(score: Memo<Score>) -> impl IntoView {
    let game = use_game();
    let Conditions { tests, verdicts, shifts } = untrack(|| game.cwb(|view| view.briefing().conditions.clone()));
    let findings = move || game.cwb(|view| score.read().findings(view.briefing()));
    let line = |finding: Finding| {
        let (text, tone) = (finding.answer(), if finding.holds == Some(true) { Tone::Good } else { Tone::Plain });
        view! {
            <Item class="spread">
                <TwoLines title=finding.name.to_string() detail=finding.why />
                <Badge text tone />
            </Item>
        }
    };
    let verdict = |(level, all): &(Name, Vec<Name>)| {
        let all = Vec::from_iter(all.iter().map(Name::to_string)).join(" & ");
        vec![level.to_string(), if all.is_empty() { "Otherwise".to_owned() } else { all }]
    };
    let verdicts = (!verdicts.is_empty()).then(|| {
        let head = ["The first level that fits", "Needs"].map(str::to_owned).into();
        let cells = [vec![head], verdicts.iter().map(verdict).collect()].concat();
        view! { <Grid label="Levels by the tests" cells /> }
    });
    let shift = |(test, places): (Name, i8)| {
        let side = if places > 0 { "Confederate" } else { "Union" };
        view! { <Hint text=format!("{test}: {} towards the {side}.", counted(places.unsigned_abs().into(), "level")) /> }
    };

    (!tests.is_empty()).then(|| {
        view! {
            <Section title="Tests">
                <List>
                    <For each=findings key=Finding::clone children=line />
                </List>
            </Section>
            {verdicts}
            {shifts.into_iter().map(shift).collect_view()}
        }
    })
}
