//! Setting an army up cell by cell: who comes next, and what its first placing brings with it.

use super::{
    Arm, Army, Battle, Cell, ComC, Commander, Condition, Facing, Federation, FederationNumber, Field, Group,
    GroupNumber, MAX_FEDERATIONS, Play, Post, Refusal, SetUpArea, event::ArmyEvent,
};
use crate::engine::{Bounded, Name, Side};

impl Battle {
    /// The federations that taps on the field would put down, in turn. Those that wait come first.
    /// Then an army from a printout fields its groups, beginning at `from`, and any other raises
    /// infantry whose EF is still to be given.
    pub fn to_place(&self, side: Side, from: Option<GroupNumber>) -> impl Iterator<Item = Federation> {
        let army = self.army(side);
        let most = army.deployment.as_ref().map_or(MAX_FEDERATIONS, |it| it.most_federations.get() as usize);
        let room = most.saturating_sub(army.federations.len()).min(MAX_FEDERATIONS - self.federations().count());
        let mut groups: Vec<_> = army.idle_groups().collect();
        groups.sort_by_key(|group| Some(group.number) < from);
        let mut free: Vec<_> = (1..=MAX_FEDERATIONS as i32).map(FederationNumber::nearest).collect();
        free.retain(|number| army.federation(*number).is_err());

        let mut groups = groups.into_iter();
        let recruits = std::iter::from_fn(move || {
            let group = if army.groups.is_empty() { None } else { Some(groups.next()?) };
            // A group keeps its number where the turn sheet has a row for it.
            let own = group.map(|group| group.number.get()).filter(|number| *number as usize <= most);
            let place = free.iter().position(|number| Some(number.get()) == own).unwrap_or(0);
            let number = (place < free.len()).then(|| free.remove(place))?;
            Some(group.map_or_else(|| Federation::new(number, Arm::Infantry, None), |group| group.fielded_as(number)))
        });
        army.waiting().cloned().chain(recruits.take(room))
    }
}

impl Army {
    /// The federations that are still to be placed, by number.
    pub fn waiting(&self) -> impl Iterator<Item = &Federation> {
        self.federations.iter().filter(|it| it.cell.is_none() && it.condition != Condition::Gone)
    }

    /// The groups that no federation is made of.
    pub fn idle_groups(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| self.federation_of(group.number).is_none())
    }

    pub fn is_on_the_field(&self) -> bool {
        self.federations.iter().any(|federation| federation.cell.is_some())
    }

    /// Whether the next federation that is put down becomes the commander's.
    pub fn places_its_commander(&self) -> bool {
        let is_new = self.commanders.is_empty() && self.federations.is_empty() && self.groups.is_empty();
        self.post.is_none() && !self.is_on_the_field() && (is_new || self.leader().is_ok())
    }
}

impl Play<'_> {
    /// Cells that are taken are passed over.
    pub(super) fn place(&mut self, side: Side, cells: &[Cell], from: Option<GroupNumber>) -> Result<(), Refusal> {
        let (battle, army) = (self.state(), self.state().army(side));
        battle.to_place(side, from).next().ok_or(Refusal::NobodyToPlace)?;
        let free = cells.iter().filter(|cell| battle.at(**cell).is_none());
        let placed: Vec<_> = battle
            .to_place(side, from)
            .zip(free)
            .map(|(next, cell)| Federation { cell: Some(*cell), ..next })
            .collect();
        let host = placed.first().map(|first| first.number).filter(|_| army.places_its_commander());
        let event = match &placed[..] {
            [] => return Ok(()),
            [one] if army.federation(one.number).is_ok() => ArmyEvent::Moved(one.number, one.cell),
            _ => ArmyEvent::Mustered(placed),
        };
        self.log(side, event)?;
        host.map_or(Ok(()), |host| self.post_with(side, host))
    }

    /// An army that has no commander gets one, with the ComC of the rulebook's example.
    pub(super) fn post_with(&mut self, side: Side, host: FederationNumber) -> Result<(), Refusal> {
        if self.state().army(side).commanders.is_empty() {
            let commander = Commander { name: Name::default(), comc: ComC::nearest(ComC::BOUNDS.max) };
            self.log(side, ArmyEvent::CommanderSet(0, commander))?;
        }
        self.post(side, Post::With(host))
    }

    /// Turns an army that has just been set up, by the row that most of it stands in.
    pub(super) fn face_the_field(&mut self, side: Side) -> Result<(), Refusal> {
        let army = self.state().army(side);
        let mut rows: Vec<_> = army.federations.iter().filter_map(|it| Some(it.cell?.y())).collect();
        rows.sort_unstable();
        let facing = rows.get(rows.len() / 2).and_then(|row| self.state().field().facing_from(*row));
        self.log_change(side, ArmyEvent::Described(army.name.clone(), facing.unwrap_or(army.facing)))
    }
}

impl Field {
    /// Ruling: an army that is first set up in a set-up area's rows faces away from that edge.
    pub(super) fn facing_from(&self, row: i32) -> Option<Facing> {
        let (from_north, from_south) = (row, self.settings.height.get() + 1 - row);
        let is_near_an_edge = from_north.min(from_south) <= SetUpArea::DEPTH;
        is_near_an_edge.then_some(if from_north < from_south { Facing::South } else { Facing::North })
    }
}
