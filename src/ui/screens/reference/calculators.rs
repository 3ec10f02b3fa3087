//! The calculators' list and their sheet. Their links, inputs and outputs are a public interface.

use super::{austerlitz_calculators as austerlitz, combat_calculators as combat, cwb_calculators as cwb, house};
use crate::{
    platform::{files, location},
    ui::{
        form::{Form, StartOver},
        parts::page::{Foot, Live, Page},
        route::{CalculatorName, CheckKind, Place},
        router::use_router,
        state::use_notices,
        widgets::{Button, Text},
    },
};
use adjutant::engine::{Keyword, cwb::combat::Throw};
use leptos::prelude::*;
use std::future::ready;
use wasm_bindgen_futures::spawn_local;

pub struct Calculator {
    pub name: CalculatorName,
    pub title: &'static str,
    pub question: &'static str,
    /// The names of its inputs, separated by a comma and a space.
    inputs: &'static str,
    /// What the names of each stack's inputs begin with.
    stacks: &'static [&'static str],
    build: fn(Form) -> Built,
}

/// A calculator's fields, the result that stays in view, and its dice.
pub struct Built {
    pub fields: AnyView,
    pub live: Option<AnyView>,
    pub foot: Option<AnyView>,
}

impl Built {
    pub fn new(fields: impl IntoView + 'static, live: Option<AnyView>) -> Self {
        Self { fields: fields.into_any(), live, foot: None }
    }
}

pub const CWB: &[Calculator] = &[
    Calculator {
        name: CalculatorName::Acceptance,
        title: "Acceptance",
        question: "Will he act on it?",
        inputs: "sender, receiver, method, type, hq, busy, hq-rule, defensive, lock, idle, value, column, note, charts",
        stacks: &[],
        build: cwb::acceptance,
    },
    Calculator {
        name: CalculatorName::Ways,
        title: "Compare ways",
        question: "Send an aide, or ride?",
        inputs: "sender, receiver, type, hq, busy, hq-rule, defensive, lock, idle, mp, by, value, column, delivery, note, charts",
        stacks: &[],
        build: cwb::ways,
    },
    Calculator {
        name: CalculatorName::Initiative,
        title: "Initiative",
        question: "Can he act alone?",
        inputs: "rating, anti, idle, initiative-points, initiative-dice, note",
        stacks: &[],
        build: cwb::initiative,
    },
    Calculator {
        name: CalculatorName::Stoppage,
        title: "Stoppage",
        question: "Does the attack go on?",
        inputs: "divisions, wrecked, lost, rating, night, defending, stoppage-dice, note",
        stacks: &[],
        build: cwb::stoppage,
    },
];

/// The inputs that describe a hex.
const STACK: &str = "morale, state, to-wreck, strength, division-wrecked, cavalry, plus, flank, slope, trench, in-column, \
    mounted, low-ammo, leaders, guns, guns-on-top, limbered, unlimbering, no-supply, columns, fire-dice, straggler-die, \
    straggler-half, rows, may-stay, note";

const fn check(
    name: CalculatorName,
    kind: CheckKind,
    inputs: &'static str,
    stacks: &'static [&'static str],
    build: fn(Form) -> Built,
) -> Calculator {
    let (title, question) = kind.words();
    Calculator { name, title, question, inputs, stacks, build }
}

pub const COMBAT: &[Calculator] = &[
    Calculator {
        name: CalculatorName::Fire,
        title: "Fire",
        question: "What will it do to them?",
        inputs: "points, firers, firer-low, target, night, roll, half, leader, straggle, check",
        stacks: &[""],
        build: combat::fire,
    },
    Calculator {
        name: CalculatorName::CloseCombat,
        title: "Close combat",
        question: "Will he take the hex?",
        inputs: "night, gives-way, rows-after, attacker-forms-line, defender-forms-line, attacker-share, defender-share",
        stacks: &["attacker-", "defender-"],
        build: combat::close_combat,
    },
    check(CalculatorName::MoraleCheck, CheckKind::Morale, "night, check", &[""], |form| {
        combat::check(form, CheckKind::Morale)
    }),
    check(CalculatorName::Stragglers, CheckKind::Stragglers, "cause, night, straggle", &[""], |form| {
        combat::check(form, CheckKind::Stragglers)
    }),
    check(CalculatorName::Recovery, CheckKind::Recovery, "morale, night, recover", &[], |form| {
        combat::check(form, CheckKind::Recovery)
    }),
    check(CalculatorName::Rally, CheckKind::Rally, "state, rating, enemy-adjacent, rally, check", &[], |form| {
        combat::check(form, CheckKind::Rally)
    }),
    check(CalculatorName::GunLoss, CheckKind::GunLoss, "battery, gun-loss", &[], |form| {
        combat::check(form, CheckKind::GunLoss)
    }),
    Calculator {
        name: CalculatorName::ExtendedLine,
        title: "Extended line",
        question: "What fires from each hex?",
        inputs: "level, hexes",
        stacks: &[],
        build: combat::extended_line,
    },
];

