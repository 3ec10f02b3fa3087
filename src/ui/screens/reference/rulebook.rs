//! The rules in our own words. `docs/rules.md` is their one source, for the docs and the app.

use std::sync::LazyLock;

pub static RULEBOOK: LazyLock<Vec<Article>> = LazyLock::new(|| parse(include_str!("../../../../docs/rules.md")));

#[derive(Debug, Default)]
pub struct Article {
    pub chapter: &'static str,
    /// Its link.
    pub id: &'static str,
    /// As in its rulebook; empty if it has none.
    pub number: &'static str,
    pub title: &'static str,
    /// What players call it, separated by commas.
    pub words: &'static str,
    pub paragraphs: Vec<&'static str>,
    pub example: &'static str,
    /// Each with its reason.
    pub rulings: Vec<(&'static str, &'static str)>,
}

impl Article {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        RULEBOOK.iter().find(|article| article.id.eq_ignore_ascii_case(id))
    }

    pub fn heading(&self) -> String {
        if self.number.is_empty() { self.title.to_owned() } else { format!("{} · {}", self.number, self.title) }
    }
}

/// One line is one paragraph. What stands before the first article is for the docs alone.
fn parse(markdown: &'static str) -> Vec<Article> {
    let (mut articles, mut chapter) = (Vec::<Article>::new(), "");
    for line in markdown.lines().filter(|line| !line.is_empty()) {
        if let Some(name) = line.strip_prefix("## ") {
            chapter = name;
        } else if let Some(heading) = line.strip_prefix("### ") {
            let (number, title) = heading.split_once(" · ").unwrap_or(("", heading));
            articles.push(Article { chapter, number, title, ..Article::default() });
        } else if let Some(article) = articles.last_mut() {
            if let Some(tags) = line.strip_prefix("<!-- ").and_then(|tags| tags.strip_suffix(" -->")) {
                (article.id, article.words) = tags.split_once(": ").unwrap_or((tags, ""));
            } else if let Some(example) = line.strip_prefix("*Example.* ") {
                article.example = example;
            } else if let Some(ruling) = line.strip_prefix("> **Ruling.** ") {
                article.rulings.push(ruling.split_once(" *Why:* ").unwrap_or((ruling, "")));
            } else {
                article.paragraphs.push(line);
            }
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
