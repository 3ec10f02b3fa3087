//! The state of a battle, as the fold of its events.

use super::{
    Army, Cell, Condition, Facing, Federation, Field, MAX_FEDERATIONS, Post, Refusal, Situation,
    army::{Death, DeathCheck},
    event::{ArmyEvent, Event},
};
use super::{PlanRow, Replay};
use crate::engine::{Keyword, Name, Side, play::Fold};
use std::sync::Arc;

/// The Austerlitz half of a game. It holds no secrets, so it is every side's view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    field: Field,
    armies: [Army; 2],
    winner: Option<Side>,
    number: usize,
    replay: Option<Arc<Replay>>,
}

impl Battle {
    pub(crate) fn new(names: [Name; 2]) -> Self {
        let [a, b] = names;
        Self {
            field: Field::default(),
            armies: [Army::new(a, Facing::North), Army::new(b, Facing::North)],
            winner: None,
            number: 1,
            replay: None,
        }
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn army(&self, side: Side) -> &Army {
        &self.armies[side.index()]
    }

    /// Which of the game's battles it is, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The result of this battle, once it has been imported.
    pub fn replay(&self) -> Option<&Arc<Replay>> {
        self.replay.as_ref()
    }

    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// The federations of both armies.
    pub fn federations(&self) -> impl Iterator<Item = (Side, &Federation)> {
        Side::ALL.iter().flat_map(|side| self.army(*side).federations.iter().map(|federation| (*side, federation)))
    }

    pub fn at(&self, cell: Cell) -> Option<(Side, &Federation)> {
        self.federations().find(|(_, federation)| federation.cell == Some(cell))
    }

    /// This battle after `events`, latest first, but for moves and painting, which are most of them.
    pub(crate) fn rosters_after<'e>(mut self, events: impl Iterator<Item = &'e Event>) -> Self {
        let is_bulk = |event: &Event| matches!(event, Event::Painted(..) | Event::Army(_, ArmyEvent::Moved(..)));
        for event in events.filter(|event| !is_bulk(event)).collect::<Vec<_>>().into_iter().rev() {
            // Without the moves a cell may seem taken. The event has had its effect by then.
            _ = self.apply(event);
        }
        self
    }

    fn apply_to_army(&mut self, side: Side, event: &ArmyEvent) -> Result<(), Refusal> {
        self.armies[side.index()].apply(event)?;
        match event {
            ArmyEvent::Won => self.winner = Some(side),
            ArmyEvent::Moved(number, _) => self.check_place(side, self.army(side).federation(*number)?)?,
            ArmyEvent::Mustered(_) if self.federations().count() > MAX_FEDERATIONS => {
                return Err(Refusal::TooManyFederations);
            }
            ArmyEvent::Mustered(federations) => {
                federations.iter().try_for_each(|federation| self.check_place(side, federation))?
            }
            _ => {}
        }
        if let Some(winner) = self.winner {
            self.armies[winner.index()].note_who_led();
        }
        Ok(())
    }

    fn check_place(&self, side: Side, federation: &Federation) -> Result<(), Refusal> {
        let Some(cell) = federation.cell else { return Ok(()) };
        if federation.condition == Condition::Gone {
            return Err(Refusal::Gone(federation.number));
        }
        self.field.check(cell)?;
        let is_in_the_way = |(owner, other): &(Side, &Federation)| {
            other.cell == Some(cell) && (*owner, other.number) != (side, federation.number)
        };
        match self.federations().find(is_in_the_way) {
            Some((owner, other)) => {
                Err(Refusal::CellTaken { cell, by: other.number, army: self.army(owner).name.clone() })
            }
            None => Ok(()),
        }
    }
}

impl Fold for Battle {
    type Event = Event;
    type Refusal = Refusal;
    /// Both armies are in the open, so either player may act for either.
    type Actor = ();

    fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        match event {
            Event::Army(side, event) => self.apply_to_army(*side, event),
            Event::FieldSet(settings) => {
                self.field.settings = *settings;
                self.federations()
                    .filter_map(|(_, federation)| federation.cell)
                    .try_for_each(|cell| self.field.check(cell))
            }
            Event::Painted(brush, cells) => cells.iter().try_for_each(|cell| self.field.paint(*cell, *brush)),
            Event::ResultKept(replay) => {
                self.replay = Some(replay.clone());
                Ok(())
            }
            Event::NextBattle(carry, keep_terrain) => {
                for (side, army) in Side::ALL.iter().zip(&mut self.armies) {
                    let old = std::mem::replace(army, Army::new(army.name.clone(), army.facing));
                    if carry.contains(side) {
                        army.commanders = old.living_commanders().cloned().collect();
                        army.federations = old.survivors().collect();
                        army.groups = old.surviving_groups();
                    }
                }
                if !keep_terrain {
                    self.field.clear();
                }
                (self.winner, self.replay) = (None, None);
                self.number += 1;
                Ok(())
            }
        }
    }
}

