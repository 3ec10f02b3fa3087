//! The working of each roll, read from a side's view. The rolls themselves call these too.

use super::{
    Acceptance, AntiInitiative, Attacker, Attempt, Command, CommandId, Delivered, Divisions, Draft, Forecast, HqState,
    Initiative, Kind, Level, Method, Modifier, Order, Points, Rating, Refusal, Step, Stoppage, Time, View, delivery,
};
use crate::engine::{Bounded, Sum};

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
    /// to be spoken to off the map.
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
        let mut ways = Forecast::all(self.charts(), &self.if_sent(draft)?.0, draft.distance);
        ways.retain(|forecast| self.may_reach(draft.receiver, forecast.way.method()).is_ok());
        Ok(ways)
    }

    /// The acceptance of an order under way, if it were rolled for now with these other modifiers.
    ///
    /// # Errors
    /// If its receiver is no longer in the roster.
    pub fn acceptance(self, order: &Order, modifiers: &[Modifier]) -> Result<Acceptance, Refusal> {
        let draft = &order.dispatch.draft;
        let receiver = self.staff.command(draft.receiver)?;
        let mut delivered = self.delivered(draft, receiver, order.dispatch.sender_rating, draft.hq.unwrap_or_default());
        delivered.modifiers.extend_from_slice(modifiers);
        Ok(Acceptance::of(self.charts(), &delivered))
    }

    /// # Errors
    /// If there is no such command.
    pub fn initiative(self, attempt: &Attempt) -> Result<Initiative, Refusal> {
        let command = self.staff.command(attempt.command)?;
        let above: Vec<_> = self.superiors(command).map(|superior| superior.profile.anti_initiative).collect();
        let attacks = matches!(attempt.order, Some((Kind::Attack, _)));
        Ok(Initiative::of(command.rating(), &above, &self.with_standing(command, attacks, &attempt.modifiers)))
    }

    pub fn stoppage(self, command: &'a Command, modifiers: &[Modifier]) -> Stoppage {
        Stoppage::of(&self.attacker(command, modifiers))
    }

    /// The facts that `command`'s stoppage check would use now.
    pub fn attacker(self, command: &'a Command, modifiers: &[Modifier]) -> Attacker {
        let divisions = command.combat.divisions.unwrap_or_else(|| self.counted_divisions(command));
        Attacker {
            divisions,
            // A division can leave on a goal after the wrecked were counted.
            wrecked: command.combat.wrecked.min(divisions.max(Divisions::nearest(1))),
            leader_lost: command.combat.leader_lost,
            rating: command.rating(),
            night: self.daylight().is_night(self.stoppage_turn(command)),
            modifiers: self.with_standing(command, true, modifiers),
        }
    }

    /// By the roster: its divisions that are on the map and not out on a goal (10.3d). A division
    /// or unit is a corps of one.
    pub fn counted_divisions(self, command: &Command) -> Divisions {
        let counts = |below: &&Command| {
            below.profile.level == Level::Division && below.profile.on_map && self.accepted(below.id).is_none()
        };
        let count = if command.profile.level.holds_goals() {
            1
        } else {
            self.staff.subordinates(command.id).filter(counts).count()
        };
        Divisions::nearest(count as i32)
    }

    /// The anti-initiative of all above `command`, as one figure.
    pub fn anti_initiative_over(self, command: &'a Command) -> AntiInitiative {
        AntiInitiative::nearest(self.superiors(command).map(|above| above.profile.anti_initiative.get()).sum())
    }

    /// Whether an order reaching `receiver` now is shifted one column left.
    pub fn is_busy(self, receiver: &'a Command) -> bool {
        let holds = |id: CommandId| self.accepted(id).or(self.delayed(id)).is_some();
        let corps = self.superiors(receiver).next().filter(|parent| parent.profile.level == Level::Corps);
        holds(receiver.id) || corps.is_some_and(|corps| holds(corps.id))
    }

    fn may_reach(self, receiver: CommandId, method: Method) -> Result<(), Refusal> {
        match self.staff.command(receiver)? {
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
        let points = self.points(army).ok_or(Refusal::NoCommandPoints)?;
        let as_it_was = draft.hq.filter(|_| self.step() != Some(Step::Orders));
        let hq = self.options().hq_rule.hooks().state_at_writing(as_it_was.unwrap_or(army.hq_at_orders()));
        Ok((self.delivered(draft, receiver, army.rating(), hq), points))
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
    fn with_standing(self, command: &'a Command, attacks: bool, others: &[Modifier]) -> Vec<Modifier> {
        let covers = |id: CommandId| self.staff.chain(command).any(|link| link.id == id);
        let standing =
            self.standing().iter().filter(|kept| (attacks || !kept.attacks_only) && kept.command.is_none_or(covers));
        standing.map(|kept| &kept.modifier).chain(others).cloned().collect()
    }
}
