//! A scenario's tests, and the level of victory that they and the points give.

use super::{Briefing, Comparison, Measure, Score};
use crate::engine::{Figure, Name};
use serde::{Deserialize, Serialize};

/// The key of the Confederate's points less the Union's.
pub(crate) const LEAD: &str = "lead";

/// What a scenario asks beside points.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    /// A later test counts an earlier one, by its name, as 1 if it holds.
    #[serde(rename = "tests")]
    pub tests: Vec<(Name, Comparison)>,
    /// Each level with the tests that must all hold. The first line that fits is taken, before any points.
    #[serde(rename = "verdicts")]
    pub verdicts: Vec<(Name, Vec<Name>)>,
    /// A test that holds moves the level that the points give so many places towards the Confederate.
    #[serde(rename = "shifts")]
    pub shifts: Vec<(Name, i8)>,
}

impl Conditions {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// A test as things stand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Finding {
    pub name: Name,
    /// `None` while a figure that it needs is not known.
    pub holds: Option<bool>,
    pub why: String,
}

impl Finding {
    pub fn answer(&self) -> &'static str {
        self.holds.map_or("?", |holds| if holds { "yes" } else { "no" })
    }
}

impl Score {
    pub fn findings(&self, briefing: &Briefing) -> Vec<Finding> {
        let mut findings: Vec<Finding> = Vec::new();
        for (name, comparison) in &briefing.conditions.tests {
            let claim = |key: &str| self.claims().iter().find(|claim| *claim.stake.key == *key);
            let earlier = |key: &str| findings.iter().find(|finding| *finding.name == *key);
            let figure = |key: &str| match (claim(key), earlier(key)) {
                (Some(claim), _) => claim.figure.filter(|_| claim.gap.is_none()),
                (None, Some(finding)) => finding.holds.map(i32::from),
                (None, None) => self.lead().filter(|_| key == LEAD),
            };
            let named = |key: &str| {
                let shown = figure(key).map_or("?".to_owned(), |figure| Figure::from(figure).to_string());
                match (claim(key), earlier(key)) {
                    (Some(claim), _) if claim.stake.measure == Measure::Ground => {
                        format!("{} ({shown})", claim.stake.name)
                    }
                    (Some(claim), _) => format!("{} ({shown})", claim.id.title()),
                    (None, Some(finding)) => format!("{key} ({})", finding.answer()),
                    (None, None) => format!("Confederate less Union points ({shown})"),
                }
            };
            let finding =
                Finding { name: name.clone(), holds: comparison.holds(figure), why: comparison.in_words(named) };
            findings.push(finding);
        }
        findings
    }

    /// `None` while any figure is not known, and in a game that has no levels.
    pub fn level<'a>(&self, briefing: &'a Briefing) -> Option<&'a Name> {
        let (lead, findings) = (self.lead()?, self.findings(briefing));
        let holds = |test: &Name| findings.iter().any(|it| it.name == *test && it.holds == Some(true));
        let Conditions { verdicts, shifts, .. } = &briefing.conditions;
        if let Some((level, _)) = verdicts.iter().find(|(_, tests)| tests.iter().all(holds)) {
            return Some(level);
        }
        let place = briefing.levels.iter().position(|(least, _)| least.is_none_or(|least| lead >= least))?;
        let shift: isize = shifts.iter().filter(|(test, _)| holds(test)).map(|(_, places)| isize::from(*places)).sum();
        Some(&briefing.levels[place.saturating_add_signed(-shift).min(briefing.levels.len() - 1)].1)
    }
}
