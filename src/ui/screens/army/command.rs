//! A command's sheet: its orders, and all that can befall it in either side's turn.

use crate::ui::{
    form::{Chips, Form},
    parts::{
        commands::{self, Echelon},
        orders::order_entry,
        page::{Foot, Page},
    },
    route::Screen,
    router::href_to,
    state::use_game,
    widgets::{
        Button, Check, DicePad, Entries, Entry, Explained, Glyph, Hint, LinkButton, Objection, Reactive, Reason,
        Section, StoppageWorking, SymbolButton, Text, When, Words,
    },
};
use adjutant::engine::{
    Bounded, Figure, Keyword, Rule,
    cwb::{self, Action, Combat, Command, CommandId, Divisions},
};
use leptos::prelude::*;

#[component]
pub fn CommandSheet(id: CommandId) -> impl IntoView {
    let game = use_game();
    let profile = Memo::new(move |_| game.cwb(|view| view.command(id).map(|it| it.profile.clone())));
    let title = move || game.cwb(|view| view.command(id).map(|it| commands::label(view, it))).unwrap_or_default();
    let orders = move || {
        game.cwb(|view| {
            view.open_orders().filter(|it| it.receiver() == id).map(|it| order_entry(view, it)).collect::<Vec<_>>()
        })
    };
    let hq = move || view! { <Entries entries=vec![Entry::new("HQ", "Its state, its hex and its log", href_to(Screen::Hq, id))] /> };
    view! {
        <Page title has_undo=true>
            <div class="titled">
                <Reactive>{profile.get().map(|it| view! { <Echelon level=it.level /> })}</Reactive>
                <Hint text=move || {
                    game.cwb(|view| view.command(id).map(|it| particulars(view, it))).unwrap_or_default()
                } />
            </div>
            <When when=move || profile.get().is_some_and(|it| !it.on_map)>
                <Button class="accent" label="Enters the map" on_press=move || game.play(Action::EnterMap(id)) />
            </When>
            <Entries title="Orders" entries=orders />
            <When when=move || game.cwb(|view| view.command(id).is_some_and(|it| !it.is_army())) fallback=hq>
                <Stoppage id />
                <Section title="Retreat">
                    <Explained
                        text="Needs no order or roll, and is forced after its HQ is overrun. Its accepted and delayed orders are lost."
                        rule=Rule::Retreat
                    />
                    <Button
                        class="danger"
                        label="Emergency retreat"
                        on_press=move || game.play(Action::EmergencyRetreat(id))
                    />
                </Section>
                <Detaching id />
            </When>
            <Foot slot>
                <div class="row">
                    <LinkButton label="Correct" href=href_to(Screen::CorrectCommand, id) />
                    <LinkButton
                        label=move || {
                            if profile.get().is_some_and(|it| it.leader.is_some()) {
                                "Leader lost"
                            } else {
                                "New leader"
                            }
                        }
                        href=href_to(Screen::LeaderLoss, id)
                    />
                </div>
            </Foot>
        </Page>
    }
}

