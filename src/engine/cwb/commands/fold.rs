//! What each event does to a side's commands.

use crate::engine::{
    cwb::{Command, CommandId, Level, Profile, Refusal, staff::Staff, victory::Fallen},
    input::keywords,
};

/// The most commands that a side may have.
pub const MAX_COMMANDS: usize = 500;

keywords! {
    /// Why a command's line of the roster changed.
    RosterChange, "The change" {
        Added = "added" "Added",
        Corrected = "corrected" "Corrected",
        Entered = "entered" "Entered the map",
        Detached = "detached" "Detached",
        NewLeader = "new-leader" "New leader",
        Expected = "expected" "Arrival set",
    }
}

impl Staff {
    pub(crate) fn set_command(
        &mut self,
        id: CommandId,
        change: RosterChange,
        profile: &Profile,
        just_filled: Option<CommandId>,
    ) -> Result<(), Refusal> {
        self.check_profile(id, profile)?;
        if change == RosterChange::Added && id == self.next_command_id() {
            if self.serving().count() >= MAX_COMMANDS {
                return Err(Refusal::TooManyCommands);
            }
            self.commands.push(Command::new(id, profile.clone()));
            self.follow_sheets(|command| command.id == id);
            return Ok(());
        }
        let old = self.command(id)?;
        if old.is_army() != (profile.level == Level::Army) {
            return Err(Refusal::ArmyStaysOnTop);
        }
        let loses_leader = change == RosterChange::NewLeader && old.profile.leader.is_some();
        // A succession fills the higher post first, so for this moment he holds both.
        let is_his = |post: &Command| old.may_be_promoted_to(post) && post.profile.leader == old.profile.leader;
        let is_promoted = just_filled.is_some_and(|post| self.command(post).is_ok_and(is_his));
        let fallen =
            Fallen { name: old.short_name().clone(), former_names: old.former_names.clone(), level: old.profile.level };
        let former_names = if change == RosterChange::NewLeader {
            let promoted = self.serving().find(|below| {
                below.id != id && below.profile.leader.is_some() && below.profile.leader == profile.leader
            });
            promoted.map(|below| below.former_names.clone()).unwrap_or_default()
        } else {
            let renamed = Some(old.short_name()).filter(|name| *name != profile.short_name());
            old.former_names.iter().chain(renamed).cloned().collect()
        };
        if old.profile.name != profile.name {
            let was = old.profile.name.clone();
            self.sheets.rename_division(&was, &profile.name);
            let awaited = self.commands.iter_mut().filter_map(|it| it.profile.arrival.as_mut()?.after.as_mut());
            awaited.filter(|first| first.is_like(&was)).for_each(|first| first.clone_from(&profile.name));
        }
        if loses_leader && !is_promoted {
            self.sheets.replace_leader();
            self.fallen.push(fallen);
        }
        if change == RosterChange::NewLeader {
            self.just_filled = Some(id);
            self.commands.iter_mut().for_each(|corps| _ = corps.combat.senior.take_if(|senior| *senior == id));
        }
        let command = self.command_mut(id)?;
        if loses_leader {
            command.lost_only_by_promotion = is_promoted && !command.leader_fell();
            command.combat.leader_lost = true;
        }
        let (was, is) = (command.profile.arrival.as_ref(), profile.arrival.as_ref());
        if was.map(|it| (it.time, it.roll)) != is.map(|it| (it.time, it.roll)) {
            command.has_rolled_to_arrive = false;
            command.missed_arrivals.clear();
        }
        command.has_arrival_order &= is.is_some();
        command.has_entered |= change == RosterChange::Entered;
        if change == RosterChange::NewLeader {
            command.hq_rules.change_commander();
        }
        command.tenure += u32::from(change == RosterChange::NewLeader);
        let was = std::mem::replace(&mut command.profile, profile.clone()).name;
        command.former_names = former_names;
        self.follow_sheets(|command| command.id == id || command.profile.name.is_like(&was));
        Ok(())
    }

    pub fn remove_command(&mut self, id: CommandId) -> Result<(), Refusal> {
        if self.subordinates(id).next().is_some() {
            return Err(Refusal::HasSubordinates(self.command(id)?.profile.name.clone()));
        }
        self.command_mut(id)?.removed = true;
        self.standing.retain(|standing| standing.command != Some(id));
        self.reminders.retain(|(_, reminder)| reminder.command() != Some(id));
        Ok(())
    }

    pub fn set_acting(&mut self, army: CommandId, leader: Option<CommandId>) -> Result<(), Refusal> {
        let acting = leader.map(|id| self.command(id).map(Command::incumbent)).transpose()?;
        self.command_mut(army)?.acting = acting;
        Ok(())
    }

    fn check_profile(&self, id: CommandId, profile: &Profile) -> Result<(), Refusal> {
        let fit = |level: Level, parent: Level| {
            if level.fits_under(parent) { Ok(()) } else { Err(Refusal::BadParent { level, parent }) }
        };
        if profile.name.is_empty() {
            return Err(Refusal::NameMissing);
        }
        if self.serving().any(|other| other.id != id && other.profile.name.eq_ignore_ascii_case(&profile.name)) {
            return Err(Refusal::NameTaken(profile.name.clone()));
        }
        if profile.level.needs_leader() && profile.leader.is_none() {
            return Err(Refusal::LeaderMissing);
        }
        match &profile.arrival {
            Some(_) if profile.on_map => return Err(Refusal::AlreadyOnMap(profile.name.clone())),
            Some(arrival) if arrival.order.is_some() && profile.level == Level::Army => {
                return Err(Refusal::ArmyTakesNoOrders);
            }
            _ => {}
        }
        match profile.parent {
            Some(parent) if parent == id => fit(profile.level, profile.level)?,
            Some(parent) => fit(profile.level, self.command(parent)?.profile.level)?,
            None if profile.level != Level::Army => return Err(Refusal::ArmyStaysOnTop),
            None => {}
        }
        self.subordinates(id).try_for_each(|below| fit(below.profile.level, profile.level))
    }
}
