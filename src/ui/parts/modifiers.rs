//! Other modifiers on one order or roll.

use crate::ui::{
    form::{Field, Fold, Form, Stepper, TextBox},
    route::Screen,
    router::{href, use_router},
    widgets::Link,
};
use adjutant::engine::{
    Bounded, Keyword, Note,
    cwb::{Amount, Modifier, Target},
};
use leptos::prelude::*;

/// Their amounts count even while they are folded away; the working shows them.
#[derive(Clone, Copy)]
pub struct ModifierFields {
    form: Form,
    prefix: StoredValue<String>,
    amounts: StoredValue<Vec<(Target, Field<Amount>)>>,
    note: Field<Note>,
}

impl ModifierFields {
    pub fn new(form: Form, targets: &[Target]) -> Self {
        Self::keeping(form, "", targets, Signal::default())
    }

    /// The fields start from the `kept` modifiers, and their keys with `prefix`.
    pub fn keeping(form: Form, prefix: &str, targets: &[Target], kept: Signal<Vec<Modifier>>) -> Self {
        let amount = |&target: &Target| {
            let default = move || {
                kept.read().iter().find(|kept| kept.target == target).map_or(0, |kept| kept.amount.get()).to_string()
            };
            (target, form.number(format!("{prefix}{}", target.key()), default))
        };
        let note = move || kept.read().first().map(|kept| kept.note.to_string()).unwrap_or_default();
        Self {
            form,
            prefix: StoredValue::new(prefix.to_owned()),
            amounts: StoredValue::new(targets.iter().map(amount).collect()),
            note: form.field(format!("{prefix}note"), note),
        }
    }

    pub fn get(self) -> Option<Vec<Modifier>> {
        let (note, mut modifiers) = (self.note.get()?, Vec::new());
        for (target, amount) in self.amounts.get_value() {
            modifiers.push(Modifier { target, amount: amount.get()?, note: note.clone() });
        }
        modifiers.retain(|modifier| modifier.amount.get() != 0);
        Some(modifiers)
    }
}

#[component]
pub fn OtherModifiers(fields: ModifierFields) -> impl IntoView {
    let ModifierFields { form, prefix, amounts, note } = fields;
    let steppers =
        move || amounts.get_value().into_iter().map(|(target, input)| view! { <Stepper input label=target.label() /> });
    let is_in_game = use_router().game_id().is_some();
    view! {
        <Fold form key=prefix.get_value() + "other" label="Other modifier" must_show=move || fields.get().is_none()>
            {steppers().collect_view()}
            <TextBox input=note label="Note on the modifier" example="Which special rule" />
            {(is_in_game && form.key().is_some())
                .then(|| view! { <Link label="Keep one as a standing modifier" href=href(Screen::Standing) /> })}
        </Fold>
    }
}
