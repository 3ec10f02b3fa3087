//! The acceptance value, its column and its odds (10.1f, V5, V6).

use crate::engine::{
    Bounded, Chance, Keyword, Source, Sum, TwoDice,
    cwb::{
        Charts, Column, HqState, Kind, Method, Modifier, Outcome, Rating, Setting, Target, defence,
        house::add_modifiers,
    },
};

/// All that an order's acceptance depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivered {
    pub sender: Rating,
    pub receiver: Rating,
    pub method: Method,
    pub kind: Kind,
    /// The HQ's state when the order was written.
    pub hq: HqState,
    /// The receiver holds an accepted or a delayed order.
    pub busy: bool,
    /// It has no accepted order, and is out of combat. That counts only with defensive orders.
    pub is_idle: bool,
    pub modifiers: Vec<Modifier>,
}

/// Where an order stands on the acceptance table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Acceptance {
    pub value: Sum,
    /// The value's own column.
    pub unshifted: Column,
    /// The receiver holds an order, which shifts the roll one column left if there is one.
    pub shifted: bool,
    /// Other modifiers to the column; a minus is to the left.
    pub columns: Sum,
    /// The column to roll on.
    pub column: Column,
    /// This game has changed a cell of that column.
    pub house: bool,
    odds: [Chance; 4],
}

impl Acceptance {
    /// The one place where an acceptance value is worked out: for calculator, preview and roll.
    pub fn of(charts: &Charts, order: &Delivered) -> Self {
        let (method, method_setting) = match order.method {
            Method::Written => (Source::Written, Setting::Written),
            Method::Oral => (Source::Oral, Setting::Oral),
            Method::InPerson => (Source::InPerson, Setting::InPerson),
        };
        let (kind, kind_setting) = if order.kind.is_complex() {
            (Source::Complex, Setting::Complex)
        } else {
            (Source::Simple, Setting::Simple)
        };

        let mut value = Sum::default();
        value.add(Source::Sender, order.sender.get());
        value.add(Source::Receiver, order.receiver.get());
        value.add_figure(method, charts.get(method_setting));
        value.add_figure(kind, charts.get(kind_setting));
        if let Some(penalty) = charts.hq_penalty(order.hq) {
            value.add_figure(Source::MovingHq, penalty);
        }
        if order.is_idle && charts.options().defensive_orders {
            value.add(Source::Idle, defence::IDLE_ACCEPTANCE);
        }
        add_modifiers(&mut value, &order.modifiers, Target::Value);

        let unshifted = Column::of(value.total());
        let mut columns = Sum::default();
        add_modifiers(&mut columns, &order.modifiers, Target::Column);
        // Ruling: the shifts are added up before the table's edge stops them.
        let column = unshifted.shifted(columns.total() - i32::from(order.busy));
        Self {
            value,
            unshifted,
            shifted: order.busy,
            columns,
            column,
            house: TwoDice::all().any(|dice| charts.is_house_cell(dice, column)),
            odds: std::array::from_fn(|outcome| Chance::of(|dice| charts.cell(dice, column).index() == outcome)),
        }
    }

    pub fn chance(&self, outcome: Outcome) -> Chance {
        self.odds[outcome.index()]
    }
}
