//! The frame around every screen: header, warnings, undo, notices and the bar of tabs.

use crate::{
    platform::{
        device, page,
        params::Params,
        prefs,
        store::StoreError,
        updates::{self, Offline},
    },
    ui::{
        app::{
            app,
            navigation::{self, HEADING, link},
            notice::{self, Notice},
            play,
        },
        library::Shelf,
        route::{Place, Screen},
        screens::{self, Chrome, Page},
        view::Element,
        widgets::*,
    },
};
use adjutant::engine::{
    Keyword,
    game::{Action, Line, View},
};
use leptos::prelude::*;

pub fn shell() -> Node {
    let screen = Node::live(Box::new(|| frame(&app().router.place().read())));
    let announcement = Node::live(Box::new(|| app().surroundings.read().announcement.as_str().into()));
    nodes![screen, region("status", "unseen", "", announcement)]
}

fn frame(place: &Place) -> Node {
    let shelf = app().library.shelf.read();
    let viewer = app().viewer.get().filter(|(id, _)| Some(id) == place.game.as_ref() && !shelf.is_deleted(id));
    let in_game =
        viewer.and_then(|(id, side)| app().library.with(&id, |game| framed(place, &shelf, Some(game.view(side)))));
    in_game.unwrap_or_else(|| framed(place, &shelf, None))
}

fn framed(place: &Place, shelf: &Shelf, view: Option<View>) -> Node {
    let screen = view.map_or(place.screen, |view| screens::resolve(place.screen, view));
    let page = screens::page(place, screen, shelf, view);
    page::set_title(&match (page.chrome, screen) {
        _ if app().router.is_concealed() => "Adjutant".to_owned(),
        (Chrome::Home, _) => "Adjutant".to_owned(),
        // Not its heading, the clock: the browser files each new title, which slows the tap.
        (Chrome::Tab, Screen::Turn) => "Turn · Adjutant".to_owned(),
        _ => format!("{} · Adjutant", page.title),
    });

    let in_tabs = view.filter(|_| page.chrome == Chrome::Tab);
    let beside = in_tabs.filter(|_| app().surroundings.read().wide).and_then(|view| screens::beside(screen, view));
    let top = nodes![
        header(&page, in_tabs),
        warnings(page.chrome),
        view.filter(|_| page.chrome == Chrome::Tab || page.has_undo).map(undo_bar)
    ];
    let notice = app().surroundings.read().notice.clone().filter(|notice| notice.field.is_none()).map(notice_bar);
    let panes = nodes![pane(page, notice.into()), beside.map(second_pane)];
    let class = view.map_or("frame", |view| if view.side().index() == 0 { "frame side-a" } else { "frame side-b" });
    // A new place gets new elements. Within a place, a change only patches those that are there.
    Element::html("div", class).keyed(place.link(&Params::default())).holding(nodes![
        region("banner", "top", "", top),
        region("main", "panes", "", panes),
        in_tabs.map(|view| tabs(view, screen))
    ])
}

/// The header names the first pane, so this one names itself.
fn second_pane(page: Page) -> Node {
    let body = nodes![(!page.fills).then(|| heading(&page.title)), page.body];
    pane(Page { body, ..page }, Node::default())
}

fn pane(page: Page, notice: Node) -> Node {
    let class = if page.fills { "pane fills" } else { "pane" };
    let body = if page.fills {
        region("region", "body", &page.title, page.body)
    } else {
        scrolling_region("region", "body scrolls", &page.title, page.body)
    };
    let has_foot = ![&page.live, &notice, &page.footer].into_iter().all(Node::is_nothing);
    block(class, nodes![body, has_foot.then(|| block("foot", nodes![block("live", page.live), notice, page.footer]))])
}

fn header(page: &Page, in_tabs: Option<View>) -> Node {
    let lead = match page.chrome {
        Chrome::Home => Node::default(),
        Chrome::Sheet => Button::symbol(Icon::Back, "Back").does(navigation::close),
        Chrome::Tab => Button::symbol(Icon::Home, "Home").opens(navigation::HOME.to_owned()),
    };
    let tools = in_tabs.map(|view| {
        let curtain =
            view.setup().has_curtain().then(|| Button::symbol(Icon::Curtain, "Hand over").does(play::draw_curtain));
        nodes![curtain, Button::symbol(Icon::Menu, "Game menu").opens(link(Screen::Menu))]
    });
    let subtitle = in_tabs.map(|view| {
        span(
            "caption",
            &match view.cwb() {
                Some(_) if view.setup().illustrative => format!("{} (illustrative)", view.name()),
                Some(_) => format!("{} · {}", view.side(), view.name()),
                None => view.name().to_string(),
            },
        )
    });
    block("header", nodes![lead, block("lines", nodes![title(HEADING, &page.title), subtitle]), tools])
}

