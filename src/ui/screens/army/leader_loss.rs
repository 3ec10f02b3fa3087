//! Leader loss: each post is filled at once, so the vacancies cascade.

use crate::ui::{
    form::{Chips, Choice, Field, Form, StartOver, Toggle},
    parts::{
        commands::{self, LeaderFields, LeaderInputs},
        page::{Foot, Page},
    },
    state::{Intent, use_game},
    widgets::{Button, Each, Explained, Hint, When},
};
use adjutant::engine::{
    Rule,
    cwb::{self, Action, CommandId, Succession},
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
    let lost = move || game.cwb(|view| view.command(id).map(|it| commands::label(view, it))).unwrap_or_default();
    let form = Form::draft(&format!("loss-{id}")).about(lost);
    let vacancy = |post: CommandId| {
        (post, form.choice(format!("post-{post}"), Signal::derive(move || game.cwb(|view| heirs(view, post))), ""))
    };
    let posts: StoredValue<Vec<Vacancy>> =
        StoredValue::new(game.cwb(|view| view.commands().iter().map(|it| vacancy(it.id)).collect()));
    let vacancies = move || {
        let find = |id| posts.read_value().iter().find(|(post, _)| *post == id).copied();
        successors(find(id), |(_, heir)| find(heir.get()?)).collect::<Vec<_>>()
    };
    let ends_with = move |choice| vacancies().last().is_some_and(|(_, heir)| heir.input().holds(choice));
    let promoted = move || vacancies().iter().filter_map(|(_, heir)| heir.get()).collect::<Vec<_>>();
    let replacement = LeaderFields::new(form, "", Signal::default());
    let is_elsewhere = form.flag("elsewhere", Signal::derive(move || !promoted().is_empty()));
    let moves_hq = move || {
        let has_hq =
            game.cwb(|view| view.command(id).is_some_and(|it| it.is_army()) && view.options().hq_rule.tracks_hq());
        has_hq && (ends_with(REPLACEMENT) || !promoted().is_empty())
    };
    let succession = move || {
        let replacement = if ends_with(REPLACEMENT) { Some(replacement.get()?) } else { None };
        let from_another_hex = moves_hq() && is_elsewhere.is_on();
        Some(Intent::closing(Action::LoseLeader(Succession {
            command: id,
            promoted: promoted(),
            replacement,
            from_another_hex,
        })))
    };
    view! {
        <Page title=move || format!("New leader for {}", post_name(id))>
            <Explained
                text="Choose who takes each post. Orders and anti-initiative stay with the command."
                rule=Rule::LeaderLoss
            />
            <Each each=vacancies key=|(post, _)| *post let((post, input))>
                <Chips input label=move || format!("Who takes {}", post_name(post)) />
            </Each>
            <When when=move || ends_with(REPLACEMENT)>
                <LeaderInputs fields=replacement label="Replacement" />
            </When>
            <When when=moves_hq>
                <Toggle flag=is_elsewhere label="The new commander is in another hex, so the HQ turns moving" />
            </When>
            <StartOver form />
            <Foot slot>
                <When
                    when=move || ends_with(REPLACEMENT) || ends_with(NOBODY)
                    fallback=|| view! { <Hint text="Choose who takes the post." /> }
                >
                    <Button class="primary" label="Fill the post" on_press=move || form.submit(succession()) />
                </When>
            </Foot>
        </Page>
    }
}

/// Those directly under the post come first.
fn heirs(view: cwb::View, post: CommandId) -> Vec<Choice> {
    let Some(post) = view.command(post) else { return Vec::new() };
    let juniors = view.commands().into_iter().filter(|junior| junior.may_be_promoted_to(post));
    let mut juniors: Vec<_> = juniors
        .map(|it| Choice { is_likely: it.profile.parent == Some(post.id), ..commands::choice(view, it) })
        .collect();
    juniors.sort_by_key(|junior| !junior.is_likely);
    let fixed = |value, label| Choice { is_likely: true, ..Choice::new(value, label) };
    let nobody = (!post.profile.level.needs_leader()).then(|| fixed(NOBODY, "Nobody"));
    [Choice::UNDECIDED, fixed(REPLACEMENT, "A replacement")].into_iter().chain(juniors).chain(nobody).collect()
}
