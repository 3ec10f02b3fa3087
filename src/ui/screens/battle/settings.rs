use crate::ui::{form::Form, screens::Page, widgets::*};
use adjutant::engine::{
    Bounded, Rule,
    austerlitz::{Action, Battle},
};

pub fn settings(battle: &Battle) -> Page {
    let mut settings = battle.field().settings;
    let mut form = Form::draft("field-settings");
    settings.width = form.stepped("width", "Width, in cells", settings.width.get());
    settings.height = form.stepped("height", "Height, in cells", settings.height.get());
    settings.squares_only = form.toggle("squares", "Squares only", settings.squares_only);
    form.add(explained(
        "Leaves the three measuring lines out of the commander's area. Our ruling counts them in.",
        Rule::Area,
    ));
    settings.round_up = form.toggle("up", "Round the reach up", settings.round_up);
    form.hint("The reach is ComC ÷ 4. Our ruling rounds it down.");
    let save = form.send("Save", Some(Action::SetField(settings).into()));
    Page::sheet("Field settings", form.finish(), save)
}
