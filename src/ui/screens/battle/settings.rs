use crate::ui::{
    form::{Form, StartOver, Stepper, Toggle},
    parts::page::{Foot, Page},
    state::{Intent, use_game},
    widgets::{Button, Explained, Hint},
};
use adjutant::engine::{Rule, austerlitz::Action};
use leptos::prelude::*;

#[component]
pub fn FieldSettings() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("field-settings").editing());
    let current = move || game.battle(|battle| battle.field().settings);
    let width = form.number("width", move || current().width.to_string());
    let height = form.number("height", move || current().height.to_string());
    let squares_only = form.flag("squares", Signal::derive(move || current().squares_only));
    let round_up = form.flag("up", Signal::derive(move || current().round_up));
    let save = move || {
        let mut settings = current();
        (settings.width, settings.height) = (width.get()?, height.get()?);
        (settings.squares_only, settings.round_up) = (squares_only.get()?, round_up.get()?);
        Some(Intent::closing(Action::SetField(settings)))
    };
    view! {
        <Page title="Field settings">
            <div class="pairs">
                <Stepper input=width label="Width, in cells" />
                <Stepper input=height label="Height, in cells" />
            </div>
            <Toggle flag=squares_only label="Squares only" />
            <Explained
                text="Leaves the three measuring lines out of the commander's area. Our ruling counts them in."
                rule=Rule::Area
            />
            <Toggle flag=round_up label="Round the reach up" />
            <Hint text="The reach is ComC ÷ 4. Our ruling rounds it down." />
            <StartOver form />
            <Foot slot>
                <Button class="primary" label="Save" on_press=move || form.submit(save()) />
            </Foot>
        </Page>
    }
}
