//! A side's order log, and its command points.

use crate::engine::{
    Bounded, Figure,
    cwb::{
        Command, CommandId, Dispatch, Order, OrderNumber, Progress, Refusal, Status, Step, Time, View, staff::Staff,
    },
};

/// An army's command points this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    pub left: i32,
    pub total: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Payment {
    pub order: OrderNumber,
    pub army: CommandId,
    pub points: i32,
}

impl<'a> View<'a> {
    /// `None` for an army without its commander or its HQ, unless a leader acts for it; and
    /// while his rating has not been given.
    pub fn points(self, army: &Command) -> Option<Points> {
        let commander = self.acting(army).or(army.profile.on_map.then_some(army))?;
        let total = self.charts().points(commander.profile.rating()?);
        Some(Points { left: (total.value - self.staff.points_spent(army.id)).max(0), total })
    }

    /// Whom an order to `command` is for. That to an army is for its HQ.
    pub fn addressee(self, command: &Command) -> String {
        if command.is_army() { command.addressee().to_string() } else { self.called(command) }
    }

    /// The accepted order that a command acts on: its own, or else that of the nearest above it.
    pub fn order_followed(self, command: &'a Command) -> Option<&'a Order> {
        self.staff.chain(command).filter(|it| !it.is_army()).find_map(|it| self.accepted(it.id))
    }

    pub fn order(self, number: OrderNumber) -> Option<&'a Order> {
        self.staff.order(number).ok()
    }

    /// The whole log, by number.
    pub fn orders(self) -> impl DoubleEndedIterator<Item = &'a Order> {
        self.staff.orders.iter()
    }

    /// The orders under way, delayed or accepted, by number.
    pub fn open_orders(self) -> impl Iterator<Item = &'a Order> {
        self.staff.open_orders()
    }

    pub fn accepted(self, command: CommandId) -> Option<&'a Order> {
        self.open_orders().find(|order| order.receiver() == command && order.status() == Status::Accepted)
    }

    pub fn delayed(self, command: CommandId) -> Option<&'a Order> {
        self.open_orders().find(|order| order.receiver() == command && order.status().is_delayed())
    }

    /// The accepted attack order that `command` is on.
    pub fn attack(self, command: CommandId) -> Option<&'a Order> {
        self.accepted(command).filter(|order| order.is_accepted_attack())
    }

    /// The attack that a command is on: by its own order, or else by that of the one above it.
    pub fn attack_followed(self, command: CommandId) -> Option<&'a Order> {
        self.order_followed(self.command(command)?).filter(|order| order.is_accepted_attack())
    }

    /// Whether orders can still be written in this turn.
    pub fn is_writing(self) -> bool {
        self.step() == Some(Step::Orders) && self.has_commander()
    }

    /// Whether a command with an HQ of its own has accepted an order in this turn. It acts on it once
    /// its leader has entered that HQ's hex.
    pub fn has_order_for_an_hq(self) -> bool {
        let new = self.open_orders().filter(|it| it.status() == Status::Accepted && it.progress.due > self.own_turn());
        new.filter_map(|order| self.command(order.receiver()))
            .any(|receiver| !receiver.profile.level.holds_goals() && !receiver.is_army())
    }

    /// The divisions and units to which an order for `receiver` may give a goal by a clause.
    pub fn goal_takers(self, receiver: CommandId) -> impl Iterator<Item = &'a Command> {
        self.staff.subordinates(receiver).filter(|below| below.profile.level.holds_goals())
    }
}

impl Staff {
    pub fn order(&self, number: OrderNumber) -> Result<&Order, Refusal> {
        self.orders.get(number.get() as usize - 1).ok_or(Refusal::NoSuchOrder(number))
    }

    pub fn open_orders(&self) -> impl Iterator<Item = &Order> {
        self.open.iter().filter_map(|number| self.order(*number).ok())
    }

    pub fn points_spent(&self, army: CommandId) -> i32 {
        let paid = self.payments.iter().filter(|payment| payment.army == army);
        paid.fold(0, |spent, payment| spent.saturating_add(payment.points))
    }

    pub fn sent_this_turn(&self, army: CommandId) -> impl Iterator<Item = OrderNumber> {
        self.payments.iter().filter(move |payment| payment.army == army).map(|payment| payment.order)
    }

    /// What was paid for an order, while it is still the turn of its writing.
    pub fn payment(&self, order: OrderNumber, now: Time) -> Option<Payment> {
        self.payments.iter().copied().find(|payment| payment.order == order && self.turn == now)
    }

    pub fn next_order_number(&self) -> OrderNumber {
        OrderNumber::nearest(self.orders.len() as i32 + 1)
    }

    pub fn check_held_orders(&self) -> Result<(), Refusal> {
        let mut holds = vec![[false; 2]; self.commands.len()];
        for order in self.open_orders().filter(|order| order.status() != Status::UnderWay) {
            let held = &mut holds[order.receiver().get() as usize][usize::from(order.status().is_delayed())];
            if std::mem::replace(held, true) {
                return Err(Refusal::HoldsTwo(order.dispatch.receiver.clone()));
            }
        }
        Ok(())
    }

    /// A closed order may name a command that has since been removed.
    pub(crate) fn check_receiver(&self, dispatch: &Dispatch, progress: Progress) -> Result<(), Refusal> {
        match self.commands.get(dispatch.draft.receiver.get() as usize) {
            Some(receiver) if receiver.is_army() != dispatch.draft.hq_to.is_some() => Err(Refusal::ArmyTakesNoOrders),
            Some(receiver) if !(receiver.removed && progress.status.is_open()) => Ok(()),
            _ => Err(Refusal::NoSuchCommand),
        }
    }
}
