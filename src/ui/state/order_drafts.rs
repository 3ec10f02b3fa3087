//! Each receiver's draft of an order, and an order of the log as a draft again.

use super::drafts::Drafts;
use crate::platform::params::Params;
use adjutant::engine::{
    Keyword,
    cwb::{CommandId, Draft, Method, Order},
    game::{Action, GameId, View},
};

/// The draft that says whom the order form is open for. Each receiver's own stands under it.
pub const ORDER: &str = "order";
/// Likewise for an order that is sent again, so that a half-written one keeps. It is also the link's input.
pub const AGAIN: &str = "again";
pub const RECEIVER: &str = "to";
/// Marks a draft that waits for the next turn.
pub const KEPT: &str = "kept";
/// The number of the order that a draft sends again.
const COPY_OF: &str = "of";

/// The keys of a division's goal on the order form: whether it has one, its type and its text.
pub fn goal_keys(division: CommandId) -> [String; 3] {
    ["", "-type", "-text"].map(|part| format!("goal-{division}{part}"))
}

fn as_typed(draft: &Draft) -> Params {
    let mut values =
        Params::default().with("method", draft.method.key()).with("type", draft.kind.key()).with("text", &draft.text);
    for modifier in &draft.modifiers {
        values = values.with(modifier.target.key(), modifier.amount).with("note", &modifier.note);
    }
    for clause in &draft.clauses {
        let [has_goal, kind, text] = goal_keys(clause.division);
        values = values.with(&has_goal, 1).with(&kind, clause.kind.key()).with(&text, &clause.text);
    }
    values
}

pub fn distance_key(receiver: impl std::fmt::Display) -> String {
    format!("mp-{receiver}")
}

impl Drafts {
    /// Opens `family` for an order's receiver, filled in as it was. An edit made earlier keeps.
    pub fn copy_order(self, family: &str, order: &Order) {
        let (key, number) = (Self::member_key(family, order.receiver()), order.number().to_string());
        if self.get(&key).get(COPY_OF) != Some(&number) {
            self.set(&key, &as_typed(&order.dispatch.draft).with(COPY_OF, number));
        }
        self.address(family, order.receiver());
    }

    pub fn address(self, family: &str, receiver: CommandId) {
        self.set(family, &Params::default().with(RECEIVER, receiver));
    }

    /// Those whose draft waits for the next turn.
    pub fn kept_orders(self, family: &str) -> Vec<CommandId> {
        let is_kept = |receiver: &String| self.get(&Self::member_key(family, receiver)).get(KEPT).is_some();
        self.members(family).into_iter().filter(is_kept).filter_map(|receiver| receiver.parse().ok()).collect()
    }

    /// An order that is undone is its receiver's draft again, unless he has newer words. Redo uses it up.
    pub(super) fn follow_undo(self, game: &GameId, view: View, action: &Action) {
        let line = match action {
            Action::Undo => view.redo(),
            Action::Redo => view.undo(),
            _ => None,
        };
        let Some((side, draft)) = line.and_then(|line| line.order_sent()) else { return };
        let form = Self::key(Some((game, side)), ORDER);
        let (key, mut values) = (Self::member_key(&form, draft.receiver), as_typed(draft));
        let (ride, is_ridden) = (distance_key(draft.receiver), draft.method != Method::InPerson);
        if is_ridden {
            values.set(&ride, &draft.distance.to_string());
        }
        match (action, self.get(&key)) {
            (Action::Undo, newer) if newer.get("text").is_none_or(str::is_empty) => {
                self.set(&key, &values);
                self.address(&form, draft.receiver);
            }
            // The newer one has shown this order's distance, which the game no longer holds.
            (Action::Undo, newer) if is_ridden && newer.get(&ride).is_none() => {
                self.set(&key, &newer.with(&ride, draft.distance));
            }
            (Action::Redo, unchanged) if unchanged == values => self.clear(&key),
            _ => {}
        }
    }
}
