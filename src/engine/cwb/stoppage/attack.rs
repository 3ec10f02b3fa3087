//! Who checks for stoppage, when, and with what count (10.3).

use crate::engine::{
    Bounded,
    cwb::{
        Attacker, Command, CommandId, Divisions, FireTaken, Level, Modifier, Order, Refusal, Step, Stoppage, Time,
        View, combat::Report, sheets::BrigadeId,
    },
};

/// The divisions that fight before their corps HQ has arrived (10.3d).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vanguard<'a> {
    pub divisions: Vec<&'a Command>,
    /// Whose rating counts: the one that the player has named, or else the first.
    pub senior: &'a Command,
    /// Their ratings differ, and he has named none of them.
    pub needs_naming: bool,
}

impl<'a> View<'a> {
    pub fn stoppage(self, command: &'a Command, modifiers: &[Modifier]) -> Stoppage {
        Stoppage::of(&self.attacker(command, modifiers))
    }

    /// The accepted order under which fire calls for a check: an attack, or with that option a defence.
    pub fn checked_order(self, command: CommandId) -> Option<&'a Order> {
        self.attack(command).or(self.defence(command))
    }

    /// The facts that `command`'s stoppage check would use now.
    pub fn attacker(self, command: &'a Command, modifiers: &[Modifier]) -> Attacker {
        let is_defending = self.defence(command.id).is_some();
        let divisions = command.combat.divisions.unwrap_or_else(|| self.counted_divisions(command));
        let (leader_lost, rating) = match self.vanguard(command) {
            Some(ahead) => {
                // The corps leader's own loss does not count here, but the player's mark on the corps does.
                let is_marked = command.combat.leader_lost && command.tenure == 0;
                (is_marked || ahead.divisions.iter().any(|division| division.leader_fell()), ahead.senior.rating())
            }
            None => (command.combat.leader_lost, command.rating()),
        };
        Attacker {
            divisions,
            // A division can leave on a goal after the wrecked were counted by hand.
            wrecked: self.wrecked_divisions(command).min(divisions.max(Divisions::nearest(1))),
            leader_lost,
            rating,
            night: self.daylight().is_night(self.stoppage_turn(command)),
            is_defending,
            modifiers: self.with_standing(command, !is_defending, modifiers),
        }
    }

    /// By the roster: its divisions that are on the map and not out on a goal (10.3d). A division
    /// or unit is a corps of one.
    pub fn counted_divisions(self, command: &Command) -> Divisions {
        let count = if command.profile.level.holds_goals() { 1 } else { self.fighting_divisions(command.id).count() };
        Divisions::nearest(count as i32)
    }

    /// `None` unless `corps` is off the map, and divisions of it are on it and follow its order.
    pub fn vanguard(self, corps: &Command) -> Option<Vanguard<'a>> {
        if corps.profile.level != Level::Corps || corps.profile.on_map {
            return None;
        }
        let divisions: Vec<_> = self.fighting_divisions(corps.id).collect();
        let first = *divisions.first()?;
        let named = divisions.iter().copied().find(|division| Some(division.id) == corps.combat.senior);
        let differs = |it: &&Command| it.rating() != first.rating() || it.profile.unrated || first.profile.unrated;
        let needs_naming = named.is_none() && divisions[1..].iter().any(differs);
        Some(Vanguard { divisions, senior: named.unwrap_or(first), needs_naming })
    }

    /// Whether it has failed a check ahead of its corps HQ, and waits for that to enter (10.3d).
    pub fn is_halted(self, division: &Command) -> bool {
        division.halted_in.and_then(|number| self.order(number)).is_some_and(|order| {
            let corps = self.command(order.receiver()).filter(|corps| division.profile.parent == Some(corps.id));
            order.is_accepted_attack() && corps.is_some_and(|corps| !corps.profile.on_map)
        })
    }

    /// A command that is marked as under fire until further notice is so in both turns.
    pub fn fire_taken(self, command: &Command) -> FireTaken {
        let (always, FireTaken { last_turn, this_turn }) = (command.combat.under_fire, command.fire);
        FireTaken {
            last_turn: always || last_turn || !command.missed_checks.is_empty(),
            this_turn: always || this_turn,
        }
    }

    /// # Errors
    /// The reason that this command makes no stoppage check this turn, even under fire (10.3).
    pub fn may_check_stoppage(self, command: &Command) -> Result<(), Refusal> {
        let name = || command.short_name().clone();
        let is_counted_by_hand = command.combat.divisions.is_some();
        if self.checked_order(command.id).is_none() {
            Err(Refusal::NotAttacking(name()))
        } else if command.profile.level == Level::Wing && !is_counted_by_hand {
            Err(Refusal::WingNeedsCounts)
        } else if !command.profile.on_map && !is_counted_by_hand && self.vanguard(command).is_none() {
            Err(Refusal::NoneAhead(name()))
        } else if command.this_turn.checked_stoppage {
            Err(Refusal::AlreadyChecked(name()))
        } else {
            Ok(())
        }
    }

    /// Whether a command took fire last turn, and this turn's stoppage step has passed without its check.
    pub fn may_check_late(self, command: &Command) -> bool {
        self.fire_taken(command).last_turn
            && self.step().is_none_or(|step| step > Step::Stoppage)
            && self.may_check_stoppage(command).is_ok()
    }

    /// # Errors
    /// [`Refusal::Unrated`] if the rating that `command`'s stoppage check uses has not been given, and
    /// another while it may be a fallen leader's, or the senior leader ahead of the HQ is not named.
    pub fn require_stoppage_rating(self, command: &'a Command) -> Result<(), Refusal> {
        self.require_successors()?;
        match self.vanguard(command) {
            Some(ahead) if ahead.needs_naming => Err(Refusal::SeniorUnnamed(command.short_name().clone())),
            ahead => ahead.map_or(command, |ahead| ahead.senior).require_rating(),
        }
    }

    /// The attacking and defending commands whose brigades took small-arms fire in `report` (10.3).
    pub(super) fn fired_on(self, report: &Report) -> Vec<&'a Command> {
        let struck = report.fates.iter().filter(|fate| fate.side == self.side && fate.took_musketry);
        let attacker = |brigade: &BrigadeId| {
            let holder = self.order_followed(self.command_over(*brigade)?)?.receiver();
            self.checked_order(holder).and(self.command(holder))
        };
        let mut commands: Vec<_> = struck.flat_map(|fate| &fate.brigades).filter_map(attacker).collect();
        commands.sort_by_key(|command| command.id);
        commands.dedup_by_key(|command| command.id);
        commands
    }

    /// The turn of the check that `command` owes, with this turn at `open_step`.
    pub(crate) fn stoppage_owed(self, command: &Command, open_step: Step) -> Option<Time> {
        let is_due = self.fire_taken(command).last_turn && self.may_check_stoppage(command).is_ok();
        (is_due && (open_step <= Step::Stoppage || !command.missed_checks.is_empty()))
            .then(|| self.stoppage_turn(command))
    }

    /// The turn that a command's next stoppage check belongs to.
    pub(crate) fn stoppage_turn(self, command: &Command) -> Time {
        command.missed_checks.first().copied().unwrap_or(self.own_turn())
    }

    /// Those marked as wrecked, or the player's own count if that is more.
    fn wrecked_divisions(self, command: &Command) -> Divisions {
        if let Some(is_wrecked) = command.wrecked_on_sheet {
            return Divisions::nearest(is_wrecked.into());
        }
        let marked = self.fighting_divisions(command.id).filter(|division| division.is_wrecked()).count();
        command.combat.wrecked.max(Divisions::nearest(marked as i32))
    }

    /// The divisions that count in its check.
    pub(crate) fn fighting_divisions(self, command: CommandId) -> impl Iterator<Item = &'a Command> {
        self.staff.subordinates(command).filter(move |below| {
            let is_present = below.profile.level == Level::Division && below.profile.on_map;
            is_present && self.accepted(below.id).is_none() && !self.is_halted(below)
        })
    }
}
