//! Events in the game's words.

use super::{
    CommandId, HqState, LooseCannon, Past, Profile, Standing, StoppageFacts, Venture, View,
    event::{Event, RosterChange, StaffEvent, TableEvent, TargetRoll},
    hq::HqChange,
    sheets::SheetEvent,
    story::{entry, result},
};
use crate::engine::{Bounded, Keyword, Name, changes::Changes, counted};
use std::fmt;

impl View<'_> {
    /// The event must be one that this side may see.
    pub(crate) fn narrate<'e>(self, event: &Event, past: Past<impl Iterator<Item = &'e Event> + Clone>) -> String {
        match event {
            Event::Table(TableEvent::TurnBegan(time, side)) => format!("{side} turn of {time} began"),
            Event::Table(TableEvent::ClockSet(time, side)) => {
                let was =
                    past.turn().map_or(past.first_turn.to_string(), |(was, whose)| format!("{was}, {whose} turn"));
                format!("Clock set to {time}, {side} turn, from {was}")
            }
            Event::Table(TableEvent::ScheduleSet(first, day)) => {
                let (was_first, was) = past.schedule();
                let changes = Changes::default()
                    .of("first player", was_first, first)
                    .of("first day turn", was.first(), day.first())
                    .of("last day turn", was.last(), day.last());
                format!("Schedule set: {changes}")
            }
            Event::Table(TableEvent::ChartsSet(charts)) => format!("Charts set: {}", charts.changes(&past.charts())),
            Event::Table(TableEvent::LooseCannon(cannon)) => cannon.to_string(),
            Event::Table(TableEvent::SheetsOpened(true)) => "The loss sheets are open to both players".to_owned(),
            Event::Table(TableEvent::SheetsOpened(false)) => "The loss sheets are secret again".to_owned(),
            Event::Table(TableEvent::Briefed(briefing)) => match briefing.last_turn {
                Some(last) => format!("Scenario set up, to end with the turn of {last}"),
                None => "Scenario set up".to_owned(),
            },
            Event::Table(TableEvent::GroundHeld(id, figure)) => format!("{}: {figure}", id.title()),
            Event::Table(TableEvent::GameEnded) => "The game is declared over".to_owned(),
            Event::Table(TableEvent::BackedUp) => "A backup of both sides was made".to_owned(),
            Event::Fight(fight) => SheetEvent::Fought(Box::new(fight.part_of(self.side))).to_string(),
            Event::Staff(_, event) => self.narrate_secret(event, &past),
        }
    }

    fn narrate_secret<'e>(self, event: &StaffEvent, past: &Past<impl Iterator<Item = &'e Event> + Clone>) -> String {
        let name = &self.subject(event, past);
        let scoped = |standing: &Standing| {
            let whose = standing.command.map(|id| format!(" for {}", self.post(id, past))).unwrap_or_default();
            format!("{}{whose}{}", standing.modifier, if standing.attacks_only { ", attacks only" } else { "" })
        };
        let hq = if self.armies().count() > 1 { format!("HQ of {name}") } else { "HQ".to_owned() };
        match event {
            StaffEvent::StepOpened(step) => format!("{step} opened"),
            StaffEvent::HqSet(army, HqChange::Corrected, state, hex) => {
                let was = past.hq(*army);
                let changes = Changes::default().of("state", was.state.key(), state.key());
                format!("{hq} corrected: {}", changes.of_optional("hex", was.hex.as_ref(), hex.as_ref()))
            }
            StaffEvent::HqSet(_, change, state, hex) => {
                let state = if *change == HqChange::Moved { String::new() } else { format!(": {}", state.key()) };
                format!("{hq} {change}{}{state}", hex.as_ref().map_or(String::new(), |hex| format!(" to {hex}")))
            }
            StaffEvent::SettleRolled(_, roll, HqState::Stationary) => format!("{hq} settled: {roll}"),
            StaffEvent::SettleRolled(_, roll, HqState::Moving) => format!("{hq} still moving: {roll}"),
            StaffEvent::OrderEntered(dispatch, progress) => {
                format!("#{} {name}: {}", dispatch.number, entry(dispatch, progress.status))
            }
            StaffEvent::OrderCorrected(dispatch, progress) => {
                let old = past.order(dispatch.number).unwrap_or((dispatch, *progress));
                let changes = dispatch.changes(*progress, old, |id| self.staff.name_of(id));
                format!("#{} {} corrected: {changes}", dispatch.number, dispatch.receiver)
            }
            StaffEvent::RollsWaived(count) => {
                format!("Waived up to {} of the turns passed over", counted(*count, "roll"))
            }
            StaffEvent::OrderRolled(number, roll, reading, progress) => {
                format!("#{number} {name}: {}", result(*roll, reading.as_ref(), progress.status))
            }
            StaffEvent::OrderPutLast(number) => format!("#{number} reached {name} last"),
            StaffEvent::OrderEnded(number, status) => format!("#{number} {name}: {status}"),
            StaffEvent::InitiativeRolled(check, result) => {
                tell_check(name, "initiative", check, result.label(), "points")
            }
            StaffEvent::StoppageRolled(check, true) => {
                tell_check(name, "stoppage", check, "the attack goes on", "count")
            }
            StaffEvent::StoppageRolled(check, false) => tell_check(
                name,
                "stoppage",
                check,
                "the attack stops: pull out of small-arms range and await orders",
                "count",
            ),
            StaffEvent::StoppageFactsSet(id, facts) => format!("{name}: {}", self.news_of(*id, *facts, past)),
            StaffEvent::FireReported(_, fire) => match (fire.last_turn, fire.this_turn) {
                (true, true) => format!("{name}: under fire, last turn and this"),
                (true, false) => format!("{name}: under fire last turn"),
                (false, true) => format!("{name}: under fire this turn"),
                (false, false) => format!("{name}: not under fire"),
            },
            StaffEvent::VanguardStopped(order, divisions) => {
                let divisions: Vec<_> = divisions.iter().map(|id| self.called_then(*id, past)).collect();
                format!("That stops only {}, until the corps HQ enters; order #{order} stands", divisions.join(" and "))
            }
            StaffEvent::TryKept(_) => format!("{name}: try for initiative kept"),
            StaffEvent::TryDropped(_) => format!("{name}: try for initiative given up"),
            StaffEvent::UnitUnderDivision => "A unit stands under a division".to_owned(),
            StaffEvent::ActingSet(_, Some(id)) => {
                format!("{} is acting commander of {name}", self.called_then(*id, past))
            }
            StaffEvent::ActingSet(_, None) => format!("{name} no longer has an acting commander"),
            StaffEvent::ArrivalRolled(_, roll, needed, may_enter) => {
                format!(
                    "{name}, arrival: {roll}, {} (needed {needed})",
                    if *may_enter { "may enter" } else { "not yet" }
                )
            }
            StaffEvent::ArrivalPutOff(_) => format!("{name}: arrival put off for this turn"),
            StaffEvent::ReminderAdded(reminder) => format!("{}: “{}”", self.cue_in_words(reminder.cue), reminder.text),
            StaffEvent::ReminderEnded(_, text) => format!("Done with “{text}”"),
            StaffEvent::Retreated(_) => {
                format!("{name}: emergency retreat of 6–13 MP; check every unit for stragglers")
            }
            StaffEvent::CommandSet(id, change @ (RosterChange::Corrected | RosterChange::Detached), profile) => {
                let changes = profile.changes(past.profile(*id).unwrap_or(profile), |id| self.post(id, past));
                format!("{change}: {}, {changes}", profile.name)
            }
            StaffEvent::CommandSet(_, RosterChange::Expected, profile) => match &profile.arrival {
                Some(arrival) => format!("{} arrives {arrival}", profile.name),
                None => format!("{} is {} the map", profile.name, if profile.on_map { "on" } else { "off" }),
            },
            StaffEvent::CommandSet(_, change, profile) => {
                let under = if profile.parent.is_some() { ", under " } else { "" };
                format!("{change}: {} ({}){under}{name}", profile.name, profile.leader_in_words())
            }
            StaffEvent::CommandRemoved(_) => format!("Removed: {name}"),
            StaffEvent::Sheet(event) => event.to_string(),
            StaffEvent::FigureSet(id, figure) => format!("{}: {figure}", id.title()),
            StaffEvent::FallenRecorded(name, _) => format!("{name} fell before this game"),
            StaffEvent::StandingAdded(standing) => format!("Standing modifier: {}", scoped(standing)),
            StaffEvent::StandingRemoved(position) => {
                format!(
                    "Standing modifier removed: {}",
                    past.standing().get(*position).map(|kept| scoped(kept)).unwrap_or_default()
                )
            }
        }
    }

    /// The name of the order's receiver or the command that `event` speaks of. In play a command goes
    /// by its leader of that moment, as on the screens; in a change of the roster, by its post.
    fn subject<'e>(self, event: &StaffEvent, past: &Past<impl Iterator<Item = &'e Event> + Clone>) -> String {
        match event {
            StaffEvent::OrderRolled(number, ..)
            | StaffEvent::OrderPutLast(number)
            | StaffEvent::OrderEnded(number, _) => {
                let then = past.is_undone.then(|| past.order(*number)).flatten().map(|(dispatch, _)| dispatch);
                let dispatch = then.or_else(|| Some(&self.order(*number)?.dispatch));
                dispatch.map(|dispatch| self.called_then(dispatch.draft.receiver, past)).unwrap_or_default()
            }
            StaffEvent::OrderEntered(dispatch, _) => self.called_then(dispatch.draft.receiver, past),
            StaffEvent::InitiativeRolled(check, _) | StaffEvent::StoppageRolled(check, _) => {
                self.called_then(check.command, past)
            }
            StaffEvent::StoppageFactsSet(id, _)
            | StaffEvent::Retreated(id)
            | StaffEvent::FireReported(id, _)
            | StaffEvent::TryKept(Venture { command: id, .. })
            | StaffEvent::TryDropped(id)
            | StaffEvent::ArrivalRolled(id, ..)
            | StaffEvent::ArrivalPutOff(id) => self.called_then(*id, past),
            StaffEvent::HqSet(id, ..)
            | StaffEvent::SettleRolled(id, ..)
            | StaffEvent::ActingSet(id, _)
            | StaffEvent::CommandRemoved(id)
            | StaffEvent::CommandSet(_, _, Profile { parent: Some(id), .. }) => self.post(*id, past).to_string(),
            _ => String::new(),
        }
    }

    /// What the player has changed among the facts of a command's stoppage checks.
    fn news_of<'e>(
        self,
        id: CommandId,
        facts: StoppageFacts,
        past: &Past<impl Iterator<Item = &'e Event> + Clone>,
    ) -> String {
        let was = past.stoppage_facts(id);
        let is_one = self.staff.commands.get(id.get() as usize).is_some_and(|it| it.profile.level.holds_goals());
        let either = |is: bool, yes: &str, no: &str| if is { yes } else { no }.to_owned();
        let news = [
            (facts.wrecked != was.wrecked).then(|| match is_one {
                true => either(facts.wrecked.get() > 0, "wrecked", "no longer wrecked"),
                false => format!("{} wrecked", counted(facts.wrecked.get() as usize, "division")),
            }),
            (facts.divisions != was.divisions).then(|| {
                facts.divisions.map_or("divisions counted from the roster".to_owned(), |count| {
                    format!("{} on the map", counted(count.get() as usize, "division"))
                })
            }),
            (facts.leader_lost != was.leader_lost)
                .then(|| either(facts.leader_lost, "original leader lost", "original leader not lost")),
        ];
        let mut news: Vec<_> = news.into_iter().flatten().collect();
        if facts.under_fire != was.under_fire || (news.is_empty() && facts.senior.is_none()) {
            news.insert(0, either(facts.under_fire, "under fire", "no lasting mark of fire"));
        }
        if let Some(senior) = facts.senior.filter(|_| news.is_empty() || facts.senior != was.senior) {
            news.push(format!("{} is senior ahead of the HQ", self.called_then(senior, past)));
        }
        news.join(", ")
    }

    fn called_then<'e>(self, id: CommandId, past: &Past<impl Iterator<Item = &'e Event> + Clone>) -> String {
        let now = self.staff.commands.get(id.get() as usize);
        let may_differ = past.is_undone || now.is_none_or(|command| command.tenure > 0);
        let profile = may_differ.then(|| past.profile(id)).flatten().or(now.map(|command| &command.profile));
        profile.map(|profile| self.told_apart(id, profile)).unwrap_or_default()
    }

    fn post<'e>(self, id: CommandId, past: &Past<impl Iterator<Item = &'e Event> + Clone>) -> Name {
        let then = past.is_undone.then(|| past.profile(id)).flatten();
        let profile = then.or_else(|| Some(&self.staff.commands.get(id.get() as usize)?.profile));
        profile.map(|profile| profile.name.clone()).unwrap_or_default()
    }
}

fn tell_check(name: &str, what: &str, check: &TargetRoll, result: &str, basis: &str) -> String {
    let dice = if check.dice.terms().is_empty() { String::new() } else { format!("; dice {}", check.dice) };
    format!("{name}, {what}: {}, {result} (needed {}; {basis} {}{dice})", check.roll, check.needed, check.basis)
}

impl fmt::Display for LooseCannon {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let held = if self.held_order { "an" } else { "no" };
        write!(
            out,
            "{} is a loose cannon, and held {held} accepted order. The {} player directs his move this turn",
            self.leader,
            self.side.other()
        )
    }
}
