//! How large a file and a game may be. Play is held to the same limits as import.

/// The largest file that is read.
pub const MAX_BYTES: usize = 20_000_000;
pub(crate) const MAX_EVENTS: usize = 100_000;
/// Leaves room for a game's head and a backup's wrapping, so that any game fits in a file.
pub(crate) const MAX_LOG_BYTES: usize = MAX_BYTES - 2_000;
