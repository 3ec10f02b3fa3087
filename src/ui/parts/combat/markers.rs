//! The keys for a hex's state and markers, and for the leaders and guns in it.

use super::{hex::HexField, inputs::Hex, particulars::Particulars};
use crate::ui::{
    parts::commands,
    widgets::{Button, Explained, Glyph, Words},
};
use adjutant::engine::{
    Bounded, Keyword, Rule,
    cwb::{
        self, Command, CommandId, Rating,
        combat::{BATTERY, GunPoints, Marker, MoraleState, Role},
    },
};
use leptos::prelude::*;

/// As on its marker.
pub fn sign_of(state: MoraleState) -> &'static str {
    match state {
        MoraleState::BloodLust => "BL",
        MoraleState::Normal => "Normal",
        MoraleState::Shaken => "Sh",
        MoraleState::Disorganized => "DG",
        MoraleState::Routed => "R",
    }
}

/// None is lit for a stack in good order, and a tap on the lit one makes it so.
#[component]
pub fn StateKeys(field: HexField) -> impl IntoView {
    let states = MoraleState::ALL.iter().filter(|state| **state != MoraleState::Normal);
    states.map(|&state| view! { <StateKey field state /> }).collect_view()
}

#[component]
pub fn StateKey(field: HexField, state: MoraleState) -> impl IntoView {
    let is_on = Memo::new(move |_| field.state() == state && !field.asks_state());
    let is_kept = move || is_on.get() && field.kept.read().is_some();
    view! {
        <Button
            class=move || if is_kept() { "kept" } else { "" }
            label=sign_of(state)
            name=format!("{}: {}", sign_of(state), state.label().to_lowercase())
            caption=move || if is_kept() { "kept" } else { "" }
            pressed=is_on
            on_press=move || field.set_state(if is_on.get() { MoraleState::Normal } else { state })
        />
    }
}

/// Stands in for the dice while the app cannot know a brigade's state.
#[component]
pub fn StateQuestion(field: HexField) -> impl IntoView {
    let key = move |&state: &MoraleState| {
        view! {
            <Button
                label=sign_of(state)
                name=format!("It is {}", state.label().to_lowercase())
                on_press=move || field.set_state(state)
            />
        }
    };
    view! {
        <div role="group" class="dice-dock" aria-label="Its state">
            <div class="odds-line">
                <Explained class="asking" text="Its state was not kept. What is on the map?" rule=Rule::ExtendedLines />
            </div>
            <div class="keys">{MoraleState::ALL.iter().map(key).collect_view()}</div>
            <div class="keys">
                <MarkerKey field marker=Marker::Extended />
            </div>
        </div>
    }
}

#[component]
pub fn MarkerKey(field: HexField, marker: Marker) -> impl IntoView {
    let label = if (field.role, marker) == (Role::Attacker, Marker::Slope) { "Uphill" } else { marker.label() };
    let was_so = move || {
        marker == Marker::Trench && !field.has(marker) && field.offered().is_some_and(|hex| hex.stack.has(marker))
    };
    field.role.heeds(marker).then(|| {
        view! {
            <Button
                label
                caption=move || if was_so() { "before" } else { "" }
                pressed=move || field.has(marker)
                on_press=move || field.flip(marker)
            />
        }
    })
}

/// `more` are the fight's own entries in its panel, and `is_set` says that they hold something.
#[component]
pub fn MoreKey(
    field: HexField,
    #[prop(optional, into)] more: ViewFn,
    #[prop(optional, into)] is_set: Signal<bool>,
) -> impl IntoView {
    let caption = Memo::new(move |_| match field.hex.with(|hex| hex.stack.brigades.len()) {
        0 | 1 if field.offered().is_some_and(|hex| hex.stack.brigades.len() > 1) => "stack?".to_owned(),
        0 | 1 => String::new(),
        count => format!("{count} deep"),
    });
    let panel = ViewFn::from(move || {
        view! {
            {more.run()}
            <Particulars field />
        }
    });
    view! {
        <Button
            label="More"
            caption=move || caption.get()
            pressed=move || is_set.get() || super::particulars::are_set(field)
            on_press=move || field.board.open("More", panel.clone())
        />
    }
}

fn leaders_in_words(field: HexField, hex: &Hex) -> Vec<String> {
    let named = |id: CommandId| {
        field.board.game()?.view(|view| {
            let cwb = view.as_side(hex.stack.side)?.cwb()?;
            Some(cwb.called(cwb.command(id)?))
        })
    };
    let each = hex.stack.leaders.iter().zip(&hex.named);
    each.map(|(rating, id)| format!("{} {rating}", id.and_then(named).unwrap_or("Rating".to_owned()))).collect()
}

