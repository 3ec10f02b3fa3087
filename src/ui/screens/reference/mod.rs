//! Quick reference: search, calculators, charts and the rules. It needs no game.

mod area_picture;
mod austerlitz_calculators;
mod calculators;
mod charts;
mod combat_calculators;
mod cwb_calculators;
mod field_key;
mod from_game;
mod front;
mod house;
mod house_charts;
mod rulebook;
mod rules;
mod search;

pub use calculators::{Calculator, CalculatorSheet};
pub use charts::AllCharts;
pub use front::Reference;
pub use house_charts::HouseCharts;
pub use rulebook::{Article, WithRules};
pub use rules::{AllRules, RuleSheet, Rulings};
