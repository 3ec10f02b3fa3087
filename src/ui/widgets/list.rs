use super::{Glyph, Icon, Words};
use leptos::prelude::*;

/// It hides itself while it has no items.
#[component]
pub fn List(children: Children) -> impl IntoView {
    view! {
        <div role="list" class="list">
            {children()}
        </div>
    }
}

#[component]
pub fn Item(#[prop(default = "")] class: &'static str, children: Children) -> impl IntoView {
    view! {
        <div role="listitem" class=format!("item {class}")>
            {children()}
        </div>
    }
}

/// A title above a quieter line.
#[component]
pub fn TwoLines(#[prop(into)] title: TextProp, #[prop(into)] detail: TextProp) -> impl IntoView {
    view! {
        <div class="lines">
            <Words class="strong" text=title />
            " "
            <Words class="hint" text=detail />
        </div>
    }
}

/// A line that leads somewhere.
#[component]
pub fn EntryLink(
    #[prop(into)] title: TextProp,
    #[prop(into)] detail: TextProp,
    #[prop(into)] href: TextProp,
) -> impl IntoView {
    view! {
        <a class="entry" href=href>
            <TwoLines title detail />
            <Icon glyph=Glyph::Forward />
        </a>
    }
}

#[component]
pub fn Tile(title: &'static str, detail: &'static str, #[prop(into)] href: TextProp) -> impl IntoView {
    view! {
        <a class="tile" href=href>
            <TwoLines title detail />
        </a>
    }
}

/// What an [`EntryLink`] shows. It is its own key, so a line that has not changed is left alone.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Entry {
    pub title: String,
    pub detail: String,
    pub href: String,
}

impl Entry {
    pub fn new(title: impl Into<String>, detail: impl Into<String>, href: String) -> Self {
        Self { title: title.into(), detail: detail.into(), href }
    }
}

/// A list of links, under a heading if it has one. With no entries it is not shown.
#[component]
pub fn Entries(
    #[prop(optional)] title: Option<&'static str>,
    #[prop(into)] entries: Signal<Vec<Entry>>,
) -> impl IntoView {
    let entries = Memo::new(move |_| entries.get());
    let is_empty = Memo::new(move |_| entries.read().is_empty());
    let line = |Entry { title, detail, href }| {
        view! {
            <Item>
                <EntryLink title detail href />
            </Item>
        }
    };
    move || {
        (!is_empty.get()).then(|| {
            view! {
                <div class="section">
                    {title
                        .map(|title| {
                            view! {
                                <h2>
                                    <Words text=title />
                                </h2>
                            }
                        })} <List>
                        <For each=move || entries.get() key=Entry::clone children=line />
                    </List>
                </div>
            }
        })
    }
}
