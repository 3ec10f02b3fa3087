//! The rolls that are owed. The next has its working under the report, and its dice at the foot.

use crate::ui::{
    form::Form,
    parts::{
        goals::{RadiusFields, RadiusQuestions},
        hq::{HqAtWriting, HqMark},
        modifiers::{ModifierFields, OtherModifiers},
        rating::{OnceRated, unrated},
        reminders::RollReminders,
        stoppage::{SeniorChoice, lacks_senior},
    },
    route::Screen,
    router::href_to,
    state::use_game,
    widgets::{
        AcceptanceWorking, Badge, Button, DicePad, Each, EntryLink, Explained, Hint, Item, Link, List, Reactive,
        RuleLink, Section, StoppageWorking, Text, Tone, When,
    },
};
use adjutant::engine::{
    Keyword, Rule, counted,
    cwb::{self, Action, CommandId, Modifier, OrderNumber, Owed, Refusal, Step, Target, Time},
};
use leptos::prelude::*;

/// More than this are made one after another anyway.
const MOST_LISTED: usize = 12;
pub const ENDS_ORDERS: &str = "Rolling ends this turn's order writing.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OwedRoll {
    order: OrderNumber,
    command: CommandId,
    step: Step,
    turn: Time,
}

/// The roll that comes next. The player may pick any that the rules take at the same point.
#[derive(Clone, Copy)]
pub struct DueRoll {
    pick: Form,
    next: Memo<Option<OwedRoll>>,
}

impl DueRoll {
    pub fn new() -> Self {
        let game = use_game();
        let pick = Form::draft("next-roll").about(move || game.cwb(|view| view.now().to_string()));
        let next = Memo::new(move |_| {
            let picked = pick.text("order").and_then(|number| number.parse().ok());
            game.cwb(|view| {
                let owed = view.owed();
                owed.iter()
                    .find(|roll| Some(roll.order.number()) == picked && roll.is_ready)
                    .or(owed.first())
                    .map(OwedRoll::of)
            })
        });
        Self { pick, next }
    }

    pub fn get(self) -> Option<OwedRoll> {
        self.next.get()
    }

    pub fn key(self) -> String {
        format!("{:?}", self.get())
    }
}

impl OwedRoll {
    fn of(owed: &Owed) -> Self {
        Self { order: owed.order.number(), command: owed.command.id, step: owed.step, turn: owed.turn }
    }

    /// What is entered for it is for this roll alone, and not for the order's next.
    fn form(self) -> (Form, ModifierFields) {
        let form = Form::draft(&format!("roll-{}", self.order)).about(format!("{} {}", self.turn, self.step.key()));
        let targets: &[_] =
            if self.step == Step::Stoppage { &[Target::StoppageDice] } else { &[Target::Value, Target::Column] };
        (form, ModifierFields::keeping(form, &self.prefix(), targets, Signal::default()))
    }

    fn prefix(self) -> String {
        format!("roll-{}-", self.order)
    }

    /// The leader whose rating it waits for.
    fn unrated(self, view: cwb::View) -> Option<CommandId> {
        unrated(view.require_ratings_for(view.owed().iter().find(|owed| Self::of(owed) == self)?).err())
    }

    /// Whether it could use a fallen leader's rating.
    fn waits_for_successor(self, view: cwb::View) -> bool {
        self.step != Step::Delay && view.owes_successor()
    }

    /// What its working comes to.
    fn figure(self, view: cwb::View, modifiers: &[Modifier]) -> Option<String> {
        match self.step {
            _ if self.waits_for_successor(view) => Some(Refusal::SuccessorOwed.to_string()),
            Step::Stoppage if !lacks_senior(self.command) && self.unrated(view).is_none() => {
                Some(format!("Needs {}+.", view.stoppage(view.command(self.command)?, modifiers).needed))
            }
            Step::Acceptance => {
                let acceptance = view.acceptance(view.order(self.order)?, modifiers).ok()?;
                Some(format!("Value {}, column {}.", acceptance.value.figure(), acceptance.column))
            }
            _ => None,
        }
    }

    fn title(self, view: cwb::View) -> Option<String> {
        let (number, name, status) =
            (self.order, view.called(view.command(self.command)?), view.order(self.order)?.status());
        Some(match (self.step, status.accepted_up_to()) {
            (Step::Stoppage, _) if view.vanguard(view.command(self.command)?).is_some() => {
                format!("{name}'s divisions: attack stoppage")
            }
            (Step::Stoppage, _) => format!("{name}: attack stoppage"),
            (_, Some(1)) => format!("#{number} {name}, {status}: accepted on 1"),
            (_, Some(highest)) => format!("#{number} {name}, {status}: accepted on 1–{highest}"),
            (_, None) => format!("#{number} {name}: acceptance"),
        })
    }
}

#[component]
pub fn RollWorking(roll: OwedRoll) -> impl IntoView {
    let (game, (_, modifiers)) = (use_game(), roll.form());
    let working = match roll.step {
        Step::Delay => {
            return view! { <Explained text="A delayed order rolls one die each turn." rule=Rule::Delay /> }.into_any();
        }
        Step::Stoppage => {
            let stoppage = Memo::new(move |_| {
                game.cwb(|view| Some(view.stoppage(view.command(roll.command)?, &modifiers.get()?))).filter(|_| {
                    !lacks_senior(roll.command)
                        && game.cwb(|view| roll.unrated(view).is_none() && !roll.waits_for_successor(view))
                })
            });
            view! {
                <Reactive>{stoppage.get().map(|stoppage| view! { <StoppageWorking stoppage /> })}</Reactive>
                <Link label="Wrecked divisions, or not under fire?" href=href_to(Screen::Command, roll.command) />
            }
            .into_any()
        }
        _ => {
            let acceptance =
                Memo::new(move |_| game.cwb(|view| view.acceptance(view.order(roll.order)?, &modifiers.get()?).ok()));
            view! { <AcceptanceWorking acceptance /> }.into_any()
        }
    };
    view! {
        <div class="card due">
            <Text class="label" text=move || game.cwb(|view| roll.title(view)).unwrap_or_default() />
            {working}
            <OtherModifiers fields=modifiers />
        </div>
    }
    .into_any()
}

