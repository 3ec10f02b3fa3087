//! The charts and the field that the reference goes by: a link's, or else the open game's, or else the printed ones.

use crate::{
    platform::params::Params,
    ui::{router::use_router, state::Session},
};
use adjutant::engine::{
    austerlitz::{Field, FieldSettings},
    cwb::Charts,
};
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

/// Each holds JSON, as a save has it.
const CHARTS: &str = "charts";
const FIELD: &str = "field";

fn of_link<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(use_router().inputs().read_untracked().get(key)?).ok()
}

pub fn charts() -> Charts {
    let of_game = || use_context::<Session>()?.view(|view| Some(view.cwb()?.charts().clone()));
    of_link(CHARTS).or_else(of_game).unwrap_or_default()
}

pub fn field() -> Field {
    let mut field = use_context::<Session>()
        .and_then(|game| game.view(|view| Some(view.battle()?.field().clone())))
        .unwrap_or_default();
    field.settings = of_link(FIELD).unwrap_or(field.settings);
    field
}

/// Those that are not the printed ones, for a link that is passed on.
pub fn as_inputs() -> Vec<(&'static str, String)> {
    fn input<T: Serialize + Default + PartialEq>(key: &'static str, value: T) -> Option<(&'static str, String)> {
        (value != T::default()).then(|| Some((key, serde_json::to_string(&value).ok()?)))?
    }
    [input(CHARTS, charts()), input(FIELD, field().settings)].into_iter().flatten().collect()
}

pub fn unreadable(inputs: &Params) -> Option<&'static str> {
    fn is_bad<T: DeserializeOwned>(text: Option<&str>) -> bool {
        text.is_some_and(|text| serde_json::from_str::<T>(text).is_err())
    }
    is_bad::<Charts>(inputs.get(CHARTS))
        .then_some(CHARTS)
        .or(is_bad::<FieldSettings>(inputs.get(FIELD)).then_some(FIELD))
}
