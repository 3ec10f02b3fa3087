use crate::ui::{
    form::{Chips, Choice, Form, TextBox},
    parts::page::{Foot, Page},
    state::{use_game, use_games},
    widgets::{Button, Hint, Text},
};
use adjutant::engine::{
    Name,
    cwb::{Access, Time, TimeOfDay},
    scenarios::{Capture, Scenario},
};
use leptos::prelude::*;

#[component]
pub fn SaveScenario() -> impl IntoView {
    let (game, games, form) = (use_game(), use_games(), Form::draft("save-scenario"));
    let name = form.field::<Name>("name", move || game.view(|view| view.name().to_string()));
    let last_turn = form.optional::<Time>("last", move || {
        game.cwb(|view| view.briefing().last_turn).map(|turn| turn.to_string()).unwrap_or_default()
    });
    let is_dayless = move || last_turn.input().text().parse::<TimeOfDay>().is_ok();
    let stages = Choice::fixed(&[("set-up", "As it was set up"), ("now", "As it stands now")]);
    let stage = form.choice::<String>("stage", stages.into(), "");
    let save = move || {
        let Some((name, last_turn)) = name.get().zip(last_turn.if_given()) else { return form.lead_to_fault() };
        // With no day, it is the next such time from the scenario's start.
        let start = game.view(|view| {
            if stage.input().holds("now") { view.cwb().map(|cwb| cwb.now()) } else { Some(view.setup().start) }
        });
        let last_turn =
            last_turn.map(|turn| start.filter(|_| is_dayless()).map_or(turn, |start| start.next_at(turn.of_day())));
        let mut capture = Capture::named(name);
        (capture.last_turn, capture.as_it_stands) = (last_turn, stage.input().holds("now"));
        if let Some(Ok(scenario)) = game.view(|view| Some(Scenario::of(view, &capture))) {
            games.keep_scenario(Ok(scenario));
        }
    };
    let whose = match game.view(|view| Some(view.access(view.side().other()))) {
        Some(Access::Open) => "It holds the orders of both sides, so whoever opens it can read them.",
        Some(Access::Absent) => {
            "This phone holds one side, and so will the scenario. To make one for two, set both up in a Solo game."
        }
        _ => "It holds your side alone. The other stays behind its curtain until the game is over.",
    };
    view! {
        <Page title="Save as scenario">
            <Text text=whose />
            <TextBox input=name label="Name of the scenario" />
            <TextBox input=last_turn label="Last turn (optional)" example="20:00, or 12:00 day 2" />
            <Chips input=stage label="Take the game" />
            <Hint text="It takes the commands, arrivals, loss sheets, ammunition, open orders, reminders, standing modifiers, charts and victory table, with the marks of fire, losses and points so far. It has no history." />
            <Foot slot>
                <Button class="primary" label="Save as scenario" on_press=save />
            </Foot>
        </Page>
    }
}