pub const AUSTERLITZ: &[Calculator] = &[
    Calculator {
        name: CalculatorName::Influence,
        title: "Influence (Austerlitz)",
        question: "Which cells does he cover?",
        inputs: "comc, x, y, front, field",
        stacks: &[],
        build: austerlitz::influence,
    },
    Calculator {
        name: CalculatorName::Morale,
        title: "Morale (Austerlitz)",
        question: "Will they hold?",
        inputs: "ef, lost, bonus, modifier",
        stacks: &[],
        build: austerlitz::morale,
    },
];

impl Calculator {
    pub fn named(name: CalculatorName) -> Option<&'static Self> {
        CWB.iter().chain(COMBAT).chain(AUSTERLITZ).find(|calculator| calculator.name == name)
    }

    fn takes(&self, key: &str) -> bool {
        // `other` and `options` only say that a fold is open.
        let is_among = |inputs: &str, key: &str| {
            matches!(key, "other" | "options") || inputs.split(", ").any(|input| input == key)
        };
        let is_of_a_stack =
            self.stacks.iter().filter_map(|prefix| key.strip_prefix(prefix)).any(|key| is_among(STACK, key));
        // Only a close combat, with its two stacks, has stages.
        let is_thrown = key.parse::<Throw>().is_ok_and(|throw| match throw.stage() {
            Some(_) => self.stacks.len() > 1,
            None => is_among(self.inputs, throw.cast().key()),
        });
        is_among(self.inputs, key) || is_of_a_stack || is_thrown
    }

    fn inputs_in_words(&self) -> String {
        match self.stacks {
            [] => self.inputs.to_owned(),
            [_] => format!("{}, {STACK}", self.inputs),
            prefixes => format!("{}, and after {}: {STACK}", self.inputs, prefixes.join(" or ")),
        }
    }
}

#[component]
pub fn CalculatorSheet(calculator: &'static Calculator) -> impl IntoView {
    let (form, given) = (Form::link(), use_router().inputs());
    let fault = Memo::new(move |_| {
        let given = given.read();
        let unknown = given.keys().find(|key| !calculator.takes(key)).map(|key| {
            (key.to_owned(), format!("is not used. This calculator takes {}.", calculator.inputs_in_words()))
        });
        unknown.or_else(|| house::unreadable(&given).map(|key| (key.to_owned(), "is damaged.".to_owned())))
    });
    // A figure that passed over an input would answer another question than the link's.
    move || match fault.get() {
        None => view! { <Working calculator form /> }.into_any(),
        Some((key, cause)) => view! {
            <Page title=calculator.title>
                <div role="alert">
                    <Text class="error" text=format!("The link's “{key}” {cause}") />
                </div>
                <Button label="Go on without it" on_press=move || form.replace(form.values().without(&key)) />
            </Page>
        }
        .into_any(),
    }
}

#[component]
fn Working(calculator: &'static Calculator, form: Form) -> impl IntoView {
    let Built { fields, live, foot } = (calculator.build)(form);
    view! {
        <Page title=calculator
            .title>
            {fields} <PassOn calculator /> <StartOver form /> <Live slot>{live}</Live> <Foot slot>{foot}</Foot>
        </Page>
    }
}

/// The link names no game, so it works on any phone.
#[component]
fn PassOn(calculator: &'static Calculator) -> impl IntoView {
    let (router, notices, title) = (use_router(), use_notices(), calculator.title);
    let house_rules = StoredValue::new(house::as_inputs());
    let link = move || {
        let own = house_rules.get_value().into_iter().filter(|(key, _)| calculator.takes(key));
        let inputs = own.fold(router.inputs().get(), |inputs, (key, value)| inputs.with(key, value));
        location::absolute(&Place { game: None, ..router.place().get() }.link(&inputs))
    };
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
    view! {
        <div class="row screen-only">
            {files::can_copy().then(|| view! { <Button label="Copy link" on_press=copy /> })}
            {files::can_share().then(|| view! { <Button label="Share" on_press=share /> })}
        </div>
        {(!files::can_copy()).then(|| view! { <p class="hint screen-only">{link}</p> })}
    }
}
