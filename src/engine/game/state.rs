//! The two halves of a game, joined.

use super::{
    Action, Refusal, Seating, Setup,
    entry::{Event, Tap},
};
use crate::engine::{
    Dice, Keyword, Name, Side,
    austerlitz::{self, ArmyAction, Battle, Federation},
    cwb::{self, Command, Level, Time},
    rosters::{LeaderLine, LeaderRoster},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub name: Name,
    pub cwb: Option<cwb::State>,
    pub battle: Option<Battle>,
}

impl State {
    pub fn new(setup: &Setup) -> Result<Self, Refusal> {
        let first_to_act = if setup.seating == Seating::OneSide { setup.side } else { setup.first_player };
        let cwb = setup
            .rules
            .has_cwb()
            .then(|| cwb::State::new(setup.start, first_to_act, setup.first_player, setup.daylight));
        let armies = if setup.rules.has_cwb() { [Side::A.label(), Side::B.label()] } else { ["Army A", "Army B"] };
        let battle = setup.rules.has_austerlitz().then(|| Battle::new(armies.map(Name::fitting)));
        Ok(Self { name: setup.name.clone(), cwb: cwb.transpose()?, battle })
    }

    pub fn apply(&mut self, tap: &Tap) -> Result<(), Refusal> {
        for event in &tap.events {
            match event {
                Event::Cwb(event) => self.cwb.as_mut().ok_or(Refusal::OtherRules)?.apply(event)?,
                Event::Austerlitz(event) => self.battle.as_mut().ok_or(Refusal::OtherRules)?.apply(event)?,
                Event::Renamed(name) => self.name = name.clone(),
            }
        }
        // After every such tap, since Undo can make any of them the last.
        let moves_orders = tap.events.iter().any(|event| matches!(event, Event::Cwb(event) if event.moves_an_order()));
        Ok(self.cwb.as_ref().filter(|_| moves_orders).map_or(Ok(()), cwb::State::check)?)
    }

    /// The one link between the systems: `side`'s first army, whose HQ is drawn with the living
    /// commander's federation.
    pub fn hq_on_field(&self, side: Side) -> Option<(&Command, &Federation)> {
        let army = self.cwb.as_ref()?.view(side).armies().next().filter(|army| army.profile.on_map)?;
        let (_, federation) = self.battle.as_ref()?.army(side).in_the_field().ok()?;
        federation.cell.map(|_| (army, federation))
    }

    pub fn headline(&self) -> (&Name, Option<Time>) {
        (&self.name, self.cwb.as_ref().map(|cwb| cwb.view(Side::A).now()))
    }

    /// The lines of `roster` that an import by `side` takes, as they will then stand.
    pub fn leaders_taken(&self, setup: &Setup, side: Side, roster: &LeaderRoster) -> Vec<LeaderLine> {
        let taken = |line: &LeaderLine| {
            let view = self.cwb.as_ref()?.view(line.side.unwrap_or(side));
            // Behind a curtain, a player may set the other side up, but not undo what has befallen it.
            let is_barred = view.side() != side && setup.has_curtain() && view.armies().next().is_some();
            (setup.seats(view.side()) && !is_barred).then(|| roster.merged_into(line, view))
        };
        roster.lines().iter().filter_map(taken).collect()
    }

    /// Makes the tap for `action`. A refusal may leave part of it applied, so call this on a copy.
    pub fn play(&mut self, setup: &Setup, side: Side, action: &Action, dice: &mut Dice) -> Result<Tap, Refusal> {
        let at = self.headline().1;
        let mut decision = Decision { state: self, setup, dice, events: Vec::new(), out_of_sequence: false };
        match action {
            Action::Cwb(action) => decision.cwb(side, false, &|play| play.run(action))?,
            Action::OutOfSequence(action) => decision.cwb(side, true, &|play| play.run(action))?,
            Action::Austerlitz(action) => decision.austerlitz(action)?,
            Action::MoveWithHq { to, out_of_sequence } => {
                let linked = decision.state.hq_on_field(side).map(|(army, federation)| (army.id, federation.number));
                let (army, federation) = linked.ok_or(Refusal::HqNotOnField)?;
                decision.austerlitz(&austerlitz::Action::Army(side, ArmyAction::Move(federation, Some(*to))))?;
                decision.cwb(side, *out_of_sequence, &|play| play.run(&cwb::Action::MoveHq { army, hex: None }))?;
            }
            Action::ImportLeaders(roster) => {
                decision.state.cwb.as_ref().ok_or(Refusal::OtherRules)?;
                let lines = decision.state.leaders_taken(setup, side, roster);
                // Every parent before its children.
                for level in Level::ALL {
                    for line in lines.iter().filter(|line| line.profile.level == *level) {
                        let side = line.side.unwrap_or(side);
                        decision.cwb(side, false, &|play| play.muster(line.profile.clone(), &line.parent))?;
                    }
                }
            }
            Action::Rename(name) if !name.is_empty() => {
                decision.state.name = name.clone();
                decision.events.push(Event::Renamed(name.clone()));
            }
            Action::Rename(_) | Action::Undo | Action::Redo | Action::TakePhone => {}
        }
        if decision.events.is_empty() {
            return Err(Refusal::NoChange);
        }
        Ok(Tap { by: side, at, out_of_sequence: decision.out_of_sequence, events: decision.events })
    }
}

/// Gathers the events of one tap from either half.
struct Decision<'a> {
    state: &'a mut State,
    setup: &'a Setup,
    dice: &'a mut Dice,
    events: Vec<Event>,
    out_of_sequence: bool,
}

impl Decision<'_> {
    fn cwb(
        &mut self,
        side: Side,
        anyway: bool,
        act: &dyn Fn(&mut cwb::Play) -> Result<(), cwb::Refusal>,
    ) -> Result<(), Refusal> {
        let state = self.state.cwb.as_mut().ok_or(Refusal::OtherRules)?;
        let alone = self.setup.seating == Seating::OneSide;
        let mut play =
            cwb::Play { state, side, dice: self.dice, alone, anyway, out_of_sequence: false, events: Vec::new() };
        act(&mut play)?;
        self.out_of_sequence |= play.out_of_sequence;
        self.events.extend(play.events.into_iter().map(Event::Cwb));
        Ok(())
    }

    fn austerlitz(&mut self, action: &austerlitz::Action) -> Result<(), Refusal> {
        let battle = self.state.battle.as_mut().ok_or(Refusal::OtherRules)?;
        let mut play = austerlitz::Play { battle, dice: self.dice, events: Vec::new() };
        play.run(action)?;
        self.events.extend(play.events.into_iter().map(Event::Austerlitz));
        Ok(())
    }
}
