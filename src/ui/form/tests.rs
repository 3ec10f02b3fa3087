use super::*;
use adjutant::engine::cwb::{CommandId, Distance, Hex, Method, Rating};

/// A form, and the text that it keeps.
fn form_in(key: Option<&str>, stored: &str) -> (Form, RwSignal<Params>) {
    let kept = RwSignal::new(Params::decode(stored));
    (
        Form::new(
            Memo::new(move |_| kept.get()),
            Box::new(move |values| kept.set(values)),
            key.map(|key| key.to_owned().into()),
        ),
        kept,
    )
}

fn draft(stored: &str) -> (Form, RwSignal<Params>) {
    form_in(Some("draft"), stored)
}

fn leaders(ids: RwSignal<Vec<i32>>) -> Signal<Vec<Choice>> {
    Signal::derive(move || ids.get().iter().map(|id| Choice::new(id, "Leader")).collect())
}

#[test]
fn a_field_keeps_its_text_as_typed_and_gives_a_checked_value() {
    let (form, kept) = draft("");
    let distance = form.field::<Distance>("mp", "");
    distance.input().set(" 20½");
    assert_eq!((distance.input().text(), distance.get()), (" 20½".to_owned(), "20.5".parse().ok()));
    distance.input().set("far");
    assert_eq!((kept.get().encode(), distance.get()), ("mp=far".to_owned(), None));
}

#[test]
fn an_empty_field_is_pointed_out_only_once_the_form_has_been_tried() {
    let (form, _) = draft("");
    let distance = form.field::<Distance>("mp", "").input();
    assert_eq!(distance.message(), None);
    form.set(TRIED, "1");
    assert_eq!(distance.message(), "".parse::<Distance>().err().map(|fault| fault.to_string()));
}

#[test]
fn an_optional_field_may_be_empty_but_not_bad() {
    let hex = draft("").0.optional::<Hex>("hex", "");
    assert_eq!(hex.if_given(), Some(None));
    hex.input().set("north");
    assert_eq!(hex.if_given(), None);
}

#[test]
fn a_links_bad_input_is_named_unless_it_is_empty() {
    let (form, _) = form_in(None, "sender=9&receiver=&method=ORAL");
    let message = |key| form.number::<Rating>(key, "2").input().message().unwrap();
    assert_eq!(message("sender"), "sender is “9”. A rating must be a whole number from 0 to 4.");
    assert_eq!(message("receiver"), "A rating must be a whole number from 0 to 4.");
    assert!(form.keyword::<Method>("method", "written").input().holds("oral"));
}

#[test]
fn a_stepper_stays_within_its_bounds_and_starts_from_the_default_after_bad_text() {
    let rating = draft("rating=x").0.number::<Rating>("rating", "3").input();
    rating.step(1);
    rating.step(1);
    assert_eq!(rating.text(), "4");
}

#[test]
fn an_untouched_field_follows_the_game() {
    let ((form, _), in_game) = (draft(""), RwSignal::new(1));
    let rating = form.editing().number::<Rating>("rating", move || in_game.get().to_string()).input();
    rating.set("2");
    rating.set("1");
    in_game.set(3);
    assert_eq!((rating.text(), rating.is_unsaved()), ("3".to_owned(), false));
}

#[test]
fn an_edit_is_marked_until_it_is_sent_and_ends_when_the_games_value_changes() {
    let ((form, _), in_game) = (draft(""), RwSignal::new(1));
    let rating = form.editing().number::<Rating>("rating", move || in_game.get().to_string()).input();
    rating.set("2");
    assert_eq!((rating.text(), rating.is_unsaved()), ("2".to_owned(), true));
    in_game.set(4);
    assert_eq!((rating.text(), rating.is_unsaved()), ("4".to_owned(), false));
}

#[test]
fn a_draft_ends_with_the_thing_that_it_is_about() {
    let ((form, kept), battle) = (draft(""), RwSignal::new(1));
    let form = form.about(move || battle.get().to_string());
    form.set("roll", "07");
    battle.set(2);
    assert_eq!(form.text("roll"), None);
    form.set("other", "1");
    assert_eq!(kept.get().encode(), "other=1&about=2");
}

#[test]
fn a_draft_never_passes_to_another_addressee_unasked() {
    let ((form, _), ids) = (draft(""), RwSignal::new(vec![1, 2]));
    let to = form.addressee::<CommandId>("to", leaders(ids));
    form.set("text", "Hold the ford");
    ids.set(vec![2]);
    assert_eq!(to.get(), None);
    assert_eq!(to.input().message().unwrap(), "The one that this draft was for is not here. Choose another.");
    assert_eq!(form.text("text").unwrap(), "Hold the ford");
}

#[test]
fn any_other_choice_that_is_no_longer_offered_gives_way_to_the_default_or_the_first() {
    let ids = RwSignal::new(vec![1, 2, 3]);
    let parent = draft("parent=3").0.choice::<CommandId>("parent", leaders(ids), "2").input();
    let texts = [vec![1, 2, 3], vec![1, 2], vec![1]].map(|offered| {
        ids.set(offered);
        parent.text()
    });
    assert_eq!(texts, ["3", "2", "1"]);
}
