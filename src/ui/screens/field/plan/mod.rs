//! Plan: where should the commander ride, given where everyone is going?

mod findings;
mod hosts;
mod orders;
mod planner;
mod rows;
mod scene;
mod sheet;

pub use rows::PlanRows;
pub use sheet::TurnSheetScreen;

use super::{
    lens::{self, Lens, Vantage},
    map::{Map, Touch},
};
use crate::ui::{
    form::Form,
    parts::page::{Foot, Page},
    route::Screen,
    router::href,
    state::Surroundings,
    widgets::{Button, Explained, LinkButton},
};
use adjutant::engine::{
    Bounded, Keyword, Rule,
    austerlitz::{Cell, FederationNumber, Stage},
    numbered,
};
use leptos::prelude::*;
use strum::{Display, EnumString};
use {
    findings::Findings,
    hosts::Hosts,
    orders::Orders,
    planner::Planner,
    scene::{Scene, with_area},
    sheet::RowList,
};

#[derive(Clone, Copy, Default, PartialEq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Tool {
    #[default]
    Orders,
    BestPlace,
    Check,
}

#[component]
pub fn PlanScreen() -> impl IntoView {
    let planner = Planner::new();
    let Planner { game, staging, stage, picked, field, .. } = planner;
    let (link, is_wide) = (Form::link(), expect_context::<Surroundings>().is_wide);
    // In the link, so that Back from a rule or from the sheet returns to it.
    let tool: Memo<Tool> = Memo::new(move |_| link.text("tool").and_then(|tool| tool.parse().ok()).unwrap_or_default());
    let commander = Memo::new(move |_| staging.read().plan.commander);
    let previewed = RwSignal::new(None);
    Effect::watch(move || (tool.get(), commander.get()), move |_, _, _| previewed.set(None), false);
    let host = Memo::new(move |_| previewed.get().or(commander.get()));
    let findings =
        Memo::new(move |_| game.battle(|battle| staging.read().findings(battle, &planner.pathfinder.read())));
    let troops = Memo::new(move |_| {
        let sent = lens::corners(staging.read().marches.iter().flat_map(|march| march.cells));
        lens::corners(sent.into_iter().chain(game.battle(|battle| lens::bounds(battle, planner.side()))).flatten())
    });
    let lens = Lens::over(move || planner.army.key(), field, troops, Vantage::default());
    // Not as he sends them: the field must stay under his finger.
    Effect::watch(
        move || (stage.get(), host.get()),
        move |_, _, _| lens.include(with_area(planner, host, |area| lens::corners(lens::extent(area?)))),
        false,
    );

    let tap = move |cell| match tool.get() {
        Tool::Orders => planner.tap(cell),
        Tool::BestPlace => previewed.set(planner.at(cell).pop()),
        Tool::Check => planner.pick(Vec::from_iter(planner.at(cell).pop())),
    };
    let describe = move |cell: Cell| {
        let (there, ground) = (planner.at(cell), field.read().ground(cell));
        let influence = with_area(planner, host, |area| area.map(|area| format!(", {}", area.influence(cell))));
        let troops = (!there.is_empty()).then(|| {
            format!(": {}{}", numbered("federation", there.iter().map(|it| it.get())), influence.unwrap_or_default())
        });
        format!("{cell}{}. {}, altitude {}", troops.unwrap_or_default(), ground.terrain, ground.altitude)
    };
    let touch = Touch {
        tap: Callback::new(tap),
        escape: Callback::new(move |()| planner.pick(Vec::new())),
        describe: Callback::new(describe),
        strokes: None,
    };
    let tip = move || match (tool.get(), planner.recruit()) {
        (Tool::BestPlace, _) => {
            let other = previewed.get().filter(|it| Some(*it) != commander.get());
            other.map(|other| format!("As if he rode with {other}.")).unwrap_or_default()
        }
        (Tool::Check, _) => String::new(),
        (_, Some(next)) => format!("Tap troops, or a free cell to add federation {next}."),
        _ if picked.read().is_empty() => "Tap one federation, or several.".to_owned(),
        _ => format!(
            "Tap a cell for {}.",
            if stage.get() == Stage::Start { "the start".to_owned() } else { stage.get().label().to_lowercase() }
        ),
    };
    let chip = move |chosen: Tool, label: TextProp| view! { <Button label pressed=move || tool.get() == chosen on_press=move || link.set("tool", &chosen.to_string()) /> };
    let check = move || match findings.read().len() {
        0 => "Check ✓".to_owned(),
        count => format!("Check {count}"),
    };
    view! {
        <Page
            title=move || format!("Plan · {}", game.battle(|battle| battle.army(planner.side()).name.to_string()))
            name="Plan"
            fills=true
            has_undo=true
        >
            <Map touch lens tip>
                <Scene planner host />
            </Map>
            <Foot slot>
                <div class="panel beside">
                    <Stages planner host />
                    {move || match tool.get() {
                        Tool::Orders => {
                            view! {
                                <Orders planner />
                                <Show when=move || is_wide.get()>
                                    <RowList planner lens />
                                </Show>
                            }
                                .into_any()
                        }
                        Tool::BestPlace => view! { <Hosts planner previewed /> }.into_any(),
                        Tool::Check => view! { <Findings planner lens findings /> }.into_any(),
                    }}
                    <div role="group" class="chips tools" aria-label="Tool">
                        {chip(Tool::Orders, "Orders".into())}
                        {chip(Tool::BestPlace, "Best place".into())}
                        {chip(Tool::Check, check.into())}
                        <LinkButton label="Sheet" href=href(Screen::TurnSheet) />
                        <Show when=move || game.battle(|battle| battle.replay().is_some())>
                            <LinkButton label="Replay" href=href(Screen::Replay) />
                        </Show>
                    </div>
                </div>
            </Foot>
        </Page>
    }
}

/// Each with the commander's cover there.
#[component]
fn Stages(planner: Planner, host: Memo<Option<FederationNumber>>) -> impl IntoView {
    let key = move |&stage: &Stage| {
        let friends = Memo::new(move |_| {
            let staging = planner.staging.read();
            planner
                .game
                .battle(|battle| Some(staging.cover(staging.area(battle, host.get()?, stage)?, stage).friends()))
        });
        view! {
            <Button
                label=stage.label()
                caption=move || friends.get().map_or("no commander".to_owned(), |friends| format!("{friends} get +1"))
                pressed=move || planner.stage.get() == stage
                on_press=move || planner.focus.update(|focus| focus.stage = stage)
            />
        }
    };
    view! {
        <div role="group" class="keys words stages" aria-label="Stage">
            {Stage::ALL.iter().map(key).collect_view()}
        </div>
        <Show when=move || planner.picked.read().is_empty()>
            <Explained class="caption" text="Where troops are sent, not when they arrive." rule=Rule::Stages />
        </Show>
    }
}
