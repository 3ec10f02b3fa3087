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
use {
    findings::Findings,
    hosts::Hosts,
    orders::Orders,
    planner::Planner,
    scene::{Scene, with_area},
    sheet::RowList,
};

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Orders,
    BestPlace,
    Check,
}

#[component]
pub fn PlanScreen() -> impl IntoView {
    let planner = Planner::new();
    let Planner { game, staging, stage, picked, field, .. } = planner;
    let (tool, is_wide) = (RwSignal::new(Tool::Orders), expect_context::<Surroundings>().is_wide);
    let host = Memo::new(move |_| {
        let previewed = picked.read().first().map(|row| row.federation).filter(|_| tool.get() == Tool::BestPlace);
        previewed.or(staging.read().plan.commander)
    });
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

    let tap = move |cell| {
        if tool.get() != Tool::Orders {
            planner.pick(Vec::from_iter(planner.at(cell).pop()))
        } else {
            planner.tap(cell)
        }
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
        (Tool::BestPlace | Tool::Check, _) => String::new(),
        (_, Some(next)) => format!("Tap troops, or a free cell to add {next}."),
        _ if picked.read().is_empty() => "Tap one federation, or several.".to_owned(),
        _ => format!(
            "Tap a cell for {}.",
            if stage.get() == Stage::Start { "the start".to_owned() } else { stage.get().label().to_lowercase() }
        ),
    };
    let chip = move |chosen: Tool, label: TextProp| view! { <Button label pressed=move || tool.get() == chosen on_press=move || tool.set(chosen) /> };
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
                        Tool::BestPlace => view! { <Hosts planner /> }.into_any(),
                        Tool::Check => view! { <Findings planner lens findings /> }.into_any(),
                    }}
                    <div role="group" class="chips tools" aria-label="Tool">
                        {chip(Tool::Orders, "Orders".into())}
                        {chip(Tool::BestPlace, "Best place".into())}
                        {chip(Tool::Check, check.into())}
                        <LinkButton label="Sheet" href=href(Screen::TurnSheet) />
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
        <div role="group" class="keys stages" aria-label="Stage">
            {Stage::ALL.iter().map(key).collect_view()}
        </div>
        <Show when=move || planner.picked.read().is_empty()>
            <Explained class="caption" text="Where troops are sent, not when they arrive." rule=Rule::Stages />
        </Show>
    }
}
