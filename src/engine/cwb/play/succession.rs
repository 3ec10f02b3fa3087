//! Leader loss (25.4), and who acts for an army that is without its commander.

use super::{Play, Played};
use crate::engine::cwb::{
    CommandId, Handover, Level, Profile, Refusal, Succession,
    event::{RosterChange, StaffEvent},
    hq::HqChange,
};

impl Play<'_> {
    fn lose_leader(&mut self, succession: &Succession) -> Played {
        let mut vacant = succession.command;
        for &from in &succession.promoted {
            let staff = self.view().staff;
            let (post, below) = (staff.command(vacant)?, staff.command(from)?);
            if !below.may_be_promoted_to(post) {
                return Err(Refusal::BadPromotion);
            }
            let filled = Profile {
                leader: below.profile.leader.clone(),
                unrated: below.profile.unrated,
                ..post.profile.clone()
            };
            self.set_command(vacant, RosterChange::NewLeader, filled)?;
            vacant = from;
        }
        let last_post = Profile { leader: succession.replacement.clone(), unrated: false, ..self.profile(vacant)? };
        self.set_command(vacant, RosterChange::NewLeader, last_post)?;

        let top = self.profile(succession.command)?;
        if succession.from_another_hex && top.level == Level::Army && top.on_map && top.leader.is_some() {
            self.turn_moving(succession.command, HqChange::NewCommander, None)?;
        }
        Ok(())
    }

    pub(super) fn hand_over(&mut self, Handover { succession, acting }: &Handover) -> Played {
        self.lose_leader(succession)?;
        let Some(leader) = *acting else { return Ok(()) };
        let army = self.view().army_of(self.view().staff.command(succession.command)?);
        let (army, moves_hq) = (army.id, army.profile.on_map && succession.from_another_hex);
        self.set_acting(army, Some(leader))?;
        if moves_hq { self.turn_moving(army, HqChange::NewCommander, None) } else { Ok(()) }
    }

    pub(super) fn set_acting(&mut self, army: CommandId, leader: Option<CommandId>) -> Played {
        let (view, command) = (self.view(), self.view().staff.command(army)?);
        if let Some(leader) = leader {
            view.may_act_for(command, view.staff.command(leader)?)?;
        }
        let is_so = view.acting(command).map(|acting| acting.id) == leader;
        if is_so { Ok(()) } else { self.note(StaffEvent::ActingSet(army, leader)) }
    }

    /// An acting commander's term ends with his loss, or with the arrival of the army's own.
    pub(super) fn relieve_acting(&mut self) -> Played {
        let view = self.view();
        let lapsed = view.armies().filter(|army| army.acting.is_some() && view.acting(army).is_none());
        let lapsed: Vec<_> = lapsed.map(|army| army.id).collect();
        lapsed.into_iter().try_for_each(|army| self.note(StaffEvent::ActingSet(army, None)))
    }
}
