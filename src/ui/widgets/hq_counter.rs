use leptos::prelude::*;

/// The army HQ's two-sided counter.
#[component]
pub fn HqCounter(
    /// What its moving side says, while that side is up.
    #[prop(into)]
    penalty: Signal<Option<String>>,
) -> impl IntoView {
    let is_moving = move || penalty.read().is_some();
    view! {
        <span class="hq-counter" class:moving=is_moving aria-hidden="true">
            <span class="size">"XXXX"</span>
            <span class="figure">{move || penalty.get().unwrap_or("HQ".to_owned())}</span>
            <span class="side">{move || if is_moving() { "Moving" } else { "Stationary" }}</span>
        </span>
    }
}
