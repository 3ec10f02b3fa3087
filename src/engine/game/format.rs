//! The version of the save format. Any write stamps a game with the newest, so that an older release
//! calls it newer and never misreads it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Format(pub u32);

impl Format {
    pub const FIRST: Self = Self(1);
    /// The one that this release writes, and the latest that it reads.
    pub const NEWEST: Self = Self(3);
}
