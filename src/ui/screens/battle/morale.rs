//! A federation's morale check.

use super::{Picked, federation_facts, federation_name, for_army};
use crate::ui::{
    app::play::{Intent, Then},
    form::Form,
    screens::Page,
    widgets::*,
};
use adjutant::engine::{
    Figure, Keyword, Rule,
    austerlitz::{ArmyAction, Check, Condition, Influence, Situation, Stake},
};

pub fn morale(picked: Picked) -> Page {
    let Picked { battle, side, federation } = picked;
    let mut form = Form::draft(&format!("check-{}", picked.key()));
    form.hint(format_args!("{}. {}", federation_facts(federation), picked.standing()));

    let is_fleeing = federation.condition == Condition::Fleeing;
    let (mut situations, mut labels) = (Vec::new(), Choices::default());
    for &situation in Situation::ALL.iter().filter(|situation| situation.fits(federation.arm)) {
        situations.push(situation);
        labels.add(situation.key(), label(situation));
    }
    let start = form.mark();
    let situation =
        situations[form.choice("situation", "Situation", &labels, if is_fleeing { situations.len() - 1 } else { 0 })];
    form.wrap_since(start, "one-a-line");
    let mut check = Check::new(federation.number, situation);

    let start = form.mark();
    match situation {
        Situation::Other => {
            check.stake = form.keyword(
                "stake",
                "The app does not have these rules: you choose",
                if is_fleeing { Stake::Reforming } else { Stake::Nothing },
            )
        }
        Situation::ChargeSquare => {
            form.add(explained("If it fails, the cavalry flees. If it passes, the infantry does.", Rule::Situations));
            check.square =
                form.optional("number", "Enemy federation in square (optional)", "", "Its number", Keyboard::Digits);
        }
        _ => form.add(explained(format_args!("On failure: {}.", situation.on_failure()), Rule::Situations)),
    }
    let influence = federation.influence(battle.area(side));
    if matches!(influence, Influence::Bonus | Influence::OutOfSight) {
        check.in_sight = Some(form.toggle("sight", "The commander can see it", influence == Influence::Bonus));
    }
    form.wrap_since(start, "stack");
    check.modifier = form.stepped("modifier", "Other modifier, in percentage points", 0);

    let body = form.take();
    let title = format!("Morale: {}", federation_name(federation));
    match battle.morale(side, &check) {
        Ok(morale) => {
            let working = form.if_valid(morale_working(&morale));
            form.percentile_pad("roll", |roll| {
                Intent::new(for_army(side, ArmyAction::CheckMorale(check, roll))).then(Then::CloseSheet).with_result()
            });
            Page::sheet(&title, body, form.take()).with_live(working)
        }
        Err(refusal) => Page::sheet(&title, objection(&refusal, refusal.rule()), Node::default()),
    }
}

fn label(situation: Situation) -> String {
    match situation.modifier() {
        0 => situation.to_string(),
        points => format!("{situation} ({})", Figure::from(points)),
    }
}
