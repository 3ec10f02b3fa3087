//! The rules that the players choose for a game, and the types of order that follow from them.

use crate::ui::{
    form::{Chips, Field, Flag, Fold, Form, Toggle},
    router::href,
    state::use_game,
    widgets::{Explained, Hint, Link},
};
use adjutant::engine::{
    Keyword, Rule, Vocabulary,
    cwb::{self, Charts, HqRule, Kind, Options},
    game::Action,
};
use leptos::prelude::*;

/// The types that the open game offers, and that of an order that is `kept`.
pub fn kinds(kept: Option<Kind>) -> &'static Vocabulary {
    let has_defence = untrack(|| use_game().cwb(|view| view.options().defensive_orders));
    if has_defence || kept.is_some_and(Kind::is_defensive) { Kind::VOCABULARY } else { Kind::WITHOUT_DEFENCE }
}

#[derive(Clone, Copy)]
pub struct OptionFields {
    form: Form,
    hq_rule: Field<HqRule>,
    defensive: Flag,
    lock: Flag,
}

impl OptionFields {
    pub fn new(form: Form, start: Signal<Options>) -> Self {
        Self {
            form,
            hq_rule: form.keyword("hq-rule", move || start.get().hq_rule.key()),
            defensive: form.flag("defensive", Signal::derive(move || start.get().defensive_orders)),
            lock: form.flag("lock", Signal::derive(move || start.get().distortion_lock)),
        }
    }

    pub fn get(self) -> Option<Options> {
        Some(Options {
            hq_rule: self.hq_rule.get()?,
            defensive_orders: self.defensive.get()?,
            distortion_lock: self.lock.get()?,
        })
    }

    /// What gives them to a new game.
    pub fn action(self) -> Option<Action> {
        let mut charts = Charts::default();
        charts.set_options(self.get()?);
        Some(cwb::Action::SetCharts(charts).into())
    }
}

#[component]
pub fn OptionInputs(fields: OptionFields, #[prop(optional)] bars_defence: bool) -> impl IntoView {
    let meaning = move || match fields.hq_rule.get() {
        Some(HqRule::Series) => {
            ("The HQ moves only on orders, and issues none while it does. Its commander may ride out.", Rule::SeriesHq)
        }
        Some(HqRule::Off) => ("The HQ's state changes nothing, as in the 2nd edition.", Rule::HqRule),
        _ => ("The HQ goes with its commander, and its orders suffer while it moves.", Rule::MovingPenalty),
    };
    let option = |flag: Flag, label: &'static str, rule: Rule| {
        view! {
            <div class="spread option">
                <Toggle flag label />
                <Link label="Rule" href=href(rule) />
            </div>
        }
    };

    view! {
        <Chips input=fields.hq_rule label="Army HQ rule" />
        <For each=move || [meaning()] key=Clone::clone let((text, rule))>
            <Explained text rule />
        </For>
        {match bars_defence {
            true => view! { <Hint text="This game has no defensive orders." /> }.into_any(),
            false => option(fields.defensive, "Defensive orders", Rule::Defensive).into_any(),
        }}
        {option(fields.lock, "Distortion lock", Rule::DistortionLock)}
    }
}

/// For a new game: one line, until the player wants other rules.
#[component]
pub fn OptionsFold(fields: OptionFields, #[prop(optional)] bars_defence: bool) -> impl IntoView {
    view! {
        <Fold
            form=fields.form
            key="options"
            label=move || format!("Options: {}", fields.get().unwrap_or_default().in_words())
            must_show=move || fields.get().is_none()
        >
            <OptionInputs fields bars_defence />
        </Fold>
    }
}
