//! The Rally Phase: the markers to change, and the rolls that are left.

use super::losses::brigade_name;
use crate::ui::{
    form::{Codec, Inputs, Typed},
    parts::{
        combat::{Board, DiceDock, FightDice, sign_of},
        history::{Told, ToldLines},
        phase::turn_draft,
    },
    route::{CheckKind, Screen},
    router::href,
    state::{Intent, Session, use_game},
    widgets::{Badge, Button, Explained, Hint, Item, Link, List, Section, Text, Tone, TwoLines, Words},
};
use adjutant::engine::{
    Bounded, Rule,
    cwb::{
        Action, Rating,
        combat::{
            Fight, FightKind, LUST_LASTS_UP_TO, MoraleState, RALLIES_UP_TO, Rally, RallyList, Stack, Throws, Unit,
        },
        sheets::BrigadeId,
    },
};
use leptos::prelude::*;
use std::collections::BTreeSet;

/// What the player has said of the roll that comes next.
#[derive(Clone, Default, PartialEq)]
struct Choice {
    /// One stack.
    brigades: Vec<BrigadeId>,
    leader: Option<Rating>,
}

impl Inputs for Choice {
    fn inputs(&mut self, codec: &mut Codec) {
        codec.input("brigades", &mut self.brigades);
        codec.input("rating", &mut self.leader);
    }
}

#[derive(Clone, Copy)]
pub struct Rallying {
    game: Session,
    list: Memo<RallyList>,
    choice: Typed<Choice>,
}

impl Rallying {
    pub fn new() -> Self {
        let game = use_game();
        let list = Memo::new(move |_| game.cwb(|view| view.rally_list()));
        Self { game, list, choice: turn_draft("rallying").keeping("", Choice::default()) }
    }

    /// The chosen stack, or else the first roll that needs no answer.
    fn next(self) -> Option<Fight> {
        let (list, side) = (self.list.read(), self.game.side());
        let Choice { brigades, leader } = self.choice.with(Choice::clone);
        let mut stack: Vec<_> = list.rolling.iter().filter(|(id, _)| brigades.contains(id)).collect();
        if stack.is_empty() {
            if let Some(&id) = list.recovering.first() {
                return Some(Fight::Recovery(Stack::of(side, Unit::OnSheet(id))));
            }
            stack.extend(list.rolling.iter().find(|(_, state)| *state == MoraleState::Routed));
        }
        let (state, brigades) = (stack.first()?.1, stack.iter().map(|(id, _)| *id).collect());
        Some(Fight::Rally(Rally { side, brigades, state, enemy_adjacent: true, leader }))
    }

    fn rolls_next(self) -> Vec<BrigadeId> {
        match self.next() {
            Some(Fight::Rally(rally)) => rally.brigades,
            other => other.iter().flat_map(Fight::stacks).flat_map(Stack::on_sheet).collect(),
        }
    }

    fn names(self, brigades: &[BrigadeId]) -> String {
        self.game.cwb(|view| brigades.iter().map(|id| brigade_name(view, *id)).collect::<Vec<_>>().join(", "))
    }

    fn play(self, fight: Fight, throws: Throws) {
        self.choice.form().submit(Some(Intent::new(Action::Fight(Box::new(fight), throws))));
    }
}

#[component]
pub fn RallyStep(rally: Rallying) -> impl IntoView {
    let (game, list) = (rally.game, rally.list);
    let change = move |(was, is): (MoraleState, MoraleState)| {
        let brigades = move || list.read().improving.iter().filter(|it| it.1 == was).map(|it| it.0).collect::<Vec<_>>();
        view! {
            <Item class="spread">
                <Text class="strong" text=move || rally.names(&brigades()) />
                <Badge text=format!("{} → {}", sign_of(was), sign_of(is)) tone=Tone::Warning />
            </Item>
        }
    };
    let changes = move || BTreeSet::from_iter(list.read().improving.iter().map(|&(_, was, is)| (was, is)));
    let rolled = move || {
        game.view(|view| {
            let is_of_rally = |kind| matches!(kind, FightKind::Rally | FightKind::Recovery);
            view.this_turn()
                .filter(|line| line.report().is_some_and(|it| is_of_rally(it.kind)))
                .enumerate()
                .map(Told::of)
                .collect::<Vec<_>>()
        })
    };
    view! {
        <Show when=move || !list.read().improving.is_empty()>
            <Section title="Change these markers">
                <List>
                    <For each=changes key=|states| *states children=change />
                </List>
            </Section>
        </Show>
        <Show when=move || !list.read().recovering.is_empty() || !list.read().rolling.is_empty()>
            <Section title="Rolls">
                <List>
                    <For each=move || list.get().recovering key=|id| *id let:id>
                        <Item class="spread">
                            <TwoLines title=rally.names(&[id]) detail="Marked for recovery" />
                            <Button
                                label="Marker lost"
                                name=format!("Marker lost: {}", rally.names(&[id]))
                                on_press=move || game.play(Action::MarkForRecovery(id, false))
                            />
                        </Item>
                    </For>
                    <For each=move || list.get().rolling key=|(id, _)| *id let((id, state))>
                        <Rolling rally id state />
                    </For>
                </List>
            </Section>
        </Show>
        <Hint text=move || match &*list.read() {
            RallyList { unknown, .. } if !unknown.is_empty() => {
                format!("Rally these by the markers on the map: {}.", rally.names(unknown))
            }
            list if *list == RallyList::default() => "No marker that the app has rolled is left to rally.".to_owned(),
            _ => String::new(),
        } />
        <ToldLines lines=rolled />
        <div class="row screen-only">
            <Link label="Rally another stack" href=href(Screen::Check(CheckKind::Rally)) />
            <Show when=move || game.cwb(|view| !view.able_to_recover().is_empty())>
                <Link label="Recover another brigade" href=href(Screen::Check(CheckKind::Recovery)) />
            </Show>
        </div>
    }
}

