//! What one side knows, and what is due from it.

use super::{
    Charts, Command, CommandId, Daylight, LooseCannon, Options, Order, OrderNumber, Profile, Refusal, Standing, Status,
    Step, Time, staff::Staff, state::Table,
};
use crate::engine::{Figure, Side, Source, Term};

/// One side's view of the CWB half. It has no reference to the other side's secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(super) table: &'a Table,
    pub(super) staff: &'a Staff,
    pub(super) side: Side,
}

/// An army's command points this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    pub left: i32,
    pub total: Figure,
}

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
    pub fn side(self) -> Side {
        self.side
    }

    pub fn now(self) -> Time {
        self.table.now
    }

    /// The time of this side's latest player turn, from which its orders are dated.
    pub fn own_turn(self) -> Time {
        self.staff.turn
    }

    pub fn active_side(self) -> Side {
        self.table.active
    }

    pub fn first_player(self) -> Side {
        self.table.first_player
    }

    /// The step that is open, or `None` in the opponent's turn.
    pub fn step(self) -> Option<Step> {
        (self.table.active == self.side).then_some(self.staff.step)
    }

    pub fn daylight(self) -> Daylight {
        self.table.daylight
    }

    pub fn charts(self) -> &'a Charts {
        &self.table.charts
    }

    pub fn options(self) -> Options {
        self.charts().options()
    }

    pub fn loose_cannons(self) -> &'a [LooseCannon] {
        &self.table.loose_cannons
    }

    pub fn standing(self) -> &'a [Standing] {
        &self.staff.standing
    }

    pub fn command(self, id: CommandId) -> Option<&'a Command> {
        self.staff.command(id).ok()
    }

    pub(crate) fn named(self, name: &str) -> Option<&'a Command> {
        let exactly = self.staff.serving().find(|command| *command.profile.name == *name);
        exactly.or_else(|| self.staff.serving().find(|command| command.profile.name.is_like(name)))
    }

    /// Its [short name](Command::short_name), with its formation if another command goes by that name too.
    pub fn called(self, command: &Command) -> String {
        self.told_apart(command.id, &command.profile)
    }

    pub(super) fn told_apart(self, id: CommandId, profile: &Profile) -> String {
        let name = profile.short_name();
        let has_namesake =
            *name != profile.name && self.staff.serving().any(|other| other.id != id && other.short_name() == name);
        if has_namesake { format!("{name} ({})", profile.name) } else { name.to_string() }
    }

    /// Every command, each followed by those under it.
    pub fn commands(self) -> Vec<&'a Command> {
        fn add<'a>(staff: &'a Staff, command: &'a Command, all: &mut Vec<&'a Command>) {
            all.push(command);
            staff.subordinates(command.id).for_each(|below| add(staff, below, all));
        }
        let mut all = Vec::new();
        self.armies().for_each(|army| add(self.staff, army, &mut all));
        all
    }

    pub fn armies(self) -> impl Iterator<Item = &'a Command> {
        self.staff.serving().filter(|command| command.is_army())
    }

    /// The first army, if its HQ is on the map.
    pub(crate) fn hq_on_map(self) -> Option<&'a Command> {
        self.armies().next().filter(|army| army.profile.on_map)
    }

    /// The commands above `command`, nearest first.
    pub fn superiors(self, command: &'a Command) -> impl Iterator<Item = &'a Command> {
        self.staff.chain(command).skip(1)
    }

    pub fn army_of(self, command: &'a Command) -> &'a Command {
        self.superiors(command).last().unwrap_or(command)
    }

    /// The divisions and units to which an order for `receiver` may give a goal by a clause.
    pub fn goal_takers(self, receiver: CommandId) -> impl Iterator<Item = &'a Command> {
        self.staff.subordinates(receiver).filter(|below| below.profile.level.holds_goals())
    }

    /// The command whose leader acts for an army that is without its commander or its HQ.
    pub fn acting(self, army: &Command) -> Option<&'a Command> {
        self.staff.acting(army)
    }

    /// # Errors
    /// The reason that `command`'s leader cannot be `army`'s acting commander.
    pub fn may_act_for(self, army: &Command, command: &Command) -> Result<(), Refusal> {
        self.staff.may_act_for(army, command)
    }

    /// `None` for an army without its commander or its HQ, unless a leader acts for it; and
    /// while his rating has not been given.
    pub fn points(self, army: &Command) -> Option<Points> {
        let commander = self.acting(army).or(army.profile.on_map.then_some(army))?;
        let total = self.charts().points(commander.profile.rating()?);
        Some(Points { left: (total.value - self.staff.points_spent(army.id)).max(0), total })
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
        self.attack(self.staff.chain(self.command(command)?).find(|it| self.accepted(it.id).is_some())?.id)
    }

    /// Whether any army of the side has someone to write its orders.
    pub fn has_commander(self) -> bool {
        self.armies().any(|army| self.commander(army).is_some())
    }

    /// Whether orders can still be written in this turn.
    pub fn is_writing(self) -> bool {
        self.step() == Some(Step::Orders) && self.has_commander()
    }

    /// Whether a command with an HQ of its own has accepted an order in this turn. It acts on it once
    /// its leader has entered that HQ's hex.
    pub fn has_order_for_an_hq(self) -> bool {
        let new = self.open_orders().filter(|it| it.status() == Status::Accepted && it.progress.due > self.own_turn());
        new.filter_map(|order| self.command(order.receiver())).any(|receiver| !receiver.profile.level.holds_goals())
    }

    /// The rolls owed now, in the order in which the rules take them.
    pub fn owed(self) -> Vec<Owed<'a>> {
        let mut owed: Vec<_> = self.open_orders().filter_map(|order| self.owed_for(order)).collect();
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

    /// What a moving HQ took off an order: as it was rolled, or as it will be.
    pub fn hq_penalty(self, order: &Order) -> Option<Figure> {
        if order.status() == Status::UnderWay {
            return self.charts().hq_penalty(order.dispatch.draft.hq?);
        }
        order.reading()?.value.terms().iter().find(|term| term.source() == Source::MovingHq).map(Term::figure)
    }

    fn owed_for(self, order: &'a Order) -> Option<Owed<'a>> {
        let (open_step, command) = (self.step()?, self.command(order.receiver())?);
        let (turn, step) = match order.status() {
            status if status.awaits_roll() && self.is_awaited(command) => return None,
            Status::UnderWay => (order.progress.due, Step::Acceptance),
            Status::Delay1 | Status::Delay2 => (order.progress.due, Step::Delay),
            _ if !self.fire_taken(command).last_turn || self.may_check_stoppage(command).is_err() => return None,
            _ if open_step <= Step::Stoppage || !command.missed_checks.is_empty() => {
                (self.stoppage_turn(command), Step::Stoppage)
            }
            _ => return None,
        };
        (turn <= self.now()).then_some(Owed { turn, step, command, order, is_ready: false })
    }

    /// Whether the army's HQ may roll to settle once the Movement Phase is open (V3).
    ///
    /// # Errors
    /// The reason that it may not.
    pub fn may_settle(self, army: &Command) -> Result<(), Refusal> {
        self.options().hq_rule.hooks().may_settle(army)
    }
}
