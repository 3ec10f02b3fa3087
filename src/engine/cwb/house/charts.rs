//! A game's changes to the printed charts.

use crate::engine::{
    BadInput, Figure, Keyword, TwoDice,
    changes::Changes,
    cwb::{Column, HqRule, Options, Outcome, Past, Rating, Setting, event::TableEvent, orders::printed_cell},
};
use serde::{Deserialize, Deserializer, Serialize, de};
use std::ops::Not;

/// The charts and options of one game. The default is the printed charts with the moving-HQ variant; only
/// changes are stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredCharts", into = "StoredCharts")]
pub struct Charts {
    settings: Vec<(Setting, i32)>,
    cells: Vec<(TwoDice, Column, Outcome)>,
    options: Options,
}

#[derive(Serialize, Deserialize)]
struct StoredCharts {
    #[serde(rename = "settings", deserialize_with = "checked_settings")]
    settings: Vec<(Setting, i32)>,
    #[serde(rename = "cells")]
    cells: Vec<(TwoDice, Column, Outcome)>,
    #[serde(rename = "hq_rule_off")]
    hq_rule_off: bool,
    #[serde(rename = "series_hq", default, skip_serializing_if = "Not::not")]
    series_hq: bool,
    #[serde(rename = "defensive_orders", default, skip_serializing_if = "Not::not")]
    defensive_orders: bool,
    #[serde(rename = "distortion_lock", default, skip_serializing_if = "Not::not")]
    distortion_lock: bool,
}

impl From<StoredCharts> for Charts {
    fn from(
        StoredCharts { settings, cells, hq_rule_off, series_hq, defensive_orders, distortion_lock }: StoredCharts,
    ) -> Self {
        let hq_rule = match (series_hq, hq_rule_off) {
            (true, _) => HqRule::Series,
            (false, true) => HqRule::Off,
            (false, false) => HqRule::Moving,
        };
        Self { settings, cells, options: Options { hq_rule, defensive_orders, distortion_lock } }
    }
}

impl From<Charts> for StoredCharts {
    fn from(Charts { settings, cells, options }: Charts) -> Self {
        let Options { hq_rule, defensive_orders, distortion_lock } = options;
        Self {
            settings,
            cells,
            hq_rule_off: hq_rule == HqRule::Off,
            series_hq: hq_rule == HqRule::Series,
            defensive_orders,
            distortion_lock,
        }
    }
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
        self.options
    }

    pub fn set_options(&mut self, options: Options) {
        self.options = options;
    }

    /// Whether any number or cell differs from the printed charts.
    pub fn has_changes(&self) -> bool {
        !self.settings.is_empty() || !self.cells.is_empty()
    }

    pub(crate) fn points(&self, rating: Rating) -> Figure {
        self.get([Setting::PointsHigh, Setting::PointsMiddle, Setting::PointsLow][rating.row()])
    }
}

impl Charts {
    pub(crate) fn changes(&self, old: &Self) -> Changes {
        let changes = Changes::default()
            .of("HQ rule", old.options.hq_rule, self.options.hq_rule)
            .of_flag("defensive orders", old.options.defensive_orders, self.options.defensive_orders)
            .of_flag("distortion lock", old.options.distortion_lock, self.options.distortion_lock);
        let changes = Setting::ALL
            .iter()
            .fold(changes, |changes, &setting| changes.of(setting, old.get(setting), self.get(setting)));
        let cells = TwoDice::all().flat_map(|dice| Column::ALL.iter().map(move |column| (dice, *column)));
        cells.fold(changes, |changes, (dice, column)| {
            changes.of(format_args!("{dice} in column {column}"), old.cell(dice, column), self.cell(dice, column))
        })
    }
}

impl Past<'_> {
    pub(crate) fn charts(&self) -> Charts {
        let set = self.on_table().find_map(|event| match event {
            TableEvent::ChartsSet(charts) => Some(charts.clone()),
            _ => None,
        });
        set.unwrap_or_default()
    }
}
