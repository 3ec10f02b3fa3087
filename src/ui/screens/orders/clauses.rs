//! The divisional goals in a corps order.

use crate::ui::{
    form::{Chips, Field, Flag, Fold, Form, TextBox, Toggle},
    parts::{commands, options},
    state::{order_drafts::goal_keys, use_game},
    widgets::Explained,
};
use adjutant::engine::{
    Keyword, OrderText, Rule,
    cwb::{Clause, CommandId, Kind},
};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct ClauseFields {
    form: Form,
    /// For every division and unit of the side.
    goals: StoredValue<Vec<Goal>>,
    /// Those under the receiver.
    takers: Memo<Vec<CommandId>>,
    kept: Signal<Vec<Clause>>,
}

#[derive(Clone, Copy)]
struct Goal {
    division: CommandId,
    is_given: Flag,
    kind: Field<Kind>,
    text: Field<OrderText>,
}

impl ClauseFields {
    /// The fields start from the `kept` clauses.
    pub fn new(form: Form, receiver: Field<CommandId>, kept: Signal<Vec<Clause>>) -> Self {
        let game = use_game();
        let goal = |division| {
            let kept = move || kept.get().into_iter().find(|clause| clause.division == division);
            let [is_given, kind, text] = goal_keys(division);
            Goal {
                division,
                is_given: form.flag(is_given, Signal::derive(move || kept().is_some())),
                kind: form.keyword_of(kind, options::kinds(kept().map(|clause| clause.kind)), move || {
                    kept().map_or(Kind::Complex, |clause| clause.kind).key()
                }),
                text: form.field(text, move || kept().map(|clause| clause.text.to_string()).unwrap_or_default()),
            }
        };
        let goals = game.cwb(|view| {
            view.commands().iter().filter(|it| it.profile.level.holds_goals()).map(|it| goal(it.id)).collect()
        });
        let takers = move |_: Option<&_>| {
            game.cwb(|view| {
                Some(
                    view.goal_takers(receiver.get()?)
                        .filter(|it| it.profile.arrival.is_none())
                        .map(|it| it.id)
                        .collect(),
                )
            })
            .unwrap_or_default()
        };
        Self { form, goals: StoredValue::new(goals), takers: Memo::new(takers), kept }
    }

    /// Kept clauses stay in their order, also for a division that has since left the corps.
    pub fn get(self) -> Option<Vec<Clause>> {
        let kept = self.kept.get();
        let mut clauses: Vec<_> =
            kept.iter().filter(|clause| !self.takers.read().contains(&clause.division)).cloned().collect();
        for goal in self.offered().into_iter().filter(|goal| goal.is_given.is_on()) {
            clauses.push(Clause { division: goal.division, kind: goal.kind.get()?, text: goal.text.get()? });
        }
        clauses.sort_by_key(|clause| {
            kept.iter().position(|known| known.division == clause.division).unwrap_or(kept.len())
        });
        Some(clauses)
    }

    fn offered(self) -> Vec<Goal> {
        self.goals.read_value().iter().filter(|goal| self.takers.read().contains(&goal.division)).copied().collect()
    }
}

#[component]
pub fn Clauses(fields: ClauseFields) -> impl IntoView {
    let has_any = move || fields.offered().iter().any(|goal| goal.is_given.is_on());
    view! {
        <Show when=move || !fields.takers.read().is_empty()>
            <Fold form=fields.form key="goals" label="Divisional goals" must_show=has_any>
                <For each=move || fields.offered() key=|goal| goal.division let:goal>
                    <GoalInputs goal />
                </For>
                <Explained
                    text="A clause is accepted with its order, if the division is within command radius and has no other goal."
                    rule=Rule::Goal
                />
            </Fold>
        </Show>
    }
}

#[component]
fn GoalInputs(goal: Goal) -> impl IntoView {
    let game = use_game();
    let name = move || commands::called(game, goal.division);
    view! {
        <Toggle flag=goal.is_given label=move || format!("A goal for {}", name()) />
        <Show when=move || goal.is_given.is_on()>
            <Chips input=goal.kind label=move || format!("Type of {}'s goal", name()) />
            <TextBox input=goal.text label=move || format!("{}'s goal (optional)", name()) />
        </Show>
    }
}
