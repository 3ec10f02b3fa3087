//! Which version of the save format a game needs. A game keeps its version until it first holds
//! something newer, so that an older release goes on opening all that it can read.

use super::entry::Entry;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Format(pub u32);

impl Format {
    pub const FIRST: Self = Self(1);
    /// The latest that this release reads and writes.
    pub const NEWEST: Self = Self(1);
}

impl Entry {
    /// The oldest format that can hold it.
    pub fn format(&self) -> Format {
        Format::FIRST
    }
}
