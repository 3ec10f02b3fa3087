//! The short way to a game that keeps only the order log: two ratings.

use super::new_game::{ClockFields, ClockInputs, InstallFirst, SeatFields, SeatInputs, start};
use crate::ui::{
    form::{Chips, Fold, Form, StartOver, TextBox},
    parts::{
        leader::LeaderFields,
        options::{OptionFields, OptionsFold},
        page::{Foot, Page},
    },
    widgets::{Button, Explained, Hint},
};
use adjutant::engine::{
    Rule,
    cwb::{self, Level, Profile},
    game::{Action, Rules, Seating, Setup},
};
use leptos::prelude::*;

/// A corps whose leader has no name goes by one of these. More can be added in play.
const CORPS: [&str; 8] = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

#[component]
pub fn KeepOrderLog() -> impl IntoView {
    let form = Form::draft("order-log");
    let (seat, clock) = (SeatFields::new(form), ClockFields::new(form));
    let options = OptionFields::new(form, Signal::default());
    let army = LeaderFields::asked(form, "army-");
    let corps: [_; CORPS.len()] = std::array::from_fn(|place| LeaderFields::asked(form, &format!("corps-{place}-")));
    let count =
        move || form.text("count").and_then(|count| count.parse().ok()).unwrap_or(1_usize).clamp(1, CORPS.len());
    let setup = move || clock.applied_to(Setup::new(Rules::Cwb, seat.seating.get()?), seat);
    let commands = move || {
        let mut profiles = vec![Profile::new(Level::Army, Some(army.get()?))];
        for (fields, ordinal) in corps.into_iter().zip(CORPS).take(count()) {
            let leader = fields.get()?;
            let name = if leader.name.is_empty() { format!("{ordinal} corps") } else { String::new() };
            let mut profile = Profile::new(Level::Corps, Some(leader));
            profile.name = name.parse().ok()?;
            profiles.push(profile);
        }
        let commands = profiles.into_iter().map(|profile| cwb::Action::AddCommand(profile).into());
        Some(commands.chain([Action::ShowFighting(false), options.action()?]).collect())
    };
    let submit = move || match setup().zip(commands()) {
        Some((setup, commands)) => start(setup, commands, None, form.key().unwrap_or_default()),
        None => form.lead_to_fault(),
    };
    let defaults = move || {
        let whose = |setup: &Setup| match setup.seating {
            Seating::OneSide => format!("You play the {}", setup.side),
            seating => format!("{seating} on this phone, and these are the {}'s", setup.side),
        };
        setup().map(|it| format!("{}, from {}. The {} plays first.", whose(&it), it.start, it.first_player))
    };
    let subordinate = move |place: usize| {
        let label = if place == 0 { "Subordinate".to_owned() } else { format!("Subordinate {}", place + 1) };
        view! { <Leader fields=corps[place] label /> }
    };
    view! {
        <Page title="Keep the order log">
            <InstallFirst />
            <Explained text="A leader's rating, 0 to 4, is on his counter." rule=Rule::Chain />
            <Leader fields=army label="Army commander".to_owned() />
            <For each=move || 0..count() key=|place| *place children=subordinate />
            <div class="row">
                <Show when=move || { count() < CORPS.len() }>
                    <Button label="Add another" on_press=move || form.set("count", &(count() + 1).to_string()) />
                </Show>
                <Show when=move || { count() > 1 }>
                    <Button label="Remove the last" on_press=move || form.set("count", &(count() - 1).to_string()) />
                </Show>
            </div>
            <Hint text=move || defaults().unwrap_or_default() />
            <Fold form key="more" label="Side and clock" must_show=move || setup().is_none()>
                <SeatInputs fields=seat asks_side=true />
                <ClockInputs fields=clock />
            </Fold>
            <OptionsFold fields=options />
            <StartOver form />
            <Foot slot>
                <Button class="primary" label="Start game" on_press=submit />
            </Foot>
        </Page>
    }
}

#[component]
fn Leader(fields: LeaderFields, label: String) -> impl IntoView {
    view! {
        <div class="leader">
            <Chips input=fields.rating label=format!("{label}'s rating") />
            <div class="unlabelled">
                <TextBox input=fields.name label=format!("{label}'s name (optional)") example="His name, if you like" />
            </div>
        </div>
    }
}
