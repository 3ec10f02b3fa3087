//! Leptos's control flow with its types fixed, so that each kind is compiled once.

use leptos::prelude::*;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

#[component]
pub fn When(
    #[prop(into)] when: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let holds = Memo::new(move |_| when.get());
    move || if holds.get() { children() } else { fallback.run() }
}

/// A keyed list, with the props of `For`.
#[component]
pub fn Each<Items, Item, Key, Row, EachFn, KeyFn, RowFn>(each: EachFn, key: KeyFn, children: RowFn) -> impl IntoView
where
    EachFn: Fn() -> Items + Send + 'static,
    Items: IntoIterator<Item = Item>,
    Item: Send + 'static,
    KeyFn: Fn(&Item) -> Key + Send + 'static,
    Key: Hash,
    RowFn: Fn(Item) -> Row + Send + Clone + 'static,
    Row: IntoView + 'static,
{
    keyed_rows(Box::new(move || {
        let row = |item| {
            let (key, draw) = (BuildHasherDefault::<DefaultHasher>::new().hash_one(key(&item)), children.clone());
            (key, ViewFnOnce::from(move || draw(item).into_any()))
        };
        each().into_iter().map(row).collect()
    }))
}

fn keyed_rows(each: Box<dyn Fn() -> Vec<(u64, ViewFnOnce)> + Send>) -> impl IntoView {
    view! { <For each key=|(key, _)| *key children=|(_, row)| row.run() /> }
}

/// Makes its children anew, elements and state, whenever `key` changes.
#[component]
pub fn Keyed(#[prop(into)] key: Signal<String>, children: ChildrenFn) -> impl IntoView {
    let key = Memo::new(move |_| key.get());
    view! { <Each each=move || [key.get()] key=String::clone children=move |_| untrack(|| children()) /> }
}

/// Draws its children again whenever a signal that they read changes, as a closure in a view does.
#[component]
pub fn Reactive(children: ChildrenFn) -> impl IntoView {
    move || children()
}