#[component]
fn Rolling(rally: Rallying, id: BrigadeId, state: MoraleState) -> impl IntoView {
    let name = rally.names(&[id]);
    let is_next = move || rally.rolls_next().contains(&id);
    let join = move || {
        // A stack has one state, so only a brigade of the same can join the roll.
        let mut stack = if matches!(rally.next(), Some(Fight::Rally(next)) if next.state == state) {
            rally.rolls_next()
        } else {
            Vec::new()
        };
        if stack.contains(&id) {
            stack.retain(|other| *other != id)
        } else {
            stack.push(id)
        }
        rally.choice.update(|choice| choice.brigades = stack);
    };
    let calm = move || {
        rally
            .play(Fight::Rally(Rally { brigades: vec![id], ..Rally::new(rally.game.side(), state) }), Throws::default())
    };
    let is_routed = state == MoraleState::Routed;
    view! {
        <Item class="spread">
            <TwoLines
                title=name.clone()
                detail=if is_routed { "Routed" } else { "Blood lust. Is an enemy next to it?" }
            />
            <div class="keys answers">
                {(!is_routed).then(|| view! { <Button label="No" name=format!("No: {name}") on_press=calm /> })}
                <Button
                    label=move || if !is_routed { "Yes" } else if is_next() { "Now" } else { "Same stack" }
                    name=format!("{}: {name}", if is_routed { "In this roll" } else { "Yes" })
                    pressed=is_next
                    on_press=join
                />
            </div>
        </Item>
    }
}

#[component]
pub fn RallyDock(rally: Rallying) -> impl IntoView {
    let next = Memo::new(move |_| rally.next());
    let board = Board::in_game(rally.choice.form(), rally.game);
    let idle = Fight::Recovery(Stack::new(rally.game.side()));
    let dice = FightDice::new(board, move || Ok(next.get().unwrap_or(idle.clone())))
        .ending_in(move |fight, throws| rally.play(fight, throws));
    let is_rout = move || matches!(&*next.read(), Some(Fight::Rally(it)) if it.state == MoraleState::Routed);
    let asked = move || match next.get() {
        Some(Fight::Rally(_)) if is_rout() => {
            (format!("rallies on {RALLIES_UP_TO} or less, with a leader's rating taken off."), Rule::Rally)
        }
        Some(Fight::Rally(_)) => (format!("keeps its blood lust on 11–{LUST_LASTS_UP_TO}."), Rule::Rally),
        _ => ("rolls to recover stragglers.".to_owned(), Rule::Recovery),
    };
    let leader = move |rating: i32| {
        let rating = Some(Rating::nearest(rating)).filter(|it| it.get() > 0);
        view! {
            <Button
                label=rating.map_or("None".to_owned(), |it| it.to_string())
                name=rating.map_or("No leader".to_owned(), |it| format!("Leader of rating {it}"))
                pressed=move || rally.choice.with(|it| it.leader == rating)
                on_press=move || rally.choice.update(|it| it.leader = rating)
            />
        }
    };
    view! {
        <Show when=move || next.read().is_some()>
            <DiceDock dice hexes=Vec::new()>
                {move || {
                    view! {
                        <Explained
                            class="asking"
                            text=format!("{} {}", rally.names(&rally.rolls_next()), asked().0)
                            rule=asked().1
                        />
                    }
                }}
                <Show when=is_rout>
                    <div class="keys led">
                        <Words class="label" text="Leader" />
                        {(Rating::BOUNDS.min..=Rating::BOUNDS.max).map(leader).collect_view()}
                    </div>
                </Show>
            </DiceDock>
        </Show>
    }
}
