//! What a victory table must be like, so that no line of it is read in a way that its author did not mean.

use super::{Mistake, file::File};
use crate::engine::{
    Keyword, Side,
    cwb::victory::{Conditions, LEAD, Measure, Stake},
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
    mistakes.extend(of_conditions(file));
    mistakes
}

fn of_conditions(file: &File) -> Vec<Mistake> {
    let Conditions { tests, verdicts, shifts } = &file.conditions;
    let stakes = || file.confederate.scores.iter().chain(&file.union.scores);
    if [tests.len(), verdicts.len(), shifts.len(), stakes().count() / 2].iter().any(|count| *count > MOST_STAKES) {
        return vec![Mistake::new("conditions", format_args!("A list can hold at most {MOST_STAKES}."))];
    }
    let (mut mistakes, mut known) = (Vec::new(), vec![LEAD]);
    let mut note = |kind: &str, number: usize, cause: String| {
        mistakes.push(Mistake::new(format_args!("conditions, {kind} {number}"), cause));
    };
    let twice = |key: &str| format!("The key “{key}” stands for something else already.");

    for (number, key) in (1..).zip(stakes().map(|stake| &*stake.key).filter(|key| !key.is_empty())) {
        if known.contains(&key) {
            note("key", number, twice(key));
        }
        known.push(key);
    }
    for (number, (name, comparison)) in (1..).zip(tests) {
        for key in comparison.keys().filter(|key| !known.contains(key)) {
            note("test", number, format!("“{key}” is neither the key of a score nor an earlier test."));
        }
        if known.contains(&&**name) {
            note("test", number, twice(name));
        }
        known.push(name);
    }
    let in_verdicts =
        (1..).zip(verdicts).flat_map(|(number, (_, all))| all.iter().map(move |it| ("verdict", number, it)));
    let in_shifts = (1..).zip(shifts).map(|(number, (test, _))| ("shift", number, test));
    for (kind, number, test) in in_verdicts.chain(in_shifts) {
        if tests.iter().all(|(name, _)| name != test) {
            note(kind, number, format!("There is no test “{test}”."));
        }
    }
    if file.levels.is_empty() && verdicts.last().is_some_and(|(_, tests)| !tests.is_empty()) {
        note("verdict", verdicts.len(), "With no levels by points, the last verdict must have no tests.".to_owned());
    }
    if file.levels.is_empty() && !shifts.is_empty() {
        note("shift", 1, "It needs levels by points to move along.".to_owned());
    }
    mistakes
}

fn fault(stake: &Stake, earlier: &[Stake]) -> Option<&'static str> {
    Some(if stake.name.is_empty() != stake.measure.is_of_the_army() {
        "A wreck, a leader, a tally and ground need a name, and nothing else has one."
    } else if (stake.points.is_some() && !stake.steps.is_empty()) || (!stake.has_points() && stake.key.is_empty()) {
        "Give either points or steps."
    } else if !stake.steps.is_sorted_by(|(below, _), (above, _)| below < above) {
        "Its steps must rise."
    } else if stake.start.is_some() && !matches!(stake.measure, Measure::Tally | Measure::NewCasualties) {
        "Only a tally and casualties-since have a start."
    } else if stake.start.is_none() && stake.measure == Measure::NewCasualties {
        "Give the casualties that the enemy has at the start, as start."
    } else if stake.places.is_some() && stake.measure != Measure::Ground {
        "Only ground has places."
    } else if earlier.iter().any(|other| other.measure == stake.measure && other.name.is_like(&stake.name)) {
        "This side scores for that already."
    } else {
        return None;
    })
}
