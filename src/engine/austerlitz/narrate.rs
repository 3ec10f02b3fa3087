//! Events in the game's words.

use super::{
    Army, Battle, Brush, Commander, Condition, Federation, Post, Situation,
    event::{ArmyEvent, Checked, Event},
};
use crate::engine::{Bounded, Keyword, changes::Changes, counted, numbered};

impl Battle {
    /// `before` gives the battle as it stood, for the few events that need it.
    pub(crate) fn narrate(&self, event: &Event, before: impl FnOnce() -> Self) -> String {
        match event {
            Event::Army(side, event) => {
                let army = || before().army(*side).clone();
                format!("{} ({})", narrate_army(event, army), self.army(*side).name)
            }
            Event::FieldSet(new) => {
                let old = before().field().settings;
                let changes = Changes::default()
                    .of("width", old.width, new.width)
                    .of("height", old.height, new.height)
                    .of_flag("squares only", old.squares_only, new.squares_only)
                    .of_flag("reach rounded up", old.round_up, new.round_up);
                format!("Field set: {changes}")
            }
            Event::Painted(Brush::Terrain(terrain), cells) => {
                format!("{terrain} painted on {}", counted(cells.len(), "cell"))
            }
            Event::Painted(Brush::Altitude(altitude), cells) => {
                format!("Altitude {altitude} painted on {}", counted(cells.len(), "cell"))
            }
            Event::ResultKept(replay) => format!("The result of {} was imported", replay.title),
            Event::NextBattle(..) => "Next battle began".to_owned(),
        }
    }
}

fn narrate_army(event: &ArmyEvent, before: impl FnOnce() -> Army) -> String {
    match event {
        ArmyEvent::GroupsSet(groups) => format!("{} listed", counted(groups.len(), "group")),
        ArmyEvent::DeploymentSet(deployment) => {
            format!("Set-up area and strategic points set, for at most {} federations", deployment.most_federations)
        }
        ArmyEvent::Planned(rows) => format!("Plan of {} taken", counted(rows.len(), "row")),
        ArmyEvent::Revised(rows) => match rows.as_slice() {
            [row] => format!("Plan for federation {}: {row}", row.federation),
            rows => format!("Plan changed for {}", numbered("federation", rows.iter().map(|row| row.federation.get()))),
        },
        ArmyEvent::SpeedSet(numbers, speed) => {
            format!("Speed {speed} for {}", numbered("federation", numbers.iter().map(|number| number.get())))
        }
        ArmyEvent::CommanderFound(number) => format!("In the replay, the commander is with federation {number}"),
        ArmyEvent::Mourned(cost) => format!("The commander's death costs {cost}% morale"),
        ArmyEvent::Described(name, facing) => {
            let old = before();
            format!(
                "Army set: {}",
                Changes::default().of("name", old.name, name).of("front", old.facing.key(), facing.key())
            )
        }
        ArmyEvent::Mustered(federations) => match federations.as_slice() {
            [one] => match before().federation(one.number).map(|old| (one.changes(old), one.only_gains_ef(old))) {
                Ok((_, true)) => format!("Federation {} has {}", one.number, one.ef_in_words()),
                Ok((changes, _)) if !changes.is_empty() => format!("Federation {} corrected: {changes}", one.number),
                _ => {
                    let at = one.cell.map(|cell| format!(", at {cell}")).unwrap_or_default();
                    format!("Federation {} set: {}, {}{at}", one.number, one.arm.key(), one.ef_in_words())
                }
            },
            many => format!("{} set", counted(many.len(), "federation")),
        },
        ArmyEvent::Disbanded(number) => format!("Federation {number} removed"),
        ArmyEvent::Moved(number, Some(cell)) => format!("Federation {number} to {cell}"),
        ArmyEvent::Moved(number, None) => format!("Federation {number} taken off the field"),
        ArmyEvent::ConditionSet(number, Condition::Steady) => format!("Federation {number} reformed"),
        ArmyEvent::ConditionSet(number, condition) => format!("Federation {number} is {}", condition.key()),
        ArmyEvent::MoraleSet(lost) => format!("Morale lost from {}% to {lost}%", before().morale_lost),
        ArmyEvent::Checked(checked) => narrate_check(checked),
        ArmyEvent::CommanderSet(index, new) => match before().commanders.get(*index) {
            Some(old) => {
                let changes = Changes::default().of("name", &old.name, &new.name).of("ComC", old.comc, new.comc);
                format!("{} corrected: {changes}", new.title())
            }
            None => format!("{} has ComC {}", new.title(), new.comc),
        },
        ArmyEvent::CommanderRemoved(index) => {
            tell_of(&before(), *index, |commander| format!("removed, who had ComC {}", commander.comc))
        }
        ArmyEvent::TieBroken(index) => tell_of(&before(), *index, |_| "leads".to_owned()),
        ArmyEvent::Posted(Post::With(number)) => format!("Commander joined federation {number}"),
        ArmyEvent::Posted(Post::Absent(loss)) => format!("No commander in the battle, which costs {loss}% morale"),
        ArmyEvent::Survived(roll) => format!("Commander shot at: {roll}, unhurt"),
        ArmyEvent::Killed(roll, ..) => format!("Commander shot at: {roll}, killed"),
        ArmyEvent::Won => "Battle won".to_owned(),
        ArmyEvent::Gained(roll, index, comc) => {
            tell_of(&before(), *index, |commander| format!("gains: {roll}, ComC from {} to {comc}", commander.comc))
        }
    }
}

fn tell_of(army: &Army, commander: usize, what: impl FnOnce(&Commander) -> String) -> String {
    let title = format!("Commander {}", army.commander_name(commander));
    army.commanders
        .get(commander)
        .map(|commander| format!("{} {}", title.trim_end(), what(commander)))
        .unwrap_or_default()
}

impl Commander {
    fn title(&self) -> String {
        format!("Commander {}", self.name).trim_end().to_owned()
    }
}

impl Federation {
    /// In what it is, as against where and how it stands.
    pub(crate) fn changes(&self, old: &Self) -> Changes {
        Changes::default()
            .of("name", &old.name, &self.name)
            .of("arm", old.arm.key(), self.arm.key())
            .of_optional("EF", old.ef, self.ef)
            .of_optional("group", old.group, self.group)
    }

    /// An EF that is given when a check first needs it corrects nothing.
    fn only_gains_ef(&self, old: &Self) -> bool {
        self.ef.is_some() && Self { ef: None, ..self.clone() }.changes(old).is_empty()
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