impl Army {
    fn apply(&mut self, event: &ArmyEvent) -> Result<(), Refusal> {
        match event {
            ArmyEvent::Described(name, facing) => {
                self.is_facing_settled |= self.facing != *facing;
                (self.name, self.facing) = (name.clone(), *facing);
            }
            ArmyEvent::GroupsSet(groups) => self.groups = groups.clone(),
            ArmyEvent::DeploymentSet(deployment) => self.deployment = Some(deployment.clone()),
            ArmyEvent::Planned(rows) => self.plan = rows.clone(),
            ArmyEvent::Revised(rows) => PlanRow::put_all(rows, &mut self.plan),
            ArmyEvent::SpeedSet(numbers, speed) => self.speeds.extend(numbers.iter().map(|number| (*number, *speed))),
            ArmyEvent::CommanderFound(number) => self.replay_host = Some(*number),
            ArmyEvent::Mustered(federations) => federations.iter().for_each(|federation| self.enrol(federation)),
            ArmyEvent::Disbanded(number) => {
                self.federations.remove(self.place_of(*number)?);
                self.post.take_if(|post| *post == Post::With(*number));
            }
            ArmyEvent::Moved(number, cell) => {
                let place = self.place_of(*number)?;
                self.federations[place].cell = *cell;
            }
            ArmyEvent::ConditionSet(number, condition) => {
                let place = self.place_of(*number)?;
                self.federations[place].condition = *condition;
                self.federations[place].cell.take_if(|_| *condition == Condition::Gone);
            }
            ArmyEvent::MoraleSet(lost) => self.morale_lost = *lost,
            ArmyEvent::Checked(checked) => {
                self.place_of(checked.federation)?;
                if checked.situation == Situation::CommanderKilled {
                    let line = self
                        .death
                        .as_mut()
                        .and_then(|death| death.checks.iter_mut().find(|line| line.federation == checked.federation));
                    line.ok_or(Refusal::NoCheckOwed(checked.federation))?.result = Some((checked.passed, checked.roll));
                }
            }
            ArmyEvent::CommanderSet(index, commander) if *index == self.commanders.len() => {
                self.commanders.push(commander.clone())
            }
            ArmyEvent::CommanderSet(index, commander) => {
                *self.commanders.get_mut(*index).ok_or(Refusal::NoSuchCommander)? = commander.clone()
            }
            ArmyEvent::CommanderRemoved(index) => self.remove_commander(*index)?,
            ArmyEvent::TieBroken(index) => self.tie_break = Some(self.known(*index)?),
            ArmyEvent::Posted(post) => {
                if let Post::With(number) = post {
                    self.place_of(*number)?;
                }
                self.post = Some(*post);
            }
            ArmyEvent::Killed(_, index, numbers) => {
                let checks = numbers.iter().map(|number| DeathCheck { federation: *number, result: None }).collect();
                self.death =
                    Some(Death { commander: self.known(*index)?, morale_lost: self.morale_lost, checks, cost: None });
            }
            ArmyEvent::Mourned(cost) => self.death.as_mut().ok_or(Refusal::CommanderAlive)?.cost = Some(*cost),
            ArmyEvent::Gained(_, index, comc) => {
                let index = self.known(*index)?;
                (self.commanders[index].comc, self.has_gained) = (*comc, true);
            }
            ArmyEvent::Survived(_) | ArmyEvent::Won => {}
        }
        self.is_facing_settled = self.is_facing_settled || self.is_on_the_field();
        if let Some(Post::With(number)) = self.post {
            self.last_seen = self.federation(number)?.cell.or(self.last_seen);
        }
        Ok(())
    }

    fn note_who_led(&mut self) {
        if self.led.is_none() && self.in_the_field().is_ok() {
            self.led = self.leader().ok();
        }
    }

    fn known(&self, commander: usize) -> Result<usize, Refusal> {
        if commander < self.commanders.len() { Ok(commander) } else { Err(Refusal::NoSuchCommander) }
    }

    fn enrol(&mut self, federation: &Federation) {
        match self.federations.binary_search_by_key(&federation.number, |known| known.number) {
            Ok(place) => self.federations[place] = federation.clone(),
            Err(place) => self.federations.insert(place, federation.clone()),
        }
    }

    fn remove_commander(&mut self, index: usize) -> Result<(), Refusal> {
        if self.fallen() == Some(index) {
            return Err(Refusal::CommanderDead);
        }
        self.commanders.remove(self.known(index)?);
        self.tie_break.take_if(|chosen| *chosen == index);
        // His gain goes with him.
        self.has_gained |= self.led.take_if(|led| *led == index).is_some();
        for later in
            self.tie_break.iter_mut().chain(&mut self.led).chain(self.death.as_mut().map(|death| &mut death.commander))
        {
            *later -= usize::from(*later > index);
        }
        Ok(())
    }
}
