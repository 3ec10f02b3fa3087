//! The keys for who fires: each firer, or the column that another phone has said.

use super::{board::Board, inputs::Firers, markers::Removable};
use crate::ui::{
    form::{Keyboard, TextBox, Typed},
    widgets::{Button, Words},
};
use adjutant::engine::{
    Bounded, Keyword,
    cwb::combat::{BATTERY, FireColumn, FireLevel, FirePoints, Firer, GunPoints, Range, Weapons, gun_ranges},
};
use leptos::prelude::*;

/// `children` end the first row.
#[component]
pub fn FirerKeys(board: Board, firers: Typed<Firers>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let listed = Memo::new(move |_| firers.with(|it| it.volley.firers.clone()));
    let add =
        move |weapons, range| firers.update(|it| it.volley.firers.push(Firer::new(weapons, Range::nearest(range))));
    let small_arms = move |range: i32| {
        [FireLevel::A, FireLevel::B, FireLevel::C].map(|level| {
            let name = format!("+{level} at range {range}");
            view! {
                <Button
                    label=level.to_string()
                    caption=format!("at {range}")
                    repeats=name.clone()
                    name
                    on_press=move || add(Weapons::SmallArms(level), range)
                />
            }
        })
    };
    let battery = move |guns: i32| {
        gun_ranges().map(|(near, far)| {
            let range = if near == far { near.to_string() } else { format!("{near}–{far}") };
            let choose = move || {
                add(Weapons::Guns(GunPoints::nearest(guns)), near);
                board.close();
            };
            view! {
                <Button
                    label=guns.to_string()
                    name=format!("+{guns} guns at range {range}")
                    caption=format!("at {range}")
                    on_press=choose
                />
            }
        })
    };
    let batteries = move || {
        (BATTERY.min..=BATTERY.max).rev().map(|guns| view! { <div class="keys">{battery(guns)}</div> }).collect_view()
    };
    let has_guns = move || listed.read().last().is_some_and(|last| matches!(last.weapons, Weapons::Guns(_)));
    let summary = move || {
        let typed = firers.with(|it| it.volley.typed);
        let typed = (!typed.is_zero()).then(|| format!("{typed} points"));
        listed.read().iter().map(Firer::to_string).chain(typed).collect::<Vec<_>>().join(" + ")
    };
    view! {
        <div role="group" class="keys" aria-label="Firers">
            <Button
                class="summary"
                label=move || Some(summary()).filter(|words| !words.is_empty()).unwrap_or("No firer yet".to_owned())
                name=move || format!("Firers: {}", summary())
                on_press=move || board.open("Firers", move || view! { <FirerList firers /> })
            />
            <LastFirerKey firers label="Plus" mark=|it| &mut it.plus disabled=has_guns />
            <LastFirerKey
                firers
                label=move || if has_guns() { "No supply" } else { "Low ammo" }
                mark=|it| &mut it.short_of_ammunition
            />
            <LastFirerKey firers label="DG" mark=|it| &mut it.disorganized />
            {children.map(|children| children())}
        </div>
        <div role="group" class="keys volleys" aria-label="Add a firer">
            {small_arms(1)}
            {small_arms(2)}
            <Button
                label="Guns"
                name="+Guns"
                caption="fire"
                on_press=move || board.open("Gun points firing", batteries)
            />
        </div>
    }
}

/// A mark on the counter that was added last.
#[component]
fn LastFirerKey(
    firers: Typed<Firers>,
    #[prop(into)] label: TextProp,
    mark: fn(&mut Firer) -> &mut bool,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let (last, name) = (move || firers.with(|it| it.volley.firers.last().copied()), label.clone());
    view! {
        <Button
            label
            name=move || format!("{}: the last firer", name.get())
            disabled=move || disabled.get() || last().is_none()
            pressed=move || last().is_some_and(|mut firer| *mark(&mut firer))
            on_press=move || {
                firers.update(|it| it.volley.firers.last_mut().into_iter().for_each(|last| *mark(last) ^= true))
            }
        />
    }
}

#[component]
fn FirerList(firers: Typed<Firers>) -> impl IntoView {
    let shown = move || firers.with(|it| Some(it.volley.typed)).filter(|points| !points.is_zero());
    let points =
        firers.form().optional::<FirePoints>("points", move || shown().map(|it| it.to_string()).unwrap_or_default());
    view! {
        <Removable
            labels=Signal::derive(move || firers.with(|it| it.volley.firers.iter().map(Firer::to_string).collect()))
            on_remove=move |place| firers.update(|it| _ = it.volley.firers.remove(place))
        />
        <Words class="label" text="The last firer stands under the one before, within one hex's limit" />
        <div class="keys">
            <LastFirerKey firers label="Same hex" mark=|it| &mut it.same_hex />
        </div>
        <TextBox input=points label="Points" example="Worked out by hand" keyboard=Keyboard::Decimal />
        <div class="keys">
            <LowAmmoKey firers label="A firer among those points is low on ammunition" />
        </div>
    }
}

#[component]
fn LowAmmoKey(firers: Typed<Firers>, label: &'static str) -> impl IntoView {
    view! {
        <Button
            label
            pressed=move || firers.with(|it| it.volley.typed_low_ammo)
            on_press=move || firers.update(|it| it.volley.typed_low_ammo ^= true)
        />
    }
}

/// What the firer has said. `children` end the last row.
#[component]
pub fn ColumnKeys(firers: Typed<Firers>, children: Children) -> impl IntoView {
    let key = move |&column: &FireColumn| {
        view! {
            <Button
                label=column.label()
                name=format!("Column {column}")
                pressed=move || firers.with(|it| it.called == Some(column))
                on_press=move || firers.update(|it| it.called = Some(column))
            />
        }
    };
    view! {
        <div role="group" class="keys seven" aria-label="The column that he says">
            {FireColumn::ALL.iter().map(key).collect_view()}
            <LowAmmoKey firers label="Low ammo" />
            <Button
                label="Guns only"
                pressed=move || firers.with(|it| it.is_guns_only)
                on_press=move || firers.update(|it| it.is_guns_only ^= true)
            />
            {children()}
        </div>
    }
}
