//! An order's acceptance value and odds. They change at every tap of the order form, so each figure
//! follows by itself.

use super::{Output, Terms, Text, house_mark};
use crate::ui::router::href;
use adjutant::engine::{
    Keyword, Rule,
    cwb::{Acceptance, Outcome},
};
use leptos::prelude::*;

fn part<T: Default>(of: Memo<Option<Acceptance>>, read: impl FnOnce(&Acceptance) -> T) -> T {
    of.read().as_ref().map(read).unwrap_or_default()
}

/// The value term by term, and its column.
#[component]
pub fn AcceptanceSum(acceptance: Memo<Option<Acceptance>>) -> impl IntoView {
    let column = move || part(acceptance, column_in_words);
    let column_rule = move || {
        let rule = acceptance.read().as_ref().map_or(Rule::Acceptance, |it| match it.columns.terms() {
            [] if it.column == it.unshifted => Rule::Acceptance,
            [] => Rule::Shift,
            _ => Rule::Modifiers,
        });
        href(rule)
    };
    view! {
        <div class="sum">
            <Terms sum=move || part(acceptance, |it| it.value.clone()) />
            <div class="total">
                "= "
                <Output
                    name="value"
                    label="Acceptance value"
                    figure=move || part(acceptance, |it| it.value.total().to_string())
                /> {move || house_mark(part(acceptance, |it| it.value.figure().house))}
            </div>
            <a class="term column" href=column_rule>
                {column}
            </a>
        </div>
    }
}

/// The sum, and the odds of each result.
#[component]
pub fn AcceptanceWorking(acceptance: Memo<Option<Acceptance>>) -> impl IntoView {
    view! {
        <Show when=move || acceptance.read().is_some()>
            <AcceptanceSum acceptance />
            <OddsBar acceptance applies=true />
            <Text class="caption" text="A is accepted, D1 and D2 delayed, Dt distorted." />
        </Show>
    }
}

/// The odds as shares of one bar. One that does not apply is drawn faintly, for comparison.
#[component]
pub fn OddsBar(
    #[prop(optional, into)] label: Option<String>,
    acceptance: Memo<Option<Acceptance>>,
    applies: bool,
) -> impl IntoView {
    let name = label.as_ref().map_or("Odds".to_owned(), |label| format!("Odds: {label}"));
    let share = move |&outcome: &Outcome| {
        let percent = Memo::new(move |_| part(acceptance, |it| it.chance(outcome).percent()));
        let figure = move || percent.get().to_string();
        let figure = match applies {
            true => view! { <Output name=outcome.key() label=format!("Chance of {outcome}") figure /> }.into_any(),
            false => figure.into_any(),
        };
        view! {
            <div
                class=move || if percent.get() == 0 { "never" } else { outcome.key() }
                style:flex-grow=move || percent.get().to_string()
            >
                {format!("{outcome} ")}
                {figure}
                {move || if part(acceptance, |it| it.house) { "%*" } else { "%" }}
            </div>
        }
    };
    view! {
        <div
            role="group"
            class="odds-bar"
            class:applies=applies
            aria-label=name
            aria-description=(!applies).then_some("For comparison")
        >
            {label.map(|label| view! { <span class="whose">{label}</span> })}
            <div class="shares">{Outcome::ALL.iter().map(share).collect_view()}</div>
        </div>
    }
}

fn column_in_words(Acceptance { column, unshifted, shifted, columns, .. }: &Acceptance) -> String {
    match columns.terms() {
        [] if column == unshifted => format!("Column {column}"),
        [] => format!("Holds an order: shifts left to column {column}"),
        terms => {
            let others = terms.iter().map(|term| format!("{} {}", term.figure().signed(), term.label()));
            let shifts: Vec<_> = shifted.then(|| "−1 holds an order".to_owned()).into_iter().chain(others).collect();
            format!("Shifts {}: column {column}", shifts.join(", "))
        }
    }
}
