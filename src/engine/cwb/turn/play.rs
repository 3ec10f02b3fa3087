//! The turn sequence (8.1), and the player's right to break it.

use crate::engine::{
    Keyword, Side,
    cwb::{
        Daylight, Play, Refusal, Step, Time,
        event::{StaffEvent, TableEvent},
        play::Played,
    },
};

impl Play<'_> {
    pub(crate) fn start_movement(&mut self) -> Played {
        self.enter(Step::Movement)
    }

    pub(crate) fn end_turn(&mut self) -> Played {
        let (time, next) = self.view().following_turn();
        if self.view().table.company.seats_both() {
            self.require_own_turn()?;
        }
        self.require_rolled_before(self.view().now(), Step::Movement)?;
        if let Some((_, _, command)) = self.view().rerating_owed() {
            self.object(Refusal::RatingRollOwed(command.short_name().clone()))?;
        }
        if let Some((command, _)) = self.view().arrival_roll_owed() {
            self.object(Refusal::ArrivalRollOwed(command.short_name().clone()))?;
        }
        if let Some(command) = self.view().entry_owed() {
            self.object(Refusal::MayNotWait(command.short_name().clone()))?;
        }
        self.require_game_to_last(time)?;
        if self.view().step().is_some() {
            if let Some(command) = self.view().retreat_owed() {
                self.object(Refusal::MustRetreat(command.short_name().clone()))?;
            }
            self.end_turn_of_hqs(self.actor.side, self.view().next_own_turn())?;
            self.improve_states(self.actor.side)?;
        }
        self.announce(TableEvent::TurnBegan(time, next))
    }

    pub(crate) fn correct_clock(&mut self, time: Time, side: Side) -> Played {
        self.require_turn(time)?;
        // Beginning this very turn again would hand back its points and tries.
        let is_set = (time, side) == (self.view().now(), self.view().active_side());
        if is_set {
            return Ok(());
        }
        for &own in Side::ALL {
            let passed = self.state().jumped_over(own, time, side);
            if passed.start < passed.end {
                self.end_turn_of_hqs(own, passed.end)?;
            }
            self.pass_rallies(own, self.view().daylight().turns_between(passed.start, passed.end))?;
        }
        self.announce(TableEvent::ClockSet(time, side))
    }

    pub(crate) fn set_schedule(&mut self, first_player: Side, daylight: Daylight) -> Played {
        let is_set = (first_player, daylight) == (self.view().first_player(), self.view().daylight());
        if is_set { Ok(()) } else { self.announce(TableEvent::ScheduleSet(first_player, daylight)) }
    }

    pub(crate) fn require_turn(&self, time: Time) -> Played {
        if self.view().daylight().is_turn(time) { Ok(()) } else { Err(Refusal::NotATurn(time)) }
    }

    /// Goes on to `step` for something that the player chooses to do in it.
    pub(crate) fn enter(&mut self, step: Step) -> Played {
        self.require_own_turn()?;
        if self.view().step() > Some(step) {
            return self.object(Refusal::StepClosed(step));
        }
        // Rolls left over from a jump of the clock do not hold up this turn's orders.
        if step > Step::Orders {
            self.require_rolled_before(self.view().now(), step)?;
        }
        self.open(step)
    }

    /// Goes on to `step` for a roll that is owed from `turn`. Such a roll is never too late, and one
    /// from an earlier turn leaves this turn where it is.
    pub(crate) fn enter_for_owed(&mut self, turn: Time, step: Step) -> Played {
        self.require_own_turn()?;
        self.require_rolled_before(turn, step)?;
        if turn == self.view().now() { self.open(step) } else { Ok(()) }
    }

    fn open(&mut self, step: Step) -> Played {
        match self.view().step() {
            Some(open) if open < step => self.note(StaffEvent::StepOpened(step)),
            _ => Ok(()),
        }
    }

    fn require_own_turn(&mut self) -> Played {
        match self.view().active_side() {
            active if active == self.actor.side => Ok(()),
            active => self.object(Refusal::NotYourTurn(active)),
        }
    }

    fn require_rolled_before(&mut self, turn: Time, step: Step) -> Played {
        match self.view().owed().first() {
            Some(owed) if (owed.turn, owed.step) < (turn, step) => {
                self.object(Refusal::RollOwed { name: owed.command.short_name().clone(), step: owed.step })
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn object(&mut self, refusal: Refusal) -> Played {
        self.actor.out_of_sequence = true;
        if self.actor.anyway { Ok(()) } else { Err(refusal) }
    }
}
