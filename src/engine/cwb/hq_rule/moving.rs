//! Dave Powell's moving-HQ variant (V1 to V6).

use super::Hooks;
use crate::engine::{
    Figure,
    cwb::{Charts, Command, HqState, Refusal, Setting, Way},
};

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

    fn may_settle(&self, army: &Command) -> Result<(), Refusal> {
        Err(match army.this_turn {
            _ if !army.profile.on_map => Refusal::HqOffMap,
            _ if army.hq.state == HqState::Stationary => Refusal::AlreadyStationary,
            turn if turn.rolled_to_settle => Refusal::AlreadyRolledToSettle,
            turn if turn.hq_moved => Refusal::HqHasMoved,
            _ => return Ok(()),
        })
    }

    fn offers(&self, way: Way, hq: HqState) -> bool {
        !way.settles() || way.rides() || hq == HqState::Moving
    }
}
