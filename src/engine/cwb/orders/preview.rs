//! The working of an order, read from a side's view. The rolls themselves call these too.

use super::delivery;
use crate::engine::{
    Sum,
    cwb::{
        Acceptance, Command, CommandId, Delivered, Dispatch, Draft, Forecast, HqRule, HqState, Kind, Method, Modifier,
        Options, Order, Origin, Points, Rating, Refusal, Status, Step, Time, View, Way,
    },
};

/// What an order would cost and achieve, if sent as soon as the rules allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    /// As the receiver stands now; he may hold an order by the time that it arrives.
    pub acceptance: Acceptance,
    pub cost: Sum,
    pub points: Points,
    /// The turns of the ride; empty in person.
    pub turns: Sum,
    pub arrives: Time,
    /// The HQ's side, as the order would record it.
    pub hq: HqState,
    /// With the HQ's other side up, where that can be.
    pub if_flipped: Option<Acceptance>,
}

impl Quote {
    /// # Errors
    /// [`Refusal::CannotPay`] if the points left do not cover it.
    pub fn affordable(&self) -> Result<(), Refusal> {
        if self.cost.total() > self.points.left {
            return Err(Refusal::CannotPay { cost: self.cost.figure(), left: self.points.left });
        }
        Ok(())
    }
}

impl<'a> View<'a> {
    /// # Errors
    /// If the receiver takes no orders, or his army has no command points at all, or if he is
    /// to be spoken to off the map, or has yet to arrive.
    pub fn quote(self, draft: &Draft) -> Result<Quote, Refusal> {
        let army = self.army_of(self.staff.command(draft.receiver)?);
        self.commander(army).map_or(Ok(()), |_| self.hq_hooks().may_issue(self, army, draft))?;
        self.quote_for_any_rule(draft)
    }

    /// Without asking the HQ rule whether it may be issued, as for an order in a conference.
    ///
    /// # Errors
    /// As [`Self::quote`], but for that.
    pub fn quote_for_any_rule(self, draft: &Draft) -> Result<Quote, Refusal> {
        let (order, points) = self.if_sent(draft)?;
        self.may_reach(draft.receiver, draft.method)?;

        let turns = delivery::turns(self.charts(), draft.method, draft.distance, &order.modifiers);
        let sent = if self.is_for_next_turn(draft) { self.next_own_turn() } else { self.own_turn() };
        let has_two_sides = self.has_tracked_hq(self.staff.command(draft.receiver)?);
        let flipped = has_two_sides.then(|| Delivered { hq: order.hq.flipped(), ..order.clone() });
        Ok(Quote {
            if_flipped: flipped.map(|order| Acceptance::of(self.charts(), &order)),
            acceptance: Acceptance::of(self.charts(), &order),
            cost: delivery::cost(self.charts(), draft.method, draft.kind),
            points,
            arrives: self.daylight().after(sent, turns.total()),
            turns,
            hq: order.hq,
        })
    }

    /// Each way of getting `draft` to its receiver.
    ///
    /// # Errors
    /// If the receiver takes no orders, or his army has no command points at all.
    pub fn ways(self, draft: &Draft) -> Result<Vec<Forecast>, Refusal> {
        let mut charts = self.charts().clone();
        let (army, rule) = (self.army_of(self.staff.command(draft.receiver)?), self.hq_hooks());
        if !army.profile.on_map {
            charts.set_options(Options { hq_rule: HqRule::Off, ..charts.options() });
        }
        let mut ways = Forecast::all(&charts, &self.if_sent(draft)?.0, draft.distance);
        let is_allowed = |way: Way| match way {
            _ if way.rides() => rule.may_ride(self, army),
            _ => rule.may_issue(self, army, &Draft { method: way.method(), ..draft.clone() }).is_ok(),
        };
        ways.retain(|forecast| {
            self.may_reach(draft.receiver, forecast.way.method()).is_ok() && is_allowed(forecast.way)
        });
        if ways.is_empty() {
            self.quote(draft)?;
        }
        Ok(ways)
    }

