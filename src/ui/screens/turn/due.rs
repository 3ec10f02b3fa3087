//! Which owed roll comes next, and what is known of it.

use crate::ui::{
    form::Form,
    parts::{modifiers::ModifierFields, rating::unrated, stoppage::lacks_senior},
    state::use_game,
};
use adjutant::engine::{
    Keyword,
    cwb::{self, CommandId, Modifier, OrderNumber, Owed, Refusal, Step, Target, Time},
};
use leptos::prelude::*;

pub const ENDS_ORDERS: &str = "Rolling ends this turn's order writing.";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OwedRoll {
    pub order: OrderNumber,
    pub command: CommandId,
    pub step: Step,
    pub turn: Time,
}

/// The roll that comes next. The player may pick any that the rules take at the same point.
#[derive(Clone, Copy)]
pub struct DueRoll {
    pub pick: Form,
    next: Memo<Option<OwedRoll>>,
}

impl DueRoll {
    pub fn new() -> Self {
        let game = use_game();
        let pick = Form::draft("next-roll").about(move || game.cwb(|view| view.now().to_string()));
        let next = Memo::new(move |_| {
            let picked = pick.text("order").and_then(|number| number.parse().ok());
            game.cwb(|view| {
                let owed = view.owed();
                owed.iter()
                    .find(|roll| Some(roll.order.number()) == picked && roll.is_ready)
                    .or(owed.first())
                    .map(OwedRoll::of)
            })
        });
        Self { pick, next }
    }

    pub fn get(self) -> Option<OwedRoll> {
        self.next.get()
    }
}

impl OwedRoll {
    pub fn of(owed: &Owed) -> Self {
        Self { order: owed.order.number(), command: owed.command.id, step: owed.step, turn: owed.turn }
    }

    /// What is entered for it is for this roll alone, and not for the order's next.
    pub fn form(self) -> (Form, ModifierFields) {
        let form = Form::draft(&format!("roll-{}", self.order)).about(format!("{} {}", self.turn, self.step.key()));
        let targets: &[_] =
            if self.step == Step::Stoppage { &[Target::StoppageDice] } else { &[Target::Value, Target::Column] };
        (form, ModifierFields::keeping(form, &self.prefix(), targets, Signal::default()))
    }

    pub fn prefix(self) -> String {
        format!("roll-{}-", self.order)
    }

    /// The leader whose rating it waits for.
    pub fn unrated(self, view: cwb::View) -> Option<CommandId> {
        unrated(view.require_ratings_for(view.owed().iter().find(|owed| Self::of(owed) == self)?).err())
    }

    /// Whether it could use a fallen leader's rating.
    pub fn waits_for_successor(self, view: cwb::View) -> bool {
        self.step != Step::Delay && view.owes_successor()
    }

    /// What its working comes to.
    pub fn figure(self, view: cwb::View, modifiers: &[Modifier]) -> Option<String> {
        match self.step {
            _ if self.waits_for_successor(view) => Some(Refusal::SuccessorOwed.to_string()),
            Step::Stoppage if !lacks_senior(self.command) && self.unrated(view).is_none() => {
                Some(format!("Needs {}+.", view.stoppage(view.command(self.command)?, modifiers).needed))
            }
            Step::Acceptance => {
                let acceptance = view.acceptance(view.order(self.order)?, modifiers).ok()?;
                Some(format!("Value {}, column {}.", acceptance.value.figure(), acceptance.column))
            }
            Step::Delay => Some("One die.".to_owned()),
            _ => None,
        }
    }

    pub fn title(self, view: cwb::View) -> Option<String> {
        let (number, name, status) =
            (self.order, view.addressee(view.command(self.command)?), view.order(self.order)?.status());
        Some(match (self.step, status.accepted_up_to()) {
            (Step::Stoppage, _) if view.defence(self.command).is_some() => format!("{name}: defence check"),
            (Step::Delay, None) => format!("{name} is locked: needs a 6"),
            (Step::Stoppage, _) if view.vanguard(view.command(self.command)?).is_some() => {
                format!("{name}'s divisions: attack stoppage")
            }
            (Step::Stoppage, _) => format!("{name}: attack stoppage"),
            (_, Some(1)) => format!("#{number} {name}, {status}: accepted on 1"),
            (_, Some(highest)) => format!("#{number} {name}, {status}: accepted on 1–{highest}"),
            (_, None) => format!("#{number} {name}: acceptance"),
        })
    }
}
