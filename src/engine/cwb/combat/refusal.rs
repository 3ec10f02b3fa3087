use super::{Cast, Faces, MAX_FIRERS, MAX_LEADERS, MAX_STACKED, Mark, MoraleState, Range};
use crate::engine::{Keyword, Name, Rule};

/// Why a fire, a close combat or a check cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There are 0 points so far. Say who fires.")]
    NoFirers,
    #[error("These firers come to 0 points, and cannot fire.")]
    NoPoints,
    #[error("Small arms reach 2 hexes, not {0}.")]
    BeyondSmallArms(Range),
    #[error("Guns reach 10 hexes, not {0}.")]
    BeyondGuns(Range),
    #[error("A unit that is low on ammunition cannot fire at range 2.")]
    LowAmmoAtRange,
    #[error("A hex holds at most 10 gun points, not {0}, and fires 5 of them.")]
    TooManyGuns(i32),
    #[error("A battery has at most 5 gun points, not {0}.")]
    BatteryTooLarge(i32),
    #[error("A fire can list at most {MAX_FIRERS} firers. Type the points of the rest.")]
    TooManyFirers,
    #[error("A stack can list at most {MAX_STACKED} brigades and {MAX_LEADERS} leaders.")]
    StackTooLarge,
    #[error("Only artillery may pick out guns that are not on top, unless they are unlimbering.")]
    GunsScreened,
    #[error("{}", match .0 {
        Mark::Guns => "Add the target's guns.",
        Mark::Leaders => "Add a leader to the target.",
        _ => "Choose a brigade, or its morale.",
    })]
    NoTarget(Mark),
    #[error("Leaders can be shot at only when they are alone in their hex.")]
    LeadersNotAlone,
    #[error("That brigade is no longer on the loss sheet. Choose another.")]
    NotOnSheet,
    #[error("{0} is in the stack twice.")]
    StackedTwice(Name),
    #[error("{0} is eliminated.")]
    Eliminated(Name),
    #[error("{}", match .0.faces() {
        Faces::One => "A die shows 1 to 6.",
        Faces::TwoAdded => "Two dice add up to 2 to 12.",
        Faces::TensAndUnits => "A morale roll is a tens die and a units die, 11 to 66, each digit from 1 to 6.",
    })]
    BadRoll(Cast),

    #[error("Choose the attacking brigade.")]
    NoAttacker,
    #[error("Choose the defending brigade, or add its guns.")]
    NoDefender,
    #[error("A close combat is between the two sides.")]
    SameSide,
    #[error("A close combat needs each brigade's strength, for its fire level.")]
    StrengthNeeded,
    #[error("A {} stack cannot attack in close combat.", .0.key())]
    UnfitToAttack(MoraleState),
    #[error("A wrecked brigade cannot attack in close combat.")]
    WreckedAttacker,
    #[error("Artillery cannot attack in close combat.")]
    GunsAttack,

    #[error("Only infantry in column that is neither disorganized nor routed can make a forced march.")]
    UnfitToMarch,
    #[error("{0} has made no forced march in this turn, so this is its first.")]
    NoFirstMarch(Name),
    #[error("{0} has made one forced march in this turn, so this is its second.")]
    HasMarchedOnce(Name),
    #[error("{0} has made two forced marches in this turn, and that is the limit.")]
    HasMarchedTwice(Name),
    #[error("{0} has no stragglers to recover.")]
    NoStragglers(Name),
    #[error("{0} is eliminated, and needs 2 stragglers on its sheet to return.")]
    TooFewToReturn(Name),
    #[error("Stragglers are recovered only in turns that fall on the hour.")]
    NotOnTheHour,
    #[error("{0} has had its recovery roll this turn.")]
    AlreadyRecovered(Name),
    #[error("{0} is not in the normal state, and so cannot recover stragglers.")]
    UnfitToRecover(Name),
    #[error("A stack in good order has nothing to rally from.")]
    NothingToRally,
    #[error("That is for the brigade's owner to do: its sheet is secret.")]
    SheetHidden,
}

impl Refusal {
    pub fn rule(&self) -> Rule {
        match self {
            Self::NoFirers | Self::NoPoints => Rule::FirePoints,
            Self::BeyondSmallArms(_)
            | Self::BeyondGuns(_)
            | Self::TooManyGuns(_)
            | Self::GunsScreened
            | Self::NoTarget(_)
            | Self::LeadersNotAlone => Rule::Firing,
            Self::LowAmmoAtRange => Rule::Ammunition,
            Self::BatteryTooLarge(_) => Rule::GunLoss,
            Self::TooManyFirers | Self::StackTooLarge => Rule::Limits,
            Self::NotOnSheet | Self::StackedTwice(_) | Self::Eliminated(_) => Rule::LossSheets,
            Self::BadRoll(cast) => cast.rule(),
            Self::NoAttacker
            | Self::NoDefender
            | Self::SameSide
            | Self::StrengthNeeded
            | Self::UnfitToAttack(_)
            | Self::WreckedAttacker
            | Self::GunsAttack => Rule::CloseCombat,
            Self::UnfitToMarch | Self::NoFirstMarch(_) | Self::HasMarchedOnce(_) | Self::HasMarchedTwice(_) => {
                Rule::ForcedMarch
            }
            Self::NoStragglers(_)
            | Self::TooFewToReturn(_)
            | Self::UnfitToRecover(_)
            | Self::NotOnTheHour
            | Self::AlreadyRecovered(_) => Rule::Recovery,
            Self::NothingToRally => Rule::Rally,
            Self::SheetHidden => Rule::Secrets,
        }
    }

    /// Whether the player has only not finished saying who fights.
    pub fn is_unfinished(&self) -> bool {
        matches!(self, Self::NoFirers | Self::NoTarget(_) | Self::NoAttacker | Self::NoDefender)
    }
}
