//! Adding, correcting, detaching and removing commands.

use super::RosterChange;
use crate::engine::{
    Bounded, Keyword, Name,
    cwb::{CommandId, Level, Play, Profile, Rating, Refusal, Status, event::StaffEvent, play::Played},
};

impl Play<'_> {
    pub(crate) fn add_command(&mut self, mut profile: Profile) -> Played {
        if profile.level != Level::Army && profile.parent.is_none() {
            if self.view().armies().next().is_none() {
                self.add_command(Profile::new(Level::Army, None))?;
            }
            profile.parent = self.view().armies().next().map(|army| army.id);
        }
        let id = self.view().staff.next_command_id();
        let profile = self.completed(profile);
        self.require_free_name(id, &profile.name)?;
        self.set_command(id, RosterChange::Added, profile)
    }

    /// Adds a roster's command under the one named `parent`, or updates the command of its name,
    /// which keeps its parent if none is named.
    pub fn muster(&mut self, mut profile: Profile, parent: &Name) -> Played {
        if !parent.is_empty() {
            profile.parent = Some(self.view().named(parent).ok_or_else(|| Refusal::NoneNamed(parent.clone()))?.id);
        }
        match self.view().named(&profile.name) {
            Some(known) => {
                self.correct_command(known.id, Profile { parent: profile.parent.or(known.profile.parent), ..profile })
            }
            None => self.add_command(profile),
        }
    }

    pub(crate) fn correct_command(&mut self, id: CommandId, profile: Profile) -> Played {
        let (old, profile) = (self.profile(id)?, self.completed(profile));
        if profile == old {
            return Ok(());
        }
        if !profile.name.is_like(&old.name) {
            self.require_free_name(id, &profile.name)?;
        }
        let reaches_orders = profile.leader.is_some() && profile.leader != old.leader;
        // To be put on the map is to have arrived, with all that it brings.
        let has_arrived = profile.on_map && old.arrival.is_some();
        let profile =
            if has_arrived { Profile { on_map: false, arrival: old.arrival.clone(), ..profile } } else { profile };
        if profile != old {
            self.set_command(id, RosterChange::Corrected, profile)?;
        }
        if has_arrived {
            self.arrive(id)?;
        }
        if reaches_orders { self.correct_orders_under_way(id) } else { Ok(()) }
    }

    pub(crate) fn remove_command(&mut self, id: CommandId) -> Played {
        self.note(StaffEvent::CommandRemoved(id))?;
        self.end_orders(id, Status::Cancelled, |_| true)
    }

    pub(crate) fn detach(&mut self, id: CommandId, to: CommandId) -> Played {
        let profile = self.profile(id)?;
        if !profile.level.holds_goals() {
            return Err(Refusal::NotDetachable);
        }
        if profile.parent == Some(to) {
            return Ok(());
        }
        self.set_command(id, RosterChange::Detached, Profile { parent: Some(to), ..profile })
    }

    pub(crate) fn set_command(&mut self, id: CommandId, change: RosterChange, profile: Profile) -> Played {
        let is_division = |id| self.view().command(id).is_some_and(|it| it.profile.level == Level::Division);
        let has_unit = profile.level == Level::Division && self.view().goal_takers(id).next().is_some();
        let is_unit_under_division = has_unit || profile.parent.is_some_and(is_division);
        // An arrival brings its orders once all of it has been placed.
        let joined = profile
            .parent
            .filter(|_| matches!(change, RosterChange::Added | RosterChange::Corrected | RosterChange::Detached));
        self.note(StaffEvent::CommandSet(id, change, profile))?;
        if is_unit_under_division {
            self.note(StaffEvent::UnitUnderDivision)?;
        }
        joined.map_or(Ok(()), |corps| self.send_order_ahead(corps))
    }

    /// Stricter than what a save may hold, so that an old one with two like names still opens.
    fn require_free_name(&self, id: CommandId, name: &Name) -> Played {
        let is_taken = self.view().named(name).is_some_and(|other| other.id != id);
        if is_taken { Err(Refusal::NameTaken(name.clone())) } else { Ok(()) }
    }

    pub(crate) fn profile(&self, id: CommandId) -> Result<Profile, Refusal> {
        Ok(self.view().staff.command(id)?.profile.clone())
    }

    /// Names a command after its leader, or an army after its side, if the player gave no name. One
    /// that is on the map has no arrival left.
    fn completed(&self, mut profile: Profile) -> Profile {
        profile.arrival.take_if(|_| profile.on_map);
        profile.unrated &= profile.leader.is_some();
        if let Some(leader) = profile.leader.as_mut().filter(|_| profile.unrated) {
            leader.rating = Rating::nearest(0);
        }
        if profile.name.is_empty() {
            match &profile.leader {
                Some(leader) if !leader.name.is_empty() => {
                    profile.name = Name::fitting(&format!("{}'s {}", leader.name, profile.level.key()))
                }
                _ if profile.level == Level::Army => profile.name = Name::fitting(&format!("{} army", self.actor.side)),
                _ => {}
            }
        }
        profile
    }
}
