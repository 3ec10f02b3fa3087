use crate::ui::{
    form::{Form, Keyboard, OneLine, TextBox},
    widgets::{Button, Glyph},
};
use adjutant::engine::{Percentile, Roll};
use leptos::prelude::*;

/// A box for the player's own roll, and Roll. Once he has typed one, the app's dice cannot replace it.
#[component]
pub fn PercentilePad(form: Form, on_roll: Callback<Roll<Percentile>>) -> impl IntoView {
    let roll = form.field::<Percentile>("roll", "");
    let enter = move || roll.get().map_or_else(|| form.lead_to_fault(), |roll| on_roll.run(Roll::Entered(roll)));
    let is_typed = move || !roll.input().text().trim().is_empty();
    view! {
        <div class="percentile">
            <OneLine button="Enter roll" on_submit=enter>
                <TextBox input=roll label="Your roll, 00–99" keyboard=Keyboard::Digits />
            </OneLine>
            <Button
                class="primary"
                glyph=Glyph::Dice
                label="Roll"
                disabled=is_typed
                on_press=move || on_roll.run(Roll::App)
            />
        </div>
    }
}
