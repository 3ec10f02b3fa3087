//! A fire between two phones: the firer says its column, and the target's owner resolves it.

use super::{FireColumn, Mark, Refusal, Volley};
use crate::engine::{
    Bounded,
    cwb::{Play, event::StaffEvent, play::Played, sheets::Count},
};
use serde::{Deserialize, Serialize};
use std::fmt;

/// All that the owner needs to know of the firers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// Before any shift.
    #[serde(rename = "column")]
    pub column: FireColumn,
    #[serde(rename = "low")]
    pub is_low: bool,
    #[serde(rename = "guns_only")]
    pub is_guns_only: bool,
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let word = |is: bool, word: &'static str| if is { word } else { "" };
        write!(
            out,
            "Column {}{}{}",
            self.column,
            word(self.is_low, ", low ammo"),
            word(self.is_guns_only, ", guns only")
        )
    }
}

impl Call {
    pub(crate) fn in_history(self, spent: Count) -> String {
        let spent = if spent.get() > 0 { format!(". Ammunition spent: {spent}") } else { String::new() };
        format!("Fired: {}{spent}", self.to_string().to_lowercase())
    }
}

impl Play<'_> {
    pub(crate) fn call_fire(&mut self, volley: &Volley, mark: Mark) -> Played {
        let weight = self.state().desk(self.actor.side).weight_of(self.actor.side, volley, mark)?;
        if weight.is_nothing() {
            return Err(if volley.is_empty() { Refusal::NoFirers } else { Refusal::NoPoints }.into());
        }
        let has_pool = self.view().sheets().totals().ammunition.is_some();
        self.note(StaffEvent::FireCalled(weight.call(), Count::nearest(if has_pool { weight.ammunition } else { 0 })))
    }
}
