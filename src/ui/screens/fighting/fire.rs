//! The Fire tab: a keypad that is ready for the next fire as soon as one has ended.

use super::{latest::LatestFire, memory::Memory};
use crate::ui::{
    parts::{
        combat::{
            Board, ColumnKeys, DiceDock, DiceSoFar, FightDice, FireFields, FireOdds, FirerKeys, Hex, Keypad, TargetKeys,
        },
        page::{Foot, Page},
        phase::{ShownPhase, turn_draft},
    },
    route::{CheckKind, Screen},
    router::{href, use_router},
    state::{Intent, use_game},
    widgets::{Button, Hint, Tile, Words},
};
use adjutant::engine::{
    Keyword, Side,
    cwb::{
        Access, Action, Phase,
        combat::{Cast, Mark},
    },
};
use leptos::prelude::*;

#[component]
pub fn FireScreen() -> impl IntoView {
    let (game, phase) = (use_game(), ShownPhase::new());
    let firing = Memo::new(move |_| game.cwb(|view| view.firing_side(phase.of_fire())));
    view! {
        <For each=move || [firing.get()] key=Side::clone let:firing>
            <FireBy firing phase />
        </For>
    }
}

#[component]
fn FireBy(firing: Side, phase: ShownPhase) -> impl IntoView {
    let (game, router, memory) = (use_game(), use_router(), Memory::new(firing.other()));
    let board = Board::in_game(turn_draft("fire"), game);
    let fields = FireFields::in_game(board, firing.other(), move |target| memory.recall(target));
    let play = move |action: Action| {
        memory.note(fields);
        phase.show(phase.of_fire());
        board.form.submit(Some(Intent::new(action)));
    };
    let dice = FightDice::new(board, move || fields.fight())
        .ending_in(move |fight, throws| play(Action::Fight(Box::new(fight), throws)));
    provide_context(dice.unplayed());

    // With a phone each, the firer says his column and the target's owner rolls.
    let is_elsewhere = move |side: Side| game.view(|view| view.access(side) == Access::Absent);
    let has_target = move || {
        matches!(fields.mark(), Mark::Wagon | Mark::Leaders) || fields.target.hex.with(|hex| hex.stack.is_manned())
    };
    let is_saying = Memo::new(move |_| is_elsewhere(firing.other()) && !has_target());
    let say = move || play(Action::CallFire(fields.firers.with(|it| it.volley()), fields.mark()));

    let again = move || memory.again(fields.target.hex.with(Hex::top));
    let bring_back = move || {
        let Some((firers, target)) = again() else { return };
        fields.firers.update(|it| *it = firers);
        target.into_iter().for_each(|target| fields.target.hex.update(|hex| *hex = target));
    };
    let again_key = move || view! { <Button label="Again" disabled=move || again().is_none() on_press=bring_back /> };
    view! {
        <Page
            title=move || phase.of_fire().label()
            name="Fire"
            caption=move || format!("{} · {firing} fires", game.cwb(|view| view.turn_on_table().of_day()))
            fills=true
        >
            <Keypad dice>
                <div class="latest">
                    <Show when=move || dice.has_dice() fallback=move || view! { <LatestFire fields dice is_saying /> }>
                        <DiceSoFar dice />
                    </Show>
                    <NextStep phase on_leave=move || board.form.clear() />
                </div>
                {if is_elsewhere(firing) {
                    view! { <ColumnKeys firers=fields.firers>{again_key()}</ColumnKeys> }.into_any()
                } else {
                    view! {
                        <FirerKeys board firers=fields.firers>
                            {again_key()}
                        </FirerKeys>
                    }
                        .into_any()
                }}
                <TargetKeys fields more=OtherRolls>
                    <Button
                        class="accent"
                        label="Close combat"
                        on_press=move || router.go(&href(Screen::CloseCombat))
                    />
                </TargetKeys>
            </Keypad>
            <Foot slot>
                <Show
                    when=move || is_saying.get()
                    fallback=move || {
                        view! {
                            <DiceDock dice idle=Cast::Fire hexes=vec![fields.target]>
                                <FireOdds fields />
                            </DiceDock>
                        }
                    }
                >
                    <div class="dice-dock saying" hidden=move || board.has_panel()>
                        <div class="odds-line">
                            <FireOdds fields />
                            <Hint text="To roll for it here, tap his morale." />
                        </div>
                        <Button class="primary" label="Fired" on_press=say />
                    </div>
                </Show>
            </Foot>
        </Page>
    }
}

#[component]
fn NextStep(phase: ShownPhase, #[prop(into)] on_leave: Callback<()>) -> impl IntoView {
    let game = use_game();
    let next = Memo::new(move |_| match phase.of_fire() {
        Phase::DefensiveFire => (Phase::OffensiveFire, "Off. fire"),
        _ if game.cwb(|view| view.is_their_turn()) => (Phase::Command, "My turn"),
        _ if phase.has_steps() && game.cwb(|view| view.step().is_some()) => (Phase::Rally, "Rally"),
        _ => (Phase::DefensiveFire, "Def. fire"),
    });
    let go_on = move || {
        on_leave.run(());
        phase.go_to(next.get().0);
    };
    view! {
        <Button
            class="next-step"
            label=move || next.get().1
            name=move || format!("On to {}", next.get().1)
            caption="next ›"
            on_press=go_on
        />
    }
}

#[component]
fn OtherRolls() -> impl IntoView {
    let tile = |kind: CheckKind| {
        let (title, detail) = kind.words();
        view! { <Tile title detail href=href(Screen::Check(kind)) /> }
    };
    view! {
        <details>
            <summary>
                <Words text="Other rolls" />
            </summary>
            <div class="pairs">{CheckKind::ALL.map(tile)}</div>
        </details>
    }
}
