//! Finds rules by number and by a player's words, best match first. Word forms and punctuation do not matter.

use super::rulebook::{Article, articles};
use bm25::{Embedder, EmbedderBuilder, Scorer, Tokenizer};
use rust_stemmers::{Algorithm, Stemmer};
use std::{collections::BTreeSet, sync::LazyLock};

/// How a question is put, as against what it is about.
const FILLERS: &str = "a am an and are can do does for get gets happen happens he his how i if in is it long many \
    me much my of on or rule rules s the there to what when where which who why will with work works";
/// How often a word counts, by where in an article it stands.
const IN_NAMES: usize = 5;
const IN_TITLE: usize = 4;
const IN_CHAPTER: usize = 1;
/// A match with less than this share of the best one's score is noise.
const LEAST_SHARE: f32 = 0.4;

static INDEX: LazyLock<Index> = LazyLock::new(Index::new);

struct Stems;

impl Tokenizer for Stems {
    fn tokenize(&self, text: &str) -> Vec<String> {
        let stemmer = Stemmer::create(Algorithm::English);
        words(text).iter().map(|word| stemmer.stem(word).into_owned()).collect()
    }
}

struct Index {
    embedder: Embedder<u32, Stems>,
    /// By place in the rulebook.
    scorer: Scorer<usize, u32>,
    /// Every word as it is written.
    words: BTreeSet<String>,
}

impl Index {
    fn new() -> Self {
        let texts: Vec<_> = articles().iter().map(weighted_text).collect();
        let texts: Vec<_> = texts.iter().map(String::as_str).collect();
        let embedder =
            EmbedderBuilder::<u32, Stems>::with_tokenizer_and_fit_to_corpus(Stems, &texts).k1(3.0).b(0.4).build();
        let mut scorer = Scorer::new();
        texts.iter().enumerate().for_each(|(place, text)| scorer.upsert(&place, embedder.embed(text)));
        Self { embedder, scorer, words: texts.iter().flat_map(|text| words(text)).collect() }
    }

    /// A word that no rule has may be only begun, and `10.2a` has no article of its own, and so finds 10.2.
    fn nearest(&self, word: String) -> String {
        let is_number = |start: &&str| start.contains('.') && self.words.contains(*start);
        let wider = (1..=word.len()).rev().filter_map(|end| word.get(..end)).find(is_number);
        let begun = || self.words.range(word.clone()..).next().map(String::as_str).filter(|it| it.starts_with(&word));
        wider.or_else(begun).unwrap_or(&word).to_owned()
    }
}

pub fn search(query: &str) -> Vec<&'static Article> {
    let terms: Vec<_> = words(query).into_iter().map(|word| INDEX.nearest(word)).collect();
    let mut matches = INDEX.scorer.matches(&INDEX.embedder.embed(&terms.join(" ")));
    // Equal scores come in no fixed order.
    matches.sort_by(|one, other| other.score.total_cmp(&one.score).then(one.id.cmp(&other.id)));
    let least = matches.first().map_or(0.0, |best| best.score * LEAST_SHARE);
    let ranked = matches.iter().filter(|found| found.score >= least).map(|found| &articles()[found.id]);
    let mut found: Vec<_> = articles().iter().filter(|article| is_called(article, query, &terms)).collect();
    found.extend(ranked.filter(|article| !is_called(article, query, &terms)));
    found
}

/// Whether the whole query is one of its names. Some names are all punctuation or fillers.
fn is_called(article: &Article, query: &str, terms: &[String]) -> bool {
    let is_it = |name: &str| name.eq_ignore_ascii_case(query.trim()) || (!terms.is_empty() && words(name) == terms);
    !query.trim().is_empty() && article.words.split(", ").chain([&*article.title]).any(is_it)
}

