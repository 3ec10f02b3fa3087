//! How large a file and a game may be. Play is held to the same limits as import.

/// The largest file that is read.
pub const MAX_BYTES: usize = 30_000_000;
pub(crate) const MAX_EVENTS: usize = 150_000;
/// Leaves room for a game's head and a backup's wrapping, so that any game fits in a file.
pub(crate) const MAX_LOG_BYTES: usize = MAX_BYTES - 2_000;
/// Kept back from play, so that a full game can still be ended, scored and given the opponent's file.
pub(crate) const CLOSING_BYTES: usize = 3_000_000;
pub(crate) const CLOSING_EVENTS: usize = 1_000;
