//! What a player can ask to have resolved.

use super::{GunPoints, MoraleState, Stack, Volley};
use crate::engine::{
    Bounded, Side,
    cwb::{Amount, Rating, sheets::BrigadeId},
    input::keywords,
};

keywords! {
    /// What in a hex is shot at.
    Mark, "The target" {
        Troops = "troops" "Troops",
        Guns = "guns" "Guns",
        Wagon = "wagon" "Wagon",
        Leaders = "leaders" "Lone leaders",
    }
}

/// One fire (20.0), by the side that does not own the target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fire {
    pub volley: Volley,
    pub target: Stack,
    pub mark: Mark,
}

impl Fire {
    /// A fire at the stack's top brigade.
    pub fn new(volley: Volley, target: Stack) -> Self {
        Self { volley, target, mark: Mark::Troops }
    }
}

/// A close combat (23.0).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CloseCombat {
    pub attacker: Stack,
    pub defender: Stack,
    /// The defender takes a retreat that he may ignore.
    pub gives_way: bool,
    /// What the hex that he would fall back to adds to a beaten defender's additional check.
    pub rows_after_retreat: Amount,
}

impl CloseCombat {
    pub fn new(attacker: Stack, defender: Stack) -> Self {
        Self { attacker, defender, gives_way: false, rows_after_retreat: Amount::nearest(0) }
    }
}

keywords! {
    /// Why stragglers are checked for without a fire.
    Strain, "The cause" {
        Retreat = "retreat" "Emergency retreat",
        FirstMarch = "march" "Forced march",
        SecondMarch = "second-march" "Second forced march",
        Other = "other" "Straggler check",
    }
}

/// A stack's try to rally (24.5).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rally {
    pub side: Side,
    /// Those of the sheet, whose result is kept.
    pub brigades: Vec<BrigadeId>,
    pub state: MoraleState,
    pub enemy_adjacent: bool,
    /// Any one leader who is with it.
    pub leader: Option<Rating>,
}

impl Rally {
    pub fn new(side: Side, state: MoraleState) -> Self {
        Self { side, brigades: Vec::new(), state, enemy_adjacent: false, leader: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fight {
    Fire(Fire),
    CloseCombat(CloseCombat),
    MoraleCheck(Stack),
    /// For the stack's top brigade.
    Stragglers(Stack, Strain),
    /// For the stack's top brigade.
    Recovery(Stack),
    Rally(Rally),
    /// For one battery that limbers under the enemy's nose.
    GunLoss(Side, GunPoints),
}

impl Fight {
    /// The stacks in it, the attacker's first.
    pub fn stacks(&self) -> Vec<&Stack> {
        match self {
            Self::Fire(Fire { target: stack, .. })
            | Self::MoraleCheck(stack)
            | Self::Recovery(stack)
            | Self::Stragglers(stack, _) => {
                vec![stack]
            }
            Self::CloseCombat(combat) => vec![&combat.attacker, &combat.defender],
            Self::Rally(_) | Self::GunLoss(..) => Vec::new(),
        }
    }
}
