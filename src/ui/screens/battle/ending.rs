//! Victory, the commander's gain, and the next battle.

use super::for_army;
use crate::ui::{
    app::play::{Intent, Then},
    form::Form,
    route::Screen,
    screens::Page,
    widgets::*,
};
use adjutant::engine::{
    Keyword, Rule, Side,
    austerlitz::{Action, ArmyAction, Battle},
};

pub fn ending(battle: &Battle) -> Page {
    let result = match battle.winner() {
        None => row(each(Side::ALL, |side| {
            Button::new(format_args!("{} won", battle.army(*side).name)).plays(for_army(*side, ArmyAction::Win))
        })),
        Some(side) => nodes![strong(format_args!("{} won.", battle.army(side).name)), gain(battle, side)],
    };
    let mut form = Form::draft("next-battle");
    form.hint("The field is cleared. An army that goes on keeps its living commanders, with their ComC, and every federation that is not gone. Its morale starts fresh.");
    let mut carry = Side::ALL.to_vec();
    carry.retain(|side| form.toggle(side.key(), &format!("{} goes on", battle.army(*side).name), true));
    let keep_terrain = form.toggle("terrain", "Keep the terrain", false);
    let next = form.submit(
        Button::primary("Next battle"),
        Some(Intent::new(Action::NextBattle { carry, keep_terrain }).then(Then::Open(Screen::Field))),
    );
    Page::sheet(
        "End of the battle",
        nodes![section("The result", result), section("The next battle", form.take())],
        next,
    )
    .with_undo()
}

fn gain(battle: &Battle, side: Side) -> Node {
    let commanders = &battle.army(side).commanders;
    match battle.may_gain(side) {
        Ok(_) if !battle.gain_is_owed(side) => explained("His ComC is as high as it can be.", Rule::Victory),
        Ok(index) => card(nodes![
            strong(format_args!("His ComC of {} rises", commanders[index].comc)),
            explained("One die: 1–2 gives 2, 3–4 gives 3, and 5–6 gives 4, up to 20.", Rule::Victory),
            dice_pad("Gain in ComC", |roll| Intent::new(for_army(side, ArmyAction::RollGain(roll)))),
        ]),
        Err(refusal) => explained(refusal.to_string(), refusal.rule()),
    }
}
