//! A fire or a close combat in which both sides of a phone take part. It is stored once, and each
//! side is told its own part of it.

use super::{BrigadeId, Count, FightPart, Marks};
use crate::engine::{Keyword, Side, cwb::combat::Report};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SharedFight {
    /// The whole truth.
    #[serde(rename = "report")]
    report: Report,
    /// Each side's rows as they are afterwards, and the artillery ammunition that it spent.
    #[serde(rename = "parts")]
    parts: [(Vec<(BrigadeId, Marks)>, Count); 2],
    /// Neither side may see the other's sheets.
    #[serde(rename = "veiled")]
    is_veiled: bool,
}

impl SharedFight {
    pub fn new(report: Report, parts: [(Vec<(BrigadeId, Marks)>, Count); 2], is_veiled: bool) -> Self {
        Self { report, parts, is_veiled }
    }

    pub fn report_for(&self, side: Side) -> Cow<'_, Report> {
        if self.is_veiled { Cow::Owned(self.report.clone().hiding(side.other())) } else { Cow::Borrowed(&self.report) }
    }

    pub fn involves(&self, side: Side) -> bool {
        self.parts[side.index()].1 != Count::default() || self.report.fates.iter().any(|fate| fate.side == side)
    }

    pub fn part_of(&self, side: Side) -> FightPart {
        let (marks, spent) = self.parts[side.index()].clone();
        FightPart { report: self.report_for(side).into_owned(), marks, spent }
    }
}
