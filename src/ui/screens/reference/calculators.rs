//! The six calculators. Their links, inputs and outputs are a public interface.

use super::charts;
use crate::ui::{
    app::inputs::Inputs,
    form::Form,
    screens::{Page, field::area_picture, orders::comparison},
    widgets::*,
};
use adjutant::engine::{
    Bounded, Bounds, Figure, Keyword, Rule, Vocabulary,
    austerlitz::{Area, Cell, Facing, Field, Morale, Situation},
    cwb::{Acceptance, Attacker, Charts, Delivered, Forecast, HqState, Initiative, Kind, Method, Stoppage},
    game::View,
};

pub struct Calculator {
    pub name: &'static str,
    pub title: &'static str,
    pub question: &'static str,
    /// The names of its inputs, separated by a comma and a space.
    inputs: &'static str,
    /// Adds its fields to the form, and gives what stays in view.
    build: fn(&mut Form, Option<View>) -> Option<Node>,
}

pub const ALL: [Calculator; 6] = [
    Calculator {
        name: "acceptance",
        title: "Acceptance",
        question: "Will he act on it?",
        inputs: "sender, receiver, method, type, hq, busy",
        build: acceptance,
    },
    Calculator {
        name: "ways",
        title: "Compare ways",
        question: "Send an aide, or ride?",
        inputs: "sender, receiver, type, hq, busy, mp, by",
        build: ways,
    },
    Calculator {
        name: "initiative",
        title: "Initiative",
        question: "Can he act alone?",
        inputs: "rating, anti",
        build: initiative,
    },
    Calculator {
        name: "stoppage",
        title: "Stoppage",
        question: "Does the attack go on?",
        inputs: "divisions, wrecked, lost, rating, night",
        build: stoppage,
    },
    Calculator {
        name: "influence",
        title: "Influence",
        question: "Which cells does he cover?",
        inputs: "comc, x, y, front",
        build: influence,
    },
    Calculator {
        name: "morale",
        title: "Morale",
        question: "Will they hold?",
        inputs: "ef, lost, bonus, modifier",
        build: morale,
    },
];

pub fn calculator(name: &str, view: Option<View>) -> Option<Page> {
    let calculator = ALL.iter().find(|calculator| calculator.name == name)?;
    let given = Inputs::Link.read();
    let unknown = given.keys().find(|key| !calculator.inputs.split(", ").any(|input| input == *key));
    let unknown = unknown.map(|key| {
        region(
            "alert",
            "error",
            "",
            format_args!("The link's “{key}” is not used. This calculator takes {}.", calculator.inputs).into(),
        )
    });
    let mut form = Form::new(Inputs::Link);
    let live = (calculator.build)(&mut form, view).map(|result| form.if_valid(result));
    Some(Page::sheet(calculator.title, nodes![unknown, form.finish()], Node::default()).with_live(live.into()))
}

/// The open game's, or else the printed ones.
pub fn charts_of(view: Option<View>) -> Charts {
    view.and_then(View::cwb).map(|cwb| cwb.charts().clone()).unwrap_or_default()
}

/// An attack is one more complex order to the chart.
const TYPES: &Vocabulary = &Vocabulary { what: "The type", words: Kind::VOCABULARY.words.split_at(2).0 };

fn order_fields(form: &mut Form, charts: &Charts, asks_method: bool) -> Delivered {
    let sender = form.small("sender", "Sender's rating", 2);
    let receiver = form.small("receiver", "Receiver's rating", 2);
    let method = if asks_method { form.keyword("method", "Method", Method::Written) } else { Method::Written };
    let kind = form.keyword_of("type", "Type", TYPES, Kind::Simple);
    let hq = if charts.options().hq_rule.tracks_hq() {
        form.keyword("hq", "Army HQ", HqState::Stationary)
    } else {
        HqState::Stationary
    };
    let busy = form.toggle("busy", "The receiver holds an order", false);
    Delivered { sender, receiver, method, kind, hq, busy, modifiers: Vec::new() }
}

