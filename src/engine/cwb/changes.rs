//! What differs between two versions of an order, a command or the charts.

use super::{Charts, Column, CommandId, Dispatch, Draft, Modifier, Profile, Progress, Setting};
use crate::engine::{Bounded, Figure, Keyword, Name, TwoDice, changes::Changes};

impl Dispatch {
    pub(super) fn changes(
        &self,
        progress: Progress,
        (old, was): (&Self, Progress),
        name_of: impl Fn(CommandId) -> Name,
    ) -> Changes {
        let (from, to) = (&old.draft, &self.draft);
        let goals = |draft: &Draft| {
            let goals = draft.clauses.iter().map(|clause| clause.describe(&name_of(clause.division)));
            goals.collect::<Vec<_>>().join(", ")
        };
        let modifiers = |draft: &Draft| draft.modifiers.iter().map(Modifier::to_string).collect::<Vec<_>>().join(", ");
        let next_roll = |progress: Progress| progress.status.awaits_roll().then_some(progress.due);
        let is_to_namesake = from.receiver != to.receiver && old.receiver == self.receiver;
        Changes::default()
            .of(
                "receiver",
                &old.receiver,
                format_args!("{}{}", if is_to_namesake { "the other " } else { "" }, self.receiver),
            )
            .of("status", was.status, progress.status)
            .of_optional("next roll", next_roll(was), next_roll(progress))
            .of("type", from.kind, to.kind)
            .of("method", from.method, to.method)
            .of("cost", old.cost.total(), self.cost.total())
            .of("MP", from.distance, to.distance)
            .of("sender", &old.sender, &self.sender)
            .of("sender's rating", old.sender_rating, self.sender_rating)
            .of("HQ", from.hq.unwrap_or_default().key(), to.hq.unwrap_or_default().key())
            .of_text("text", &from.text, &to.text)
            .of("goals", goals(from), goals(to))
            .of("modifiers", modifiers(from), modifiers(to))
    }
}

impl Profile {
    pub(crate) fn changes(&self, old: &Self, name_of: impl Fn(CommandId) -> Name) -> Changes {
        let leader = |profile: &Self| profile.leader.as_ref().map(|leader| leader.name.clone());

        let anti = |profile: &Self| Figure::from(profile.anti_initiative.get());
        Changes::default()
            .of("name", &old.name, &self.name)
            .of("level", old.level.key(), self.level.key())
            .of_optional("parent", old.parent.map(&name_of), self.parent.map(&name_of))
            .of_optional("leader", leader(old), leader(self))
            .of_optional("rating", old.rating_in_words(), self.rating_in_words())
            .of("anti-initiative", anti(old), anti(self))
            .of_flag("on the map", old.on_map, self.on_map)
            .of_optional("arrival", old.arrival.as_ref(), self.arrival.as_ref())
            .of_flag("may try initiative", old.unit_may_try, self.unit_may_try)
    }
}

impl Charts {
    pub(super) fn changes(&self, old: &Self) -> Changes {
        let changes = Changes::default().of("HQ rule", old.options().hq_rule, self.options().hq_rule);
        let changes = Setting::ALL
            .iter()
            .fold(changes, |changes, &setting| changes.of(setting, old.get(setting), self.get(setting)));
        let cells = TwoDice::all().flat_map(|dice| Column::ALL.iter().map(move |column| (dice, *column)));
        cells.fold(changes, |changes, (dice, column)| {
            changes.of(format_args!("{dice} in column {column}"), old.cell(dice, column), self.cell(dice, column))
        })
    }
}
