//! Replay: the publisher's result, round by round, with the commander's squares where he then stood.

mod panel;
mod scene;

use super::{
    lens::{self, Lens, Vantage},
    map::{Map, Touch},
};
use crate::{
    platform::params::Params,
    ui::{
        form::Form,
        parts::{
            battle::{ChosenArmy, army_kept_in, use_army},
            page::{Foot, Page},
            printout::thousands,
        },
        route::{Place, Screen},
        state::{Session, use_game, use_games},
        widgets::{Hint, LinkButton},
    },
};
use adjutant::engine::{
    Bounded, Keyword, Side,
    austerlitz::{Action, Cell, Command, Deed, FederationNumber, Field, Frame, Replay, Sighting, Sway},
};
use leptos::prelude::*;
use panel::Panel;
use scene::Scene;
use std::sync::Arc;

#[derive(Clone, Copy)]
struct Viewer {
    game: Session,
    army: ChosenArmy,
    replay: StoredValue<Arc<Replay>>,
    field: Memo<Field>,
    /// Of the chosen army.
    command: Memo<Command>,
    /// 0 is the deployment.
    round: Memo<usize>,
    /// Holds the round, so that a reload returns to it.
    place: Form,
    picked: RwSignal<Option<(Side, FederationNumber)>>,
}

impl Viewer {
    /// The frame that is shown, and the commander in it.
    fn frame<T: Default>(self, read: impl FnOnce(&Frame, Option<Sway>) -> T) -> T {
        let (replay, field) = (self.replay.read_value(), self.field.read());
        replay
            .frames
            .get(self.round.get())
            .map(|frame| read(frame, frame.sway(&field, self.command.get())))
            .unwrap_or_default()
    }

    fn go_to(self, round: impl ToString) {
        self.place.set("round", &round.to_string());
    }

    fn at(self, cell: Cell) -> Option<(Side, FederationNumber)> {
        self.frame(|frame, _| {
            Side::ALL.iter().find_map(|&side| Some((side, frame.standing(side).find(|it| it.cell == cell)?.number)))
        })
    }

    fn in_words(self, (side, number): (Side, FederationNumber)) -> String {
        let replay = self.replay.read_value();
        let army = &replay.armies[side.index()];
        let deployed =
            army.federations.iter().find(|it| it.number == number).map(|it| format!(" · {}, EF {}", it.code, it.ef));
        let standing = self.frame(|frame, _| frame.standing(side).find(|it| it.number == number).copied());
        let doing = standing.map_or("gone".to_owned(), |Sighting { cell, men, is_fleeing, deeds, .. }| {
            let target = |enemy: Option<FederationNumber>| enemy.map_or("a wall".to_owned(), |enemy| enemy.to_string());
            let mut deeds: Vec<_> = deeds
                .into_iter()
                .flatten()
                .map(|deed| match deed {
                    Deed::Fire(enemy) => format!(", fires at {}", target(enemy)),
                    Deed::HandToHand(enemy) => format!(", hand-to-hand with {}", target(enemy)),
                })
                .collect();
            deeds.dedup();
            format!(
                "{} men at {cell}{}{}",
                thousands(men.get()),
                if is_fleeing { ", fleeing" } else { "" },
                deeds.concat()
            )
        });
        format!("{} {number}{}: {doing}", army.nation, deployed.unwrap_or_default())
    }
}

#[component]
pub fn ReplayScreen() -> impl IntoView {
    let game = use_game();
    if let Some(replay) = use_games().take_result(&game.id()) {
        game.play(Action::KeepResult(replay));
    }
    let replay = Memo::new_with_compare(
        move |_| game.battle(|battle| battle.replay().cloned()),
        |was, is| {
            let address = |replay: Option<&Option<Arc<Replay>>>| replay.and_then(Option::as_ref).map(Arc::as_ptr);
            address(was) != address(is)
        },
    );
    move || match replay.get() {
        Some(replay) => view! { <Rounds replay /> }.into_any(),
        None => view! {
            <Page title="Replay" has_undo=true>
                <Hint text="When the turn report with this battle's result arrives, import it and choose this game." />
                <Foot slot>
                    <LinkButton class="primary" label="Import" href=import_link() />
                </Foot>
            </Page>
        }
        .into_any(),
    }
}

fn import_link() -> String {
    Place { screen: Screen::Import, ..Place::default() }.link(&Params::default())
}

#[component]
fn Rounds(replay: Arc<Replay>) -> impl IntoView {
    let (game, army, replay) = (use_game(), army_kept_in("replay", use_army().get()), StoredValue::new(replay));
    let field = Memo::new(move |_| game.battle(|battle| battle.field_of(&replay.read_value())));
    let command = Memo::new(move |_| game.battle(|battle| battle.command_in(&replay.read_value(), army.get())));
    let place = Form::draft("replay-round").about(replay.read_value().title.to_string());
    let round = Memo::new(move |_| {
        place
            .text("round")
            .and_then(|round| round.parse().ok())
            .filter(|round| *round < replay.read_value().frames.len())
            .unwrap_or(0)
    });
    let viewer = Viewer { game, army, replay, field, command, round, place, picked: RwSignal::new(None) };
    let troops = Memo::new(move |_| {
        viewer.frame(|frame, sway| {
            let own = frame.standing(army.get()).map(|it| it.cell);
            lens::corners(own.chain(sway.into_iter().flat_map(|sway| lens::extent(sway.area))))
        })
    });
    let lens =
        Lens::over(move || format!("{} {:?}", army.key(), command.get().host), field, troops, Vantage::default());
    let origin = Memo::new(move |_| viewer.frame(|_, sway| sway.map(|sway| sway.area.origin())));
    Effect::new(move || origin.get().into_iter().for_each(|cell| lens.reveal(cell)));
    let describe = move |cell: Cell| {
        viewer
            .at(cell)
            .map_or_else(|| format!("{cell}. {}", field.read().ground(cell).terrain), |it| viewer.in_words(it))
    };
    let touch = Touch {
        tap: Callback::new(move |cell| {
            viewer.picked.set(viewer.at(cell).filter(|there| viewer.picked.get() != Some(*there)))
        }),
        escape: Callback::new(move |()| viewer.picked.set(None)),
        describe: Callback::new(describe),
        strokes: None,
    };
    view! {
        <Page title="Replay" fills=true>
            <Map touch lens tip=move || viewer.picked.get().map(|it| viewer.in_words(it)).unwrap_or_default()>
                <Scene viewer />
            </Map>
            <Foot slot>
                <Panel viewer />
            </Foot>
        </Page>
    }
}
