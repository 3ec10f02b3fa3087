//! Every roll takes the player's own dice or the app's.

use super::Button;
use adjutant::engine::{Bounded, Roll};
use leptos::prelude::*;
use std::marker::PhantomData;

/// One button for each result, and Roll.
#[component]
pub fn DicePad<T: Bounded + 'static, F: Fn(Roll<T>) + Send + Sync + 'static>(
    /// Names the roll.
    #[prop(into)]
    name: TextProp,
    on_roll: F,
    #[prop(marker)] _dice: PhantomData<T>,
) -> impl IntoView {
    let on_result =
        move |result: Option<i32>| on_roll(result.map_or(Roll::App, |result| Roll::Entered(T::nearest(result))));
    view! { <Results name lowest=T::BOUNDS.min highest=T::BOUNDS.max on_result=Callback::new(on_result) /> }
}

#[component]
fn Results(name: TextProp, lowest: i32, highest: i32, on_result: Callback<Option<i32>>) -> impl IntoView {
    let is_one_die = highest == 6;
    let button = move |result: i32| {
        view! {
            <button class=is_one_die.then_some("face") on:click=move |_| _ = on_result.try_run(Some(result))>
                <span class=is_one_die.then_some("unseen")>{result.to_string()}</span>
                {is_one_die.then(|| view! { <Face pips=result /> })}
            </button>
        }
    };
    view! {
        <div role="group" class=if is_one_die { "dice one" } else { "dice" } aria-label=name>
            {(lowest..=highest).map(button).collect_view()}
            <Button class="primary" label="Roll" on_press=move || on_result.run(None) />
        </div>
    }
}

#[component]
fn Face(pips: i32) -> impl IntoView {
    let dots = [
        (pips % 2 == 1, "M12 12h0"),
        (pips > 1, "M5 19h0M19 5h0"),
        (pips > 3, "M5 5h0M19 19h0"),
        (pips == 6, "M5 12h0M19 12h0"),
    ];
    let strokes: String = dots.into_iter().filter(|(is_shown, _)| *is_shown).map(|(_, strokes)| strokes).collect();
    view! {
        <svg class="pips" viewBox="0 0 24 24" aria-hidden="true">
            <path d=strokes />
        </svg>
    }
}
