//! What an army keeps under 10.6, and what its commander may issue by it.

use crate::engine::{
    cwb::{
        Command, CommandId, Daylight, HqRefusal, HqRule, HqState, Refusal, Step, Time, TimeOfDay, View, staff::Staff,
    },
    input::keywords,
};
use serde::{Deserialize, Serialize};

/// The commander's facts. The HQ's state and the hex that it is at or makes for are in [`Hq`](crate::engine::cwb::Hq).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    /// The turn in which a moving HQ reached its hex. `None` while it travels.
    #[serde(rename = "arrived", deserialize_with = "Option::deserialize")]
    pub arrived: Option<Time>,
    #[serde(rename = "away")]
    pub is_away: bool,
    /// His one order in person.
    #[serde(rename = "spent")]
    pub is_spent: bool,
    /// The last turn that he did not pass wholly at the stationary HQ, if that is known.
    #[serde(rename = "returned", deserialize_with = "Option::deserialize")]
    pub returned: Option<Time>,
    /// The turn of his last conference.
    #[serde(rename = "conferred", deserialize_with = "Option::deserialize")]
    pub conferred: Option<Time>,
}

keywords! {
    SeatChange, "The change" {
        Arrived = "arrived" "arrived",
        Rested = "rested" "rested",
        RodeOut = "rode-out" "rode out",
        Returned = "returned" "returned",
        Spoke = "spoke" "spoke",
        Waited = "waited" "waited",
        Conferred = "conferred" "conferred",
        Corrected = "corrected" "corrected",
    }
}

keywords! {
    /// The ways in which he can issue an order. A move order goes by aide.
    Issue, "The way" {
        Aide = "aide" "Aides",
        InPerson = "in-person" "In person",
        Conference = "conference" "Conference",
    }
}

/// Ruling: the date turns over after the 0:00 turn (1.1d).
fn date(turn: Time) -> i32 {
    turn.day() - i32::from(turn.of_day() == TimeOfDay::hour(0))
}

/// Ruling: the turn of an arrival is not the entire game turn that is asked for. The next is.
fn after_a_whole_turn(daylight: Daylight, arrival: Time) -> Time {
    daylight.after(arrival, 2)
}

impl Seat {
    /// Ruling: a successor is away until he reaches the HQ. The allowance and the conference go with the post.
    pub(crate) fn change_commander(&mut self) {
        self.is_away = true;
    }

    pub fn has_conferred_on(self, turn: Time) -> bool {
        self.conferred.is_some_and(|held| date(held) == date(turn))
    }

    /// The first turn in which an HQ that has arrived is stationary.
    pub fn rested_by(self, daylight: Daylight) -> Option<Time> {
        self.arrived.map(|arrival| after_a_whole_turn(daylight, arrival))
    }

    /// These facts and the HQ's state as `turn` begins, if nobody moves until then.
    pub(super) fn at(mut self, mut hq: HqState, turn: Time, daylight: Daylight) -> (Self, HqState) {
        if let Some(arrival) = self.arrived.take_if(|arrival| after_a_whole_turn(daylight, *arrival) <= turn) {
            (hq, self.returned) = (HqState::Stationary, self.returned.max(Some(daylight.after(arrival, 1))));
        }
        let has_waited = self.returned.is_none_or(|returned| after_a_whole_turn(daylight, returned) <= turn);
        self.is_spent &= self.is_away || hq == HqState::Moving || !has_waited;
        (self, hq)
    }

    /// # Errors
    /// The reason that he may not, in `turn` and with the HQ in state `hq`.
    pub fn may_issue(self, issue: Issue, hq: HqState, turn: Time) -> Result<(), HqRefusal> {
        Err(match issue {
            Issue::Aide if self.is_away => HqRefusal::CommanderAway,
            Issue::Conference if self.is_away => HqRefusal::ConferenceAway,
            Issue::InPerson if self.is_away && self.is_spent => HqRefusal::AllowanceSpent,
            Issue::InPerson if self.is_away => return Ok(()),
            _ if hq == HqState::Moving => HqRefusal::HqIsMoving,
            Issue::InPerson => HqRefusal::SpeaksOnlyAway,
            Issue::Conference if self.has_conferred_on(turn) => HqRefusal::ConferenceHeld,
            Issue::Aide | Issue::Conference => return Ok(()),
        })
    }
}

impl View<'_> {
    /// `None` unless the game uses 10.6, and the army's HQ is on the map.
    pub fn seat(self, army: &Command) -> Option<Seat> {
        (self.options().hq_rule == HqRule::Series && army.is_army() && army.profile.on_map)
            .then_some(army.hq_rules.series)
    }

    /// Whether he may issue orders in that way: now, or in his next turn once this turn's are out.
    ///
    /// # Errors
    /// The reason that he may not.
    pub fn may_issue(self, army: &Command, issue: Issue) -> Result<(), HqRefusal> {
        self.may_issue_in(army, issue, self.step() == Some(Step::Orders))
    }

    pub(super) fn may_issue_in(self, army: &Command, issue: Issue, is_this_turn: bool) -> Result<(), HqRefusal> {
        let Some(seat) = self.seat(army) else { return Ok(()) };
        let turn = if is_this_turn { self.own_turn() } else { self.next_own_turn() };
        let (seat, hq) =
            if is_this_turn { (seat, army.hq.state) } else { seat.at(army.hq.state, turn, self.daylight()) };
        seat.may_issue(issue, hq, turn)
    }

    /// The first turn in which a spent allowance is ready, if he stays at the HQ and that is not travelling.
    pub fn allowance_ready_by(self, army: &Command) -> Option<Time> {
        let seat = self.seat(army).filter(|seat| seat.is_spent)?;
        let mut coming = (0..4).map(|turns| self.daylight().after(self.next_own_turn(), turns));
        coming.find(|turn| !seat.at(army.hq.state, *turn, self.daylight()).0.is_spent)
    }
}

impl Staff {
    pub fn set_seat(&mut self, army: CommandId, seat: Seat) -> Result<(), Refusal> {
        self.command_mut(army)?.hq_rules.series = seat;
        Ok(())
    }
}
