use super::spreadsheet::{guarded, line};
use crate::engine::cwb::Order;

/// The paper log's columns, then the time sent, the HQ's state, the text with its goals
/// and modifiers, and the story.
pub fn order_log_csv(orders: &[&Order]) -> String {
    let mut csv = "Number,Arrival,Receiver,Sender,Type and method,Status,Sent,HQ,Text,Story\r\n".to_owned();
    for order in orders {
        let dispatch = &order.dispatch;
        let story: Vec<_> = order.story().iter().map(|(time, what)| format!("{time} {what}")).collect();
        csv += &line(&[
            dispatch.number.to_string(),
            dispatch.arrives.to_string(),
            guarded(&dispatch.receiver),
            guarded(&dispatch.sender),
            order.manner(),
            order.status().to_string(),
            dispatch.sent.to_string(),
            dispatch.draft.hq.map(|hq| hq.to_string()).unwrap_or_default(),
            guarded(&wording(order)),
            story.join(". "),
        ]);
    }
    csv
}

fn wording(order: &Order) -> String {
    let draft = &order.dispatch.draft;
    let text = Some(draft.text.to_string()).filter(|text| !text.is_empty());
    let lines = text.into_iter().chain(order.goals()).chain(draft.modifiers.iter().map(ToString::to_string));
    lines.collect::<Vec<_>>().join("\n")
}
