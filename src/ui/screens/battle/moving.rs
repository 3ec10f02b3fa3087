//! Moving a federation. If the army HQ is drawn with it, the player is first asked whether that is
//! the HQ's move or a correction.

use super::{Picked, for_army};
use crate::ui::{
    app::{inputs::Inputs, play::Intent},
    form::Form,
    widgets::*,
};
use adjutant::engine::{
    Rule,
    austerlitz::{ArmyAction, Cell},
    game::{Action, View},
};

/// The key in a form of the cell that the question is about.
const PENDING: &str = "pending";

/// What a move of `picked` to `to` does when it is tapped. Once made, it uses up `draft`.
pub fn move_or_ask(view: View, picked: Picked, to: Cell, draft: &Inputs) -> Box<dyn Fn()> {
    let (side, number, draft) = (picked.side, picked.federation.number, draft.clone());
    let is_free = picked.battle.field().contains(to) && picked.battle.at(to).is_none();
    if view.carries_hq(side, number) && is_free {
        Box::new(move || draft.set(PENDING, &to.to_string()))
    } else {
        Box::new(move || Intent::new(for_army(side, ArmyAction::Move(number, Some(to)))).using(&draft).play())
    }
}

pub fn move_fields(form: &mut Form, view: View, picked: Picked, example: &'static str) {
    let start = form.mark();
    let mut cell = None;
    form.typed("cell", "Move to cell", "", example, Keyboard::Decimal, |text| {
        text.parse().map(|typed| cell = Some(typed))
    });
    form.add(match cell {
        Some(cell) => Button::new("Move").does(move_or_ask(view, picked, cell, &form.inputs)),
        None => form.lead_to_fault(Button::new("Move")),
    });
    form.wrap_since(start, "spread ends");
}

pub fn pending_move(form: &Form) -> Option<Cell> {
    form.value(PENDING)?.parse().ok()
}

pub fn hq_question(form: &Form, picked: Picked, to: Cell) -> Node {
    let correction = for_army(picked.side, ArmyAction::Move(picked.federation.number, Some(to)));
    let answers = nodes![
        Button::quiet("Cancel").clears(&form.inputs),
        Button::new("Correction").taps(Intent::new(correction).answered().using(&form.inputs)),
        Button::primary("Move HQ")
            .taps(Intent::new(Action::MoveWithHq { to, out_of_sequence: false }).using(&form.inputs)),
    ];
    let question = paragraph(
        "",
        nodes![
            format!("The HQ is with this federation. Is going to {to} its move, or a correction? "),
            rule_link(Rule::BothSystems)
        ],
    );
    nodes![region("status", "", "", question), row(answers)]
}
