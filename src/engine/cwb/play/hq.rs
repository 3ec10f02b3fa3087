//! Moving and settling the army HQ (V1 to V4).

use super::{Play, Played};
use crate::engine::{
    Die, Roll,
    cwb::{Command, CommandId, Hex, HqState, Refusal, Setting, Step, event::StaffEvent, hq::HqChange},
};

impl Play<'_> {
    pub(super) fn move_hq(&mut self, army: CommandId, hex: Option<Hex>) -> Played {
        self.army_on_map(army)?;
        self.enter(Step::Movement)?;
        self.turn_moving(army, HqChange::Moved, hex)
    }

    pub(super) fn displace_hq(&mut self, army: CommandId, hex: Option<Hex>) -> Played {
        self.army_on_map(army)?;
        self.turn_moving(army, HqChange::Displaced, hex)
    }

    pub(super) fn correct_hq(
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

    pub(super) fn roll_to_settle(&mut self, army: CommandId, roll: Roll<Die>) -> Played {
        self.view().may_settle(self.army_on_map(army)?)?;
        self.enter(Step::Movement)?;
        let roll = self.dice.one(roll);
        let settles = roll.get() <= self.view().charts().get(Setting::Settle).value;
        self.note(StaffEvent::SettleRolled(army, roll, if settles { HqState::Stationary } else { HqState::Moving }))
    }

    pub(super) fn turn_moving(&mut self, army: CommandId, change: HqChange, hex: Option<Hex>) -> Played {
        self.note(StaffEvent::HqSet(army, change, HqState::Moving, hex))
    }

    fn army_on_map(&self, id: CommandId) -> Result<&Command, Refusal> {
        match self.view().staff.command(id)? {
            command if !command.is_army() => Err(Refusal::NotAnArmy),
            army if !army.profile.on_map => Err(Refusal::HqOffMap),
            army => Ok(army),
        }
    }
}
