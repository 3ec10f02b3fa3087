//! The engine's questions in words, each with its answers. The last answer is the usual one.

use super::intent::Intent;
use adjutant::engine::{
    Keyword, Rule,
    cwb::{self, Doubt},
    game::{Action, Question},
};

pub type Answers = Vec<(String, Intent)>;

/// `tap` is what the player has asked for.
pub(super) fn put(question: &Question, tap: Intent) -> (String, Rule, Answers) {
    let as_asked = |label: &str| (label.to_owned(), tap.clone());
    let instead = |label: &str, action: Action| (label.to_owned(), Intent { action, ..tap.clone() });
    let otherwise = |label: &str, action: &cwb::Action| instead(label, action.clone().into());
    match question {
        Question::MovesHq(hq_move) => (
            format!("The HQ goes with the commander. Is going to {} its move, or a correction?", hq_move.to()),
            Rule::BothSystems,
            vec![as_asked("Correction"), instead("Move HQ", Action::MoveHqBy(hq_move.clone()))],
        ),
        Question::ChecksOwed(owed) => (
            format!("Checks for the commander's death are still owed: {owed}."),
            Rule::Death,
            vec![as_asked("Do it anyway")],
        ),
        Question::NoWinner => (
            "This battle has no winner, so no commander gains.".to_owned(),
            Rule::Victory,
            vec![as_asked("Do it anyway")],
        ),
        Question::Cwb(Doubt::Superseded { order, later, otherwise: in_force }) => (
            format!("Order #{later} reached him after #{order}, and so ends it. Which does he hold?"),
            Rule::Undo,
            vec![otherwise(&format!("#{order} came last"), in_force), as_asked(&format!("#{later} came last"))],
        ),
        Question::Cwb(Doubt::RollsOwed(order, since)) => (
            format!(
                "This cancels order #{order}. It owes delay rolls from {since}, which might have accepted it first: to make them, cancel this."
            ),
            Rule::MissedRolls,
            vec![as_asked(&format!("#{order} was still delayed"))],
        ),
        Question::Cwb(Doubt::HqOfOrders { state, orders, otherwise: since }) => {
            let orders: Vec<_> = orders.iter().map(|number| format!("#{number}")).collect();
            (
                format!("Was the HQ {} already when you wrote {}?", state.key(), orders.join(" and ")),
                Rule::MovingPenalty,
                vec![otherwise("No, only since", since), as_asked("Yes, it was")],
            )
        }
        Question::Cwb(Doubt::MostOfADay { time, earlier, otherwise: back }) => (
            format!("Go on to {time}, or set the clock back to {}?", earlier.of_day()),
            Rule::Clock,
            vec![otherwise("Set it back", back), as_asked(&format!("On to day {}", time.day()))],
        ),
        Question::Cwb(Doubt::InThePast(time)) => {
            (format!("{time} is in the past. Do you mean it?"), Rule::Clock, vec![as_asked("Yes, in the past")])
        }
    }
}
