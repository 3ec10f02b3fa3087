//! What the player reports of an attack.

use crate::engine::{cwb::CommandId, input::bounded};
use serde::{Deserialize, Serialize};

bounded!(
    /// A number of divisions.
    Divisions, "A number of divisions", 0..=99
);
/// What the player has reported for a command's stoppage checks (10.3).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoppageFacts {
    /// In every turn, until it is cleared. [`FireTaken`] is for one turn.
    #[serde(rename = "under_fire")]
    pub under_fire: bool,
    /// 1 for a wrecked division or unit. For a larger command, the player's own count, which holds
    /// where it is more than that of its wrecked divisions.
    #[serde(rename = "wrecked")]
    pub wrecked: Divisions,
    /// The player's own count of divisions on the map; `None` counts them from the roster.
    #[serde(rename = "divisions", deserialize_with = "Option::deserialize")]
    pub divisions: Option<Divisions>,
    /// The original leader is killed, wounded or promoted.
    #[serde(rename = "leader_lost")]
    pub leader_lost: bool,
    /// The division with the senior leader, among those ahead of their corps HQ (10.3d).
    #[serde(rename = "senior", default, skip_serializing_if = "Option::is_none")]
    pub senior: Option<CommandId>,
}

impl Default for StoppageFacts {
    fn default() -> Self {
        Self { under_fire: false, wrecked: Divisions(0), divisions: None, leader_lost: false, senior: None }
    }
}

/// Whether infantry or cavalry fired on a command. A turn runs from its side's Command Phase to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FireTaken {
    /// Calls for a check in this turn.
    #[serde(rename = "last_turn")]
    pub last_turn: bool,
    /// Calls for one in the next.
    #[serde(rename = "this_turn")]
    pub this_turn: bool,
}
