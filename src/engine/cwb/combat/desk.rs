//! Where a fight meets the loss sheets, the clock and the secrets.

use super::{
    Arm, Boxes, Cast, CloseCombat, Described, Fight, Fire, FireColumn, Formation, Line, MAX_LEADERS, MAX_STACKED, Mark,
    MoraleState, Odds, Refusal, Report, Stack, Strain, Throw, Throws, Unit, Volley, Weapons, Weight, odds,
    report::hide_lines,
    shot::Shot,
    troops::{Hex, NO_LIMIT, Ranks},
    volley::{Conditions, FULL_BATTERY, MOST_GUNS_IN_A_HEX},
};
use crate::engine::{
    Bounded, Dice, Keyword, Name, Side, Sum,
    cwb::{
        View,
        sheets::{Ladder, Sheets},
    },
};

/// What a fight is worked out against. The default is no game, by day.
#[derive(Clone, Copy, Debug, Default)]
pub struct Desk<'a> {
    pub(in crate::engine::cwb) sides: [Option<View<'a>>; 2],
    /// The side whose sheets the player may not see.
    pub(in crate::engine::cwb) hidden: Option<Side>,
    /// That side's guns count as supplied, so that nothing tells of its ammunition before it is spent.
    pub(in crate::engine::cwb) assumes_supply: bool,
    pub(in crate::engine::cwb) is_night: bool,
}

/// A fire before its dice.
#[derive(Clone, Debug, PartialEq)]
pub struct Laid {
    pub weight: Weight,
    pub shifts: Sum,
    pub column: FireColumn,
    /// `None` if they would tell of a secret sheet.
    pub odds: Option<Odds>,
}

/// A fight as far as its dice take it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub report: Report,
    /// The next roll that matters, or `None` at the end.
    pub wanted: Option<Throw>,
}

impl<'a> Desk<'a> {
    #[must_use]
    pub fn at_night(self, is_night: bool) -> Self {
        Self { is_night, ..self }
    }

    pub fn is_night(self) -> bool {
        self.is_night
    }

