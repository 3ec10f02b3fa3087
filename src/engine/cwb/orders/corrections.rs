//! Correcting an order's facts, its cost included. No roll is worked out again.

use super::delivery;
use crate::engine::cwb::{
    Clause, CommandId, Dispatch, Draft, Order, OrderNumber, Origin, Play, Progress, Refusal, Status, event::StaffEvent,
    play::Played,
};

impl Play<'_> {
    pub(crate) fn correct_order(
        &mut self,
        number: OrderNumber,
        draft: &Draft,
        mut progress: Progress,
        out_of_radius: &[CommandId],
        is_latest: bool,
    ) -> Played {
        let view = self.view();
        let old = view.staff.order(number)?.clone();
        if progress.status.is_delayed() && !old.status().is_delayed() && old.last_roll().is_some() {
            progress.due = progress.due.max(view.next_roll_if(&old, draft, progress.status));
        }
        let mut dispatch = self.rewritten(&old, draft)?;
        let has_just_come = old.status() == Status::UnderWay && progress.status != Status::Cancelled;
        let came = if has_just_come { view.arrival_if(&old, draft).min(view.own_turn()) } else { dispatch.arrives };
        dispatch.arrives = self.arrival(progress, came)?;
        if dispatch.changes(progress, (&old.dispatch, old.progress), |id| view.staff.name_of(id)).is_empty() {
            return Ok(());
        }
        self.require_points(&dispatch)?;
        self.note(StaffEvent::OrderCorrected(Box::new(dispatch), progress))?;
        if is_latest {
            self.note(StaffEvent::OrderPutLast(number))?;
        }
        self.follow_up(number, Some(&old), out_of_radius)
    }

    /// Ruling: a corrected name or rating reaches the leader's orders that are not yet rolled for.
    pub(crate) fn correct_orders_under_way(&mut self, id: CommandId) -> Played {
        let view = self.view();
        let command = view.staff.command(id)?;
        let corrected = |order: &Order| {
            let mut dispatch = order.dispatch.clone();
            if order.author == command.incumbent() && matches!(dispatch.origin, Origin::Sent | Origin::Recorded) {
                (dispatch.sender, dispatch.sender_rating) = (command.short_name().clone(), command.sending_rating());
            }
            if order.receiver() == id {
                dispatch.receiver = command.addressee();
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
            dispatch.receiver = receiver.addressee();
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
        // All but the first order of a conference are free.
        if old.origin == Origin::Sent && !old.cost.is_empty() && price(draft) != price(&old.draft) {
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
}
