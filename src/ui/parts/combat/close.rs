//! A close combat: both stacks, and the chance of taking the hex.

use super::{
    board::Board,
    fire::Chance,
    hex::HexField,
    inputs::Hex,
    markers::{GunsKey, LeaderKey, MarkerKey, MoreKey, StateKey, StateKeys},
    particulars::boxes_typed,
    targets::{Letters, LikelyKeys, has_sheet},
};
use crate::ui::{
    form::{BadLink, Codec, Inputs, Keyboard, Stepper, TextBox, Typed},
    widgets::{Button, RuleLink, Words},
};
use adjutant::engine::{
    Bounded, Rule, Side,
    cwb::{
        Amount, Probability,
        combat::{Boxes, CloseCombat, Described, Fight, Marker, Morale, MoraleState, Role, Unit},
    },
};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
struct Terms {
    attacking: Side,
    gives_way: bool,
    rows_after: Amount,
}

impl Inputs for Terms {
    fn inputs(&mut self, codec: &mut Codec) {
        codec.input("side", &mut self.attacking);
        codec.input("gives-way", &mut self.gives_way);
        codec.input("rows-after", &mut self.rows_after);
    }
}

#[derive(Clone, Copy)]
pub struct CloseFields {
    terms: Typed<Terms>,
    pub attacker: HexField,
    pub defender: HexField,
}

impl CloseFields {
    pub fn new(board: Board) -> Self {
        let phasing = move || board.game().map_or(Side::A, |game| game.cwb(|view| view.phasing_side()));
        let start =
            Memo::new(move |_| Terms { attacking: phasing(), gives_way: false, rows_after: Amount::nearest(0) });
        let terms = board.form.keeping("", start);
        // A calculator has a result before anything is chosen.
        let hex = move |side| match board.game() {
            Some(_) => Hex::new(side),
            None => Hex::of(
                side,
                Unit::Described(Described { strength: Some(Boxes::nearest(11)), ..Described::new(Morale::C) }),
            ),
        };
        let attacking = Memo::new(move |_| terms.with(|it: &Terms| it.attacking));
        Self {
            terms,
            attacker: HexField::new(board, Role::Attacker, "attacker-", Signal::derive(move || hex(attacking.get()))),
            defender: HexField::new(
                board,
                Role::Defender,
                "defender-",
                Signal::derive(move || hex(attacking.get().other())),
            ),
        }
    }

    pub fn fight(self) -> Result<Fight, BadLink> {
        self.combat().map(Fight::CloseCombat)
    }

    fn combat(self) -> Result<CloseCombat, BadLink> {
        let Terms { gives_way, rows_after, .. } = self.terms.checked()?;
        Ok(CloseCombat {
            attacker: self.attacker.stack()?,
            defender: self.defender.stack()?,
            gives_way,
            rows_after_retreat: rows_after,
        })
    }
}

#[component]
pub fn CloseKeys(fields: CloseFields) -> impl IntoView {
    let CloseFields { terms, attacker, defender } = fields;
    let swap = move || {
        attacker.board.game().map(|_| {
            view! {
                <Button
                    label=move || format!("It is the {} who attacks", defender.side.get())
                    on_press=move || terms.update(|it| it.attacking = it.attacking.other())
                />
            }
        })
    };
    let if_beaten = move || {
        let rows_after = terms.form().number::<Amount>("rows-after", "0");
        view! {
            <div class="keys">
                <Button
                    label="It takes a starred retreat that it may ignore"
                    pressed=move || terms.with(|it| it.gives_way)
                    on_press=move || terms.update(|it| it.gives_way ^= true)
                />
            </div>
            <Stepper input=rows_after label="Morale rows up in the hex behind" />
        }
    };
    // Only a stack in good order or in blood lust may attack, so any other state is there to be put right.
    let state =
        move || [Some(attacker.state()).filter(|state| *state > MoraleState::Normal).unwrap_or(MoraleState::BloodLust)];
    view! {
        <div role="group" class="keypad" aria-label="Attacking stack">
            <Who field=attacker label="Attacker" />
            <div class="keys">
                <For each=state key=|state| *state let:state>
                    <StateKey field=attacker state />
                </For>
                <LeaderKey field=attacker />
                <MarkerKey field=attacker marker=Marker::Column />
                <MarkerKey field=attacker marker=Marker::Slope />
                <MoreKey field=attacker more=swap />
            </div>
        </div>
        <div role="group" class="keypad" aria-label="Defending stack">
            <Who field=defender label="Defender" />
            <div class="keys">
                <StateKeys field=defender />
                <LeaderKey field=defender />
                <GunsKey field=defender />
            </div>
            <div class="keys">
                {[Marker::Flank, Marker::Slope, Marker::Trench, Marker::Column]
                    .map(|marker| view! { <MarkerKey field=defender marker /> })}
                <MoreKey
                    field=defender
                    more=if_beaten
                    is_set=move || terms.with(|it| it.gives_way || it.rows_after.get() != 0)
                />
            </div>
        </div>
    }
}

#[component]
fn Who(field: HexField, label: &'static str) -> impl IntoView {
    let heading = move || {
        if field.board.game().is_some() { format!("{label} · {}", field.side.get()) } else { label.to_owned() }
    };
    let strength = move || {
        view! {
            <div class="unlabelled">
                <TextBox
                    input=boxes_typed(field, "strength", |it| it.strength)
                    label="Strength, in unmarked boxes"
                    example="Strength"
                    keyboard=Keyboard::Digits
                />
            </div>
        }
    };
    view! {
        <Words class="label" text=heading />
        <Show
            when=move || has_sheet(field)
            fallback=move || {
                view! {
                    <div class="keys lettered">
                        <Letters field />
                        {strength()}
                    </div>
                }
            }
        >
            <LikelyKeys field label />
            <Show when=move || field.hex.with(|hex| hex.described().is_some())>{strength()}</Show>
        </Show>
    }
}

#[component]
pub fn CloseOdds(fields: CloseFields) -> impl IntoView {
    let chance =
        Memo::new(move |_| fields.attacker.board.desk(|desk| desk.chance_to_take(&fields.combat().ok()?).ok()));
    view! {
        <Show when=move || chance.read().is_some()>
            <div class="figures">
                <Show when=move || chance.get().flatten().is_some()>
                    <b>
                        <Chance
                            name="p-take"
                            label="Takes the hex"
                            figure=move || Probability::from(chance.get().flatten().unwrap_or_default()).to_string()
                        />
                    </b>
                </Show>
                <RuleLink rule=Rule::CloseCombat />
            </div>
            <Words class="hint" text="The defender fires first, if he can. Roll throws it all." />
        </Show>
    }
}
