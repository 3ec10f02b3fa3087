//! Checks a turn sheet for the slips that the publisher's computer would punish.

use super::{
    Concern, Finding, Instruction, March, Pathfinder, Stage, Staging, Start,
    codes::{self, Additional, Order},
};
use crate::engine::{
    Bounded,
    austerlitz::{Battle, FederationNumber, Field, ROUNDS},
};

impl Staging {
    /// Those of the whole sheet first, and then by federation.
    pub fn findings(&self, battle: &Battle, pathfinder: &Pathfinder) -> Vec<Finding> {
        let found = |federation, in_alternative| move |concern| Finding { federation, in_alternative, concern };
        let mut findings: Vec<_> = self.of_the_army(battle).map(found(None, false)).collect();
        for row in self.plan.rows.iter().filter(|row| row.start.is_some()) {
            let [in_order, in_alternative] =
                [false, true].map(|is_alternative| found(Some(row.federation), is_alternative));
            let has_group = |other: &&March| other.number() < row.federation && other.row.group() == row.group();
            let twin =
                self.marches.iter().find(has_group).map(|first| Concern::GroupTwice(row.group(), first.number()));
            let start = row.start.and_then(|written| {
                Some(match *self.upsets.iter().find(|(number, ..)| *number == row.federation)? {
                    (_, Start::Taken, put) => Concern::StartTaken(written, put?),
                    (_, Start::Barred(terrain), put) => Concern::StartBarred(written, terrain, put?),
                    (_, Start::OutsideArea, _) => Concern::StartOutside(written),
                    (_, Start::ColumnFull, _) => Concern::ColumnFull(written),
                    (_, Start::AsWritten | Start::Gone, _) => return None,
                })
            });
            findings.extend(start.into_iter().chain(twin).map(in_order));
            let Some(march) = self.march(row.federation) else { continue };
            let idle = row.order.order().is_none().then_some(Concern::NoOrder);
            let concerns = idle.into_iter().chain(self.of_an_order(march, &row.order, battle.field()));
            findings.extend(
                concerns
                    .chain(self.of_a_follower(march))
                    .chain(of_the_way(march, battle.field(), pathfinder))
                    .map(in_order),
            );
            findings.extend(
                of_the_condition(march)
                    .into_iter()
                    .chain(self.of_an_order(march, &row.alternative, battle.field()))
                    .map(in_alternative),
            );
        }
        findings
    }

    fn of_the_army(&self, battle: &Battle) -> impl Iterator<Item = Concern> {
        let (army, fielded) =
            (battle.army(self.side), Vec::from_iter(self.plan.rows.iter().filter(|row| row.start.is_some())));
        let most = army.deployment.as_ref().map(|terms| terms.most_federations.get() as usize);
        let groups = army.groups.iter().map(|group| group.number);
        let left_out: Vec<_> = groups.filter(|group| fielded.iter().all(|row| row.group() != *group)).collect();
        let has_host = self.plan.commander.and_then(|host| self.march(host)).is_some();
        [
            (!has_host && !army.commanders.is_empty()).then_some(Concern::NoHost),
            most.filter(|most| fielded.len() > *most).map(|most| Concern::TooMany { fielded: fielded.len(), most }),
            (!left_out.is_empty()).then_some(Concern::LeftOut(left_out)),
        ]
        .into_iter()
        .flatten()
    }

