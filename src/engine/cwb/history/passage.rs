//! What a chronicle tells of a side's events.

use crate::engine::{
    Bounded,
    cwb::{
        Event, HqState, Order, View,
        combat::{Desk, Line},
        commands::RosterChange,
        event::StaffEvent,
        hq::HqChange,
        sheets::{SheetEvent, Sheets},
    },
};
use serde::{Deserialize, Serialize};

/// An order, a roll, or a turn's losses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    #[serde(rename = "title")]
    pub title: String,
    /// An order's own words.
    #[serde(rename = "text")]
    pub text: String,
    /// An order's way from writing to its end, a fight's dice, or each brigade's losses.
    #[serde(rename = "details")]
    pub details: Vec<String>,
}

impl Passage {
    fn new(title: String, details: Vec<String>) -> Self {
        Self { title, text: String::new(), details }
    }

    fn of_order(order: &Order) -> Self {
        let dispatch = &order.dispatch;
        let story = order.story().into_iter().map(|(time, what)| format!("{} {what}", time.seen_from(dispatch.sent)));
        let hq = if dispatch.draft.hq == Some(HqState::Moving) { ", HQ moving" } else { "" };
        Self {
            title: format!("#{} {} to {}: {}", dispatch.number, dispatch.sender, dispatch.receiver, order.manner())
                + hq,
            text: dispatch.draft.text.to_string(),
            details: order.goals().into_iter().chain(story).collect(),
        }
    }

    /// `None` if no row has changed.
    pub(crate) fn of_losses(title: &str, before: &Sheets, after: &Sheets) -> Option<Self> {
        let rows = after.brigades().filter_map(|(id, is)| {
            let was = before.brigade(id);
            let marks = was.map(|was| was.marks).unwrap_or_default();
            let change = |from: i32, to: i32, what: &str| (from != to).then(|| format!("{what} {from} → {to}"));
            let changes = [
                change(marks.casualties.get(), is.marks.casualties.get(), "casualties"),
                change(marks.stragglers.get(), is.marks.stragglers.get(), "stragglers"),
                (is.is_wrecked() && !was.is_some_and(|was| was.is_wrecked())).then(|| "wrecked".to_owned()),
            ];
            let changes: Vec<_> = changes.into_iter().flatten().collect();
            (!changes.is_empty()).then(|| format!("{}: {}", is.full_title(), changes.join(", ")))
        });
        Some(Self::new(title.to_owned(), rows.collect())).filter(|losses| !losses.details.is_empty())
    }
}

impl View<'_> {
    /// `sentence` is the history's for `event`. An order's rolls are told with the order.
    pub(crate) fn passage(
        self,
        event: &Event,
        desk: Desk,
        sentence: impl FnOnce() -> Option<String>,
    ) -> Option<Passage> {
        use StaffEvent::*;
        match &*event.as_told_to(self.side) {
            Event::Staff(side, _) if *side != self.side => None,
            Event::Staff(_, OrderEntered(dispatch, _)) => self.order(dispatch.number).map(Passage::of_order),
            Event::Staff(_, Sheet(SheetEvent::Fought(fought))) => {
                let report = &fought.report;
                let own = desk.named_in_full(report.fates.iter().find(|fate| fate.side == self.side)?);
                let dice: Vec<_> = report.lines.iter().map(Line::to_string).collect();
                Some(Passage::new(format!("{} · {own}", report.kind), vec![dice.join("; ")]))
            }
            Event::Staff(
                _,
                InitiativeRolled(..)
                | StoppageRolled(..)
                | HqSet(_, HqChange::Moved | HqChange::Ordered | HqChange::Displaced | HqChange::NewCommander, ..)
                | SettleRolled(..)
                | DefenceRolled(..)
                | SeatSet(..)
                | ArrivalRolled(..)
                | Retreated(_)
                | CommandSet(_, RosterChange::NewLeader | RosterChange::Entered, _),
            ) => Some(Passage::new(sentence()?, Vec::new())),
            _ => None,
        }
    }
}
