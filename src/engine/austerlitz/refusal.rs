use super::{Cell, Extent, FederationNumber, GroupNumber};
use crate::engine::{Name, Rule};

/// The most federations that the two armies may have between them.
pub const MAX_FEDERATIONS: usize = 180;

/// Why the Austerlitz rules do not allow an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{cell} is off the field, which runs from 1/1 to {width}/{height}.")]
    OffField { cell: Cell, width: Extent, height: Extent },
    #[error("{cell} is taken by federation {by} of {army}. A cell holds one federation.")]
    CellTaken { cell: Cell, by: FederationNumber, army: Name },
    #[error("This army has no federation {0}. Use the number of one that it has.")]
    NoSuchFederation(FederationNumber),
    #[error("This army already has a federation {0}. Use a number that is free.")]
    NumberTaken(FederationNumber),
    #[error("The two armies can have at most {MAX_FEDERATIONS} federations between them.")]
    TooManyFederations,
    #[error("Federation {0} is gone.")]
    Gone(FederationNumber),
    #[error("Federation {0} has no EF yet, and a check needs it.")]
    NoEf(FederationNumber),
    #[error("This army's printout has no group {0}. Is the plan for the other army, or for another battle?")]
    NoSuchGroup(GroupNumber),
    #[error("This army has placed all the federations that it may field.")]
    NobodyToPlace,

    #[error("This is the result of another battle: its nations or its ground are not this game's.")]
    OtherBattle,
    #[error("This army has no commander.")]
    NoCommander,
    #[error("There is no such commander.")]
    NoSuchCommander,
    #[error("Several commanders have the highest ComC. Choose which of them leads.")]
    Tie,
    #[error("Only a commander with the highest ComC can lead.")]
    NotHighest,
    #[error("The commander is dead, and nobody takes over in this battle.")]
    CommanderDead,
    #[error("The commander has not been killed.")]
    CommanderAlive,
    #[error("The commander has joined no federation, so he takes no part.")]
    CommanderAbsent,
    #[error("Federation {0} owes no check for the commander's death.")]
    NoCheckOwed(FederationNumber),
    #[error("No check is left to roll.")]
    NoChecksLeft,
    #[error("The checks after the commander's death are made on their own checklist.")]
    UseChecklist,
    #[error("Federation {0} is of the wrong arm for that.")]
    WrongArm(FederationNumber),
    #[error("An army cannot lose more than 100% of its morale.")]
    MoraleSpent,

    #[error("This battle already has its winner.")]
    AlreadyWon,
    #[error("The battle is over. To change who led or where he was, first undo the victory.")]
    BattleOver,
    #[error("The battle is over, so nobody is shot at. To log an earlier shot, first undo the victory.")]
    FightingOver,
    #[error("Only the commander of the winning army gains ComC.")]
    NotTheWinner,
    #[error("The commander has had his gain for this battle.")]
    AlreadyGained,
    #[error("First roll for the winning commander's gain.")]
    GainOwed,
}

impl Refusal {
    pub fn rule(&self) -> Rule {
        match self {
            Self::OffField { .. }
            | Self::CellTaken { .. }
            | Self::NoSuchFederation(_)
            | Self::NumberTaken(_)
            | Self::TooManyFederations
            | Self::Gone(_) => Rule::Field,
            Self::NoEf(_) => Rule::Ef,
            Self::NoSuchGroup(_) | Self::NobodyToPlace => Rule::Printout,
            Self::OtherBattle => Rule::Replay,
            Self::FightingOver => Rule::ShotAt,
            Self::NoCommander | Self::NoSuchCommander | Self::Tie | Self::NotHighest => Rule::Commander,
            Self::CommanderAbsent => Rule::Joining,
            Self::CommanderDead
            | Self::CommanderAlive
            | Self::NoCheckOwed(_)
            | Self::NoChecksLeft
            | Self::UseChecklist => Rule::Death,
            Self::MoraleSpent => Rule::Morale,
            Self::WrongArm(_) => Rule::Situations,
            Self::AlreadyWon | Self::BattleOver | Self::NotTheWinner | Self::AlreadyGained | Self::GainOwed => {
                Rule::Victory
            }
        }
    }
}
