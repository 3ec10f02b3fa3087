//! Who may fire, what the firers come to, and the column that they fire on.

use crate::engine::{
    BadInput, Keyword, Rule, Side,
    cwb::combat::{FireLevel::*, *},
    testing::{fighting::*, support::*},
};

fn weigh(firers: &[Firer], mark: Mark) -> Result<Weight, Refusal> {
    Desk::default().weigh(Side::B, &volley(firers), mark)
}

fn total(firers: &[Firer]) -> String {
    weigh(firers, Mark::Troops).unwrap().points.to_string()
}

fn under(firer: Firer) -> Firer {
    changed(firer, |it| it.same_hex = true)
}

fn disorganized(firer: Firer) -> Firer {
    changed(firer, |it| it.disorganized = true)
}

fn short(firer: Firer) -> Firer {
    changed(firer, |it| it.short_of_ammunition = true)
}

fn shifts(desk: Desk, change: impl FnOnce(&mut Stack)) -> String {
    terms(&desk.lay(&Fire::new(points("6"), changed(stack(Morale::C), change))).unwrap().shifts)
}

#[test]
fn two_brigades_above_a_in_separate_hexes_at_range_2_fire_4_points_on_column_3_4() {
    let fire = Fire::new(volley(&[muskets(Ab, 2), muskets(Aaa, 2)]), stack(Morale::C));
    let laid = Desk::default().lay(&fire).unwrap();
    assert_eq!((laid.weight.points.whole(), laid.column, laid.shifts.total()), (4, FireColumn::Three, 0));
    let report = resolved(&Fight::Fire(fire), "roll=6 half=1 straggle=1 check=22");
    assert_eq!(line(&report, "roll").reading().unwrap(), "½");
}

#[test]
fn a_hex_fires_at_most_one_a_and_a_unit_cut_short_fires_the_levels_that_fit() {
    assert_eq!(total(&[muskets(B, 1), under(muskets(B, 1)), under(muskets(A, 1))]), "4");
    // A C, and then a B and a C with plus weapons: 1 + 3 + 2.
    assert_eq!(total(&[muskets(C, 1), under(changed(muskets(A, 2), |it| it.plus = true))]), "6");
}

#[test]
fn a_hex_fires_at_most_5_gun_points_beside_its_a() {
    assert_eq!(total(&[guns(10, 1)]), "5");
    assert_eq!(total(&[muskets(A, 1), under(guns(3, 1)), under(guns(4, 1))]), "9");
    assert_eq!(weigh(&[guns(10, 1)], Mark::Troops).unwrap().ammunition, 1);
}

#[test]
fn guns_are_pooled_by_range_column() {
    assert_eq!(total(&[guns(3, 3); 3]), "5");
    assert_eq!(total(&[guns(3, 2), guns(3, 3), guns(3, 2)]), "5");
}

#[test]
fn guns_at_range_4_or_more_are_halved_unless_the_target_is_artillery_or_a_wagon() {
    let firers = [guns(3, 4), guns(3, 3)];
    let totals = Mark::ALL.iter().map(|mark| weigh(&firers, *mark).unwrap().points.to_string());
    assert_eq!(totals.collect::<Vec<_>>(), ["2.25", "2.5", "2.5", "2.25"]);
    assert_eq!(Desk::default().lay(&Fire::new(volley(&firers), stack(Morale::C))).unwrap().column, FireColumn::Two);
}

#[test]
fn the_three_halvings_multiply_and_fractions_are_kept_until_the_end() {
    assert_eq!(total(&[disorganized(short(guns(5, 7)))]), "0.0625");
    assert_eq!(total(&[disorganized(muskets(C, 1)), disorganized(muskets(C, 1))]), "1");
}

#[test]
fn guns_are_pooled_only_with_guns_that_take_the_same_halvings() {
    assert_eq!(total(&[guns(1, 2), disorganized(guns(1, 2))]), "1.5");
    assert_eq!(total(&[guns(1, 2), guns(1, 2)]), "1");
}

#[test]
fn a_fire_costs_1_ammunition_for_each_5_gun_points_or_part_and_guns_with_no_trace_spend_none() {
    let cost = |firers: &[Firer]| weigh(firers, Mark::Troops).unwrap().ammunition;
    assert_eq!(cost(&[guns(5, 1), guns(4, 3), guns(3, 6)]), 3);
    assert_eq!(cost(&[guns(5, 1), short(guns(5, 1)), muskets(A, 1)]), 1);
}

#[test]
fn each_point_left_serves_5_gun_points_and_the_others_are_halved_once() {
    let mut table = Table::bragg();
    table.set_ammunition(1);
    let weight = table.desk().weigh(Side::A, &volley(&[guns(4, 1), guns(4, 1), short(guns(2, 1))]), Mark::Troops);
    assert_eq!(weight.map(|it| (it.points.to_string(), it.ammunition, it.unserved)), Ok(("7.5".to_owned(), 1, 3)));
}

