//! What each event does to the order log.

use super::{Payment, Precedence, Reading, order::Episode};
use crate::engine::{
    Bounded, Name,
    cwb::{
        Command, CommandId, Dispatch, Method, Order, OrderNumber, Origin, Progress, Refusal, Status, Step, Time,
        staff::Staff,
    },
    dice::Rolled,
};

type Applied = Result<(), Refusal>;

impl Staff {
    pub(crate) fn enter_order(
        &mut self,
        dispatch: &Dispatch,
        progress: Progress,
        cause: Option<OrderNumber>,
    ) -> Applied {
        let (number, draft) = (dispatch.number, &dispatch.draft);
        if number != self.next_order_number() {
            return Err(Refusal::MisnumberedOrder(number));
        }
        self.check_receiver(dispatch, progress)?;
        if dispatch.origin == Origin::Sent {
            self.command(draft.receiver)?;
            self.pay_for(dispatch);
            if draft.method != Method::InPerson {
                self.command_mut(draft.receiver)?.last_distance = Some(draft.distance);
            }
        }
        if dispatch.origin == Origin::Arrival {
            self.command_mut(draft.receiver)?.has_arrival_order = true;
        }
        let giver = cause.filter(|_| dispatch.origin == Origin::Clause);
        let reached = match giver {
            Some(giver) => self.order(giver)?.precedence_of_goals(dispatch.arrives),
            None => {
                self.after_held_orders(draft.receiver, Precedence::new(self.turn, self.step.min(Step::Delay), number))
            }
        };
        self.orders.push_back_mut(Order {
            dispatch: dispatch.clone(),
            progress,
            episodes: Vec::new(),
            author: self.author_for(self.army_for(dispatch)).incumbent(),
            goal_takers: self.goal_takers(dispatch),
            reached,
            superseded: None,
            gave: Vec::new(),
        });
        self.advance(number, progress, dispatch.sent, Episode::Entered(progress.status))?;
        if let Some(giver) = giver {
            self.order_mut(giver)?.gave.push(number);
        }
        self.blame(giver.unwrap_or(number))
    }

    pub(crate) fn correct_order(&mut self, dispatch: &Dispatch, progress: Progress, now: Time) -> Applied {
        let number = dispatch.number;
        self.check_receiver(dispatch, progress)?;
        let old = self.order(number)?;
        let changes = dispatch.changes(progress, (&old.dispatch, old.progress), |id| self.name_of(id));
        let (army, goal_takers) = (self.army_for(dispatch), self.goal_takers(dispatch));
        let author =
            if army.id == self.army_for(&old.dispatch).id { old.author } else { self.author_for(army).incumbent() };
        if self.payment(number, now).is_some() {
            self.pay_for(dispatch);
        }
        let order = self.advance(number, progress, self.turn, Episode::Corrected(progress.status, changes))?;
        order.superseded = order.superseded.filter(|_| order.receiver() == dispatch.draft.receiver);
        (order.dispatch, order.author, order.goal_takers) = (dispatch.clone(), author, goal_takers);
        self.blame(number)
    }

    pub(crate) fn roll_order(
        &mut self,
        number: OrderNumber,
        roll: Rolled,
        reading: Option<Reading>,
        progress: Progress,
    ) -> Applied {
        let turn = self.order(number)?.progress.due;
        self.advance(number, progress, turn, Episode::Rolled(roll, reading, progress.status))?;
        self.blame(number)
    }

    pub(crate) fn end_order(&mut self, number: OrderNumber, status: Status, cause: Option<OrderNumber>) -> Applied {
        let was = self.order(number)?.progress;
        let cause = cause.filter(|_| matches!(status, Status::Replaced | Status::Cancelled));
        // A goal that its own giver ends is withdrawn, and does not return.
        let later = cause.filter(|cause| self.order(*cause).is_ok_and(|cause| !cause.gave.contains(&number)));
        let order = self.advance(number, Progress { status, due: self.turn }, self.turn, Episode::Ended(status))?;
        order.superseded = later.map(|later| (was, later));
        self.cause = cause;
        Ok(())
    }

