//! The HQ's travel, the commander's rides and his conference, behind the hooks.

use super::{Issue, Seat, SeatChange};
use crate::engine::{
    Keyword, OrderText, Side, Sum,
    cwb::{
        Command, CommandId, Distance, Draft, Hex, HqRefusal, HqState, Kind, Method, Order, Play, Quote, Refusal,
        Status, Step, Time, View, Way,
        event::StaffEvent,
        hq::{HqChange, rule::Hooks},
        play::Played,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeriesAct {
    /// The travelling HQ has reached its hex.
    Arrive,
    RideOut,
    Return,
    /// One order in person to all who attend, for the price of one.
    Confer {
        attending: Vec<CommandId>,
        kind: Kind,
        text: OrderText,
    },
    Correct(Seat, HqState),
}

pub struct SeriesRule;

impl Draft {
    /// The order that moves an army's HQ (10.6a).
    pub fn hq_move(army: CommandId, kind: Kind, to: Hex) -> Self {
        Self { hq_to: Some(to), ..Self::new(army, Method::Oral, kind, Distance::default()) }
    }
}

impl Hooks for SeriesRule {
    fn may_issue(&self, view: View, army: &Command, draft: &Draft) -> Result<(), HqRefusal> {
        if draft.receiver == army.id || draft.hq_to.is_some() {
            let is_proper = draft.receiver == army.id
                && draft.hq_to.is_some()
                && draft.method == Method::Oral
                && draft.kind <= Kind::Complex;
            if !is_proper || !draft.distance.is_zero() || !draft.clauses.is_empty() {
                return Err(HqRefusal::BadMoveOrder);
            }
            view.seat(army).ok_or(HqRefusal::HqOffMap)?;
        }
        let issue = if draft.method == Method::InPerson { Issue::InPerson } else { Issue::Aide };
        view.may_issue_in(army, issue, !view.is_for_next_turn(draft))
    }

    /// Ruling: the allowance is spent on writing, whatever the roll.
    fn on_issue(&self, play: &mut Play, army: CommandId, draft: &Draft) -> Played {
        match play.view().seat(play.view().staff.command(army)?) {
            Some(seat) if draft.method == Method::InPerson => {
                play.note(StaffEvent::SeatSet(army, SeatChange::Spoke, Seat { is_spent: true, ..seat }))
            }
            _ => Ok(()),
        }
    }

    fn may_ride(&self, view: View, army: &Command) -> bool {
        view.seat(army).is_none_or(|seat| !seat.is_spent)
    }

    fn offers(&self, way: Way, hq: HqState) -> bool {
        !way.settles() && (hq == HqState::Stationary || way.method() == Method::InPerson)
    }

    fn may_move(&self, army: &Command) -> Result<(), HqRefusal> {
        if army.is_travelling() { Ok(()) } else { Err(HqRefusal::NoMoveOrder) }
    }

    fn may_settle(&self, _: &Command) -> Result<(), HqRefusal> {
        Err(HqRefusal::NoSettlingRoll)
    }

    fn act(&self, play: &mut Play, army: CommandId, act: &SeriesAct) -> Played {
        let (command, now) = (play.army_on_map(army)?.clone(), play.view().own_turn());
        let seat = command.hq_rules.series;
        let (change, changed) = match act {
            SeriesAct::Arrive => {
                self.may_move(&command)?;
                play.enter(Step::Movement)?;
                play.note(StaffEvent::SeatSet(army, SeatChange::Arrived, Seat { arrived: Some(now), ..seat }))?;
                return play.end_orders(army, Status::CarriedOut, |order| order.status() == Status::Accepted);
            }
            SeriesAct::RideOut | SeriesAct::Return => {
                let is_away = *act == SeriesAct::RideOut;
                if is_away == seat.is_away {
                    return Err(HqRefusal::ThereAlready.into());
                }
                play.enter(Step::Movement)?;
                (
                    if is_away { SeatChange::RodeOut } else { SeatChange::Returned },
                    Seat { is_away, returned: Some(now), ..seat },
                )
            }
            SeriesAct::Confer { attending, kind, text } => return play.confer(&command, attending, *kind, text),
            SeriesAct::Correct(corrected, state) => {
                play.correct_hq(army, *state, command.hq.hex, true)?;
                let corrected = Seat { arrived: corrected.arrived.filter(|_| *state == HqState::Moving), ..*corrected };
                if corrected == play.view().staff.command(army)?.hq_rules.series {
                    return Ok(());
                }
                (SeatChange::Corrected, corrected)
            }
        };
        play.note(StaffEvent::SeatSet(army, change, changed))
    }

    /// Ruling: its new hex is its destination, and its move order is cancelled.
    fn on_displacement(&self, play: &mut Play, army: CommandId) -> Played {
        let view = play.view();
        // On one side's phone the clock has gone on before the opponent plays.
        let arrived = Some(view.staff.their_turn.unwrap_or(view.now()));
        play.note(StaffEvent::SeatSet(
            army,
            SeatChange::Arrived,
            Seat { arrived, ..view.staff.command(army)?.hq_rules.series },
        ))?;
        play.end_orders(army, Status::Cancelled, |_| true)
    }

    fn on_acceptance(&self, play: &mut Play, order: &Order, stands: bool) -> Played {
        let (army, Some(to)) = (order.receiver(), order.dispatch.draft.hq_to.clone()) else { return Ok(()) };
        match play.view().command(army).filter(|army| army.profile.on_map) {
            Some(_) if stands => play.turn_moving(army, HqChange::Ordered, Some(to)),
            Some(travelling) if self.may_move(travelling).is_ok() => {
                play.correct_hq(army, HqState::Stationary, None, true)
            }
            _ => Ok(()),
        }
    }

    fn on_turn_end(&self, play: &mut Play, side: Side, army: CommandId, next: Time) -> Played {
        let view = play.state().view(side);
        let command = view.staff.command(army)?;
        let Some(seat) = view.seat(command) else { return Ok(()) };
        let (later, state) = seat.at(command.hq.state, next, view.daylight());
        if state != command.hq.state {
            play.note_for(side, StaffEvent::HqSet(army, HqChange::Rested, state, command.hq.hex.clone()))?;
        }
        let change = if later.is_spent == seat.is_spent { SeatChange::Rested } else { SeatChange::Waited };
        if later == seat { Ok(()) } else { play.note_for(side, StaffEvent::SeatSet(army, change, later)) }
    }

    fn wind_up(&self, play: &mut Play) -> Played {
        let moves = |&side: &Side| {
            let moves = play.state().view(side).open_orders().filter(|order| order.dispatch.draft.hq_to.is_some());
            moves.map(move |order| (side, StaffEvent::OrderEnded(order.number(), Status::Cancelled)))
        };
        let endings: Vec<_> = Side::ALL.iter().flat_map(moves).collect();
        endings.into_iter().try_for_each(|(side, ending)| play.note_for(side, ending))
    }

    fn on_leaving(&self) -> Option<&'static str> {
        Some("Move orders to an HQ are cancelled. Other orders under way stand.")
    }

    fn on_joining(&self) -> Option<&'static str> {
        Some(
            "Orders under way stand. Each commander is at his HQ with his order in person ready, and a moving HQ is travelling.",
        )
    }
}

