//! A scenario's notes, last turn and victory table. The names are those of saves and of scenario files.

use super::Conditions;
use crate::engine::{
    Bounded, Keyword, Name, OrderText, Side,
    cwb::{Time, sheets::Count},
    input::keywords,
};
use serde::{Deserialize, Serialize};

keywords! {
    /// What a side scores for. All but ground are the enemy's.
    Measure, "What is scored" {
        Casualties = "casualties" "casualties",
        /// With stragglers counted.
        Wreck = "wreck" "wrecked",
        WreckByCasualties = "wreck-by-casualties" "wrecked by casualties alone",
        Leader = "leader" "killed or wounded",
        CorpsLeaders = "corps-leaders" "corps leaders killed or wounded",
        /// A number that the enemy's player keeps.
        Tally = "tally" "",
        Ground = "ground" "held",
        NewCasualties = "casualties-since" "casualties since the start",
        /// With stragglers counted.
        WreckedBrigades = "wrecked-brigades" "wrecked brigades",
        BrigadesWreckedByCasualties = "wrecked-brigades-by-casualties" "brigades wrecked by casualties alone",
    }
}

impl Measure {
    /// Whether it counts over the enemy's whole army, and so has no name.
    pub fn is_of_the_army(self) -> bool {
        !matches!(self, Self::Wreck | Self::WreckByCasualties | Self::Leader | Self::Tally | Self::Ground)
    }
}

/// One line of a victory table: a figure, for points or for the tests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stake {
    #[serde(rename = "for")]
    pub measure: Measure,
    /// Of the division, leader, tally or ground.
    #[serde(rename = "name", default, skip_serializing_if = "str::is_empty")]
    pub name: Name,
    /// For each one.
    #[serde(rename = "points", default, skip_serializing_if = "Option::is_none")]
    pub points: Option<Count>,
    /// In place of points for each: the least figure of each step, and its points. Only the highest scores.
    #[serde(rename = "steps", default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<(Count, Count)>,
    /// Where a tally begins, or the casualties that were there at the start.
    #[serde(rename = "start", default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Count>,
    /// How many places a line of ground stands for, if more than one.
    #[serde(rename = "places", default, skip_serializing_if = "Option::is_none")]
    pub places: Option<Count>,
    /// What the tests call its figure.
    #[serde(rename = "key", default, skip_serializing_if = "str::is_empty")]
    pub key: Name,
    /// Its points count half. The sum of a side's halves is rounded down.
    #[serde(rename = "halved", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_halved: bool,
}

impl Stake {
    /// The highest figure that it can have.
    pub fn most(&self) -> Count {
        let is_unbounded = self.measure.is_of_the_army() || self.measure == Measure::Tally;
        if is_unbounded { Count::nearest(i32::MAX) } else { self.places.unwrap_or(Count::nearest(1)) }
    }

    pub fn has_points(&self) -> bool {
        self.points.is_some() || !self.steps.is_empty()
    }

    pub(super) fn points_at(&self, figure: i32) -> i32 {
        let step = self.steps.iter().rfind(|(least, _)| least.get() <= figure);
        step.map_or(self.points.map_or(0, |each| each.get().saturating_mul(figure)), |(_, points)| points.get())
    }
}

/// Names a [`Stake`] by what it is, so that a figure never passes to another.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StakeId(pub(crate) Side, pub(crate) Measure, pub(crate) Name);

impl StakeId {
    /// The side that gets its points.
    pub fn scorer(&self) -> Side {
        self.0
    }

    /// The side whose secret its figure is. Ground lies open on the map.
    pub fn owner(&self) -> Option<Side> {
        (self.1 != Measure::Ground).then(|| self.0.other())
    }

    /// `Union casualties`, or `Morell's division wrecked`.
    pub fn title(&self) -> String {
        match self {
            Self(scorer, Measure::Ground, name) => format!("{name}, held by the {scorer}"),
            Self(scorer, measure, name) if name.is_empty() => format!("{} {measure}", scorer.other()),
            Self(_, measure, name) => format!("{name} {measure}").trim_end().to_owned(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Briefing {
    /// The boxed game that the scenario is from.
    #[serde(rename = "box")]
    pub boxed_game: Name,
    #[serde(rename = "notes")]
    pub notes: Vec<OrderText>,
    #[serde(rename = "last_turn", deserialize_with = "Option::deserialize")]
    pub last_turn: Option<Time>,
    /// What each side scores for.
    #[serde(rename = "stakes")]
    pub(crate) stakes: [Vec<Stake>; 2],
    /// Each with the least Confederate lead that gives it, falling. The last takes all that is left.
    #[serde(rename = "levels")]
    pub(crate) levels: Vec<(Option<i32>, Name)>,
    #[serde(rename = "bars_defensive_orders", default, skip_serializing_if = "std::ops::Not::not")]
    pub bars_defensive_orders: bool,
    #[serde(rename = "conditions", default, skip_serializing_if = "Conditions::is_empty")]
    pub conditions: Conditions,
}

impl Briefing {
    /// What `scorer` gets points for.
    pub fn stakes(&self, scorer: Side) -> impl Iterator<Item = (StakeId, &Stake)> {
        self.stakes[scorer.index()].iter().map(move |stake| (StakeId(scorer, stake.measure, stake.name.clone()), stake))
    }

    pub(crate) fn stake(&self, id: &StakeId) -> Option<&Stake> {
        self.stakes(id.0).find(|(known, _)| known == id).map(|(_, stake)| stake)
    }

    pub fn has_points(&self) -> bool {
        self.stakes.iter().flatten().any(Stake::has_points)
    }

    /// Each level, with the Confederate leads that give it: `3 to 9`.
    pub fn levels(&self) -> impl Iterator<Item = (&Name, String)> {
        let above = std::iter::once(None).chain(self.levels.iter().map(|(least, _)| *least));
        self.levels.iter().zip(above).map(|((least, name), above)| {
            let figure = crate::engine::Figure::from;
            let leads = match (least.map(figure), above.map(|above| figure(above.saturating_sub(1)))) {
                (Some(least), Some(most)) if least == most => least.to_string(),
                (Some(least), Some(most)) => format!("{least} to {most}"),
                (Some(least), None) => format!("{least} or more"),
                (None, Some(most)) => format!("{most} or less"),
                (None, None) => "any".to_owned(),
            };
            (name, leads)
        })
    }
}
