//! The random player's fights and loss sheets.

use super::{fighting::*, random_player::Player, support::*};
use crate::engine::{
    Side,
    cwb::{
        self, Action as Cwb,
        combat::*,
        sheets::{Brigade, Ladder},
    },
};

impl Player {
    fn unit(&mut self, side: Side, desk: Desk) -> Unit {
        let counters: Vec<_> = desk.musters(side).into_iter().flat_map(|muster| muster.counters).collect();
        if !counters.is_empty() && !self.one_in(4) {
            return Unit::OnSheet(self.among(counters.iter().map(|counter| counter.id)));
        }
        let mut brigade = Described::new(self.word());
        (brigade.arm, brigade.plus, brigade.division_wrecked) = (self.word(), self.one_in(4), self.one_in(4));
        brigade.strength = (!self.one_in(8)).then(|| self.between(1, 14));
        brigade.to_wreck = (!self.one_in(4)).then(|| self.between(0, 5));
        Unit::Described(brigade)
    }

    fn stack(&mut self, side: Side, desk: Desk) -> Stack {
        let mut stack = Stack::new(side);
        stack.brigades = (0..[1, 1, 1, 2, 0][self.below(5)]).map(|_| self.unit(side, desk)).collect();
        (stack.batteries, stack.leaders) = (self.few(|it| it.between(1, 5)), self.few(Self::number));
        for flag in [&mut stack.low_ammo, &mut stack.guns_on_top, &mut stack.limbered, &mut stack.no_supply] {
            *flag = self.one_in(5);
        }
        for flag in [&mut stack.flanked, &mut stack.trench, &mut stack.up_slope, &mut stack.other.may_stay] {
            *flag = self.one_in(5);
        }
        stack.extended = self.one_in(10);
        if self.one_in(2) {
            (stack.state, stack.formation) = (self.word(), self.word());
        }
        if self.one_in(4) {
            let other = &mut stack.other;
            (other.columns, other.dice, other.rows) = (self.number(), self.number(), self.number());
            (other.straggler_die, other.straggler_half) = (self.number(), self.one_in(2).then(|| self.word()));
        }
        stack
    }

    pub fn fire(&mut self, desk: Desk) -> Fire {
        let firer = |player: &mut Self| {
            let mut firer = match player.one_in(2) {
                true => muskets(player.word(), 1 + player.below(2) as i32),
                false => guns(1 + player.below(11) as i32, 1 + player.below(7) as i32),
            };
            for flag in [&mut firer.plus, &mut firer.disorganized, &mut firer.short_of_ammunition, &mut firer.same_hex]
            {
                *flag = player.one_in(6);
            }
            firer
        };
        let firers: Vec<_> = (0..=self.below(4)).map(|_| firer(self)).collect();
        let (mark, side) = (if self.one_in(3) { self.word() } else { Mark::Troops }, self.word());
        fire_at(mark, volley(&firers), self.stack(side, desk))
    }

    pub fn close_combat(&mut self, attacker: Side, desk: Desk) -> CloseCombat {
        let mut combat = CloseCombat::new(self.stack(attacker, desk), self.stack(attacker.other(), desk));
        combat.attacker.batteries.retain(|_| self.one_in(8));
        (combat.gives_way, combat.rows_after_retreat) = (self.one_in(3), self.number());
        combat
    }

    /// A fight of either side, which the other may be told of.
    pub fn fight(&mut self, desk: Desk) -> Cwb {
        let side = self.word();
        let fight = match self.below(10) {
            0 if self.one_in(2) => return Cwb::OpenSheets(self.one_in(2)),
            0 => return Cwb::SetState(side, self.stack(side, desk).on_sheet().collect(), self.word()),
            1 | 2 => Fight::CloseCombat(self.close_combat(side, desk)),
            3 | 4 => self.check(side, desk),
            _ => Fight::Fire(self.fire(desk)),
        };
        resolve(fight, ["", "roll=12 leader=2", "check=66 defender.check=66 defender-fire.roll=2"][self.below(3)])
    }

    fn check(&mut self, side: Side, desk: Desk) -> Fight {
        match self.below(5) {
            0 => Fight::MoraleCheck(self.stack(side, desk)),
            1 => Fight::Stragglers(self.stack(side, desk), self.word()),
            2 => Fight::Recovery(Stack::of(side, self.unit(side, desk))),
            3 => Fight::Rally(Rally {
                brigades: self.stack(side, desk).on_sheet().collect(),
                enemy_adjacent: self.one_in(2),
                ..Rally::new(side, self.word())
            }),
            _ => Fight::GunLoss(side, self.between(1, 6)),
        }
    }

    /// A change to the side's own sheets, which the opponent is not told of.
    pub fn bookkeeping(&mut self, view: cwb::View) -> Cwb {
        let id = self.among(view.sheets().brigades().map(|(id, _)| id));
        let names: Vec<_> = view.commands().iter().map(|command| command.profile.name.clone()).collect();
        let division = names.get(self.below(names.len() + 1)).cloned().unwrap_or_default();
        let label = typed(&format!("{}-{}-{}", self.below(99), self.below(99), self.below(99)));
        let mut brigade =
            Brigade::new(label, self.word(), self.between(1, 15), (!self.one_in(6)).then(|| self.between(1, 4)));
        (brigade.name, brigade.division) = (typed(&Self::mark(view.side())), division.clone());
        (brigade.arm, brigade.plus, brigade.separate) = (self.word(), self.one_in(4), self.one_in(4));
        brigade.levels = Ladder::usual(self.word(), brigade.levels.boxes());
        brigade.marks.stragglers = self.between(0, 2);
        match self.below(18) {
            0..=3 => Cwb::AddBrigade(brigade),
            4 => Cwb::CorrectBrigade(id, brigade),
            5 => Cwb::RemoveBrigade(id),
            6 => Cwb::ClearBox(id, self.word()),
            7 | 8 => Cwb::SetTick(division, (!self.one_in(4)).then(|| self.between(1, 2))),
            9 => Cwb::SetTotals(changed(view.sheets().totals(), |it| {
                it.ammunition = self.one_in(2).then(|| self.between(0, 4))
            })),
            10 => Cwb::DismissLeaderHit,
            11 => resolve(self.check(view.side(), Desk::default()), ""),
            12 => Cwb::CallFire(self.fire(Desk::default()).volley, self.word()),
            13 | 14 => Cwb::MarkForRecovery(id, !self.one_in(4)),
            15 => Cwb::BeginTurn,
            _ => Cwb::MarkBox(id, self.word()),
        }
    }
}
