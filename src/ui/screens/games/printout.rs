//! The printouts of a turn report: the player picks his battle and his side, and it becomes a game.

use super::result::FoughtBattle;
use crate::ui::{
    form::{Chips, Choice, Form},
    parts::{
        page::{Foot, Page},
        printout::{ArmyFacts, ground_in_words},
    },
    state::{new_id, use_games, use_notices},
    widgets::{Button, Explained, Hint, Section, Text},
};
use adjutant::engine::{
    Keyword, Rule, Side,
    austerlitz::{ArmyTables, Outcome, PrintedArmy, Printout, ReportFault, Troops, UnknownCode},
    game::Game,
};
use leptos::prelude::*;

#[component]
pub fn Printouts(
    printouts: Vec<Printout>,
    results: Vec<Outcome>,
    faults: Vec<ReportFault>,
    tables: ArmyTables,
) -> impl IntoView {
    let (form, printouts, tables) = (Form::link(), StoredValue::new(printouts), StoredValue::new(tables));
    let mut battles: Vec<_> = printouts.with_value(|all| {
        let opponents =
            |it: &Printout| it.armies.each_ref().map(|army| army.deployment.nation.to_string()).join(" against ");
        all.iter()
            .enumerate()
            .map(|(place, it)| Choice { caption: opponents(it), ..Choice::new(place, &it.title) })
            .collect()
    });
    let fought = (battles.len()..).zip(&results).map(|(place, it)| Choice {
        caption: "its result".to_owned(),
        ..Choice::new(place, format!("Replay {}", it.replay.title))
    });
    battles.extend(Vec::from_iter(fought));
    let results = StoredValue::new(results);
    let has_several = battles.len() > 1;
    let battle = form.choice::<usize>("battle", battles.into(), "");
    let place = Memo::new(move |_| battle.get().unwrap_or_default());
    let faults = StoredValue::new(faults);
    let choice = move || {
        let unread = faults
            .get_value()
            .into_iter()
            .map(|fault| view! { <Text class="banner" text=format!("Another battle is not read. {fault}") /> });
        view! {
            {unread.collect_view()}
            {has_several
                .then(|| {
                    view! {
                        <div class="one-a-line">
                            <Chips input=battle label="Battle" />
                        </div>
                    }
                })}
        }
    };
    move || {
        let place = place.get();
        Some(match printouts.read_value().get(place).cloned() {
            Some(printout) => view! {
                <Battle form place printout tables>
                    {choice()}
                </Battle>
            }
            .into_any(),
            None => {
                let outcome = results.read_value().get(place - printouts.read_value().len())?.clone();
                view! {
                    <FoughtBattle form outcome>
                        {choice()}
                    </FoughtBattle>
                }
                .into_any()
            }
        })
    }
}

#[component]
fn Battle(
    form: Form,
    place: usize,
    printout: Printout,
    tables: StoredValue<ArmyTables>,
    children: Children,
) -> impl IntoView {
    let (games, notices) = (use_games(), use_notices());
    let nation = |side: Side| printout.army(side).deployment.nation.to_string();
    let sides = Side::ALL.iter().map(|side| Choice::new(side.key(), nation(*side)));
    let sides: Vec<_> = [Choice::UNDECIDED].into_iter().chain(sides).collect();
    let side = form.choice::<Side>(format!("side-{place}"), sides.into(), printout.addressee.map_or("", Side::key));
    let pick = |unknown: UnknownCode| {
        let key = format!("arm-{place}-{}-{}", unknown.side.key(), unknown.code);
        let arms = Troops::ALL.iter().map(|troops| Choice::new(troops.key(), troops));
        let arms: Vec<_> = [Choice::UNDECIDED].into_iter().chain(arms).collect();
        (
            format!("The arm of {}, in {}", unknown.code, nation(unknown.side)),
            form.choice::<Troops>(key, arms.into(), ""),
            unknown,
        )
    };
    let picks: Vec<_> = printout.unknown_codes(&tables.read_value()).into_iter().map(pick).collect();
    let arms =
        picks.iter().map(|(label, input, _)| view! { <Chips input=*input label=label.clone() /> }).collect_view();
    let why_asked = (!picks.is_empty())
        .then(|| view! { <Explained text="The army tables lack these codes, so you pick." rule=Rule::Printout /> });
    let armies = Side::ALL.iter().map(|side| army_card(*side, printout.army(*side).clone())).collect_view();
    let warnings = printout.warnings.iter().map(|it| view! { <Text class="banner" text=it.clone() /> }).collect_view();
    let (title, ground) = (printout.title.to_string(), ground_in_words(printout.ground.iter().map(|(_, it)| *it)));
    let open = move || {
        let picked = |code: &UnknownCode| picks.iter().find(|(.., unknown)| unknown == code)?.1.get();
        match (side.get(), printout.actions(&tables.read_value(), picked)) {
            (None, _) => notices.warn("Choose your army."),
            (_, Err(unknown)) => notices.warn(&format!("Choose the arm of {}.", unknown.code)),
            (Some(side), Ok(actions)) => {
                let game = Game::of_printout(new_id(), &printout, side, actions);
                games.start(async move { game.inspect_err(|refusal| notices.refuse(refusal, None)).ok() });
            }
        }
    };
    view! {
        <Page title>
            {children()} <Chips input=side label="Your army" /> {warnings} {why_asked} {arms} {armies}
            <Hint text=ground />
            <Hint text="Only the battle is kept. The rest of the report, with its names and addresses, is not." />
            <Foot slot>
                <Button class="primary" label="Start game" on_press=open />
            </Foot>
        </Page>
    }
}

fn army_card(side: Side, PrintedArmy { deployment, commanders, groups }: PrintedArmy) -> impl IntoView {
    view! {
        <div class="card">
            <Section title=format!("{} · {}", side.key().to_uppercase(), deployment.nation)>
                <ArmyFacts deployment=Some(deployment) commanders men=groups.iter().map(|group| group.men).collect() />
            </Section>
        </div>
    }
}
