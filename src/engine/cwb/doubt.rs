//! What only the player can know about a correction or a typed time, and so is asked before it is played.

use super::{Action, Cue, HqState, Order, OrderNumber, Step, Time, View, orders::Precedence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// As the orders arrived, `later` ends the corrected `order` at once. `otherwise` puts it in force.
    Superseded {
        order: OrderNumber,
        later: OrderNumber,
        otherwise: Box<Action>,
    },
    /// This delayed order would be cancelled, though a roll that it owes from that turn might have accepted it.
    RollsOwed(OrderNumber, Time),
    /// The HQ's correction would reach these orders of this turn. `otherwise` leaves them as written.
    HqOfOrders {
        state: HqState,
        orders: Vec<OrderNumber>,
        otherwise: Box<Action>,
    },
    InThePast(Time),
    /// The clock would go on most of a day, to `time`. `otherwise` sets it back to `earlier`.
    MostOfADay {
        time: Time,
        earlier: Time,
        otherwise: Box<Action>,
    },
}

impl Action {
    /// Whether [`View::doubt`] can have any about it.
    pub(crate) fn may_be_in_doubt(&self) -> bool {
        use Action::*;
        let is_timed = matches!(self, AddReminder(_) | Expect(_) | CorrectClock { .. });
        is_timed
            || matches!(
                self,
                RecordOrder { .. } | CorrectOrder { .. } | CorrectHq { .. } | CorrectCommand { .. } | Arrive(_)
            )
    }
}

impl<'a> View<'a> {
    /// `after` is this view as `action` would leave it.
    pub(crate) fn doubt(self, action: &Action, after: View) -> Option<Doubt> {
        let past = || self.time_given(action).filter(|time| *time < self.now()).map(Doubt::InThePast);
        self.doubt_of_correction(action, after).or_else(|| self.unrolled_delay(after)).or_else(past)
    }

    fn doubt_of_correction(self, action: &Action, after: View) -> Option<Doubt> {
        let mut otherwise = Box::new(action.clone());
        match &mut *otherwise {
            Action::CorrectOrder { order, progress, is_latest, .. } => {
                let ended =
                    after.order(*order).filter(|it| progress.status.is_held() && it.status() != progress.status)?;
                let (order, later) = (*order, after.superseder(ended, progress.status)?.number());
                *is_latest = true;
                Some(Doubt::Superseded { order, later, otherwise })
            }
            Action::CorrectHq { army, state, is_since_orders, .. } if !*is_since_orders => {
                let orders: Vec<_> = self.orders_to_correct(*army, *state).into_iter().map(Order::number).collect();
                *is_since_orders = true;
                (!orders.is_empty()).then_some(Doubt::HqOfOrders { state: *state, orders, otherwise })
            }
            Action::CorrectClock { time, .. } => {
                let earlier = time.nearer_by_a_day(self.now())?;
                Some(Doubt::MostOfADay { time: std::mem::replace(time, earlier), earlier, otherwise })
            }
            _ => None,
        }
    }

    fn unrolled_delay(self, after: View) -> Option<Doubt> {
        let owing = self.open_orders().filter(|it| it.status().is_delayed() && it.progress.due < self.own_turn());
        owing.map(|order| (order.number(), order.progress.due)).find_map(|(number, due)| {
            let canceller = after.order(after.order(number)?.superseded?.1)?;
            (Precedence::new(due, Step::Delay, number) < canceller.precedence())
                .then_some(Doubt::RollsOwed(number, due))
        })
    }

    /// The time that the player has typed for it, as against one that it has had all along.
    fn time_given(self, action: &Action) -> Option<Time> {
        match action {
            Action::AddReminder(reminder) => {
                if let Cue::At(time) = reminder.cue {
                    Some(time)
                } else {
                    None
                }
            }
            Action::CorrectClock { time, .. } => Some(*time),
            Action::Expect(expectation) => {
                let known = self.command(expectation.command)?.profile.arrival.as_ref().map(|it| it.time);
                expectation.arrival.as_ref().map(|it| it.time).filter(|time| Some(*time) != known)
            }
            Action::RecordOrder { progress, .. } => {
                Some(progress.due).filter(|due| progress.status.awaits_roll() && *due != self.own_turn())
            }
            Action::CorrectOrder { order, draft, progress, .. } => {
                let usual = self.next_roll_if(self.order(*order)?, draft, progress.status);
                Some(progress.due).filter(|due| progress.status.awaits_roll() && *due != usual)
            }
            _ => None,
        }
    }
}
