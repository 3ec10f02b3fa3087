//! Correcting an order, with all that hangs on it: its cost, the orders that it ended and the goals
//! that it gave. No roll is worked out again.

use super::{Play, Played};
use crate::engine::cwb::{
    Clause, CommandId, Dispatch, Draft, Order, OrderNumber, Origin, Progress, Refusal, Status, delivery,
    event::StaffEvent, order::Effect,
};

impl Play<'_> {
    pub(super) fn correct_order(
        &mut self,
        number: OrderNumber,
        draft: &Draft,
        mut progress: Progress,
        out_of_radius: &[CommandId],
    ) -> Played {
        let view = self.view();
        let old = view.staff.order(number)?.clone();
        if progress.status.is_delayed() && !old.status().is_delayed() && old.last_roll().is_some() {
            progress.due = progress.due.max(view.next_roll_if(&old, progress.status));
        }
        let mut dispatch = self.rewritten(&old, draft)?;
        dispatch.arrives = self.arrival(progress, dispatch.arrives)?;
        if dispatch.changes(progress, (&old.dispatch, old.progress), |id| view.staff.name_of(id)).is_empty() {
            return Ok(());
        }
        self.require_points(&dispatch)?;

        let (receiver, clauses) = (dispatch.draft.receiver, dispatch.draft.clauses.clone());
        let stays_accepted = receiver == old.receiver() && !progress.status.is_short_of_acceptance();
        let had_given = if stays_accepted && old.was_ever_accepted() { &old.dispatch.draft.clauses[..] } else { &[] };
        self.note(StaffEvent::OrderCorrected(Box::new(dispatch), progress))?;
        self.make_room_for(number)?;
        self.withdraw_goals(&old, |clause| had_given.contains(clause) && clauses.contains(clause))?;
        if progress.status == Status::Accepted {
            let new = clauses.iter().filter(|clause| !had_given.contains(clause));
            self.give_goals(receiver, new.cloned().collect(), out_of_radius)?;
        }
        self.restore_orders(&old, receiver, progress.status)
    }

    /// Ruling: a corrected name or rating reaches the leader's orders that are not yet rolled for.
    pub(super) fn correct_orders_under_way(&mut self, id: CommandId) -> Played {
        let view = self.view();
        let command = view.staff.command(id)?;
        let corrected = |order: &Order| {
            let mut dispatch = order.dispatch.clone();
            if order.author == command.incumbent() && matches!(dispatch.origin, Origin::Sent | Origin::Recorded) {
                (dispatch.sender, dispatch.sender_rating) = (command.short_name().clone(), command.sending_rating());
            }
            if order.receiver() == id {
                dispatch.receiver = command.short_name().clone();
            }
            (dispatch != order.dispatch).then(|| StaffEvent::OrderCorrected(Box::new(dispatch), order.progress))
        };
        let under_way = view.open_orders().filter(|order| order.status() == Status::UnderWay);
        under_way.filter_map(corrected).collect::<Vec<_>>().into_iter().try_for_each(|event| self.note(event))
    }

    /// The order's facts, had it been written as `draft`.
    fn rewritten(&self, order: &Order, draft: &Draft) -> Result<Dispatch, Refusal> {
        let (view, old) = (self.view(), &order.dispatch);
        let mut dispatch = Dispatch { draft: draft.clone(), ..old.clone() };
        let is_old = |clause: &Clause| old.draft.clauses.iter().any(|known| known.division == clause.division);
        if draft.receiver != old.draft.receiver {
            let receiver = view.staff.command(draft.receiver)?;
            dispatch.receiver = receiver.short_name().clone();
            let (army, is_own) = (view.army_of(receiver), old.origin == Origin::Initiative);
            // A goal that a superior gave by initiative stays his.
            let has_new_sender =
                if is_own { old.sender == old.receiver } else { army.id != view.staff.army_for(old).id };
            if has_new_sender {
                let sender = if is_own { receiver } else { view.staff.author_for(army) };
                (dispatch.sender, dispatch.sender_rating) = (sender.short_name().clone(), sender.sending_rating());
            }
            let fits = |clause: &Clause| view.goal_takers(receiver.id).any(|below| below.id == clause.division);
            dispatch.draft.clauses.retain(|clause| fits(clause) || !is_old(clause));
        }
        // An old clause stands even if its division has since left the corps.
        let added = dispatch.draft.clauses.iter().filter(|clause| !is_old(clause)).cloned().collect();
        self.check_clauses(&Draft { clauses: added, ..draft.clone() })?;

        let price = |draft: &Draft| (draft.method, draft.kind.is_complex());
        if old.origin == Origin::Sent && price(draft) != price(&old.draft) {
            dispatch.cost = delivery::cost(view.charts(), draft.method, draft.kind);
        }
        Ok(dispatch)
    }

    /// Ruling: only in the turn of its writing does a corrected cost change the points left.
    fn require_points(&self, dispatch: &Dispatch) -> Played {
        let view = self.view();
        let Some(paid) = view.staff.payment(dispatch.number, view.now()) else { return Ok(()) };
        let Some(army) = view.command(dispatch.draft.receiver).map(|receiver| view.army_of(receiver)) else {
            return Ok(());
        };
        let refund = if paid.army == army.id { paid.points } else { 0 };
        let total = view.points(army).map_or(0, |points| points.total.value);
        let left = (total - view.staff.points_spent(army.id) + refund).max(0);
        if dispatch.cost.total() > left.max(refund) {
            Err(Refusal::CannotPay { cost: dispatch.cost.figure(), left })
        } else {
            Ok(())
        }
    }

    fn withdraw_goals(&mut self, old: &Order, stands: impl Fn(&Clause) -> bool) -> Played {
        for effect in &old.effects {
            let Effect::Gave(number) = *effect else { continue };
            let goal = self.view().staff.order(number)?;
            let clause = old.dispatch.draft.clauses.iter().find(|clause| clause.division == goal.receiver());
            if goal.status() == Status::Accepted && clause.is_some_and(|clause| !stands(clause)) {
                self.note(StaffEvent::OrderEnded(number, Status::Cancelled))?;
            }
        }
        Ok(())
    }

    /// Brings back what `old` ended, and would not have ended as it now stands.
    fn restore_orders(&mut self, old: &Order, receiver: CommandId, status: Status) -> Played {
        let is_held = old.status() == Status::Accepted || old.status().is_delayed();
        for effect in old.effects.iter().rev().filter(|_| is_held) {
            let Effect::Ended { order, was, episodes } = *effect else { continue };
            let view = self.view();
            let ended = view.staff.order(order)?;
            let holder = ended.receiver();
            let successor = if was.status.is_delayed() { view.delayed(holder) } else { view.accepted(holder) };
            let still_ends = holder == receiver && !status.is_short_of_acceptance();
            let is_untouched = ended.episodes.len() == episodes && view.command(holder).is_some();
            if holder == old.receiver() && is_untouched && !still_ends && successor.is_none() {
                self.note(StaffEvent::OrderCorrected(Box::new(ended.dispatch.clone()), was))?;
            }
        }
        Ok(())
    }
}
