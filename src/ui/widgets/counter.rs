use super::{Glyph, SymbolButton};
use leptos::prelude::*;

/// A number of the game, from 0 to `most`. Each step is logged at once.
#[component]
pub fn Counter(
    #[prop(into)] label: String,
    #[prop(into)] count: Signal<i32>,
    most: i32,
    on_change: Callback<i32>,
) -> impl IntoView {
    let step = |glyph, verb: &str, by: i32| {
        let name = format!("{verb}: {label}");
        view! {
            <SymbolButton
                glyph
                repeats=name.clone()
                name
                disabled=move || !(0..=most).contains(&(count.get() + by))
                on_press=move || on_change.run(count.get() + by)
            />
        }
    };
    view! {
        <div class="stepper">
            {step(Glyph::Minus, "Less", -1)} <span class="total">{move || count.get().to_string()}</span>
            {step(Glyph::Plus, "More", 1)}
        </div>
    }
}
