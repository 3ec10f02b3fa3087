//! The draft of an order, which the order form and Compare ways share.

use super::clauses::ClauseFields;
use crate::ui::{
    form::{Field, Flag, Form, Keyboard, Shortcut, TextBox},
    parts::{commands, modifiers::ModifierFields, options},
    router::use_router,
    state::{
        Session,
        order_drafts::{AGAIN, ORDER, RECEIVER, distance_key},
        use_game,
    },
    widgets::house_mark,
};
use adjutant::engine::{
    Keyword, OrderText,
    cwb::{self, Command, CommandId, Distance, Draft, HqState, Kind, Method, Setting, Step, Target},
};
use leptos::prelude::*;

pub fn takes_orders<'a>(view: cwb::View<'a>, command: &'a Command) -> bool {
    !command.is_army() && !view.is_awaited(command)
}

#[derive(Clone, Copy)]
pub struct OrderFields {
    game: Session,
    pub form: Form,
    pub to: Field<CommandId>,
    pub method: Field<Method>,
    pub kind: Field<Kind>,
    pub distance: Field<Distance>,
    /// Once this turn's orders are out: it was written before that, and is only now logged.
    pub was_earlier: Flag,
    /// For such an order, the player says how the HQ stood.
    pub hq: Field<HqState>,
    pub text: Field<OrderText>,
    pub clauses: ClauseFields,
    pub modifiers: ModifierFields,
}

impl OrderFields {
    /// With an `army`, only its commands may be addressed.
    pub fn new(army: Option<CommandId>) -> Self {
        let game = use_game();
        let family = if use_router().inputs().read().get(AGAIN).is_some() { AGAIN } else { ORDER };
        let turn = move || game.cwb(|view| format!("{} {}", view.now(), view.active_side()));
        let this_turn = Form::draft("late-order").about(turn);
        let receivers = move || {
            game.cwb(|view| {
                commands::choices(view, |it| {
                    takes_orders(view, it) && army.is_none_or(|army| view.army_of(it).id == army)
                })
            })
        };
        let (form, to) = Form::draft_for_each(family, RECEIVER, Signal::derive(receivers));
        // Each receiver has his own distance, starting from the last aide's ride to him.
        let last_ride =
            move || game.cwb(|view| Some(view.command(to.get()?)?.last_distance?.to_string())).unwrap_or_default();
        let hq_then = move || {
            game.cwb(|view| Some(view.army_of(view.command(to.get()?)?).hq_at_orders())).unwrap_or_default().key()
        };
        let method = move || {
            let is_away = game.cwb(|view| Some(view.seat(view.army_of(view.command(to.get()?)?))?.is_away));
            if is_away == Some(true) { Method::InPerson } else { Method::Written }.key()
        };

        Self {
            game,
            form,
            to,
            method: form.keyword("method", method),
            kind: form.keyword_of("type", options::kinds(None), Kind::Simple.key()),
            distance: form.field(move || distance_key(to.input().text()), last_ride),
            was_earlier: this_turn.flag("earlier", false),
            hq: this_turn.keyword("hq", hq_then),
            text: form.field("text", ""),
            clauses: ClauseFields::new(form, to, Signal::default()),
            modifiers: ModifierFields::new(form, &[Target::Value, Target::Column, Target::Delivery]),
        }
    }

    pub fn is_in_person(self) -> bool {
        self.method.get() == Some(Method::InPerson)
    }

    /// `None` while an aide's distance is missing or bad.
    pub fn ride(self) -> Option<Distance> {
        if self.is_in_person() { Some(Distance::default()) } else { self.distance.get() }
    }

    /// The receiver's army, if its HQ is tracked.
    pub fn hq_army(self, view: cwb::View<'_>) -> Option<&Command> {
        Some(view.army_of(view.command(self.to.get()?)?)).filter(|army| view.has_tracked_hq(army))
    }

    pub fn is_late(self) -> bool {
        self.game.cwb(|view| view.step() != Some(Step::Orders))
    }

    pub fn is_logged_late(self) -> bool {
        self.is_late() && self.was_earlier.is_on()
    }

    pub fn is_for_next_turn(self) -> bool {
        self.is_late() && !self.was_earlier.is_on()
    }

    /// Enough to work out the odds, while the rest is still being filled in.
    pub fn outline(self) -> Option<Draft> {
        let mut draft =
            Draft::new(self.to.get()?, self.method.get()?, self.kind.get()?, self.ride().unwrap_or_default());
        draft.modifiers = self.modifiers.get()?;
        draft.hq = self.hq.get().filter(|_| self.is_logged_late());
        Some(draft)
    }

    /// `None` while any field is bad.
    pub fn get(self) -> Option<Draft> {
        let mut draft = self.outline()?;
        (draft.distance, draft.text, draft.clauses) = (self.ride()?, self.text.get()?, self.clauses.get()?);
        Some(draft)
    }
}

#[component]
pub fn DistanceInput(input: Field<Distance>) -> impl IntoView {
    let game = use_game();
    let pace = Memo::new(move |_| game.cwb(|view| Some(view.charts().get(Setting::AidePace))));
    let chip = move |turns: i32| {
        let pace = pace.get()?;
        let value = (turns * pace.value).to_string();
        Some(view! { <Shortcut input label=format!("≤{value}{}", house_mark(pace.house)) value /> })
    };
    view! {
        <div class="distance">
            <TextBox input label="Distance in MP" keyboard=Keyboard::Decimal />
            <div role="group" class="chips" aria-label="Usual distances">
                {move || (1..=3).map(chip).collect_view()}
            </div>
        </div>
    }
}
