//! An order in the game's words.

use super::{
    Clause, Dispatch, Order, Origin, Status, Time,
    order::{Episode, Reading},
};
use crate::engine::{Keyword, dice::Rolled};

pub(super) fn entry(dispatch: &Dispatch, status: Status) -> String {
    match dispatch.origin {
        Origin::Sent => format!("sent, arrives {}", dispatch.arrives.seen_from(dispatch.sent)),
        Origin::Initiative => "accepted by initiative".to_owned(),
        Origin::Arrival => "accepted on arrival".to_owned(),
        Origin::Clause => "goal accepted with its corps' order".to_owned(),
        Origin::Recorded => format!("recorded as {status}"),
    }
}

pub(super) fn result(roll: Rolled, reading: Option<&Reading>, status: Status) -> String {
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

    /// Each clause, with the division that it is for.
    pub fn goals(&self) -> Vec<String> {
        let clauses = self.dispatch.draft.clauses.iter().zip(&self.goal_takers);
        clauses.map(|(clause, division)| format!("Goal for {}", clause.describe(division))).collect()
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
    pub(super) fn describe(&self, division: &str) -> String {
        format!("{division} ({}) {}", self.kind.key(), self.text).trim_end().to_owned()
    }
}
