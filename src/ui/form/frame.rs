//! What stands around every control: its label, and what is wrong with it.

use super::Input;
use crate::ui::{
    state::{field_id, use_notices},
    widgets::{RuleLink, Words},
};
use adjutant::engine::Rule;
use leptos::prelude::*;

/// The field's own fault, or else the game's refusal of its value.
pub type Complaint = Memo<Option<(String, Option<Rule>)>>;

pub fn complaint(input: Input) -> Complaint {
    let notices = use_notices();
    let refusal = move || notices.current().filter(|notice| notice.field.is_some_and(|key| key == input.key()));
    Memo::new(move |_| {
        input.message().map(|text| (text, None)).or_else(|| refusal().map(|notice| (notice.text, notice.rule)))
    })
}

pub fn complaint_id(input: Input) -> String {
    field_id(&input.key()) + "-error"
}

#[component]
pub fn Frame(
    input: Input,
    complaint: Complaint,
    #[prop(optional)] label: Option<TextProp>,
    children: Children,
) -> impl IntoView {
    let remarks = move || match complaint.get() {
        Some((text, rule)) => Some(
            view! {
                <div class="error" role="alert" id=complaint_id(input)>
                    <Words text />
                    " "
                    {rule.map(|rule| view! { <RuleLink rule /> })}
                </div>
            }
            .into_any(),
        ),
        None => input.is_unsaved().then(|| view! { <Words class="unsaved" text="Not saved yet" /> }.into_any()),
    };
    view! { <div class="field">{label.map(|text| view! { <Words class="label" text /> })} {children()} {remarks}</div> }
}
