use crate::ui::{
    form::{Chips, Form, StartOver},
    parts::{
        clock::{DaylightFields, NightHours, TimeFields, TimeInputs},
        page::{Foot, Page},
    },
    state::{Intent, use_game},
    widgets::{Badge, Button, Explained, Section, Tone},
};
use adjutant::engine::{Keyword, Rule, Side, cwb::Action, game::Seating};
use leptos::prelude::*;

#[component]
pub fn Clock() -> impl IntoView {
    let game = use_game();
    let now = Memo::new(move |_| game.cwb(|view| Some(view.now())));
    let active = move || game.cwb(|view| Some(view.active_side())).unwrap_or(Side::A);
    let form = Form::draft("clock").about(move || now.get().map(|now| now.to_string()).unwrap_or_default());
    let time = TimeFields::new(form, now.into());
    let whose = form.keyword::<Side>("side", move || active().key());
    let is_one_side = game.is_seated(Seating::OneSide);
    let side = move || if is_one_side { Some(game.side()) } else { whose.get() };
    let correction = move || Some(Intent::closing(Action::CorrectClock { time: time.get()?, side: side()? }));
    let warning = move || {
        now.get()
            .filter(|now| time.get().is_some_and(|time| time < *now))
            .map(|now| format!("This sets the clock back from {now}."))
    };
    view! {
        <Page title="Clock">
            <Explained
                text="Forgot the phone? Set the clock to the turn on the table. The Turn screen then lists the rolls still owed."
                rule=Rule::Clock
            />
            <TimeInputs fields=time label="Turn" />
            {(!is_one_side).then(|| view! { <Chips input=whose label="Whose turn begins" /> })}
            <Badge text=move || warning().unwrap_or_default() tone=Tone::Warning />
            <StartOver form />
            <Schedule />
            <Foot slot>
                <Button
                    class="primary"
                    label="Correct"
                    disabled=move || (time.get(), side()) == (now.get(), Some(active()))
                    on_press=move || form.submit(correction())
                />
            </Foot>
        </Page>
    }
}

#[component]
fn Schedule() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("schedule").editing());
    let first = form.keyword::<Side>("first", move || game.cwb(|view| view.first_player().key()));
    let daylight = DaylightFields::new(form, Signal::derive(move || game.cwb(|view| view.daylight())));
    let schedule =
        move || Some(Intent::closing(Action::SetSchedule { first_player: first.get()?, daylight: daylight.get()? }));
    view! {
        <Section title="Schedule">
            <Chips input=first label="First player" />
            <NightHours fields=daylight />
            <Button label="Save schedule" on_press=move || form.submit(schedule()) />
        </Section>
    }
}
