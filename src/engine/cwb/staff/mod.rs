//! One side's secret state.

mod fire;
mod fit;
mod fold;
mod orders;
mod sheets;

use super::{
    Command, CommandId, Order, OrderNumber, Refusal, Reminder, ReminderId, Standing, Step, Time,
    sheets::Sheets,
    victory::{Entered, Fallen},
};
use crate::engine::{Bounded, Name, Side};
use rpds::VectorSync;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Staff {
    /// The time of this side's latest player turn.
    pub turn: Time,
    has_had_a_turn: bool,
    /// Secret, since the step at which a turn pauses tells what it holds.
    pub step: Step,
    /// Indexed by id.
    pub commands: Vec<Command>,
    /// By number. Copies share it, so that each tap can be tried on a copy of a long game's state.
    pub orders: VectorSync<Order>,
    /// The orders that are still open, by number, so that no tap reads the whole log.
    open: Vec<OrderNumber>,
    pub standing: Vec<Standing>,
    pub reminders: Vec<(ReminderId, Reminder)>,
    reminders_added: i32,
    pub sheets: Sheets,
    pub fallen: Vec<Fallen>,
    pub entered: Entered,
    /// For the orders of this side's latest turn.
    payments: Vec<Payment>,
    /// The order whose entry, roll or correction the events now being applied follow from.
    pub cause: Option<OrderNumber>,
    /// The post that the last event gave a new leader.
    just_filled: Option<CommandId>,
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
    pub side: Side,
    pub now: Time,
    pub is_own_turn: bool,
}

impl Staff {
    pub fn new(turn: Time, is_active: bool) -> Self {
        let (commands, open, standing, payments) = Default::default();
        Self {
            turn,
            has_had_a_turn: is_active,
            step: Step::Orders,
            commands,
            orders: VectorSync::new_sync(),
            open,
            standing,
            reminders: Vec::new(),
            reminders_added: 0,
            sheets: Sheets::default(),
            fallen: Vec::new(),
            entered: Entered::default(),
            payments,
            cause: None,
            just_filled: None,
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

    /// The command whose arrival brings this one in.
    pub fn awaited_with<'a>(&'a self, command: &'a Command) -> Option<&'a Command> {
        self.chain(command)
            .take_while(|link| !link.profile.on_map && (link.id == command.id || !link.is_army()))
            .find(|link| link.profile.arrival.is_some())
    }

    pub fn acting(&self, army: &Command) -> Option<&Command> {
        let named = army.acting?;
        self.command(named.0).ok().filter(|it| it.incumbent() == named && self.may_act_for(army, it).is_ok())
    }

    pub fn may_act_for(&self, army: &Command, command: &Command) -> Result<(), Refusal> {
        if !army.is_army() {
            Err(Refusal::NotAnArmy)
        } else if army.has_own_commander() {
            Err(Refusal::HasCommander(army.short_name().clone()))
        } else if command.profile.leader.is_none() || self.chain(command).skip(1).all(|above| above.id != army.id) {
            Err(Refusal::CannotAct)
        } else {
            Ok(())
        }
    }

    /// The command whose leader writes an army's orders.
    pub fn author_for<'a>(&'a self, army: &'a Command) -> &'a Command {
        self.acting(army).unwrap_or(army)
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
}
