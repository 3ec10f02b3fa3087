//! The rules in our own words. `docs/rules.md` is their one source, for the docs and the app.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use std::sync::LazyLock;

pub static RULEBOOK: LazyLock<Vec<Article>> = LazyLock::new(|| parse(include_str!("../../../../docs/rules.md")));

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
        RULEBOOK.iter().find(|article| article.id.eq_ignore_ascii_case(id))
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
                RULEBOOK.iter().find(|article| article.id == rule.key()).unwrap_or_else(|| panic!("{rule:?}"));
            if rule.label().contains(|letter: char| letter.is_ascii_digit()) {
                assert_eq!(article.number, rule.label());
            }
        }
    }

    #[test]
    fn every_article_has_a_link_of_its_own_a_text_and_an_example() {
        for article in RULEBOOK.iter() {
            assert_eq!(RULEBOOK.iter().filter(|other| other.id == article.id).count(), 1, "{}", article.title);
            assert!(
                !article.id.is_empty() && !article.paragraphs.is_empty() && !article.example.is_empty(),
                "{}",
                article.title
            );
        }
    }

    #[test]
    fn every_ruling_gives_its_reason() {
        for (ruling, reason) in RULEBOOK.iter().flat_map(|article| &article.rulings) {
            assert!(!reason.is_empty(), "{ruling}");
        }
    }
}
