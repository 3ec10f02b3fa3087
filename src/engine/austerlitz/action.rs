use super::{
    Brush, Cell, Commander, Condition, Deployment, Facing, Federation, FederationNumber, FieldSettings, Group,
    GroupNumber, MoraleLost, MoraleModifier, Plan, Post, Situation,
};
use super::{PlanRow, Replay, Speed};
use crate::engine::{Bounded, Die, Name, Percentile, Roll, Side, input::keywords};
use std::sync::Arc;

keywords! {
    /// What hangs on a check whose rules the app does not have. The player chooses.
    Stake, "What is at stake" {
        Nothing = "nothing" "Only log it",
        Flight = "flight" "Flees if it fails",
        Reforming = "reforming" "Reforms if it passes",
    }
}

/// A morale check that the player calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub federation: FederationNumber,
    pub situation: Situation,
    /// On top of the situation's own.
    pub modifier: MoraleModifier,
    /// The player's word on whether the commander sees it; `None` asks the field.
    pub in_sight: Option<bool>,
    /// For [`Situation::Other`].
    pub stake: Stake,
    /// For [`Situation::ChargeSquare`], the enemy federation in square, which flees on a pass.
    pub square: Option<FederationNumber>,
}

impl Check {
    pub fn new(federation: FederationNumber, situation: Situation) -> Self {
        Self {
            federation,
            situation,
            modifier: MoraleModifier::nearest(0),
            in_sight: None,
            stake: Stake::Nothing,
            square: None,
        }
    }
}

/// How the player settles one line of the checklist after the commander's death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Roll(Roll<Percentile>),
    Passed,
    Failed,
}

/// A tap in the Austerlitz half of a game. Both armies are in the open, so either player may act
/// for either.
#[derive(Clone, Debug, PartialEq, Eq, strum::VariantNames)]
pub enum Action {
    Army(Side, ArmyAction),
    SetField(FieldSettings),
    Paint(Brush, Vec<Cell>),
    /// Keeps the result of this battle, in place of any earlier one.
    KeepResult(Arc<Replay>),
    /// Clears the field, and carries on the armies named, without their dead and gone.
    NextBattle {
        carry: Vec<Side>,
        keep_terrain: bool,
    },
}

/// Commanders are named by their position in [`super::Army::commanders`].
#[derive(Clone, Debug, PartialEq, Eq, strum::VariantNames)]
pub enum ArmyAction {
    Describe {
        name: Name,
        facing: Facing,
    },
    /// Adds federations whose numbers are free.
    Raise(Vec<Federation>),
    /// Adds federations, each in place of any with its number.
    Muster(Vec<Federation>),
    Disband(FederationNumber),
    /// Puts down the next federations [to place](super::Battle::to_place), one on each free cell. The
    /// first on an empty field is the commander's.
    Place {
        cells: Vec<Cell>,
        from: Option<GroupNumber>,
    },
    SetGroups(Vec<Group>),
    SetDeployment(Deployment),
    /// Sets the army up as the publisher's computer would.
    FollowPlan(Plan),
    /// Puts these rows into the plan as it stands, and sets the army up by it.
    Revise(Vec<PlanRow>),
    /// Overrules the army table for these federations.
    SetSpeed(Vec<FederationNumber>, Speed),
    /// Says which federation of the replay its commander rode with.
    FindCommander(FederationNumber),
    /// `None` takes it off the field.
    Move(FederationNumber, Option<Cell>),
    SetCondition(FederationNumber, Condition),
    SetMorale(MoraleLost),
    CheckMorale(Check, Roll<Percentile>),

    AddCommander(Commander),
    CorrectCommander(usize, Commander),
    /// Raises or lowers the ComC of the one who leads, as far as it goes.
    StepComC(i32),
    RemoveCommander(usize),
    BreakTie(usize),
    Post(Post),
    ShotAt(Roll<Percentile>),
    AnswerDeathCheck(FederationNumber, Answer),
    RollTheRest,
    /// The morale that his death costs, in place of any cost that was given before.
    Mourn(MoraleLost),
    Win,
    RollGain(Roll<Die>),
}
