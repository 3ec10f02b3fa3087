//! The distortion lock, an option: after a Dt, nothing may be sent to that command until it rolls a 6.

use crate::engine::{
    Die, Roll,
    cwb::{
        Command, CommandId, Order, OrderNumber, Origin, Owed, Play, Refusal, Status, Step, Time, View,
        event::StaffEvent, history::Teller, play::Played, staff::Staff,
    },
    dice::Rolled,
};
use serde::{Deserialize, Serialize};

const UNLOCKS: i32 = 6;

/// Its die is rolled as a delay roll of the order that was distorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lock {
    #[serde(rename = "order")]
    pub order: OrderNumber,
    /// The turn of its next die.
    #[serde(rename = "due")]
    pub due: Time,
}

impl Command {
    pub fn is_locked(&self) -> bool {
        self.lock.is_some()
    }
}

impl<'a> View<'a> {
    /// The command that `order` has locked, while it is so.
    pub fn locked_by(self, order: &Order) -> Option<&'a Command> {
        self.command(order.receiver()).filter(|it| it.lock.is_some_and(|lock| lock.order == order.number()))
    }

    pub(crate) fn lock_rolls(self) -> impl Iterator<Item = Owed<'a>> {
        self.staff.serving().filter_map(move |command| {
            let lock = command.lock.filter(|lock| self.step().is_some() && lock.due <= self.now())?;
            Some(Owed { turn: lock.due, step: Step::Delay, command, order: self.order(lock.order)?, is_ready: false })
        })
    }
}

impl Play<'_> {
    /// Ruling: a second Dt adds nothing. A correction that takes the first back lifts the lock.
    pub(super) fn follow_distortion(&mut self, order: &Order, was: Option<&Order>) -> Played {
        let is_distorted = order.status() == Status::Distorted;
        let is_same = was.is_some_and(|was| was.status() == order.status() && was.receiver() == order.receiver());
        if let Some(locked) = was.filter(|_| !is_same).and_then(|was| self.view().locked_by(was)) {
            self.note(StaffEvent::LockSet(locked.id, None))?;
        }
        let view = self.view();
        let is_free = view.command(order.receiver()).is_some_and(|it| it.lock.is_none());
        if !(is_distorted && !is_same && is_free && view.options().distortion_lock) {
            return Ok(());
        }
        let due = match order.last_roll() {
            None if order.dispatch.origin == Origin::Recorded => order.progress.due.max(view.own_turn()),
            rolled => view.daylight().after(rolled.unwrap_or(order.dispatch.arrives), 1),
        };
        self.note(StaffEvent::LockSet(order.receiver(), Some(Lock { order: order.number(), due })))
    }

    pub(super) fn roll_lock(&mut self, id: CommandId, roll: Roll<Die>) -> Played {
        let Some(Lock { order, due }) = self.view().staff.command(id)?.lock else { return Ok(()) };
        if due > self.view().own_turn() {
            return Err(Refusal::NotDue { order, due });
        }
        self.enter_for_owed(due, Step::Delay)?;
        let roll = self.dice.one(roll);
        let lock = (roll.get() != UNLOCKS).then(|| Lock { order, due: self.view().daylight().after(due, 1) });
        self.note(StaffEvent::LockRolled(id, roll, lock))
    }
}

impl Staff {
    pub fn set_lock(&mut self, id: CommandId, lock: Option<Lock>) -> Result<(), Refusal> {
        if let Some(Lock { order, .. }) = lock
            && self.order(order)?.receiver() != id
        {
            return Err(Refusal::NoSuchOrder(order));
        }
        self.command_mut(id)?.lock = lock;
        Ok(())
    }
}

impl Teller<'_, '_> {
    pub fn lock_set(&self, id: CommandId, is_locked: bool) -> String {
        format!(
            "{} is {}",
            self.addressee(id),
            if is_locked { "locked until a 6 is rolled" } else { "no longer locked" }
        )
    }

    pub fn lock_rolled(&self, id: CommandId, roll: Rolled, is_locked: bool) -> String {
        format!(
            "{}: {roll}, {}",
            self.addressee(id),
            if is_locked { "still locked" } else { "unlocked, and takes orders from the next turn" }
        )
    }
}
