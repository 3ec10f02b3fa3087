//! The divisional goals in a corps order: writing them, and saying who is in reach when it is accepted.

use crate::ui::{form::Form, widgets::*};
use adjutant::engine::{
    Rule,
    cwb::{self, Clause, CommandId, Kind},
};

pub fn clause_fields(form: &mut Form, view: cwb::View, receiver: CommandId, kept: &[Clause]) -> Vec<Clause> {
    let (start, mut clauses) = (form.mark(), Vec::new());
    if view.goal_takers(receiver).next().is_some() {
        let is_open = form.more("goals", "Divisional goals");
        let start = form.mark();
        for division in view.goal_takers(receiver) {
            let (key, name) = (format!("goal-{}", division.id), division.short_name());
            let start = form.mark();
            let kept = kept.iter().find(|clause| clause.division == division.id);
            if form.toggle(&key, &format!("A goal for {name}"), kept.is_some()) {
                let kind = form.keyword(
                    &format!("{key}-type"),
                    &format!("Type of {name}'s goal"),
                    kept.map_or(Kind::Complex, |clause| clause.kind),
                );
                let text = form
                    .optional(
                        &format!("{key}-text"),
                        &format!("{name}'s goal (optional)"),
                        kept.map_or("", |clause| &clause.text),
                        "",
                        Keyboard::Text,
                    )
                    .unwrap_or_default();
                clauses.push(Clause { division: division.id, kind, text });
            }
            form.wrap_since(start, "stack");
        }
        form.add(explained(
            "A clause is accepted with its order, if the division is within command radius and has no other goal.",
            Rule::Goal,
        ));
        form.fold_since(start, is_open || !clauses.is_empty());
    }
    form.wrap_since(start, "stack");
    clauses
}

/// Gives the divisions that the player says are out of command radius.
pub fn clause_questions(form: &mut Form, prefix: &str, view: cwb::View, clauses: &[Clause]) -> Vec<CommandId> {
    let divisions = clauses.iter().filter_map(|clause| view.command(clause.division));
    let mut out_of_radius = Vec::new();
    for division in divisions {
        if !form.toggle(
            &format!("{prefix}{}", division.id),
            &format!("{} is within command radius", division.short_name()),
            true,
        ) {
            out_of_radius.push(division.id);
        }
    }
    out_of_radius
}
