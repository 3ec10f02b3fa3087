//! What has befallen a side before a scenario begins, when that is saved in the middle of a game.

use crate::engine::{
    Keyword, Name, Side,
    cwb::{
        self, Action, ContactMade, Divisions, FireTaken, Level, Options, StoppageFacts,
        sheets::Count,
        victory::{Briefing, Measure, StakeId},
    },
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SoFar {
    #[serde(rename = "guns_lost")]
    guns_lost: Count,
    #[serde(rename = "leaders_lost")]
    leaders_lost: Count,
    /// Each with the level of his post.
    #[serde(rename = "fallen")]
    fallen: Vec<(Name, Level)>,
    #[serde(rename = "marks")]
    marks: Vec<Marks>,
    /// The ground that this side holds, and its own figures for what its enemy scores.
    #[serde(rename = "figures")]
    figures: Vec<(Measure, Name, Count)>,
}

/// What a command's stoppage checks go by.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Marks {
    #[serde(rename = "command")]
    command: Name,
    #[serde(rename = "fired_on_last_turn")]
    last_turn: bool,
    #[serde(rename = "fired_on_this_turn")]
    this_turn: bool,
    #[serde(rename = "under_fire")]
    under_fire: bool,
    #[serde(rename = "leader_lost")]
    leader_lost: bool,
    #[serde(rename = "wrecked")]
    wrecked: Option<Divisions>,
    #[serde(rename = "divisions")]
    divisions: Option<Divisions>,
    #[serde(rename = "contact")]
    contact: ContactMade,
}

fn stake_of(side: Side, measure: Measure, name: Name) -> StakeId {
    StakeId(if measure == Measure::Ground { side } else { side.other() }, measure, name)
}

impl SoFar {
    /// `None` if nothing has.
    pub fn of(view: cwb::View, briefing: &Briefing, options: Options) -> Option<Self> {
        let marks = view.commands().into_iter().filter_map(|command| {
            let StoppageFacts { under_fire, leader_lost, wrecked, divisions, .. } = command.combat;
            // Fire is marked only under an order that the scenario will have, and check.
            let is_checked = view.checked_order(command.id).is_some_and(|order| {
                let is_awaited = command.has_arrival_order() && view.vanguard(command).is_none();
                !is_awaited && (options.defensive_orders || order.is_accepted_attack())
            });
            let FireTaken { last_turn, this_turn } =
                if under_fire || !is_checked { FireTaken::default() } else { view.fire_taken(command) };
            let wrecked = Some(wrecked).filter(|wrecked| *wrecked != StoppageFacts::default().wrecked);
            let marks = Marks {
                last_turn,
                this_turn,
                under_fire,
                leader_lost,
                wrecked,
                divisions,
                contact: command.contact,
                ..Marks::default()
            };
            (marks != Marks::default()).then(|| Marks { command: command.profile.name.clone(), ..marks })
        });
        let stakes = Side::ALL.iter().flat_map(|scorer| briefing.stakes(*scorer));
        let own = stakes.filter(|(id, stake)| {
            *id == stake_of(view.side(), stake.measure, stake.name.clone()) && view.linked_name(stake).is_none()
        });
        let totals = view.sheets().totals();
        let so_far = Self {
            guns_lost: totals.guns_lost,
            leaders_lost: totals.leaders_lost,
            fallen: view.fallen().iter().map(|it| (it.name.clone(), it.level)).collect(),
            marks: marks.collect(),
            figures: own
                .filter_map(|(id, stake)| Some((stake.measure, stake.name.clone(), view.given(&id)?)))
                .collect(),
        };
        Some(so_far).filter(|so_far| *so_far != Self::default())
    }

    pub fn longest_list(&self) -> usize {
        self.fallen.len().max(self.marks.len()).max(self.figures.len())
    }

    /// # Errors
    /// If it names a command that the side does not have.
    pub fn actions(&self, view: cwb::View) -> Result<Vec<Action>, cwb::Refusal> {
        let mut totals = view.sheets().totals();
        (totals.guns_lost, totals.leaders_lost) = (self.guns_lost, self.leaders_lost);
        let mut actions = vec![Action::SetTotals(totals)];
        actions.extend(self.fallen.iter().map(|(name, level)| Action::RecordFallen(name.clone(), *level)));
        for Marks { command, last_turn, this_turn, under_fire, leader_lost, wrecked, divisions, contact } in
            self.marks.iter().cloned()
        {
            let command = view.named(&command).ok_or(cwb::Refusal::NoneNamed(command))?.id;
            let combat = StoppageFacts {
                under_fire,
                leader_lost,
                wrecked: wrecked.unwrap_or(StoppageFacts::default().wrecked),
                divisions,
                senior: None,
            };
            actions.push(Action::ReportFire(command, FireTaken { last_turn, this_turn }));
            actions.push(Action::ReportCombat { command, combat });
            actions.push(Action::ReportContact(command, contact));
        }
        let figures = self.figures.iter().cloned();
        actions.extend(
            figures.map(|(measure, name, figure)| Action::SetFigure(stake_of(view.side(), measure, name), figure)),
        );
        Ok(actions)
    }
}