    /// A side's sheets, if the player may see them.
    pub fn sheets(self, side: Side) -> Option<&'a Sheets> {
        self.whole_sheets(side).filter(|_| self.hidden != Some(side))
    }

    /// Secret or not.
    pub(super) fn whole_sheets(self, side: Side) -> Option<&'a Sheets> {
        self.sides[side.index()].map(View::sheets)
    }

    pub fn has_brigades(self, side: Side) -> bool {
        self.whole_sheets(side).is_some_and(|sheets| !sheets.is_empty())
    }

    /// What `side`'s firers come to against `mark`.
    ///
    /// # Errors
    /// If one of them cannot fire.
    pub fn weigh(self, side: Side, volley: &Volley, mark: Mark) -> Result<Weight, Refusal> {
        self.for_preview().weight_of(side, volley, mark)
    }

    fn for_preview(self) -> Self {
        Self { assumes_supply: true, ..self }
    }

    pub(super) fn weight_of(self, side: Side, volley: &Volley, mark: Mark) -> Result<Weight, Refusal> {
        let is_at_guns_or_wagon = matches!(mark, Mark::Guns | Mark::Wagon);
        volley.weigh(Conditions { ammunition: self.ammunition(side), is_at_guns_or_wagon, is_close_combat: false })
    }

    /// # Errors
    /// The reason that the fire cannot be made.
    pub fn lay(self, fire: &Fire) -> Result<Laid, Refusal> {
        let (shot, hex) = self.for_preview().aim(fire)?;
        let odds = (!self.is_secret(&fire.target)).then(|| odds::of_fire(&shot, hex.troops()));
        Ok(Laid {
            weight: shot.weight,
            shifts: shot.shifts.working(&fire.target.other.note),
            column: shot.column,
            odds,
        })
    }

    /// The chance that the attacker takes the hex, or `None` if that would tell of a secret sheet.
    ///
    /// # Errors
    /// The reason that the attack cannot be made.
    pub fn chance_to_take(self, combat: &CloseCombat) -> Result<Option<f64>, Refusal> {
        let [attacker, defender] = self.for_preview().opponents(combat)?;
        let is_secret = self.is_secret(&combat.attacker) || self.is_secret(&combat.defender);
        Ok((!is_secret).then(|| odds::of_close_combat(combat, attacker.troops(), defender.troops())))
    }

    /// The odds of a lone morale check, or `None` if they would tell of a secret sheet.
    ///
    /// # Errors
    /// The reason that the check cannot be made.
    pub fn check_odds(self, stack: &Stack) -> Result<Option<Odds>, Refusal> {
        let hex = self.checker(stack)?;
        Ok((!self.is_secret(stack)).then(|| odds::of_check(hex.troops())))
    }

    /// Goes as far as `throws` allow. It changes no sheet.
    ///
    /// # Errors
    /// The reason that the fight cannot be made.
    pub fn resolve(self, fight: &Fight, throws: &Throws) -> Result<Progress, Refusal> {
        let outcome = self.run(fight, throws, None)?;
        let mut report = outcome.report;
        if self.has_secret_guns(fight) {
            report =
                Report { lines: report.lines.into_iter().map(Line::unread).collect(), fates: Vec::new(), ..report };
        }
        if outcome.wanted.is_none() {
            report = self.hidden.into_iter().fold(report, Report::hiding);
        } else if fight.stacks().into_iter().any(|stack| self.is_secret(stack)) {
            report.lines = hide_lines(report.lines, false);
        }
        Ok(Progress { report, wanted: outcome.wanted })
    }

    /// `throws`, with the app's dice for every roll that they lack.
    ///
    /// # Errors
    /// The reason that the fight cannot be made.
    pub fn complete(self, fight: &Fight, throws: &Throws, dice: &mut Dice) -> Result<Throws, Refusal> {
        let lines = self.run(fight, throws, Some(dice))?.report.lines;
        lines.iter().try_fold(Throws::default(), |throws, line| throws.with(line.throw, line.roll()))
    }

    /// The dice that are thrown together with the next one that is wanted, and may matter (20.0). A fire's total, a
    /// leader's roll and the like are thrown alone.
    pub fn handful(self, fight: &Fight, throws: &Throws) -> Vec<Throw> {
        let wanted = |throws: &Throws| self.run(fight, throws, None).ok()?.wanted;
        let Some(next) = wanted(throws) else { return Vec::new() };
        let total = Throw { stage: next.stage, ..Cast::Fire.into() };
        let is_of_its_fire =
            |throw: &Throw| throw.stage == next.stage && throws.get(total).is_some() && *throw != total;
        // The mildest dice leave the most to be rolled for.
        let (mut probe, mut together) = (throws.without(is_of_its_fire), Vec::new());
        while let Some(throw) = wanted(&probe).filter(is_of_its_fire) {
            together.extend((throw.cast != Cast::Leader).then_some(throw));
            let Ok(more) = probe.with(throw, throw.cast.mildest()) else { break };
            probe = more;
        }
        if together.iter().all(|throw| throws.get(*throw).is_some()) { vec![next] } else { together }
    }

    fn ammunition(self, side: Side) -> Option<i32> {
        let sheets = if self.assumes_supply { self.sheets(side) } else { self.whole_sheets(side) };
        Some(sheets?.totals().ammunition?.get())
    }

    /// Whether guns fire in it whose ammunition the player may not know.
    fn has_secret_guns(self, fight: &Fight) -> bool {
        match fight {
            Fight::Fire(Fire { volley, target, .. }) => {
                self.hidden == Some(target.side.other())
                    && volley.firers.iter().any(|it| matches!(it.weapons, Weapons::Guns(_)))
            }
            Fight::CloseCombat(CloseCombat { defender, .. }) => {
                self.hidden == Some(defender.side) && !defender.batteries.is_empty()
            }
            _ => false,
        }
    }

    pub(super) fn is_secret(self, stack: &Stack) -> bool {
        self.hidden == Some(stack.side) && stack.on_sheet().next().is_some()
    }

    pub(super) fn ranks(self, side: Side, unit: Unit) -> Result<Ranks, Refusal> {
        match unit {
            Unit::Described(described) => Ok(described.into()),
            Unit::OnSheet(id) => {
                let sheets = self.whole_sheets(side).ok_or(Refusal::NotOnSheet)?;
                let brigade = sheets.brigade(id).ok_or(Refusal::NotOnSheet)?;
                let division = sheets.division(&brigade.division);
                Ok(Ranks {
                    id: Some(id),
                    name: brigade.title().clone(),
                    morale: brigade.morale,
                    arm: brigade.arm,
                    strength: brigade.strength(),
                    levels: brigade.levels,
                    plus: brigade.plus,
                    to_wreck: brigade.to_wreck(),
                    division: division.to_wreck().map(|to_wreck| (division.name, to_wreck)),
                    separate: brigade.separate,
                })
            }
        }
    }

    pub(super) fn hex(self, stack: &Stack) -> Result<Hex<'_>, Refusal> {
        if stack.brigades.len() > MAX_STACKED || stack.leaders.len() > MAX_LEADERS {
            return Err(Refusal::StackTooLarge);
        }
        let guns = stack.batteries.iter().map(|battery| battery.get());
        if guns.clone().sum::<i32>() > MOST_GUNS_IN_A_HEX {
            return Err(Refusal::TooManyGuns(guns.sum()));
        }
        if let Some(guns) = guns.max().filter(|guns| *guns > FULL_BATTERY) {
            return Err(Refusal::BatteryTooLarge(guns));
        }
        let mut ranks: Vec<Ranks> = Vec::new();
        for unit in &stack.brigades {
            let brigade = self.ranks(stack.side, *unit)?;
            if brigade.strength == 0 {
                return Err(Refusal::Eliminated(brigade.name));
            }
            if brigade.id.is_some() && ranks.iter().any(|above| above.id == brigade.id) {
                return Err(Refusal::StackedTwice(brigade.name));
            }
            ranks.push(brigade);
        }
        Ok(self.hex_of(stack, ranks))
    }

    pub(super) fn hex_of(self, stack: &Stack, ranks: Vec<Ranks>) -> Hex<'_> {
        Hex { stack, ranks, is_night: self.is_night, is_attacking: false, ammunition: self.ammunition(stack.side) }
    }

    pub(super) fn checker(self, stack: &Stack) -> Result<Hex<'_>, Refusal> {
        Some(self.hex(stack)?).filter(|hex| !hex.troops().is_gone()).ok_or(Refusal::NoTarget(Mark::Troops))
    }

    pub(super) fn straggler(self, stack: &Stack, strain: Strain) -> Result<Hex<'_>, Refusal> {
        let hex = self.hex(stack)?;
        let brigade = hex.ranks.first().ok_or(Refusal::NoTarget(Mark::Troops))?;
        let is_mounted = brigade.arm != Arm::Infantry || stack.formation == Formation::Mounted;
        if self.is_secret(stack) {
            Err(Refusal::SheetHidden)
        } else if strain.is_march() && (is_mounted || stack.state >= MoraleState::Disorganized) {
            Err(Refusal::UnfitToMarch)
        } else {
            let name = brigade.name.clone();
            match (strain, brigade.id.and_then(|id| Some(self.sheets(stack.side)?.forced_marches(id)))) {
                (Strain::SecondMarch, Some(0)) => Err(Refusal::NoFirstMarch(name)),
                (Strain::FirstMarch, Some(1)) => Err(Refusal::HasMarchedOnce(name)),
                (Strain::FirstMarch | Strain::SecondMarch, Some(2..)) => Err(Refusal::HasMarchedTwice(name)),
                _ => Ok(hex),
            }
        }
    }

    pub(super) fn aim(self, fire: &Fire) -> Result<(Shot, Hex<'_>), Refusal> {
        let weight = self.weight_of(fire.target.side.other(), &fire.volley, fire.mark)?;
        if weight.is_nothing() {
            return Err(if fire.volley.is_empty() { Refusal::NoFirers } else { Refusal::NoPoints });
        }
        let hex = self.hex(&fire.target)?;
        let target = hex.troops();
        let has_muskets = fire.volley.has_muskets();
        match fire.mark {
            mark if target.can_lose(mark) == 0 => Err(Refusal::NoTarget(mark)),
            Mark::Guns if has_muskets && target.top_brigade().is_some() && !fire.target.unlimbering => {
                Err(Refusal::GunsScreened)
            }
            Mark::Leaders if !target.is_gone() => Err(Refusal::LeadersNotAlone),
            Mark::Leaders if fire.target.leaders.is_empty() => Err(Refusal::NoTarget(Mark::Leaders)),
            mark => Ok((Shot::new(weight, &target, mark, false), hex)),
        }
    }

    /// The attacker's hex and the defender's.
    pub(super) fn opponents(self, combat: &CloseCombat) -> Result<[Hex<'_>; 2], Refusal> {
        let [attacker, defender] = [self.hex(&combat.attacker)?, self.hex(&combat.defender)?];
        let is_wrecked = attacker.ranks.iter().any(|brigade| brigade.to_wreck <= 0);
        match &combat.attacker {
            stack if stack.side == combat.defender.side => Err(Refusal::SameSide),
            stack if !stack.batteries.is_empty() => Err(Refusal::GunsAttack),
            stack if stack.brigades.is_empty() => Err(Refusal::NoAttacker),
            _ if defender.troops().is_gone() => Err(Refusal::NoDefender),
            stack if stack.state > MoraleState::Normal => Err(Refusal::UnfitToAttack(stack.state)),
            // Whether a brigade may attack is for its owner to know, so only he can make the attack.
            stack if self.is_secret(stack) => Err(Refusal::SheetHidden),
            _ if is_wrecked => Err(Refusal::WreckedAttacker),
            _ if attacker.ranks.iter().chain(&defender.ranks).any(|it| it.strength == NO_LIMIT) => {
                Err(Refusal::StrengthNeeded)
            }
            _ => Ok([Hex { is_attacking: true, ..attacker }, defender]),
        }
    }
}

impl From<Described> for Ranks {
    fn from(brigade: Described) -> Self {
        let or_no_limit = |boxes: Option<Boxes>| boxes.map_or(NO_LIMIT, Boxes::get);
        Self {
            id: None,
            name: Name::fitting(&format!("a brigade of morale {}", brigade.morale)),
            morale: brigade.morale,
            arm: brigade.arm,
            strength: or_no_limit(brigade.strength),
            levels: Ladder::usual(brigade.arm, Boxes::nearest(NO_LIMIT)),
            plus: brigade.plus,
            to_wreck: or_no_limit(brigade.to_wreck),
            division: brigade.division_wrecked.then(|| (Name::default(), 0)),
            separate: false,
        }
    }
}