    pub(crate) fn put_last(&mut self, number: OrderNumber) -> Applied {
        let order = self.order(number)?;
        let arrived =
            self.orders.iter().filter(|it| it.receiver() == order.receiver() && it.status() != Status::UnderWay);
        let last = arrived.map(Order::precedence).max().unwrap_or(order.reached);
        self.order_mut(number)?.reached = last.next();
        self.blame(number)
    }

    /// Whatever waited for a roll of an earlier turn is rolled for in this one.
    pub(crate) fn waive_rolls(&mut self, now: Time) -> Applied {
        self.drop_missed_checks();
        self.commands.iter_mut().flat_map(|command| &mut command.lock).for_each(|lock| lock.due = lock.due.max(now));
        self.drop_missed_arrivals();
        let late = self.open_orders().filter(|order| order.status().awaits_roll() && order.progress.due < now);
        for (number, Progress { status, due }) in late.map(|order| (order.number(), order.progress)).collect::<Vec<_>>()
        {
            self.advance(number, Progress { status, due: now }, now, Episode::Waived(due))?;
        }
        Ok(())
    }

    /// A command that has yet to arrive owes no rolls, so its orders wait from turn to turn.
    pub(crate) fn carry_awaited_orders(&mut self, now: Time) {
        let waits = |order: &&Order| {
            let is_late = order.status().awaits_roll() && order.progress.due < now;
            is_late && self.command(order.receiver()).is_ok_and(|receiver| self.awaited_with(receiver).is_some())
        };
        for number in self.open_orders().filter(waits).map(Order::number).collect::<Vec<_>>() {
            if let Ok(order) = self.order_mut(number) {
                order.progress.due = now;
            }
        }
    }

    /// The army over an order's receiver, who must be known but may have been removed.
    pub fn army_for(&self, dispatch: &Dispatch) -> &Command {
        let receiver = &self.commands[dispatch.draft.receiver.get() as usize];
        self.chain(receiver).last().unwrap_or(receiver)
    }

    fn goal_takers(&self, dispatch: &Dispatch) -> Vec<Name> {
        dispatch.draft.clauses.iter().map(|clause| self.name_of(clause.division)).collect()
    }

    fn pay_for(&mut self, dispatch: &Dispatch) {
        let (order, army) = (dispatch.number, self.army_for(dispatch).id);
        self.payments.retain(|payment| payment.order != order);
        self.payments.push(Payment { order, army, points: dispatch.cost.total().max(0) });
    }

    /// Makes `cause` answer for the orders that end or begin next.
    fn blame(&mut self, cause: OrderNumber) -> Applied {
        self.cause = Some(cause);
        Ok(())
    }

    /// An order that is with its receiver at once comes after those that he holds.
    fn after_held_orders(&self, receiver: CommandId, now: Precedence) -> Precedence {
        let held = self.open_orders().filter(|order| order.receiver() == receiver && order.status().is_held());
        held.map(|order| order.reached.next()).filter(|after| after.turn == now.turn).fold(now, Precedence::max)
    }

    fn order_mut(&mut self, number: OrderNumber) -> Result<&mut Order, Refusal> {
        self.orders.get_mut(number.get() as usize - 1).ok_or(Refusal::NoSuchOrder(number))
    }

    fn advance(
        &mut self,
        number: OrderNumber,
        progress: Progress,
        turn: Time,
        episode: Episode,
    ) -> Result<&mut Order, Refusal> {
        let receiver = self.order(number)?.receiver();
        if progress.status == Status::Accepted && !matches!(episode, Episode::Corrected(..)) {
            self.drop_tries_for(receiver);
        }
        if progress.status == Status::Accepted {
            self.relieve(receiver);
        }
        match (self.open.binary_search(&number), progress.status.is_open()) {
            (Ok(position), false) => drop(self.open.remove(position)),
            (Err(position), true) => self.open.insert(position, number),
            _ => {}
        }
        let now = self.turn;
        let order = self.order_mut(number)?;
        if order.status() == Status::UnderWay {
            order.reached = Precedence::new(order.progress.due.min(now), Step::Acceptance, number);
        }
        order.superseded = order.superseded.filter(|_| order.status() == progress.status);
        order.progress = progress;
        order.episodes.push((turn, episode));
        Ok(order)
    }
}
