//! The ways by which a backup or a scenario leaves the phone.

use crate::{
    platform::files,
    ui::{state::use_notices, widgets::Button},
};
use futures::{FutureExt, future::LocalBoxFuture};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Outlet {
    Download,
    Share,
    Copy,
}

/// A button for each way that this browser has.
#[component]
pub fn Outlets(
    /// One of them is the screen's main button.
    #[prop(optional)]
    lead: bool,
    #[prop(default = false.into(), into)] disabled: Signal<bool>,
    on_send: Callback<Outlet>,
) -> impl IntoView {
    let button = move |label: &'static str, is_main: bool, outlet| {
        let class = if lead && is_main { "primary" } else { "" };
        view! { <Button class label disabled on_press=move || on_send.run(outlet) /> }
    };
    view! {
        <div class="row">
            {files::can_share().then(|| button("Share", !files::can_download(), Outlet::Share))}
            {files::can_copy().then(|| button("Copy", false, Outlet::Copy))}
            {files::can_download().then(|| button("Download", true, Outlet::Download))}
        </div>
    }
}

impl Outlet {
    /// Call it in the tap's own handler. `file` gives `None` once a notice has said why there is none.
    /// Tells the player how it went, and the caller whether it went out.
    pub fn send(self, name: String, file: LocalBoxFuture<'static, Option<String>>) -> impl Future<Output = bool> {
        let notices = use_notices();
        notices.dismiss();
        let (sent, done) = match self {
            Self::Download => {
                let download = move |file: String| files::download(&(name + ".json"), "application/json", &file);
                (file.map(|file| file.is_some_and(download)).boxed_local(), "Downloaded.")
            }
            // Share sheets do not take `.json` everywhere.
            Self::Share => {
                let sent = async move {
                    let Some(file) = file.await else { return false };
                    files::share(&(name + ".txt"), "text/plain", &file).await
                };
                (sent.boxed_local(), "Shared.")
            }
            Self::Copy => (files::copy(file).boxed_local(), "Copied. Paste it somewhere safe."),
        };
        sent.inspect(move |is_sent| match is_sent {
            true => notices.tell(done),
            false if notices.current().is_none() => notices.warn("Nothing went out. Try one of the other ways."),
            false => {}
        })
    }
}

/// Only letters, digits and hyphens, which every system takes.
pub fn file_name(title: &str, suffix: &str) -> String {
    let title: String = title.to_lowercase().chars().take(40).collect();
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    ["adjutant"].into_iter().chain(words).chain([suffix]).collect::<Vec<_>>().join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_named_after_its_game_and_no_name_makes_it_a_path() {
        assert_eq!(file_name("Gaines Mill: 6.1", "ab"), "adjutant-gaines-mill-6-1-ab");
        assert_eq!(file_name("../Düppel\\", "1"), "adjutant-düppel-1");
    }
}
