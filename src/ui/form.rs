//! Forms. Each field adds its control and gives back its checked value; bad input gets a message
//! beside the field and stays as it was typed.

use crate::{
    platform::{page, params::Params},
    ui::{
        app::{
            app,
            inputs::Inputs,
            notice::field_id,
            play::{Tap, Then},
        },
        widgets::{Button, Icon, Keyboard, Node, TextBox, block, each, hint, nodes, region, rule_link, select, span},
    },
};
use adjutant::engine::{BadInput, Bounded, Bounds, Figure, Keyword, Vocabulary, game::Action};
use leptos::prelude::*;
use std::str::FromStr;

/// Set once the player has tried to send a form, after which empty fields are pointed out too.
const TRIED: &str = "tried";
/// A longer list of options is a drop-down.
const MOST_CHIPS: usize = 16;

pub struct Form {
    pub inputs: Inputs,
    values: Params,
    nodes: Vec<Node>,
    /// The key of the first bad field, and its place among the nodes.
    first_bad: Option<(String, usize)>,
}

impl Form {
    pub fn new(inputs: Inputs) -> Self {
        Self { values: inputs.read(), inputs, nodes: Vec::new(), first_bad: None }
    }

    pub fn draft(name: &str) -> Self {
        Self::new(Inputs::draft(name))
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.values.get(key)
    }

    pub fn is_valid(&self) -> bool {
        self.first_bad.is_none()
    }

    pub fn add(&mut self, node: Node) {
        self.nodes.push(node);
    }

    pub fn hint(&mut self, text: &str) {
        self.add(hint(text));
    }

    /// For a calculator: `result`, or a plea to mend the inputs.
    pub fn if_valid(&self, result: Node) -> Node {
        if self.is_valid() { result } else { hint("Mend the marked input to see the result.") }
    }

    /// The point after all that has been added so far.
    pub fn mark(&self) -> usize {
        self.nodes.len()
    }

    /// Takes out what was added since `mark`, for the caller to arrange.
    pub fn take_since(&mut self, mark: usize) -> Node {
        self.nodes.split_off(mark).into()
    }

    /// Puts what was added since `mark` into one block. Whatever comes and goes within it leaves
    /// the fields after it, and their focus, alone.
    pub fn wrap_since(&mut self, mark: usize, class: &'static str) {
        let content = self.take_since(mark);
        self.add(block(class, content));
    }

    /// Hides what was added since `mark`, unless it is open or holds the first bad field.
    pub fn fold_since(&mut self, mark: usize, is_open: bool) {
        let holds_fault = self.first_bad.as_ref().is_some_and(|(_, place)| *place >= mark);
        let content = self.take_since(mark);
        self.add((is_open || holds_fault).then(|| block("stack", content)).into());
    }

    pub fn take(&mut self) -> Node {
        self.take_since(0)
    }

    /// The fields, and a way to drop the draft.
    pub fn finish(mut self) -> Node {
        let start_over = (!self.values.is_empty()).then(|| Button::quiet("Start over").clears(&self.inputs));
        nodes![self.take(), start_over]
    }

    /// Makes `button` play `tap` and use up the draft, or else lead to the first bad field.
    pub fn submit(&self, button: Button, tap: Option<Tap>) -> Node {
        match tap.filter(|_| self.is_valid()) {
            Some(tap) => button.taps(tap.using(&self.inputs)),
            None => self.lead_to_fault(button),
        }
    }

    /// A sheet's main button: plays `action` and closes the sheet.
    pub fn send(&self, label: &str, action: Option<Action>) -> Node {
        self.submit(Button::primary(label), action.map(|action| Tap::new(action).then(Then::CloseSheet)))
    }

    pub fn lead_to_fault(&self, button: Button) -> Node {
        let (inputs, key) = (self.inputs.clone(), self.first_bad.clone().unwrap_or_default().0);
        button.does(move || {
            inputs.set(TRIED, "1");
            page::focus_soon(field_id(&key));
        })
    }