fn acceptance(form: &mut Form, view: Option<View>) -> Option<Node> {
    let charts = charts_of(view);
    let acceptance = Acceptance::of(&charts, &order_fields(form, &charts, true));
    form.add(charts::acceptance_table(&charts, Some(&acceptance).filter(|_| form.is_valid())));
    form.add(house_note(charts.has_changes()));
    Some(acceptance_working(&acceptance))
}

fn ways(form: &mut Form, view: Option<View>) -> Option<Node> {
    let charts = charts_of(view);
    let order = order_fields(form, &charts, false);
    let distance = form.required("mp", "Distance in MP", "20", Keyboard::Decimal).unwrap_or_default();
    let comparison = comparison(form, &Forecast::all(&charts, &order, distance), view.and_then(View::cwb), None);
    form.add(comparison);
    None
}

fn initiative(form: &mut Form, _: Option<View>) -> Option<Node> {
    let rating = form.small("rating", "Leader's rating", 2);
    let anti = form.stepped("anti", "Anti-initiative of all above him", 0);
    form.add(charts::initiative());
    Some(initiative_working(&Initiative::of(rating, &[anti], &[])))
}

fn stoppage(form: &mut Form, _: Option<View>) -> Option<Node> {
    let divisions = form.stepped("divisions", "Divisions on the map", 3);
    let wrecked = form.stepped("wrecked", "Wrecked divisions", 0);
    let leader_lost = form.toggle("lost", "Original leader lost", false);
    let rating = form.small("rating", "Leader's rating", 2);
    let attacker = Attacker {
        divisions,
        wrecked,
        leader_lost,
        rating,
        night: form.toggle("night", "Night", false),
        modifiers: Vec::new(),
    };
    match attacker.check() {
        Ok(()) => form.add(Node::default()),
        Err(refusal) => form.reject("wrecked", &format!("wrecked is “{wrecked}”. {refusal}")),
    }
    form.add(charts::stoppage());
    Some(stoppage_working(&Stoppage::of(&attacker)))
}

fn influence(form: &mut Form, view: Option<View>) -> Option<Node> {
    let plain = Field::default();
    let field = view.and_then(View::battle).map_or(&plain, |battle| battle.field());
    let (width, height) = (field.settings.width.get(), field.settings.height.get());
    let comc = form.stepped("comc", "ComC (command capability)", 20);
    let start = form.mark();
    let x = form.stepper("x", "x, from the west", &Bounds { what: "x", min: 1, max: width }, width.min(19));
    let y = form.stepper("y", "y, from the north", &Bounds { what: "y", min: 1, max: height }, height.min(33));
    form.wrap_since(start, "pairs");
    let area = Area::new(field, comc, Cell::new(x, y), form.keyword("front", "Front", Facing::North));
    form.add(form.is_valid().then(|| area_picture(field, area)).into());
    form.add(explained(
        "Two squares, and the dotted measuring lines. A friend in them and in his sight has +1 EF.",
        Rule::Area,
    ));
    Some(block(
        "sum",
        nodes![
            block("total", nodes!["Reach ", output("reach", "Reach", area.reach()), " ·"]),
            block("total", nodes![output("cells", "Cells in the area", area.cells().len()), " cells"]),
            span(
                "hint",
                format_args!("ComC {comc} ÷ 4, rounded {}", if field.settings.round_up { "up" } else { "down" })
            )
        ],
    ))
}

fn morale(form: &mut Form, _: Option<View>) -> Option<Node> {
    let ef = form.stepped("ef", "EF (experience factor)", 3);
    let lost = form.stepped("lost", "Army's morale lost, %", 0);
    let bonus = form.toggle("bonus", "In the commander's area and sight", false);
    let modifier = form.stepped("modifier", "Modifier, in percentage points", 0);
    let usual = [Situation::Attack, Situation::AttackArtillery, Situation::AttackCavalry, Situation::ChargeSquare]
        .map(Situation::modifier);
    let chip = |points: i32| {
        Button::new(Figure::from(points).to_string()).pressed(points == Bounded::get(modifier)).sets(
            &form.inputs,
            "modifier",
            &points.to_string(),
        )
    };
    form.add(region("group", "chips", "The situations' modifiers", each(usual, chip)));
    form.add(charts::situations());
    Some(morale_working(&Morale::of(ef, bonus, lost, Situation::Other, modifier)))
}
