//! Moving the army HQ, and correcting it.

use super::HqChange;
use crate::engine::{
    Side,
    cwb::{Command, CommandId, Hex, HqRefusal, HqState, Play, Refusal, Step, Time, event::StaffEvent, play::Played},
};

impl Play<'_> {
    pub(crate) fn move_hq(&mut self, army: CommandId, hex: Option<Hex>) -> Played {
        self.view().hq_hooks().may_move(self.army_on_map(army)?)?;
        self.enter(Step::Movement)?;
        self.turn_moving(army, HqChange::Moved, hex)
    }

    pub(crate) fn displace_hq(&mut self, army: CommandId, hex: Option<Hex>) -> Played {
        self.army_on_map(army)?;
        self.turn_moving(army, HqChange::Displaced, hex)?;
        self.view().hq_hooks().on_displacement(self, army)
    }

    pub(crate) fn correct_hq(
        &mut self,
        army: CommandId,
        state: HqState,
        hex: Option<Hex>,
        is_since_orders: bool,
    ) -> Played {
        let (view, hq) = (self.view(), &self.army_on_map(army)?.hq);
        if hq.state == state && hq.hex == hex {
            return Ok(());
        }
        let orders = if is_since_orders { Vec::new() } else { view.orders_to_correct(army, state) };
        let corrected = orders.into_iter().map(|order| {
            let mut dispatch = order.dispatch.clone();
            dispatch.draft.hq = Some(state);
            StaffEvent::OrderCorrected(Box::new(dispatch), order.progress)
        });
        let corrected: Vec<_> = corrected.collect();
        self.note(StaffEvent::HqSet(army, HqChange::Corrected, state, hex))?;
        corrected.into_iter().try_for_each(|event| self.note(event))
    }

    pub(crate) fn turn_moving(&mut self, army: CommandId, change: HqChange, hex: Option<Hex>) -> Played {
        self.note(StaffEvent::HqSet(army, change, HqState::Moving, hex))
    }

    pub(crate) fn end_turn_of_hqs(&mut self, side: Side, next: Time) -> Played {
        let (hooks, armies) =
            (self.view().hq_hooks(), Vec::from_iter(self.state().view(side).armies().map(|army| army.id)));
        armies.into_iter().try_for_each(|army| hooks.on_turn_end(self, side, army, next))
    }

    pub(super) fn army_on_map(&self, id: CommandId) -> Result<&Command, Refusal> {
        match self.view().staff.command(id)? {
            command if !command.is_army() => Err(HqRefusal::NotAnArmy.into()),
            army if !army.profile.on_map => Err(HqRefusal::HqOffMap.into()),
            army => Ok(army),
        }
    }
}
