//! Events in the game's words. Each subject tells its own, in its `words.rs`.

mod kinds;
mod passage;
mod past;

pub use passage::Passage;
pub(crate) use past::Past;

use crate::engine::{
    counted,
    cwb::{
        Event, Step, View,
        combat::Desk,
        event::{StaffEvent, TableEvent, TargetRoll},
        sheets::{Brigade, SheetEvent},
    },
};

/// Tells one event, knowing how things stood before it.
pub(super) struct Teller<'v, 'e> {
    pub view: View<'v>,
    pub desk: Desk<'v>,
    pub past: Past<'e>,
}

impl View<'_> {
    /// The event must be one that this side may see.
    pub(crate) fn narrate(self, event: &Event, desk: Desk, past: Past) -> String {
        let teller = Teller { view: self, desk, past };
        match event {
            Event::Table(event) => teller.table_event(event),
            Event::Staff(_, event) => teller.staff_event(event),
            Event::Fight(fight) => teller.sheet_event(SheetEvent::Fought(Box::new(fight.part_of(self.side)))),
        }
    }
}

impl Teller<'_, '_> {
    fn table_event(&self, event: &TableEvent) -> String {
        match event {
            TableEvent::TurnBegan(time, side) => format!("{side} turn of {time} began"),
            TableEvent::ClockSet(time, side) => self.clock_set(*time, *side),
            TableEvent::ScheduleSet(first, day) => self.schedule_set(*first, *day),
            TableEvent::ChartsSet(charts) => format!("Charts set: {}", charts.changes(&self.past.charts())),
            TableEvent::LooseCannon(cannon) => cannon.to_string(),
            TableEvent::SheetsOpened(true) => "The loss sheets are open to both players".to_owned(),
            TableEvent::SheetsOpened(false) => "The loss sheets are secret again".to_owned(),
            TableEvent::Briefed(briefing) => match briefing.last_turn {
                Some(last) => format!("Scenario set up, to end with the turn of {last}"),
                None => "Scenario set up".to_owned(),
            },
            TableEvent::GroundHeld(id, figure) => format!("{}: {figure}", id.title()),
            TableEvent::GameEnded => "The game is declared over".to_owned(),
            TableEvent::BackedUp => "A backup of both sides was made".to_owned(),
        }
    }

    fn staff_event(&self, event: &StaffEvent) -> String {
        match event {
            StaffEvent::StepOpened(Step::Orders) => "Their turn is over".to_owned(),
            StaffEvent::StepOpened(step) => format!("{step} opened"),
            StaffEvent::RollsWaived(count) => {
                format!("Waived up to {} of the turns passed over", counted(*count, "roll"))
            }
            StaffEvent::HqSet(army, change, state, hex) => self.hq_set(*army, *change, *state, hex.as_ref()),
            StaffEvent::SettleRolled(army, roll, state) => self.settling_roll(*army, *roll, *state),
            StaffEvent::SeatSet(army, change, seat) => self.seat_set(*army, *change, *seat),
            StaffEvent::LockSet(id, lock) => self.lock_set(*id, lock.is_some()),
            StaffEvent::LockRolled(id, roll, lock) => self.lock_rolled(*id, *roll, lock.is_some()),
            StaffEvent::DefenceRolled(check, holds) => self.defence_roll(check, *holds),
            StaffEvent::ContactReported(id, contact) => self.contact_reported(*id, *contact),
            StaffEvent::OrderEntered(dispatch, progress) => self.order_entered(dispatch, progress.status),
            StaffEvent::OrderCorrected(dispatch, progress) => self.order_corrected(dispatch, *progress),
            StaffEvent::OrderRolled(number, roll, reading, progress) => {
                self.order_rolled(*number, *roll, reading.as_ref(), progress.status)
            }
            StaffEvent::OrderPutLast(number) => self.order_put_last(*number),
            StaffEvent::OrderEnded(number, status) => self.order_ended(*number, *status),
            StaffEvent::InitiativeRolled(check, result) => self.initiative_roll(check, *result),
            StaffEvent::TryKept(venture) => self.try_kept(venture.command),
            StaffEvent::TryDropped(id) => self.try_dropped(*id),
            StaffEvent::StoppageRolled(check, goes_on) => self.stoppage_roll(check, *goes_on),
            StaffEvent::StoppageFactsSet(id, facts) => self.stoppage_facts_set(*id, *facts),
            StaffEvent::FireReported(id, fire) => self.fire_reported(*id, *fire),
            StaffEvent::VanguardStopped(order, divisions) => self.vanguard_stopped(*order, divisions),
            StaffEvent::Retreated(id) => self.retreated(*id),
            StaffEvent::CommandSet(id, change, profile) => self.command_set(*id, *change, profile),
            StaffEvent::CommandRemoved(id) => format!("Removed: {}", self.post(*id)),
            StaffEvent::UnitUnderDivision => "A unit stands under a division".to_owned(),
            StaffEvent::ActingSet(army, leader) => self.acting_set(*army, *leader),
            StaffEvent::ArrivalRolled(id, roll, needed, may_enter) => {
                self.arrival_roll(*id, *roll, *needed, *may_enter)
            }
            StaffEvent::ArrivalPutOff(id) => self.arrival_put_off(*id),
            StaffEvent::ReminderAdded(reminder) => {
                format!("{}: “{}”", self.view.cue_in_words(reminder.cue), reminder.text)
            }
            StaffEvent::RatingRolled(id, roll, rating) => self.rating_rolled(*id, *roll, *rating),
            StaffEvent::ReminderEnded(_, text) => format!("Done with “{text}”"),
            StaffEvent::StandingAdded(standing) => self.standing_added(standing),
            StaffEvent::StandingRemoved(position) => self.standing_removed(*position),
            StaffEvent::StatesKept(states) => self.states_kept(states),
            StaffEvent::RecoveryMarked(id, is_marked) => self.recovery_marked(*id, *is_marked),
            StaffEvent::FireCalled(call, spent) => call.in_history(*spent),
            StaffEvent::Sheet(event) => self.sheet_event(event.clone()),
            StaffEvent::FigureSet(id, figure) => format!("{}: {figure}", id.title()),
            StaffEvent::FallenRecorded(name, _) => format!("{name} fell before this game"),
        }
    }

    /// A mark or a fight is stored under the brigade's ID alone, and players know it by its name.
    fn sheet_event(&self, mut event: SheetEvent) -> String {
        match &mut event {
            SheetEvent::Marked(it) => {
                it.name = Brigade::full_title_of(self.view.sheets().brigade(it.brigade), &it.name)
            }
            SheetEvent::Fought(it) => it.report.fates.iter_mut().for_each(|fate| *fate = self.desk.named_in_full(fate)),
            _ => {}
        }
        event.to_string()
    }

    pub fn target_roll(&self, what: &str, check: &TargetRoll, result: &str, basis: &str) -> String {
        let TargetRoll { command, roll, needed, .. } = check;
        let dice = if check.dice.terms().is_empty() { String::new() } else { format!("; dice {}", check.dice) };
        format!("{}, {what}: {roll}, {result} (needed {needed}; {basis} {}{dice})", self.called(*command), check.basis)
    }
}
