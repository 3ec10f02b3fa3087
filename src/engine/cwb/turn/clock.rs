//! Game time, night hours and the steps of a player turn (4.0, 8.1).

use crate::engine::{
    BadInput, Bounded,
    input::{bounded, digits, in_ascii, keywords},
};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, ops::Range, str::FromStr};

const HALF_HOURS_A_DAY: i32 = 48;
/// Far more days than a game's limit on events lets it reach from the latest [`Day`].
const LAST_STORED_DAY: i32 = 99_999;

bounded!(
    /// A day of the battle, as a player enters it. The first is 1.
    Day, "The day", 1..=999
);

keywords! {
    /// The steps of a player turn that can hold something. Fire and Rally follow, on the table alone.
    Step, "The step" {
        Orders = "orders" "Orders",
        Stoppage = "stoppage" "Stoppage",
        Initiative = "initiative" "Initiative",
        Delay = "delay" "Delay",
        Acceptance = "acceptance" "Acceptance",
        Movement = "movement" "Movement",
    }
}

keywords! {
    Every, "How often" {
        Turn = "turn" "Every turn",
        Hour = "hour" "On the hour",
    }
}

impl Every {
    pub(crate) fn falls_on(self, turn: Time) -> bool {
        self == Self::Turn || turn.0 % 2 == 0
    }
}

/// A time on the hour or the half hour. Parses `9:30`, `9:30:00`, `09.30`, `0930`, `9` and `4:30 pm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct TimeOfDay(i32);

impl TimeOfDay {
    pub(crate) const fn hour(hour: i32) -> Self {
        Self(hour * 2)
    }
}

impl FromStr for TimeOfDay {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let read = || {
            let text = in_ascii(text.trim()).to_ascii_lowercase();
            let (clock, noon) = match (text.strip_suffix("am"), text.strip_suffix("pm")) {
                (Some(clock), _) => (clock, Some(0)),
                (_, Some(clock)) => (clock, Some(12)),
                _ => (text.as_str(), None),
            };
            let (hour, minute) = match clock.split_once([':', '.', ',']) {
                // A spreadsheet adds the seconds.
                Some((hour, minute)) => (digits(hour)?, digits(minute.trim_end().trim_end_matches(":00"))?),
                None if clock.trim().len() > 2 => (digits(clock)? / 100, digits(clock)? % 100),
                None => (digits(clock)?, 0),
            };
            let hour = match noon {
                Some(noon) => (1..=12).contains(&hour).then_some(hour % 12 + noon)?,
                None => hour,
            };
            (hour < 24 && matches!(minute, 0 | 30)).then(|| Self(hour * 2 + minute / 30))
        };
        read().ok_or(BadInput::NotATime)
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.0 / 2, if self.0 % 2 == 0 { "00" } else { "30" })
    }
}

/// A moment of the battle. Reads and displays as `9:30` on the first day, and as `9:30, day 2` after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "Minutes", try_from = "Minutes")]
pub struct Time(i32);

impl Time {
    pub fn new(day: Day, time: TimeOfDay) -> Self {
        Self((day.get() - 1) * HALF_HOURS_A_DAY + time.0)
    }

    pub fn day(self) -> i32 {
        self.0 / HALF_HOURS_A_DAY + 1
    }

    pub fn of_day(self) -> TimeOfDay {
        TimeOfDay(self.0 % HALF_HOURS_A_DAY)
    }

    /// The first moment from this one on at which the clock shows `time`.
    #[must_use]
    pub fn next_at(self, time: TimeOfDay) -> Self {
        Self(self.0 + (time.0 - self.0).rem_euclid(HALF_HOURS_A_DAY))
    }

    /// The same time a day earlier, if that is nearer to `now`.
    pub(crate) fn nearer_by_a_day(self, now: Self) -> Option<Self> {
        let earlier = Self(self.0 - HALF_HOURS_A_DAY);
        (earlier.0 >= 0 && earlier < now && now.0 - earlier.0 < self.0 - now.0).then_some(earlier)
    }

    /// The time, with its day only if that is not the day of `now`.
    pub fn seen_from(self, now: Self) -> String {
        if self.day() == now.day() {
            self.of_day().to_string()
        } else {
            format!("{}, day {}", self.of_day(), self.day())
        }
    }
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.seen_from(Self(0)))
    }
}

impl FromStr for Time {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let text = text.to_ascii_lowercase();
        let (time, day) = text.split_once("day").unwrap_or((&text, "1"));
        Ok(Self::new(day.parse()?, time.trim_end_matches([',', ' ']).parse()?))
    }
}

/// A [`Time`] as it is stored: from the first day's midnight.
#[derive(Serialize, Deserialize)]
struct Minutes(i32);

impl From<Time> for Minutes {
    fn from(time: Time) -> Self {
        Self(time.0 * 30)
    }
}

impl TryFrom<Minutes> for Time {
    type Error = BadInput;

    fn try_from(Minutes(minutes): Minutes) -> Result<Self, BadInput> {
        let is_turn = minutes % 30 == 0 && (0..LAST_STORED_DAY * HALF_HOURS_A_DAY).contains(&(minutes / 30));
        if is_turn { Ok(Self(minutes / 30)) } else { Err(BadInput::NotATime) }
    }
}

/// The first and last day turns. Day turns are half-hourly; night turns fall on the hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(TimeOfDay, TimeOfDay)")]
pub struct Daylight(TimeOfDay, TimeOfDay);

impl Default for Daylight {
    fn default() -> Self {
        Self(TimeOfDay::hour(5), TimeOfDay::hour(20))
    }
}

impl TryFrom<(TimeOfDay, TimeOfDay)> for Daylight {
    type Error = BadInput;

    fn try_from((first, last): (TimeOfDay, TimeOfDay)) -> Result<Self, BadInput> {
        if first < last { Ok(Self(first, last)) } else { Err(BadInput::DuskBeforeDawn) }
    }
}

impl Daylight {
    pub fn first(self) -> TimeOfDay {
        self.0
    }

    pub fn last(self) -> TimeOfDay {
        self.1
    }

    pub fn is_night(self, time: Time) -> bool {
        time.of_day() < self.0 || time.of_day() > self.1
    }

    pub(crate) fn is_turn(self, time: Time) -> bool {
        !self.is_night(time) || time.0 % 2 == 0
    }

    /// How many turns there are from `first` up to, but without, `end`.
    pub(crate) fn turns_between(self, first: Time, end: Time) -> usize {
        let count = |half_hours: Range<i32>| half_hours.filter(|half_hour| self.is_turn(Time(*half_hour))).count();
        let days = (end.0 - first.0).max(0) / HALF_HOURS_A_DAY;
        days as usize * count(0..HALF_HOURS_A_DAY) + count(first.0 + days * HALF_HOURS_A_DAY..end.0)
    }

    /// The turn that comes `turns` after `time`.
    pub fn after(self, time: Time, turns: i32) -> Time {
        (0..turns).fold(time, |time, _| {
            let half_hour_on = Time(time.0 + 1);
            if self.is_turn(half_hour_on) { half_hour_on } else { Time(time.0 + 2) }
        })
    }
}
