//! Leader loss (25.4), and who acts for an army that is without its commander.

use super::RosterChange;
use crate::engine::cwb::{
    Command, CommandId, Leader, Level, Play, Profile, Refusal, View, event::StaffEvent, hq::HqChange, play::Played,
};

/// How the post of a lost leader is filled (25.4).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Succession {
    pub command: CommandId,
    /// The commands whose leaders move up: the first takes `command`, the second takes the
    /// first's place, and so on.
    pub promoted: Vec<CommandId>,
    /// Who fills the last vacancy. Only an army or a lone unit may be left without.
    pub replacement: Option<Leader>,
    /// The new army commander stands in another hex than the HQ, which turns it moving.
    pub from_another_hex: bool,
}

/// A leader's loss, with who then acts for his army.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handover {
    pub succession: Succession,
    /// The command whose leader, once the posts are filled, becomes acting commander.
    pub acting: Option<CommandId>,
}

impl Handover {
    pub fn new(succession: Succession, acting: Option<CommandId>) -> Self {
        Self { succession, acting }
    }
}

impl<'a> View<'a> {
    /// Those who may be promoted to `post` (25.4), each with whether he stands directly under it, and is there.
    pub fn heirs(self, post: &'a Command) -> impl Iterator<Item = (&'a Command, bool)> {
        let juniors = self.commands().into_iter().filter(move |junior| junior.may_be_promoted_to(post));
        juniors.map(move |junior| (junior, junior.profile.parent == Some(post.id) && !self.is_awaited(junior)))
    }

    /// Whether the loss of `lost`'s leader may take his army's HQ to another hex: someone acts for the army, or its
    /// own post is filled.
    pub fn succession_moves_hq(self, lost: &'a Command, is_filled: bool, has_acting: bool) -> bool {
        self.has_tracked_hq(lost) && (has_acting || (lost.is_army() && is_filled))
    }
}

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

    pub(crate) fn hand_over(&mut self, Handover { succession, acting }: &Handover) -> Played {
        self.lose_leader(succession)?;
        let Some(leader) = *acting else { return Ok(()) };
        let army = self.view().army_of(self.view().staff.command(succession.command)?);
        let (army, moves_hq) = (army.id, army.profile.on_map && succession.from_another_hex);
        self.set_acting(army, Some(leader))?;
        if moves_hq { self.turn_moving(army, HqChange::NewCommander, None) } else { Ok(()) }
    }

    pub(crate) fn set_acting(&mut self, army: CommandId, leader: Option<CommandId>) -> Played {
        let (view, command) = (self.view(), self.view().staff.command(army)?);
        if let Some(leader) = leader {
            view.may_act_for(command, view.staff.command(leader)?)?;
        }
        let is_so = view.acting(command).map(|acting| acting.id) == leader;
        if is_so { Ok(()) } else { self.note(StaffEvent::ActingSet(army, leader)) }
    }

    /// An acting commander's term ends with his loss, or with the arrival of the army's own.
    pub(crate) fn relieve_acting(&mut self) -> Played {
        let view = self.view();
        let lapsed = view.armies().filter(|army| army.acting.is_some() && view.acting(army).is_none());
        let lapsed: Vec<_> = lapsed.map(|army| army.id).collect();
        lapsed.into_iter().try_for_each(|army| self.note(StaffEvent::ActingSet(army, None)))
    }
}
