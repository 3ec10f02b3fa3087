//! One side's secret state.

mod fit;
mod fold;
mod orders;

use super::{Command, CommandId, Order, OrderNumber, Refusal, Standing, Step, Time};
use crate::engine::{Bounded, Name};
use rpds::VectorSync;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Staff {
    /// The time of this side's latest player turn.
    pub turn: Time,
    /// Secret, since the step at which a turn pauses tells what it holds.
    pub step: Step,
    /// Indexed by id.
    pub commands: Vec<Command>,
    /// By number. Copies share it, so that each tap can be tried on a copy of a long game's state.
    pub orders: VectorSync<Order>,
    /// The orders that are still open, by number, so that no tap reads the whole log.
    open: Vec<OrderNumber>,
    pub standing: Vec<Standing>,
    /// For the orders of this side's latest turn.
    payments: Vec<Payment>,
    /// The order whose entry, roll or correction the events now being applied follow from.
    cause: Option<OrderNumber>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Payment {
    order: OrderNumber,
    pub army: CommandId,
    pub points: i32,
}

/// Where the game stands as a side's event is applied.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub now: Time,
    pub is_own_turn: bool,
}

impl Staff {
    pub fn new(turn: Time) -> Self {
        let (commands, open, standing, payments) = Default::default();
        Self {
            turn,
            step: Step::Orders,
            commands,
            orders: VectorSync::new_sync(),
            open,
            standing,
            payments,
            cause: None,
        }
    }

    pub fn command(&self, id: CommandId) -> Result<&Command, Refusal> {
        self.commands.get(id.get() as usize).filter(|command| !command.removed).ok_or(Refusal::NoSuchCommand)
    }

    /// Also of a command that has been removed.
    pub fn name_of(&self, id: CommandId) -> Name {
        self.commands.get(id.get() as usize).map(|command| command.short_name().clone()).unwrap_or_default()
    }

    pub fn serving(&self) -> impl Iterator<Item = &Command> {
        self.commands.iter().filter(|command| !command.removed)
    }

    pub fn subordinates(&self, id: CommandId) -> impl Iterator<Item = &Command> {
        self.serving().filter(move |command| command.profile.parent == Some(id))
    }

    /// The command, then each one above it. Levels rise strictly, so the chain ends.
    pub fn chain<'a>(&'a self, command: &'a Command) -> impl Iterator<Item = &'a Command> {
        std::iter::successors(Some(command), |below| self.command(below.profile.parent?).ok())
    }

    pub fn next_command_id(&self) -> CommandId {
        CommandId::nearest(self.commands.len() as i32)
    }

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

    /// What was paid for an order, while it is still the turn of its writing.
    pub fn payment(&self, order: OrderNumber, now: Time) -> Option<Payment> {
        self.payments.iter().copied().find(|payment| payment.order == order && self.turn == now)
    }

    pub fn next_order_number(&self) -> OrderNumber {
        OrderNumber::nearest(self.orders.len() as i32 + 1)
    }
}
