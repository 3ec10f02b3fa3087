//! Turns an action into events, or refuses it.

use super::{
    Action, Answer, Arm, Army, ArmyAction, Battle, Check, ComC, Commander, Condition, Federation, FederationNumber,
    Morale, MoraleLost, Post, Refusal, Situation, Stake,
    event::{ArmyEvent, Checked, Event},
};
use crate::engine::{Bounded, Die, Percentile, Roll, Side, play};

/// The one percentile roll in a hundred that kills.
const FATAL_ROLL: i32 = 0;

type Played = Result<(), Refusal>;

pub(crate) type Play<'a> = play::Play<'a, Battle>;

impl Play<'_> {
    pub fn run(&mut self, action: &Action) -> Played {
        match action {
            Action::Army(side, action) => {
                let is_unsettled = !self.state().army(*side).is_facing_settled;
                self.run_for(*side, action)?;
                if is_unsettled { self.face_the_field(*side) } else { Ok(()) }
            }
            Action::SetField(settings) if *settings == self.state().field().settings => Ok(()),
            Action::SetField(settings) => self.emit(Event::FieldSet(*settings)),
            Action::Paint(brush, cells) => self.emit(Event::Painted(*brush, cells.clone())),
            Action::KeepResult(replay) => self.keep_result(replay),
            Action::NextBattle { carry, .. } if carry.iter().any(|side| self.state().gain_is_owed(*side)) => {
                Err(Refusal::GainOwed)
            }
            Action::NextBattle { carry, keep_terrain } => self.emit(Event::NextBattle(carry.clone(), *keep_terrain)),
        }
    }

    fn run_for(&mut self, side: Side, action: &ArmyAction) -> Played {
        let (army, is_over) = (self.state().army(side), self.state().winner().is_some());
        let event = match action {
            ArmyAction::Describe { name, facing } => {
                ArmyEvent::Described(if name.is_empty() { &army.name } else { name }.clone(), *facing)
            }
            ArmyAction::Raise(federations) => mustered(federations, Some(army))?,
            ArmyAction::Muster(federations) => mustered(federations, None)?,
            ArmyAction::Disband(number) => ArmyEvent::Disbanded(*number),
            ArmyAction::Place { cells, from } => return self.place(side, cells, *from),
            ArmyAction::SetGroups(groups) => ArmyEvent::GroupsSet(groups.clone()),
            ArmyAction::SetDeployment(deployment) => ArmyEvent::DeploymentSet(deployment.clone()),
            ArmyAction::FollowPlan(plan) => return self.follow(side, plan, ArmyEvent::Planned(plan.rows.clone())),
            ArmyAction::Revise(rows) => return self.revise(side, rows),
            ArmyAction::SetSpeed(numbers, speed) => ArmyEvent::SpeedSet(numbers.clone(), *speed),
            ArmyAction::FindCommander(number) => ArmyEvent::CommanderFound(*number),
            ArmyAction::Move(number, cell) => ArmyEvent::Moved(*number, *cell),
            ArmyAction::SetCondition(number, condition) => ArmyEvent::ConditionSet(*number, *condition),
            ArmyAction::SetMorale(lost) => ArmyEvent::MoraleSet(*lost),
            ArmyAction::AddCommander(_) if self.state().gain_is_owed(side) => return Err(Refusal::GainOwed),
            ArmyAction::AddCommander(commander) => ArmyEvent::CommanderSet(army.commanders.len(), commander.clone()),
            ArmyAction::CorrectCommander(index, _) if *index >= army.commanders.len() => {
                return Err(Refusal::NoSuchCommander);
            }
            ArmyAction::CorrectCommander(index, commander) => ArmyEvent::CommanderSet(*index, commander.clone()),
            ArmyAction::StepComC(step) => {
                let index = army.leader()?;
                let Commander { name, comc } = army.commanders[index].clone();
                ArmyEvent::CommanderSet(
                    index,
                    Commander { name, comc: ComC::nearest(comc.get().saturating_add(*step)) },
                )
            }
            ArmyAction::RemoveCommander(index) if army.led == Some(*index) && self.state().gain_is_owed(side) => {
                return Err(Refusal::GainOwed);
            }
            ArmyAction::RemoveCommander(index) => ArmyEvent::CommanderRemoved(*index),
            ArmyAction::BreakTie(index) => {
                self.state().may_lead(side, *index).map(|()| ArmyEvent::TieBroken(*index))?
            }
            ArmyAction::Win if is_over => return Err(Refusal::AlreadyWon),
            ArmyAction::Win => ArmyEvent::Won,
            ArmyAction::Post(post) => return self.post(side, *post),
            ArmyAction::CheckMorale(check, roll) => return self.check_morale(side, check, *roll),
            ArmyAction::ShotAt(roll) => return self.shot_at(side, *roll),
            ArmyAction::AnswerDeathCheck(number, answer) => return self.answer_death_check(side, *number, *answer),
            ArmyAction::RollTheRest => return self.roll_the_rest(side),
            ArmyAction::Mourn(cost) => return self.mourn(side, *cost),
            ArmyAction::RollGain(roll) => return self.roll_gain(side, *roll),
        };
        self.log_change(side, event)
    }

    /// Changing his post takes back what an earlier absence cost.
    pub(super) fn post(&mut self, side: Side, post: Post) -> Played {
        let army = self.state().army(side);
        // A post that was never logged may still be, once the battle is over.
        let is_fixed = self.state().winner().is_some() && (army.post.is_some() || army.led.is_some());
        match post {
            _ if is_fixed => return Err(Refusal::BattleOver),
            _ if army.fallen().is_some() => return Err(Refusal::CommanderDead),
            Post::With(number) if army.federation(number)?.condition == Condition::Gone => {
                return Err(Refusal::Gone(number));
            }
            _ if army.post == Some(post) => return Ok(()),
            Post::With(_) => drop(army.leader()?),
            Post::Absent(_) => {}
        }
        let cost = |post| if let Some(Post::Absent(loss)) = post { Some(loss) } else { None };
        self.charge(side, ArmyEvent::Posted(post), cost(army.post), cost(Some(post)))
    }

    fn mourn(&mut self, side: Side, cost: MoraleLost) -> Played {
        match self.state().army(side).cost_of_death() {
            earlier if earlier == Some(cost) => Ok(()),
            earlier => self.charge(side, ArmyEvent::Mourned(cost), earlier, Some(cost)),
        }
    }

    /// Logs `cause`, and adds its `cost` to the morale lost, in place of the `earlier` one.
    fn charge(
        &mut self,
        side: Side,
        cause: ArmyEvent,
        earlier: Option<MoraleLost>,
        cost: Option<MoraleLost>,
    ) -> Played {
        let [earlier, cost] = [earlier, cost].map(|loss| loss.map_or(0, MoraleLost::get));
        let lost = (self.state().army(side).morale_lost.get() - earlier).max(0) + cost;
        self.log(side, cause)?;
        self.log_change(side, ArmyEvent::MoraleSet(MoraleLost::new(lost).map_err(|_| Refusal::MoraleSpent)?))
    }

    fn check_morale(&mut self, side: Side, check: &Check, roll: Roll<Percentile>) -> Played {
        let morale = self.state().morale(side, check)?;
        let square = check.square.filter(|_| check.situation == Situation::ChargeSquare);
        if let Some(number) = square {
            match self.state().army(side.other()).federation(number)? {
                Federation { condition: Condition::Gone, .. } => return Err(Refusal::Gone(number)),
                Federation { arm: Arm::Infantry, .. } => {}
                _ => return Err(Refusal::WrongArm(number)),
            }
        }
        let passed = self.settle(side, check.federation, check.situation, morale, Answer::Roll(roll))?;
        let own = check.federation;
        let (army, number, condition) = match (check.situation, check.stake, passed, square) {
            (Situation::ChargeSquare, _, true, Some(square)) => (side.other(), square, Condition::Fleeing),
            (Situation::ChargeSquare, _, false, _) | (Situation::Other, Stake::Flight, false, _) => {
                (side, own, Condition::Fleeing)
            }
            (Situation::Other, Stake::Reforming, true, _) => (side, own, Condition::Steady),
            _ => return Ok(()),
        };
        self.log(army, ArmyEvent::ConditionSet(number, condition))
    }

    fn shot_at(&mut self, side: Side, roll: Roll<Percentile>) -> Played {
        self.state().may_be_shot_at(side)?;
        let roll = self.dice.percentile(roll);
        if roll.get() != FATAL_ROLL {
            return self.log(side, ArmyEvent::Survived(roll));
        }
        let army = self.state().army(side);
        let steady = army.federations.iter().filter(|federation| federation.condition == Condition::Steady);
        self.log(side, ArmyEvent::Killed(roll, army.leader()?, steady.map(|federation| federation.number).collect()))
    }

    fn answer_death_check(&mut self, side: Side, number: FederationNumber, answer: Answer) -> Played {
        let owed = self.owed_checks(side).into_iter().find(|(owing, _)| *owing == number);
        let (_, morale) = owed.ok_or(Refusal::NoCheckOwed(number))?;
        self.death_check(side, number, morale, answer)
    }

    fn roll_the_rest(&mut self, side: Side) -> Played {
        let owed = self.owed_checks(side);
        if owed.is_empty() {
            return Err(Refusal::NoChecksLeft);
        }
        owed.into_iter()
            .try_for_each(|(number, morale)| self.death_check(side, number, morale, Answer::Roll(Roll::App)))
    }

    fn owed_checks(&self, side: Side) -> Vec<(FederationNumber, Option<Morale>)> {
        let owed = self.state().checklist(side).into_iter().filter(|line| line.passed.is_none());
        owed.map(|line| (line.federation.number, line.morale)).collect()
    }

    fn death_check(&mut self, side: Side, number: FederationNumber, morale: Option<Morale>, answer: Answer) -> Played {
        let morale = morale.ok_or(Refusal::NoEf(number))?;
        let passed = self.settle(side, number, Situation::CommanderKilled, morale, answer)?;
        if passed { Ok(()) } else { self.log(side, ArmyEvent::ConditionSet(number, Condition::Fleeing)) }
    }

    /// Logs a check, and tells whether it was passed.
    fn settle(
        &mut self,
        side: Side,
        federation: FederationNumber,
        situation: Situation,
        morale: Morale,
        answer: Answer,
    ) -> Result<bool, Refusal> {
        let roll = if let Answer::Roll(roll) = answer { Some(self.dice.percentile(roll)) } else { None };
        let passed = roll.map_or(answer == Answer::Passed, |roll| roll.get() < morale.chance);
        self.log(side, ArmyEvent::Checked(Checked { federation, situation, working: morale.working, roll, passed }))?;
        Ok(passed)
    }

    fn roll_gain(&mut self, side: Side, roll: Roll<Die>) -> Played {
        let index = self.state().may_gain(side)?;
        let roll = self.dice.one(roll);
        let gain = 2 + (roll.get() - 1) / 2;
        let comc = ComC::nearest(self.state().army(side).commanders[index].comc.get() + gain);
        self.log(side, ArmyEvent::Gained(roll, index, comc))
    }

    pub(super) fn log_change(&mut self, side: Side, event: ArmyEvent) -> Played {
        if self.state().army(side).is_as_after(&event) { Ok(()) } else { self.log(side, event) }
    }

    pub(super) fn log(&mut self, side: Side, event: ArmyEvent) -> Played {
        self.emit(Event::Army(side, event))
    }
}

