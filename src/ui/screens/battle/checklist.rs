//! The commander is shot at, and the army's checks if he falls.

use super::{army_morale::CostOfDeath, missing_ef::MissingEf, percentile::PercentilePad};
use crate::ui::{
    form::{Field, Form, Keyboard, OneLine, TextBox},
    parts::{
        battle::{ArmyChips, ChosenArmy, battle_draft, commander_line, for_army, use_army},
        page::{Foot, Page},
        piece::{self},
    },
    route::{Piece, Screen},
    router::{href, use_router},
    state::{Intent, use_game},
    widgets::{Badge, Button, Explained, Hint, Item, Link, LinkButton, List, Objection, Reason, Terms, Text, Tone},
};
use adjutant::engine::{
    Figure, Keyword, Percentile, Roll, Rule, Side, Sum,
    austerlitz::{Answer, ArmyAction, FederationNumber, Situation},
};
use leptos::prelude::*;

#[component]
pub fn ShotAt(side: Side) -> impl IntoView {
    let (game, form) = (use_game(), battle_draft("shot-at"));
    let risk = move |roll| form.submit(Some(for_army(side, ArmyAction::ShotAt(roll)).with_result()));
    let refusal = move || game.battle(|battle| battle.may_be_shot_at(side).err().map(Reason::from));
    let has_fallen = Memo::new(move |_| game.battle(|battle| battle.army(side).fallen().is_some()));
    let sheet = move |has_fallen| match has_fallen {
        true => view! { <Checks side /> }.into_any(),
        false => view! {
            <Page title="Shot at" has_undo=true>
                <div class="card">
                    <Text class="strong" text="1% chance that he is killed" />
                    <Explained
                        text="Roll once each time that his federation is shot at. Only 00 kills."
                        rule=Rule::ShotAt
                    />
                </div>
                <Hint text=move || game.battle(|battle| commander_line(battle, side)) />
                <Foot slot>
                    <Show when=move || refusal().is_none() fallback=move || view! { <Objection reason=refusal /> }>
                        <PercentilePad form on_roll=Callback::new(risk) />
                    </Show>
                </Foot>
            </Page>
        }
        .into_any(),
    };
    view! { <For each=move || [has_fallen.get()] key=bool::clone children=sheet /> }
}

#[component]
pub fn Checklist() -> impl IntoView {
    let (game, army) = (use_game(), use_army());
    let has_fallen = move || game.battle(|battle| battle.army(army.get()).fallen().is_some());
    let sheet = move |(side, has_fallen)| match has_fallen {
        true => view! { <Checks side army /> }.into_any(),
        false => view! {
            <Page title="Checks" has_undo=true>
                <ArmyChips army />
                <Hint text="This army's commander has not been killed." />
                <Link label="Commander" href=href(Screen::Commander) />
            </Page>
        }
        .into_any(),
    };
    view! { <For each=move || [(army.get(), has_fallen())] key=Clone::clone children=sheet /> }
}

/// One federation's line, with the roll that is typed for it and not yet entered.
#[derive(Clone, Copy)]
struct Line {
    piece: Piece,
    form: Form,
    roll: Field<Percentile>,
}

impl Line {
    fn new(side: Side, number: FederationNumber) -> Self {
        let form = battle_draft(&format!("death-{}-{number}", side.key()));
        Self { piece: Piece { side, number }, form, roll: form.optional(format!("roll-{number}"), "") }
    }

    fn answer(self, answer: Answer) -> Intent {
        for_army(self.piece.side, ArmyAction::AnswerDeathCheck(self.piece.number, answer))
    }

    fn enter(self) {
        self.form.submit(self.roll.get().map(|roll| self.answer(Answer::Roll(Roll::Entered(roll)))));
    }
}

#[derive(Clone, PartialEq)]
struct Check {
    number: FederationNumber,
    title: String,
    /// `None` until its EF is given.
    working: Option<Sum>,
    /// Whether it passed, and its roll.
    result: Option<(bool, Option<i32>)>,
}

