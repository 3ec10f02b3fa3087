//! Controls that take a tap.

use super::{
    Choice, Flag, Form, Input,
    frame::{Frame, complaint},
};
use crate::ui::widgets::{Button, Check, Glyph, Words};
use leptos::prelude::*;

/// In a longer list only the likely choices are chips, before a drop-down of all.
const MOST_CHIPS: usize = 16;

#[component]
pub fn Chips(
    #[prop(into)] input: Input,
    #[prop(into)] label: TextProp,
    #[prop(default = MOST_CHIPS)] most: usize,
) -> impl IntoView {
    let (fault, name) = (complaint(input), StoredValue::new(label.clone()));
    // What a box would say of its bounds means nothing among chips.
    let complaint = Memo::new(move |_| {
        let is_unchosen = input.text().is_empty() && input.bounds().is_some();
        fault.get().map(|fault| if is_unchosen { ("Choose one.".to_owned(), None) } else { fault })
    });
    let is_long = move || input.choices().len() > most;
    let shown = move || {
        let (mut choices, is_long) = (input.choices(), is_long());
        choices.retain(|choice| !choice.label.is_empty() && (!is_long || choice.is_likely));
        choices.sort_by_key(|choice| choice.is_apart);
        choices
    };
    let chip = move |choice| view! { <Chip input choice /> };
    view! {
        <Frame input complaint label>
            <div
                role="group"
                class="chips"
                aria-label=name.get_value()
                tabindex=move || complaint.read().as_ref().map(|_| "-1")
            >
                <For each=shown key=Choice::clone children=chip />
                <Show when=is_long>
                    <Select input label=name.get_value() />
                </Show>
            </div>
        </Frame>
    }
}

#[component]
fn Chip(input: Input, choice: Choice) -> impl IntoView {
    let Choice { value, label, caption, is_apart, is_drafted, .. } = choice;
    let (chosen, has_caption) = (value.clone(), !caption.is_empty());
    view! {
        <button
            class:apart=is_apart
            class:drafted=is_drafted
            aria-label=has_caption.then(|| label.clone())
            aria-description=has_caption.then(|| caption.clone())
            aria-pressed=move || if input.holds(&value) { "true" } else { "false" }
            on:click=move |_| input.set(&chosen)
        >
            <Words text=label.clone() />
        </button>
    }
}

/// A chip that types `value` into a box.
#[component]
pub fn Shortcut(#[prop(into)] input: Input, value: String, label: String) -> impl IntoView {
    view! { <Chip input choice=Choice::new(value, label) /> }
}

#[component]
pub fn DropDown(#[prop(into)] input: Input, label: &'static str) -> impl IntoView {
    view! {
        <Frame input complaint=complaint(input) label=label.into()>
            <Select input label=label.into() />
        </Frame>
    }
}

#[component]
fn Select(input: Input, label: TextProp) -> impl IntoView {
    let option = move |Choice { value, label, caption, is_apart, .. }| {
        let text = match label.as_str() {
            "" => "Another".to_owned(),
            _ if is_apart => format!("{label} · {caption}"),
            _ => label,
        };
        view! {
            <option value=value.clone() prop:selected=move || input.holds(&value)>
                {text}
            </option>
        }
    };
    view! {
        <select aria-label=label on:input=move |event| input.set(&event_target_value(&event))>
            {move || {
                (!input.is_valid())
                    .then(|| {
                        view! {
                            <option disabled selected>
                                "Choose"
                            </option>
                        }
                    })
            }}
            <For each=move || input.choices() key=Choice::clone children=option />
        </select>
    }
}

#[component]
pub fn Toggle(
    flag: Flag,
    #[prop(into)] label: TextProp,
    #[prop(optional, into)] name: Option<TextProp>,
) -> impl IntoView {
    view! {
        <Frame input=flag.input() complaint=complaint(flag.input())>
            <Check label nostrip:name=name is_on=move || flag.is_on() on_press=move || flag.flip() />
        </Frame>
    }
}

/// A button that shows or hides the rarer fields.
#[component]
pub fn Fold(
    form: Form,
    #[prop(into)] key: String,
    #[prop(into)] label: TextProp,
    /// They hold something that the player must see.
    #[prop(default = false.into(), into)]
    must_show: Signal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let key = StoredValue::new(key);
    let is_open = move || form.text(&key.read_value()).as_deref() == Some("1") || must_show.get();
    let flip = move || form.set(&key.get_value(), if is_open() { "0" } else { "1" });
    view! {
        <Button class="quiet screen-only" glyph=Glyph::Down label expanded=is_open on_press=flip />
        <Show when=is_open>
            <div class="stack folded">{children()}</div>
        </Show>
    }
}

/// Drops the draft.
#[component]
pub fn StartOver(form: Form) -> impl IntoView {
    view! {
        <Show when=move || !form.values().is_empty()>
            <Button class="quiet screen-only" label="Start over" on_press=move || form.clear() />
        </Show>
    }
}