impl Army {
    /// Whether `event` only sets what is so already.
    fn is_as_after(&self, event: &ArmyEvent) -> bool {
        match event {
            ArmyEvent::Described(name, facing) => (name, *facing) == (&self.name, self.facing),
            ArmyEvent::Mustered(federations) => federations.iter().all(|new| self.federation(new.number) == Ok(new)),
            ArmyEvent::Moved(number, cell) => self.federation(*number).is_ok_and(|known| known.cell == *cell),
            ArmyEvent::GroupsSet(groups) => *groups == self.groups,
            ArmyEvent::Planned(rows) => *rows == self.plan,
            ArmyEvent::Revised(rows) => rows.is_empty(),
            ArmyEvent::SpeedSet(numbers, speed) => numbers.iter().all(|number| self.speeds.get(number) == Some(speed)),
            ArmyEvent::CommanderFound(number) => self.replay_host == Some(*number),
            ArmyEvent::MoraleSet(lost) => *lost == self.morale_lost,
            ArmyEvent::CommanderSet(index, commander) => self.commanders.get(*index) == Some(commander),
            ArmyEvent::TieBroken(index) => self.leader() == Ok(*index),
            _ => false,
        }
    }
}

/// No number may come twice, nor be one of the army that the federations come `on_top_of`.
pub(super) fn mustered(federations: &[Federation], on_top_of: Option<&Army>) -> Result<ArmyEvent, Refusal> {
    for (place, Federation { number, .. }) in federations.iter().enumerate() {
        if federations[..place].iter().any(|earlier| earlier.number == *number)
            || on_top_of.is_some_and(|army| army.federation(*number).is_ok())
        {
            return Err(Refusal::NumberTaken(*number));
        }
    }
    Ok(ArmyEvent::Mustered(federations.to_vec()))
}