    fn of_an_order(&self, march: &March, given: &Instruction, field: &Field) -> Vec<Concern> {
        let mut concerns = Vec::new();
        if let Some(code) = given.order() {
            match Order::of(code) {
                None => concerns.push(Concern::NotChecked("order", code)),
                Some(order) => {
                    concerns.extend(
                        (order.needs_destination() && given.1 == [None; 2]).then_some(Concern::NoDestination(code)),
                    );
                    concerns.extend(self.of_the_additional(order, given));
                }
            }
        }
        concerns.extend(given.formation().filter(|code| code.get() != 0).and_then(|code| {
            match codes::meaning(codes::FORMATIONS, code) {
                None => Some(Concern::NotChecked("formation", code)),
                Some(_) => march
                    .drill
                    .as_ref()
                    .filter(|drill| !drill.formations.contains(&code))
                    .map(|_| Concern::Formation(code)),
            }
        }));
        concerns.extend(given.1.into_iter().flatten().filter(|cell| !field.contains(*cell)).map(Concern::OffField));
        for (stage, cell) in [Stage::First, Stage::Second].into_iter().zip(given.waypoints()) {
            let ground = cell.filter(|cell| field.contains(*cell)).map(|cell| (cell, field.ground(cell).terrain));
            let barred = ground.filter(|(_, terrain)| !march.troops.may_enter(*terrain));
            concerns.extend(barred.map(|(cell, terrain)| Concern::Barred(stage, cell, terrain)));
        }
        concerns
    }

    fn of_the_additional(&self, order: Order, given: &Instruction) -> Option<Concern> {
        let additional = given.additional().filter(|code| code.get() != 0);
        let fits = match order.additional {
            Additional::Leader(_) => {
                let leader = additional.and_then(|code| self.march(FederationNumber::new(code.get()).ok()?));
                return leader.is_none().then_some(Concern::NoLeader(additional));
            }
            Additional::Unknown => return additional.map(|code| Concern::NotChecked("additional order", code)),
            Additional::TroopType => codes::meaning(codes::TROOP_TYPES, additional?).is_some(),
            Additional::Sequence => codes::meaning(codes::SEQUENCES, additional?).is_some(),
            Additional::Implied(own) => additional?.get() == own,
            Additional::Cells => true,
        };
        additional.filter(|_| !fits).map(|code| Concern::Misfit(code, order.additional))
    }

    fn of_a_follower(&self, march: &March) -> Option<Concern> {
        if self.leaders(march).any(|leader| leader.number() == march.number()) {
            return Some(Concern::Loop);
        }
        let (leader, place) = (self.leaders(march).next()?, march.leader()?.1);
        let (own, his) = (march.at(Stage::Start), leader.at(Stage::Start));
        let is_beside = own.x().abs_diff(his.x()) <= 1 && own.y().abs_diff(his.y()) <= 1;
        (!is_beside).then(|| Concern::NotBeside(leader.number(), self.beside(his, place)))
    }
}

fn of_the_condition(march: &March) -> Option<Concern> {
    let condition = march.row.alternative.cue().filter(|code| code.get() != 0)?;
    match (march.row.order.order().map(Bounded::get), condition.get()) {
        (Some(codes::BOMBARD), codes::ARRIVED) => Some(Concern::NeverArrives),
        (_, code) => {
            codes::conditions().all(|(known, _)| known != code).then_some(Concern::NotChecked("condition", condition))
        }
    }
}

fn of_the_way(march: &March, field: &Field, pathfinder: &Pathfinder) -> Option<Concern> {
    let rounds_left = ROUNDS + 1 - march.first_round();
    if pathfinder.is_plain_march(march.troops, march.speed, march.at(Stage::Start), &march.waypoints(), rounds_left) {
        return None;
    }
    let legs = march.legs(pathfinder);
    for (place, (stage, cell)) in march.moves().into_iter().enumerate() {
        let terrain = field.ground(cell).terrain;
        match legs.get(place).map(|leg| leg.rounds) {
            // A destination that is written has been named with its order.
            None if !march.troops.may_enter(terrain) => {
                return march.leader().map(|_| Concern::Barred(stage, cell, terrain));
            }
            None => return Some(Concern::NoRoute(stage, cell)),
            Some(Some(rounds)) if rounds > rounds_left => {
                return Some(Concern::OutOfReach(stage, cell, march.first_round() + rounds - 1));
            }
            Some(_) => {}
        }
    }
    None
}
