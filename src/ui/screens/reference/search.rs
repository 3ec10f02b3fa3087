//! Finds rules by number, by players' words, by title and by text, in that order of weight.

use super::rulebook::{Article, RULEBOOK};
use std::cmp::Reverse;

pub fn search(query: &str) -> Vec<&'static Article> {
    let query = query.trim().to_ascii_lowercase();
    let query = query.strip_prefix("rule ").unwrap_or(&query);
    let scored = RULEBOOK.iter().map(|article| {
        let each_word: Option<u32> =
            query.split_whitespace().map(|word| Some(score(article, word)).filter(|score| *score > 0)).sum();
        (score(article, query) * 2 + each_word.unwrap_or(0), article)
    });
    let mut found: Vec<_> = scored.filter(|(score, _)| *score > 0).collect();
    found.sort_by_key(|(score, _)| Reverse(*score));
    found.into_iter().map(|(_, article)| article).collect()
}

fn score(article: &Article, term: &str) -> u32 {
    let words = article.words.to_ascii_lowercase();
    let words = || words.split(',').map(str::trim);
    let texts =
        article.paragraphs.iter().chain([&article.example]).chain(article.rulings.iter().map(|(ruling, _)| ruling));
    let tests = [
        (100, words().any(|word| word == term)),
        (80, article.number.eq_ignore_ascii_case(term)),
        (20, starts_a_word(article.title, term)),
        (12, words().any(|word| word.starts_with(term)) || starts_a_word(article.number, term)),
        (2, texts.into_iter().any(|text| starts_a_word(text, term))),
    ];
    tests.iter().filter(|(_, holds)| *holds).map(|(weight, _)| weight).sum()
}

fn starts_a_word(text: &str, term: &str) -> bool {
    let text = text.as_bytes();
    let starts_here = |at: usize| {
        (at == 0 || !text[at - 1].is_ascii_alphanumeric())
            && text[at..].get(..term.len()).is_some_and(|start| start.eq_ignore_ascii_case(term.as_bytes()))
    };
    (0..text.len()).any(starts_here)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_right_rule_comes_first_for_each_of_the_players_words() {
        let expected = [
            ("IPV", "in-person"),
            ("AW", "cost"),
            ("AO", "cost"),
            ("D1", "delay"),
            ("Dt", "distortion"),
            ("CP", "points"),
            ("ComC", "commander"),
            ("EF", "ef"),
            ("LOS", "sight"),
            ("flip", "v2"),
            ("10.1f", "acceptance"),
            ("rule 10.3", "stoppage"),
            ("v3", "v3"),
            ("loose can", "loose-cannon"),
            ("line of sight", "sight"),
        ];
        for (query, id) in expected {
            assert_eq!(search(query).first().map(|article| article.id), Some(id), "{query}");
        }
    }

    #[test]
    fn a_word_that_no_rule_has_finds_nothing() {
        assert!(search("zeppelin é").is_empty());
    }
}
