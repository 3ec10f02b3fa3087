//! The field as a list, the ranking of places for the commander, and set-up in bulk.

use super::{Picked, army_choice, commander_line, federation_facts, federation_key, federation_name, for_army};
use crate::ui::{
    app::{
        inputs::Inputs,
        navigation::{link as link_of, link_to},
        play::Intent,
    },
    form::Form,
    route::Screen,
    screens::Page,
    widgets::*,
};
use adjutant::engine::{
    Bounded, Rule, Side,
    austerlitz::{Arm, ArmyAction, Battle, Candidate, Ef, Federation, NumberRange, Post},
    counted,
    game::View,
};

pub fn federations(view: View, battle: &Battle) -> Page {
    let (choice, side) = army_choice(view, battle);
    let mut form = Form::new(Inputs::Link);
    let is_ranked = form.choice(
        "order",
        "Order",
        &Choices::of(&[("number", "By number"), ("best", "Best place for the commander")]),
        0,
    ) == 1;
    let line = |federation| {
        let picked = Picked { battle, side, federation };
        entry(
            federation_name(federation),
            format_args!("{} · {}", federation_facts(federation), picked.influence()),
            link_to(Screen::Federation, picked.key()),
        )
    };
    let federations = &battle.army(side).federations;
    let lines = match battle.army(side).leader() {
        _ if federations.is_empty() => {
            hint("This army has no federations yet. Add them in bulk, or import a roster under Army.")
        }
        Ok(_) if is_ranked => ranking(battle, side, &battle.ranking(side), None),
        Err(refusal) if is_ranked => objection(&refusal, refusal.rule()),
        _ => list(federations.iter().map(line).collect()),
    };
    let body = nodes![choice, hint(commander_line(battle, side)), form.take(), lines];
    Page::sheet("Federations", body, Button::new("Add federations").opens(link_of(Screen::AddFederations))).with_undo()
}

/// Each candidate, with one tap to assign the commander. With the field's `draft`, a tap on its name
/// previews its area.
pub fn ranking(battle: &Battle, side: Side, candidates: &[Candidate], draft: Option<&Inputs>) -> Node {
    let line = |candidate: &Candidate| {
        let number = candidate.federation.number;
        let (name, gain) =
            (federation_name(candidate.federation), format!("+1 for {}", counted(candidate.friends, "friend")));
        let about = match draft {
            Some(draft) => {
                Button::quiet(format_args!("No. {number}: {gain}")).sets(draft, "picked", &federation_key(side, number))
            }
            None => two_lines(&name, format_args!("Rank {} · {gain}", candidate.rank)),
        };
        let assign = if battle.army(side).post == Some(Post::With(number)) {
            span("badge good", "He is here")
        } else {
            Button::new("Assign")
                .named(&format!("Assign to federation {number}"))
                .taps(Intent::new(for_army(side, ArmyAction::Post(Post::With(number)))))
        };
        spread(nodes![about, assign])
    };
    if candidates.is_empty() {
        hint("Place some federations first.")
    } else {
        list(candidates.iter().map(line).collect())
    }
}

pub fn add_federations(view: View, battle: &Battle) -> Page {
    let (choice, side) = army_choice(view, battle);
    let mut form = Form::draft("add-federations");
    form.add(choice);
    let next = battle.army(side).federations.last().map_or(1, |last| last.number.get() + 1);
    let numbers: Option<NumberRange> = form.required("number", "Numbers", &next.to_string(), Keyboard::Text);
    form.hint("One number, or a run such as 1-20. Then tap the field to place each in turn.");
    let arm = form.keyword("arm", "Arm", Arm::Infantry);
    let ef: Ef = form.stepped("ef", "EF (experience factor)", 3);
    form.add(explained("3 when newly raised.", Rule::Field));
    let federations = numbers.map(|range| range.numbers().map(|number| Federation::new(number, arm, ef)).collect());
    let add =
        form.send("Add federations", federations.map(|federations| for_army(side, ArmyAction::Raise(federations))));
    Page::sheet("Add federations", form.finish(), add)
}
