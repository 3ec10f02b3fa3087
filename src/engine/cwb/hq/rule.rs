//! The army HQ rule, which is a choice of each game. Each rule overrides the hooks that concern it,
//! and nothing else in the engine asks which is in use.

use super::moving;
use crate::engine::{
    Figure,
    cwb::{Charts, Command, CommandId, Draft, HqRefusal, HqState, Order, Play, View, Way, play::Played},
    input::keywords,
};

keywords! {
    #[derive(Default)]
    HqRule, "The HQ rule" {
        #[default]
        Moving = "moving" "Moving-HQ variant",
        /// The HQ's state has no effect, as in the 2nd edition.
        Off = "off" "Off",
    }
}

impl HqRule {
    /// Whether it matters that the HQ is stationary or moving, so that the player must log it.
    pub fn tracks_hq(self) -> bool {
        self.hooks().tracks_hq()
    }

    pub(crate) fn hooks(self) -> &'static dyn Hooks {
        match self {
            Self::Moving => &moving::MovingHq,
            Self::Off => &NoRule,
        }
    }
}

/// What each rule remembers of one army. All are kept, so that a game may change its rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleStates {
    pub(super) moving: moving::ThisTurn,
}

impl RuleStates {
    pub fn begin_turn(&mut self) {
        self.moving = moving::ThisTurn::default();
    }
}

/// The defaults are those of a game with no HQ rule.
pub(crate) trait Hooks {
    fn tracks_hq(&self) -> bool {
        false
    }

    /// Whether the army's commander may issue this order.
    fn may_issue(&self, _view: View, _army: &Command, _draft: &Draft) -> Result<(), HqRefusal> {
        Ok(())
    }

    /// The state that an order records, if the HQ is in state `hq` as it is written.
    fn state_at_writing(&self, _hq: HqState) -> HqState {
        HqState::Stationary
    }

    /// What that state adds to the order's acceptance value.
    fn penalty(&self, _charts: &Charts, _hq: HqState) -> Option<Figure> {
        None
    }

    /// Whether `way` is worth comparing, with the HQ in state `hq` now.
    fn offers(&self, way: Way, _hq: HqState) -> bool {
        !way.settles()
    }

    fn may_move(&self, _army: &Command) -> Result<(), HqRefusal> {
        Ok(())
    }

    fn may_settle(&self, _army: &Command) -> Result<(), HqRefusal> {
        Err(HqRefusal::HqRuleOff)
    }

    /// An order has just come to stand as accepted.
    fn on_acceptance(&self, _play: &mut Play, _order: &Order) -> Played {
        Ok(())
    }

    /// The player turn of the army's side is about to end.
    fn on_turn_end(&self, _play: &mut Play, _army: CommandId) -> Played {
        Ok(())
    }
}

struct NoRule;

impl Hooks for NoRule {}
