//! What a scenario adds to the Turn screen: its last turn, its rolls for a rating, and the tallies that this side keeps.

use crate::ui::{
    state::use_game,
    widgets::{Counter, DicePad, Text},
};
use adjutant::engine::{
    Bounded,
    cwb::{
        self, Action,
        sheets::Count,
        victory::{Measure, Stake, StakeId},
    },
};
use leptos::prelude::*;

#[component]
pub fn ScenarioNews() -> impl IntoView {
    let game = use_game();
    let news = |view: cwb::View| match view.briefing().last_turn {
        _ if view.is_over() => String::new(),
        Some(last) if last == view.now() => "This is the last turn of the scenario.".to_owned(),
        Some(last) if last < view.now() => format!("The scenario's last turn was {}.", last.seen_from(view.now())),
        _ => String::new(),
    };
    let tally = |(id, stake): (StakeId, &Stake)| {
        let (label, most, id) = (stake.name.to_string(), stake.most().get(), StoredValue::new(id));
        let count = move || game.cwb(|view| view.entered(&id.read_value()).get());
        let set = move |figure| game.play(Action::SetFigure(id.get_value(), Count::nearest(figure)));
        view! {
            <div class="spread announced">
                <Text class="strong" text=label.clone() />
                <Counter label count most on_change=Callback::new(set) />
            </div>
        }
    };
    let briefing = untrack(|| game.cwb(|view| view.briefing().clone()));
    view! {
        <Text class="banner strong" text=move || game.cwb(news) />
        {briefing.stakes(game.side().other()).filter(|(_, it)| it.measure == Measure::Tally).map(tally).collect_view()}
    }
}

#[component]
pub fn RatingDock() -> impl IntoView {
    let game = use_game();
    let title = move || {
        let asked = game.cwb(|view| {
            let (_, roll, command) = view.rerating_owed()?;
            Some(format!("{}: rating {} on {}+", view.called(command), roll.rating, roll.needed))
        });
        asked.unwrap_or_default()
    };

    view! {
        <Text class="strong" text=title />
        <DicePad name=title on_roll=move |roll| game.play(Action::RollRating(roll)) />
    }
}
