//! The events of 10.6 in the game's words.

use super::{Seat, SeatChange};
use crate::engine::cwb::{CommandId, history::Teller};

impl Teller<'_, '_> {
    pub fn seat_set(&self, army: CommandId, change: SeatChange, seat: Seat) -> String {
        let (hq, commander) = (self.hq_of(army), self.called(army));
        match change {
            SeatChange::Arrived => match seat.rested_by(self.view.daylight()) {
                Some(turn) => format!("{hq} is at its hex, and issues orders again at {turn}"),
                None => format!("{hq} is at its hex"),
            },
            SeatChange::Rested => format!("{hq} may issue orders again"),
            SeatChange::RodeOut => format!("{commander} rode out from the HQ"),
            SeatChange::Returned => format!("{commander} is back at the HQ"),
            SeatChange::Spoke => format!("That is {commander}'s one order in person"),
            SeatChange::Waited => format!("{commander} has passed a turn at the HQ, and may speak in person again"),
            SeatChange::Conferred => format!("{commander} held the day's conference"),
            SeatChange::Corrected => {
                let either = |is: bool, yes: &str, no: &str| if is { yes } else { no }.to_owned();
                let facts = [
                    Some(either(seat.is_away, "away", "at the HQ")),
                    Some(either(seat.is_spent, "his order in person spent", "his order in person ready")),
                    Some(
                        seat.conferred
                            .map_or("no conference held".to_owned(), |turn| format!("a conference held at {turn}")),
                    ),
                    seat.arrived.map(|turn| format!("the HQ arrived at {turn}")),
                ];
                format!("{commander} corrected: {}", Vec::from_iter(facts.into_iter().flatten()).join(", "))
            }
        }
    }
}
