//! The rules in our own words. `docs/rules.md` is their one source, for the docs and the app.

use crate::{
    platform::page,
    ui::{state::rule_text, widgets::Hint},
};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use std::sync::OnceLock;

/// Empty until the text has come, so a screen reads it inside [`WithRules`].
pub fn articles() -> &'static [Article] {
    static ARTICLES: OnceLock<Vec<Article>> = OnceLock::new();
    rule_text::get().map_or(&[], |text| ARTICLES.get_or_init(|| parse(text)))
}

/// Shows `children` once the rules' text is here. If it cannot be had, a line in `frame` says so.
#[component]
pub fn WithRules(#[prop(default = |line| line)] frame: fn(AnyView) -> AnyView, children: ChildrenFn) -> impl IntoView {
    let (is_here, has_failed) = (RwSignal::new(rule_text::get().is_some()), RwSignal::new(false));
    if !is_here.get_untracked() {
        spawn_local_scoped_with_cancellation(async move {
            rule_text::load().await;
            (if rule_text::get().is_some() { is_here } else { has_failed }).set(true);
            page::keep_focus();
        });
    }
    let waiting = move || match has_failed.get() {
        true => frame(view! { <Hint text="The rules' text needs one visit with a connection." /> }.into_any()),
        false => ().into_any(),
    };

    view! {
        <Show when=move || is_here.get() fallback=waiting>
            {children()}
        </Show>
    }
}

#[derive(Debug, Default)]
pub struct Article {
    pub chapter: String,
    /// Its link.
    pub id: String,
    /// As in its rulebook; empty if it has none.
    pub number: String,
    pub title: String,
    /// What players call it, separated by commas.
    pub words: String,
    pub paragraphs: Vec<String>,
    pub example: String,
    /// Each with its reason.
    pub rulings: Vec<(String, String)>,
}

impl Article {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        articles().iter().find(|article| article.id.eq_ignore_ascii_case(id))
    }

    pub fn heading(&self) -> String {
        if self.number.is_empty() { self.title.clone() } else { format!("{} · {}", self.number, self.title) }
    }
}

/// What stands before the first article is for the docs alone.
fn parse(markdown: &str) -> Vec<Article> {
    let (mut articles, mut chapter, mut text) = (Vec::<Article>::new(), String::new(), String::new());
    let halves = |text: &str, between| text.split_once(between).map(|(one, other)| (one.to_owned(), other.to_owned()));
    for event in Parser::new(markdown) {
        match (event, articles.last_mut()) {
            (Event::Start(Tag::Heading { .. } | Tag::Paragraph), _) => text.clear(),
            (Event::Text(words) | Event::Code(words), _) => text += &words,
            (Event::SoftBreak, _) => text += " ",
            (Event::End(TagEnd::Heading(HeadingLevel::H2)), _) => chapter.clone_from(&text),
            (Event::End(TagEnd::Heading(HeadingLevel::H3)), _) => {
                let (number, title) = halves(&text, " · ").unwrap_or((String::new(), text.clone()));
                articles.push(Article { chapter: chapter.clone(), number, title, ..Article::default() });
            }
            (Event::Html(comment), Some(article)) => {
                let tags = comment.trim().trim_start_matches("<!-- ").trim_end_matches(" -->");
                (article.id, article.words) = halves(tags, ": ").unwrap_or((tags.to_owned(), String::new()));
            }
            (Event::End(TagEnd::Paragraph), Some(article)) => {
                if let Some(example) = text.strip_prefix("Example. ") {
                    article.example = example.to_owned();
                } else if let Some(ruling) = text.strip_prefix("Ruling. ") {
                    article.rulings.push(halves(ruling, " Why: ").unwrap_or((ruling.to_owned(), String::new())));
                } else {
                    article.paragraphs.push(text.clone());
                }
            }
            _ => {}
        }
    }
    articles
}

#[cfg(test)]
mod tests {
    use super::*;
    use adjutant::engine::{Keyword, Rule};

    #[test]
    fn every_rule_that_a_term_or_a_refusal_names_has_its_article_and_number() {
        for rule in Rule::ALL {
            let article =
                articles().iter().find(|article| article.id == rule.key()).unwrap_or_else(|| panic!("{rule:?}"));
            if rule.label().contains(|letter: char| letter.is_ascii_digit()) {
                assert_eq!(article.number, rule.label());
            }
        }
    }

    #[test]
    fn every_article_has_a_link_of_its_own_a_text_and_an_example() {
        for article in articles().iter() {
            assert_eq!(articles().iter().filter(|other| other.id == article.id).count(), 1, "{}", article.title);
            assert!(
                !article.id.is_empty() && !article.paragraphs.is_empty() && !article.example.is_empty(),
                "{}",
                article.title
            );
        }
    }

    #[test]
    fn every_ruling_gives_its_reason() {
        for (ruling, reason) in articles().iter().flat_map(|article| &article.rulings) {
            assert!(!reason.is_empty(), "{ruling}");
        }
    }
}
