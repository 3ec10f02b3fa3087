//! The columns of a roster of leaders that say when a command arrives.

use super::{
    Fault, Problem,
    sheet::{Row, is_one_of},
    spreadsheet::{guarded, unguarded},
};
use crate::engine::{
    Bounded, Keyword, OrderText, TwoDice,
    cwb::{Arrival, Day, Every, Kind, Time},
};

/// In the column of the time, for a command that is there ahead of the one above it.
const ON_MAP: &str = "on map";
const DETAILS: [&str; 7] =
    ["arrival_day", "arrival_roll", "arrival_every", "arrival_place", "arrival_type", "arrival_order", "takes_command"];
const EVERY: &[(Every, &str)] =
    &[(Every::Turn, "turn everyturn eachturn"), (Every::Hour, "hour hourly everyhour eachhour onthehour")];

pub(super) fn is_ahead(row: Row) -> bool {
    is_one_of(row.text("arrival_time"), "onmap onthemap start atstart")
}

pub(super) fn read(row: Row) -> Result<Option<Arrival>, Problem> {
    let missing = |column| Fault::Empty.at(row.number, column);
    let takes_command = row.is_yes("takes_command")?;
    let may_wait = row.is_yes("arrival_may_wait")?;
    let after = row.is_filled("arrival_after").then(|| row.name("arrival_after")).transpose()?;
    let Some(time) = (if is_ahead(row) { None } else { row.optional("arrival_time")? }) else {
        let has_details =
            takes_command || may_wait || after.is_some() || DETAILS[..6].iter().any(|column| row.is_filled(column));
        return if has_details { Err(Fault::NoArrivalTime.at(row.number, "arrival_time")) } else { Ok(None) };
    };
    let day = row.optional("arrival_day")?.unwrap_or(Day::nearest(1));
    let needed = row.text("arrival_roll").trim_end_matches(['+', ' ']);
    let needed =
        row.is_filled("arrival_roll").then(|| needed.parse::<TwoDice>().map_err(|bad| row.bad("arrival_roll", bad)));
    let roll = match (needed.transpose()?, row.spelled("arrival_every", EVERY)?) {
        (Some(needed), every) => Some((needed, every.unwrap_or(Every::Turn))),
        (None, Some(_)) => return Err(missing("arrival_roll")),
        (None, None) => None,
    };
    let text = if row.is_filled("arrival_order") { unguarded(row.text("arrival_order")) } else { "" };
    let text: OrderText = text.parse().map_err(|bad| row.bad("arrival_order", bad))?;
    let order = match row.optional::<Kind>("arrival_type")? {
        None if !text.is_empty() => return Err(missing("arrival_type")),
        kind => kind.map(|kind| (kind, text)),
    };
    let place = if row.is_filled("arrival_place") { row.name("arrival_place")? } else { Default::default() };
    Ok(Some(Arrival { time: Time::new(day, time), roll, place, order, takes_command, may_wait, after }))
}

/// The time, then the details.
pub(super) fn cells(arrival: Option<&Arrival>, is_ahead: bool) -> Vec<String> {
    let Some(Arrival { time, roll, place, order, takes_command, .. }) = arrival else {
        let time = if is_ahead { ON_MAP } else { "" };
        return [time].into_iter().chain(DETAILS.map(|_| "")).map(str::to_owned).collect();
    };
    let (needed, every) = roll.map(|(needed, every)| (needed.to_string(), every.key().to_owned())).unwrap_or_default();
    let (kind, text) = order.as_ref().map(|(kind, text)| (kind.key().to_owned(), guarded(text))).unwrap_or_default();
    let takes_command = if *takes_command { "yes" } else { "" }.to_owned();
    vec![time.of_day().to_string(), time.day().to_string(), needed, every, guarded(place), kind, text, takes_command]
}