fn particulars<'a>(view: cwb::View<'a>, command: &'a Command) -> String {
    let (profile, anti) = (&command.profile, command.profile.anti_initiative.get());
    let under = view.superiors(command).next().map(|above| format!(" under {}", view.called(above)));
    let facts = [
        commands::formation(view, command).map(str::to_owned),
        Some(profile.level.label().to_owned() + &under.unwrap_or_default()),
        (anti != 0).then(|| format!("anti-initiative {}", Figure::from(anti))),
        (!profile.on_map).then(|| "off the map".to_owned()),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Each tap here is logged at once.
#[component]
fn Stoppage(id: CommandId) -> impl IntoView {
    let game = use_game();
    let combat = Memo::new(move |_| game.cwb(|view| view.command(id).map(|it| it.combat)).unwrap_or_default());
    let counted =
        Memo::new(move |_| game.cwb(|view| view.command(id).map_or(0, |it| view.counted_divisions(it).get())));
    let report = move |change: &dyn Fn(&mut Combat)| {
        let mut combat = combat.get();
        change(&mut combat);
        game.play(Action::ReportCombat { command: id, combat });
    };
    let late = Memo::new(move |_| {
        game.cwb(|view| view.command(id).filter(|it| view.may_check_late(it)).map(|it| view.stoppage(it, &[])))
    });
    view! {
        <Section title="Attack stoppage">
            <Check
                label="Under fire"
                is_on=move || combat.get().under_fire
                on_press=move || report(&|it| it.under_fire ^= true)
            />
            <Check
                label="Original leader lost"
                is_on=move || combat.get().leader_lost
                on_press=move || report(&|it| it.leader_lost ^= true)
            />
            <Counter
                label="Wrecked divisions"
                count=move || combat.get().wrecked.get()
                on_change=Callback::new(move |count| report(&|it| it.wrecked = count))
            />
            <Counter
                label="Divisions on the map"
                count=move || combat.get().divisions.map_or(counted.get(), Bounded::get)
                on_change=Callback::new(move |count| report(&|it| it.divisions = Some(count)))
            />
            <When when=move || combat.get().divisions.is_some()>
                <Button
                    class="quiet"
                    label=move || format!("Count from the roster ({})", counted.get())
                    on_press=move || report(&|it| it.divisions = None)
                />
            </When>
            <Objection
                class="hint"
                reason=move || game.cwb(|view| view.may_check_stoppage(view.command(id)?).err().map(Reason::from))
            />
            <When when=move || late.read().is_some()>
                <div class="card due">
                    <Text class="strong" text="Missed this turn's check?" />
                    <Reactive>{late.get().map(|stoppage| view! { <StoppageWorking stoppage /> })}</Reactive>
                    <DicePad
                        name="Stoppage roll"
                        on_roll=move |roll| {
                            game.play(Action::RollStoppage {
                                command: id,
                                roll,
                                modifiers: Vec::new(),
                            })
                        }
                    />
                </div>
            </When>
        </Section>
    }
}

#[component]
fn Counter(label: &'static str, #[prop(into)] count: Signal<i32>, on_change: Callback<Divisions>) -> impl IntoView {
    let step = move |glyph, verb: &str, by: i32| {
        let (name, next) = (format!("{verb}: {label}"), move || Divisions::new(count.get() + by).ok());
        view! {
            <SymbolButton
                glyph
                repeats=name.clone()
                name
                disabled=move || next().is_none()
                on_press=move || _ = next().map(|next| on_change.run(next))
            />
        }
    };
    view! {
        <div class="spread">
            <Words class="label" text=label />
            <div class="stepper">
                {step(Glyph::Minus, "Less", -1)} <span class="total">
                    <Reactive>{count.get().to_string()}</Reactive>
                </span> {step(Glyph::Plus, "More", 1)}
            </div>
        </div>
    }
}

#[component]
fn Detaching(id: CommandId) -> impl IntoView {
    let (game, form) = (use_game(), Form::draft(&format!("detach-{id}")));
    let others = Signal::derive(move || {
        game.cwb(|view| {
            let own = &view.command(id).filter(|it| it.profile.level.holds_goals())?.profile;
            Some(commands::choices(view, |other| {
                own.level.fits_under(other.profile.level) && Some(other.id) != own.parent
            }))
        })
        .unwrap_or_default()
    });
    let to = form.choice("to", others, "");
    view! {
        <When when=move || !others.read().is_empty()>
            <Section title="Detaching">
                <Explained text="On the army commander's order." rule=Rule::Detaching />
                <Chips input=to label="Pass it to" />
                <Button
                    label="Detach"
                    on_press=move || form.submit(to.get().map(|to| Action::Detach { command: id, to }.into()))
                />
            </Section>
        </When>
    }
}
