//! The fields for a leader's name and rating.

use crate::ui::form::{Chips, Field, Form, TextBox};
use adjutant::engine::{
    Bounded, Name,
    cwb::{Leader, Profile, Rating},
};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct LeaderFields {
    pub name: Field<Name>,
    pub rating: Field<Rating>,
}

impl LeaderFields {
    pub fn new(form: Form, prefix: &str, current: Signal<Option<Profile>>) -> Self {
        let name = move || current.get().and_then(|it| it.leader).map(|it| it.name.to_string()).unwrap_or_default();
        let rating = move || current.get().and_then(|it| it.rating_in_words()).unwrap_or("2".to_owned());
        Self {
            name: form.field(format!("{prefix}leader"), name),
            rating: form.number(format!("{prefix}rating"), rating),
        }
    }

    /// Whether his rating was not known, and still is not.
    pub fn is_unrated(self) -> bool {
        !self.rating.input().is_valid() && !self.rating.input().is_touched()
    }

    /// As [`Self::get`], but he may stay [unrated](Self::is_unrated).
    pub fn get_or_unrated(self) -> Option<Leader> {
        if self.is_unrated() { Some(Leader { name: self.name.get()?, rating: Rating::nearest(0) }) } else { self.get() }
    }

    /// With no rating to begin with, since only his counter can tell it.
    pub fn asked(form: Form, prefix: &str) -> Self {
        Self { name: form.field(format!("{prefix}leader"), ""), rating: form.number(format!("{prefix}rating"), "") }
    }

    pub fn get(self) -> Option<Leader> {
        Some(Leader { name: self.name.get()?, rating: self.rating.get()? })
    }

    pub fn is_blank(self) -> bool {
        self.name.input().text().trim().is_empty() && !self.rating.input().is_touched()
    }
}

#[component]
pub fn LeaderInputs(fields: LeaderFields, label: &'static str) -> impl IntoView {
    view! {
        <TextBox input=fields.name label example="Name" />
        <Chips input=fields.rating label=format!("{label}'s rating") />
    }
}
