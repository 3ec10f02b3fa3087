//! The benchmark's floor: the least Leptos page with signals, a list, an SVG, serde_json and rand.

use leptos::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
struct Throw {
    face: u8,
}

fn main() {
    leptos::mount::mount_to_body(|| {
        let saved = RwSignal::new("[]".to_owned());
        let throws = move || serde_json::from_str::<Vec<Throw>>(&saved.read()).unwrap_or_default();
        let total = move || throws().iter().map(|throw| throw.face).sum::<u8>();
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(getrandom::u64().unwrap_or_default());
        let roll = move |_| {
            let mut latest = throws();
            latest.insert(0, Throw { face: dice.random_range(1..=6) });
            latest.truncate(10);
            saved.set(serde_json::to_string(&latest).unwrap_or_default());
        };
        view! {
            <h1 id="heading">"Floor"</h1>
            <button on:click=roll>"Roll"</button>
            <svg viewBox="0 0 60 6">
                <rect height="6" width=total />
            </svg>
            <ol>{move || throws().into_iter().map(|throw| view! { <li>{throw.face}</li> }).collect_view()}</ol>
        }
    });
}
