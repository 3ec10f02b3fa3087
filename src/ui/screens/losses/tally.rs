//! The armies' losses side by side, the totals that no row holds, and whether the sheets are open.

use super::sheet::{open_sides, sheets};
use crate::ui::{
    form::{Form, Keyboard, StartOver, Stepper, TextBox},
    parts::page::{Foot, Page},
    state::{Intent, use_game},
    widgets::{Button, Check, Confirm, Explained, Grid, Section},
};
use adjutant::engine::{
    Rule,
    cwb::{
        Action,
        sheets::{Count, Sheets, Tally, Totals},
    },
};
use leptos::prelude::*;

type Figure = fn(&Tally) -> String;

const LINES: [(&str, Figure); 8] = [
    ("Casualties", |it| it.casualties.to_string()),
    ("Stragglers", |it| it.stragglers.to_string()),
    ("Gun points lost", |it| it.guns.to_string()),
    ("Leaders lost", |it| it.leaders.to_string()),
    ("Brigades wrecked", |it| it.wrecked.brigades.to_string()),
    ("… by casualties alone", |it| it.wrecked_by_casualties.brigades.to_string()),
    ("Divisions wrecked", |it| it.wrecked.divisions.to_string()),
    ("… by casualties alone", |it| it.wrecked_by_casualties.divisions.to_string()),
];

#[component]
pub fn TallySheet() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("totals").editing());
    let cells = move || {
        let sides = open_sides(game);
        let tallies: Vec<_> = sides.iter().map(|side| sheets(game, *side, Sheets::tally)).collect();
        let head = ["Lost".to_owned()].into_iter().chain(sides.iter().map(ToString::to_string)).collect();
        let line =
            |(name, figure): (&str, Figure)| [name.to_owned()].into_iter().chain(tallies.iter().map(figure)).collect();
        [head].into_iter().chain(LINES.map(line)).collect::<Vec<Vec<_>>>()
    };
    let kept = move |of: fn(Totals) -> Option<Count>| {
        move || game.cwb(|view| of(view.sheets().totals())).map(|it| it.to_string()).unwrap_or_default()
    };
    let ammunition = form.optional("ammunition", kept(|it| it.ammunition));
    let guns = form.number("guns", kept(|it| Some(it.guns_lost)));
    let leaders = form.number("leaders", kept(|it| Some(it.leaders_lost)));
    let earlier = form.number("earlier", kept(|it| Some(it.earlier_casualties)));
    let totals = move || {
        let mut totals = Totals::default();
        (totals.ammunition, totals.earlier_casualties) = (ammunition.if_given()?, earlier.get()?);
        (totals.guns_lost, totals.leaders_lost) = (guns.get()?, leaders.get()?);
        Some(Intent::closing(Action::SetTotals(totals)))
    };
    view! {
        <Page title="Tally">
            {move || view! { <Grid label="Tally" cells=cells() /> }}
            <Explained text="Each game scores these in its own way." rule=Rule::Tally />
            <Section title=format!("{} totals", game.side())>
                <div class="pairs">
                    <TextBox
                        input=ammunition
                        label="Artillery ammunition"
                        example="Unlimited"
                        keyboard=Keyboard::Digits
                    />
                    <TextBox input=earlier label="Earlier casualties" keyboard=Keyboard::Digits />
                    <Stepper input=guns label="Gun points lost" />
                    <Stepper input=leaders label="Leaders lost" />
                </div>
            </Section> <StartOver form /> {game.view(|view| view.setup().has_curtain()).then(OpenSheets)} <Foot slot>
                <Button class="primary" label="Set totals" on_press=move || form.submit(totals()) />
            </Foot>
        </Page>
    }
}

#[component]
fn OpenSheets() -> impl IntoView {
    let (game, is_asking) = (use_game(), RwSignal::new(false));
    let are_open = move || game.cwb(|view| view.are_sheets_open());
    let set = move |are_open| game.play(Action::OpenSheets(are_open));
    view! {
        <div class="stack screen-only">
            <Check
                label="Both players see both loss sheets"
                is_on=are_open
                on_press=move || if are_open() { set(false) } else { is_asking.set(true) }
            />
            <Confirm
                is_asking
                question="This shows you your opponent's sheet, and goes in both histories. Has he agreed?"
                answer="Open the sheets"
                on_confirm=move || set(true)
            />
        </div>
    }
}
