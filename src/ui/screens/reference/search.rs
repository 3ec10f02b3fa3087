//! Finds rules by number, by players' words, by title and by text, in that order of weight. Word forms
//! and punctuation do not matter.

use super::rulebook::{Article, RULEBOOK};
use rust_stemmers::{Algorithm, Stemmer};
use std::{cmp::Reverse, sync::LazyLock};

static INDEX: LazyLock<Vec<Indexed>> = LazyLock::new(|| RULEBOOK.iter().map(Indexed::of).collect());

struct Word {
    written: String,
    stem: String,
}

struct Indexed {
    article: &'static Article,
    /// What players call it.
    names: Vec<Vec<Word>>,
    title: Vec<Word>,
    text: Vec<Word>,
}

pub fn search(query: &str) -> Vec<&'static Article> {
    let mut terms = words(query);
    if terms.len() > 1 {
        terms.retain(|term| term.stem != "rule");
    }
    terms.iter_mut().for_each(widen_to_a_known_number);
    let scored = INDEX.iter().map(|indexed| (indexed.score(query.trim(), &terms), indexed.article));
    let mut found: Vec<_> = scored.filter(|(score, _)| *score > 0).collect();
    found.sort_by_key(|(score, _)| Reverse(*score));
    found.into_iter().map(|(_, article)| article).collect()
}

/// A rule's number is one word, and a possessive is its noun.
fn words(text: &str) -> Vec<Word> {
    let (text, stemmer) = (text.to_lowercase().replace(['’', '‘', 'ʼ'], "'"), Stemmer::create(Algorithm::English));
    let pieces = text.split(|letter: char| !letter.is_alphanumeric() && !".'".contains(letter));
    let word = |piece: &str| {
        let written = piece.trim_matches(['.', '\'']);
        let written = written.strip_suffix("'s").unwrap_or(written);
        (!written.is_empty()).then(|| Word { written: written.to_owned(), stem: stemmer.stem(written).into_owned() })
    };
    pieces.filter_map(word).collect()
}

/// `10.2a` has no article of its own, and so finds 10.2.
fn widen_to_a_known_number(term: &mut Word) {
    let is_known = |number: &&str| {
        RULEBOOK.iter().any(|it| it.number == *number || it.words.split(", ").any(|name| name == *number))
    };
    let wider = (1..=term.written.len())
        .rev()
        .filter_map(|end| term.written.get(..end))
        .filter(|number| number.contains('.'))
        .find(is_known);
    if let Some(number) = wider.map(str::to_owned) {
        *term = Word { stem: number.clone(), written: number };
    }
}

impl Indexed {
    fn of(article: &'static Article) -> Self {
        let texts =
            article.paragraphs.iter().chain([&article.example]).chain(article.rulings.iter().map(|(ruling, _)| ruling));
        Self {
            article,
            names: article.words.split(',').map(words).collect(),
            title: words(article.title),
            text: texts.flat_map(|text| words(text)).collect(),
        }
    }

    fn score(&self, query: &str, terms: &[Word]) -> u32 {
        // As typed, since some names are all punctuation.
        let is_named = !query.is_empty() && self.article.words.split(", ").any(|name| name.eq_ignore_ascii_case(query));
        let each_term: Option<u32> =
            terms.chunks(1).map(|term| Some(self.score_phrase(term)).filter(|score| *score > 0)).sum();
        400 * u32::from(is_named) + 2 * self.score_phrase(terms) + each_term.unwrap_or(0)
    }

    fn score_phrase(&self, phrase: &[Word]) -> u32 {
        let Some(first) = phrase.first() else { return 0 };
        let is_all_of = |words: &[Word]| words.iter().map(|word| &word.stem).eq(phrase.iter().map(|term| &term.stem));
        // A word may be only begun.
        let fits = |(word, term): (&Word, &Word)| word.stem == term.stem || word.written.starts_with(&term.written);
        let is_in = |words: &[Word]| words.windows(phrase.len()).any(|run| run.iter().zip(phrase).all(fits));
        let number = self.article.number.to_ascii_lowercase();
        let tests = [
            (100, is_all_of(&self.title) || self.names.iter().any(|name| is_all_of(name))),
            (80, phrase.len() == 1 && number == first.written),
            (20, is_in(&self.title)),
            (
                12,
                self.names.iter().any(|name| is_in(name)) || (phrase.len() == 1 && number.starts_with(&first.written)),
            ),
            (2, is_in(&self.text)),
        ];
        tests.iter().filter(|(_, holds)| *holds).map(|(weight, _)| weight).sum()
    }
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
    fn word_forms_and_punctuation_do_not_matter_and_a_sub_number_finds_its_rule() {
        let ids = |query| search(query).iter().map(|article| article.id).collect::<Vec<_>>();
        let expected = [
            ("delays", "delay"),
            ("in-person", "in-person"),
            ("morale checks", "morale"),
            ("line-of-sight", "sight"),
            ("initiative?", "initiative"),
            ("10.2a", "initiative"),
            ("10.2e", "anti-initiative"),
            ("7.2.9.1", "morale"),
            ("*", "house-charts"),
        ];
        for (query, id) in expected {
            assert_eq!(ids(query).first(), Some(&id), "{query}");
        }
        assert!(!ids("commander’s area").is_empty());
        assert_eq!(ids("commander’s area"), ids("commander's area"));
    }

    #[test]
    fn a_word_that_no_rule_has_finds_nothing() {
        assert!(search("zeppelin é").is_empty());
    }
}
