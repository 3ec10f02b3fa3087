//! What a try leaves behind.

use crate::engine::cwb::{CommandId, Refusal, Venture, staff::Staff};

impl Staff {
    pub fn note_try(&mut self, id: CommandId) -> Result<(), Refusal> {
        self.command_mut(id)?.this_turn.tried_initiative = true;
        Ok(())
    }

    pub fn keep_failed_try(&mut self, id: CommandId, venture: Option<&Venture>) -> Result<(), Refusal> {
        self.command_mut(id)?.failed_try = venture.cloned();
        Ok(())
    }

    /// A newly accepted order outdates any failed try to give its receiver one.
    pub(crate) fn drop_tries_for(&mut self, receiver: CommandId) {
        for command in &mut self.commands {
            command.failed_try.take_if(|venture| venture.order().is_some_and(|(taker, ..)| taker == receiver));
        }
    }
}
