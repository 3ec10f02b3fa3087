//! The fights of one stack and one roll.

use super::{
    board::{Board, Night},
    fire::Chance,
    hex::HexField,
    inputs::Hex,
    markers::{GunsKey, LeaderKey, MarkerKey, MoreKey, StateKeys, sign_of},
    targets::{Letters, LikelyKeys, has_sheet},
};
use crate::ui::{
    form::{BadLink, Codec, Inputs, Spelled, Typed},
    route::CheckKind,
    widgets::{Button, Explained, Words},
};
use adjutant::engine::{
    BadInput, Bounded, Keyword, Rule, Side,
    cwb::{
        self, Probability, Rating,
        combat::{BATTERY, Described, Fight, GunPoints, Marker, Morale, MoraleState, Odds, Rally, Role, Strain, Unit},
        sheets::BrigadeId,
    },
};
use leptos::prelude::*;
use std::fmt::Display;

impl CheckKind {
    pub const ALL: [Self; 5] = [Self::Morale, Self::Stragglers, Self::Recovery, Self::Rally, Self::GunLoss];

    /// Its title, and what it is for.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Morale => ("Morale check", "With no fire"),
            Self::Stragglers => ("Stragglers", "Forced march, or retreat"),
            Self::Recovery => ("Recovery", "Stragglers come back"),
            Self::Rally => ("Rally", "From rout or blood lust"),
            Self::GunLoss => ("Gun loss", "Limbering by the enemy"),
        }
    }

    /// The brigades that the game calls on for it now.
    pub fn called(self, view: cwb::View) -> Vec<BrigadeId> {
        match self {
            Self::Stragglers => view.sheets().owing_retreat_checks(),
            Self::Recovery => view.able_to_recover(),
            Self::Morale | Self::Rally | Self::GunLoss => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Battery(i32);

impl Spelled for Battery {
    fn read(text: &str) -> Result<Self, BadInput> {
        BATTERY.parse(text).map(Self)
    }

    fn spelled(&self) -> String {
        self.0.to_string()
    }
}

#[derive(Clone, PartialEq)]
struct Terms {
    side: Side,
    /// `None` takes a retreat if one is owed, and else a forced march.
    cause: Option<Strain>,
    rallying_from: MoraleState,
    enemy_adjacent: bool,
    rating: Rating,
    battery: Battery,
}

impl Inputs for Terms {
    fn inputs(&mut self, codec: &mut Codec) {
        codec.input("side", &mut self.side);
        codec.input("cause", &mut self.cause);
        codec.input("state", &mut self.rallying_from);
        codec.input("enemy-adjacent", &mut self.enemy_adjacent);
        codec.input("rating", &mut self.rating);
        codec.input("battery", &mut self.battery);
    }
}

#[derive(Clone, Copy)]
pub struct CheckFields {
    kind: CheckKind,
    terms: Typed<Terms>,
    called: Memo<Vec<BrigadeId>>,
    pub unit: HexField,
}

impl CheckFields {
    pub fn new(board: Board, kind: CheckKind) -> Self {
        let start = Terms {
            side: board.game().map_or(Side::A, |game| game.side()),
            cause: None,
            rallying_from: MoraleState::Routed,
            enemy_adjacent: true,
            rating: Rating::nearest(0),
            battery: Battery(BATTERY.max),
        };
        let terms = board.form.keeping("", start);
        let side = Memo::new(move |_| terms.with(|it: &Terms| it.side));
        let called = move || board.game()?.view(|view| Some(kind.called(view.as_side(side.get())?.cwb()?)));
        let called = Memo::new(move |_| called().unwrap_or_default());
        let start = move || match called.read().first() {
            // Every brigade of a retreat must check, so they come up one after another.
            Some(&id) if kind == CheckKind::Stragglers => Hex::of(side.get(), Unit::OnSheet(id)),
            _ if board.game().is_some() => Hex::new(side.get()),
            _ => Hex::of(side.get(), Unit::Described(Described::new(Morale::C))),
        };
        let role = if kind == CheckKind::Morale { Role::Checker } else { Role::Straggler };
        Self { kind, terms, called, unit: HexField::new(board, role, "", Signal::derive(start)) }
    }

    pub fn fight(self) -> Result<Fight, BadLink> {
        let Terms { side, rallying_from, enemy_adjacent, rating, battery, .. } = self.terms.checked()?;
        Ok(match self.kind {
            CheckKind::Morale => Fight::MoraleCheck(self.unit.stack()?),
            CheckKind::Stragglers => Fight::Stragglers(self.unit.stack()?, self.cause()),
            CheckKind::Recovery => Fight::Recovery(self.unit.stack()?),
            CheckKind::GunLoss => Fight::GunLoss(side, GunPoints::nearest(battery.0)),
            CheckKind::Rally => Fight::Rally(Rally {
                enemy_adjacent,
                leader: Some(rating).filter(|it| it.get() > 0),
                ..Rally::new(side, rallying_from)
            }),
        })
    }

    fn cause(self) -> Strain {
        let usual = if self.called.read().is_empty() { Strain::FirstMarch } else { Strain::Retreat };
        self.terms.with(|it| it.cause).unwrap_or(usual)
    }
}

/// A row of keys, of which one is lit.
fn one_of<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    choices: impl IntoIterator<Item = (T, impl Display)>,
    chosen: impl Fn() -> T + Copy + Send + Sync + 'static,
    choose: impl Fn(T) + Copy + Send + Sync + 'static,
) -> AnyView {
    let key = |(value, label): (T, _)| view! { <Button label=format!("{label}") pressed=move || chosen() == value on_press=move || choose(value) /> };
    let keys = choices.into_iter().map(key).collect_view();
    view! {
        <Words class="label" text=label />
        <div role="group" class="keys words" aria-label=label>
            {keys}
        </div>
    }
    .into_any()
}

#[component]
pub fn CheckKeys(fields: CheckFields) -> impl IntoView {
    let CheckFields { kind, terms, called, unit: field } = fields;
    let has_sides = field.board.game().is_some_and(|game| game.view(|view| view.setup().seats(view.side().other())));
    let whose = has_sides.then(|| {
        one_of(
            "Unit's side",
            Side::ALL.iter().map(|side| (*side, side)),
            move || field.side.get(),
            move |side| terms.update(|it| it.side = side),
        )
    });
    let brigade = move || {
        view! {
            <Show
                when=move || has_sheet(field)
                fallback=move || {
                    view! {
                        <div role="group" class="keys" aria-label="Brigade">
                            <Letters field />
                        </div>
                    }
                }
            >
                <LikelyKeys field label="Brigade" called />
            </Show>
        }
    };
    let markers = move || {
        view! {
            <div class="keys">
                <StateKeys field />
                {field
                    .role
                    .checks_morale()
                    .then(|| {
                        view! {
                            <LeaderKey field />
                            <GunsKey field />
                        }
                    })}
            </div>
            <div class="keys">
                {[Marker::Flank, Marker::Trench, Marker::Column].map(|marker| view! { <MarkerKey field marker /> })}
                <MoreKey field />
            </div>
        }
    };
    let keys = match kind {
        CheckKind::Morale => (brigade(), markers()).into_any(),
        CheckKind::Stragglers => {
            let causes = Strain::ALL.iter().map(|cause| (*cause, cause));
            (
                brigade(),
                markers(),
                one_of("Cause", causes, move || fields.cause(), move |cause| terms.update(|it| it.cause = Some(cause))),
            )
                .into_any()
        }
        CheckKind::Recovery => view! {
            {brigade()}
            <Explained
                text="Roll in your Rally Phase, for each brigade that still has its recovery marker."
                rule=Rule::Recovery
            />
            <Night board=field.board />
        }
        .into_any(),
        CheckKind::Rally => rally_keys(terms),
        CheckKind::GunLoss => {
            let sizes = (BATTERY.min..=BATTERY.max).map(|guns| (Battery(guns), guns));
            one_of(
                "Gun points of the battery",
                sizes,
                move || terms.with(|it| it.battery),
                move |guns| terms.update(|it| it.battery = guns),
            )
        }
    };
    (whose, keys)
}

fn rally_keys(terms: Typed<Terms>) -> AnyView {
    let state = move || terms.with(|it| it.rallying_from);
    let states = MoraleState::ALL.iter().map(|state| (*state, sign_of(*state)));
    let ratings = || (Rating::BOUNDS.min..=Rating::BOUNDS.max).map(|rating| (Rating::nearest(rating), rating));
    view! {
        {one_of("State", states, state, move |state| terms.update(|it| it.rallying_from = state))}
        <Show when=move || {
            state() == MoraleState::BloodLust
        }>
            {one_of(
                "An enemy is adjacent",
                [(false, "No"), (true, "Yes")],
                move || terms.with(|it| it.enemy_adjacent),
                move |is| terms.update(|it| it.enemy_adjacent = is),
            )}
        </Show>
        <Show when=move || {
            state() == MoraleState::Routed
        }>
            {one_of(
                "Rating of a leader with it, or 0",
                ratings(),
                move || terms.with(|it| it.rating),
                move |rating| terms.update(|it| it.rating = rating),
            )}
        </Show>
    }
    .into_any()
}

#[component]
pub fn CheckOdds(fields: CheckFields) -> impl IntoView {
    let odds = Memo::new(move |_| {
        let stack = fields.unit.stack().ok().filter(|_| fields.kind == CheckKind::Morale)?;
        fields.unit.board.desk(|desk| desk.check_odds(&stack).ok()?)
    });
    let figure =
        move |of: fn(Odds) -> f64| move || Probability::from(odds.get().map(of).unwrap_or_default()).to_string();
    view! {
        <Show when=move || odds.read().is_some()>
            <div class="figures">
                <Chance name="p-retreat" label="retreats" figure=figure(|it| it.retreat) />
                <Chance name="p-rout" label="routs" figure=figure(|it| it.rout) />
                <Chance name="p-wreck" label="wrecked" figure=figure(|it| it.wreck) />
            </div>
        </Show>
    }
}
