//! Running text, and the ways from it to a rule.

use crate::ui::router::href;
use adjutant::engine::{Keyword, Rule, austerlitz, cwb};
use leptos::prelude::*;

/// Text that the browser may translate; the page forbids it elsewhere. A translator swaps text nodes
/// for its own, so a change must replace all that the element holds, or it would never show.
#[component]
pub fn Words(#[prop(into)] text: TextProp, #[prop(optional)] class: Option<&'static str>) -> impl IntoView {
    view! { <span class=class translate="yes" prop:textContent=memoised(text)></span> }
}

/// A paragraph of [`Words`]. With no text it takes no room.
#[component]
pub fn Text(#[prop(into)] text: TextProp, #[prop(optional)] class: Option<&'static str>) -> impl IntoView {
    view! { <p class=class translate="yes" prop:textContent=memoised(text)></p> }
}

/// Leptos sets a property again even to the same value, and the browser then lays the text out again.
fn memoised(text: TextProp) -> impl Fn() -> String + Send {
    let text = ArcMemo::new(move |_| text.get());
    move || text.get().into_owned()
}

#[component]
pub fn Hint(#[prop(into)] text: TextProp) -> impl IntoView {
    view! { <Text class="hint" text /> }
}

#[component]
pub fn Link(#[prop(into)] label: TextProp, #[prop(into)] href: TextProp) -> impl IntoView {
    view! {
        <a class="link" href=href>
            <Words text=label />
        </a>
    }
}

#[component]
pub fn RuleLink(rule: Rule) -> impl IntoView {
    let is_numbered = rule.label().contains(|letter: char| letter.is_ascii_digit());
    let label = format!("{}{}", if is_numbered { "Rule\u{a0}" } else { "" }, rule.label());
    view! { <Link label href=href(rule) /> }
}

/// A hint that leads to its rule.
#[component]
pub fn Explained(
    #[prop(into)] text: TextProp,
    rule: Rule,
    #[prop(default = "hint")] class: &'static str,
) -> impl IntoView {
    view! {
        <p class=class>
            <Words text />
            " "
            <RuleLink rule />
        </p>
    }
}

/// A refusal, in words.
#[derive(Clone, PartialEq)]
pub struct Reason(String, Rule);

impl From<cwb::Refusal> for Reason {
    fn from(refusal: cwb::Refusal) -> Self {
        Self(refusal.to_string(), refusal.rule())
    }
}

impl From<austerlitz::Refusal> for Reason {
    fn from(refusal: austerlitz::Refusal) -> Self {
        Self(refusal.to_string(), refusal.rule())
    }
}

/// Why something cannot be done now, if there is such a reason.
#[component]
pub fn Objection(
    #[prop(into)] reason: Signal<Option<Reason>>,
    #[prop(default = "error")] class: &'static str,
) -> impl IntoView {
    let reason = Memo::new(move |_| reason.get());
    move || reason.get().map(|Reason(text, rule)| view! { <Explained class text rule /> })
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
    Bad,
}

/// With no text it takes no room.
#[component]
pub fn Badge(#[prop(into)] text: TextProp, #[prop(optional)] tone: Tone) -> impl IntoView {
    let class = match tone {
        Tone::Plain => "badge",
        Tone::Good => "badge good",
        Tone::Warning => "badge warn",
        Tone::Bad => "badge bad",
    };
    view! { <Words class text /> }
}

#[component]
pub fn Section(#[prop(into)] title: TextProp, children: Children) -> impl IntoView {
    view! {
        <div class="section">
            <h2>
                <Words text=title />
            </h2>
            {children()}
        </div>
    }
}
