//! An order in the game's words.

use super::{Reading, order::Episode};
use crate::engine::{
    Keyword, Name,
    changes::Changes,
    cwb::{
        Clause, CommandId, Dispatch, Draft, Event, Modifier, Order, OrderNumber, Origin, Past, Progress, Status, Time,
        event::StaffEvent, history::Teller,
    },
    dice::Rolled,
};

fn entry(dispatch: &Dispatch, status: Status) -> String {
    match dispatch.origin {
        Origin::Sent if dispatch.cost.is_empty() => "given in the same conference".to_owned(),
        Origin::Sent => format!("sent, arrives {}", dispatch.arrives.seen_from(dispatch.sent)),
        Origin::Initiative => "accepted by initiative".to_owned(),
        Origin::Arrival => "accepted on arrival".to_owned(),
        Origin::Clause => "goal accepted with its corps' order".to_owned(),
        Origin::Recorded => format!("recorded as {status}"),
    }
}

fn result(roll: Rolled, reading: Option<&Reading>, status: Status) -> String {
    match reading {
        Some(reading) => format!("{roll}, {status}{}", if reading.house_cell { "*" } else { "" }),
        None if status.is_delayed() => format!("{roll}, still {status}"),
        None => format!("{roll}, {status}"),
    }
}

impl Order {
    /// All that has happened to it, with the dice, oldest first.
    pub fn story(&self) -> Vec<(Time, String)> {
        let tell = |episode: &Episode| match episode {
            Episode::Entered(status) if self.dispatch.origin == Origin::Sent => {
                format!("{}; cost {}", entry(&self.dispatch, *status), self.dispatch.cost.figure())
            }
            Episode::Entered(status) => entry(&self.dispatch, *status),
            Episode::Rolled(roll, None, status) => result(*roll, None, *status),
            Episode::Rolled(roll, Some(reading), status) => {
                let shift = match (reading.shifted, reading.columns.is_empty()) {
                    (false, true) => String::new(),
                    (true, true) => "shifted to ".to_owned(),
                    (is_busy, false) => format!(
                        "shifted {}{} to ",
                        if is_busy { "left for a held order, and " } else { "" },
                        reading.columns
                    ),
                };
                format!(
                    "{} (value {}; {shift}column {})",
                    result(*roll, Some(reading), *status),
                    reading.value,
                    reading.column
                )
            }
            Episode::Ended(status) => status.to_string(),
            Episode::Corrected(_, changes) => format!("corrected: {changes}"),
            Episode::Waived(since) => format!("rolls owed since {since} waived"),
        };
        let mut story: Vec<_> = self.episodes.iter().map(|(time, episode)| (*time, tell(episode))).collect();
        let ending = self.episodes.iter().rposition(|(_, episode)| matches!(episode, Episode::Ended(_)));
        if let Some((place, (_, later))) = ending.zip(self.superseded.filter(|(_, later)| *later != self.number())) {
            story[place].1 += &format!(" by #{later}");
        }
        story
    }

    /// Each clause, with the division that it is for; or the hex that it sends the HQ to.
    pub fn goals(&self) -> Vec<String> {
        let clauses = self.dispatch.draft.clauses.iter().zip(&self.goal_takers);
        let hq = self.dispatch.draft.hq_to.iter().map(|hex| format!("Move the HQ to {hex}"));
        hq.chain(clauses.map(|(clause, division)| format!("Goal for {}", clause.describe(division)))).collect()
    }

    /// The paper log's "type and method".
    pub fn manner(&self) -> String {
        let Dispatch { draft, origin, .. } = &self.dispatch;
        let method = match origin {
            Origin::Sent | Origin::Recorded => draft.method.label(),
            Origin::Initiative | Origin::Clause | Origin::Arrival => origin.label(),
        };
        format!("{}, {}", draft.kind, method.to_ascii_lowercase())
    }
}

impl Clause {
    pub(crate) fn describe(&self, division: &str) -> String {
        format!("{division} ({}) {}", self.kind.key(), self.text).trim_end().to_owned()
    }
}

