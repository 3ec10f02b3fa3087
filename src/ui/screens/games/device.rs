//! How safe the games are on this device.

use crate::{
    platform::device,
    ui::{
        state::{Drafts, Surroundings},
        widgets::{Button, Text},
    },
};
use adjutant::engine::game::GameId;
use leptos::prelude::*;

/// Holds the time of each game's last backup under its id, and that of all games under [`ALL_GAMES`].
pub const BACKUP_TIMES: &str = "backups";
pub const ALL_GAMES: &str = "*";

/// Of one game, or of all at once.
pub fn last_backup(id: Option<&GameId>) -> String {
    let times = expect_context::<Drafts>().get(BACKUP_TIMES);
    let time = times.get(id.map_or(ALL_GAMES, GameId::as_str)).and_then(|time| time.parse().ok());
    let what = if id.is_some() { "This game" } else { "All games" };
    time.map_or(format!("{what}: never backed up"), |time| {
        format!("{what}: last backed up {}", device::date_and_time(time))
    })
}

#[component]
pub fn Persistence() -> impl IntoView {
    let surroundings = expect_context::<Surroundings>();
    let granted = || view! { <Text text="Storage is persistent: the browser has promised to keep your games." /> };
    view! {
        <Show when=move || !surroundings.is_persistent.get() fallback=granted>
            <Text text="Storage is not persistent: the browser may clear your games if it runs short of room. Installing the app helps, and a backup is sure." />
            <Button label="Ask for persistent storage" on_press=move || surroundings.ask_for_persistence() />
        </Show>
    }
}

#[component]
pub fn InstallSteps() -> impl IntoView {
    view! {
        <Text text="Safari clears a site's data after a week of use without a visit. An app on the Home Screen is safe from that, but does not see the games of this tab." />
        <Text class="strong" text="Tap Share, then Add to Home Screen, and open Adjutant from there." />
    }
}
