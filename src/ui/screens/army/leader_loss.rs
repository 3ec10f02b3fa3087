//! Leader loss: each post is filled at once, so the vacancies cascade.

use super::acting::seniors;
use crate::ui::{
    form::{Chips, Choice, Field, Form, StartOver, Toggle},
    parts::{
        commands::{self},
        leader::{LeaderFields, LeaderInputs},
        page::{Foot, Page},
    },
    state::{Intent, use_game},
    widgets::{Button, Explained, Hint},
};
use adjutant::engine::{
    Rule,
    cwb::{self, Action, Command, CommandId, Handover, Level, Succession},
};
use leptos::prelude::*;
use std::iter::successors;

const REPLACEMENT: &str = "new";
const NOBODY: &str = "none";

/// A post, and who takes it if it falls vacant.
type Vacancy = (CommandId, Field<CommandId>);

#[component]
pub fn LeaderLoss(id: CommandId) -> impl IntoView {
    let game = use_game();
    let post_name =
        move |id| game.cwb(|view| view.command(id).map(|it| it.profile.name.to_string())).unwrap_or_default();
    let is_army = move || game.cwb(|view| view.command(id).is_some_and(Command::is_army));
    let lost = move || game.cwb(|view| view.command(id).map(|it| commands::label(view, it))).unwrap_or_default();
    let form = Form::draft(&format!("loss-{id}")).about(lost);
    let vacancy = |post: CommandId| {
        (
            post,
            form.choice(
                format!("post-{post}"),
                Signal::derive(move || game.cwb(|view| successors_offered(view, post))),
                "",
            ),
        )
    };
    let posts: StoredValue<Vec<Vacancy>> =
        StoredValue::new(game.cwb(|view| view.commands().iter().map(|it| vacancy(it.id)).collect()));
    let find = move |id| posts.read_value().iter().find(|(post, _)| *post == id).copied();
    let heir = move || find(id)?.1.get();
    let keeps_corps = form.flag("keeps-corps", false);
    let only_acts = move || is_army() && heir().is_some() && keeps_corps.is_on();
    let vacancies =
        move || successors(find(id), |(_, heir)| find(heir.get()?).filter(|_| !only_acts())).collect::<Vec<_>>();
    let ends_with = move |choice| vacancies().last().is_some_and(|(_, heir)| heir.input().holds(choice));
    let promoted =
        move || vacancies().iter().filter_map(|(_, heir)| heir.get()).filter(|_| !only_acts()).collect::<Vec<_>>();
    let replacement = LeaderFields::asked(form, "");

    let deputies = Signal::derive(move || game.cwb(|view| deputies(view, id, heir())).unwrap_or_default());
    let deputy = form.choice::<CommandId>("acting", deputies, "");
    let acting = move || if only_acts() { heir() } else { deputy.get() };
    let is_elsewhere = form.flag("elsewhere", Signal::derive(move || !promoted().is_empty() || acting().is_some()));
    let moves_hq = move || {
        let is_filled = ends_with(REPLACEMENT) || !promoted().is_empty();
        game.cwb(|view| {
            view.command(id).is_some_and(|lost| view.succession_moves_hq(lost, is_filled, acting().is_some()))
        })
    };
    let question = move || {
        if !(ends_with(REPLACEMENT) || ends_with(NOBODY) || only_acts()) {
            "Choose who takes the post."
        } else if !deputies.read().is_empty() && deputy.input().holds("") {
            "Choose who acts for the army."
        } else {
            ""
        }
    };
    let handover = move || {
        let replacement = if ends_with(REPLACEMENT) { Some(replacement.get()?) } else { None };
        let from_another_hex = moves_hq() && is_elsewhere.is_on();
        let succession = Succession { command: id, promoted: promoted(), replacement, from_another_hex };
        Some(Intent::closing(Action::HandOver(Handover::new(succession, acting()))))
    };
    view! {
        <Page title=move || format!("New leader for {}", post_name(id))>
            <Explained
                text="The senior leader below takes a post, by the ranks on the counters or the list in your game. Orders stay with the command."
                rule=Rule::LeaderLoss
            />
            <For each=vacancies key=|(post, _)| *post let((post, input))>
                <Chips input label=move || format!("Who takes {}", post_name(post)) />
                <Show when=move || post == id && is_army() && heir().is_some()>
                    <Toggle flag=keeps_corps label="He keeps his corps, as acting commander" />
                </Show>
            </For>
            <Show when=move || ends_with(REPLACEMENT)>
                <LeaderInputs fields=replacement label="Replacement" />
            </Show>
            <Show when=move || !deputies.read().is_empty()>
                <Chips input=deputy label="Who acts for the army now" />
            </Show>
            <Show when=moves_hq>
                <Toggle flag=is_elsewhere label="The new commander is in another hex, so the HQ turns moving" />
            </Show>
            <StartOver form />
            <Foot slot>
                <Show when=move || question().is_empty() fallback=move || view! { <Hint text=question /> }>
                    <Button class="primary" label="Fill the post" on_press=move || form.submit(handover()) />
                </Show>
            </Foot>
        </Page>
    }
}

fn fixed(value: &str, label: &str) -> Choice {
    Choice { is_likely: true, ..Choice::new(value, label) }
}

/// Those directly under the post come first. A division goes to a replacement unless the player says otherwise.
fn successors_offered(view: cwb::View, post: CommandId) -> Vec<Choice> {
    let Some(post) = view.command(post) else { return Vec::new() };
    let (own, others): (Vec<_>, Vec<_>) = view
        .heirs(post)
        .map(|(heir, is_likely)| Choice { is_likely, ..commands::choice(view, heir) })
        .partition(|junior| junior.is_likely);
    let undecided =
        (post.is_army() || (post.profile.level < Level::Division && !own.is_empty())).then_some(Choice::UNDECIDED);
    let nobody = (!post.profile.level.needs_leader()).then(|| fixed(NOBODY, "Nobody"));
    undecided.into_iter().chain([fixed(REPLACEMENT, "A replacement")]).chain(own).chain(others).chain(nobody).collect()
}

/// Who may act for the army next, if `lost` is its acting commander.
fn deputies(view: cwb::View, lost: CommandId, heir: Option<CommandId>) -> Option<Vec<Choice>> {
    let army = view.army_of(view.command(lost)?);
    view.acting(army).filter(|acting| acting.id == lost)?;
    let successor =
        heir.and_then(|id| view.command(id)).map_or("His replacement".to_owned(), |it| commands::label(view, it));
    let others = seniors(view, army).filter(|it| it.id != lost).map(|it| commands::choice(view, it));
    Some(
        [Choice::UNDECIDED]
            .into_iter()
            .chain(others)
            .chain([fixed(&lost.to_string(), &successor), fixed(NOBODY, "Nobody")])
            .collect(),
    )
}
