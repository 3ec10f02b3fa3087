//! One fire: who fires, at whom, and the odds.

use super::{
    board::Board,
    hex::{HexField, Seen},
    inputs::{Firers, Hex},
    markers::{GunsKey, LeaderKey, MarkerKey, MoreKey, StateKeys},
    targets::{FrontKeys, Letters, has_sheet},
};
use crate::ui::{
    form::{BadLink, Typed},
    widgets::{Button, Output, Terms, Words, decimal},
};
use adjutant::engine::{
    Keyword, Rule, Side,
    cwb::{
        Access, Probability,
        combat::{Described, Fight, Fire, Mark, Marker, Morale, Odds, Role, Unit, Volley, Weight},
        sheets::BrigadeId,
    },
};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct FireFields {
    pub firers: Typed<Firers>,
    pub target: HexField,
}

impl FireFields {
    pub fn in_game(
        board: Board,
        target: Side,
        recall: impl Fn(BrigadeId) -> Option<Seen> + Send + Sync + 'static,
    ) -> Self {
        let target = HexField::new(board, Role::Target, "", Hex::new(target).into()).recalling(recall);
        Self { firers: board.form.keeping("", Firers::default()), target }
    }

    /// It has a result before anything is chosen.
    pub fn in_calculator(board: Board) -> Self {
        let volley = Volley { typed: "4".parse().unwrap_or_default(), ..Volley::default() };
        let firers: Typed<Firers> = board.form.keeping("", Firers { volley, ..Firers::default() });
        let start = move || match firers.with(|it| it.mark) {
            Mark::Troops => Hex::of(Side::A, Unit::Described(Described::new(Morale::C))),
            Mark::Guns | Mark::Wagon | Mark::Leaders => Hex::new(Side::A),
        };
        Self { firers, target: HexField::new(board, Role::Target, "", Signal::derive(start)) }
    }

    pub fn fire(self) -> Result<Fire, BadLink> {
        Ok(Fire { volley: self.firers.checked()?.volley(), target: self.target.stack()?, mark: self.mark() })
    }

    pub fn fight(self) -> Result<Fight, BadLink> {
        self.fire().map(Fight::Fire)
    }

    /// Guns that are alone in their hex need no aiming at.
    pub fn mark(self) -> Mark {
        let are_guns_alone = self.target.hex.with(|hex| hex.stack.brigades.is_empty() && hex.stack.is_manned());
        match self.firers.with(|it| it.mark) {
            Mark::Troops if are_guns_alone => Mark::Guns,
            mark => mark,
        }
    }

    /// `None` while there is no firer, or one cannot fire.
    pub fn weight(self) -> Option<Weight> {
        let volley = Some(self.firers.checked().ok()?.volley()).filter(|volley| !volley.is_empty())?;
        self.target.board.desk(|desk| desk.weigh(self.target.side.get().other(), &volley, self.mark()).ok())
    }

    /// What the fire does to its side's artillery ammunition, if that is counted.
    pub fn ammunition(self, weight: Weight) -> String {
        let (board, firing) = (self.target.board, self.target.side.get().other());
        let has_pool = board.desk(|desk| desk.sheets(firing).is_none_or(|it| it.totals().ammunition.is_some()));
        let is_secret = board.game().is_some_and(|game| game.view(|view| view.access(firing) == Access::Secret));
        match weight {
            Weight { ammunition: 1.., .. } if is_secret => "if his guns have ammunition".to_owned(),
            Weight { ammunition, unserved: unserved @ 1.., .. } => {
                format!("spends {ammunition} ammunition; {unserved} guns have none")
            }
            Weight { ammunition: ammunition @ 1.., .. } if has_pool => format!("spends {ammunition} ammunition"),
            _ => String::new(),
        }
    }
}

