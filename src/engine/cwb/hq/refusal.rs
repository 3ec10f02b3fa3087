use crate::engine::Rule;

/// Why an army HQ may not do something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HqRefusal {
    #[error("Only an army has an HQ to log.")]
    NotAnArmy,
    #[error("This army's HQ is not on the map.")]
    HqOffMap,
    #[error("The army HQ rule is off in this game.")]
    HqRuleOff,
    #[error("The HQ is already stationary.")]
    AlreadyStationary,
    #[error("The HQ has moved this turn. It can settle only before it moves.")]
    HqHasMoved,
    #[error("The HQ has had its one settling roll this turn.")]
    AlreadyRolledToSettle,
}

impl HqRefusal {
    pub fn rule(&self) -> Rule {
        match self {
            Self::NotAnArmy | Self::HqOffMap => Rule::HqStates,
            Self::HqRuleOff => Rule::HqRule,
            Self::AlreadyStationary | Self::HqHasMoved | Self::AlreadyRolledToSettle => Rule::Settling,
        }
    }
}