    /// The acceptance of an order under way, if it were rolled for now with these other modifiers.
    ///
    /// # Errors
    /// If its receiver is no longer in the roster, or a rating has not been given.
    pub fn acceptance(self, order: &Order, modifiers: &[Modifier]) -> Result<Acceptance, Refusal> {
        self.require_acceptance_ratings(order)?;
        let draft = &order.dispatch.draft;
        let receiver = self.staff.command(draft.receiver)?;
        let mut delivered = self.delivered(draft, receiver, order.dispatch.sender_rating, draft.hq.unwrap_or_default());
        delivered.busy = self.was_busy(receiver, order);
        delivered.modifiers.extend_from_slice(modifiers);
        Ok(Acceptance::of(self.charts(), &delivered))
    }

    /// The turn of an order's next roll, were it corrected to `draft` and `status`. A delay is first
    /// rolled for in the turn after the roll that gave it.
    pub fn next_roll_if(self, order: &Order, draft: &Draft, status: Status) -> Time {
        let arrives = self.arrival_if(order, draft);
        match (order.status(), order.last_roll()) {
            _ if status == Status::UnderWay && arrives != order.dispatch.arrives => arrives,
            (was, _) if was == status || (was.is_delayed() && status.is_delayed()) => order.progress.due,
            _ if status == Status::UnderWay => arrives,
            (Status::UnderWay, _) => self.daylight().after(order.progress.due, 1),
            (_, Some(rolled)) => self.daylight().after(rolled, 1),
            (_, None) => self.own_turn(),
        }
    }

    /// When an order would have arrived, had it been written as `draft`.
    pub(crate) fn arrival_if(self, order: &Order, draft: &Draft) -> Time {
        let turns = |draft: &Draft| {
            let modifiers =
                self.with_standing(self.command(draft.receiver)?, draft.kind == Kind::Attack, &draft.modifiers);
            Some(delivery::turns(self.charts(), draft.method, draft.distance, &modifiers).total())
        };
        let Dispatch { origin, sent, arrives, draft: old, .. } = &order.dispatch;
        let other_ride = turns(draft).filter(|ride| *origin == Origin::Sent && Some(*ride) != turns(old));
        other_ride.map_or(*arrives, |ride| self.daylight().after(*sent, ride))
    }

    /// Once this turn's orders are out, an order is one of the next turn's, unless it says how the
    /// HQ stood when it was written.
    pub(crate) fn is_for_next_turn(self, draft: &Draft) -> bool {
        self.step() != Some(Step::Orders) && draft.hq.is_none()
    }

    fn may_reach(self, receiver: CommandId, method: Method) -> Result<(), Refusal> {
        match self.staff.command(receiver)? {
            awaited if self.is_awaited(awaited) => Err(Refusal::NotArrived(awaited.short_name().clone())),
            locked if locked.is_locked() => Err(Refusal::Locked(locked.addressee())),
            absent if method == Method::InPerson && !absent.profile.on_map => {
                Err(Refusal::OffMapInPerson(absent.short_name().clone()))
            }
            _ => Ok(()),
        }
    }

    fn if_sent(self, draft: &Draft) -> Result<(Delivered, Points), Refusal> {
        let receiver = self.staff.command(draft.receiver)?;
        if receiver.is_army() && draft.hq_to.is_none() {
            return Err(Refusal::ArmyTakesNoOrders);
        }
        self.require_successors()?;
        let army = self.army_of(receiver);
        self.commander(army).map_or(Ok(()), Command::require_rating)?;
        let mut points = self.points(army).ok_or(Refusal::NoCommandPoints)?;
        if self.is_for_next_turn(draft) {
            points.left = points.total.value;
        }
        receiver.require_receiving_rating()?;
        let as_it_was = draft.hq.filter(|_| self.step() != Some(Step::Orders));
        // Ruling: an acting commander with no HQ takes no −2.
        let state = if army.profile.on_map { as_it_was.unwrap_or(army.hq.state) } else { HqState::Stationary };
        let hq = self.hq_hooks().state_at_writing(state);
        Ok((self.delivered(draft, receiver, self.staff.author_for(army).rating(), hq), points))
    }

    fn delivered(self, draft: &Draft, receiver: &'a Command, sender: Rating, hq: HqState) -> Delivered {
        Delivered {
            sender,
            receiver: receiver.receiving_rating(),
            method: draft.method,
            kind: draft.kind,
            hq,
            busy: self.is_busy(receiver),
            is_idle: self.is_idle(receiver),
            modifiers: self.with_standing(receiver, draft.kind == Kind::Attack, &draft.modifiers),
        }
    }
}