    /// One of `options`, each a value and its label; gives its position.
    pub fn choice(&mut self, key: &str, label: &str, options: &[(String, String)], default: usize) -> usize {
        let chosen = options.iter().position(|(value, _)| Some(value.as_str()) == self.value(key)).unwrap_or(default);
        self.add_options(key, label, options, Ok(chosen));
        chosen
    }

    /// As [`Self::choice`], but never as chips. The first option is the default.
    pub fn drop_down(&mut self, key: &str, label: &str, options: &[(String, String)]) {
        let chosen = options.iter().find(|(value, _)| Some(value.as_str()) == self.value(key)).or(options.first());
        let control = select(&self.inputs, key, label, options, chosen.map_or("", |(value, _)| value));
        self.add_field(key, label, control, None);
    }

    pub fn keyword<K: Keyword>(&mut self, key: &str, label: &str, default: K) -> K {
        self.keyword_of(key, label, K::ALL.len(), default)
    }

    /// One of the first `count` choices of its type.
    pub fn keyword_of<K: Keyword>(&mut self, key: &str, label: &str, count: usize, default: K) -> K {
        K::ALL[self.word(key, label, K::VOCABULARY, count, default.index())]
    }

    /// A number from a short range, as chips.
    pub fn small<B: Bounded>(&mut self, key: &str, label: &str, default: i32) -> B {
        B::nearest(self.number_chips(key, label, B::BOUNDS, default))
    }

    /// A number with buttons to step it, since a phone's number pad may have no minus.
    pub fn stepped<B: Bounded>(&mut self, key: &str, label: &str, default: i32) -> B {
        B::nearest(self.stepper(key, label, B::BOUNDS, default))
    }

    pub fn toggle(&mut self, key: &str, label: &str, default: bool) -> bool {
        const FLAG: Bounds = Bounds { what: "It", min: 0, max: 1 };
        let parsed = self.value(key).map_or(Ok(default.into()), |text| FLAG.parse(text));
        let on = parsed == Ok(1);
        let control =
            Button::new(label).class("toggle").pressed(on).sets(&self.inputs, key, if on { "0" } else { "1" });
        self.add_field(key, "", control, parsed.err());
        on
    }

    /// A button that shows or hides the rarer fields.
    pub fn more(&mut self, key: &str, label: &str) -> bool {
        let open = self.value(key) == Some("1");
        self.add(Button::quiet(label).icon(Icon::Down).expanded(open).sets(
            &self.inputs,
            key,
            if open { "0" } else { "1" },
        ));
        open
    }

    /// A box that must hold a value.
    pub fn required<T: FromStr<Err = BadInput>>(
        &mut self,
        key: &str,
        label: &str,
        default: &str,
        keyboard: Keyboard,
    ) -> Option<T> {
        let mut value = None;
        self.typed(key, label, default, "", keyboard, &mut |text| text.parse().map(|parsed| value = Some(parsed)));
        value
    }

    /// A box that may be left empty.
    pub fn optional<T: FromStr<Err = BadInput>>(
        &mut self,
        key: &str,
        label: &str,
        default: &str,
        example: &'static str,
        keyboard: Keyboard,
    ) -> Option<T> {
        let mut value = None;
        self.typed(key, label, default, example, keyboard, &mut |text| {
            if text.trim().is_empty() { Ok(()) } else { text.parse().map(|parsed| value = Some(parsed)) }
        });
        value
    }

    pub fn typed(
        &mut self,
        key: &str,
        label: &str,
        default: &str,
        example: &'static str,
        keyboard: Keyboard,
        take: &mut dyn FnMut(&str) -> Result<(), BadInput>,
    ) {
        let value = self.value(key).unwrap_or(default);
        let fault = take(value).err();
        let is_untouched = self.value(key).is_none() && self.value(TRIED).is_none();
        let shown = fault.clone().filter(|_| !is_untouched);
        let is_bad = shown.is_some() || refusal_beside(key).is_some();
        let control = TextBox { inputs: &self.inputs, key, label, value, example, keyboard, is_bad }.build();
        if fault.is_some() {
            self.note_fault(key);
        }
        self.add_field(key, label, control, shown);
    }

