//! The roll that comes next, with its dice, at the foot.

use super::due::{ENDS_ORDERS, OwedRoll};
use crate::ui::{
    parts::{
        goals::{RadiusFields, RadiusQuestions},
        hq::{HqAtWriting, HqMark},
        rating::OnceRated,
        reminders::RollReminders,
        stoppage::{SeniorChoice, lacks_senior},
    },
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Badge, DicePad, Hint, Tone},
};
use adjutant::engine::cwb::{Action, Step};
use leptos::prelude::*;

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
        <div class="spread">
            <a class="strong" href=href(Screen::Order(order))>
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
        <Show when=move || {
            (step != Step::Stoppage || !lacks_senior(command)) && !game.cwb(|view| roll.waits_for_successor(view))
        }>
            <OnceRated leader=move || game.cwb(|view| roll.unrated(view))>{pad()}</OnceRated>
        </Show>
    }
}
