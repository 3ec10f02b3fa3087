//! The calculators of the Civil War Brigade Series. Each gives its fields, and the result that stays in view.

use super::{
    calculators::Built,
    charts::{AcceptanceTable, InitiativeChart, StoppageCharts},
};
use crate::ui::{
    form::{Chips, Field, Flag, Form, Keyboard, Stepper, TextBox, Toggle},
    parts::{
        comparison::Comparison,
        modifiers::{ModifierFields, OtherModifiers},
        options::{OptionFields, OptionsFold},
    },
    widgets::{AcceptanceWorking, HouseNote, InitiativeWorking, StoppageWorking, Text, Unmended},
};
use adjutant::engine::{
    Keyword,
    cwb::{
        Acceptance, Attacker, Charts, Delivered, Forecast, HqState, Initiative, Kind, Method, Rating, Stoppage, Target,
    },
};
use leptos::prelude::*;

#[derive(Clone, Copy)]
struct OrderFields {
    charts: Memo<Charts>,
    sender: Field<Rating>,
    receiver: Field<Rating>,
    kind: Field<Kind>,
    hq: Field<HqState>,
    busy: Flag,
    idle: Flag,
    options: OptionFields,
    modifiers: ModifierFields,
}

impl OrderFields {
    fn new(form: Form, targets: &[Target]) -> Self {
        let house = Memo::new(|_| super::house::charts());
        let options = OptionFields::new(form, Signal::derive(move || house.read().options()));
        let charts = Memo::new(move |_| {
            let mut charts = house.get();
            charts.set_options(options.get().unwrap_or_default());
            charts
        });
        Self {
            charts,
            options,
            idle: form.flag("idle", false),
            sender: form.number("sender", "2"),
            receiver: form.number("receiver", "2"),
            kind: form.keyword_of("type", Kind::SIMPLE_OR_COMPLEX, Kind::Simple.key()),
            hq: form.keyword("hq", HqState::Stationary.key()),
            busy: form.flag("busy", false),
            modifiers: ModifierFields::new(form, targets),
        }
    }

    fn tracks_hq(self) -> bool {
        self.charts.read().options().hq_rule.tracks_hq()
    }

    fn get(self, method: Method) -> Option<Delivered> {
        Some(Delivered {
            is_idle: self.idle.get()? & self.options.get()?.defensive_orders,
            sender: self.sender.get()?,
            receiver: self.receiver.get()?,
            method,
            kind: self.kind.get()?,
            hq: if self.tracks_hq() { self.hq.get()? } else { HqState::Stationary },
            busy: self.busy.get()?,
            modifiers: self.modifiers.get()?,
        })
    }
}

/// `children` ask how the order travels.
#[component]
fn OrderInputs(order: OrderFields, children: Children) -> impl IntoView {
    view! {
        <Chips input=order.sender label="Sender's rating" />
        <Chips input=order.receiver label="Receiver's rating" />
        <div class="labels-beside">
            {children()} <Chips input=order.kind label="Type" /> <Show when=move || order.tracks_hq()>
                <Chips input=order.hq label="Army HQ" />
            </Show>
        </div>
        <Toggle flag=order.busy label="The receiver holds an order" />
        <Show when=move || order.charts.read().options().defensive_orders>
            <Toggle flag=order.idle label="He has no accepted order, and is out of combat" />
        </Show>
        <OtherModifiers fields=order.modifiers />
        <OptionsFold fields=order.options />
    }
}

pub fn acceptance(form: Form) -> Built {
    let (order, method) =
        (OrderFields::new(form, &[Target::Value, Target::Column]), form.keyword("method", Method::Written.key()));
    let acceptance = Memo::new(move |_| Some(Acceptance::of(&order.charts.read(), &order.get(method.get()?)?)));
    let fields = view! {
        <OrderInputs order>
            <Chips input=method label="Method" />
        </OrderInputs>
        <AcceptanceTable charts=order.charts.get() marked=acceptance />
        <HouseNote when=move || order.charts.read().has_changes() />
    };
    let result = view! {
        <AcceptanceWorking acceptance />
        <Unmended when=move || acceptance.read().is_none() />
    };
    Built::new(fields, Some(result.into_any()))
}

pub fn ways(form: Form) -> Built {
    let (order, distance) =
        (OrderFields::new(form, &[Target::Value, Target::Column, Target::Delivery]), form.field("mp", "20"));
    let forecasts =
        Memo::new(move |_| Some(Forecast::all(&order.charts.read(), &order.get(Method::Written)?, distance.get()?)));
    let fields = view! {
        <OrderInputs order>
            <TextBox input=distance label="Distance in MP" keyboard=Keyboard::Decimal />
        </OrderInputs>
        <Comparison forecasts />
        <Unmended when=move || forecasts.read().is_none() />
    };
    Built::new(fields, None)
}

pub fn initiative(form: Form) -> Built {
    let (rating, anti) = (form.number("rating", "2"), form.number("anti", "0"));
    let modifiers = ModifierFields::new(form, &[Target::InitiativePoints, Target::InitiativeDice]);
    let idle = form.flag("idle", false);
    let initiative =
        move || Some(Initiative::of(rating.get()?, &[anti.get()?], &modifiers.get()?).for_idle(idle.get()?));
    let fields = view! {
        <Chips input=rating label="Leader's rating" />
        <Stepper input=anti label="Anti-initiative of all above him" />
        <OtherModifiers fields=modifiers />
        <Toggle flag=idle label="With defensive orders: no order, and out of combat" />
        <InitiativeChart />
    };
    let result = view! {
        {move || initiative().map(|initiative| view! { <InitiativeWorking initiative /> })}
        <Unmended when=move || initiative().is_none() />
    };
    Built::new(fields, Some(result.into_any()))
}

pub fn stoppage(form: Form) -> Built {
    let (divisions, wrecked, rating) =
        (form.number("divisions", "3"), form.number("wrecked", "0"), form.number("rating", "2"));
    let (leader_lost, night) = (form.flag("lost", false), form.flag("night", false));
    let defending = form.flag("defending", false);
    let modifiers = ModifierFields::new(form, &[Target::StoppageDice]);
    let attacker = Memo::new(move |_| {
        Some(Attacker {
            divisions: divisions.get()?,
            wrecked: wrecked.get()?,
            leader_lost: leader_lost.get()?,
            rating: rating.get()?,
            night: night.get()?,
            is_defending: defending.get()?,
            modifiers: modifiers.get()?,
        })
    });
    let fault =
        move || attacker.get().and_then(|it| Some(format!("wrecked is “{}”. {}", it.wrecked, it.check().err()?)));
    let stoppage = move || attacker.get().filter(|it| it.check().is_ok()).as_ref().map(Stoppage::of);
    let fields = view! {
        <div class="pairs">
            <Stepper input=divisions label="Divisions on the map" />
            <Stepper input=wrecked label="Wrecked divisions" />
        </div>
        <Show when=move || fault().is_some()>
            <div role="alert">
                <Text class="error" text=move || fault().unwrap_or_default() />
            </div>
        </Show>
        <Chips input=rating label="Leader's rating" />
        <div class="row">
            <Toggle flag=leader_lost label="Original leader lost" />
            <Toggle flag=night label="Night" />
            <Toggle flag=defending label="On a defensive order" />
        </div>
        <OtherModifiers fields=modifiers />
        <StoppageCharts />
    };
    let result = view! {
        {move || stoppage().map(|stoppage| view! { <StoppageWorking stoppage /> })}
        <Unmended when=move || stoppage().is_none() />
    };
    Built::new(fields, Some(result.into_any()))
}
