//! The victory points as they stand, and the way to end the game.

use super::{conditions::Tests, opponent::OpponentsFile};
use crate::{
    platform::page,
    ui::{
        form::{Form, Keyboard, OneLine, TextBox},
        parts::{
            leader_hit::LeaderHit,
            page::{Foot, Page},
        },
        route::Screen,
        router::href,
        state::{Intent, use_game},
        widgets::{
            Button, Check, Confirm, Counter, Explained, Grid, Item, Link, LinkButton, List, Section, Text, TwoLines,
            Words,
        },
    },
};
use adjutant::engine::{
    Bounded, Keyword, Name, Rule, Side,
    cwb::{
        Action,
        sheets::Count,
        victory::{Briefing, Claim, Gap, Measure, Score},
    },
    game,
    game::Seating,
};
use leptos::prelude::*;

#[component]
pub fn VictorySheet() -> impl IntoView {
    let (game, is_asking) = (use_game(), RwSignal::new(false));
    let score = Memo::new(move |_| game.view(|view| view.score()));
    let (briefing, claims) = untrack(|| (game.cwb(|view| view.briefing().clone()), score.read().claims().to_vec()));
    let has_points = briefing.has_points();
    let is_over = move || game.cwb(|view| view.is_over());
    let points_of = |&side: &Side| {
        let mut lines: Vec<_> = claims.iter().enumerate().filter(|(_, claim)| claim.id.scorer() == side).collect();
        // The ground comes first, since only the players can give it.
        lines.sort_by_key(|(_, claim)| claim.id.owner().is_some());
        let lines = lines
            .into_iter()
            .map(|(place, claim)| view! { <ClaimLine score place claim=claim.clone() /> })
            .collect_view();
        let title = move || match has_points {
            true => format!("{side} points: {}", known(score.read().total(side))),
            false => format!("For the {side}"),
        };
        view! {
            <Section title>
                <List>{lines}</List>
            </Section>
        }
    };
    let table = (!claims.is_empty()).then(|| Side::ALL.iter().map(points_of).collect_view());
    let levels = move || {
        let reached = score.read().level(&briefing).cloned();
        let row = |(name, leads): (&Name, String)| {
            vec![format!("{}{name}", if Some(name) == reached.as_ref() { "▸ " } else { "" }), leads]
        };
        let head = ["Level", "Confederate less Union"].map(str::to_owned).into();
        let cells: Vec<_> = [head].into_iter().chain(briefing.levels().map(row)).collect();
        (cells.len() > 1).then(|| view! { <Grid label="Levels of victory" cells /> })
    };
    let question = match game.is_seated(Seating::Solo) {
        true => "End the game, and write its chronicle?",
        false => {
            "Ending the game shows each player the other's orders and losses, and is logged. Have you both agreed?"
        }
    };
    let end_it = move || {
        game.play(Action::EndGame);
        page::scroll_to(0);
    };
    let verdict = move || game.cwb(|view| verdict(&score.read(), view.briefing(), view.is_over()));
    let end = move || {
        view! {
            <div class="row">
                <Show when=move || game.view(|view| view.is_last_player_turn())>
                    <Button
                        label="Play on"
                        on_press=move || game.play(Intent::closing(game::Action::from(Action::EndTurn).anyway()))
                    />
                </Show>
                <Button class="primary" label="End game" on_press=move || is_asking.set(true) />
            </div>
        }
    };
    view! {
        <Page title="Victory" has_undo=true>
            <div class="card due">
                <Text class="strong" text=verdict />
            </div>
            <LeaderHit />
            <OpponentsFile />
            {table}
            <Tests score />
            {levels}
            <Explained text="How it is counted:" rule=Rule::GameEnd />
            <Link label="Tally of losses" href=href(Screen::Tally(None)) />
            <Foot slot>
                <Confirm is_asking question answer="Yes, end it" on_confirm=end_it />
                <Show when=move || !is_asking.get()>
                    <Show when=is_over fallback=end>
                        <LinkButton class="primary" label="Chronicle" href=href(Screen::Chronicle) />
                    </Show>
                </Show>
            </Foot>
        </Page>
    }
}

fn known(figure: Option<i32>) -> String {
    figure.map_or("?".to_owned(), |figure| figure.to_string())
}

