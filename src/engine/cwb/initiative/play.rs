//! Initiative and the loose cannon (10.2).

use crate::engine::{
    Roll, TwoDice,
    cwb::{
        Aim, CommandId, InitiativeResult, LooseCannon, Origin, Play, Refusal, Step, Venture,
        event::{StaffEvent, TableEvent, TargetRoll},
        play::Played,
    },
};

impl Play<'_> {
    /// A try that fails is kept, to be made again.
    pub(crate) fn venture(&mut self, venture: &Venture, roll: Roll<TwoDice>) -> Played {
        let result = self.roll_initiative(venture, roll)?;
        let kept = self.view().staff.command(venture.command)?.failed_try.as_ref();
        match result {
            InitiativeResult::Failure if kept == Some(venture) => Ok(()),
            InitiativeResult::Failure => self.note(StaffEvent::TryKept(venture.clone())),
            InitiativeResult::Success if kept.is_some_and(|kept| kept.aim == venture.aim) => {
                self.give_up_try(venture.command)
            }
            InitiativeResult::Success | InitiativeResult::LooseCannon => Ok(()),
        }
    }

    pub(crate) fn give_up_try(&mut self, id: CommandId) -> Played {
        let has_one = self.view().staff.command(id)?.failed_try.is_some();
        if has_one { self.note(StaffEvent::TryDropped(id)) } else { Ok(()) }
    }

    fn roll_initiative(&mut self, venture: &Venture, roll: Roll<TwoDice>) -> Result<InitiativeResult, Refusal> {
        let (view, id) = (self.view(), venture.command);
        view.may_venture(venture)?;
        let (initiative, command) = (view.initiative(venture)?, view.staff.command(id)?);
        if view.is_awaited(command) {
            self.object(Refusal::InitiativeOffMap(command.short_name().clone()))?;
        }
        self.enter(Step::Initiative)?;

        let roll = self.dice.two(roll);
        let result = initiative.result(roll.get());
        let check = TargetRoll {
            command: id,
            roll,
            needed: initiative.needed,
            basis: initiative.points,
            dice: initiative.dice,
        };
        self.note(StaffEvent::InitiativeRolled(check, result))?;
        match (result, venture.order()) {
            (InitiativeResult::LooseCannon, _) => self.loose_cannon(id)?,
            (InitiativeResult::Success, Some((receiver, kind, text))) => {
                self.grant(receiver, (Origin::Initiative, Some(id)), kind, text, self.view().own_turn())?;
            }
            (InitiativeResult::Success, None) if venture.aim == Aim::Cancel => self.cancel_held(id)?,
            _ => {}
        }
        Ok(result)
    }

    pub(crate) fn loose_cannon(&mut self, id: CommandId) -> Played {
        let command = self.view().staff.command(id)?;
        if command.is_army() {
            return Err(Refusal::ArmyTakesNoOrders);
        }
        let (leader, held_order) = (command.short_name().clone(), self.view().accepted(id).is_some());
        self.announce(TableEvent::LooseCannon(LooseCannon { side: self.actor.side, leader, held_order }))?;
        self.cancel_held(id)
    }
}
