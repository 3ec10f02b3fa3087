//! The pages of the rules and rulings.

use super::{
    pictures::picture,
    rulebook::{Article, RULEBOOK},
};
use crate::ui::{
    app::navigation::{link as link_of, link_to},
    route::Screen,
    screens::Page,
    widgets::*,
};

pub fn rule_entry(article: &Article) -> Node {
    let opening = article.paragraphs.first().copied().unwrap_or_default();
    entry(
        article.heading(),
        opening.split_inclusive(". ").next().unwrap_or_default(),
        link_to(Screen::Rule, article.id),
    )
}

pub fn all_rules() -> Page {
    let chapters = RULEBOOK.chunk_by(|a, b| a.chapter == b.chapter);
    Page::sheet(
        "All rules",
        each(chapters, |articles| list_section(articles[0].chapter, articles.iter().map(rule_entry).collect())),
        Node::default(),
    )
}

pub fn rule(id: &str) -> Option<Page> {
    let place = RULEBOOK.iter().position(|article| article.id.eq_ignore_ascii_case(id))?;
    let article = &RULEBOOK[place];
    let body = nodes![
        hint(article.chapter),
        each(&article.paragraphs, |paragraph| text(*paragraph)),
        picture(article.id),
        card(nodes![span("label", "Example"), text(article.example)]),
        each(&article.rulings, ruling),
        list_section("Next", RULEBOOK.get(place + 1).map(rule_entry).into()),
        row(nodes![link("Charts", link_of(Screen::Charts)), link("All rules", link_of(Screen::Rules))]),
    ];
    Some(Page::sheet(&article.heading(), body, Node::default()))
}

pub fn rulings() -> Page {
    let of_article = |article: &Article| {
        block(
            "section",
            nodes![link(article.heading(), link_to(Screen::Rule, article.id)), each(&article.rulings, ruling)],
        )
    };
    let body = nodes![
        text(
            "Where the printed rules are silent or unclear, the app decides as below. These are not printed rules: agree on them before a game."
        ),
        each(RULEBOOK.iter().filter(|article| !article.rulings.is_empty()), of_article),
    ];
    Page::sheet("Rulings", body, Node::default())
}

fn ruling((ruling, reason): &(&str, &str)) -> Node {
    block(
        "ruling",
        nodes![paragraph("", nodes![span("badge", "Ruling"), " ", *ruling]), hint(format_args!("Why: {reason}"))],
    )
}