#[test]
fn a_total_of_exactly_0_cannot_fire_and_one_below_1_uses_the_first_column() {
    assert_eq!(refused(&fire(volley(&[guns(3, 9)]), stack(Morale::C))), Refusal::NoPoints);
    assert_eq!(refused(&fire(Volley::default(), stack(Morale::C))), Refusal::NoFirers);
    let laid = Desk::default().lay(&Fire::new(volley(&[guns(4, 9)]), stack(Morale::C)));
    assert_eq!(laid.unwrap().column, FireColumn::UnderOne);
}

#[test]
fn a_firer_that_cannot_fire_is_refused_with_its_rule() {
    let refusal = |firers: &[Firer]| weigh(firers, Mark::Troops).map_err(|it| (it.to_string(), it.rule())).unwrap_err();
    let says = |text: &str, rule| (text.to_owned(), rule);
    assert_eq!(refusal(&[muskets(A, 3)]), says("Small arms reach 2 hexes, not 3.", Rule::Firing));
    assert_eq!(refusal(&[guns(5, 11)]), says("Guns reach 10 hexes, not 11.", Rule::Firing));
    let eleven = says("A hex holds at most 10 gun points, not 11, and fires 5 of them.", Rule::Firing);
    assert_eq!([refusal(&[guns(11, 1)]), refusal(&[guns(6, 1), under(guns(5, 1))])], [eleven.clone(), eleven]);
    let low = says("A unit that is low on ammunition cannot fire at range 2.", Rule::Ammunition);
    assert_eq!(refusal(&[short(muskets(A, 2))]), low);
    assert_eq!(weigh(&[muskets(C, 1); MAX_FIRERS + 1], Mark::Troops), Err(Refusal::TooManyFirers));
}

#[test]
fn only_artillery_may_pick_out_guns_that_are_not_on_top() {
    let screened = changed(stack(Morale::C), |it| it.batteries = vec![n(3)]);
    let lay = |firer, stack| Desk::default().lay(&fire_at(Mark::Guns, volley(&[firer]), stack)).err();
    assert_eq!(lay(muskets(A, 1), screened.clone()), Some(Refusal::GunsScreened));
    assert_eq!(lay(guns(5, 1), screened.clone()), None);
    assert_eq!(lay(muskets(A, 1), changed(screened, |it| it.guns_on_top = true)), None);
}

#[test]
fn each_line_of_the_shifts_counts_once() {
    let day = Desk::default();
    assert_eq!(shifts(day, |it| (it.up_slope, it.trench) = (true, true)), "−1 up a slope, −1 trench");
    assert_eq!(shifts(day.at_night(true), |_| ()), "−2 night");
    assert_eq!(shifts(day, |it| it.state = MoraleState::Disorganized), "+2 disorganized");
    assert_eq!(shifts(day, |it| it.state = MoraleState::Routed), "+2 routed");
    assert_eq!(shifts(day, |it| it.state = MoraleState::Shaken), "");
    let all = |it: &mut Stack| (it.formation, it.flanked, it.state) = (Formation::Column, true, MoraleState::Routed);
    assert_eq!(shifts(day, all), "+2 in column");
    assert_eq!(shifts(day, |it| (it.formation, it.flanked) = (Formation::Mounted, true)), "+2 flanked, +3 mounted");
    assert_eq!(shifts(day, |it| (it.other.columns, it.other.note) = (n(-1), typed("swamp"))), "−1 swamp");
    let limbered = fire_at(Mark::Guns, points("6"), changed(batteries(&[3]), |it| it.limbered = true));
    assert_eq!(terms(&day.lay(&limbered).unwrap().shifts), "+2 limbered");
    let low = Fire::new(volley(&[short(muskets(A, 1)), short(muskets(B, 1))]), stack(Morale::C));
    assert_eq!(terms(&day.lay(&low).unwrap().shifts), "−1 low ammo");
}

#[test]
fn shifts_are_added_and_then_stop_at_the_edge() {
    let column = |total, change: fn(&mut Stack)| {
        Desk::default().at_night(true).lay(&Fire::new(points(total), changed(stack(Morale::C), change))).unwrap().column
    };
    assert_eq!(column("0.5", |it| it.formation = Formation::Mounted), FireColumn::One);
    assert_eq!(column("1", |_| ()), FireColumn::UnderOne);
    assert_eq!(column("21", |it| it.formation = Formation::Mounted), FireColumn::TwentyOne);
}

#[test]
fn fire_points_are_typed_as_people_write_them() {
    for (text, points) in [("6", "6"), (" 0,5 ", "0.5"), ("2½", "2.5"), (".25", "0.25"), ("４.０", "4"), ("10", "10")]
    {
        assert_eq!(typed::<FirePoints>(text).to_string(), points);
    }
    for text in ["", ".", "-1", "0.3", "1000", "1e3", "0.50001", "99999999999", "six"] {
        assert_eq!(text.parse::<FirePoints>(), Err(BadInput::NotFirePoints), "{text}");
    }
}