    pub fn stepper(&mut self, key: &str, label: &str, bounds: &Bounds, default: i32) -> i32 {
        let value = self.value(key).map_or_else(|| default.to_string(), str::to_owned);
        let parsed = bounds.parse(&value);
        let number = parsed.clone().unwrap_or(default);
        let step = |icon, name: &str, to: i32| {
            Button::symbol(icon, &format!("{name}: {label}")).sets(
                &self.inputs,
                key,
                &to.clamp(bounds.min, bounds.max).to_string(),
            )
        };
        let keyboard = if bounds.min < 0 { Keyboard::Text } else { Keyboard::Digits };
        let text_box =
            TextBox { inputs: &self.inputs, key, label, value: &value, example: "", keyboard, is_bad: parsed.is_err() };
        let control = block(
            "stepper",
            nodes![step(Icon::Minus, "Less", number - 1), text_box.build(), step(Icon::Plus, "More", number + 1)],
        );
        self.add_field(key, label, control, parsed.err());
        number
    }

    /// Points out a fault that no single field can see.
    pub fn reject(&mut self, key: &str, message: &str) {
        self.note_fault(key);
        self.add(region("alert", "error", "", message.into()));
    }

    fn note_fault(&mut self, key: &str) {
        self.first_bad.get_or_insert((key.to_owned(), self.nodes.len()));
    }

    fn word(&mut self, key: &str, label: &str, vocabulary: &'static Vocabulary, count: usize, default: usize) -> usize {
        let options: Vec<_> =
            vocabulary.words[..count].iter().map(|word| (word.key.to_owned(), word.label.to_owned())).collect();
        let chosen = self.value(key).map_or(Ok(default), |text| vocabulary.position(text));
        self.add_options(key, label, &options, chosen.clone());
        chosen.unwrap_or(default)
    }

    fn number_chips(&mut self, key: &str, label: &str, bounds: &Bounds, default: i32) -> i32 {
        let options: Vec<_> =
            (bounds.min..=bounds.max).map(|number| (number.to_string(), Figure::from(number).to_string())).collect();
        let number = self.value(key).map_or(Ok(default), |text| bounds.parse(text));
        self.add_options(key, label, &options, number.clone().map(|number| (number - bounds.min) as usize));
        number.unwrap_or(default)
    }

    fn add_options(&mut self, key: &str, label: &str, options: &[(String, String)], chosen: Result<usize, BadInput>) {
        let chosen_value = chosen.as_ref().ok().and_then(|place| options.get(*place)).map_or("", |(value, _)| value);
        let control = if options.len() > MOST_CHIPS {
            select(&self.inputs, key, label, options, chosen_value)
        } else {
            let chip = |(value, label): &(String, String)| {
                Button::new(label).pressed(value == chosen_value).sets(&self.inputs, key, value)
            };
            region("group", "chips", label, each(options, chip))
        };
        self.add_field(key, label, control, chosen.err());
    }

    fn add_field(&mut self, key: &str, label: &str, control: Node, fault: Option<BadInput>) {
        let message = match &fault {
            // A link's inputs were not typed here, so the message must name them.
            Some(fault) if self.inputs == Inputs::Link => {
                Some(format!("{key} is “{}”. {fault}", self.value(key).unwrap_or_default()).into())
            }
            Some(fault) => Some(fault.to_string().into()),
            None => refusal_beside(key),
        };
        if fault.is_some() {
            self.note_fault(key);
        }
        let message = message.map(|message: Node| {
            Node::of(
                view! { <div id=format!("{}-error", field_id(key)) role="alert" class="error">{message.view()}</div> },
            )
        });
        self.add(block("field", nodes![(!label.is_empty()).then(|| span("label", label)), control, message]));
    }
}

fn refusal_beside(key: &str) -> Option<Node> {
    let around = app().surroundings.read();
    let notice = around.notice.as_ref().filter(|notice| notice.field == Some(key))?;
    Some(nodes![notice.text.as_str(), " ", notice.rule.map(rule_link)])
}
