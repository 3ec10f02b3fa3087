//! What a player can do in a game, and why it may be refused.

use super::{HqMove, Testimony};
use crate::engine::{
    Name, Rule, Side, austerlitz,
    cwb::{self, commands::roster::LeaderRoster, sheets::BrigadeRoster},
    limits::{MAX_BYTES, MAX_EVENTS},
};

/// One tap.
#[derive(Clone, Debug, PartialEq, Eq, strum::VariantNames)]
pub enum Action {
    Cwb(cwb::Action),
    /// "Do it anyway": the turn sequence does not stand in its way, and the history says so.
    OutOfSequence(cwb::Action),
    Austerlitz(austerlitz::Action),
    /// Adds the commands of each side that this phone seats, and updates those of the same name.
    /// Behind a curtain, the other side's are taken only while it has none.
    ImportLeaders(LeaderRoster),
    Rename(Name),
    /// Whether the game has Fire and Losses, or keeps only the order log.
    ShowFighting(bool),
    /// With a phone each, keeps what [the opponent's file tells](super::View::hear), in place of any earlier one.
    HearOpponent(Box<Testimony>),
    Undo,
    Redo,
    /// The acting side now holds the phone. Undo stops here.
    TakePhone,
    /// Plays the action of a [`Question::MovesHq`](super::Question::MovesHq) as the HQ's move. Outside its
    /// side's own turn, that is a displacement.
    MoveHqBy(HqMove),
    /// Adds the brigades of each side that this phone seats, and updates those that it has already.
    /// Behind a curtain, the other side's are taken only while it has none.
    ImportBrigades(BrigadeRoster),
}

impl Action {
    pub(crate) fn for_army(side: Side, action: austerlitz::ArmyAction) -> Self {
        austerlitz::Action::Army(side, action).into()
    }

    /// The same action, done out of sequence.
    #[must_use]
    pub fn anyway(self) -> Self {
        match self {
            Self::Cwb(action) => Self::OutOfSequence(action),
            Self::MoveHqBy(hq_move) => Self::MoveHqBy(HqMove { out_of_sequence: true, ..hq_move }),
            other => other,
        }
    }
}

impl From<cwb::Action> for Action {
    fn from(action: cwb::Action) -> Self {
        Self::Cwb(action)
    }
}

impl From<austerlitz::Action> for Action {
    fn from(action: austerlitz::Action) -> Self {
        Self::Austerlitz(action)
    }
}

/// Why an action was not taken. The game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Cwb(#[from] cwb::Refusal),
    #[error(transparent)]
    Austerlitz(#[from] austerlitz::Refusal),
    #[error("This game does not use those rules.")]
    OtherRules,
    #[error("The {0} player does not hold this phone.")]
    NotHolding(Side),
    #[error("That would change nothing.")]
    NoChange,
    #[error("There is nothing to undo. Undo stops where the phone changed hands.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("The game has moved on since that was decided.")]
    Stale,
    #[error(
        "A game holds at most {MAX_EVENTS} events, and this one is full. End it, and start a new game from its armies."
    )]
    TooManyEvents,
    #[error("A game holds at most {} MB, and this one is full. End it, and start a new game from its armies.", MAX_BYTES / 1_000_000)]
    TooLarge,
    #[error("The earlier game has no army for these rules.")]
    NoArmyForRules,
    #[error("The earlier game has no {0} commands. Choose the other side, or both.")]
    NoArmyForSide(Side),
    #[error("The winner of “{0}” has not rolled for his gain. Open that game and roll for it first.")]
    GainOwed(Name),
    #[error("The chronicle opens once the game is declared over.")]
    NotOver,
    #[error(
        "That file is not the {0} player's own side. Ask your opponent to make the file for you on his victory sheet."
    )]
    LacksSide(Side),
    #[error("The game in that file is not over. Ask your opponent to end it, and to make the file again.")]
    OpponentPlaysOn,
    #[error("That file is of “{0}”, which is another scenario.")]
    OtherScenario(Name),
    #[error("The {0} army of that game is behind its curtain. End that game first, or take your own side alone.")]
    BehindCurtain(Side),
}

impl From<cwb::HqRefusal> for Refusal {
    fn from(refusal: cwb::HqRefusal) -> Self {
        Self::Cwb(refusal.into())
    }
}

impl Refusal {
    pub fn rule(&self) -> Rule {
        match self {
            Self::Cwb(refusal) => refusal.rule(),
            Self::Austerlitz(refusal) => refusal.rule(),
            Self::OtherRules | Self::NoArmyForRules => Rule::BothSystems,
            Self::NoArmyForSide(_) => Rule::Chain,
            Self::GainOwed(_) => Rule::Victory,
            Self::NotHolding(_) | Self::BehindCurtain(_) => Rule::Secrets,
            Self::NotOver | Self::OpponentPlaysOn | Self::LacksSide(_) | Self::OtherScenario(_) => Rule::GameEnd,
            Self::NoChange | Self::NothingToUndo | Self::NothingToRedo | Self::Stale => Rule::Undo,
            Self::TooManyEvents | Self::TooLarge => Rule::Limits,
        }
    }

    /// Whether [`Action::anyway`] gets past it.
    pub fn is_of_sequence(&self) -> bool {
        matches!(self, Self::Cwb(refusal) if refusal.is_of_sequence())
    }
}
