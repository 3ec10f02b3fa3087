//! One order in person to all who attend (10.6c).

use crate::ui::{
    form::{Chips, Flag, Form, Keyboard, StartOver, TextBox, Toggle},
    parts::{
        commands, options,
        page::{Foot, Live, Page},
        rating::{OnceRated, unrated},
    },
    state::{Intent, use_game},
    widgets::{Button, Explained, Objection, OddsBar, Reason, Text, Words},
};
use adjutant::engine::{
    Keyword, OrderText, Rule,
    cwb::{Action, CommandId, Distance, Draft, Issue, Kind, Method, Refusal, SeriesAct},
};
use leptos::prelude::*;

#[component]
pub fn Conference(army: CommandId) -> impl IntoView {
    let (game, form) = (use_game(), Form::draft(&format!("conference-{army}")));
    let leaders = game.cwb(|view| {
        let invited = view.command(army).map(|army| view.may_attend(army)).unwrap_or_default();
        Vec::from_iter(invited.into_iter().map(|it| (it.id, form.flag(format!("with-{}", it.id), false))))
    });
    let leaders = StoredValue::new(leaders);
    let kind = form.keyword_of::<Kind>("type", options::kinds(None), Kind::Simple.key());
    let text = form.field::<OrderText>("text", "");
    let attending = Memo::new(move |_| {
        Vec::from_iter(leaders.get_value().into_iter().filter(|(_, attends)| attends.is_on()).map(|(id, _)| id))
    });
    let quote = move |id: CommandId| {
        let draft = Draft::new(id, Method::InPerson, kind.get()?, Distance::default());
        Some(game.cwb(|view| view.quote_for_any_rule(&draft)))
    };
    let cost = move || {
        let quote = quote(*attending.get().first()?)?.ok()?;
        Some(format!("Cost {} of {}, for all. Each rolls for himself.", quote.cost.figure(), quote.points.left))
    };
    let refusal = move || {
        let refusal = game.cwb(|view| view.may_issue(view.command(army)?, Issue::Conference).err())?;
        Some(Reason::from(Refusal::from(refusal)))
    };
    let hold = move || {
        let confer = SeriesAct::Confer { attending: attending.get(), kind: kind.get()?, text: text.get()? };
        Some(Intent::closing(Action::Series(army, confer)))
    };
    let label = move |id| game.cwb(|view| view.command(id).map(|it| commands::label(view, it))).unwrap_or_default();
    let tick = move |(id, flag): (CommandId, Flag)| view! { <Toggle flag label=move || label(id) /> };
    let odds = move |id: CommandId| {
        let acceptance = Memo::new(move |_| Some(quote(id)?.ok()?.acceptance));
        view! { <OddsBar label=commands::called(game, id) acceptance applies=true /> }
    };

    view! {
        <Page title="Conference">
            <Explained
                text="Once a day he gives one order in person to all who are in the HQ's hex, for the price of one."
                rule=Rule::Conference
            />
            <Words class="label" text="Who is in the HQ's hex" />
            <div class="pairs">{leaders.get_value().into_iter().map(tick).collect_view()}</div>
            <div class="labels-beside">
                <Chips input=kind label="Type" />
            </div>
            <TextBox input=text label="Text (optional)" keyboard=Keyboard::Prose />
            <StartOver form />
            <Live slot>
                <Objection reason=refusal />
                <For each=move || attending.get() key=|id| *id children=odds />
                <Text class="strong" text=move || cost().unwrap_or_default() />
            </Live>
            <Foot slot>
                <OnceRated leader=move || attending.get().into_iter().find_map(|id| unrated(quote(id)?.err()))>
                    <Button class="primary" label="Hold conference" on_press=move || form.submit(hold()) />
                </OnceRated>
            </Foot>
        </Page>
    }
}
