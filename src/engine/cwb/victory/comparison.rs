//! One comparison of sums, as a scenario writes it: `C >= 1.5 U`, or `Ground + Losses + Wrecks = 1`.

use crate::engine::{Keyword, input::keywords};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

const MOST_TERMS: usize = 20;
/// A factor has at most two decimals.
const UNIT: i64 = 100;

keywords! {
    /// The longer signs come first, since they hold the shorter.
    Relation, "The sign" {
        AtLeast = ">=" "at least",
        AtMost = "<=" "at most",
        More = ">" "more than",
        Less = "<" "less than",
        Equal = "=" "exactly",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Term {
    hundredths: i32,
    /// Empty for a bare number.
    key: String,
}

#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Comparison {
    left: Vec<Term>,
    relation: Relation,
    right: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadComparison {
    #[error("A test needs one of >=, <=, >, < and =, as in “C >= 1.5 U”.")]
    NoSign,
    #[error(
        "Each side of a test is up to {MOST_TERMS} terms joined by +: a number, a key, or a number and then a key."
    )]
    BadSum,
    #[error("“{0}” is not a number below 10,000 with at most two decimals.")]
    BadNumber(String),
}

impl FromStr for Term {
    type Err = BadComparison;

    fn from_str(text: &str) -> Result<Self, BadComparison> {
        let text = text.trim();
        if !text.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
            let is_key = !text.is_empty() && !text.contains(['<', '>', '=']);
            return is_key.then(|| Self { hundredths: UNIT as i32, key: text.to_owned() }).ok_or(BadComparison::BadSum);
        }
        let (number, key) = text.split_once(' ').unwrap_or((text, ""));
        let hundredths = number.parse::<f64>().map(|number| number * UNIT as f64).ok();
        let hundredths = hundredths.filter(|it| it.abs() < 1e6 && (it - it.round()).abs() < 1e-6);
        let hundredths = hundredths.ok_or_else(|| BadComparison::BadNumber(number.to_owned()))?.round() as i32;
        Ok(Self { hundredths, key: key.trim().to_owned() })
    }
}

impl FromStr for Comparison {
    type Err = BadComparison;

    fn from_str(text: &str) -> Result<Self, BadComparison> {
        let parts = Relation::ALL.iter().find_map(|relation| Some((*relation, text.split_once(relation.key())?)));
        let (relation, (left, right)) = parts.ok_or(BadComparison::NoSign)?;
        let sum = |text: &str| match text.matches('+').count() {
            MOST_TERMS.. => Err(BadComparison::BadSum),
            _ => text.split('+').map(str::parse).collect(),
        };
        Ok(Self { left: sum(left)?, relation, right: sum(right)? })
    }
}

fn spelled(terms: &[Term], times: &str, name: impl Fn(&str) -> String) -> String {
    let term = |Term { hundredths, key }: &Term| match f64::from(*hundredths) / UNIT as f64 {
        factor if key.is_empty() => factor.to_string(),
        1.0 => name(key),
        factor => format!("{factor}{times}{}", name(key)),
    };
    terms.iter().map(term).collect::<Vec<_>>().join(" + ")
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [left, right] = [&self.left, &self.right].map(|sum| spelled(sum, " ", str::to_owned));
        write!(out, "{left} {} {right}", self.relation.key())
    }
}

impl Comparison {
    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.left.iter().chain(&self.right).map(|term| term.key.as_str()).filter(|key| !key.is_empty())
    }

    /// `None` while a figure is not known.
    pub(super) fn holds(&self, figure: impl Fn(&str) -> Option<i32>) -> Option<bool> {
        let value = |term: &Term| {
            Some(i64::from(term.hundredths) * i64::from(if term.key.is_empty() { 1 } else { figure(&term.key)? }))
        };
        let [left, right] = [&self.left, &self.right].map(|sum| sum.iter().map(value).sum::<Option<i64>>());
        let order = left?.cmp(&right?);
        Some(match self.relation {
            Relation::AtLeast => order.is_ge(),
            Relation::AtMost => order.is_le(),
            Relation::More => order.is_gt(),
            Relation::Less => order.is_lt(),
            Relation::Equal => order.is_eq(),
        })
    }

    pub(super) fn in_words(&self, name: impl Fn(&str) -> String) -> String {
        let [left, right] = [&self.left, &self.right].map(|sum| spelled(sum, " × ", &name));
        format!("{left} must be {} {right}", self.relation)
    }
}
