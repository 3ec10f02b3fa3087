use super::{Glyph, Icon, Words};
use crate::ui::router::use_router;
use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(into)] on_press: Callback<()>,
    /// `primary` for the screen's main button; else `accent`, `danger` or `quiet`.
    #[prop(optional, into)]
    class: Option<TextProp>,
    /// An accessible name that says more than the label, and should begin with it.
    #[prop(optional, into)]
    name: Option<TextProp>,
    /// A quieter second line, on a key.
    #[prop(optional, into)]
    caption: Option<TextProp>,
    #[prop(optional)] glyph: Option<Glyph>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional, into)] expanded: Option<Signal<bool>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// Quick taps on it all count. The value tells it from others that repeat.
    #[prop(optional, into)]
    repeats: Option<String>,
) -> impl IntoView {
    let name = name.or_else(|| caption.as_ref().map(|_| label.clone()));
    let spelled = |state: Signal<bool>| move || if state.get() { "true" } else { "false" };
    view! {
        <button
            class=class.map(|class| move || class.get())
            aria-label=name.map(|name| move || name.get())
            aria-description=caption.map(|caption| move || Some(caption.get()).filter(|text| !text.is_empty()))
            aria-pressed=pressed.map(spelled)
            aria-expanded=expanded.map(spelled)
            disabled=disabled
            data-repeats=repeats
            on:click=move |_| _ = on_press.try_run(())
        >
            {glyph.map(|glyph| view! { <Icon glyph /> })}
            <Words text=label />
        </button>
    }
}

/// Shows only its icon.
#[component]
pub fn SymbolButton(
    glyph: Glyph,
    #[prop(into)] name: TextProp,
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = false.into(), into)] disabled: Signal<bool>,
    #[prop(optional, into)] repeats: Option<String>,
) -> impl IntoView {
    view! {
        <button
            class="symbol"
            aria-label=name
            disabled=disabled
            data-repeats=repeats
            on:click=move |_| _ = on_press.try_run(())
        >
            <Icon glyph />
        </button>
    }
}

/// Opens a screen.
#[component]
pub fn LinkButton(
    #[prop(into)] label: TextProp,
    #[prop(into)] href: TextProp,
    #[prop(optional, into)] class: TextProp,
) -> impl IntoView {
    let router = use_router();
    view! { <Button label class on_press=move || router.go(&href.get()) /> }
}

/// A box with a tick.
#[component]
pub fn Check(
    #[prop(into)] label: TextProp,
    #[prop(optional, into)] name: Option<TextProp>,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! { <Button class="toggle" label nostrip:name=name pressed=is_on on_press /> }
}