#[component]
fn Checks(side: Side, #[prop(optional)] army: Option<ChosenArmy>) -> impl IntoView {
    let game = use_game();
    let lines: Vec<_> =
        game.battle(|battle| battle.army(side).federations.iter().map(|it| Line::new(side, it.number)).collect());
    let lines = StoredValue::new(lines);
    let checks = Memo::new(move |_| {
        game.battle(|battle| {
            let checks = battle.checklist(side).into_iter().map(|line| Check {
                number: line.federation.number,
                title: piece::name(line.federation)
                    + &line.morale.as_ref().map(|it| format!(": {}%", it.chance)).unwrap_or_default(),
                working: line.morale.map(|morale| morale.working),
                result: line.passed.map(|passed| (passed, line.roll)),
            });
            checks.collect::<Vec<_>>()
        })
    });
    let listed = move || {
        let with_line =
            |check: Check| Some((*lines.read_value().iter().find(|line| line.piece.number == check.number)?, check));
        checks.get().into_iter().filter_map(with_line).collect::<Vec<_>>()
    };
    let owed = move || {
        listed().into_iter().filter(|(_, check)| check.result.is_none()).map(|(line, _)| line).collect::<Vec<_>>()
    };
    // The typed rolls are entered first, so that the app rolls only for the empty lines.
    let roll_the_rest = move || {
        if let Some(bad) = owed().iter().find(|line| !line.roll.input().is_valid()) {
            return bad.form.lead_to_fault();
        }
        let (typed, empty): (Vec<_>, Vec<_>) = owed().into_iter().partition(|line| line.roll.get().is_some());
        typed.into_iter().for_each(Line::enter);
        if !empty.is_empty() {
            game.play_for(side, ArmyAction::RollTheRest);
        }
    };
    let router = use_router();
    let done = move || {
        let fled = move || checks.read().iter().filter(|check| matches!(check.result, Some((false, _)))).count();
        view! {
            <div class="spread">
                <Text
                    class="strong"
                    text=move || format!("All checks are made. {} of {} fled.", fled(), checks.read().len())
                />
                <Button class="primary" label="Done" on_press=move || router.close() />
            </div>
        }
    };
    let cwb_army = game.view(|view| Some(view.cwb()?.armies().next()?.id)).filter(|_| side == game.side());
    view! {
        <Page title="The commander is killed" has_undo=true>
            {army.map(|army| view! { <ArmyChips army /> })}
            <Explained
                text=format!(
                    "Every federation that is not fleeing checks at {}%, with no bonus, and flees if it fails.",
                    Figure::from(Situation::CommanderKilled.modifier()),
                )
                rule=Rule::Death
            />
            <Show when=move || { checks.read().iter().filter(|check| check.working.is_none()).count() > 1 }>
                <MissingEf side />
            </Show>
            <List>
                <For
                    each=listed
                    key=|(_, check)| format!("{} {} {:?}", check.number, check.title, check.result)
                    let((line, check))
                >
                    <CheckLine line check />
                </For>
            </List>
            <CostOfDeath side />
            {cwb_army
                .map(|army| {
                    view! { <LinkButton label="Log the CWB leader loss" href=href(Screen::LeaderLoss(army)) /> }
                })}
            <Foot slot>
                <Show when=move || !owed().is_empty() fallback=done>
                    <div class="spread">
                        <Text
                            class="strong"
                            text=move || format!("{} of {} to go", owed().len(), checks.read().len())
                        />
                        <Button class="primary" label="Roll the rest" on_press=roll_the_rest />
                    </div>
                </Show>
            </Foot>
        </Page>
    }
}

#[component]
fn CheckLine(line: Line, check: Check) -> impl IntoView {
    let Check { number, title, working, result } = check;
    if let Some((passed, roll)) = result {
        let (outcome, tone) = if passed { ("passed", Tone::Good) } else { ("flees", Tone::Warning) };
        let text = roll.map(|roll| format!("{roll}: ")).unwrap_or_default() + outcome;
        return view! {
            <Item class="spread">
                <b>{title}</b>
                <Badge text tone />
            </Item>
        }
        .into_any();
    }
    let Some(working) = working else {
        return view! {
            <Item class="stack">
                <MissingEf side=line.piece.side only=number />
            </Item>
        }
        .into_any();
    };
    let button = move |label: &'static str, answer| {
        view! {
            <Button
                label
                name=format!("{label}: federation {number}")
                on_press=move || line.form.submit(Some(line.answer(answer)))
            />
        }
    };
    let is_blank = move || line.roll.if_given() == Some(None);
    view! {
        <Item class="stack">
            <b>{title}</b>
            <div class="sum">
                <Terms sum=working />
            </div>
            <div class="check">
                <OneLine
                    class="unlabelled"
                    button="Enter roll"
                    has_button=move || !is_blank()
                    name=format!("Enter roll: federation {number}")
                    on_submit=move || line.enter()
                >
                    <TextBox
                        input=line.roll
                        label=format!("Roll of federation {number}")
                        example="00–99"
                        keyboard=Keyboard::Digits
                    />
                </OneLine>
                <Show when=is_blank>{button("Pass", Answer::Passed)} {button("Fail", Answer::Failed)}</Show>
            </div>
        </Item>
    }
    .into_any()
}
