//! The working of an order, read from a side's view. The rolls themselves call these too.

use super::{
    Acceptance, Command, CommandId, Delivered, Draft, Forecast, HqState, Kind, Level, Method, Modifier, Order, Points,
    Rating, Refusal, Step, Time, View, delivery,
};
use crate::engine::Sum;

/// What an order would cost and achieve, if sent now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quote {
    /// As the receiver stands now; he may hold an order by the time that it arrives.
    pub acceptance: Acceptance,
    pub cost: Sum,
    pub points: Points,
    /// The turns of the ride; empty in person.
    pub turns: Sum,
    pub arrives: Time,
    pub(super) hq: HqState,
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
        let (order, points) = self.if_sent(draft)?;
        self.may_reach(draft.receiver, draft.method)?;
        let turns = delivery::turns(self.charts(), draft.method, draft.distance, &order.modifiers);
        Ok(Quote {
            acceptance: Acceptance::of(self.charts(), &order),
            cost: delivery::cost(self.charts(), draft.method, draft.kind),
            points,
            arrives: self.daylight().after(self.own_turn(), turns.total()),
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
        if !self.army_of(self.staff.command(draft.receiver)?).profile.on_map {
            charts.set_hq_rule(false);
        }
        let mut ways = Forecast::all(&charts, &self.if_sent(draft)?.0, draft.distance);
        ways.retain(|forecast| self.may_reach(draft.receiver, forecast.way.method()).is_ok());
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
        delivered.modifiers.extend_from_slice(modifiers);
        Ok(Acceptance::of(self.charts(), &delivered))
    }

    /// Whether an order reaching `receiver` now is shifted one column left.
    pub fn is_busy(self, receiver: &'a Command) -> bool {
        let holds = |id: CommandId| self.accepted(id).or(self.delayed(id)).is_some();
        let followed = self.superiors(receiver).take_while(|above| above.profile.level >= Level::Corps);
        std::iter::once(receiver).chain(followed).any(|command| holds(command.id))
    }

    fn may_reach(self, receiver: CommandId, method: Method) -> Result<(), Refusal> {
        match self.staff.command(receiver)? {
            awaited if self.is_awaited(awaited) => Err(Refusal::NotArrived(awaited.short_name().clone())),
            absent if method == Method::InPerson && !absent.profile.on_map => {
                Err(Refusal::OffMapInPerson(absent.short_name().clone()))
            }
            _ => Ok(()),
        }
    }

    fn if_sent(self, draft: &Draft) -> Result<(Delivered, Points), Refusal> {
        let receiver = self.staff.command(draft.receiver)?;
        if receiver.is_army() {
            return Err(Refusal::ArmyTakesNoOrders);
        }
        let army = self.army_of(receiver);
        self.commander(army).map_or(Ok(()), Command::require_rating)?;
        let points = self.points(army).ok_or(Refusal::NoCommandPoints)?;
        receiver.require_receiving_rating()?;
        let as_it_was = draft.hq.filter(|_| self.step() != Some(Step::Orders));
        // Ruling: an acting commander with no HQ takes no −2.
        let state = if army.profile.on_map { as_it_was.unwrap_or(army.hq_at_orders()) } else { HqState::Stationary };
        let hq = self.options().hq_rule.hooks().state_at_writing(state);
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
            modifiers: self.with_standing(receiver, draft.kind == Kind::Attack, &draft.modifiers),
        }
    }

    /// The standing modifiers that hold for `command`, then `others`.
    pub(super) fn with_standing(self, command: &'a Command, attacks: bool, others: &[Modifier]) -> Vec<Modifier> {
        let covers = |id: CommandId| self.staff.chain(command).any(|link| link.id == id);
        let standing =
            self.standing().iter().filter(|kept| (attacks || !kept.attacks_only) && kept.command.is_none_or(covers));
        standing.map(|kept| &kept.modifier).chain(others).cloned().collect()
    }
}