#[component]
pub fn RollDock(roll: OwedRoll) -> impl IntoView {
    let (game, (form, modifiers), OwedRoll { order, command, step, turn }) = (use_game(), roll.form(), roll);
    let name = Memo::new(move |_| game.cwb(|view| roll.title(view)).unwrap_or_default());
    let when = move || {
        game.cwb(|view| {
            if turn == view.now() { "Due now".to_owned() } else { format!("Owed from {}", turn.seen_from(view.now())) }
        })
    };
    let hq = Memo::new(move |_| {
        game.cwb(|view| HqAtWriting::of(view, view.order(order).filter(|_| step != Step::Stoppage)?))
    });
    let goal_takers = Memo::new(move |_| {
        let clauses = game.cwb(|view| {
            view.order(order).filter(|_| step != Step::Stoppage).map(|order| order.dispatch.draft.clauses.clone())
        });
        clauses.into_iter().flatten().map(|clause| clause.division).collect()
    });
    let radius = RadiusFields::new(form, &roll.prefix(), goal_takers);
    let ends_orders = move || game.cwb(|view| view.is_writing() && turn == view.now());
    let gist = move || {
        let figure = game.cwb(|view| roll.figure(view, &modifiers.get()?)).unwrap_or_default();
        format!("{figure} {}", if ends_orders() { ENDS_ORDERS } else { "" }).trim().to_owned()
    };
    let play = move |action: Option<Action>| form.submit(action.map(Into::into));
    let pad = move || match step {
        Step::Delay => view! {
            <DicePad
                name
                on_roll=move |roll| play(
                    Some(Action::RollDelay {
                        order,
                        roll,
                        out_of_radius: radius.out_of_radius(),
                    }),
                )
            />
        }
        .into_any(),
        _ => {
            let action = move |roll, modifiers| match step {
                Step::Stoppage => Action::RollStoppage { command, roll, modifiers },
                _ => Action::RollAcceptance { order, roll, modifiers, out_of_radius: radius.out_of_radius() },
            };
            view! { <DicePad name on_roll=move |roll| play(modifiers.get().map(|modifiers| action(roll, modifiers))) /> }.into_any()
        }
    };
    view! {
        <div class="spread dock">
            <a class="strong" href=href_to(Screen::Order, order)>
                {name}
                {move || {
                    hq.get()
                        .map(|side| {
                            view! {
                                " "
                                <HqMark side />
                            }
                        })
                }}
            </a>
            <Badge text=when tone=Tone::Warning />
        </div>
        <Hint text=gist />
        <RollReminders command=Some(command) step />
        <RadiusQuestions fields=radius />
        {(step == Step::Stoppage).then(|| view! { <SeniorChoice corps=command /> })}
        <When when=move || {
            (step != Step::Stoppage || !lacks_senior(command)) && !game.cwb(|view| roll.waits_for_successor(view))
        }>
            <OnceRated leader=move || game.cwb(|view| roll.unrated(view))>{pad()}</OnceRated>
        </When>
    }
}

/// After a jump of the clock: how many rolls it has left owed, and two ways past them.
#[component]
pub fn MissedRolls() -> impl IntoView {
    let game = use_game();
    let count = Memo::new(move |_| game.cwb(|view| view.missed_rolls()));
    view! {
        <When when=move || count.get() != 0>
            <div class="card">
                <Text
                    class="strong"
                    text=move || format!("Up to {} owed from the turns passed over.", counted(count.get(), "roll"))
                />
                <div class="row">
                    <Button label="Waive them" on_press=move || game.play(Action::WaiveMissed) />
                    <Button class="accent" label="Roll the rest" on_press=move || game.play(Action::RollMissed) />
                </div>
                <RuleLink rule=Rule::MissedRolls />
            </div>
        </When>
    }
}

#[component]
pub fn LaterRolls(due: DueRoll) -> impl IntoView {
    let game = use_game();
    let later = Memo::new(move |_| {
        game.cwb(|view| {
            let line = |owed: &Owed| {
                let when = format!("{} roll of {}", owed.step, owed.turn.seen_from(view.now()));
                (owed.order.number(), view.called(owed.command), when, owed.is_ready)
            };
            view.owed()
                .iter()
                .filter(|owed| Some(OwedRoll::of(owed)) != due.get())
                .take(MOST_LISTED)
                .map(line)
                .collect::<Vec<_>>()
        })
    });
    let line = move |(number, name, detail, is_ready): (OrderNumber, String, String, bool)| {
        let title = format!("#{number} {name}");
        let pick = move || due.pick.set("order", &number.to_string());
        let pick =
            is_ready.then(|| view! { <Button label="Roll next" name=format!("Roll next: {title}") on_press=pick /> });
        view! {
            <Item class="spread">
                <EntryLink title detail href=href_to(Screen::Order, number) />
                {pick}
            </Item>
        }
    };
    view! {
        <When when=move || !later.read().is_empty()>
            <Section title="Also due">
                <List>
                    <Each each=move || later.get() key=Clone::clone children=line />
                </List>
            </Section>
        </When>
    }
}