impl Dispatch {
    pub(crate) fn changes(
        &self,
        progress: Progress,
        (old, was): (&Self, Progress),
        name_of: impl Fn(CommandId) -> Name,
    ) -> Changes {
        let (from, to) = (&old.draft, &self.draft);
        let goals = |draft: &Draft| {
            let goals = draft.clauses.iter().map(|clause| clause.describe(&name_of(clause.division)));
            goals.collect::<Vec<_>>().join(", ")
        };
        let modifiers = |draft: &Draft| draft.modifiers.iter().map(Modifier::to_string).collect::<Vec<_>>().join(", ");
        let next_roll = |progress: Progress| progress.status.awaits_roll().then_some(progress.due);
        let is_to_namesake = from.receiver != to.receiver && old.receiver == self.receiver;
        Changes::default()
            .of(
                "receiver",
                &old.receiver,
                format_args!("{}{}", if is_to_namesake { "the other " } else { "" }, self.receiver),
            )
            .of("status", was.status, progress.status)
            .of_optional("next roll", next_roll(was), next_roll(progress))
            .of("type", from.kind, to.kind)
            .of("method", from.method, to.method)
            .of("cost", old.cost.total(), self.cost.total())
            .of_optional("hex", from.hq_to.as_ref(), to.hq_to.as_ref())
            .of("MP", from.distance, to.distance)
            .of("sender", &old.sender, &self.sender)
            .of("sender's rating", old.sender_rating, self.sender_rating)
            .of("HQ", from.hq.unwrap_or_default().key(), to.hq.unwrap_or_default().key())
            .of_text("text", &from.text, &to.text)
            .of("goals", goals(from), goals(to))
            .of("modifiers", modifiers(from), modifiers(to))
    }
}

impl Teller<'_, '_> {
    pub fn order_entered(&self, dispatch: &Dispatch, status: Status) -> String {
        format!("#{} {}: {}", dispatch.number, self.addressee(dispatch.draft.receiver), entry(dispatch, status))
    }

    pub fn order_corrected(&self, dispatch: &Dispatch, progress: Progress) -> String {
        let old = self.past.order(dispatch.number).unwrap_or((dispatch, progress));
        let changes = dispatch.changes(progress, old, |id| self.view.staff.name_of(id));
        format!("#{} {} corrected: {changes}", dispatch.number, dispatch.receiver)
    }

    pub fn order_rolled(&self, number: OrderNumber, roll: Rolled, reading: Option<&Reading>, status: Status) -> String {
        format!("#{number} {}: {}", self.receiver(number), result(roll, reading, status))
    }

    pub fn order_put_last(&self, number: OrderNumber) -> String {
        format!("#{number} reached {} last", self.receiver(number))
    }

    pub fn order_ended(&self, number: OrderNumber, status: Status) -> String {
        format!("#{number} {}: {status}", self.receiver(number))
    }

    pub(super) fn addressee(&self, id: CommandId) -> String {
        self.view
            .command(id)
            .filter(|it| it.is_army())
            .map_or_else(|| self.called(id), |army| army.addressee().to_string())
    }

    fn receiver(&self, number: OrderNumber) -> String {
        let then = self.past.is_undone.then(|| self.past.order(number)).flatten().map(|(dispatch, _)| dispatch);
        let dispatch = then.or_else(|| Some(&self.view.order(number)?.dispatch));
        dispatch.map(|dispatch| self.addressee(dispatch.draft.receiver)).unwrap_or_default()
    }
}

impl<'e> Past<'e> {
    fn order(&self, number: OrderNumber) -> Option<(&'e Dispatch, Progress)> {
        let (mut latest, mut waived_until) = (None, None);
        for (earlier, event) in (1..).zip(self.events()) {
            match event {
                Event::Staff(
                    _,
                    StaffEvent::OrderEntered(dispatch, progress) | StaffEvent::OrderCorrected(dispatch, progress),
                ) if dispatch.number == number => {
                    let (status, due) = latest.unwrap_or((progress.status, Some(progress.due)));
                    return Some((dispatch, Progress { status, due: due.max(waived_until).unwrap_or(progress.due) }));
                }
                _ if latest.is_some() => {}
                Event::Staff(_, StaffEvent::OrderRolled(rolled, .., progress)) if *rolled == number => {
                    latest = Some((progress.status, Some(progress.due)));
                }
                Event::Staff(_, StaffEvent::OrderEnded(ended, status)) if *ended == number => {
                    latest = Some((*status, None))
                }
                Event::Staff(_, StaffEvent::RollsWaived(_)) if waived_until.is_none() => {
                    let begun = self.events().skip(earlier).find_map(Event::turn_begun);
                    waived_until = begun.or(Some(self.first_turn));
                }
                _ => {}
            }
        }
        None
    }
}
