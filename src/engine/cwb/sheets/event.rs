//! What happened to a side's loss sheets. The stored names are part of the save format.

use super::{Brigade, BrigadeId, Count, Marks, Tick, Totals};
use crate::engine::{
    Bounded, Name,
    changes::Changes,
    cwb::combat::{FireLevel, Report},
    input::keywords,
};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SheetEvent {
    #[serde(rename = "brigade_added")]
    BrigadeAdded(BrigadeId, Box<Brigade>),
    /// As it was, and as it is.
    #[serde(rename = "brigade_corrected")]
    BrigadeCorrected(BrigadeId, Box<[Brigade; 2]>),
    #[serde(rename = "brigade_removed")]
    BrigadeRemoved(BrigadeId, Name),
    #[serde(rename = "marked")]
    Marked(Marking),
    #[serde(rename = "tick_set")]
    TickSet(Name, Option<Tick>),
    #[serde(rename = "totals_set")]
    TotalsSet(Totals, Totals),
    #[serde(rename = "fought")]
    Fought(Box<FightPart>),
    #[serde(rename = "hit_dismissed")]
    HitDismissed,
}

/// One side's part in a fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FightPart {
    #[serde(rename = "report")]
    pub report: Report,
    /// Its rows, as they are afterwards.
    #[serde(rename = "marks")]
    pub marks: Vec<(BrigadeId, Marks)>,
    /// Artillery ammunition.
    #[serde(rename = "spent")]
    pub spent: Count,
}

keywords! {
    /// What a mark has brought about.
    Turn, "The news" {
        Wrecked = "wrecked" "wrecked",
        Restored = "restored" "no longer wrecked",
        DivisionWrecked = "division-wrecked" "its division is wrecked",
        DivisionRestored = "division-restored" "its division is no longer wrecked",
    }
}

/// A box marked or cleared by hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Marking {
    #[serde(rename = "brigade")]
    pub brigade: BrigadeId,
    #[serde(rename = "name")]
    pub name: Name,
    #[serde(rename = "from")]
    pub from: Marks,
    #[serde(rename = "to")]
    pub to: Marks,
    /// `None` if it is eliminated.
    #[serde(rename = "level", deserialize_with = "Option::deserialize")]
    pub level: Option<FireLevel>,
    #[serde(rename = "news")]
    pub news: Vec<Turn>,
}

impl SheetEvent {
    pub fn is_correction(&self) -> bool {
        matches!(self, Self::BrigadeCorrected(..))
    }
}

impl fmt::Display for SheetEvent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BrigadeAdded(_, brigade) => {
                let (title, morale, boxes) = (brigade.full_title(), brigade.morale, brigade.levels.boxes());
                write!(out, "Brigade added: {title} (morale {morale}, strength {boxes})")
            }
            Self::BrigadeCorrected(_, both) => {
                write!(out, "{} corrected: {}", both[1].full_title(), both[1].changes(&both[0]))
            }
            Self::BrigadeRemoved(_, name) => write!(out, "Brigade removed: {name}"),
            Self::Marked(Marking { name, from, to, level, news, .. }) => {
                let changes = Changes::default().of("casualties", from.casualties, to.casualties);
                write!(out, "{name}: {}; ", changes.of("stragglers", from.stragglers, to.stragglers))?;
                match level {
                    Some(level) => write!(out, "fires as {level}"),
                    None => out.write_str("eliminated"),
                }?;
                news.iter().try_for_each(|turn| write!(out, ", {turn}"))
            }
            Self::TickSet(name, Some(tick)) => write!(out, "{name} is wrecked at {tick} of its brigades"),
            Self::TickSet(name, None) => write!(out, "{name} has no wrecked mark"),
            Self::TotalsSet(was, is) => write!(out, "Army totals: {}", is.changes(*was)),
            Self::Fought(part) if part.spent.get() > 0 => {
                write!(out, "{}. Ammunition spent: {}", part.report, part.spent)
            }
            Self::Fought(part) => part.report.fmt(out),
            Self::HitDismissed => out.write_str("A leader who was hit needs no successor here"),
        }
    }
}
