//! What a victory table must be like, so that no line of it is read in a way that its author did not mean.

use super::{Mistake, file::File};
use crate::engine::{
    Keyword, Side,
    cwb::victory::{Measure, Stake},
};

const MOST_STAKES: usize = 100;

pub fn mistakes(file: &File) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for (section, forces) in Side::ALL.iter().map(|side| file.forces(*side)) {
        if forces.scores.len() > MOST_STAKES {
            mistakes.push(Mistake::new(section, format_args!("A side can have at most {MOST_STAKES} scores.")));
            continue;
        }
        for (place, stake) in forces.scores.iter().enumerate() {
            let cause = fault(stake, &forces.scores[..place]);
            mistakes.extend(cause.map(|cause| Mistake::new(format_args!("{section}, score {}", place + 1), cause)));
        }
    }
    let is_in_order = file.levels.last().is_none_or(|(least, _)| least.is_none())
        && file.levels.is_sorted_by(|(above, _), (below, _)| above > below);
    if !is_in_order {
        mistakes.push(Mistake::new("levels", "Their figures must fall, and the last must be null."));
    }
    mistakes
}

fn fault(stake: &Stake, earlier: &[Stake]) -> Option<&'static str> {
    let needs_name = !matches!(stake.measure, Measure::Casualties | Measure::CorpsLeaders);
    Some(if stake.name.is_empty() == needs_name {
        "A wreck, a leader, a tally and ground need a name, and nothing else has one."
    } else if stake.points.is_some() != stake.steps.is_empty() {
        "Give either points or steps."
    } else if !stake.steps.is_sorted_by(|(below, _), (above, _)| below < above) {
        "Its steps must rise."
    } else if stake.start.is_some() && stake.measure != Measure::Tally {
        "Only a tally has a start."
    } else if stake.places.is_some() && stake.measure != Measure::Ground {
        "Only ground has places."
    } else if earlier.iter().any(|other| other.measure == stake.measure && other.name.is_like(&stake.name)) {
        "This side scores for that already."
    } else {
        return None;
    })
}
