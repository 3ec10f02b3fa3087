//! What a move or a correction does to an HQ.

use super::{HqChange, RuleStates};
use crate::engine::cwb::{
    Command, CommandId, Hq, HqState, Refusal, Step,
    staff::{Moment, Staff},
};

impl Staff {
    pub fn set_hq(&mut self, army: CommandId, change: HqChange, new: Hq, moment: Moment) -> Result<(), Refusal> {
        let orders_are_out = self.step > Step::Orders || !moment.is_own_turn;
        let is_this_turns_move = self.step == Step::Movement || change == HqChange::Entered;
        let Command { hq, hq_rules: RuleStates { moving, series }, .. } = self.command_mut(army)?;
        // A correction is no move, and takes one back only by making the HQ stationary.
        let still_moved = moving.has_moved && new.state == HqState::Moving;
        moving.has_moved = if change == HqChange::Corrected { still_moved } else { is_this_turns_move };
        if orders_are_out && change != HqChange::Corrected {
            moving.at_orders.get_or_insert(hq.state);
        }
        if change != HqChange::Corrected || hq.state != new.state {
            series.arrived = None;
        }
        *hq = new;
        Ok(())
    }
}
