//! An army: its federations, its commanders, and which of them leads.

use super::Speed;
use super::{Cell, ComC, Deployment, Ef, Facing, Group, GroupNumber, MoraleLost, PlanRow, Refusal};
use crate::engine::{
    BadInput, Bounded, Name,
    dice::Rolled,
    input::{bounded, in_ascii, keywords},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::str::FromStr;

bounded!(
    /// A federation's number. Each army numbers its own.
    FederationNumber, "A federation's number", 1..=999
);

/// One federation number or a run of them: `7`, `1-20`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberRange(FederationNumber, FederationNumber);

impl NumberRange {
    pub fn numbers(self) -> impl Iterator<Item = FederationNumber> {
        (self.0.get()..=self.1.get()).map(FederationNumber)
    }
}

impl FromStr for NumberRange {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let text = &*in_ascii(text);
        let (first, last) = text.split_once(['-', '–', '—', '−']).unwrap_or((text, text));
        match (first.parse(), last.parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self(first, last)),
            _ => Err(BadInput::NotARange),
        }
    }
}

keywords! {
    Arm, "The arm" {
        Infantry = "infantry" "Infantry",
        Cavalry = "cavalry" "Cavalry",
        Artillery = "artillery" "Artillery",
    }
}

keywords! {
    Condition, "The state" {
        Steady = "steady" "Steady",
        Fleeing = "fleeing" "Fleeing",
        Gone = "gone" "Gone",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Federation {
    #[serde(rename = "number")]
    pub number: FederationNumber,
    #[serde(rename = "name")]
    pub name: Name,
    #[serde(rename = "arm")]
    pub arm: Arm,
    /// `None` until a check needs it.
    #[serde(rename = "ef", deserialize_with = "Option::deserialize")]
    pub ef: Option<Ef>,
    #[serde(rename = "state")]
    pub condition: Condition,
    /// `None` until it is placed, and once it is gone.
    #[serde(rename = "cell", deserialize_with = "Option::deserialize")]
    pub cell: Option<Cell>,
    /// The group of a printout that it is made of.
    #[serde(rename = "group", default, skip_serializing_if = "Option::is_none")]
    pub group: Option<GroupNumber>,
}

impl Federation {
    /// A steady federation with no name, not yet placed.
    pub fn new(number: FederationNumber, arm: Arm, ef: Option<Ef>) -> Self {
        Self { number, name: Name::default(), arm, ef, condition: Condition::Steady, cell: None, group: None }
    }

    /// # Errors
    /// [`Refusal::NoEf`] until the player has given it.
    pub fn require_ef(&self) -> Result<Ef, Refusal> {
        self.ef.ok_or(Refusal::NoEf(self.number))
    }

    /// `EF 6.7`, or `EF ?`.
    pub fn ef_in_words(&self) -> String {
        self.ef.map_or("EF ?".to_owned(), |ef| format!("EF {ef}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commander {
    #[serde(rename = "name")]
    pub name: Name,
    #[serde(rename = "comc")]
    pub comc: ComC,
}

/// Where the army's commander is in this battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Post {
    #[serde(rename = "with")]
    With(FederationNumber),
    /// With the morale that his absence costs, as the player entered it.
    #[serde(rename = "absent")]
    Absent(MoraleLost),
}

/// One line of the checklist that follows the commander's death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DeathCheck {
    pub federation: FederationNumber,
    /// Whether it passed, and the roll if the player gave one.
    pub result: Option<(bool, Option<Rolled>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Death {
    pub commander: usize,
    /// As it was at his death: a loss entered afterwards does not touch these checks.
    pub morale_lost: MoraleLost,
    pub checks: Vec<DeathCheck>,
    /// The morale that it has cost, as the player entered it.
    pub cost: Option<MoraleLost>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Army {
    pub name: Name,
    pub facing: Facing,
    pub morale_lost: MoraleLost,
    pub commanders: Vec<Commander>,
    /// `None` until the player has chosen.
    pub post: Option<Post>,
    /// By number.
    pub federations: Vec<Federation>,
    /// From a printout, by number.
    pub groups: Vec<Group>,
    pub deployment: Option<Deployment>,
    /// As they were last written. [`Battle::staging`](super::Battle::staging) has the plan as it stands.
    pub plan: Vec<PlanRow>,
    /// The player's own figures, in place of the army table's.
    pub(super) speeds: BTreeMap<FederationNumber, Speed>,
    /// Where the player takes its commander to have been in the replay.
    pub(super) replay_host: Option<FederationNumber>,
    /// It has been set up in this battle, or the player has turned it.
    pub(super) is_facing_settled: bool,
    /// The player's pick among commanders of equal ComC.
    pub(super) tie_break: Option<usize>,
    pub(super) death: Option<Death>,
    /// Who led it in the field when the battle was won. No later correction changes that.
    pub(super) led: Option<usize>,
    pub(super) has_gained: bool,
    /// Where the commander's federation last stood, even if it is now off the field.
    pub(super) last_seen: Option<Cell>,
}

impl Army {
    pub(super) fn new(name: Name, facing: Facing) -> Self {
        let (commanders, federations) = Default::default();
        Self {
            name,
            facing,
            morale_lost: MoraleLost::nearest(0),
            commanders,
            post: None,
            federations,
            groups: Vec::new(),
            deployment: None,
            plan: Vec::new(),
            speeds: BTreeMap::new(),
            replay_host: None,
            is_facing_settled: false,
            tie_break: None,
            death: None,
            led: None,
            has_gained: false,
            last_seen: None,
        }
    }

    /// # Errors
    /// [`Refusal::NoSuchFederation`] if this army has none of that number.
    pub fn federation(&self, number: FederationNumber) -> Result<&Federation, Refusal> {
        Ok(&self.federations[self.place_of(number)?])
    }

    pub fn group(&self, number: GroupNumber) -> Option<&Group> {
        self.groups.iter().find(|group| group.number == number)
    }

    /// The federation that a group is fielded as.
    pub fn federation_of(&self, group: GroupNumber) -> Option<&Federation> {
        self.federations.iter().find(|federation| federation.group == Some(group))
    }

    /// The positions in `commanders` of those with the highest ComC.
    pub fn best_commanders(&self) -> Vec<usize> {
        let highest = self.commanders.iter().map(|commander| commander.comc).max();
        (0..self.commanders.len()).filter(|index| Some(self.commanders[*index].comc) == highest).collect()
    }

    /// The name of the commander at `index`, which may be empty. Namesakes are numbered: `Ney (2)`.
    pub fn commander_name(&self, index: usize) -> String {
        let Some(Commander { name, .. }) = self.commanders.get(index) else { return String::new() };
        let namesakes = |among: &[Commander]| among.iter().filter(|other| other.name == *name).count();
        match namesakes(&self.commanders) {
            1 => name.to_string(),
            _ => format!("{name} ({})", namesakes(&self.commanders[..=index])).trim_start().to_owned(),
        }
    }

    /// The position in `commanders` of the one who leads.
    ///
    /// # Errors
    /// If there is none, he is dead, or a tie is still to be broken.
    pub fn leader(&self) -> Result<usize, Refusal> {
        if self.death.is_some() {
            return Err(Refusal::CommanderDead);
        }
        if let Some(led) = self.led {
            return Ok(led);
        }
        match self.best_commanders().as_slice() {
            [] => Err(Refusal::NoCommander),
            [only] => Ok(*only),
            tied => self.tie_break.filter(|chosen| tied.contains(chosen)).ok_or(Refusal::Tie),
        }
    }

    /// The position in `commanders` of the one killed in this battle.
    pub fn fallen(&self) -> Option<usize> {
        self.death.as_ref().map(|death| death.commander)
    }

    /// The morale that his death has cost, once the player has entered it.
    pub fn cost_of_death(&self) -> Option<MoraleLost> {
        self.death.as_ref()?.cost
    }

    /// The living commander and the federation that he has joined.
    ///
    /// # Errors
    /// As [`Self::leader`], or if he has joined none.
    pub fn in_the_field(&self) -> Result<(&Commander, &Federation), Refusal> {
        let commander = &self.commanders[self.leader()?];
        match self.post {
            Some(Post::With(number)) => Ok((commander, self.federation(number)?)),
            _ => Err(Refusal::CommanderAbsent),
        }
    }

    /// Where the commander stands, or last stood in this battle.
    pub(crate) fn last_seen(&self) -> Option<Cell> {
        self.last_seen
    }

    pub(crate) fn living_commanders(&self) -> impl Iterator<Item = &Commander> {
        self.commanders.iter().enumerate().filter(|(index, _)| self.fallen() != Some(*index)).map(|(_, living)| living)
    }

    /// The federations that are not gone, as they would begin another battle.
    pub(crate) fn survivors(&self) -> impl Iterator<Item = Federation> {
        let remaining = self.federations.iter().filter(|federation| federation.condition != Condition::Gone);
        remaining.map(|federation| Federation { condition: Condition::Steady, cell: None, ..federation.clone() })
    }

    pub(crate) fn surviving_groups(&self) -> Vec<Group> {
        let is_lost =
            |group: &Group| self.federation_of(group.number).is_some_and(|it| it.condition == Condition::Gone);
        self.groups.iter().filter(|group| !is_lost(group)).cloned().collect()
    }

    pub(super) fn place_of(&self, number: FederationNumber) -> Result<usize, Refusal> {
        self.federations
            .binary_search_by_key(&number, |federation| federation.number)
            .map_err(|_| Refusal::NoSuchFederation(number))
    }
}
