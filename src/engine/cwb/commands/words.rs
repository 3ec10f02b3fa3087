//! Commands, and their events, in the game's words.

use super::RosterChange;
use crate::engine::{
    Bounded, Figure, Keyword, Name,
    changes::Changes,
    cwb::{Command, CommandId, Past, Profile, View, event::StaffEvent, history::Teller},
};

impl<'a> View<'a> {
    /// Its [short name](Command::short_name), with its formation if another command goes by that name too.
    pub fn called(self, command: &Command) -> String {
        self.told_apart(command.id, &command.profile)
    }

    fn told_apart(self, id: CommandId, profile: &Profile) -> String {
        let name = profile.short_name();
        let has_namesake =
            *name != profile.name && self.staff.serving().any(|other| other.id != id && other.short_name() == name);
        if has_namesake { format!("{name} ({})", profile.name) } else { name.to_string() }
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

    /// A rating that is read from the counter when a roll first needs it.
    fn only_gains_rating(&self, old: &Self) -> bool {
        let (None, Some(rating)) = (old.rating(), self.rating()) else { return false };
        let mut rated = old.clone();
        rated.rate(rating);
        rated == *self
    }
}

impl Teller<'_, '_> {
    pub fn command_set(&self, id: CommandId, change: RosterChange, profile: &Profile) -> String {
        match (change, &profile.arrival) {
            (RosterChange::Corrected, _) if self.past.profile(id).is_some_and(|old| profile.only_gains_rating(old)) => {
                format!("Rated: {} ({})", profile.leader_in_words(), profile.name)
            }
            (RosterChange::Corrected | RosterChange::Detached, _) => {
                let changes = profile.changes(self.past.profile(id).unwrap_or(profile), |id| self.post(id));
                format!("{change}: {}, {changes}", profile.name)
            }
            (RosterChange::Expected, Some(arrival)) => format!("{} arrives {arrival}", profile.name),
            (RosterChange::Expected, None) => {
                format!("{} is {} the map", profile.name, if profile.on_map { "on" } else { "off" })
            }
            (RosterChange::Added | RosterChange::Entered | RosterChange::NewLeader, _) => {
                let under = profile.parent.map(|parent| format!(", under {}", self.post(parent))).unwrap_or_default();
                format!("{change}: {} ({}){under}", profile.name, profile.leader_in_words())
            }
        }
    }

    pub fn acting_set(&self, army: CommandId, leader: Option<CommandId>) -> String {
        match leader {
            Some(id) => format!("{} is acting commander of {}", self.called(id), self.post(army)),
            None => format!("{} no longer has an acting commander", self.post(army)),
        }
    }

    /// In play a command goes by its leader of that moment, as on the screens.
    pub fn called(&self, id: CommandId) -> String {
        let now = self.view.staff.commands.get(id.get() as usize);
        let may_differ = self.past.is_undone || now.is_none_or(|command| command.tenure > 0);
        let profile = may_differ.then(|| self.past.profile(id)).flatten().or(now.map(|command| &command.profile));
        profile.map(|profile| self.view.told_apart(id, profile)).unwrap_or_default()
    }

    /// In a change of the roster it goes by its post.
    pub fn post(&self, id: CommandId) -> Name {
        let then = self.past.is_undone.then(|| self.past.profile(id)).flatten();
        let profile = then.or_else(|| Some(&self.view.staff.commands.get(id.get() as usize)?.profile));
        profile.map(|profile| profile.name.clone()).unwrap_or_default()
    }
}

impl<'e> Past<'e> {
    fn profile(&self, command: CommandId) -> Option<&'e Profile> {
        self.in_staff().find_map(|event| match event {
            StaffEvent::CommandSet(id, _, profile) if *id == command => Some(profile),
            _ => None,
        })
    }
}
