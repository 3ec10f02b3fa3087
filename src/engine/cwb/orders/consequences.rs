//! What follows when an order comes to stand differently: the orders that it ends, the goals that it
//! gives, and those that return. A roll, a record, an arrival and a correction all come through here.

use super::precedence::Hold;
use crate::engine::cwb::{
    Clause, CommandId, Order, OrderNumber, Origin, Play, Status, Time, event::StaffEvent, play::Played,
};

impl Play<'_> {
    /// `was` is the order before the change, unless it is new.
    pub(crate) fn follow_up(
        &mut self,
        number: OrderNumber,
        was: Option<&Order>,
        out_of_radius: &[CommandId],
    ) -> Played {
        let order = self.view().staff.order(number)?.clone();
        let before = was.filter(|was| was.receiver() == order.receiver());
        let held_before = before.map_or(Hold::None, Order::hold);

        let is_held_anew = order.status().is_held() && before.is_none_or(|before| before.status() != order.status());
        if order.hold() > held_before || is_held_anew {
            // Whatever came after a delayed order has cancelled it, so one that is still delayed is the latest.
            let is_latest = match was {
                None => order.dispatch.origin != Origin::Clause,
                Some(_) => before.is_some_and(|before| before.status().is_delayed()),
            };
            self.take_its_place(&order, is_latest)?;
        }

        let clauses = &order.dispatch.draft.clauses;
        let given = before.filter(|before| before.was_ever_accepted() && order.was_ever_accepted());
        let stands = |clause: &Clause| given.is_some_and(|given| given.dispatch.draft.clauses.contains(clause));
        if let Some(was) = was {
            self.withdraw_goals(was, |clause| stands(clause) && clauses.contains(clause))?;
        }
        if order.was_ever_accepted() && (given.is_none() || order.status() == Status::Accepted) {
            let turn = match before {
                _ if given.is_some() => self.view().own_turn(),
                Some(delayed) if delayed.status().is_delayed() => delayed.progress.due.min(self.view().own_turn()),
                _ => order.precedence().turn,
            };
            self.give_goals(&order, clauses.iter().filter(|clause| !stands(clause)), turn, out_of_radius)?;
        }

        let is_withdrawn = held_before == Hold::Accepted && order.hold() < Hold::Accepted;
        if is_withdrawn || (is_held_anew && self.view().staff.order(number)?.status() == Status::Accepted) {
            self.view().hq_hooks().on_acceptance(self, &order, !is_withdrawn)?;
        }
        self.follow_distortion(&order, was)?;
        let is_taken_back = |was: &&Order| before.is_none() || order.hold() < was.hold();
        was.filter(is_taken_back).map_or(Ok(()), |was| self.restore_orders(was))
    }

    /// Ends the orders that came before it. One that came after may end it in turn.
    fn take_its_place(&mut self, order: &Order, is_latest: bool) -> Played {
        let view = self.view();
        let end_of = |other: &Order| match other.dispatch.origin {
            _ if is_latest || !view.is_later(other, order.precedence()) => other.status().ended_by(order.hold()),
            // A division that has a goal takes none by a clause.
            Origin::Clause if order.status() == Status::Accepted => Some(Status::Cancelled),
            _ => None,
        };
        let others = view.open_orders().filter(|it| it.receiver() == order.receiver() && it.number() != order.number());
        let mut ends: Vec<_> = others.filter_map(|other| Some((other.number(), end_of(other)?))).collect();
        let superseder = view.superseder(order, order.status()).filter(|_| !is_latest);
        ends.extend(superseder.and_then(|later| Some((order.number(), order.status().ended_by(later.hold())?))));
        ends.into_iter().try_for_each(|(number, status)| self.note(StaffEvent::OrderEnded(number, status)))
    }

    /// As they would have been given in `turn`.
    fn give_goals<'c>(
        &mut self,
        order: &Order,
        clauses: impl Iterator<Item = &'c Clause>,
        turn: Time,
        out_of_radius: &[CommandId],
    ) -> Played {
        for Clause { division, kind, text } in clauses {
            let view = self.view();
            let is_its_own = view.goal_takers(order.receiver()).any(|below| below.id == *division);
            let was_free =
                view.accepted(*division).is_none_or(|goal| view.is_later(goal, order.precedence_of_goals(turn)));
            if is_its_own && was_free && !out_of_radius.contains(division) {
                self.grant(*division, (Origin::Clause, None), *kind, text, turn)?;
            }
        }
        Ok(())
    }

    fn withdraw_goals(&mut self, was: &Order, stands: impl Fn(&Clause) -> bool) -> Played {
        for &number in &was.gave {
            let goal = self.view().staff.order(number)?;
            let clause = was.dispatch.draft.clauses.iter().find(|clause| clause.division == goal.receiver());
            if goal.status() == Status::Accepted && clause.is_some_and(|clause| !stands(clause)) {
                self.note(StaffEvent::OrderEnded(number, Status::Cancelled))?;
            }
        }
        Ok(())
    }

    /// Brings back the orders of its receiver that only a later one had ended, and that none ends now.
    fn restore_orders(&mut self, was: &Order) -> Played {
        let receiver = was.receiver();
        // What has ended this one, such as a retreat, would have ended those too.
        let was_swept_away = matches!(was.status(), Status::Cancelled | Status::Stopped) && was.superseded.is_none();
        if was_swept_away || self.view().command(receiver).is_none() {
            return Ok(());
        }
        let ended = self.view().orders().filter(|order| order.receiver() == receiver && order.superseded.is_some());
        let mut ended: Vec<_> = ended.cloned().collect();
        ended.sort_by_key(Order::precedence);
        for (order, progress) in ended.iter().rev().filter_map(|order| Some((order, order.superseded?.0))) {
            let view = self.view();
            let successor = if progress.status.is_delayed() { view.delayed(receiver) } else { view.accepted(receiver) };
            if successor.is_none() && view.superseder(order, progress.status).is_none() {
                self.note(StaffEvent::OrderCorrected(Box::new(order.dispatch.clone()), progress))?;
            }
        }
        Ok(())
    }
}
