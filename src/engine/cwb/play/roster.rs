//! Changes to the chain of command: reinforcements, detachments and leader loss.

use super::{Play, Played};
use crate::engine::{
    Keyword, Name,
    cwb::{
        CommandId, Level, Profile, Refusal, Status, Succession,
        event::{RosterChange, StaffEvent},
        hq::HqChange,
    },
};

impl Play<'_> {
    pub(super) fn add_command(&mut self, mut profile: Profile) -> Played {
        if profile.level != Level::Army && profile.parent.is_none() {
            if self.view().armies().next().is_none() {
                self.add_command(Profile::new(Level::Army, None))?;
            }
            profile.parent = self.view().armies().next().map(|army| army.id);
        }
        let id = self.view().staff.next_command_id();
        let profile = self.named(profile);
        self.require_free_name(id, &profile.name)?;
        self.note(StaffEvent::CommandSet(id, RosterChange::Added, profile))
    }

    /// Adds a roster's command under the one named `parent`, or updates the command of its name,
    /// which keeps its parent if none is named.
    pub fn muster(&mut self, mut profile: Profile, parent: &Name) -> Played {
        if !parent.is_empty() {
            profile.parent = Some(self.view().named(parent).ok_or_else(|| Refusal::NoneNamed(parent.clone()))?.id);
        }
        match self.view().named(&profile.name) {
            Some(known) => {
                let parent = profile.parent.or(known.profile.parent);
                self.correct_command(known.id, Profile { parent, on_map: known.profile.on_map, ..profile })
            }
            None => self.add_command(profile),
        }
    }

    pub(super) fn correct_command(&mut self, id: CommandId, profile: Profile) -> Played {
        let (old, profile) = (self.profile(id)?, self.named(profile));
        if profile == old {
            return Ok(());
        }
        if !profile.name.is_like(&old.name) {
            self.require_free_name(id, &profile.name)?;
        }
        let reaches_orders = profile.leader.is_some() && profile.leader != old.leader;
        self.note(StaffEvent::CommandSet(id, RosterChange::Corrected, profile))?;
        if reaches_orders { self.correct_orders_under_way(id) } else { Ok(()) }
    }

    pub(super) fn remove_command(&mut self, id: CommandId) -> Played {
        self.note(StaffEvent::CommandRemoved(id))?;
        self.end_orders(id, Status::Cancelled, |_| true)
    }

    pub(super) fn enter_map(&mut self, id: CommandId) -> Played {
        let profile = self.profile(id)?;
        if profile.on_map {
            return Err(Refusal::AlreadyOnMap(profile.name));
        }
        let is_army = profile.level == Level::Army;
        self.note(StaffEvent::CommandSet(id, RosterChange::Entered, Profile { on_map: true, ..profile }))?;
        if is_army { self.turn_moving(id, HqChange::Entered, None) } else { Ok(()) }
    }

    pub(super) fn detach(&mut self, id: CommandId, to: CommandId) -> Played {
        let profile = self.profile(id)?;
        if !profile.level.holds_goals() {
            return Err(Refusal::NotDetachable);
        }
        if profile.parent == Some(to) {
            return Ok(());
        }
        self.note(StaffEvent::CommandSet(id, RosterChange::Detached, Profile { parent: Some(to), ..profile }))
    }

    pub(super) fn lose_leader(&mut self, succession: &Succession) -> Played {
        let mut vacant = succession.command;
        for &from in &succession.promoted {
            let staff = self.view().staff;
            let (post, below) = (staff.command(vacant)?, staff.command(from)?);
            if !below.may_be_promoted_to(post) {
                return Err(Refusal::BadPromotion);
            }
            self.note(StaffEvent::CommandSet(
                vacant,
                RosterChange::NewLeader,
                Profile { leader: below.profile.leader.clone(), ..post.profile.clone() },
            ))?;
            vacant = from;
        }
        let last_post = Profile { leader: succession.replacement.clone(), ..self.profile(vacant)? };
        self.note(StaffEvent::CommandSet(vacant, RosterChange::NewLeader, last_post))?;

        let top = self.profile(succession.command)?;
        if succession.from_another_hex && top.level == Level::Army && top.on_map && top.leader.is_some() {
            self.turn_moving(succession.command, HqChange::NewCommander, None)?;
        }
        Ok(())
    }

    /// Stricter than what a save may hold, so that an old one with two like names still opens.
    fn require_free_name(&self, id: CommandId, name: &Name) -> Played {
        let is_taken = self.view().named(name).is_some_and(|other| other.id != id);
        if is_taken { Err(Refusal::NameTaken(name.clone())) } else { Ok(()) }
    }

    fn profile(&self, id: CommandId) -> Result<Profile, Refusal> {
        Ok(self.view().staff.command(id)?.profile.clone())
    }

    /// Names a command after its leader, or an army after its side, if the player gave no name.
    fn named(&self, mut profile: Profile) -> Profile {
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
