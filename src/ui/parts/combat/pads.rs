//! The keys for real dice.

use super::{
    dice::{FightDice, Obstacle},
    hex::HexField,
    markers::StateQuestion,
    report::roll_in_words,
};
use crate::ui::widgets::{Button, DicePad, Explained, RuleLink, Words};
use adjutant::engine::{
    Bounded, Die, Keyword, Roll, TwoDice,
    cwb::combat::{Cast, Faces, MoraleState, Throw},
};
use leptos::prelude::*;

fn name_of(throw: Throw) -> String {
    format!("{} roll", throw.title().trim_end_matches(" roll"))
}

/// One line about the fight, above the dice that come next. The last of them, or Roll, ends it.
#[component]
pub fn DiceDock(
    dice: FightDice,
    /// The roll whose keys hold their place while the fight is not yet described.
    #[prop(optional)]
    idle: Option<Cast>,
    /// Their states must be known first.
    hexes: Vec<HexField>,
    /// The line before any die has fallen.
    children: ChildrenFn,
) -> impl IntoView {
    let wanted = Memo::new(move |_| dice.handful.read().first().copied());
    let obstacle = Memo::new(move |_| dice.progress.read().as_ref().err().cloned());
    let has_dice = Memo::new(move |_| dice.has_dice());
    let is_complete = Memo::new(move |_| dice.progress.read().as_ref().is_ok_and(|it| it.wanted.is_none()));
    let asking = move || {
        wanted.get().filter(|_| has_dice.get()).map(|throw| {
            let stage = throw.stage().map(|stage| format!("{stage}. ")).unwrap_or_default();
            view! { <Explained class="asking" text=stage + &name_of(throw) rule=throw.cast().rule() /> }
        })
    };
    let shown = move || wanted.get().or(idle.filter(|_| !is_complete.get()).map(Throw::from));
    let hexes = StoredValue::new(hexes);
    let unknown = Memo::new(move |_| hexes.read_value().iter().position(|field| field.asks_state()));
    view! {
        <For each=move || unknown.get().filter(|_| !dice.board.has_panel()) key=|place| *place let:place>
            <StateQuestion field=hexes.read_value()[place] />
        </For>
        <div class="dice-dock" hidden=move || dice.is_covered() || unknown.read().is_some()>
            <div role="status" class="odds-line">
                {move || (!has_dice.get()).then(|| children())}
                {asking}
                {move || obstacle.get().map(|obstacle| view! { <Objection dice obstacle /> })}
            </div>
            <fieldset disabled=move || wanted.read().is_none()>
                <For each=shown key=|throw| *throw let:throw>
                    <Pad dice throw />
                </For>
            </fieldset>
            <Show when=move || is_complete.get() && dice.board.game().is_some()>
                <Button class="primary" label="Resolve" on_press=move || dice.roll() />
            </Show>
        </div>
    }
}

#[component]
fn Objection(dice: FightDice, obstacle: Obstacle) -> impl IntoView {
    let form = dice.board.form;
    match obstacle {
        Obstacle::Refused(refusal) if refusal.is_unfinished() => {
            view! { <Words class="hint" text=refusal.to_string() /> }.into_any()
        }
        Obstacle::Refused(refusal) => view! {
            <div role="alert">
                <Explained class="error" text=refusal.to_string() rule=refusal.rule() />
            </div>
        }
        .into_any(),
        Obstacle::Input(bad) => view! {
            <div role="alert" class="error">
                <Words text=bad.message />
                " "
                {bad.rule.map(|rule| view! { <RuleLink rule /> })}
                <Button label="Go on without it" on_press=move || form.replace(form.values().without(&bad.key)) />
            </div>
        }
        .into_any(),
    }
}

#[component]
fn Pad(dice: FightDice, throw: Throw) -> impl IntoView {
    fn give<T: Bounded>(dice: FightDice, throw: Throw) -> impl Fn(Roll<T>) {
        move |roll| if let Roll::Entered(value) = roll { dice.enter(throw, value.get()) } else { dice.roll() }
    }
    match throw.cast().faces() {
        Faces::One => {
            let on_roll = give::<Die>(dice, throw);
            view! { <DicePad name=name_of(throw) on_roll /> }.into_any()
        }
        Faces::TwoAdded => {
            let on_roll = give::<TwoDice>(dice, throw);
            view! { <DicePad name=name_of(throw) on_roll /> }.into_any()
        }
        Faces::TensAndUnits => view! {
            <Readings dice throw />
            <Button class="primary" label="Roll" on_press=move || dice.roll() />
        }
        .into_any(),
    }
}

#[component]
fn Readings(dice: FightDice, throw: Throw) -> impl IntoView {
    let given = Memo::new(move |_| dice.value(throw));
    let key = move |value: i32| {
        view! {
            <button
                aria-pressed=move || if given.get() == Some(value) { "true" } else { "false" }
                on:click=move |_| dice.enter(throw, value)
            >
                {value}
            </button>
        }
    };
    view! {
        <div role="group" class="keys readings" aria-label=name_of(throw)>
            {throw.cast().readings().map(key).collect_view()}
        </div>
    }
}

/// The rest of a throw. Nothing on it moves until the last of its dice is given.
#[component]
pub fn Handful(dice: FightDice) -> impl IntoView {
    let states = move || {
        let fight = dice.fight.get().ok()?;
        let marked = fight.stacks().into_iter().map(|stack| stack.state).filter(|state| *state != MoraleState::Normal);
        Some(marked.map(|state| view! { <span class="badge warn">{state.label()}</span> }).collect_view())
    };
    let heading = |throw: Throw| match throw.stage().filter(|_| throw.cast() == Cast::Check) {
        Some(stage) => stage.to_string(),
        None if throw.cast() == Cast::Half => "Rounding: up on 4–6".to_owned(),
        None => throw.title(),
    };
    // Only a half result is rounded, so that row comes last and moves no other.
    let rows = move || {
        let mut throws = dice.handful.get();
        throws.sort_by_key(|throw| throw.cast() == Cast::Half);
        throws
    };

    view! {
        <div class="handful">
            <div class="spread">
                <DiceSoFar dice>{states}</DiceSoFar>
                <Button class="primary" label="Roll" on_press=move || dice.roll() />
            </div>
            <For each=rows key=|throw| *throw let:throw>
                <Words class="label" text=heading(throw) />
                <Readings dice throw />
            </For>
        </div>
    }
}

/// The roll that the rest hang on, so that none decides a result unseen. A tap takes it back.
#[component]
pub fn DiceSoFar(dice: FightDice, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let latest = move || {
        let lines = dice.lines();
        let stage = lines.last()?.throw().stage();
        let line = lines.iter().find(|line| line.throw().stage() == stage)?;
        Some([roll_in_words(line), line.place().map(|place| format!("({place})")).unwrap_or_default()])
    };
    view! {
        <button class="outcome" on:click=move |_| dice.take_back()>
            <Words class="strong" text=move || latest().map(|[roll, _]| roll).unwrap_or_default() />
            " "
            <span>
                <Words text=move || latest().map(|[_, place]| place).unwrap_or_default() />
                " "
                {children.map(|children| children())}
                " "
                <Words class="link" text="Change" />
            </span>
        </button>
    }
}
