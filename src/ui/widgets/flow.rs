//! `Show` and `For` with their types fixed, so that each is compiled once.

use leptos::prelude::*;

#[component]
pub fn When(
    #[prop(into)] when: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let holds = Memo::new(move |_| when.get());
    move || if holds.get() { children() } else { fallback.run() }
}

/// Makes its children anew, elements and state, whenever `key` changes.
#[component]
pub fn Keyed(#[prop(into)] key: Signal<String>, children: ChildrenFn) -> impl IntoView {
    let key = Memo::new(move |_| key.get());
    view! { <For each=move || [key.get()] key=String::clone children=move |_| untrack(|| children()) /> }
}
