//! The choices of rules that the players agree on for one game.

use crate::engine::cwb::HqRule;

/// The default is the moving-HQ variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub hq_rule: HqRule,
}
