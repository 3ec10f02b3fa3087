//! The kinds of field. Each adds its control to the form, and gives back its checked value.

use super::{Form, TRIED, refusal_beside};
use crate::ui::{
    app::play::Intent,
    widgets::{Button, Choices, Icon, Keyboard, TextBox, block, each, nodes, region, row, select},
};
use adjutant::engine::{BadInput, Bounded, Bounds, Figure, Keyword, Percentile, Roll, Vocabulary};
use std::str::FromStr;

/// A longer list of choices is a drop-down.
const MOST_CHIPS: usize = 16;

impl Form {
    /// Gives the position of the one that is chosen.
    pub fn choice(&mut self, key: &str, label: &str, choices: &Choices, default: usize) -> usize {
        let chosen = self.chosen(key, choices).unwrap_or(default);
        self.add_choices(key, label, choices, Ok(chosen));
        chosen
    }

    /// As [`Self::choice`], but never as chips. The first choice is the default.
    pub fn drop_down(&mut self, key: &str, label: &str, choices: &Choices) {
        let control = select(&self.inputs, key, label, choices, choices.value(self.chosen(key, choices).unwrap_or(0)));
        self.add_field(key, label, control, None);
    }

    pub fn keyword<K: Keyword>(&mut self, key: &str, label: &str, default: K) -> K {
        self.keyword_of(key, label, K::VOCABULARY, default)
    }

    /// Offers and takes only `first_words`, with which its type's vocabulary begins.
    pub fn keyword_of<K: Keyword>(
        &mut self,
        key: &str,
        label: &str,
        first_words: &'static Vocabulary,
        default: K,
    ) -> K {
        K::ALL[self.word(key, label, first_words, default.index())]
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
        self.typed(key, label, default, "", keyboard, |text| text.parse().map(|parsed| value = Some(parsed)));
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
        self.typed(key, label, default, example, keyboard, |text| {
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
        take: impl FnOnce(&str) -> Result<(), BadInput>,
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
            Button::symbol(icon, &format!("{name}: {label}")).repeats(&format!("{name} {key}")).sets(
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

    /// A box for a percentile roll, with Enter roll and Roll beside it.
    pub fn percentile_pad(&mut self, key: &str, tap: impl Fn(Roll<Percentile>) -> Intent) {
        let by_app = self.submit(Button::primary("Roll"), Some(tap(Roll::App)));
        let start = self.mark();
        let roll = self.required::<Percentile>(key, "Your roll, 00–99", "", Keyboard::Digits);
        let entered = self.submit(Button::new("Enter roll"), roll.map(|roll| tap(Roll::Entered(roll))));
        let field = self.take_since(start);
        self.add(nodes![field, row(nodes![entered, by_app])]);
    }

    fn chosen(&self, key: &str, choices: &Choices) -> Option<usize> {
        choices.position(self.value(key)?)
    }

    fn word(&mut self, key: &str, label: &str, vocabulary: &'static Vocabulary, default: usize) -> usize {
        let mut choices = Choices::default();
        vocabulary.words.iter().for_each(|word| choices.add(word.key, word.label));
        let chosen = self.value(key).map_or(Ok(default), |text| vocabulary.position(text));
        self.add_choices(key, label, &choices, chosen.clone());
        chosen.unwrap_or(default)
    }

    fn number_chips(&mut self, key: &str, label: &str, bounds: &Bounds, default: i32) -> i32 {
        let mut choices = Choices::default();
        (bounds.min..bounds.max + 1).for_each(|number| choices.add(number, Figure::from(number)));
        let number = self.value(key).map_or(Ok(default), |text| bounds.parse(text));
        self.add_choices(key, label, &choices, number.clone().map(|number| (number - bounds.min) as usize));
        number.unwrap_or(default)
    }

    fn add_choices(&mut self, key: &str, label: &str, choices: &Choices, chosen: Result<usize, BadInput>) {
        let chosen_value = chosen.as_ref().map_or("", |place| choices.value(*place));
        let control = if choices.count() > MOST_CHIPS {
            select(&self.inputs, key, label, choices, chosen_value)
        } else {
            let chip = |(value, label): (&str, &str)| {
                Button::new(label).pressed(value == chosen_value).sets(&self.inputs, key, value)
            };
            region("group", "chips", label, each(choices.iter(), chip))
        };
        self.add_field(key, label, control, chosen.err());
    }
}
