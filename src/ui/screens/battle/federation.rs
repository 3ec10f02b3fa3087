//! One federation's sheet: all that the picture offers, without the picture.

use super::{Picked, federation_facts, federation_name, for_army, hq_question, move_fields, pending_move, prompt};
use crate::ui::{
    app::{
        navigation::link_to,
        play::{Intent, Then},
    },
    form::Form,
    route::Screen,
    screens::Page,
    widgets::*,
};
use adjutant::engine::{
    Bounded, Keyword,
    austerlitz::{ArmyAction, Condition, Influence, Post},
    game::View,
};

pub fn federation(view: View, picked: Picked) -> Page {
    let Picked { side, federation, .. } = picked;
    let number = federation.number;
    let mut moving = Form::draft(&format!("move-{}", picked.key()));
    move_fields(&mut moving, view, picked, "Such as 19/33");
    let state = |condition: &Condition| {
        let button = Button::new(condition.label()).pressed(*condition == federation.condition);
        if *condition == federation.condition {
            button.does(|| {})
        } else {
            button.plays(for_army(side, ArmyAction::SetCondition(number, *condition)))
        }
    };

    let mut details = Form::draft(&format!("federation-{}", picked.key()));
    let mut corrected = federation.clone();
    corrected.name =
        details.optional("name", "Name (optional)", &federation.name, "", Keyboard::Text).unwrap_or_default();
    corrected.arm = details.keyword("arm", "Arm", federation.arm);
    corrected.ef = details.stepped("ef", "EF (experience factor)", federation.ef.get());
    let correct =
        details.submit(Button::new("Correct"), Some(Intent::new(for_army(side, ArmyAction::Muster(vec![corrected])))));
    let lift = federation
        .cell
        .map(|_| Button::new("Take off the field").plays(for_army(side, ArmyAction::Move(number, None))));
    let remove = Button::new("Remove")
        .class("danger")
        .taps(Intent::new(for_army(side, ArmyAction::Disband(number))).then(Then::CloseSheet));

    let footer =
        pending_move(&moving).map_or_else(|| federation_actions(picked), |to| hq_question(&moving, picked, to));
    let body = nodes![
        card(nodes![strong(federation_facts(federation)), text(picked.standing())]),
        moving.take(),
        region("group", "chips", "State", each(Condition::ALL, state)),
        section("Details", nodes![details.take(), correct]),
        row(nodes![lift, remove]),
    ];
    Page::sheet(&federation_name(federation), body, footer).with_undo()
}

/// The main things to do with a federation, here and on the field.
pub fn federation_actions(picked: Picked) -> Node {
    let Picked { battle, side, federation } = picked;
    let army = battle.army(side);
    let commander = if army.leader().is_err() {
        prompt(battle, side).into()
    } else if army.post == Some(Post::With(federation.number)) {
        Button::new("Shot at").opens(link_to(Screen::ShotAt, side.key()))
    } else {
        Button::new("Commander joins").plays(for_army(side, ArmyAction::Post(Post::With(federation.number))))
    };
    row(nodes![commander, Button::primary("Morale check").opens(link_to(Screen::Morale, picked.key()))])
}

impl Picked<'_> {
    /// What it has from its commander, and what blocks his sight if anything does.
    pub fn standing(self) -> String {
        let (field, area) = (self.battle.field(), self.battle.area(self.side));
        let obstacle =
            area.zip(self.federation.cell).and_then(|(area, cell)| field.obstacles(area.origin(), cell).next());
        let blocked = obstacle.map(|cell| {
            let ground = field.ground(cell);
            format!(" His sight is blocked at {cell}: {}, altitude {}.", ground.terrain.key(), ground.altitude)
        });
        let influence = match self.federation.influence(area) {
            _ if area.is_none() => "No commander gives a bonus now.",
            Influence::Bonus => "+1 EF: in the commander's area and in his sight.",
            Influence::OutOfSight => "In the area, but out of sight.",
            Influence::Outside => "Outside the commander's area.",
            Influence::Own => "The commander is here. His own federation gets no bonus (a ruling).",
        };
        influence.to_owned() + &blocked.unwrap_or_default()
    }
}
