//! What happened in a battle; all of it is public. The stored names are part of the save format.

use super::{
    Brush, Cell, ComC, Commander, Condition, Deployment, Facing, Federation, FederationNumber, FieldSettings, Group,
    MoraleLost, PlanRow, Post, Situation,
};
use super::{Replay, Speed};
use crate::engine::{Name, Side, Sum, dice::Rolled};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Event {
    #[serde(rename = "army")]
    Army(Side, ArmyEvent),
    #[serde(rename = "field_set")]
    FieldSet(FieldSettings),
    #[serde(rename = "painted")]
    Painted(Brush, Vec<Cell>),
    /// The armies carried on, and whether the terrain stays.
    #[serde(rename = "next_battle")]
    NextBattle(Vec<Side>, bool),
    #[serde(rename = "result_kept")]
    ResultKept(Arc<Replay>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ArmyEvent {
    #[serde(rename = "described")]
    Described(Name, Facing),
    #[serde(rename = "groups_set")]
    GroupsSet(Vec<Group>),
    #[serde(rename = "deployment_set")]
    DeploymentSet(Deployment),
    #[serde(rename = "planned")]
    Planned(Vec<PlanRow>),
    /// Each in place of any row of its federation.
    #[serde(rename = "rows_revised")]
    Revised(Vec<PlanRow>),
    #[serde(rename = "speed_set")]
    SpeedSet(Vec<FederationNumber>, Speed),
    #[serde(rename = "commander_found")]
    CommanderFound(FederationNumber),
    #[serde(rename = "mustered")]
    Mustered(Vec<Federation>),
    #[serde(rename = "disbanded")]
    Disbanded(FederationNumber),
    #[serde(rename = "moved")]
    Moved(FederationNumber, Option<Cell>),
    #[serde(rename = "state_set")]
    ConditionSet(FederationNumber, Condition),
    #[serde(rename = "morale_set")]
    MoraleSet(MoraleLost),
    #[serde(rename = "checked")]
    Checked(Checked),

    /// One past the last position adds him.
    #[serde(rename = "commander_set")]
    CommanderSet(usize, Commander),
    #[serde(rename = "commander_removed")]
    CommanderRemoved(usize),
    #[serde(rename = "tie_broken")]
    TieBroken(usize),
    #[serde(rename = "posted")]
    Posted(Post),
    #[serde(rename = "survived")]
    Survived(Rolled),
    /// With the federations that must check.
    #[serde(rename = "killed")]
    Killed(Rolled, usize, Vec<FederationNumber>),
    /// With the morale that his death costs.
    #[serde(rename = "mourned")]
    Mourned(MoraleLost),
    #[serde(rename = "won")]
    Won,
    /// With his new ComC.
    #[serde(rename = "gained")]
    Gained(Rolled, usize, ComC),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Checked {
    #[serde(rename = "number")]
    pub federation: FederationNumber,
    #[serde(rename = "situation")]
    pub situation: Situation,
    #[serde(rename = "chance")]
    pub working: Sum,
    /// `None` if the player gave only the result.
    #[serde(rename = "roll", deserialize_with = "Option::deserialize")]
    pub roll: Option<Rolled>,
    #[serde(rename = "passed")]
    pub passed: bool,
}
