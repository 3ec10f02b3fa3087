//! How a command has met the enemy, and what follows for one that has no order.

use crate::engine::{
    cwb::{Command, CommandId, Level, Order, Venture, View, staff::Staff},
    input::keywords,
};
use serde::{Deserialize, Serialize};

keywords! {
    #[derive(Default)]
    Contact, "The contact" {
        #[default]
        None = "none" "Out of combat",
        InCombat = "in-combat" "In combat",
        /// By infantry or dismounted cavalry, while it had no order.
        Attacked = "attacked" "Attacked",
    }
}

/// A turn runs from its side's Command Phase to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ContactMade {
    #[serde(rename = "attacked_before")]
    pub was_attacked_the_turn_before: bool,
    #[serde(rename = "last_turn")]
    pub last_turn: Contact,
    #[serde(rename = "this_turn")]
    pub this_turn: Contact,
}

impl ContactMade {
    /// A command that checks for stoppage or for its defence has been under fire.
    pub(crate) fn note_check(&mut self) {
        self.last_turn = self.last_turn.max(Contact::InCombat);
    }
}

impl<'a> View<'a> {
    /// The accepted defensive order that `command` is on, in a game with that option.
    pub fn defence(self, command: CommandId) -> Option<&'a Order> {
        self.accepted(command)
            .filter(|order| self.options().defensive_orders && order.dispatch.draft.kind.is_defensive())
    }

    /// Whether the option concerns itself with a command's contact now: it has no accepted order.
    pub fn lacks_orders(self, command: &'a Command) -> bool {
        self.options().defensive_orders && !command.is_army() && self.order_followed(command).is_none()
    }

    /// Whether it has no accepted order, and none of its units has been in combat since the last Command Phase.
    pub fn is_idle(self, command: &'a Command) -> bool {
        let is_quiet = |it: &Command| it.contact.last_turn == Contact::None;
        self.lacks_orders(command) && is_quiet(command) && self.staff.subordinates(command.id).all(is_quiet)
    }

    /// For a formation with no order, the turns in a row in which it was attacked, up to 2.
    pub fn turns_attacked(self, command: &'a Command) -> usize {
        let ContactMade { was_attacked_the_turn_before, last_turn, .. } = command.contact;
        let is_counted = last_turn == Contact::Attacked && self.lacks_orders(command) && self.fights_as_one(command);
        if is_counted { 1 + usize::from(was_attacked_the_turn_before) } else { 0 }
    }

    /// Ruling: the two turns run out as the side's second Command Phase after the first attack ends.
    pub fn retreat_owed(self) -> Option<&'a Command> {
        self.staff.serving().find(|command| self.turns_attacked(command) == 2)
    }

    pub fn is_for_a_defence(self, venture: &Venture) -> bool {
        self.options().defensive_orders && venture.order().is_some_and(|(_, kind, _)| kind.is_defensive())
    }

    /// A corps, a wing of divisions, or whatever stands directly under the army.
    pub fn fights_as_one(self, command: &'a Command) -> bool {
        match command.profile.level {
            Level::Army => false,
            Level::Wing => self.staff.subordinates(command.id).all(|below| below.profile.level != Level::Corps),
            Level::Corps => true,
            Level::Division | Level::Unit => self
                .superiors(command)
                .next()
                .is_some_and(|above| !self.fights_as_one(above) && !above.profile.level.holds_goals()),
        }
    }
}

impl Staff {
    /// A new turn begins.
    pub fn age_contact(&mut self) {
        for Command { contact, .. } in &mut self.commands {
            *contact = ContactMade {
                was_attacked_the_turn_before: contact.last_turn == Contact::Attacked,
                last_turn: contact.this_turn,
                this_turn: Contact::None,
            };
        }
    }

    /// The clock has jumped over so many of this side's turns.
    pub fn pass_contact(&mut self, turns: usize) {
        (0..turns.min(3)).for_each(|_| self.age_contact());
    }

    /// Ruling: an accepted order clears the count of turns under attack, and so does a retreat.
    pub(crate) fn relieve(&mut self, id: CommandId) {
        if let Ok(Command { contact, .. }) = self.command_mut(id) {
            let [last_turn, this_turn] = [contact.last_turn, contact.this_turn].map(|it| it.min(Contact::InCombat));
            *contact = ContactMade { was_attacked_the_turn_before: false, last_turn, this_turn };
        }
    }
}
