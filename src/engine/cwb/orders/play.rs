//! An order's life: writing, acceptance, delay and its end (10.1).

use super::Reading;
use crate::engine::{
    Bounded, Die, OrderText, Roll, Sum, TwoDice,
    cwb::{
        CommandId, Dispatch, Distance, Draft, Kind, Method, Modifier, Order, OrderNumber, Origin, Play, Progress,
        Quote, Refusal, Status, Step, Time, event::StaffEvent, play::Played,
    },
    dice::Rolled,
};

/// How an order comes to be, and who gives it if that is not whoever now writes the army's orders.
type Source = (Origin, Option<CommandId>);

impl Play<'_> {
    pub(crate) fn send_order(&mut self, draft: &Draft) -> Played {
        let (view, receiver) = (self.view(), self.view().staff.command(draft.receiver)?);
        // Sent out of sequence, it is still one of this turn's orders.
        let army = view.army_of(receiver);
        let (quote, army) =
            (view.quote(&Draft { hq: draft.hq.or(Some(army.hq_at_orders())), ..draft.clone() })?, army.id);
        quote.affordable()?;
        self.check_clauses(draft)?;
        self.send_as_quoted(draft, quote)?;
        self.view().hq_hooks().on_issue(self, army, draft)
    }

    pub(crate) fn send_as_quoted(&mut self, draft: &Draft, quote: Quote) -> Played {
        self.enter(Step::Orders)?;
        let draft = Draft { hq: Some(quote.hq), ..draft.clone() };
        let dispatch =
            Dispatch { arrives: quote.arrives, cost: quote.cost, ..self.dispatch((Origin::Sent, None), draft)? };
        self.note(StaffEvent::OrderEntered(
            Box::new(dispatch),
            Progress { status: Status::UnderWay, due: quote.arrives },
        ))
    }

    pub(crate) fn roll_acceptance(
        &mut self,
        number: OrderNumber,
        roll: Roll<TwoDice>,
        modifiers: &[Modifier],
        out_of_radius: &[CommandId],
    ) -> Played {
        let view = self.view();
        let order = view.staff.order(number)?;
        if order.status() != Status::UnderWay {
            return Err(Refusal::NotUnderWay(number));
        }
        let due = self.due_turn(order)?;
        let arrives_with_it = |other: &&Order| (other.receiver(), other.progress) == (order.receiver(), order.progress);
        if let Some(earlier) = view.open_orders().find(arrives_with_it).filter(|first| first.number() != number) {
            return Err(Refusal::EarlierOrderFirst(earlier.number()));
        }
        let acceptance = view.acceptance(order, modifiers)?;
        self.enter_for_owed(due, Step::Acceptance)?;

        let roll = self.dice.two(roll);
        let (charts, total, column) = (self.view().charts(), TwoDice::nearest(roll.get()), acceptance.column);
        let reading = Reading {
            value: acceptance.value,
            shifted: acceptance.shifted,
            columns: acceptance.columns,
            column,
            house_cell: charts.is_house_cell(total, column),
        };
        let status = charts.cell(total, column).into();
        self.resolve(number, roll, Some(reading), status, out_of_radius)
    }

    pub(crate) fn roll_delay(&mut self, number: OrderNumber, roll: Roll<Die>, out_of_radius: &[CommandId]) -> Played {
        let order = self.view().staff.order(number)?;
        if let Some(locked) = self.view().locked_by(order) {
            return self.roll_lock(locked.id, roll);
        }
        let delay = order.status();
        let accepted_up_to = delay.accepted_up_to().ok_or(Refusal::NotDelayed(number))?;
        self.enter_for_owed(self.due_turn(order)?, Step::Delay)?;
        let roll = self.dice.one(roll);
        self.resolve(
            number,
            roll,
            None,
            if roll.get() <= accepted_up_to { Status::Accepted } else { delay },
            out_of_radius,
        )
    }

    pub(crate) fn carry_out(&mut self, number: OrderNumber) -> Played {
        self.accepted_order(number)?;
        self.note(StaffEvent::OrderEnded(number, Status::CarriedOut))
    }

    pub(crate) fn rejoin(&mut self, number: OrderNumber) -> Played {
        let holder = self.accepted_order(number)?.receiver();
        if !self.view().staff.command(holder)?.profile.level.holds_goals() {
            return Err(Refusal::NotAGoal);
        }
        self.note(StaffEvent::OrderEnded(number, Status::Rejoined))
    }

    pub(crate) fn record_order(&mut self, draft: &Draft, progress: Progress) -> Played {
        self.check_clauses(draft)?;
        let mut dispatch = self.dispatch((Origin::Recorded, None), draft.clone())?;
        dispatch.arrives = self.arrival(progress, dispatch.arrives)?;
        let number = dispatch.number;
        self.note(StaffEvent::OrderEntered(Box::new(dispatch), progress))?;
        self.follow_up(number, None, &[])
    }

    /// Gives `command` an order that costs nothing, and was accepted in `turn` as it came.
    pub(crate) fn grant(
        &mut self,
        command: CommandId,
        source: Source,
        kind: Kind,
        text: &OrderText,
        turn: Time,
    ) -> Played {
        let draft = Draft { text: text.clone(), ..Draft::new(command, Method::InPerson, kind, Distance::default()) };
        let dispatch = Dispatch { sent: turn, arrives: turn, ..self.dispatch(source, draft)? };
        let number = dispatch.number;
        self.note(StaffEvent::OrderEntered(Box::new(dispatch), Progress { status: Status::Accepted, due: turn }))?;
        self.follow_up(number, None, &[])
    }

    /// Cancels the accepted and the delayed order. Those under way ride on.
    pub(crate) fn cancel_held(&mut self, command: CommandId) -> Played {
        self.end_orders(command, Status::Cancelled, |order| order.status() != Status::UnderWay)
    }

    pub(crate) fn end_orders(&mut self, command: CommandId, end: Status, chosen: impl Fn(&Order) -> bool) -> Played {
        let open = self.view().open_orders().filter(|order| order.receiver() == command && chosen(order));
        let numbers: Vec<_> = open.map(Order::number).collect();
        numbers.into_iter().try_for_each(|number| self.note(StaffEvent::OrderEnded(number, end)))
    }

    fn resolve(
        &mut self,
        number: OrderNumber,
        roll: Rolled,
        reading: Option<Reading>,
        status: Status,
        out_of_radius: &[CommandId],
    ) -> Played {
        let view = self.view();
        let was = view.staff.order(number)?.clone();
        let turn = was.progress.due;
        // If new night hours did away with its turn, this roll is that of the turn after.
        let was_skipped = turn < view.own_turn() && !view.daylight().is_turn(turn);
        let due = view.daylight().after(turn, 1 + i32::from(was_skipped));
        self.note(StaffEvent::OrderRolled(number, roll, reading, Progress { status, due }))?;
        self.follow_up(number, Some(&was), out_of_radius)
    }

    pub(crate) fn check_clauses(&self, draft: &Draft) -> Played {
        let clauses_for = |id| draft.clauses.iter().filter(|clause| clause.division == id).count();
        let served = self.view().goal_takers(draft.receiver).filter(|below| clauses_for(below.id) == 1).count();
        if served == draft.clauses.len() { Ok(()) } else { Err(Refusal::BadClause) }
    }

    /// The next order of the log, as one that is free and arrives now.
    fn dispatch(&self, (origin, giver): Source, draft: Draft) -> Result<Dispatch, Refusal> {
        let view = self.view();
        let receiver = view.staff.command(draft.receiver)?;
        let sender = giver.and_then(|id| view.command(id)).unwrap_or(view.staff.author_for(view.army_of(receiver)));
        Ok(Dispatch {
            number: view.staff.next_order_number(),
            origin,
            draft,
            sender: sender.short_name().clone(),
            sender_rating: sender.sending_rating(),
            receiver: receiver.addressee(),
            sent: view.own_turn(),
            arrives: view.own_turn(),
            cost: Sum::default(),
        })
    }

    /// The arrival time of an order that the player has put at `progress`.
    pub(crate) fn arrival(&self, progress: Progress, otherwise: Time) -> Result<Time, Refusal> {
        if progress.status.awaits_roll() {
            self.require_turn(progress.due)?;
        }
        Ok(if progress.status == Status::UnderWay { progress.due } else { otherwise })
    }

    fn due_turn(&self, order: &Order) -> Result<Time, Refusal> {
        let (due, receiver) = (order.progress.due, self.view().staff.command(order.receiver())?);
        if self.view().is_awaited(receiver) {
            return Err(Refusal::NotArrived(receiver.short_name().clone()));
        }
        if due > self.view().own_turn() { Err(Refusal::NotDue { order: order.number(), due }) } else { Ok(due) }
    }

    fn accepted_order(&self, number: OrderNumber) -> Result<&Order, Refusal> {
        let order = self.view().staff.order(number)?;
        if order.status() == Status::Accepted { Ok(order) } else { Err(Refusal::NotAccepted(number)) }
    }
}
