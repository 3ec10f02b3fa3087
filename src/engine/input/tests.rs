//! What a player types, and what he is told when it will not do.

use crate::engine::{
    BadInput, Die, Name, OrderText, Percentile, TwoDice,
    austerlitz::{Cell, ComC, Ef, Extent, MoraleLost, NumberRange},
    cwb::{AntiInitiative, Daylight, Distance, Hex, Method, Rating, TimeOfDay},
    game::GameId,
};
use std::{fmt::Display, str::FromStr};

#[track_caller]
fn reads<T: FromStr<Err = BadInput> + Display>(spellings: &[&str], value: &str) {
    for text in spellings {
        assert_eq!(text.parse::<T>().map(|read| read.to_string()), Ok(value.to_owned()), "{text:?}");
    }
}

#[track_caller]
fn refuses<T: FromStr<Err = BadInput>>(texts: &[&str], message: &str) {
    for text in texts {
        assert_eq!(text.parse::<T>().err().map(|bad| bad.to_string()).as_deref(), Some(message), "{text:?}");
    }
}

#[test]
fn a_number_is_read_as_people_and_spreadsheets_write_it() {
    reads::<Rating>(&["3", " 3 ", "+3", "03", "3.0", "3,0", "3.00"], "3");
    reads::<AntiInitiative>(&["-2", "−2", "–2", "- 2", "−2,0"], "-2");
    reads::<Percentile>(&["00", "0"], "0");
}

#[test]
fn a_number_in_scientific_form_is_read_if_it_is_whole() {
    reads::<MoraleLost>(&["1.9E+01", "1,90E+01", "1.900000e+01", "19E+00"], "19");
    let bad = ["1.95E+01", "1E-01", "E+01", "1E", "1E+99", "999999999E+02", "1.-1E+02"];
    refuses::<MoraleLost>(&bad, "Morale lost must be a whole number from 0 to 100.");
}

#[test]
fn a_number_out_of_bounds_is_told_what_is_allowed() {
    let bad = ["9", "5", "-1", "", "two", "2.5", "1,000", "1.000", "--1", "99999999999"];
    refuses::<Rating>(&bad, "A rating must be a whole number from 0 to 4.");
    refuses::<AntiInitiative>(&["1"], "Anti-initiative must be a whole number from -9 to 0.");
    refuses::<Die>(&["0", "7"], "A die must be a whole number from 1 to 6.");
    refuses::<TwoDice>(&["1", "13"], "The total of two dice must be a whole number from 2 to 12.");
    refuses::<Percentile>(&["100"], "A percentile roll must be a whole number from 0 to 99.");
    refuses::<ComC>(&["0", "21"], "ComC must be a whole number from 1 to 20.");
    refuses::<Ef>(
        &["0,9", "20.1", "6.75", "5.000", "-5", "NaN", "inf", ""],
        "EF must be from 1 to 20, with at most one decimal, such as 6.7 or 6,7.",
    );
    refuses::<Extent>(&["0", "101"], "A side of the field must be a whole number from 1 to 100.");
}

#[test]
fn a_distance_may_have_halves() {
    reads::<Distance>(&["20.5", "20,5", "20½", "20 ½", "20.50"], "20.5");
    reads::<Distance>(&["20", "20.", "20.0", " 20 "], "20");
    reads::<Distance>(&["½", ".5", "0,5"], "0.5");
    let message = "The distance must be from 0 to 999 MP, in whole or half points, such as 20 or 20.5.";
    refuses::<Distance>(&["-1", "", ".", "20.25", "999.5", "1000", "far", "2147483647"], message);
}

#[test]
fn a_time_is_on_the_hour_or_the_half_hour() {
    reads::<TimeOfDay>(&["16:30", "16.30", "1630", "4:30 pm", "4:30PM"], "16:30");
    reads::<TimeOfDay>(&["9", "09:00", "900", "9 am"], "9:00");
    reads::<TimeOfDay>(&["0:00", "12 am"], "0:00");
    reads::<TimeOfDay>(&["12 pm"], "12:00");
    let message = "Write a time as 9:00 or 16:30, on the hour or the half hour.";
    refuses::<TimeOfDay>(&["9:15", "24:00", "13 pm", "9.5", "", "noon", "2147483647:00"], message);
    let (dawn, dusk): (TimeOfDay, TimeOfDay) = ("5".parse().unwrap(), "20".parse().unwrap());
    assert_eq!(Daylight::try_from((dusk, dawn)), Err(BadInput::DuskBeforeDawn));
}

#[test]
fn a_hex_has_an_optional_map_letter() {
    reads::<Hex>(&["A29.17", "a29,17", " A 29.17 "], "A29.17");
    reads::<Hex>(&["29.07"], "29.07");
    let message = "Write a hex as A29.17 or 29.17: map letter, row, then the hex in the row.";
    refuses::<Hex>(&["A29", "AB29.17", "29.", "É29.17", ""], message);
}

#[test]
fn a_cell_is_x_then_y() {
    reads::<Cell>(&["19/33", "19 / 33", "19.33", "19,33", "19 33"], "19/33");
    refuses::<Cell>(&["19", "19/", "-1/3", "1/2/3", "1000/1", ""], "Write a cell as x/y, such as 19/33.");
}

#[test]
fn a_run_of_federations_rises() {
    let count = |text: &str| text.parse::<NumberRange>().unwrap().numbers().count();
    assert_eq!(["7", "1-20", "1 – 20"].map(count), [1, 20, 20]);
    refuses::<NumberRange>(&["20-1", "0-5", "1-", ""], "Write a number from 1 to 999, or a rising range such as 1-20.");
}

#[test]
fn a_broken_link_is_told_its_choices() {
    reads::<Method>(&["in-person", "IN-PERSON"], "In person");
    refuses::<Method>(&["pigeon"], "The method must be one of: written, oral, in-person.");
    refuses::<GameId>(&["", "a/b", &"a".repeat(41)], "A game's id has 1 to 40 letters, digits or hyphens.");
}

#[test]
fn a_texts_limit_counts_characters() {
    let longest = "é".repeat(5000);
    reads::<OrderText>(&[&longest], &longest);
    refuses::<OrderText>(&[&"é".repeat(5001)], "An order can have at most 5000 characters; this has 5001.");
    refuses::<Name>(&[&"x".repeat(101)], "A name can have at most 100 characters; this has 101.");
}

#[test]
fn an_ef_is_read_in_tenths_with_a_comma_or_a_point() {
    let read = ["6,7", " 6.7 ", "6.70", "6,7E+00", "٦٫٧", "10,5", "20", "1,0"]
        .map(|text| text.parse::<Ef>().unwrap().to_string());
    assert_eq!(read, ["6.7", "6.7", "6.7", "6.7", "6.7", "10.5", "20", "1"]);
}