impl Play<'_> {
    /// Ruling: each rolls separately, and a leader who is locked is left out.
    fn confer(&mut self, army: &Command, attending: &[CommandId], kind: Kind, text: &OrderText) -> Played {
        let view = self.view();
        view.may_issue_in(army, Issue::Conference, true)?;
        let leaders = view.may_attend(army).into_iter().filter(|leader| attending.contains(&leader.id));
        let spoken = |leader: &Command| Draft {
            text: text.clone(),
            hq: Some(HqState::Stationary),
            ..Draft::new(leader.id, Method::InPerson, kind, Distance::default())
        };
        let drafts: Vec<_> = leaders.map(spoken).collect();
        let mut quotes =
            drafts.iter().map(|draft| view.quote_for_any_rule(draft)).collect::<Result<Vec<_>, Refusal>>()?;
        let (first, others) = quotes.split_first_mut().ok_or(HqRefusal::NobodyAttends)?;
        first.affordable()?;
        others.iter_mut().for_each(|quote| quote.cost = Sum::default());
        let seat = Seat { conferred: Some(view.own_turn()), ..army.hq_rules.series };
        self.note(StaffEvent::SeatSet(army.id, SeatChange::Conferred, seat))?;
        drafts.iter().zip(quotes).try_for_each(|(draft, quote)| self.send_as_quoted(draft, quote))
    }
}

impl Command {
    /// Whether an army's HQ has accepted a move order, and is yet to reach its hex.
    pub fn is_travelling(&self) -> bool {
        self.hq.state == HqState::Moving && self.hq_rules.series.arrived.is_none()
    }
}

impl<'a> View<'a> {
    pub fn may_order_a_move(self, army: &Command) -> bool {
        self.is_writing() && !army.is_locked() && self.may_issue(army, Issue::Aide).is_ok()
    }

    pub fn may_confer(self, army: &Command) -> bool {
        self.is_writing() && self.may_issue(army, Issue::Conference).is_ok()
    }

    /// The working of a move order, which is the same for any hex.
    ///
    /// # Errors
    /// As [`Self::quote`].
    pub fn quote_hq_move(self, army: CommandId, kind: Kind) -> Result<Quote, Refusal> {
        self.quote(&Draft::hq_move(army, kind, Hex::UNNAMED))
    }

    /// The leaders who could be in an army's conference. Ruling: those of wings and divisions may.
    pub fn may_attend(self, army: &Command) -> Vec<&'a Command> {
        let is_free = |it: &&'a Command| {
            it.profile.level.needs_leader() && it.profile.on_map && !self.is_awaited(it) && !it.is_locked()
        };
        self.commands().into_iter().filter(|it| self.army_of(it).id == army.id).filter(is_free).collect()
    }
}
