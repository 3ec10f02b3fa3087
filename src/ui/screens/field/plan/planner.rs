//! The plan on the screen: the stage that is shown, the federations that are picked, and what a tap does with them.

use crate::ui::{
    form::{Codec, Form, Inputs, Typed, spelled},
    parts::battle::{ChosenArmy, use_army},
    state::{Session, use_game},
};
use adjutant::engine::{
    Bounded, Keyword, Side,
    austerlitz::{ArmyAction, Battle, Cell, FederationNumber, Field, March, Pathfinder, PlanRow, Stage, Staging},
    numbered,
};
use leptos::prelude::*;
use std::sync::Arc;

spelled!(Keyword::key => Stage);
spelled!(std::convert::identity => FederationNumber);

#[derive(Clone, PartialEq)]
pub struct Focus {
    pub stage: Stage,
    /// The first is the one that a tap sends to its cell. The rest keep their places round it.
    pub picked: Vec<FederationNumber>,
    /// They have been dealt with, so the next that is tapped is picked alone.
    pub is_done: bool,
}

impl Inputs for Focus {
    fn inputs(&mut self, codec: &mut Codec) {
        codec.input("stage", &mut self.stage);
        codec.input("picked", &mut self.picked);
        codec.input("done", &mut self.is_done);
    }
}

#[derive(Clone, Copy)]
pub struct Planner {
    pub game: Session,
    pub army: ChosenArmy,
    pub focus: Typed<Focus>,
    pub stage: Memo<Stage>,
    pub staging: Memo<Staging>,
    /// The rows of those that are picked.
    pub picked: Memo<Vec<PlanRow>>,
    pub field: Memo<Field>,
    pub pathfinder: Memo<Arc<Pathfinder>>,
}

impl Planner {
    pub fn new() -> Self {
        let (game, army) = (use_game(), use_army());
        let form = Form::draft("plan").about(move || format!("{} {}", game.battle(Battle::number), army.key()));
        let focus: Typed<Focus> = form.keeping("", Focus { stage: Stage::Start, picked: Vec::new(), is_done: false });
        let staging = Memo::new(move |_| game.battle(|battle| battle.staging(army.get())));
        let row = move |number: &FederationNumber| {
            staging.read().plan.rows.iter().find(|row| row.federation == *number).cloned()
        };
        let field = Memo::new(move |_| game.battle(|battle| battle.field().clone()));
        Self {
            game,
            army,
            focus,
            stage: Memo::new(move |_| focus.with(|it| it.stage)),
            staging,
            picked: Memo::new(move |_| focus.with(|it| it.picked.iter().filter_map(row).collect())),
            field,
            pathfinder: Memo::new_with_compare(move |_| Arc::new(Pathfinder::new(&field.read())), |_, _| true),
        }
    }

    pub fn side(self) -> Side {
        self.army.get()
    }

    pub fn pick(self, picked: Vec<FederationNumber>) {
        self.focus.update(|focus| (focus.picked, focus.is_done) = (picked, false));
    }

    /// `Federations 1–5 and 9`
    pub fn title(self) -> String {
        let mut numbers: Vec<_> = self.picked.read().iter().map(|row| row.federation.get()).collect();
        numbers.sort_unstable();
        numbered("Federation", numbers)
    }

    /// Changes the row of each that is picked.
    pub fn revise(self, change: impl Fn(&mut PlanRow)) {
        let mut rows = self.picked.get();
        rows.iter_mut().for_each(change);
        self.focus.update(|focus| focus.is_done = true);
        if rows != *self.picked.read() {
            self.game.play_for(self.side(), ArmyAction::Revise(rows));
        }
    }

    /// Who is at `cell` in the stage that is shown.
    pub fn at(self, cell: Cell) -> Vec<FederationNumber> {
        self.staging
            .read()
            .marches
            .iter()
            .filter(|march| march.at(self.stage.get()) == cell)
            .map(March::number)
            .collect()
    }

    /// The group or federation that a tap on an empty cell would field.
    pub fn recruit(self) -> Option<FederationNumber> {
        let next = self.game.battle(|battle| {
            let army = battle.army(self.side());
            let is_known =
                |next: &_| army.waiting().any(|it| it == next) || !army.groups.is_empty() || !army.is_on_the_field();
            battle.to_place(self.side(), None).next().filter(is_known)
        });
        next.filter(|_| self.stage.get() == Stage::Start && self.picked.read().is_empty()).map(|it| it.number)
    }

    pub fn tap(self, cell: Cell) {
        match self.at(cell).last() {
            _ if !self.field.read().contains(cell) => {}
            // The computer would put it there, and the player agrees.
            Some(&there)
                if self.stage.get() == Stage::Start
                    && matches!(&self.picked.read()[..], [row] if row.federation == there && row.start != Some(cell)) =>
            {
                self.send(cell)
            }
            Some(&there) => self.focus.update(|focus| {
                if focus.picked.contains(&there) {
                    focus.picked.retain(|other| *other != there);
                } else {
                    focus.picked.retain(|_| !focus.is_done);
                    focus.picked.push(there);
                    focus.is_done = false;
                }
            }),
            None if self.recruit().is_some() => {
                self.game.play_for(self.side(), ArmyAction::Place { cells: vec![cell], from: None })
            }
            None => self.send(cell),
        }
    }

    /// Gives those that are picked their cells for the stage that is shown.
    fn send(self, to: Cell) {
        let stage = self.stage.get();
        let now = |row: &PlanRow| self.staging.read().march(row.federation).map(|march| march.at(stage)).or(row.start);
        let from = self.picked.read().first().and_then(now).unwrap_or(to);
        self.revise(|row| {
            let own = now(row).unwrap_or(from);
            row.send(stage, Cell::new(own.x() + to.x() - from.x(), own.y() + to.y() - from.y()));
        });
    }
}
