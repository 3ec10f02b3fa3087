//! Turns an action into events, or refuses it.

use super::{
    Action, Event, Refusal, State, View,
    event::{StaffEvent, TableEvent},
};
use crate::engine::{Side, play};

pub(super) type Played = Result<(), Refusal>;

pub(crate) type Play<'a> = play::Play<'a, State>;

/// Who else plays on this phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Company {
    /// The opponent's turns are played elsewhere.
    Alone,
    BehindCurtain,
    /// One player runs both sides.
    Solo,
}

impl Company {
    pub fn seats_both(self) -> bool {
        self != Self::Alone
    }
}

pub(crate) struct Actor {
    pub side: Side,
    /// The player has said "Do it anyway".
    pub anyway: bool,
    /// Set if that was needed.
    pub out_of_sequence: bool,
}

impl Play<'_> {
    pub fn run(&mut self, action: &Action) -> Played {
        let attackers = self.attackers_under_fire();
        self.decide(action)?;
        self.relieve_acting()?;
        attackers.into_iter().try_for_each(|id| self.cease_fire_if_attack_is_over(id))
    }

    fn decide(&mut self, action: &Action) -> Played {
        match action {
            Action::StartMovement => self.start_movement(),
            Action::BeginTurn => self.begin_own_turn(),
            Action::EndTurn => self.end_turn(),
            Action::CorrectClock { time, side } => self.correct_clock(*time, *side),
            Action::RollMissed => self.roll_missed(),
            Action::WaiveMissed => self.waive_missed(),
            Action::MoveHq { army, hex } => self.move_hq(*army, hex.clone()),
            Action::RollToSettle { army, roll } => self.roll_to_settle(*army, *roll),
            Action::DisplaceHq { army, hex } => self.displace_hq(*army, hex.clone()),
            Action::CorrectHq { army, state, hex, is_since_orders } => {
                self.correct_hq(*army, *state, hex.clone(), *is_since_orders)
            }
            Action::Series(army, act) => self.view().hq_hooks().act(self, *army, act),
            Action::SendOrder(draft) => self.send_order(draft),
            Action::RollAcceptance { order, roll, modifiers, out_of_radius } => {
                self.roll_acceptance(*order, *roll, modifiers, out_of_radius)
            }
            Action::RollDelay { order, roll, out_of_radius } => self.roll_delay(*order, *roll, out_of_radius),
            Action::CarryOut(order) => self.carry_out(*order),
            Action::Rejoin(order) => self.rejoin(*order),
            Action::RecordOrder { draft, progress } => self.record_order(draft, *progress),
            Action::CorrectOrder { order, draft, progress, out_of_radius, is_latest } => {
                self.correct_order(*order, draft, *progress, out_of_radius, *is_latest)
            }
            Action::Venture(venture, roll) => self.venture(venture, *roll),
            Action::GiveUpTry(command) => self.give_up_try(*command),
            Action::DeclareLooseCannon(command) => self.loose_cannon(*command),
            Action::ReportFire(command, fire) => self.report_fire(*command, *fire),
            Action::ReportContact(command, contact) => self.report_contact(*command, *contact),
            Action::ReportCombat { command, combat } => self.set_stoppage_facts(*command, *combat),
            Action::RollStoppage { command, roll, modifiers } => self.roll_stoppage(*command, *roll, modifiers),
            Action::EmergencyRetreat(command) => self.retreat(*command),
            Action::AddCommand(profile) => self.add_command(profile.clone()),
            Action::CorrectCommand { command, profile } => self.correct_command(*command, profile.clone()),
            Action::RemoveCommand(command) => self.remove_command(*command),
            Action::EnterMap(command) => self.enter_map(*command),
            Action::Detach { command, to } => self.detach(*command, *to),
            Action::HandOver(handover) => self.hand_over(handover),
            Action::SetActing(army, leader) => self.set_acting(*army, *leader),
            Action::Expect(expectation) => self.expect(expectation),
            Action::RollToArrive(command, roll) => self.roll_to_arrive(*command, *roll),
            Action::PutOff(command) => self.put_off(*command),
            Action::Arrive(command) => self.arrive(*command),
            Action::AddReminder(reminder) => self.add_reminder(reminder),
            Action::RollRating(roll) => self.roll_rating(*roll),
            Action::EndReminder(id) => self.end_reminder(*id),
            Action::AddBrigade(brigade) => self.add_brigade(brigade),
            Action::CorrectBrigade(id, brigade) => self.correct_brigade(*id, brigade),
            Action::RemoveBrigade(id) => self.remove_brigade(*id),
            Action::MarkBox(id, loss) => self.mark_box(*id, *loss, 1),
            Action::ClearBox(id, loss) => self.mark_box(*id, *loss, -1),
            Action::SetTick(division, tick) => self.set_tick(division, *tick),
            Action::SetTotals(totals) => self.set_totals(*totals),
            Action::RecordFallen(name, level) => self.note(StaffEvent::FallenRecorded(name.clone(), *level)),
            Action::NoteBackup => self.announce(TableEvent::BackedUp),
            Action::OpenSheets(are_open) => self.open_sheets(*are_open),
            Action::Fight(fight, throws) => self.fight(fight, throws),
            Action::CallFire(volley, mark) => self.call_fire(volley, *mark),
            Action::SetState(side, brigades, state) => self.set_state(*side, brigades, *state),
            Action::MarkForRecovery(id, is_marked) => self.mark_for_recovery(*id, *is_marked),
            Action::DismissLeaderHit => self.dismiss_hit(),
            Action::Brief(briefing) => self.brief(briefing),
            Action::SetFigure(id, figure) => self.set_figure(id, *figure),
            Action::EndGame => self.end_game(),
            Action::AddStanding(standing) => self.note(StaffEvent::StandingAdded(standing.clone())),
            Action::RemoveStanding(position) => self.note(StaffEvent::StandingRemoved(*position)),
            Action::SetCharts(charts) => self.set_charts(charts),
            Action::SetSchedule { first_player, daylight } => self.set_schedule(*first_player, *daylight),
        }
    }

    pub(super) fn view(&self) -> View<'_> {
        self.state().view(self.actor.side)
    }

    /// Emits an event for this side's eyes only.
    pub(super) fn note(&mut self, event: StaffEvent) -> Played {
        self.note_for(self.actor.side, event)
    }

    pub(super) fn note_for(&mut self, side: Side, event: StaffEvent) -> Played {
        self.emit(Event::Staff(side, event))
    }

    pub(super) fn announce(&mut self, event: TableEvent) -> Played {
        self.emit(Event::Table(event))
    }
}
