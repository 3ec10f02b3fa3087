//! The plan as it stands, and where it sends each federation at each stage.

use super::{
    Leg, Pathfinder, Plan, PlanRow, Start,
    codes::{Additional, Order},
};
use crate::engine::{
    Bounded, Keyword, Side,
    austerlitz::{Area, Arm, Battle, Cell, Condition, Cover, Drill, Ef, Facing, FederationNumber, Post, Speed, Troops},
    input::keywords,
};

keywords! {
    /// Where troops are sent. It does not say that they arrive together.
    Stage, "The stage" {
        Start = "start" "Start",
        First = "first" "Destination 1",
        Second = "second" "Destination 2",
    }
}

/// A federation of a plan that takes the field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct March {
    pub row: PlanRow,
    pub arm: Arm,
    pub troops: Troops,
    pub ef: Option<Ef>,
    /// The player's figure, or else the army table's.
    pub speed: Option<Speed>,
    pub drill: Option<Drill>,
    /// At each stage.
    pub cells: [Cell; 3],
}

/// An army's plan, worked through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Staging {
    pub side: Side,
    pub plan: Plan,
    /// What becomes of each start that is not taken as written, and where the federation is put.
    pub(super) upsets: Vec<(FederationNumber, Start, Option<Cell>)>,
    /// By number.
    pub marches: Vec<March>,
    pub(super) facing: Facing,
}

impl Battle {
    /// The rows as they were written, and one for each other federation. One that has since been moved on the
    /// field starts where it now stands.
    pub fn plan(&self, side: Side) -> Plan {
        let army = self.army(side);
        let (mut rows, settled) = (army.plan.clone(), self.settled(side, &army.plan));
        let unwritten = army.federations.iter().filter(|it| army.plan.iter().all(|row| row.federation != it.number));
        PlanRow::put_all(&Vec::from_iter(unwritten.map(|it| PlanRow::blank(it.number))), &mut rows);
        for row in &mut rows {
            let put = settled.iter().find(|it| it.row.federation == row.federation).and_then(|it| it.federation.cell);
            let federation = army.federation(row.federation).ok();
            let stands = federation.and_then(|it| it.cell);
            if stands != put && federation.is_none_or(|it| it.condition != Condition::Gone) {
                row.start = stands;
            }
            row.group = federation.and_then(|it| it.group).or(row.group);
        }
        rows.retain(|row| *row != PlanRow::blank(row.federation) || army.federation(row.federation).is_ok());
        Plan { commander: if let Some(Post::With(host)) = army.post { Some(host) } else { None }, rows }
    }

    pub fn staging(&self, side: Side) -> Staging {
        let (army, plan) = (self.army(side), self.plan(side));
        let (mut upsets, mut marches) = (Vec::new(), Vec::new());
        for it in self.settled(side, &plan.rows) {
            let federation = it.federation;
            upsets.extend((it.start != Start::AsWritten).then_some((federation.number, it.start, federation.cell)));
            let Some(start) = federation.cell else { continue };
            let [first, second] = it.row.order.waypoints().map(|cell| cell.filter(|cell| self.field().contains(*cell)));
            let drill = federation.group.and_then(|group| army.group(group)?.drill.clone());
            marches.push(March {
                row: it.row.clone(),
                arm: federation.arm,
                troops: army.troops_of(&federation),
                ef: federation.ef,
                speed: army.speeds.get(&federation.number).copied().or(drill.as_ref().map(|it| it.speed)),
                drill,
                cells: [start, first.unwrap_or(start), second.or(first).unwrap_or(start)],
            });
        }
        let mut staging = Staging { side, plan, upsets, marches, facing: army.facing };
        let followed = |march: &March| {
            let place = |stage| staging.place_of_follower(march, stage).filter(|cell| self.field().contains(*cell));
            let first = place(Stage::First).unwrap_or(march.cells[1]);
            [
                march.cells[0],
                first,
                place(Stage::Second).unwrap_or(if march.leader().is_some() { first } else { march.cells[2] }),
            ]
        };
        let cells: Vec<_> = staging.marches.iter().map(followed).collect();
        staging.marches.iter_mut().zip(cells).for_each(|(march, cells)| march.cells = cells);
        staging
    }
}

impl March {
    pub fn number(&self) -> FederationNumber {
        self.row.federation
    }

    pub fn at(&self, stage: Stage) -> Cell {
        self.cells[stage.index()]
    }

    /// For a follower: the number that it gives for its leader, and its place to his right and ahead of him.
    pub fn leader(&self) -> Option<(Option<FederationNumber>, [i32; 2])> {
        let Additional::Leader(place) = Order::of(self.row.order.order()?)?.additional else { return None };
        Some((self.row.order.additional().and_then(|code| FederationNumber::new(code.get()).ok()), place))
    }

    /// The stages at which it is sent to another cell.
    pub fn moves(&self) -> Vec<(Stage, Cell)> {
        let later = Stage::ALL[1..].iter().zip(self.cells.windows(2));
        later.filter(|(_, cells)| cells[0] != cells[1]).map(|(stage, cells)| (*stage, cells[1])).collect()
    }

    /// One for each of its [moves](Self::moves), as far as any route leads.
    pub fn legs(&self, pathfinder: &Pathfinder) -> Vec<Leg> {
        pathfinder.legs(self.troops, self.speed, self.cells[0], &self.waypoints())
    }

    /// The round in which it sets out.
    pub fn first_round(&self) -> i32 {
        self.row.order.cue().map_or(1, |time| time.get().max(1))
    }

    pub(super) fn waypoints(&self) -> Vec<Cell> {
        self.moves().into_iter().map(|(_, cell)| cell).collect()
    }
}

impl Staging {
    pub fn march(&self, number: FederationNumber) -> Option<&March> {
        self.marches.binary_search_by_key(&number, March::number).ok().map(|place| &self.marches[place])
    }

    /// The commander's area at a stage, were he with `host`.
    pub fn area<'a>(&self, battle: &'a Battle, host: FederationNumber, stage: Stage) -> Option<Area<'a>> {
        let army = battle.army(self.side);
        Some(Area::new(
            battle.field(),
            army.commanders[army.leader().ok()?].comc,
            self.march(host)?.at(stage),
            self.facing,
        ))
    }

    pub fn cover(&self, area: Area, stage: Stage) -> Cover {
        area.cover(self.marches.iter().map(|friend| friend.at(stage)))
    }

    /// Ruling: ahead, left and right go by the army's facing.
    pub(super) fn beside(&self, leader: Cell, [right, ahead]: [i32; 2]) -> Cell {
        let turned = if self.facing == Facing::North { 1 } else { -1 };
        Cell::new(leader.x() + turned * right, leader.y() - turned * ahead)
    }

    /// A follower's leader, his leader and so on. Round a loop, it ends once it could have named everybody.
    pub(super) fn leaders<'a>(&'a self, follower: &'a March) -> impl Iterator<Item = &'a March> {
        let leader = |march: &&March| self.march(march.leader()?.0?);
        std::iter::successors(leader(&follower), leader).take(self.marches.len())
    }

    /// `None` unless it follows, and its leaders end with one who does not.
    fn place_of_follower(&self, follower: &March, stage: Stage) -> Option<Cell> {
        let head = self.leaders(follower).last().filter(|head| head.leader().is_none())?;
        let places = std::iter::once(follower).chain(self.leaders(follower)).filter_map(March::leader);
        Some(self.beside(
            head.at(stage),
            places.fold([0, 0], |[right, ahead], (_, place)| [right + place[0], ahead + place[1]]),
        ))
    }
}
