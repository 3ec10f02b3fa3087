//! The field and the federations on it.

use crate::engine::{
    Side,
    austerlitz::{Action, ArmyAction::*, Brush, Cell, Condition, FieldSettings, Refusal, Terrain},
    testing::support::*,
};

fn off_field(cell: &str, width: i32, height: i32) -> Refusal {
    Refusal::OffField { cell: typed(cell), width: n(width), height: n(height) }
}

fn resized(width: i32, height: i32) -> Action {
    let mut settings = FieldSettings::default();
    (settings.width, settings.height) = (n(width), n(height));
    Action::SetField(settings)
}

#[test]
fn the_field_is_45_by_40_clear_cells_at_altitude_1() {
    let mut table = Table::napoleon();
    for corner in ["1/1", "45/40"] {
        table.army_does(Move(n(2), Some(typed(corner))));
        let ground = table.battle().field().ground(typed(corner));
        assert_eq!((ground.terrain, ground.altitude), (Terrain::Clear, n(1)));
    }
    for cell in ["0/1", "1/0", "46/40", "45/41"] {
        table.army_refuses(Move(n(2), Some(typed(cell))), off_field(cell, 45, 40));
        table.refuses(Action::Paint(Brush::Altitude(n(2)), vec![typed("1/1"), typed(cell)]), off_field(cell, 45, 40));
    }
}

#[test]
fn the_fields_size_is_a_setting_that_cannot_cut_off_a_federation() {
    let mut table = Table::napoleon();
    table.refuses(resized(45, 33), off_field("19/34", 45, 33));
    table.play(resized(100, 100));
    table.army_does(Move(n(2), Some(typed("100/100"))));
    assert_eq!(table.battle().at(Cell::new(100, 100)), Some((Side::A, table.federation(2))));
}

#[test]
fn a_cell_holds_one_federation_of_either_army() {
    let table = Table::napoleon();
    let taken = |cell, by, army| Refusal::CellTaken { cell: typed(cell), by: n(by), army: typed(army) };
    table.army_refuses(Move(n(2), Some(typed("19/30"))), taken("19/30", 3, "Army A"));
    table.army_refuses(Move(n(1), Some(typed("21/30"))), taken("21/30", 1, "Army B"));
    table.army_refuses(Raise(vec![federation(8, 3, "5/5"), federation(9, 3, "5/5")]), taken("5/5", 9, "Army A"));
}

#[test]
fn each_army_numbers_its_own_federations() {
    let mut table = Table::napoleon();
    table.army_refuses(Raise(vec![federation(2, 3, "")]), Refusal::NumberTaken(n(2)));
    table.army_refuses(Muster(vec![federation(7, 3, ""), federation(7, 4, "")]), Refusal::NumberTaken(n(7)));
    table.army_refuses(Move(n(9), None), Refusal::NoSuchFederation(n(9)));
    table.side = Side::B;
    table.army_does(Raise(vec![federation(3, 3, ""), federation(2, 3, "")]));
    assert_eq!(table.battle().to_place(Side::B, None).next().map(|next| next.number), Some(n(2)));
}

#[test]
fn the_armies_have_at_most_180_federations_between_them() {
    let mut table = Table::napoleon();
    table.army_does(Raise((5..180).map(|number| federation(number, 3, "")).collect()));
    assert_eq!(table.battle().federations().count(), 180);
    table.side = Side::B;
    table.army_refuses(Raise(vec![federation(2, 3, "")]), Refusal::TooManyFederations);
}

#[test]
fn a_federation_that_is_gone_frees_its_cell_and_moves_no_more() {
    let mut table = Table::napoleon();
    table.army_does(SetCondition(n(3), Condition::Gone));
    assert_eq!(table.battle().at(typed("19/30")), None);
    table.army_refuses(Move(n(3), Some(typed("5/5"))), Refusal::Gone(n(3)));
}

#[test]
fn terrain_and_altitude_are_painted_apart() {
    let mut table = Table::napoleon();
    table.play(Action::Paint(Brush::Altitude(n(3)), vec![typed("4/4")]));
    table.paint(Terrain::Wood, "4/4");
    let ground = table.battle().field().ground(typed("4/4"));
    assert_eq!((ground.terrain, ground.altitude), (Terrain::Wood, n(3)));
}
