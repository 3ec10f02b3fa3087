//! The army HQ rule, which is a choice of each game. Each rule overrides the hooks that concern it.

use super::{moving, series};
use crate::engine::{
    Figure, Side,
    cwb::{
        Charts, Command, CommandId, Draft, HqRefusal, HqState, Order, Play, Seat, SeriesAct, Time, View, Way,
        play::Played,
    },
    input::keywords,
};

keywords! {
    #[derive(Default)]
    HqRule, "The HQ rule" {
        #[default]
        Moving = "moving" "Moving-HQ variant",
        Series = "series" "Series rule 10.6",
        /// The HQ's state has no effect, as in the 2nd edition.
        Off = "off" "Off",
    }
}

impl HqRule {
    /// Whether the HQ goes with its commander, and an order carries the side that its counter showed.
    pub fn tracks_hq(self) -> bool {
        self.hooks().tracks_hq()
    }

    pub(crate) fn hooks(self) -> &'static dyn Hooks {
        match self {
            Self::Moving => &moving::MovingHq,
            Self::Series => &series::SeriesRule,
            Self::Off => &NoRule,
        }
    }
}

/// What each rule remembers of one army. All are kept, so that a game may change its rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleStates {
    pub(super) moving: moving::ThisTurn,
    pub(super) series: Seat,
}

impl RuleStates {
    pub fn begin_turn(&mut self) {
        self.moving = moving::ThisTurn::default();
    }

    pub fn change_rule(&mut self) {
        self.series = Seat::default();
    }

    pub fn change_commander(&mut self) {
        self.series.change_commander();
    }
}

/// The defaults are those of a game with no HQ rule.
pub(crate) trait Hooks {
    fn tracks_hq(&self) -> bool {
        false
    }

    /// Whether the army's commander may issue this order.
    fn may_issue(&self, _view: View, _army: &Command, draft: &Draft) -> Result<(), HqRefusal> {
        if draft.hq_to.is_some() { Err(HqRefusal::NotTheSeriesRule) } else { Ok(()) }
    }

    /// He has just sent it.
    fn on_issue(&self, _play: &mut Play, _army: CommandId, _draft: &Draft) -> Played {
        Ok(())
    }

    /// Whether he could ride to a leader, and speak to him there.
    fn may_ride(&self, _view: View, _army: &Command) -> bool {
        true
    }

    fn act(&self, _play: &mut Play, _army: CommandId, _act: &SeriesAct) -> Played {
        Err(HqRefusal::NotTheSeriesRule.into())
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

    /// The HQ has just been overrun or displaced.
    fn on_displacement(&self, _play: &mut Play, _army: CommandId) -> Played {
        Ok(())
    }

    /// An order has just come to stand as accepted, or a correction has taken that back.
    fn on_acceptance(&self, _play: &mut Play, _order: &Order, _stands: bool) -> Played {
        Ok(())
    }

    /// The turns of `side` before `next` are about to be over: its own has ended, or the clock jumps.
    fn on_turn_end(&self, _play: &mut Play, _side: Side, _army: CommandId, _next: Time) -> Played {
        Ok(())
    }

    /// The game is about to change to another rule.
    fn wind_up(&self, _play: &mut Play) -> Played {
        Ok(())
    }

    /// What a game that changes from this rule is told.
    fn on_leaving(&self) -> Option<&'static str> {
        None
    }

    /// What a game that changes to it is told.
    fn on_joining(&self) -> Option<&'static str> {
        None
    }
}

struct NoRule;

impl Hooks for NoRule {}
