//! The army at a glance: a band for each formation, with its divisions as tiles.

use crate::ui::{
    parts::{
        battle::{ArmyChips, commander_line, use_army},
        commands::{self},
        page::{Foot, Page},
    },
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Echelon, Entries, Entry, Glyph, Hint, Icon, LinkButton, Section},
};
use adjutant::engine::{
    Bounded, Figure,
    austerlitz::Battle,
    counted,
    cwb::{self, Command, CommandId, Level},
};
use leptos::prelude::*;

#[component]
pub fn ArmyScreen() -> impl IntoView {
    let game = use_game();
    let (has_cwb, has_battle) = (game.has_cwb(), game.has_battle());
    let files = if has_battle {
        "A file, cells from a spreadsheet, or a typed plan"
    } else {
        "A file, or cells pasted from a spreadsheet"
    };
    let rosters = Entry::new("Import or export a roster", files, href(Screen::Roster(None)));
    let losses = (has_cwb && has_battle)
        .then(|| Entry::new("Losses", "The loss sheets, ammunition and the tally", href(Screen::Losses)));
    view! {
        <Page title="Army">
            {has_cwb.then(ChainOfCommand)} {has_battle.then(OnTheField)} <div class="screen-only">
                <Entries entries=Vec::from_iter(losses.into_iter().chain([rosters])) />
            </div> <Foot slot>
                <div class="row">
                    {has_battle
                        .then(|| {
                            view! {
                                <LinkButton
                                    class=if has_cwb { "" } else { "primary" }
                                    label="Add federations"
                                    href=href(Screen::AddFederations)
                                />
                            }
                        })}
                    {has_cwb
                        .then(|| {
                            view! {
                                <LinkButton class="primary" label="Add command" href=href(Screen::AddCommand(None)) />
                            }
                        })}
                </div>
            </Foot>
        </Page>
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Post {
    id: CommandId,
    level: Level,
    label: String,
    facts: String,
    is_off_map: bool,
}

impl Post {
    fn of<'a>(view: cwb::View<'a>, command: &'a Command) -> Self {
        let (profile, anti) = (&command.profile, command.profile.anti_initiative.get());
        let orders = [view.accepted(command.id), view.delayed(command.id)].into_iter().flatten();
        let facts = [
            commands::formation(view, command).map(str::to_owned),
            (anti != 0).then(|| format!("anti-initiative {}", Figure::from(anti))),
            view.superiors(command)
                .next()
                .filter(|it| it.profile.level == Level::Division)
                .map(|it| format!("under {}", view.called(it))),
            (view.acting(view.army_of(command)) == Some(command)).then(|| "acting commander".to_owned()),
            command.is_wrecked().then(|| "wrecked".to_owned()),
            match &profile.arrival {
                Some(arrival) => Some(format!("due {}", arrival.time.seen_from(view.now()))),
                None => (!profile.on_map).then(|| "off the map".to_owned()),
            },
        ];
        let facts: Vec<_> =
            facts.into_iter().flatten().chain(orders.map(|it| format!("#{} {}", it.number(), it.status()))).collect();
        Self {
            id: command.id,
            level: profile.level,
            label: commands::label(view, command),
            facts: facts.join(" · "),
            is_off_map: !profile.on_map,
        }
    }
}

#[component]
fn ChainOfCommand() -> impl IntoView {
    let game = use_game();
    let formations = Memo::new(move |_| {
        game.cwb(|view| {
            let band = |head| {
                (
                    Post::of(view, head),
                    view.goal_takers(head.id)
                        .flat_map(|below| std::iter::once(below).chain(view.goal_takers(below.id)))
                        .map(|below| Post::of(view, below))
                        .collect::<Vec<_>>(),
                )
            };
            view.commands()
                .into_iter()
                .filter(|command| !command.profile.level.holds_goals())
                .map(band)
                .collect::<Vec<_>>()
        })
    });
    let advice = "No commands yet. Add the army with its commander, then the corps or divisions under it.";
    view! {
        <Hint text=move || if formations.read().is_empty() { advice } else { "" } />
        <div role="list" class="formations" aria-label="Chain of command">
            <For each=move || formations.get() key=Clone::clone let((head, members))>
                <Formation head members />
            </For>
        </div>
    }
}

#[component]
fn Formation(head: Post, members: Vec<Post>) -> impl IntoView {
    let class = if head.level == Level::Army { "formation army" } else { "formation" };
    let (add, name) = (href(Screen::AddCommand(Some(head.id))), format!("Add to {}", head.label));
    view! {
        <div role="listitem" class=class>
            <div class="head">
                <PostLink post=head />
                <a class="symbol screen-only" href=add aria-label=name>
                    <Icon glyph=Glyph::Plus />
                </a>
            </div>
            <div class="members">{members.into_iter().map(|post| view! { <PostLink post /> }).collect_view()}</div>
        </div>
    }
}

#[component]
fn PostLink(post: Post) -> impl IntoView {
    let Post { id, level, label, facts, is_off_map } = post;
    view! {
        <a class=if is_off_map { "post apart" } else { "post" } href=href(Screen::Command(id))>
            <Echelon level />
            <b>{label}</b>
            " "
            <span class="caption">{facts}</span>
        </a>
    }
}

#[component]
fn OnTheField() -> impl IntoView {
    let (game, army) = (use_game(), use_army());
    let entries = move |battle: &Battle| {
        let federations = counted(battle.army(army.get()).federations.len(), "federation");
        let groups = battle.army(army.get()).groups.len();
        let printout = (groups > 0).then(|| {
            Entry::new(
                "Printout",
                format!("{}, the strategic points and the ground", counted(groups, "group")),
                href(Screen::Groups),
            )
        });
        let usual = [
            Entry::new("Commander and morale", commander_line(battle, army.get()), href(Screen::Commander)),
            Entry::new(
                "Federations",
                format!("{federations}: numbered groups of battalions"),
                href(Screen::Federations),
            ),
            Entry::new("Plan", "The turn sheet, its check, and his cover at each stage", href(Screen::Plan)),
            Entry::new(
                "Replay",
                if battle.replay().is_some() { "The result, round by round" } else { "Once the result is imported" },
                href(Screen::Replay),
            ),
            Entry::new("End of the battle", "The winner, his gain, and the next battle", href(Screen::BattleEnd)),
        ];
        printout.into_iter().chain(usual).collect::<Vec<_>>()
    };
    view! {
        <Section title="On the field">
            <ArmyChips army />
            <Entries entries=move || game.battle(entries) />
        </Section>
    }
}
