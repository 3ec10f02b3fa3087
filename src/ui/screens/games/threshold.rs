//! What stands in for a game's screens: loading, a game that will not open, and the curtain.

use crate::ui::library::Shelf;
use crate::ui::{
    app::{
        app, library,
        navigation::{self, HOME},
        play,
    },
    route::Screen,
    screens::{Chrome, Page},
    widgets::*,
};
use adjutant::engine::{
    Keyword, Side,
    game::{Game, GameId},
};
use leptos::prelude::*;

pub fn threshold(id: &GameId, games: &Shelf) -> Page {
    if games.is_deleted(id) {
        let id = id.clone();
        let restore = Button::new("Restore").does(move || library::set_deleted(id.clone(), false));
        return dead_end("Deleted game", nodes![text("This game has been deleted."), restore]);
    }
    match (app().library.with(id, curtain), app().failure.get()) {
        (Some(curtain), _) => curtain,
        (None, Some(reason)) => {
            let summary = games.get(id);
            let name = summary.map_or("This game", |summary| &summary.name);
            let rescue = summary.map(|summary| {
                let id = summary.id.clone();
                let export = Button::new("Export").opens(navigation::link(Screen::Backup));
                let delete = Button::quiet("Delete game").does(move || delete_game(&id));
                nodes![
                    hint("It is left just as it was, and your other games are not affected."),
                    row(nodes![export, delete])
                ]
            });
            let message = region(
                "alert",
                "stack",
                "",
                nodes![strong(format_args!("{name} does not open.")), text(reason.to_string())],
            );
            dead_end("Cannot open", nodes![message, rescue])
        }
        (None, None) => {
            Page { chrome: Chrome::Home, ..Page::sheet("Adjutant", hint("Opening your game…"), Node::default()) }
        }
    }
}

pub fn broken_link() -> Page {
    let message = "This link leads nowhere. It may be mistyped, or name something that has been undone or removed. The calculators are under #/calc/: acceptance, ways, initiative, stoppage, influence and morale.";
    dead_end("Broken link", region("alert", "", "", text(message)))
}

pub fn delete_game(id: &GameId) {
    library::set_deleted(id.clone(), true);
    navigation::go_instead(HOME);
}

fn dead_end(title: &str, body: Node) -> Page {
    Page::sheet(title, card(body), Button::primary("Home").opens(HOME.to_owned()))
}

/// Shows only what lies open on the table.
fn curtain(game: &Game) -> Page {
    let (name, time) = game.headline();
    let active = game.view(game.holder()).cwb().map(|view| view.active_side());
    let turn = active.zip(time).map(|(side, time)| strong(format_args!("{side} turn, {time}")));
    let lift = |&side: &Side| {
        let button = Button::new(format_args!("I am the {side} player"));
        if Some(side) == active { button.class("primary") } else { button }.does(move || play::look_as(side))
    };
    let body = block(
        "curtain",
        nodes![
            icon(Icon::Curtain),
            heading(name),
            turn,
            hint("Each side's orders stay hidden until its player takes the phone."),
            // Mid-screen, where no button that draws the curtain stands.
            each(Side::ALL, lift),
            link("Home", HOME.to_owned())
        ],
    );
    Page { chrome: Chrome::Home, ..Page::sheet("Pass the phone", body, Node::default()) }
}
