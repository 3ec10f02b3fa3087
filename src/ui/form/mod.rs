//! Forms. Bad input gets a message beside its field, and stays as it was typed.

mod fields;

use crate::{
    platform::{page, params::Params},
    ui::{
        app::{
            app,
            inputs::Inputs,
            notice::field_id,
            play::{Intent, Then},
        },
        widgets::{Button, Node, block, field_error, hint, nodes, region, rule_link, span},
    },
};
use adjutant::engine::{BadInput, game::Action};
use leptos::prelude::*;

/// Set once the player has tried to send a form, after which empty fields are pointed out too.
const TRIED: &str = "tried";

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

    pub fn hint(&mut self, text: impl Into<Node>) {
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
    pub fn submit(&self, button: Button, tap: Option<Intent>) -> Node {
        match tap.filter(|_| self.is_valid()) {
            Some(tap) => button.taps(tap.using(&self.inputs)),
            None => self.lead_to_fault(button),
        }
    }

    /// A sheet's main button: plays `action` and closes the sheet.
    pub fn send(&self, label: &str, action: Option<Action>) -> Node {
        self.submit(Button::primary(label), action.map(|action| Intent::new(action).then(Then::CloseSheet)))
    }

    pub fn lead_to_fault(&self, button: Button) -> Node {
        let (inputs, key) = (self.inputs.clone(), self.first_bad.clone().unwrap_or_default().0);
        button.does(move || {
            inputs.set(TRIED, "1");
            page::focus_soon(field_id(&key));
        })
    }

    /// Points out a fault that no single field can see.
    pub fn reject(&mut self, key: &str, message: &str) {
        self.note_fault(key);
        self.add(region("alert", "error", "", message.into()));
    }

    fn note_fault(&mut self, key: &str) {
        self.first_bad.get_or_insert((key.to_owned(), self.nodes.len()));
    }

    fn add_field(&mut self, key: &str, label: &str, control: Node, fault: Option<BadInput>) {
        let message = match &fault {
            // A link's inputs were not typed here, so the message must name them.
            Some(fault) if self.inputs == Inputs::Link => {
                Some(format_args!("{key} is “{}”. {fault}", self.value(key).unwrap_or_default()).into())
            }
            Some(fault) => Some(fault.to_string().into()),
            None => refusal_beside(key),
        };
        if fault.is_some() {
            self.note_fault(key);
        }
        let message = message.map(|message| field_error(key, message));
        self.add(block("field", nodes![(!label.is_empty()).then(|| span("label", label)), control, message]));
    }
}

fn refusal_beside(key: &str) -> Option<Node> {
    let around = app().surroundings.read();
    let notice = around.notice.as_ref().filter(|notice| notice.field == Some(key))?;
    Some(nodes![notice.text.as_str(), " ", notice.rule.map(rule_link)])
}
