//! Fields for a turn, and for the hours of daylight.

use crate::ui::{
    form::{Field, Fold, Form, Keyboard, Stepper, TextBox},
    state::use_game,
    widgets::{Button, Hint, Text},
};
use adjutant::engine::{
    BadInput,
    cwb::{Day, Daylight, Time, TimeOfDay},
};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct TimeFields {
    of_day: Field<TimeOfDay>,
    day: Field<Day>,
}

impl TimeFields {
    pub fn new(form: Form, default: Signal<Option<Time>>) -> Self {
        let game = use_game();
        let of_day =
            form.field("time", move || default.get().map(|time| time.of_day().to_string()).unwrap_or_default());
        // A typed time means the next one, until the player sets the day himself.
        let meant = move || match of_day.get() {
            Some(typed) if Some(typed) != default.get().map(Time::of_day) => {
                game.cwb(|view| Some(view.own_turn().next_at(typed)))
            }
            _ => default.get(),
        };
        Self { of_day, day: form.number("day", move || meant().map_or(1, Time::day).to_string()) }
    }

    pub fn get(self) -> Option<Time> {
        Some(Time::new(self.day.get()?, self.of_day.get()?))
    }
}

/// A turn: typed, or tapped from those that come next.
#[component]
pub fn TimeInputs(fields: TimeFields, #[prop(into)] label: TextProp) -> impl IntoView {
    let game = use_game();
    let chip = move |turns| {
        let turn = move || game.cwb(|view| Some(view.daylight().after(view.own_turn(), turns)));
        let of_day = move || turn().map(|turn| turn.of_day().to_string()).unwrap_or_default();
        let choose = move || {
            fields.of_day.input().set(&of_day());
            fields.day.input().set(&turn().map_or(1, Time::day).to_string());
        };
        view! { <Button label=of_day pressed=move || turn() == fields.get() on_press=choose /> }
    };
    let rolls_over = move || {
        let is_past = fields.of_day.get().is_some_and(|time| game.cwb(|view| time < view.own_turn().of_day()));
        is_past && fields.of_day.input().is_changed() && !fields.day.input().is_touched()
    };
    view! {
        <div class="pairs">
            <TextBox input=fields.of_day label keyboard=Keyboard::Decimal />
            <Stepper input=fields.day label="Day" />
        </div>
        <Show when=rolls_over>
            <Hint text="That time has passed today, so it means tomorrow's. For today's, step the day back." />
        </Show>
        <div role="group" class="chips tight" aria-label="This turn and the next">
            {(0..5).map(chip).collect_view()}
        </div>
    }
}

#[derive(Clone, Copy)]
pub struct DaylightFields {
    form: Form,
    first: Field<TimeOfDay>,
    last: Field<TimeOfDay>,
}

impl DaylightFields {
    pub fn new(form: Form, current: Signal<Daylight>) -> Self {
        let first = form.field("dawn", move || current.get().first().to_string());
        Self { form, first, last: form.field("dusk", move || current.get().last().to_string()) }
    }

    pub fn get(self) -> Option<Daylight> {
        self.pair()?.ok()
    }

    fn pair(self) -> Option<Result<Daylight, BadInput>> {
        Some(Daylight::try_from((self.first.get()?, self.last.get()?)))
    }
}

#[component]
pub fn NightHours(fields: DaylightFields) -> impl IntoView {
    let fault = move || fields.pair()?.err();
    view! {
        <Fold form=fields.form key="night" label="Night hours" must_show=move || fields.get().is_none()>
            <div class="pairs">
                <TextBox input=fields.first label="First day turn" keyboard=Keyboard::Decimal />
                <TextBox input=fields.last label="Last day turn" keyboard=Keyboard::Decimal />
            </div>
            <Show when=move || fault().is_some()>
                <div role="alert">
                    <Text class="error" text=move || fault().map(|fault| fault.to_string()).unwrap_or_default() />
                </div>
            </Show>
            <Hint text="Day turns are half an hour. Night turns fall on the hour." />
        </Fold>
    }
}