/// What must stay in view until it is put right.
fn warnings(chrome: Chrome) -> Node {
    let trouble = app().library.trouble.get();
    let storage = trouble.map(|trouble| {
        let cause = match trouble {
            StoreError::Full => "this device's storage is full",
            StoreError::Unavailable => "the browser refuses storage",
            StoreError::Silent => "the browser's storage does not answer",
            StoreError::Erased => "the game has been erased from storage",
            StoreError::Stale => "another tab has saved different play",
        };
        let warning = text(format_args!("Not saving: {cause}. Play goes on, but export before you close this page."));
        region("alert", "banner bad", "", nodes![warning, Button::new("Export").opens(link(Screen::Backup))])
    });
    app().remembered.track();
    let drafts = (trouble.is_none() && prefs::has_refused("draft/")).then(|| {
        region("alert", "banner bad", "", text("Half-filled forms are not being kept: storage is full or refused. Send yours before you close this page."))
    });
    let progress =
        app().surroundings.read().progress.as_ref().map(|progress| region("status", "banner", "", text(progress)));
    let plain_http = (chrome == Chrome::Home && !device::is_secure()).then(|| {
        block("banner", text("This address is plain HTTP. Games are saved, but the app will not work offline here."))
    });
    // An update reloads the page, which would lose whatever is only in memory.
    let may_update =
        app().surroundings.read().offline == Offline::UpdateWaiting && trouble.is_none() && chrome != Chrome::Sheet;
    let update = may_update
        .then(|| block("banner", nodes![text("A new version is ready."), Button::new("Update").does(updates::apply)]));
    nodes![storage, drafts, progress, plain_http, update]
}

fn undo_bar(view: View) -> Node {
    let what = |line: Option<Line>| {
        let mut sentences = line?.sentences();
        Some(match (sentences.next()?, sentences.count()) {
            (what, 0..3) => what,
            (what, more) => format!("{what}, and {more} more"),
        })
    };
    let (undo, redo) = (what(view.undo()), what(view.redo()));
    let button = |button: Button, name: &str, what: &Option<String>, action| {
        let name = what.as_ref().map_or(name.to_owned(), |what| format!("{name}: {what}"));
        button.named(&name).repeats(&format!("{action:?}")).disabled(what.is_none()).plays(action)
    };
    block(
        "undo",
        nodes![
            button(Button::quiet("Undo").icon(Icon::Undo), "Undo", &undo, Action::Undo),
            span("last", undo.as_deref().unwrap_or("Nothing to take back")),
            button(Button::symbol(Icon::Redo, ""), "Redo", &redo, Action::Redo),
        ],
    )
}

fn notice_bar(notice: Notice) -> Node {
    let message = paragraph("", nodes![notice.text, " ", notice.rule.map(rule_link)]);
    let anyway = row(each(notice.answers, |(label, tap)| Button::new(label).taps(tap)));
    let content =
        nodes![block("lines", nodes![message, anyway]), Button::symbol(Icon::Close, "Dismiss").does(notice::dismiss)];
    region("alert", if notice.is_good_news { "banner" } else { "banner bad" }, "", content)
}

fn tabs(view: View, current: Screen) -> Node {
    let (cwb, austerlitz) = (view.cwb().is_some(), view.battle().is_some());
    let tabs = [
        (Screen::Turn, "Turn", Icon::Turn, cwb),
        (Screen::Orders, "Orders", Icon::Orders, cwb),
        (Screen::Field, "Field", Icon::Field, austerlitz),
        (Screen::Army, "Army", Icon::Army, true),
        (Screen::Reference, "Reference", Icon::Reference, true),
    ];
    let tab = |(screen, label, symbol, used): (Screen, &str, Icon, bool)| {
        let (class, current) = if screen == current { ("tab current", "page") } else { ("tab", "") };
        let tab = Element::html("a", class).attribute("href", &link(screen)).attribute("aria-current", current);
        used.then(|| tab.holding(nodes![icon(symbol), label])).into()
    };
    region("navigation", "tabs", "Game", each(tabs, tab))
}
