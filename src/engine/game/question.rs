//! What the player must be asked before an action is played, since the app cannot know it.

use super::{Action, View};
use crate::engine::{
    Dice, Side,
    austerlitz::{self, ArmyAction, Cell},
    cwb,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The HQ would change its cell. Is that [its move](Action::MoveHqBy), or is the action as it
    /// stands a correction?
    MovesHq(HqMove),
    /// The next battle would begin with this many checks for a commander's death still owed.
    ChecksOwed(usize),
    /// The next battle would begin with no winner of this one, and so with no gain.
    NoWinner,
    Cwb(cwb::Doubt),
}

/// An action that takes the commander, and the HQ with him, to another cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HqMove {
    pub(super) side: Side,
    pub(super) action: ArmyAction,
    pub(super) out_of_sequence: bool,
    pub(super) to: Cell,
}

impl HqMove {
    pub fn side(&self) -> Side {
        self.side
    }

    pub fn to(&self) -> Cell {
        self.to
    }
}

impl View<'_> {
    /// `None` also for an action that would be refused.
    pub fn question(self, action: &Action) -> Option<Question> {
        if let Action::Cwb(played) | Action::OutOfSequence(played) = action {
            return self.doubt(action, played).map(Question::Cwb);
        }
        let (Action::Austerlitz(action), Some(battle)) = (action, self.battle()) else { return None };
        match action {
            austerlitz::Action::Army(side, action) => self.hq_move(*side, action).map(Question::MovesHq),
            austerlitz::Action::NextBattle { carry, .. } if !carry.iter().any(|side| battle.gain_is_owed(*side)) => {
                match battle.checks_owed(Side::A) + battle.checks_owed(Side::B) {
                    0 => battle.winner().is_none().then_some(Question::NoWinner),
                    owed => Some(Question::ChecksOwed(owed)),
                }
            }
            _ => None,
        }
    }

    fn doubt(self, action: &Action, played: &cwb::Action) -> Option<cwb::Doubt> {
        // None of these actions rolls, so the dice decide nothing.
        let trial =
            played.may_be_in_doubt().then(|| self.game.propose(self.side, action, &mut Dice::seeded(0)))?.ok()?;
        self.cwb()?.doubt(played, trial.state.cwb.as_ref()?.view(self.side))
    }

    fn hq_move(self, side: Side, action: &ArmyAction) -> Option<HqMove> {
        let cwb = self.game.view(side).cwb().filter(|cwb| cwb.options().hq_rule.tracks_hq())?;
        // Behind a curtain, whether the other side has an HQ on the map is its own secret.
        let has_hq = (side != self.side && self.setup().has_curtain()) || cwb.hq_on_map().is_some();
        let mut battle = self.battle().filter(|_| has_hq && self.setup().seats(side))?.clone();
        let from = battle.army(side).last_seen()?;
        // No roll moves a federation, so these dice decide nothing.
        let mut dice = Dice::seeded(0);
        austerlitz::Play::new(&mut battle, (), &mut dice).run(&austerlitz::Action::Army(side, action.clone())).ok()?;
        let to = battle.army(side).in_the_field().ok()?.1.cell.filter(|to| *to != from)?;
        Some(HqMove { side, action: action.clone(), out_of_sequence: false, to })
    }
}
