//! The army HQ rule, which is a choice of each game. Each rule overrides the hooks that concern it,
//! and nothing else in the engine asks which is in use.

mod moving;

use super::{Charts, Command, HqState, Refusal, Way};
use crate::engine::{Figure, input::keywords};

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

    pub(super) fn hooks(self) -> &'static dyn Hooks {
        match self {
            Self::Moving => &moving::MovingHq,
            Self::Off => &NoRule,
        }
    }
}

/// The defaults are those of a game with no HQ rule.
pub(super) trait Hooks {
    fn tracks_hq(&self) -> bool {
        false
    }

    /// The state that an order records, if the HQ is in state `hq` as it is written.
    fn state_at_writing(&self, _hq: HqState) -> HqState {
        HqState::Stationary
    }

    /// What that state adds to the order's acceptance value.
    fn penalty(&self, _charts: &Charts, _hq: HqState) -> Option<Figure> {
        None
    }

    fn may_settle(&self, _army: &Command) -> Result<(), Refusal> {
        Err(Refusal::HqRuleOff)
    }

    /// Whether `way` is worth comparing, with the HQ in state `hq` now.
    fn offers(&self, way: Way, _hq: HqState) -> bool {
        !way.settles()
    }
}

struct NoRule;

impl Hooks for NoRule {}
