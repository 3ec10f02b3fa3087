//! What the check of the sheet has found, each a tap from its place.

use super::planner::{Focus, Planner};
use crate::ui::{
    screens::field::lens::Lens,
    widgets::{Hint, RuleLink, Words},
};
use adjutant::engine::{
    Bounded,
    austerlitz::{Concern, FederationNumber, Finding, Stage},
    numbered,
};
use leptos::prelude::*;

/// Findings that say the same of several federations. A tap picks them all, to be mended at once.
#[derive(Clone, PartialEq)]
pub struct Alike {
    federations: Vec<FederationNumber>,
    in_alternative: bool,
    pub concern: Concern,
}

impl Alike {
    /// In the order of each one's first.
    pub fn gather(findings: impl IntoIterator<Item = Finding>) -> Vec<Self> {
        let mut gathered = Vec::<Self>::new();
        for Finding { federation, in_alternative, concern } in findings {
            match gathered.iter_mut().find(|it| it.in_alternative == in_alternative && it.concern == concern) {
                Some(alike) => alike.federations.extend(federation),
                None => gathered.push(Self { federations: Vec::from_iter(federation), in_alternative, concern }),
            }
        }
        for Self { federations, .. } in &mut gathered {
            federations.sort_unstable();
            federations.dedup();
        }
        gathered
    }

    pub fn in_words(&self) -> String {
        let noun = match self.federations.len() {
            0 => return self.concern.to_string(),
            1 => "Federation",
            _ => "Each of federation",
        };
        let whose = numbered(noun, self.federations.iter().map(|number| number.get()));
        format!("{whose}{}: {}", if self.in_alternative { ", alternative" } else { "" }, self.concern)
    }
}

#[component]
pub fn Findings(planner: Planner, lens: Lens, findings: Memo<Vec<Finding>>) -> impl IntoView {
    let line = move |alike: Alike| {
        let (text, rule, first) = (alike.in_words(), alike.concern.rule(), alike.federations.first().copied());
        let picked = StoredValue::new(alike.federations);
        let show = move |_| {
            let start =
                first.and_then(|first| Some((Stage::Start, planner.staging.read().march(first)?.at(Stage::Start))));
            let Some((stage, cell)) = alike.concern.place().or(start) else { return };
            planner.focus.update(|focus| *focus = Focus { stage, picked: picked.get_value(), is_done: true });
            lens.reveal(cell);
        };
        let is_shown = move || first.is_some() && planner.focus.with(|focus| focus.picked == *picked.read_value());
        view! {
            <div role="listitem" class="host finding">
                <button
                    disabled=first.is_none()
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
            <For each=move || Alike::gather(findings.get()) key=Alike::in_words children=line />
        </div>
        <Hint text=move || {
            if findings.read().is_empty() { "The check finds nothing wrong with the sheet." } else { "" }
        } />
    }
}
