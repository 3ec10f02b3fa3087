//! Modifiers that are kept for every order or roll that they fit.

use crate::engine::cwb::{
    Command, CommandId, Modifier, Past, Refusal, View, event::StaffEvent, history::Teller, staff::Staff,
};
use serde::{Deserialize, Serialize};

/// A modifier kept for every order or roll that it fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    #[serde(rename = "modifier")]
    pub modifier: Modifier,
    /// The command that it holds for, with all those under it; `None` for the whole side.
    #[serde(rename = "command", deserialize_with = "Option::deserialize")]
    pub command: Option<CommandId>,
    #[serde(rename = "attacks_only")]
    pub attacks_only: bool,
}

impl<'a> View<'a> {
    pub fn standing(self) -> &'a [Standing] {
        &self.staff.standing
    }

    /// The standing modifiers that hold for `command`, then `others`.
    pub(crate) fn with_standing(self, command: &'a Command, attacks: bool, others: &[Modifier]) -> Vec<Modifier> {
        let covers = |id: CommandId| self.staff.chain(command).any(|link| link.id == id);
        let standing =
            self.standing().iter().filter(|kept| (attacks || !kept.attacks_only) && kept.command.is_none_or(covers));
        standing.map(|kept| &kept.modifier).chain(others).cloned().collect()
    }
}

impl Staff {
    pub fn keep_standing(&mut self, standing: &Standing) -> Result<(), Refusal> {
        standing.command.map(|id| self.command(id)).transpose()?;
        self.standing.push(standing.clone());
        Ok(())
    }

    pub fn drop_standing(&mut self, position: usize) -> Result<(), Refusal> {
        self.standing.get(position).ok_or(Refusal::NoSuchModifier)?;
        self.standing.remove(position);
        Ok(())
    }
}

impl Teller<'_, '_> {
    pub fn standing_added(&self, standing: &Standing) -> String {
        format!("Standing modifier: {}", self.with_scope(standing))
    }

    pub fn standing_removed(&self, position: usize) -> String {
        let removed = self.past.standing().get(position).map(|kept| self.with_scope(kept));
        format!("Standing modifier removed: {}", removed.unwrap_or_default())
    }

    fn with_scope(&self, standing: &Standing) -> String {
        let whose = standing.command.map(|id| format!(" for {}", self.post(id))).unwrap_or_default();
        format!("{}{whose}{}", standing.modifier, if standing.attacks_only { ", attacks only" } else { "" })
    }
}

impl<'e> Past<'e> {
    fn standing(&self) -> Vec<&'e Standing> {
        let mut kept = Vec::new();
        for event in self.in_staff().collect::<Vec<_>>().into_iter().rev() {
            match event {
                StaffEvent::StandingAdded(standing) => kept.push(standing),
                StaffEvent::StandingRemoved(position) if *position < kept.len() => _ = kept.remove(*position),
                StaffEvent::CommandRemoved(id) => kept.retain(|standing| standing.command != Some(*id)),
                _ => {}
            }
        }
        kept
    }
}
