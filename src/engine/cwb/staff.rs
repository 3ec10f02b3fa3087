//! One side's secret state.

use super::{
    Command, CommandId, Hq, Order, OrderNumber, Refusal, Reminder, ReminderId, Standing, Step, Time,
    combat::{Front, Markers},
    event::StaffEvent,
    orders::Payment,
    sheets::Sheets,
    victory::{Entered, Fallen},
};
use crate::engine::Side;
use rpds::VectorSync;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Staff {
    /// The time of this side's latest player turn.
    pub turn: Time,
    pub has_had_a_turn: bool,
    /// Secret, since the step at which a turn pauses tells what it holds.
    pub step: Step,
    /// Indexed by id.
    pub commands: Vec<Command>,
    /// By number. Copies share it, so that each tap can be tried on a copy of a long game's state.
    pub orders: VectorSync<Order>,
    /// The orders that are still open, by number, so that no tap reads the whole log.
    pub open: Vec<OrderNumber>,
    pub standing: Vec<Standing>,
    pub reminders: Vec<(ReminderId, Reminder)>,
    pub reminders_added: i32,
    pub sheets: Sheets,
    pub markers: Markers,
    pub front: Front,
    /// On its own phone, the opponent's turn that lies before its first act of command.
    pub their_turn: Option<Time>,
    pub fallen: Vec<Fallen>,
    pub entered: Entered,
    /// For the orders of this side's latest turn.
    pub payments: Vec<Payment>,
    /// The order whose entry, roll or correction the events now being applied follow from.
    pub cause: Option<OrderNumber>,
    /// The post that the last event gave a new leader.
    pub just_filled: Option<CommandId>,
}

/// Where the game stands as a side's event is applied.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub side: Side,
    pub now: Time,
    pub is_own_turn: bool,
}

impl Staff {
    pub fn new(turn: Time, is_active: bool, is_first: bool) -> Self {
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
            markers: Markers::default(),
            front: Front::default(),
            their_turn: (is_active && !is_first).then_some(turn),
            fallen: Vec::new(),
            entered: Entered::default(),
            payments,
            cause: None,
            just_filled: None,
        }
    }

    /// Hands each event to its subject.
    pub fn apply(&mut self, event: &StaffEvent, moment: Moment) -> Result<(), Refusal> {
        let (cause, just_filled) = (self.cause.take(), self.just_filled.take());
        if event.is_act_of_command() && self.their_turn.take().is_some() {
            self.front.begin_player_turn();
        }
        match event {
            StaffEvent::StepOpened(step) => self.step = *step,
            StaffEvent::HqSet(army, change, state, hex) => {
                self.set_hq(*army, *change, Hq { state: *state, hex: hex.clone() }, moment)?
            }
            StaffEvent::SettleRolled(army, _, state) => self.settle_hq(*army, *state)?,
            StaffEvent::SeatSet(army, _, seat) => self.set_seat(*army, *seat)?,
            StaffEvent::LockSet(id, lock) | StaffEvent::LockRolled(id, _, lock) => self.set_lock(*id, *lock)?,
            StaffEvent::DefenceRolled(check, holds) => self.note_defence_roll(check.command, *holds)?,
            StaffEvent::ContactReported(id, contact) => self.command_mut(*id)?.contact = *contact,
            StaffEvent::OrderEntered(dispatch, progress) => self.enter_order(dispatch, *progress, cause)?,
            StaffEvent::OrderCorrected(dispatch, progress) => self.correct_order(dispatch, *progress, moment.now)?,
            StaffEvent::OrderRolled(number, roll, reading, progress) => {
                self.roll_order(*number, *roll, reading.clone(), *progress)?
            }
            StaffEvent::OrderPutLast(number) => self.put_last(*number)?,
            StaffEvent::OrderEnded(number, status) => self.end_order(*number, *status, cause)?,
            StaffEvent::RollsWaived(_) => self.waive_rolls(moment.now)?,
            StaffEvent::InitiativeRolled(check, _) => self.note_try(check.command)?,
            StaffEvent::TryKept(venture) => self.keep_failed_try(venture.command, Some(venture))?,
            StaffEvent::TryDropped(id) => self.keep_failed_try(*id, None)?,
            StaffEvent::StoppageRolled(check, goes_on) => self.note_stoppage_roll(check.command, *goes_on)?,
            StaffEvent::StoppageFactsSet(id, facts) => self.set_stoppage_facts(*id, *facts)?,
            StaffEvent::FireReported(id, fire) => self.set_fire_taken(*id, *fire)?,
            StaffEvent::VanguardStopped(order, divisions) => self.halt(*order, divisions)?,
            StaffEvent::Retreated(id) => self.retreat(*id)?,
            StaffEvent::Sheet(event) => self.apply_to_sheets(event, moment)?,
            StaffEvent::StatesKept(states) => self.markers.keep(states),
            StaffEvent::RecoveryMarked(id, is_marked) => self.markers.mark_for_recovery(*id, *is_marked),
            StaffEvent::FireCalled(_, spent) => self.sheets.spend(*spent),
            StaffEvent::FigureSet(id, figure) => self.entered.set(id, *figure),
            StaffEvent::FallenRecorded(name, level) => {
                self.fallen.push(Fallen { name: name.clone(), former_names: Vec::new(), level: *level })
            }
            StaffEvent::CommandSet(id, change, profile) => self.set_command(*id, *change, profile, just_filled)?,
            StaffEvent::CommandRemoved(id) => self.remove_command(*id)?,
            StaffEvent::UnitUnderDivision => self.just_filled = just_filled,
            StaffEvent::ActingSet(army, leader) => self.set_acting(*army, *leader)?,
            StaffEvent::ArrivalRolled(id, .., may_enter) => self.note_arrival_roll(*id, *may_enter)?,
            StaffEvent::ArrivalPutOff(id) => self.put_off_arrival(*id)?,
            StaffEvent::ReminderAdded(reminder) => self.keep_reminder(reminder)?,
            StaffEvent::RatingRolled(id, ..) => self.command(*id).map(drop)?,
            StaffEvent::ReminderEnded(id, _) => self.drop_reminder(*id)?,
            StaffEvent::StandingAdded(standing) => self.keep_standing(standing)?,
            StaffEvent::StandingRemoved(position) => self.drop_standing(*position)?,
        }
        self.drop_needless_checks();
        Ok(())
    }
}
