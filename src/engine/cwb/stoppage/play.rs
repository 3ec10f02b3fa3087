//! Attack stoppage and emergency retreat (10.3, 10.4).

use crate::engine::{
    Roll, Side, TwoDice,
    cwb::{
        Attacker, Command, CommandId, FireTaken, Modifier, Order, Play, Refusal, Status, Step, StoppageFacts,
        combat::Report,
        event::{StaffEvent, TargetRoll},
        play::Played,
    },
};

impl Play<'_> {
    pub(crate) fn report_fire(&mut self, id: CommandId, fire: FireTaken) -> Played {
        let (view, command) = (self.view(), self.view().staff.command(id)?);
        if fire == view.fire_taken(command) {
            return Ok(());
        }
        if view.checked_order(id).is_none() && fire != FireTaken::default() {
            return Err(Refusal::NotAttacking(command.short_name().clone()));
        }
        if command.combat.under_fire {
            self.note(StaffEvent::StoppageFactsSet(id, StoppageFacts { under_fire: false, ..command.combat }))?;
        }
        self.note(StaffEvent::FireReported(id, fire))
    }

    pub(crate) fn set_stoppage_facts(&mut self, id: CommandId, combat: StoppageFacts) -> Played {
        let view = self.view();
        let command = view.staff.command(id)?;
        if (combat.wrecked, combat.divisions) != (command.combat.wrecked, command.combat.divisions) {
            let divisions = combat.divisions.unwrap_or_else(|| view.counted_divisions(command));
            Attacker { divisions, wrecked: combat.wrecked, ..view.attacker(command, &[]) }.check()?;
        }
        self.note(StaffEvent::StoppageFactsSet(id, combat))
    }

    pub(crate) fn roll_stoppage(&mut self, id: CommandId, roll: Roll<TwoDice>, modifiers: &[Modifier]) -> Played {
        let view = self.view();
        let command = view.staff.command(id)?;
        view.may_check_stoppage(command)?;
        view.require_stoppage_rating(command)?;
        let (stoppage, is_defending) = (view.stoppage(command, modifiers), view.defence(id).is_some());
        let ahead = view.vanguard(command).map(|ahead| ahead.divisions.iter().map(|division| division.id).collect());
        let ahead = view.attack(id).map(Order::number).zip(ahead);
        match command.missed_checks.first() {
            Some(&missed) => self.enter_for_owed(missed, Step::Stoppage)?,
            None => self.enter(Step::Stoppage)?,
        }

        let roll = self.dice.two(roll);
        let goes_on = roll.get() >= stoppage.needed;
        let check =
            TargetRoll { command: id, roll, needed: stoppage.needed, basis: stoppage.count, dice: stoppage.dice };
        if is_defending {
            return self.settle_defence(check, goes_on);
        }
        self.note(StaffEvent::StoppageRolled(check, goes_on))?;
        match ahead {
            _ if goes_on => Ok(()),
            Some((order, divisions)) => self.note(StaffEvent::VanguardStopped(order, divisions)),
            None => self.end_orders(id, Status::Stopped, |order| order.status() == Status::Accepted),
        }
    }

    /// Small-arms fire on an attack calls for its check. Fire in the opponent's turn is of this side's last turn.
    pub(crate) fn mark_as_fired_on(&mut self, side: Side, report: &Report) -> Played {
        let view = self.state().view(side);
        let marked = |command: &Command| {
            let was = view.fire_taken(command);
            let is = if view.is_their_turn() {
                FireTaken { last_turn: true, ..was }
            } else {
                FireTaken { this_turn: true, ..was }
            };
            (is != was).then_some(StaffEvent::FireReported(command.id, is))
        };
        let marks: Vec<_> = view.fired_on(report).into_iter().filter_map(marked).collect();
        marks.into_iter().try_for_each(|mark| self.note_for(side, mark))
    }

    pub(crate) fn attackers_under_fire(&self) -> Vec<CommandId> {
        let view = self.view();
        let attackers = view
            .staff
            .serving()
            .filter(|command| command.combat.under_fire && view.checked_order(command.id).is_some());
        attackers.map(|command| command.id).collect()
    }

    /// Else the mark would call for a check in a later attack that has taken no fire.
    pub(crate) fn cease_fire_if_attack_is_over(&mut self, id: CommandId) -> Played {
        match self.view().command(id).map(|command| command.combat) {
            Some(combat) if combat.under_fire && self.view().checked_order(id).is_none() => {
                self.note(StaffEvent::StoppageFactsSet(id, StoppageFacts { under_fire: false, ..combat }))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn retreat(&mut self, id: CommandId) -> Played {
        if self.view().staff.command(id)?.is_army() {
            return Err(Refusal::ArmyTakesNoOrders);
        }
        self.note(StaffEvent::Retreated(id))?;
        self.cancel_held(id)
    }
}
