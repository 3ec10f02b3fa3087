//! What the check of the sheet has found, each a tap from its place.

use super::planner::Planner;
use crate::ui::{
    screens::field::lens::Lens,
    widgets::{Hint, RuleLink, Words},
};
use adjutant::engine::austerlitz::{Finding, Stage};
use leptos::prelude::*;

pub fn in_words(Finding { federation, in_alternative, concern }: &Finding) -> String {
    let whose = federation.map(|number| format!("{number}{}: ", if *in_alternative { ", alternative" } else { "" }));
    format!("{}{concern}", whose.map(|whose| format!("Federation {whose}")).unwrap_or_default())
}

#[component]
pub fn Findings(planner: Planner, lens: Lens, findings: Memo<Vec<Finding>>) -> impl IntoView {
    let line = move |finding: Finding| {
        let (text, rule, number) = (in_words(&finding), finding.concern.rule(), finding.federation);
        let show = move |_| {
            let start =
                number.and_then(|number| Some((Stage::Start, planner.staging.read().march(number)?.at(Stage::Start))));
            let Some((stage, cell)) = finding.concern.place().or(start) else { return };
            planner
                .focus
                .update(|focus| (focus.stage, focus.picked, focus.is_done) = (stage, Vec::from_iter(number), true));
            lens.reveal(cell);
        };
        let is_shown = move || number.is_some() && planner.picked.read().first().map(|row| row.federation) == number;
        view! {
            <div role="listitem" class="host finding">
                <button
                    disabled=number.is_none()
                    aria-pressed=move || if is_shown() { "true" } else { "false" }
                    on:click=show
                >
                    <Words text />
                </button>
                <RuleLink rule />
            </div>
        }
    };
    view! {
        <div role="list" class="rolling" aria-label="Findings">
            <For each=move || findings.get() key=in_words children=line />
        </div>
        <Hint text=move || {
            if findings.read().is_empty() { "The check finds nothing wrong with the sheet." } else { "" }
        } />
    }
}