#[component]
pub fn LeaderKey(field: HexField) -> impl IntoView {
    let chosen = Memo::new(move |_| field.hex.with(|hex| leaders_in_words(field, hex)));
    let offered = move || Some(format!("{}?", leaders_in_words(field, &field.offered()?).first()?));
    let caption =
        move || Some(chosen.get().join(", ")).filter(|names| !names.is_empty()).or_else(offered).unwrap_or_default();
    let remove = move |place: usize| {
        field.hex.update(|hex| {
            hex.stack.leaders.remove(place);
            hex.named.remove(place);
        })
    };
    let add = move |id: Option<CommandId>, rating: Rating| {
        // One of a higher post than those chosen is the senior.
        let level = |id: Option<CommandId>| {
            field.board.game()?.view(|view| Some(view.as_side(field.side.get())?.cwb()?.command(id?)?.profile.level))
        };
        field.hex.update(|hex| {
            let place =
                hex.named.iter().position(|other| id.is_some() && level(*other) > level(id)).unwrap_or(hex.named.len());
            hex.stack.leaders.insert(place, rating);
            hex.named.insert(place, id);
        });
        field.board.close();
    };
    let panel = move || {
        let by_name = leaders_offered(field)
            .into_iter()
            .map(|(id, label, rating)| view! { <Button label on_press=move || add(Some(id), rating) /> });
        let by_rating = (Rating::BOUNDS.min..=Rating::BOUNDS.max).map(|rating| view! { <Button label=format!("+{rating}") on_press=move || add(None, Rating::nearest(rating)) /> });
        view! {
            <Removable labels=chosen on_remove=remove />
            <Words class="label" text="By the rating on his counter, the senior first" />
            <div class="keys">{by_rating.collect_view()}</div>
            <div class="keys three">{by_name.collect_view()}</div>
        }
    };
    view! {
        <Button
            label="Leader"
            caption
            pressed=move || !chosen.read().is_empty()
            on_press=move || field.board.open("Leaders in the hex", panel)
        />
    }
}

/// Those last seen with the brigade, then its own chain of command, then the rest. None of a side that is secret.
fn leaders_offered(field: HexField) -> Vec<(CommandId, String, Rating)> {
    let (hex, seen) = (field.hex.with(Hex::clone), field.offered().map(|hex| hex.named).unwrap_or_default());
    let of_side = |cwb: cwb::View| {
        let over = hex.top().and_then(|id| cwb.command_over(id));
        let chain: Vec<_> =
            over.into_iter().flat_map(|it| std::iter::once(it).chain(cwb.superiors(it))).map(|it| it.id).collect();
        let mut all = cwb.commands();
        all.retain(|it| !cwb.is_awaited(it) && !hex.named.contains(&Some(it.id)));
        all.sort_by_key(|it| {
            (!seen.contains(&Some(it.id)), chain.iter().position(|id| *id == it.id).unwrap_or(chain.len()))
        });
        all.into_iter()
            .filter_map(|it: &Command| Some((it.id, commands::label(cwb, it), it.profile.rating()?)))
            .collect()
    };
    field
        .board
        .game()
        .and_then(|game| game.view(|view| view.as_side(hex.stack.side)?.cwb().map(of_side)))
        .unwrap_or_default()
}

/// `aim` is the key that makes them the target.
#[component]
pub fn GunsKey(
    field: HexField,
    #[prop(optional, into)] aim: ViewFn,
    #[prop(optional, into)] is_aimed: Signal<bool>,
) -> impl IntoView {
    let points = |hex: &Hex| hex.stack.batteries.iter().map(ToString::to_string).collect::<Vec<_>>();
    let chosen = Memo::new(move |_| field.hex.with(points));
    let offered = move || field.offered().filter(|hex| !hex.stack.batteries.is_empty() && chosen.read().is_empty());
    let caption = move || match offered() {
        Some(hex) => points(&hex).join("+") + "?",
        None => chosen.get().join("+") + if is_aimed.get() { " target" } else { "" },
    };
    let add = move |guns: i32| {
        view! {
            <Button
                label=format!("+{guns}")
                on_press=move || field.hex.update(|hex| hex.stack.batteries.push(GunPoints::nearest(guns)))
            />
        }
    };
    let as_before = move |before: Hex| {
        view! {
            <Button
                class="accent"
                label=format!("As before: {}", points(&before).join(" and "))
                on_press=move || field.hex.update(|hex| hex.stack.batteries.clone_from(&before.stack.batteries))
            />
        }
    };
    let panel = ViewFn::from(move || {
        view! {
            {move || offered().map(as_before)}
            <Words class="label" text="Gun points of each battery there" />
            <div class="keys">{(BATTERY.min..=BATTERY.max).map(add).collect_view()}</div>
            <div class="keys three">
                {aim.run()}
                {[Marker::GunsOnTop, Marker::Limbered, Marker::Unlimbering, Marker::NoSupply]
                    .map(|marker| view! { <MarkerKey field marker /> })}
            </div>
            <Removable
                labels=Signal::derive(move || chosen.get().iter().map(|guns| format!("Battery of {guns}")).collect())
                on_remove=move |place| field.hex.update(|hex| _ = hex.stack.batteries.remove(place))
            />
        }
    });
    view! {
        <Button
            label="Guns"
            caption
            pressed=move || is_aimed.get() || !chosen.read().is_empty()
            on_press=move || field.board.open("Guns in the hex", panel.clone())
        />
    }
}

/// A key for each item, which takes it off its list.
#[component]
pub fn Removable(
    #[prop(into)] labels: Signal<Vec<String>>,
    #[prop(into)] on_remove: Callback<(usize,)>,
) -> impl IntoView {
    let key = move |(place, label): (usize, String)| {
        let remove = move || {
            if place < labels.read().len() {
                on_remove.run((place,))
            }
        };
        view! { <Button class="listed" glyph=Glyph::Close name=format!("Remove {label}") label on_press=remove /> }
    };
    view! {
        <div class="chips">
            <For each=move || labels.get().into_iter().enumerate() key=Clone::clone children=key />
        </div>
    }
}
