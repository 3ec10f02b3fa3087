//! What happened in a battle; all of it is public. The stored names are part of the save format.

use super::{
    Brush, Cell, ComC, Commander, Condition, Facing, Federation, FederationNumber, FieldSettings, MoraleLost, Post,
    Situation,
};
use crate::engine::{
    Name, Side, Sum,
    dice::Rolled,
    stored::{stored_enum, stored_struct},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Army(Side, ArmyEvent),
    FieldSet(FieldSettings),
    Painted(Brush, Vec<Cell>),
    /// The armies carried on, and whether the terrain stays.
    NextBattle(Vec<Side>, bool),
}

stored_enum!(Event {
    "army" => Army(side, event),
    "field_set" => FieldSet(settings),
    "painted" => Painted(brush, cells),
    "next_battle" => NextBattle(armies, keeps_terrain),
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ArmyEvent {
    Described(Name, Facing),
    Mustered(Vec<Federation>),
    Disbanded(FederationNumber),
    Moved(FederationNumber, Option<Cell>),
    ConditionSet(FederationNumber, Condition),
    MoraleSet(MoraleLost),
    Checked(Checked),

    /// One past the last position adds him.
    CommanderSet(usize, Commander),
    CommanderRemoved(usize),
    TieBroken(usize),
    Posted(Post),
    Survived(Rolled),
    /// With the federations that must check.
    Killed(Rolled, usize, Vec<FederationNumber>),
    Won,
    /// With his new ComC.
    Gained(Rolled, usize, ComC),
}

stored_enum!(ArmyEvent {
    "described" => Described(name, facing),
    "mustered" => Mustered(federations),
    "disbanded" => Disbanded(number),
    "moved" => Moved(number, cell),
    "state_set" => ConditionSet(number, condition),
    "morale_set" => MoraleSet(lost),
    "checked" => Checked(check),
    "commander_set" => CommanderSet(position, commander),
    "commander_removed" => CommanderRemoved(position),
    "tie_broken" => TieBroken(position),
    "posted" => Posted(post),
    "survived" => Survived(roll),
    "killed" => Killed(roll, position, owing),
    "won" => Won,
    "gained" => Gained(roll, position, comc),
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Checked {
    pub federation: FederationNumber,
    pub situation: Situation,
    pub working: Sum,
    /// `None` if the player gave only the result.
    pub roll: Option<Rolled>,
    pub passed: bool,
}

stored_struct!(Checked {
    federation: "number",
    situation: "situation",
    working: "chance",
    roll: "roll",
    passed: "passed",
});
