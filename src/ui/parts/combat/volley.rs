//! The firers of one fire.

use super::lists::{ListedFirer, Removable, Several};
use crate::ui::{
    form::{Faults, Field, Flag, Form, Keyboard, TextBox, Toggle},
    widgets::{Button, Words},
};
use adjutant::engine::{
    Bounded,
    cwb::combat::{FireLevel, FirePoints, Firer, GunPoints, Range, Volley, Weapons, gun_ranges},
};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct VolleyFields {
    firers: Field<Several<ListedFirer>>,
    points: Field<FirePoints>,
    is_low: Flag,
}

impl VolleyFields {
    /// `points` stand in for the firers while there are none.
    pub fn new(form: Form, points: &'static str) -> Self {
        let firers = form.field("firers", "");
        let points = move || if firers.input().text().is_empty() { points } else { "" };
        Self { firers, points: form.optional("points", points), is_low: form.flag("firer-low", false) }
    }

    pub fn get(self) -> Option<Volley> {
        let mut volley = Volley::default();
        volley.firers = self.firers.list()?.into_iter().map(|firer| firer.0).collect();
        volley.typed = self.points.if_given()?.unwrap_or_default();
        volley.typed_low_ammo = self.is_low.get()? && !volley.typed.is_zero();
        Some(volley)
    }

    fn last(self) -> Option<Firer> {
        Some(self.firers.list()?.last()?.0)
    }

    fn change_last(self, change: impl FnOnce(&mut Firer)) {
        self.firers.change(|firers| _ = firers.last_mut().map(|last| change(&mut last.0)));
    }

    fn add(self, firer: Firer) {
        self.firers.change(|firers| firers.push(ListedFirer(firer)));
    }

    /// Batteries mostly fire alike, so a new one is like the one before.
    fn add_guns(self) {
        let earlier = self.firers.list().into_iter().flatten().map(|firer| firer.0).rfind(is_guns);
        let (weapons, range) =
            earlier.map_or((Weapons::Guns(GunPoints::nearest(5)), Range::nearest(2)), |it| (it.weapons, it.range));
        self.add(Firer::new(weapons, range));
    }
}

fn is_guns(firer: &Firer) -> bool {
    matches!(firer.weapons, Weapons::Guns(_))
}

#[component]
pub fn VolleyInputs(fields: VolleyFields) -> impl IntoView {
    let adder = move |range: i32, level: FireLevel| {
        let name = format!("+{level} at range {range}");
        let add = move || fields.add(Firer::new(Weapons::SmallArms(level), Range::nearest(range)));
        view! { <Button label=format!("+{level}") repeats=name.clone() name on_press=add /> }
    };
    let at_range = move |range: i32| {
        view! {
            <div class="adders">
                <Words class="label" text=format!("Firers at range {range}") />
                {[FireLevel::A, FireLevel::B, FireLevel::C].map(|level| adder(range, level))}
            </div>
        }
    };
    let labels =
        move || fields.firers.list().into_iter().flatten().map(|firer| firer.0.to_string()).collect::<Vec<_>>();
    let has_points = move || fields.points.get().is_some_and(|points| !points.is_zero());
    view! {
        <div role="group" class="firers screen-only" aria-label="Add a firer">
            {at_range(1)}
            {at_range(2)}
            <Button label="+Guns" repeats="+Guns" on_press=move || fields.add_guns() />
        </div>
        <div role="group" class="volley" aria-label="Firers">
            <Removable labels on_remove=move |place| fields.firers.remove(place) />
            <TextBox input=fields.points label="Points" example="or type" keyboard=Keyboard::Decimal />
        </div>
        <Faults inputs=vec![fields.firers.input()] />
        <Show when=move || fields.last().is_some()>
            <LastFirer fields />
        </Show>
        <Show when=move || has_points() || fields.is_low.get().is_none()>
            <Toggle flag=fields.is_low label="A firer is low on ammunition" />
        </Show>
    }
}

/// The marks on the counter that was added last.
#[component]
fn LastFirer(fields: VolleyFields) -> impl IntoView {
    let last = Memo::new(move |_| fields.last());
    let is = move |test: &dyn Fn(Firer) -> bool| last.get().is_some_and(test);
    let mark = move |label: &'static str, of: fn(&mut Firer) -> &mut bool| {
        view! {
            <Button
                label
                name=format!("{label}: the last firer")
                pressed=move || is(&|mut firer| *of(&mut firer))
                on_press=move || fields.change_last(|firer| *of(firer) ^= true)
            />
        }
    };
    let guns = move |points: i32| {
        let weapons = Weapons::Guns(GunPoints::nearest(points));
        view! {
            <Button
                label=points.to_string()
                pressed=move || is(&|firer| firer.weapons == weapons)
                on_press=move || fields.change_last(|firer| firer.weapons = weapons)
            />
        }
    };
    let range = move |(near, far): (i32, i32)| {
        view! {
            <Button
                label=if near == far { near.to_string() } else { format!("{near}–{far}") }
                pressed=move || is(&|firer| (near..=far).contains(&firer.range.get()))
                on_press=move || {
                    fields.change_last(|firer| (firer.range, firer.same_hex) = (Range::nearest(near), false))
                }
            />
        }
    };
    let has_guns = Memo::new(move |_| last.read().as_ref().is_some_and(is_guns));
    let of_small_arms = move || {
        view! {
            {mark("Plus", |it| &mut it.plus)}
            {mark("Low ammo", |it| &mut it.short_of_ammunition)}
        }
    };
    view! {
        <div role="group" class="last-firer screen-only" aria-label="The last firer">
            <Show when=move || has_guns.get()>
                <div role="group" class="chips led" aria-label="Gun points firing">
                    <Words class="label" text="Guns" />
                    {[1, 2, 3, 4, 5].map(guns)}
                </div>
                <div role="group" class="chips led" aria-label="Range of the guns">
                    <Words class="label" text="Range" />
                    {gun_ranges().map(range)}
                </div>
            </Show>
            <div class="chips">
                <Show when=move || has_guns.get() fallback=of_small_arms>
                    {mark("No supply", |it| &mut it.short_of_ammunition)}
                </Show>
                {mark("DG", |it| &mut it.disorganized)}
                <Show when=move || {
                    fields.firers.list().is_some_and(|firers| firers.len() > 1)
                }>{mark("Same hex", |it| &mut it.same_hex)}</Show>
            </div>
        </div>
    }
}
