//! The pages of the rules and rulings.

use super::field_key::FieldKey;
use super::{
    area_picture::AreaPicture,
    charts::{AcceptanceTable, CombatChart, CostCharts, InitiativeChart, SituationChart, StoppageCharts},
    rulebook::{Article, articles},
};
use crate::ui::{
    parts::page::Page,
    route::Screen,
    router::href,
    widgets::{Badge, Entries, Entry, Hint, Link, Text, Tone, Words},
};
use adjutant::engine::{
    Bounded, Keyword,
    austerlitz::{Cell, Facing, Field},
    cwb::{Charts, combat::Chart},
};
use leptos::prelude::*;

pub fn rule_entry(article: &Article) -> Entry {
    let opening = article.paragraphs.first().and_then(|paragraph| paragraph.split_inclusive(". ").next());
    Entry::new(article.heading(), opening.unwrap_or_default(), href(Screen::Rule(article.id.to_owned())))
}

#[component]
pub fn AllRules() -> impl IntoView {
    let chapter = |articles: &'static [Article]| view! { <Entries title=&articles[0].chapter entries=Vec::from_iter(articles.iter().map(rule_entry)) /> };
    view! {
        <Page title="All rules">{articles().chunk_by(|a, b| a.chapter == b.chapter).map(chapter).collect_view()}</Page>
    }
}

#[component]
pub fn RuleSheet(article: &'static Article) -> impl IntoView {
    let next = articles().iter().skip_while(|other| other.id != article.id).nth(1);
    view! {
        <Page title=article.heading()>
            <Hint text=article.chapter.as_str() />
            {(article.id == "key").then(FieldKey)}
            {article.paragraphs.iter().map(|text| view! { <Text text=text.as_str() /> }).collect_view()}
            {picture(&article.id)}
            <div class="card">
                <Words class="label" text="Example" />
                <Text text=article.example.as_str() />
            </div>
            <RulingsOf article />
            <div class="stack screen-only">
                <Entries title="Next" entries=Vec::from_iter(next.map(rule_entry)) />
                <div class="row">
                    <Link label="Charts" href=href(Screen::Charts) />
                    <Link label="All rules" href=href(Screen::Rules) />
                </div>
            </div>
        </Page>
    }
}

#[component]
pub fn Rulings() -> impl IntoView {
    let of_article = |article: &'static Article| {
        view! {
            <div class="section">
                <Link label=article.heading() href=href(Screen::Rule(article.id.to_owned())) />
                <RulingsOf article />
            </div>
        }
    };
    view! {
        <Page title="Rulings">
            <Text text="Where the printed rules are silent or unclear, the app decides as below. These are not printed rules: agree on them before a game." />
            {articles().iter().filter(|article| !article.rulings.is_empty()).map(of_article).collect_view()}
        </Page>
    }
}

#[component]
fn RulingsOf(article: &'static Article) -> impl IntoView {
    let ruling = |(text, reason): &'static (String, String)| {
        view! {
            <div class="ruling">
                <p>
                    <Badge text="Ruling" />
                    " "
                    <Words text=text.as_str() />
                </p>
                <Hint text=format!("Why: {reason}") />
            </div>
        }
    };
    article.rulings.iter().map(ruling).collect_view()
}

fn picture(rule: &str) -> AnyView {
    match rule {
        "v3" | "v4" | "v5" => view! { <Timeline /> }.into_any(),
        "area" => view! { <AreaPicture field=Field::default() comc=Bounded::nearest(20) origin=Cell::new(19, 33) facing=Facing::North /> }.into_any(),
        "acceptance" | "shift" => view! { <AcceptanceTable charts=Charts::default() /> }.into_any(),
        "cost" | "points" => view! { <CostCharts charts=Charts::default() /> }.into_any(),
        "initiative" => view! { <InitiativeChart /> }.into_any(),
        "stoppage" => view! { <StoppageCharts /> }.into_any(),
        "situations" => view! { <SituationChart /> }.into_any(),
        _ => {
let charts = Chart::ALL.iter().filter(|chart| chart.rule().key() == rule);
charts.map(|&chart| view! { <CombatChart chart /> }).collect_view().into_any() } }
}

/// The variant's three turns.
#[component]
fn Timeline() -> impl IntoView {
    let turns = [
        ("Turn 1", Tone::Good, "No penalty", "The HQ moves →"),
        ("Turn 2", Tone::Warning, "Orders −2", "Rolls 1–4, stays →"),
        ("Turn 3", Tone::Good, "No penalty", "Stationary"),
    ];
    let turn = |(name, tone, orders, movement): (&'static str, Tone, &'static str, &'static str)| {
        view! {
            <div class="card">
                <Text class="strong" text=name />
                <Words class="caption" text="Command" />
                <Badge text=orders tone />
                <Words class="caption" text="Movement" />
                <Text text=movement />
            </div>
        }
    };
    view! {
        <div role="group" class="timeline" aria-label="Three turns of a move">
            {turns.map(turn)}
        </div>
    }
}
