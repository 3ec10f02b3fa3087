use crate::ui::library::Shelf;
use crate::{
    platform::{device, store::Summary},
    ui::{
        app::{
            inputs::Inputs,
            library,
            navigation::{game_link, link as link_of},
        },
        route::Screen,
        screens::{Chrome, Page},
        widgets::*,
    },
};

pub fn home(games: &Shelf) -> Page {
    let has_games = games.kept().next().is_some();
    let game = |summary: &Summary| {
        entry(
            &summary.name,
            format_args!("{} · played {}", summary.caption, device::date_and_time(summary.played)),
            game_link(&summary.id),
        )
    };
    let welcome = (!has_games && games.is_known).then(|| {
        card(nodes![
            heading("The order log, without the paper"),
            text("Write orders and see their odds before you send them. Place a commander and see whom he steadies."),
            hint("New here? The sample game is ready to play."),
        ])
    });
    let body = nodes![
        welcome,
        list_section("Your games", each(games.kept(), game)),
        deleted_games(games),
        list(nodes![entry("Settings and backup", "Theme, screen, storage", link_of(Screen::Settings))]),
        hint(
            "Adjutant is unofficial, and you need the games to play: the Civil War Brigade Series by Dean Essig (The Gamers), with Dave Powell's army HQ variant, and Austerlitz: The Rise of the Eagle (Supersonic Games)."
        ),
    ];
    let lead = |label: &str, leads: bool| if leads { Button::primary(label) } else { Button::new(label) };
    let buttons = nodes![
        Button::new("Quick reference").opens(link_of(Screen::Reference)),
        Button::new("Import").opens(link_of(Screen::Import)),
        lead("Sample game", !has_games).opens(link_of(Screen::Sample)),
        lead("New game", has_games).opens(link_of(Screen::NewGame)),
    ];
    Page { chrome: Chrome::Home, ..Page::sheet("Adjutant", body, block("pairs", buttons)) }
}

fn deleted_games(games: &Shelf) -> Node {
    let asked = Inputs::Link.read();
    let line = |summary: &Summary| {
        let id = summary.id.clone();
        let buttons = if asked.get("erase") == Some(id.as_str()) {
            nodes![
                Button::new("Yes, erase it").class("danger").does(move || library::purge(id.clone())),
                Button::new("Keep it").clears(&Inputs::Link)
            ]
        } else {
            let erase = Button::new("Erase for good").named(&format!("Erase for good: {}", summary.name)).sets(
                &Inputs::Link,
                "erase",
                id.as_str(),
            );
            nodes![
                Button::new("Restore")
                    .named(&format!("Restore {}", summary.name))
                    .does(move || library::set_deleted(id.clone(), false)),
                erase
            ]
        };
        block("stack", nodes![two_lines(&summary.name, &summary.caption), block("pairs", buttons)])
    };
    list_section("Deleted games", each(games.deleted(), line))
}
