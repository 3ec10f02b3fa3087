//! The calculators' list and their sheet. Their links, inputs and outputs are a public interface.

use super::{austerlitz_calculators as austerlitz, cwb_calculators as cwb};
use crate::{
    platform::{files, location},
    ui::{
        form::{Form, StartOver},
        parts::page::{Live, Page},
        route::Place,
        router::use_router,
        state::{Notices, Session},
        widgets::{Button, Hint, Text, When},
    },
};
use adjutant::engine::austerlitz::Field;
use leptos::prelude::*;
use std::future::ready;
use wasm_bindgen_futures::spawn_local;

pub struct Calculator {
    pub name: &'static str,
    pub title: &'static str,
    pub question: &'static str,
    /// The names of its inputs, separated by a comma and a space.
    inputs: &'static str,
    build: fn(Form) -> (AnyView, Option<AnyView>),
}

pub const CWB: &[Calculator] = &[
    Calculator {
        name: "acceptance",
        title: "Acceptance",
        question: "Will he act on it?",
        inputs: "sender, receiver, method, type, hq, busy, value, column, note",
        build: cwb::acceptance,
    },
    Calculator {
        name: "ways",
        title: "Compare ways",
        question: "Send an aide, or ride?",
        inputs: "sender, receiver, type, hq, busy, mp, by, value, column, delivery, note",
        build: cwb::ways,
    },
    Calculator {
        name: "initiative",
        title: "Initiative",
        question: "Can he act alone?",
        inputs: "rating, anti, initiative-points, initiative-dice, note",
        build: cwb::initiative,
    },
    Calculator {
        name: "stoppage",
        title: "Stoppage",
        question: "Does the attack go on?",
        inputs: "divisions, wrecked, lost, rating, night, stoppage-dice, note",
        build: cwb::stoppage,
    },
];

pub const AUSTERLITZ: &[Calculator] = &[
    Calculator {
        name: "influence",
        title: "Influence (Austerlitz)",
        question: "Which cells does he cover?",
        inputs: "comc, x, y, front",
        build: austerlitz::influence,
    },
    Calculator {
        name: "morale",
        title: "Morale (Austerlitz)",
        question: "Will they hold?",
        inputs: "ef, lost, bonus, modifier",
        build: austerlitz::morale,
    },
];

impl Calculator {
    pub fn named(name: &str) -> Option<&'static Self> {
        CWB.iter().chain(AUSTERLITZ).find(|calculator| calculator.name == name)
    }
}

#[component]
pub fn CalculatorSheet(calculator: &'static Calculator) -> impl IntoView {
    let (form, given) = (Form::link(), use_router().inputs());
    let (fields, result) = (calculator.build)(form);
    // `other` only says that the modifiers are unfolded.
    let is_known = |key: &str| key == "other" || calculator.inputs.split(", ").any(|input| input == key);
    let unknown = move || given.read().keys().find(|key| !is_known(key)).map(str::to_owned);
    let complaint = move || {
        format!(
            "The link's “{}” is not used. This calculator takes {}.",
            unknown().unwrap_or_default(),
            calculator.inputs
        )
    };
    view! {
        <Page title=calculator.title>
            <When when=move || unknown().is_some()>
                <div role="alert">
                    <Text class="error" text=complaint />
                </div>
            </When>
            {fields}
            <PassOn title=calculator.title />
            <StartOver form />
            <Live slot>{result}</Live>
        </Page>
    }
}

/// The link names no game, so it works on any phone.
#[component]
fn PassOn(title: &'static str) -> impl IntoView {
    let (router, notices) = (use_router(), expect_context::<Notices>());
    let link = move || location::absolute(&Place { game: None, ..router.place().get() }.link(&router.inputs().get()));
    let copy = move || {
        let copied = files::copy(ready(Some(link())));
        spawn_local(async move {
            if copied.await { notices.tell("Link copied.") } else { notices.warn("The browser did not copy the link.") }
        });
    };
    let share = move || {
        let link = link();
        spawn_local(async move { _ = files::share_link(title, &link).await });
    };
    let differs = use_context::<Session>().is_some_and(|game| {
        game.cwb(|view| *view.charts() != Default::default())
            || game.battle(|battle| battle.field().settings != Field::default().settings)
    });
    view! {
        <div class="row screen-only">
            {files::can_copy().then(|| view! { <Button label="Copy link" on_press=copy /> })}
            {files::can_share().then(|| view! { <Button label="Share" on_press=share /> })}
        </div>
        {(!files::can_copy()).then(|| view! { <p class="hint screen-only">{link}</p> })}
        {differs
            .then(|| {
                view! {
                    <Hint text="The link opens with the printed charts and the usual field, not with this game's own." />
                }
            })}
    }
}
