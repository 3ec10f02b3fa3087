use super::backup::last_backup;
use crate::{
    platform::{device, updates::Offline},
    ui::{
        app::{app, ask_for_persistence, inputs::Inputs, navigation},
        form::Form,
        route::Screen,
        screens::Page,
        widgets::*,
    },
};
use leptos::prelude::*;

pub fn settings() -> Page {
    let mut form = Form::new(Inputs::settings());
    form.choice("theme", "Theme", &Choices::of(&[("system", "System"), ("light", "Light"), ("dark", "Dark")]), 0);
    if device::can_stay_awake() {
        form.toggle("awake", "Keep the screen awake in a game", false);
    } else {
        form.hint("This browser cannot keep the screen awake.");
    }
    let offline = match app().surroundings.read().offline {
        _ if !device::is_secure() => "Not here: over plain HTTP the app plays and saves, but will not work offline.",
        Offline::NotYet => "Not ready yet. It needs one whole visit with a connection.",
        Offline::Ready | Offline::UpdateWaiting => "Ready. The app works without a connection.",
    };
    let backup = entry("Back up", last_backup(navigation::game_id().as_ref()), navigation::link(Screen::Backup));
    let body = nodes![
        form.take(),
        section("Offline", text(offline)),
        section("Storage", nodes![persistence(), list(nodes![backup])]),
        device::is_ios_tab().then(|| section("Install", ios_steps())),
    ];
    Page::sheet("Settings", body, Node::default())
}

pub fn persistence() -> Node {
    if app().surroundings.read().persistent {
        return text("Storage is persistent: the browser has promised to keep your games.");
    }
    nodes![
        text(
            "Storage is not persistent: the browser may clear your games if it runs short of room. Installing the app helps, and a backup is sure."
        ),
        Button::new("Ask for persistent storage").does(ask_for_persistence),
    ]
}

pub fn ios_steps() -> Node {
    nodes![
        text(
            "Safari clears a site's data after a week of use without a visit. An app on the Home Screen is safe from that, but does not see the games of this tab."
        ),
        strong("Tap Share, then Add to Home Screen, and open Adjutant from there."),
    ]
}
