//! Events in the game's words.

use super::{
    Battle, Brush, Condition, Post, Situation,
    event::{ArmyEvent, Checked, Event},
};
use crate::engine::{Keyword, counted};

impl Battle {
    pub(crate) fn narrate(&self, event: &Event) -> String {
        match event {
            Event::Army(side, event) => format!("{} ({})", narrate_army(event), self.army(*side).name),
            Event::FieldSet(settings) => {
                let area = if settings.squares_only { "squares only" } else { "squares and lines" };
                let rounding = if settings.round_up { "up" } else { "down" };
                format!("Field set to {} × {}, {area}, reach rounded {rounding}", settings.width, settings.height)
            }
            Event::Painted(Brush::Terrain(terrain), cells) => {
                format!("{terrain} painted on {}", counted(cells.len(), "cell"))
            }
            Event::Painted(Brush::Altitude(altitude), cells) => {
                format!("Altitude {altitude} painted on {}", counted(cells.len(), "cell"))
            }
            Event::NextBattle(..) => "Next battle began".to_owned(),
        }
    }
}

fn narrate_army(event: &ArmyEvent) -> String {
    match event {
        ArmyEvent::Described(name, facing) => format!("{name} faces {}", facing.key()),
        ArmyEvent::Mustered(federations) => match federations.as_slice() {
            [one] => format!("Federation {} set: {}, EF {}", one.number, one.arm.key(), one.ef),
            many => format!("{} set", counted(many.len(), "federation")),
        },
        ArmyEvent::Disbanded(number) => format!("Federation {number} removed"),
        ArmyEvent::Moved(number, Some(cell)) => format!("Federation {number} to {cell}"),
        ArmyEvent::Moved(number, None) => format!("Federation {number} taken off the field"),
        ArmyEvent::ConditionSet(number, Condition::Steady) => format!("Federation {number} reformed"),
        ArmyEvent::ConditionSet(number, condition) => format!("Federation {number} is {}", condition.key()),
        ArmyEvent::MoraleSet(lost) => format!("Morale lost is {lost}%"),
        ArmyEvent::Checked(checked) => narrate_check(checked),
        ArmyEvent::CommanderSet(_, commander) => format!("Commander {} has ComC {}", commander.name, commander.comc),
        ArmyEvent::CommanderRemoved(_) => "Commander removed".to_owned(),
        ArmyEvent::TieBroken(_) => "Leading commander chosen".to_owned(),
        ArmyEvent::Posted(Post::With(number)) => format!("Commander joined federation {number}"),
        ArmyEvent::Posted(Post::Absent(loss)) => format!("No commander in the battle, which costs {loss}% morale"),
        ArmyEvent::Survived(roll) => format!("Commander shot at: {roll}, unhurt"),
        ArmyEvent::Killed(roll, ..) => format!("Commander shot at: {roll}, killed"),
        ArmyEvent::Won => "Battle won".to_owned(),
        ArmyEvent::Gained(roll, _, comc) => format!("Commander's gain: {roll}, ComC now {comc}"),
    }
}

fn narrate_check(checked: &Checked) -> String {
    let result = match (checked.passed, checked.situation) {
        (true, _) => "passed".to_owned(),
        (false, Situation::Other) => "failed".to_owned(),
        (false, situation) => format!("failed, {}", situation.on_failure()),
    };
    let roll = checked.roll.map_or(String::new(), |roll| format!("{roll}, "));
    format!("Federation {}: {roll}{result}. {}: {}%", checked.federation, checked.situation, checked.working)
}
