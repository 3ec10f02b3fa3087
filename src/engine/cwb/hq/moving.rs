//! Dave Powell's moving-HQ variant (V1 to V6).

use super::{RuleStates, rule::Hooks};
use crate::engine::{
    Die, Figure, Roll,
    cwb::{
        Charts, Command, CommandId, HqRefusal, HqState, Play, Refusal, Setting, Step, Way, event::StaffEvent,
        play::Played, staff::Staff,
    },
};

/// V3: the highest face of one die that settles the HQ.
pub const SETTLES_UP_TO: i32 = 4;
/// V5: on the acceptance value of an order that is written while the HQ is moving.
pub const PENALTY: i32 = -2;

/// What an army's HQ has done in its side's latest turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ThisTurn {
    /// How it stood while orders were written, if it has moved or settled since.
    pub at_orders: Option<HqState>,
    pub has_rolled: bool,
    pub has_moved: bool,
}

pub(super) struct MovingHq;

impl Hooks for MovingHq {
    fn tracks_hq(&self) -> bool {
        true
    }

    fn state_at_writing(&self, hq: HqState) -> HqState {
        hq
    }

    fn penalty(&self, charts: &Charts, hq: HqState) -> Option<Figure> {
        (hq == HqState::Moving).then(|| charts.get(Setting::MovingHq))
    }

    fn may_settle(&self, army: &Command) -> Result<(), HqRefusal> {
        Err(match army.hq_rules.moving {
            _ if !army.profile.on_map => HqRefusal::HqOffMap,
            _ if army.hq.state == HqState::Stationary => HqRefusal::AlreadyStationary,
            turn if turn.has_rolled => HqRefusal::AlreadyRolledToSettle,
            turn if turn.has_moved => HqRefusal::HqHasMoved,
            _ => return Ok(()),
        })
    }

    fn on_leaving(&self) -> Option<&'static str> {
        Some("Orders under way lose the penalty of a moving HQ.")
    }

    fn on_joining(&self) -> Option<&'static str> {
        Some("Orders that were written under another rule take no penalty. From now on, those of a moving HQ do.")
    }

    fn offers(&self, way: Way, hq: HqState) -> bool {
        !way.settles() || way.rides() || hq == HqState::Moving
    }
}

impl Play<'_> {
    pub(crate) fn roll_to_settle(&mut self, army: CommandId, roll: Roll<Die>) -> Played {
        self.view().may_settle(self.army_on_map(army)?)?;
        self.enter(Step::Movement)?;
        let roll = self.dice.one(roll);
        let settles = roll.get() <= self.view().charts().get(Setting::Settle).value;
        self.note(StaffEvent::SettleRolled(army, roll, if settles { HqState::Stationary } else { HqState::Moving }))
    }
}

impl Staff {
    pub fn settle_hq(&mut self, army: CommandId, state: HqState) -> Result<(), Refusal> {
        let Command { hq, hq_rules: RuleStates { moving, .. }, .. } = self.command_mut(army)?;
        moving.at_orders.get_or_insert(hq.state);
        (hq.state, moving.has_rolled) = (state, true);
        Ok(())
    }
}
