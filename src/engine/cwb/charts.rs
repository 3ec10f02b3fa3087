//! The printed charts, and a game's changes to them. Every CWB number stands here.

use super::{HqRule, HqState, Options, Rating};
use crate::engine::{BadInput, Bounded, Bounds, Figure, Keyword, TwoDice, input::keywords};
use serde::{Deserialize, Deserializer, Serialize, de};

keywords! {
    /// A cell of the acceptance table.
    Outcome, "The result" {
        Accepted = "a" "A",
        Delay1 = "d1" "D1",
        Delay2 = "d2" "D2",
        Distorted = "dt" "Dt",
    }
}

keywords! {
    /// A column of the acceptance table, named by the values that it serves.
    Column, "The column" {
        Minus3 = "-3" "−3",
        Minus2 = "-2" "−2, −1",
        Zero = "0" "0, 1",
        Two = "2" "2, 3",
        Four = "4" "4, 5",
        Six = "6" "6, 7",
        Eight = "8" "8+",
    }
}

impl Column {
    pub(super) fn of(value: i32) -> Self {
        Self::ALL[((value.clamp(-3, 8) + 4) / 2) as usize]
    }

    pub(super) fn shifted(self, to_the_right: i32) -> Self {
        Self::ALL[self.index().saturating_add_signed(to_the_right as isize).min(Self::ALL.len() - 1)]
    }
}

const ACCEPTANCE: [[Outcome; 7]; 11] = {
    use Outcome::{Accepted as A, Delay1 as D1, Delay2 as D2, Distorted as Dt};
    [
        [Dt, Dt, Dt, Dt, Dt, Dt, Dt],
        [Dt, Dt, Dt, Dt, D2, D2, D2],
        [D2, D2, D2, D2, D1, A, A],
        [D2, D2, D2, D2, A, A, A],
        [D2, D2, D2, A, D1, D1, A],
        [D2, D1, D1, D1, D1, D1, D1],
        [D1, D1, D1, D1, D2, D1, D1],
        [D2, D2, D1, D1, A, A, A],
        [Dt, D2, D2, D2, D1, A, D1],
        [Dt, Dt, D2, D2, D1, D2, D2],
        [Dt, Dt, Dt, D2, D2, D2, D2],
    ]
};

/// The highest face of one die that accepts an order in D1, and in D2.
pub(super) const DELAY_ACCEPTS: [i32; 2] = [2, 1];
/// The rating at which a lone cavalry brigade or artillery unit receives orders.
pub(super) const UNIT_RATING: i32 = 2;
pub(super) const NIGHT_STOPPAGE: i32 = -3;
pub(super) const LOOSE_CANNON: i32 = 2;
/// The total needed for initiative at 0 to 4 points.
pub const INITIATIVE_NEEDED: [i32; 5] = [12, 11, 11, 10, 9];
/// For 1 to 7 divisions, the stoppage value at a count of 0, 1, 2 and so on.
pub const STOPPAGE_VALUES: [&[i32]; 7] = [
    &[1, 3, 4],
    &[1, 2, 3, 4],
    &[1, 2, 2, 3, 4],
    &[1, 2, 2, 2, 3, 4],
    &[1, 1, 2, 2, 2, 3, 4],
    &[1, 1, 1, 2, 2, 2, 3, 4],
    &[1, 1, 1, 2, 2, 2, 2, 3, 4],
];
/// For ratings 4–3, 2–1 and 0, the total needed at stoppage values 1 to 4.
pub const STOPPAGE_NEEDED: [[i32; 4]; 3] = [[3, 5, 8, 10], [3, 6, 9, 11], [4, 7, 10, 12]];

/// The row of a chart that groups ratings as 4–3, 2–1 and 0.
pub(super) fn rating_row(rating: Rating) -> usize {
    ((4 - rating.get()) / 2) as usize
}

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
            Self::PointsHigh => 16,
            Self::PointsMiddle => 12,
            Self::PointsLow => 8,
            Self::WrittenCost => 5,
            Self::OralCost | Self::InPersonCost | Self::ComplexCost => 3,
            Self::SimpleCost => 1,
            Self::Written | Self::Simple => 0,
            Self::Oral => -1,
            Self::InPerson => 2,
            Self::Complex | Self::MovingHq => -2,
            Self::Settle => 4,
            Self::AidePace => 10,
            Self::LeaderPace => 13,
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

/// The charts and options of one game. The default is the printed charts with the moving-HQ variant; only
/// changes are stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charts {
    #[serde(rename = "settings", deserialize_with = "checked_settings")]
    settings: Vec<(Setting, i32)>,
    #[serde(rename = "cells")]
    cells: Vec<(TwoDice, Column, Outcome)>,
    #[serde(rename = "hq_rule_off")]
    hq_rule_off: bool,
}

fn checked_settings<'de, D: Deserializer<'de>>(stored: D) -> Result<Vec<(Setting, i32)>, D::Error> {
    let settings = Vec::<(Setting, i32)>::deserialize(stored)?;
    for (setting, value) in &settings {
        setting.bounds().check(*value).map_err(de::Error::custom)?;
    }
    Ok(settings)
}

impl Charts {
    pub fn get(&self, setting: Setting) -> Figure {
        let changed = self.settings.iter().find(|(changed, _)| *changed == setting);
        Figure { value: changed.map_or(setting.printed(), |(_, value)| *value), house: changed.is_some() }
    }

    /// # Errors
    /// [`BadInput::OutOfBounds`] if `value` is outside the setting's bounds.
    pub fn set(&mut self, setting: Setting, value: i32) -> Result<(), BadInput> {
        setting.bounds().check(value)?;
        self.settings.retain(|(changed, _)| *changed != setting);
        if value != setting.printed() {
            self.settings.push((setting, value));
        }
        Ok(())
    }

    pub fn cell(&self, dice: TwoDice, column: Column) -> Outcome {
        let changed = self.cells.iter().find(|cell| (cell.0, cell.1) == (dice, column));
        changed.map_or(printed_cell(dice, column), |cell| cell.2)
    }

    pub fn is_house_cell(&self, dice: TwoDice, column: Column) -> bool {
        self.cell(dice, column) != printed_cell(dice, column)
    }

    pub fn set_cell(&mut self, dice: TwoDice, column: Column, outcome: Outcome) {
        self.cells.retain(|cell| (cell.0, cell.1) != (dice, column));
        if outcome != printed_cell(dice, column) {
            self.cells.push((dice, column, outcome));
        }
    }

    pub fn options(&self) -> Options {
        Options { hq_rule: if self.hq_rule_off { HqRule::Off } else { HqRule::Moving } }
    }

    pub fn set_options(&mut self, options: Options) {
        self.hq_rule_off = match options.hq_rule {
            HqRule::Moving => false,
            HqRule::Off => true,
        };
    }

    /// What an order written with the HQ in state `hq` takes on its acceptance value, if anything.
    pub fn hq_penalty(&self, hq: HqState) -> Option<Figure> {
        self.options().hq_rule.hooks().penalty(self, hq)
    }

    /// Whether any number or cell differs from the printed charts.
    pub fn has_changes(&self) -> bool {
        !self.settings.is_empty() || !self.cells.is_empty()
    }

    pub(super) fn points(&self, rating: Rating) -> Figure {
        self.get([Setting::PointsHigh, Setting::PointsMiddle, Setting::PointsLow][rating_row(rating)])
    }
}

fn printed_cell(dice: TwoDice, column: Column) -> Outcome {
    ACCEPTANCE[(dice.get() - 2) as usize][column.index()]
}
