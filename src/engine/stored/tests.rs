//! The reader and the writer, against serde_json.

use super::*;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
struct Sample {
    numbers: Vec<Option<i32>>,
    flag: bool,
    shapes: Vec<Shape>,
}

#[derive(Debug, PartialEq, Deserialize)]
enum Shape {
    Bare,
    One(String),
    Two(i32, bool),
}

stored_struct!(Sample { numbers: "numbers", flag: "flag", shapes: "shapes" });
stored_enum!(Shape { "Bare" => Bare, "One" => One(text), "Two" => Two(number, flag) });

impl Stored for String {
    fn write(&self, out: &mut Writer) {
        out.text(self);
    }

    fn read(json: &mut Reader) -> Result<Self, Damage> {
        json.text().map(str::to_owned)
    }
}

/// As it is written, and with its fields in another order.
const SOUND: [&str; 2] = [
    r#"{"numbers":[7,-12,null],"flag":true,"shapes":["Bare",{"One":"é\u00e9\ud83d\ude00\"]}"},{"Two":[1,false]}]}"#,
    r#" { "shapes" : [ { "One" : "\/" } ] , "fl\u0061g" : false , "numbers" : [ 2147483647 ] } "#,
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000, rng_seed: RngSeed::Fixed(1863), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_mangled_record_is_read_or_refused_as_serde_json_would(
        sound in prop::sample::select(&SOUND[..]),
        edits in prop::collection::vec((any::<Index>(), r#"[\]\[{}:,"\\ \n\-+.01ué]?"#), 0..3),
    ) {
        let mut pieces: Vec<_> = sound.chars().map(String::from).collect();
        for (place, piece) in edits {
            *place.get_mut(&mut pieces) = piece;
        }
        let text = pieces.concat();
        prop_assert_eq!(Sample::from_record(&text).ok(), serde_json::from_str(&text).ok(), "{}", text);
        prop_assert_eq!(is_json(&text), serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok(), "{}", text);
    }

    #[test]
    fn any_text_is_quoted_as_serde_json_quotes_it_and_reads_back(text in r#"([\x00-\x20"\\\x7f]|\PC){0,12}"#) {
        prop_assert_eq!(quoted(&text), serde_json::to_string(&text)?);
        prop_assert_eq!(String::from_record(&quoted(&text)).unwrap(), text);
    }
}

#[test]
fn a_field_that_is_not_known_is_passed_over_whatever_its_texts_hold() {
    let text = r#"{"a":{"b":["]}\"[",1.5e3]},"numbers":[],"c":null,"flag":true,"shapes":[],"d":"\\"}"#;
    assert_eq!(Sample::from_record(text).unwrap(), Sample { numbers: vec![], flag: true, shapes: vec![] });
}

#[test]
fn each_kind_of_damage_is_named() {
    for (text, cause) in [
        (r#"{"numbers":[1.5]}"#, "expected a whole number"),
        (r#"{"numbers":[2147483648]}"#, "expected a whole number"),
        (r#"{"numbers":[+7]}"#, "expected a whole number"),
        (r#"{"numbers":[07]}"#, "expected a whole number"),
        (r#"{"numbers":[],"flag":true,"shapes":[],"flag":false}"#, "expected each field once"),
        (r#"{"flag":false,"numbers":[],"flag":true,"shapes":[]}"#, "expected each field once"),
        (r#"{"numbers":[1 2]}"#, "expected a comma"),
        (r#"{"numbers":[]}"#, "“flag” is missing"),
        (r#"{"numbers":[],"flag":0}"#, "expected true or false"),
        (r#"{"numbers":[],"flag":true,"shapes":["Three"]}"#, "“Three” is unknown"),
        (r#"{"numbers":[],"flag":true,"shapes":["One"]}"#, "expected another number of values"),
        (r#"{"numbers":[],"flag":true,"shapes":[{"Two":[1,true,3]}]}"#, "expected a list of another length"),
        (r#"{"numbers":[],"flag":true,"shapes":[]}]"#, "expected nothing more"),
    ] {
        assert_eq!(Sample::from_record(text).unwrap_err().cause(), cause, "{text}");
    }
}