pub fn verdict(score: &Score, briefing: &Briefing, is_over: bool) -> String {
    let gap = score.claims().iter().find_map(|claim| Some((claim.gap?, claim)));
    match (score.lead(), score.claims()) {
        (_, []) => "This game has no victory table.".to_owned(),
        (None, _) => match gap {
            Some((Gap::Untold, _)) if is_over => {
                "No winner yet. Take your opponent's file, or enter his figures.".to_owned()
            }
            Some((Gap::Untold, _)) => {
                "Your opponent's figures are on his phone. Enter them, or take his file at the end.".to_owned()
            }
            Some((Gap::Owed(side), claim)) if matches!(claim.stake.measure, Measure::Wreck | Measure::WreckedBrigades) => {
                format!("No winner yet. The {side} player owes the straggler checks of a retreat.")
            }
            Some((Gap::Owed(side), _)) => format!("No winner yet. The {side} player has to say which leader was hit."),
            Some((Gap::Disputed(_), _)) => {
                "No winner yet. His file disagrees about the ground that is marked on the victory sheet. Look at the map together: whoever is wrong corrects his, and sends a new file.".to_owned()
            }
            Some((Gap::Secret, _)) | None => {
                "Your opponent's figures stay hidden until the game is declared over.".to_owned()
            }
        },
        (Some(_), _) => {
            let [confederate, union] = [Side::A, Side::B].map(|side| known(score.total(side)));
            let level = score.level(briefing).map(|level| format!("{level}."));
            let points = briefing.has_points().then(|| format!("Confederate {confederate}, Union {union}."));
            let so_far = (!is_over).then(|| "As it stands:".to_owned());
            Vec::from_iter([so_far, level, points].into_iter().flatten()).join(" ")
        }
    }
}

/// `claim` is the line as the sheet opened; its figure follows `score`.
#[component]
fn ClaimLine(score: Memo<Score>, place: usize, claim: Claim) -> impl IntoView {
    let (game, title, most) = (use_game(), claim.id.title(), claim.stake.most().get());
    let now = move |read: fn(&Claim) -> String| score.read().claims().get(place).map(read).unwrap_or_default();
    let figure = move || score.read().claims().get(place).and_then(|claim| claim.figure).unwrap_or(0);
    let is_known = Memo::new(move |_| score.read().claims().get(place).is_some_and(|claim| claim.figure.is_some()));
    let is_entered = move || score.read().claims().get(place).is_some_and(|claim| claim.is_entered);
    let is_told = claim.stake.measure.is_of_the_army() && claim.stake.measure != Measure::CorpsLeaders
        || claim.id.owner() == Some(game.side().other());
    let id = StoredValue::new(claim.id);
    let action = move |figure| Action::SetFigure(id.get_value(), Count::nearest(figure));
    let (name, form) = (StoredValue::new(title.clone()), Form::draft(&format!("figure-{place}")).editing());
    let typed = form.number::<Count>(format!("figure-{place}"), move || {
        if is_known.get() { figure().to_string() } else { String::new() }
    });
    let control = move || {
        let label = name.get_value();
        if most == 1 {
            let answer = move |label, figure| view! { <Button label name=format!("{label}: {}", name.get_value()) on_press=move || game.play(action(figure)) /> };
            let flip = move || game.play(action(1 - figure()));
            view! {
                <Show
                    when=move || is_known.get()
                    fallback=move || view! { <div class="chips">{answer("No", 0)} {answer("Yes", 1)}</div> }
                >
                    <Check label="" name=name.get_value() is_on=move || figure() == 1 on_press=flip />
                </Show>
            }
            .into_any()
        } else if is_told {
            let set = move || form.submit(typed.get().map(|figure| action(figure.get()).into()));
            view! {
                <OneLine class="unlabelled" button="Set" name=format!("Set: {}", name.get_value()) on_submit=set>
                    <TextBox input=typed label keyboard=Keyboard::Digits />
                </OneLine>
            }
            .into_any()
        } else {
            view! { <Counter label count=figure most on_change=Callback::new(move |to| game.play(action(to))) /> }
                .into_any()
        }
    };
    let counted = move || view! { <Words text=move || now(figure_in_words) /> };
    view! {
        <Item class="claim">
            <TwoLines title detail=move || now(working) />
            <Show when=is_entered fallback=counted>
                {control()}
            </Show>
            <Text class="total" text=move || now(points) />
        </Item>
    }
}

fn points(claim: &Claim) -> String {
    if claim.stake.has_points() { claim.worth().unwrap_or_else(|| known(None)) } else { String::new() }
}

fn working(claim: &Claim) -> String {
    match claim.gap {
        Some(Gap::Disputed(his)) => format!("His file says {}", figure_as_shown(claim, his)),
        _ => claim.working(),
    }
}

fn figure_as_shown(claim: &Claim, figure: i32) -> String {
    match (figure, claim.stake.most().get()) {
        (0, 1) => "no".to_owned(),
        (_, 1) => "yes".to_owned(),
        _ => figure.to_string(),
    }
}

fn figure_in_words(claim: &Claim) -> String {
    match (claim.figure, claim.gap) {
        (Some(figure), _) => figure_as_shown(claim, figure),
        (None, Some(Gap::Secret)) => "secret".to_owned(),
        (None, _) => "?".to_owned(),
    }
}
