//! The rolls that must be made before the turn goes on.

use crate::engine::cwb::{Command, Order, Status, Step, Time, View};

/// A roll that must be made before the turn goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owed<'a> {
    /// Earlier than now if the clock was moved past it.
    pub turn: Time,
    /// Stoppage, delay or acceptance.
    pub step: Step,
    pub command: &'a Command,
    pub order: &'a Order,
    /// No other roll must come before it.
    pub is_ready: bool,
}

impl<'a> View<'a> {
    /// The rolls owed now, in the order in which the rules take them.
    pub fn owed(self) -> Vec<Owed<'a>> {
        let mut owed: Vec<_> =
            self.open_orders().filter_map(|order| self.owed_for(order)).chain(self.lock_rolls()).collect();
        owed.sort_by_key(|roll| (roll.turn, roll.step));
        let alongside_first = owed.partition_point(|roll| (roll.turn, roll.step) == (owed[0].turn, owed[0].step));
        for place in 0..alongside_first {
            owed[place].is_ready = owed[..place].iter().all(|earlier| earlier.command.id != owed[place].command.id);
        }
        owed
    }

    /// The most rolls that the turns passed over can still call for. An order that is accepted, or an
    /// attack that stops, needs no more.
    pub fn missed_rolls(self) -> usize {
        let rolls = |owed: &Owed| match owed.step {
            Step::Stoppage => owed.command.missed_checks.len(),
            _ => self.daylight().turns_between(owed.turn, self.now()).max(1),
        };
        let arrivals = self.staff.serving().filter(|_| self.step().is_some()).map(|it| it.missed_arrivals.len());
        self.owed().iter().filter(|owed| owed.turn < self.now()).map(rolls).sum::<usize>() + arrivals.sum::<usize>()
    }

    fn owed_for(self, order: &'a Order) -> Option<Owed<'a>> {
        let (open_step, command) = (self.step()?, self.command(order.receiver())?);
        let (turn, step) = match order.status() {
            status if status.awaits_roll() && self.is_awaited(command) => return None,
            Status::UnderWay => (order.progress.due, Step::Acceptance),
            Status::Delay1 | Status::Delay2 => (order.progress.due, Step::Delay),
            _ => (self.stoppage_owed(command, open_step)?, Step::Stoppage),
        };
        (turn <= self.now()).then_some(Owed { turn, step, command, order, is_ready: false })
    }
}
