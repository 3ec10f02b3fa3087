//! Controls that take typing.

use super::{
    Input,
    frame::{Complaint, Frame, complaint, complaint_id},
};
use crate::{
    platform::page,
    ui::{
        state::field_id,
        widgets::{Button, Glyph, SymbolButton},
    },
};
use leptos::{ev::KeyboardEvent, prelude::*};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Keyboard {
    #[default]
    Text,
    /// Several lines.
    Prose,
    Digits,
    /// Digits and a point.
    Decimal,
    Search,
}

#[component]
pub fn TextBox(
    #[prop(into)] input: Input,
    #[prop(into)] label: TextProp,
    #[prop(default = "")] example: &'static str,
    #[prop(optional)] keyboard: Keyboard,
) -> impl IntoView {
    let complaint = complaint(input);
    view! {
        <Frame input complaint label=label.clone()>
            <Typing input complaint label example keyboard />
        </Frame>
    }
}

/// A number with buttons to step it, since a phone's number pad may have no minus.
#[component]
pub fn Stepper(#[prop(into)] input: Input, label: &'static str) -> impl IntoView {
    let complaint = complaint(input);
    let keyboard = match input.bounds() {
        Some(bounds) if bounds.min < 0 => Keyboard::Text,
        Some(_) => Keyboard::Digits,
        None => Keyboard::Decimal,
    };
    let step = move |glyph, verb: &str, by| {
        let name = format!("{verb}: {label}");
        view! { <SymbolButton glyph repeats=name.clone() name on_press=move || input.step(by) /> }
    };
    view! {
        <Frame input complaint label=label.into()>
            <div class="stepper">
                {step(Glyph::Minus, "Less", -1)} <Typing input complaint label=label.into() example="" keyboard />
                {step(Glyph::Plus, "More", 1)}
            </div>
        </Frame>
    }
}

/// Boxes with one button beside them, which the Enter key presses too.
#[component]
pub fn OneLine(
    #[prop(into)] button: TextProp,
    /// The button's accessible name, if it says more than its label.
    #[prop(optional, into)]
    name: Option<TextProp>,
    #[prop(into)] on_submit: Callback<()>,
    #[prop(default = "")] class: &'static str,
    #[prop(default = true.into(), into)] has_button: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let on_key = move |event: KeyboardEvent| {
        if page::is_enter_in_a_box(&event) {
            on_submit.run(());
        }
    };
    view! {
        <div class=format!("one-line {class}") on:keydown=on_key>
            {children()}
            <Show when=move || has_button.get()>
                <Button label=button.clone() nostrip:name=name.clone() on_press=on_submit />
            </Show>
        </div>
    }
}

#[component]
fn Typing(
    input: Input,
    complaint: Complaint,
    label: TextProp,
    example: &'static str,
    keyboard: Keyboard,
) -> impl IntoView {
    let is_bad = move || complaint.read().is_some();
    let mode = match keyboard {
        Keyboard::Text | Keyboard::Prose => "text",
        Keyboard::Digits => "numeric",
        Keyboard::Decimal => "decimal",
        Keyboard::Search => "search",
    };
    let control = if keyboard == Keyboard::Prose {
        view! { <textarea></textarea> }.into_any()
    } else {
        view! { <input /> }.into_any()
    };
    control.add_any_attr(view! {
        <{..}
            id=move || field_id(&input.key())
            aria-label=move || label.get()
            aria-invalid=move || is_bad().then_some("true")
            aria-describedby=move || is_bad().then(|| complaint_id(input))
            placeholder=example
            inputmode=mode
            autocomplete="off"
            prop:value=move || input.text()
            on:input=move |event| input.set(&event_target_value(&event))
        />
    })
}
