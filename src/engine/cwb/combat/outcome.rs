//! Runs a fight, and gathers what it did.

use super::{
    Boxes, Desk, Fate, Fight, FightKind, Losses, Mark, MoraleState, Refusal, Report, Sign, Stack, Strain, Throw,
    Throws, Unit,
    modifiers::Occasion,
    roller::{Party, Roller, Step},
    troops::{Hex, Lost, Wreck},
};
use crate::engine::{Bounded, Dice, Keyword, Name, Side, cwb::sheets::BrigadeId};

/// A fight's whole truth.
pub(crate) struct Outcome {
    pub report: Report,
    pub wanted: Option<Throw>,
    /// What each brigade of the sheets has lost or got back.
    pub marks: Vec<(Side, BrigadeId, Losses)>,
    /// The artillery ammunition that each side has spent.
    pub spent: [i32; 2],
}

impl Outcome {
    fn of(kind: FightKind, roller: Roller, end: Step, parties: Vec<Party>) -> Self {
        let report = Report { kind, lines: roller.lines, fates: Vec::new() };
        let mut outcome = Self { report, wanted: end.err(), marks: Vec::new(), spent: [0; 2] };
        for party in parties.into_iter().filter(|_| end.is_ok()) {
            let (troops, side) = (party.troops, party.troops.hex.stack.side);
            let brigades = troops.hex.ranks.iter().zip(troops.toll.lost);
            outcome.marks.extend(brigades.filter_map(|(brigade, lost)| Some((side, brigade.id?, lost.into()))));
            outcome.spent[side.index()] += party.spent;
            outcome.report.fates.push(party.into());
        }
        outcome
    }
}

impl From<Lost> for Losses {
    fn from(lost: Lost) -> Self {
        let [casualties, stragglers] = [lost.casualties, lost.stragglers].map(|count| Boxes::nearest(count.into()));
        Self { casualties, stragglers, ..Self::default() }
    }
}

impl From<Party<'_>> for Fate {
    fn from(Party { troops, retreat, mut signs, took_musketry, .. }: Party) -> Self {
        let (hex, before) = (troops.hex, troops.hex.troops());
        let any = |holds: &dyn Fn(usize) -> bool| (0..hex.ranks.len()).any(holds);
        let is_destroyed = troops.is_gone() && !before.is_gone();
        let wrecks_division = |place: usize| {
            let was_whole = hex.ranks[place].division.as_ref().is_some_and(|(_, to_wreck)| *to_wreck > 0);
            was_whole && troops.wreck(place) == Wreck::Division
        };
        let news = [
            (is_destroyed, Sign::Destroyed),
            (
                !is_destroyed && any(&|place| troops.strength(place) == 0 && before.strength(place) > 0),
                Sign::Eliminated,
            ),
            (troops.toll.wagon_lost, Sign::WagonLost),
            (any(&|place| troops.is_newly_wrecked(place) && troops.strength(place) > 0), Sign::Wrecked),
            (any(&wrecks_division), Sign::DivisionWrecked),
        ];
        signs.extend(news.into_iter().filter(|(holds, _)| *holds).map(|(_, sign)| sign));
        let name = match (hex.ranks.first(), before.guns()) {
            (Some(brigade), _) => brigade.name.clone(),
            (None, 0) => Name::fitting("a stack"),
            (None, _) => Name::fitting("guns"),
        };
        Self {
            side: hex.stack.side,
            name,
            brigades: hex.stack.on_sheet().collect(),
            losses: Some(troops.all_lost().into()),
            guns_lost: Boxes::nearest(troops.toll.guns_lost),
            was: hex.stack.state,
            state: troops.toll.state,
            retreat: Boxes::nearest(if troops.is_gone() { 0 } else { retreat }),
            signs,
            took_musketry,
            leaders_out: (0..)
                .zip(troops.toll.leaders_hit)
                .filter_map(|(place, is_hit)| is_hit.then_some(place))
                .collect(),
        }
    }
}

/// A fight of one stack.
pub(super) fn alone(
    kind: FightKind,
    mut roller: Roller,
    hex: &Hex,
    steps: impl FnOnce(&mut Roller, &mut Party) -> Step,
) -> Outcome {
    let mut party = hex.troops().into();
    let end = steps(&mut roller, &mut party);
    Outcome::of(kind, roller, end, vec![party])
}

impl Desk<'_> {
    /// With `dice`, it always comes to an end.
    pub(crate) fn run<'r>(
        self,
        fight: &Fight,
        throws: &'r Throws,
        dice: Option<&'r mut Dice>,
    ) -> Result<Outcome, Refusal> {
        let mut roller = Roller::new(throws, dice);
        Ok(match fight {
            Fight::Fire(fire) => {
                let (shot, hex) = self.aim(fire)?;
                let mut outcome =
                    alone(FightKind::Fire, roller, &hex, |roller, target| roller.whole_fire(&shot, target));
                outcome.spent[fire.target.side.other().index()] = shot.weight.ammunition;
                for fate in &mut outcome.report.fates {
                    match fire.mark {
                        Mark::Guns if !fate.brigades.is_empty() => {
                            fate.name = Name::fitting(&format!("the guns with {}", fate.name));
                        }
                        Mark::Guns => fate.name = Name::fitting("guns"),
                        Mark::Wagon => fate.name = Name::fitting("a wagon"),
                        Mark::Leaders => fate.name = Name::fitting("lone leaders"),
                        Mark::Troops => {}
                    }
                }
                outcome
            }
            Fight::CloseCombat(combat) => {
                let hexes = self.opponents(combat)?;
                let [mut attacker, mut defender] = hexes.each_ref().map(|hex| Party::from(hex.troops()));
                let end = roller.close_combat(combat, &mut attacker, &mut defender);
                Outcome::of(FightKind::CloseCombat, roller, end, vec![attacker, defender])
            }
            Fight::MoraleCheck(stack) => {
                alone(FightKind::MoraleCheck, roller, &self.checker(stack)?, |roller, party| {
                    roller.check_on_the_map(party, Occasion::Alone)
                })
            }
            Fight::Stragglers(stack, strain) => {
                let kind = match strain {
                    Strain::Retreat => FightKind::Retreat,
                    Strain::FirstMarch | Strain::SecondMarch => FightKind::ForcedMarch,
                    Strain::Other => FightKind::Stragglers,
                };
                alone(kind, roller, &self.straggler(stack, *strain)?, |roller, party| roller.strain(party, *strain))
            }
            Fight::Recovery(stack) => self.recovery(roller, stack)?,
            Fight::Rally(rally) if rally.state == MoraleState::Normal => return Err(Refusal::NothingToRally),
            Fight::Rally(rally) => {
                let brigades = rally.brigades.iter().copied().map(Unit::OnSheet).collect();
                let stack = Stack { brigades, state: rally.state, ..Stack::new(rally.side) };
                alone(FightKind::Rally, roller, &self.hex(&stack)?, |roller, party| roller.rally(party, rally))
            }
            Fight::GunLoss(side, guns) => {
                let stack = Stack { batteries: vec![*guns], ..Stack::new(*side) };
                let mut outcome = alone(FightKind::GunLoss, roller, &self.hex(&stack)?, |roller, party| {
                    roller.limber(&mut party.troops)
                });
                // The battery may not have been alone.
                outcome.report.fates.iter_mut().for_each(|fate| fate.signs.clear());
                outcome
            }
        })
    }
}
