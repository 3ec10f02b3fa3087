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
    #[error("That belongs to series rule 10.6, which this game does not use.")]
    NotTheSeriesRule,
    #[error("Under rule 10.6 there is no settling roll.")]
    NoSettlingRoll,
    #[error("A moving HQ issues nothing. To speak to one leader, its commander rides out.")]
    HqIsMoving,
    #[error("Aides go out only from the HQ, with the commander there.")]
    CommanderAway,
    #[error("At his HQ he speaks in person only in a conference. To speak to one leader, he rides out.")]
    SpeaksOnlyAway,
    #[error("He has given his one order in person. He must first pass a whole turn at the stationary HQ.")]
    AllowanceSpent,
    #[error("He has held today's conference.")]
    ConferenceHeld,
    #[error("A conference is held in the HQ's hex, with the commander there.")]
    ConferenceAway,
    #[error("A conference needs a leader of this army to attend.")]
    NobodyAttends,
    #[error("The HQ moves only on an accepted move order.")]
    NoMoveOrder,
    #[error("A move order goes to the HQ by oral aide, names a hex, and is simple or complex.")]
    BadMoveOrder,
    #[error("The commander is there already.")]
    ThereAlready,
}

impl HqRefusal {
    pub fn rule(&self) -> Rule {
        match self {
            Self::NotAnArmy | Self::HqOffMap => Rule::HqStates,
            Self::HqRuleOff | Self::NotTheSeriesRule => Rule::HqRule,
            Self::NoSettlingRoll => Rule::SeriesHq,
            Self::HqIsMoving | Self::CommanderAway | Self::NoMoveOrder | Self::BadMoveOrder => Rule::HqTravel,
            Self::SpeaksOnlyAway | Self::AllowanceSpent | Self::ThereAlready => Rule::Allowance,
            Self::ConferenceHeld | Self::ConferenceAway | Self::NobodyAttends => Rule::Conference,
            Self::AlreadyStationary | Self::HqHasMoved | Self::AlreadyRolledToSettle => Rule::Settling,
        }
    }
}
