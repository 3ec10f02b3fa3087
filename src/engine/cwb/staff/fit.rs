//! What must hold of a side's commands and orders under any rules.

use super::Staff;
use crate::engine::{
    Bounded,
    cwb::{CommandId, Dispatch, Level, Profile, Progress, Refusal, Status},
};

impl Staff {
    pub fn check_held_orders(&self) -> Result<(), Refusal> {
        let mut holds = vec![[false; 2]; self.commands.len()];
        for order in self.open_orders().filter(|order| order.status() != Status::UnderWay) {
            let held = &mut holds[order.receiver().get() as usize][usize::from(order.status().is_delayed())];
            if std::mem::replace(held, true) {
                return Err(Refusal::HoldsTwo(order.dispatch.receiver.clone()));
            }
        }
        Ok(())
    }

    /// A closed order may name a command that has since been removed.
    pub(super) fn check_receiver(&self, dispatch: &Dispatch, progress: Progress) -> Result<(), Refusal> {
        match self.commands.get(dispatch.draft.receiver.get() as usize) {
            Some(receiver) if receiver.is_army() => Err(Refusal::ArmyTakesNoOrders),
            Some(receiver) if !(receiver.removed && progress.status.is_open()) => Ok(()),
            _ => Err(Refusal::NoSuchCommand),
        }
    }

    pub(super) fn check_profile(&self, id: CommandId, profile: &Profile) -> Result<(), Refusal> {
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
