//! The numbers that a game may change. Each printed value stands with its rule.

use crate::engine::{
    Bounds,
    cwb::{hq::moving, orders::printed},
    input::keywords,
};

keywords! {
    /// A number of the charts that a game may change.
    Setting, "The setting" {
        PointsHigh = "points-high" "Command points at rating 4, 3",
        PointsMiddle = "points-middle" "Command points at rating 2, 1",
        PointsLow = "points-low" "Command points at rating 0",
        WrittenCost = "written-cost" "Cost: written",
        OralCost = "oral-cost" "Cost: oral",
        InPersonCost = "in-person-cost" "Cost: in person",
        SimpleCost = "simple-cost" "Cost: simple",
        ComplexCost = "complex-cost" "Cost: complex",
        Written = "written" "Modifier: written",
        Oral = "oral" "Modifier: oral",
        InPerson = "in-person" "Modifier: in person",
        Simple = "simple" "Modifier: simple",
        Complex = "complex" "Modifier: complex",
        MovingHq = "moving-hq" "Modifier: HQ moving",
        Settle = "settle" "Highest roll that settles the HQ",
        AidePace = "aide-pace" "Aide's MP a turn",
        LeaderPace = "leader-pace" "Leader's MP a turn",
    }
}

impl Setting {
    pub fn printed(self) -> i32 {
        match self {
            Self::PointsHigh => printed::POINTS[0],
            Self::PointsMiddle => printed::POINTS[1],
            Self::PointsLow => printed::POINTS[2],
            Self::WrittenCost => printed::WRITTEN.cost,
            Self::OralCost => printed::ORAL.cost,
            Self::InPersonCost => printed::IN_PERSON.cost,
            Self::SimpleCost => printed::SIMPLE.cost,
            Self::ComplexCost => printed::COMPLEX.cost,
            Self::Written => printed::WRITTEN.modifier,
            Self::Oral => printed::ORAL.modifier,
            Self::InPerson => printed::IN_PERSON.modifier,
            Self::Simple => printed::SIMPLE.modifier,
            Self::Complex => printed::COMPLEX.modifier,
            Self::MovingHq => moving::PENALTY,
            Self::Settle => moving::SETTLES_UP_TO,
            Self::AidePace => printed::AIDE_PACE,
            Self::LeaderPace => printed::LEADER_PACE,
        }
    }

    pub fn bounds(self) -> Bounds {
        let (what, min, max) = match self {
            Self::PointsHigh | Self::PointsMiddle | Self::PointsLow => ("Command points", 0, 99),
            Self::WrittenCost | Self::OralCost | Self::InPersonCost | Self::SimpleCost | Self::ComplexCost => {
                ("A cost", 0, 99)
            }
            Self::Written | Self::Oral | Self::InPerson | Self::Simple | Self::Complex | Self::MovingHq => {
                ("A modifier", -9, 9)
            }
            Self::Settle => ("The settling roll", 1, 6),
            Self::AidePace | Self::LeaderPace => ("A pace", 1, 99),
        };
        Bounds { what, min, max }
    }
}
