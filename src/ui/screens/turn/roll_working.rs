//! The working of the roll that comes next, under the report.

use super::due::OwedRoll;
use crate::ui::{
    parts::{modifiers::OtherModifiers, stoppage::lacks_senior},
    route::Screen,
    router::href,
    state::use_game,
    widgets::{AcceptanceWorking, Explained, Link, StoppageWorking, Text},
};
use adjutant::engine::{Rule, cwb::Step};
use leptos::prelude::*;

#[component]
pub fn RollWorking(roll: OwedRoll) -> impl IntoView {
    let (game, (_, modifiers)) = (use_game(), roll.form());
    let working = match roll.step {
        Step::Delay if game.cwb(|view| view.order(roll.order).and_then(|it| view.locked_by(it)).is_some()) => {
            let text = "After a distorted order, nothing may be sent to him until he rolls a 6.";
            return view! { <Explained text rule=Rule::DistortionLock /> }.into_any();
        }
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
                {move || stoppage.get().map(|stoppage| view! { <StoppageWorking stoppage /> })}
                <Link label="Wrecked divisions, or not under fire?" href=href(Screen::Command(roll.command)) />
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