fn weighted_text(article: &Article) -> String {
    let headings = [
        (&*article.words, IN_NAMES),
        (&*article.number, IN_NAMES),
        (&*article.title, IN_TITLE),
        (&*article.chapter, IN_CHAPTER),
    ];
    let headings = headings.into_iter().flat_map(|(text, weight)| std::iter::repeat_n(text, weight));
    let rulings = article.rulings.iter().map(|(ruling, _)| ruling.as_str());
    headings
        .chain(article.paragraphs.iter().map(String::as_str))
        .chain([&*article.example])
        .chain(rulings)
        .collect::<Vec<_>>()
        .join(" ")
}

/// A rule's number is one word, and a figure keeps its sign: `10.1f`, `-2`.
fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(['−', '–'], "-").replace("minus ", "-");
    let pieces = text.split(|letter: char| !letter.is_alphanumeric() && !".+-".contains(letter));
    let parts = pieces.flat_map(|piece| {
        let is_signed =
            piece.strip_prefix(['+', '-']).is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()));
        piece.split(move |letter| !is_signed && "+-".contains(letter))
    });
    let is_telling = |word: &&str| !word.is_empty() && !FILLERS.split_whitespace().any(|filler| filler == *word);
    parts.map(|word| word.trim_matches('.')).filter(is_telling).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_first(expected: &[(&str, &str)]) {
        let first = |query| search(query).first().map_or("nothing", |article| article.id.as_str());
        let wrong =
            expected.iter().filter(|(query, id)| first(query) != *id).map(|(query, id)| (query, id, first(query)));
        assert_eq!(wrong.collect::<Vec<_>>(), []);
    }

    #[test]
    fn the_right_rule_comes_first_for_a_question_in_a_players_words() {
        assert_first(&[
            ("commander's area", "area"),
            ("commander’s area", "area"),
            ("commander killed", "death"),
            ("when does the HQ settle", "v3"),
            ("why -2", "v5"),
            ("why minus 2?", "v5"),
            ("what does a moving HQ cost my order", "v5"),
            ("do I roll to move the HQ", "v4"),
            ("can the commander leave his HQ", "v1"),
            ("which side of the HQ counter is up", "v2"),
            ("does the −2 apply in the same hex", "v6"),
            ("enemy overran my HQ", "overrun"),
            ("turn off the HQ variant", "hq-rule"),
            ("how many command points do I get", "points"),
            ("how long does the aide take", "delivery"),
            ("what does a written order cost", "cost"),
            ("my order was garbled", "distortion"),
            ("when is a delayed order accepted", "delay"),
            ("he already holds an order", "shift"),
            ("does a new order cancel the old one", "cancels"),
            ("rolled snake eyes for initiative", "loose-cannon"),
            ("when does an attack stop", "stoppage"),
            ("I forgot to roll for some turns", "missed-rolls"),
            ("how big are his squares", "area"),
            ("who gets the +1", "bonus"),
            ("do measuring lines count", "area"),
            ("do woods block his sight", "sight"),
            ("chance that the commander is shot", "shot-at"),
            ("which federation should he join", "joining"),
            ("fighting without a commander", "absent"),
            ("does ComC go up after a win", "victory"),
            ("cavalry charges a square", "situations"),
            ("what is EF", "ef"),
            ("how do stragglers come back", "recovery"),
            ("how many orders can I write", "points"),
            ("general killed", "leader-loss"),
            ("out of ammo", "ammunition"),
        ]);
    }

    #[test]
    fn the_right_rule_comes_first_for_each_of_the_players_short_forms() {
        assert_first(&[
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
        ]);
    }

    #[test]
    fn word_forms_and_punctuation_do_not_matter_and_a_sub_number_finds_its_rule() {
        assert_first(&[
            ("delays", "delay"),
            ("in-person", "in-person"),
            ("morale checks", "morale"),
            ("line-of-sight", "sight"),
            ("initiative?", "initiative"),
            ("10.2a", "initiative"),
            ("10.2e", "anti-initiative"),
            ("7.2.9.1", "morale"),
            ("*", "house-charts"),
        ]);
    }

    #[test]
    fn a_word_that_no_rule_has_finds_nothing() {
        assert!(search("zeppelin é").is_empty());
    }
}
