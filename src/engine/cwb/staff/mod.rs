//! One side's secret state.

mod fit;
mod fold;

use super::{Command, CommandId, Order, OrderNumber, Refusal, Standing, Step, Time};
use crate::engine::Bounded;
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
}

impl Staff {
    pub fn new(turn: Time) -> Self {
        let (commands, open, standing) = Default::default();
        Self { turn, step: Step::Orders, commands, orders: VectorSync::new_sync(), open, standing }
    }

    pub fn command(&self, id: CommandId) -> Result<&Command, Refusal> {
        self.commands.get(id.get() as usize).filter(|command| !command.removed).ok_or(Refusal::NoSuchCommand)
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

    pub fn next_order_number(&self) -> OrderNumber {
        OrderNumber::nearest(self.orders.len() as i32 + 1)
    }
}
