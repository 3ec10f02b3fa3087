//! What the app has to say about the last tap.

use super::{
    intent::Intent,
    questions::{self, Answers},
};
use crate::{
    platform::page,
    ui::{route::Place, router::Router},
};
use adjutant::engine::{
    Rule, austerlitz, cwb,
    game::{Question, Refusal},
};
use leptos::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_bad: bool,
    pub rule: Option<Rule>,
    /// The field that it stands beside; else it stands above the main button.
    pub field: Option<&'static str>,
    /// What the player may do about it.
    pub answers: Answers,
    /// What the tap is waiting to be told.
    pub question: Option<Question>,
    /// The screen that it is for.
    place: Place,
}

pub struct Notices {
    router: Router,
    current: RwSignal<Option<Notice>>,
    announcement: RwSignal<String>,
}

pub fn use_notices() -> &'static Notices {
    expect_context()
}

/// The id of a form field's control.
pub fn field_id(key: &str) -> String {
    format!("input-{key}")
}

impl Notices {
    pub(super) fn new(router: Router) -> Self {
        Self { router, current: RwSignal::default(), announcement: RwSignal::default() }
    }

    pub fn current(&self) -> Option<Notice> {
        self.current.get()
    }

    /// The latest result, for screen readers.
    pub fn announcement(&self) -> String {
        self.announcement.get()
    }

    pub fn announce(&self, text: String) {
        self.announcement.set(text);
    }

    pub fn tell(&self, text: &str) {
        self.show(Notice { text: text.to_owned(), ..Notice::default() });
    }

    pub fn warn(&self, text: &str) {
        self.show(Notice { text: text.to_owned(), is_bad: true, ..Notice::default() });
    }

    pub fn refuse(&self, refusal: &Refusal, tap: Option<Intent>) {
        let field = fields_for(refusal).iter().copied().find(|key| page::has(&field_id(key)));
        if field.is_some() {
            page::focus_first_fault();
        }
        let anyway = tap
            .filter(|_| refusal.is_of_sequence())
            .map(|tap| ("Do it anyway".to_owned(), Intent { action: tap.action.anyway(), ..tap }));
        self.show(Notice {
            text: refusal.to_string(),
            is_bad: true,
            rule: Some(refusal.rule()),
            field,
            answers: anyway.into_iter().collect(),
            ..Notice::default()
        });
    }

    pub(super) fn ask(&self, question: Question, tap: Intent) {
        let (text, rule, answers) = questions::put(&question, Intent { is_answered: true, ..tap });
        self.show(Notice { text, rule: Some(rule), answers, question: Some(question), ..Notice::default() });
    }

    pub fn dismiss(&self) {
        self.current.maybe_update(|notice| notice.take().is_some());
    }

    pub(super) fn keep_those_for(&self, place: &Place) {
        self.current.maybe_update(|notice| notice.take_if(|notice| notice.place != *place).is_some());
    }

    /// For when someone else may look next.
    pub(super) fn forget_all(&self) {
        self.dismiss();
        self.announce(String::new());
    }

    fn show(&self, notice: Notice) {
        self.current.set(Some(Notice { place: self.router.place().get_untracked(), ..notice }));
    }
}

/// The keys of the fields that can be the cause of a refusal.
fn fields_for(refusal: &Refusal) -> &'static [&'static str] {
    use austerlitz::Refusal as Austerlitz;
    use cwb::Refusal as Cwb;
    match refusal {
        Refusal::Cwb(Cwb::NotATurn(_)) => &["time"],
        Refusal::Cwb(Cwb::BrigadeNameless) => &["brigade"],
        Refusal::Cwb(Cwb::TickBeyondBoxes(_)) => &["wrecked-at"],
        Refusal::Cwb(Cwb::EmptyReminder) => &["text"],
        Refusal::Cwb(Cwb::NameMissing | Cwb::NameTaken(_)) => &["name"],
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
