//! Whether a tap on an empty cell puts a federation down, and which.

use crate::{
    platform::page,
    ui::{
        form::{Choice, Field, Form, Input},
        parts::battle::{ChosenArmy, for_army},
        state::{Session, use_game},
    },
};
use adjutant::engine::{
    Side,
    austerlitz::{Army, ArmyAction, Battle, Cell, Federation, Group, GroupNumber, Terrain},
};
use leptos::prelude::*;

const IS_ON: &str = "on";

#[derive(Clone, Copy)]
pub struct Placing {
    game: Session,
    army: ChosenArmy,
    form: Form,
    first_group: Field<GroupNumber>,
    /// Who could be put down next, whether or not the player is placing.
    pub candidate: Memo<Option<Federation>>,
    pub is_on: Memo<bool>,
}

impl Placing {
    pub fn new(army: ChosenArmy) -> Self {
        let game = use_game();
        // A plan is the whole set-up, so it ends the placing.
        let subject =
            move |battle: &Battle| format!("{} {} {}", battle.number(), army.key(), battle.army(army.get()).plan.len());
        let form = Form::draft("placing").about(move || game.battle(subject));
        let asked_for = move || form.text("group")?.parse::<GroupNumber>().ok();
        let candidate = Memo::new(move |_| game.battle(|battle| battle.to_place(army.get(), asked_for()).next()));
        let choice = |it: &Group| Choice::new(it.number, format!("Group {} · {}, EF {}", it.number, it.code, it.ef));
        let idle = move || game.battle(|battle| battle.army(army.get()).idle_groups().map(choice).collect());
        let next_group = move || candidate.get().and_then(|it| it.group).map(|it| it.to_string()).unwrap_or_default();
        let first_group = form.choice("group", Signal::derive(idle), next_group);
        let is_wanted = move |army: &Army| {
            let is_chosen = form.text(IS_ON).map(|is_on| is_on == "1");
            !army.is_on_the_field() || is_chosen.unwrap_or_else(|| army.waiting().next().is_some())
        };
        let is_on =
            Memo::new(move |_| candidate.read().is_some() && game.battle(|battle| is_wanted(battle.army(army.get()))));
        Self { game, army, form, first_group, candidate, is_on }
    }

    pub fn next(self) -> Option<Federation> {
        self.candidate.get().filter(|_| self.is_on.get())
    }

    /// Chooses the group that comes next.
    pub fn group(self) -> Input {
        self.first_group.input()
    }

    pub fn turn(self, is_on: bool) {
        self.form.set(IS_ON, if is_on { "1" } else { "0" });
        page::keep_focus();
    }

    /// Whether the next one is in the army already, or in its printout. Only such are laid by a drag,
    /// which else pans.
    pub fn lays_rows(self) -> bool {
        self.next().is_some_and(|next| next.group.is_some() || self.is_waiting(&next))
    }

    pub fn is_waiting(self, next: &Federation) -> bool {
        self.game.battle(|battle| battle.army(self.side()).federation(next.number).is_ok())
    }

    /// Those of a row's `cells` that would get a federation. Nobody enters a wall.
    pub fn taking(self, cells: Vec<Cell>) -> Vec<Cell> {
        self.game.battle(|battle| {
            let army = battle.army(self.side());
            let is_known = |next: &Federation| next.group.is_some() || army.federation(next.number).is_ok();
            let is_open = |cell: &Cell| battle.field().ground(*cell).terrain != Terrain::Wall;
            let free = cells
                .into_iter()
                .filter(is_open)
                .filter(|cell| battle.field().contains(*cell) && battle.at(*cell).is_none());
            free.take(battle.to_place(self.side(), None).take_while(is_known).count()).collect()
        })
    }

    pub fn place(self, cells: Vec<Cell>) {
        let Some(next) = self.next().filter(|_| !cells.is_empty()) else { return };
        // Once those that waited are down, the placing ends by itself.
        if !self.is_waiting(&next) {
            self.turn(true);
        }
        let from = self.form.text("group").and_then(|group| group.parse().ok());
        self.game.play(for_army(self.side(), ArmyAction::Place { cells, from }));
    }

    fn side(self) -> Side {
        self.army.get()
    }
}
