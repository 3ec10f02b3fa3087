//! What the app has to say about the last tap.

use super::{app, play::Intent};
use crate::{platform::page, ui::route::Place};
use adjutant::engine::{Rule, austerlitz, cwb, game::Refusal};
use leptos::prelude::*;

#[derive(Clone, Default)]
pub struct Notice {
    pub text: String,
    pub is_good_news: bool,
    pub rule: Option<Rule>,
    /// The field that it stands beside; else it stands above the main button.
    pub field: Option<&'static str>,
    /// What the player may do about it.
    pub answers: Vec<(&'static str, Intent)>,
    /// The screen that it is for.
    pub place: Place,
}

/// The id of a form field's control.
pub fn field_id(key: &str) -> String {
    format!("input-{key}")
}

pub fn tell(text: &str) {
    show(Notice { text: text.to_owned(), is_good_news: true, ..Notice::default() });
}

pub fn warn(text: &str) {
    show(Notice { text: text.to_owned(), ..Notice::default() });
}

pub fn refuse(refusal: &Refusal, tap: Option<Intent>) {
    let field = fields_for(refusal).iter().copied().find(|key| page::has(&field_id(key)));
    if let Some(key) = field {
        page::focus_soon(field_id(key));
    }
    let anyway = tap.filter(|_| refusal.is_of_sequence()).map(|tap| ("Do it anyway", tap.anyway()));
    show(Notice {
        text: refusal.to_string(),
        is_good_news: false,
        rule: Some(refusal.rule()),
        field,
        answers: anyway.into_iter().collect(),
        ..Notice::default()
    });
}

pub fn ask(text: String, rule: Rule, answers: Vec<(&'static str, Intent)>) {
    show(Notice { text, is_good_news: true, rule: Some(rule), answers, ..Notice::default() });
}

pub fn is_shown() -> bool {
    app().surroundings.read().notice.is_some()
}

pub fn dismiss() {
    if app().surroundings.read_untracked().notice.is_some() {
        app().surroundings.write().notice = None;
    }
}

/// For when someone else may look next.
pub fn forget_all() {
    app().surroundings.update(|around| (around.notice, around.announcement) = Default::default());
}

pub fn announce(text: String) {
    app().surroundings.write().announcement = text;
}

fn show(notice: Notice) {
    app().surroundings.write().notice = Some(Notice { place: app().router.place().get_untracked(), ..notice });
}

/// The keys of the fields that can be the cause of a refusal.
fn fields_for(refusal: &Refusal) -> &'static [&'static str] {
    use {austerlitz::Refusal as Austerlitz, cwb::Refusal as Cwb};
    match refusal {
        Refusal::Cwb(Cwb::NotATurn(_)) => &["time"],
        Refusal::Cwb(Cwb::NameMissing | Cwb::NameTaken(_)) => &["name"],
        Refusal::Cwb(Cwb::TooManyWrecked { .. }) => &["wrecked"],
        Refusal::Austerlitz(Austerlitz::OffField { .. } | Austerlitz::CellTaken { .. }) => &["cell", "width"],
        Refusal::Austerlitz(
            Austerlitz::NoSuchFederation(_)
            | Austerlitz::NumberTaken(_)
            | Austerlitz::TooManyFederations
            | Austerlitz::Gone(_)
            | Austerlitz::WrongArm(_),
        ) => &["number"],
        Refusal::Austerlitz(Austerlitz::MoraleSpent) => &["loss"],
        _ => &[],
    }
}