/// The target and its markers. `children` end the last row, and `more` stands in the panel of More.
#[component]
pub fn TargetKeys(
    fields: FireFields,
    #[prop(optional, into)] more: ViewFn,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let FireFields { firers, target: field } = fields;
    let aim_at = move |mark: Mark, label: &'static str| {
        view! {
            <Button
                label
                pressed=move || fields.mark() == mark
                on_press=move || firers.update(|it| it.mark = if it.mark == mark { Mark::Troops } else { mark })
            />
        }
    };
    let more = move || {
        view! {
            {more.run()}
            <div class="keys three">{aim_at(Mark::Wagon, "At a wagon")} {aim_at(Mark::Leaders, "At lone leaders")}</div>
        }
    };
    let letters = move || {
        view! {
            <div role="group" class="keys" aria-label="Target">
                <Letters field />
                {aim_at(Mark::Guns, "At guns")}
            </div>
        }
    };
    view! {
        <Show when=move || has_sheet(field) fallback=letters>
            <FrontKeys field />
        </Show>
        <div role="group" class="keys" aria-label="State, leader and guns">
            <StateKeys field />
            <LeaderKey field />
            <GunsKey
                field
                aim=move || aim_at(Mark::Guns, "Fire at the guns")
                is_aimed=move || fields.mark() == Mark::Guns
            />
        </div>
        <div role="group" class="keys" aria-label="Ground and formation">
            {[Marker::Flank, Marker::Slope, Marker::Trench, Marker::Column]
                .map(|marker| view! { <MarkerKey field marker /> })}
            <MoreKey field more is_set=move || matches!(fields.mark(), Mark::Wagon | Mark::Leaders) />
            {children.map(|children| children())}
        </div>
    }
}

/// The points as soon as there is a firer; the column and the odds once there is a target too.
#[component]
pub fn FireOdds(fields: FireFields) -> impl IntoView {
    let weight = Memo::new(move |_| fields.weight());
    let laid = Memo::new(move |_| fields.target.board.desk(|desk| desk.lay(&fields.fire().ok()?).ok()));
    let odds = Memo::new(move |_| laid.read().as_ref()?.odds);
    let figure = move |of: fn(Odds) -> String| move || odds.get().map(of).unwrap_or_default();
    view! {
        <div class="figures">
            <Show when=move || weight.get().is_some_and(|weight| !weight.points.is_zero())>
                <b>
                    <Output
                        name="points"
                        label="Total of fire points"
                        figure=move || weight.get().map(|it| it.points.to_string()).unwrap_or_default()
                    />
                    " points"
                </b>
            </Show>
            <Terms
                sum=move || laid.read().as_ref().map(|it| it.shifts.clone()).unwrap_or_default()
                rule=Rule::ColumnShifts
            />
            <Show when=move || laid.read().is_some()>
                <b>
                    "column "
                    <Output
                        name="column"
                        label="Column of the fire table"
                        figure=move || laid.read().as_ref().map(|it| it.column.label()).unwrap_or_default()
                    />
                </b>
            </Show>
            <Words class="hint" text=move || weight.get().map(|weight| fields.ammunition(weight)).unwrap_or_default() />
        </div>
        <Show when=move || odds.read().is_some()>
            <div class="figures">
                <span>
                    "loses "
                    <Output name="mean-casualties" label="Mean loss" figure=figure(|it| decimal(it.casualties, 2)) />
                </span>
                <Chance
                    name="p-retreat"
                    label="retreats"
                    figure=figure(|it| Probability::from(it.retreat).to_string())
                />
                <Chance name="p-rout" label="routs" figure=figure(|it| Probability::from(it.rout).to_string()) />
                <Chance name="p-wreck" label="wrecked" figure=figure(|it| Probability::from(it.wreck).to_string()) />
            </div>
        </Show>
    }
}

#[component]
pub fn Chance(name: &'static str, label: &'static str, #[prop(into)] figure: TextProp) -> impl IntoView {
    view! { <span>{label} " " <Output name label=format!("Chance in percent: {label}") figure /> "%"</span> }
}
