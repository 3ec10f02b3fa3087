//! A plan as cells of a spreadsheet, in and out.

use crate::engine::{
    austerlitz::{Plan, PlanFault, TypedPlan},
    imports::FileKind,
    rosters::{Roster, TurnSheet},
};

const TYPED: &str = "Commander in federation: 2\n2|12|19/33|0|33|30|1|10/25|8/11|41|22|6|2|5/5\n4|13|18/33|0|77|1|1";

fn plan() -> Plan {
    TypedPlan::read(TYPED).unwrap().plan
}

fn read(text: &str) -> Plan {
    assert_eq!(FileKind::of_text(text), Ok(FileKind::Plan), "{text}");
    TurnSheet::read(text).unwrap().typed.plan
}

#[test]
fn what_goes_out_comes_back_the_same() {
    assert_eq!(read(&plan().to_csv()), plan());
    assert_eq!(read(&plan().to_cells()), Plan { commander: None, ..plan() });
    assert_eq!(Roster::read(TYPED.as_bytes()).unwrap().to_csv(), plan().to_csv());
}

#[test]
fn the_copy_has_the_workbooks_19_columns_and_a_line_for_every_number() {
    let blank = ",".repeat(18);
    let expected = [&blank, "12,19,33,0,33,30,1,10,25,8,11,41,22,6,2,5,5,,", &blank, "13,18,33,0,77,1,1,,,,,,,,,,,,"];
    assert_eq!(Vec::from_iter(plan().to_cells().replace('\t', ",").lines()), expected);
}

#[test]
fn cells_read_the_same_under_the_rulebooks_headings_or_with_x_and_y_apart() {
    let apart =
        "2,12,19,33,0,33,30,1,10,25,8,11,41,22,6,2,5,5,,\n3,,,,,,,,,,,,,,,,,,,\n4,13,18,33,0,77,1,1,,,,,,,,,,,,\n";
    let sheets = [
        "Fed,Group,Start,Time,Order,Add.,Form.,Dest 1,Dest 2,Condition,Order,Add.,Form.,Dest 1,Dest 2\n2,12,19/33,0,33,30,1,10/25,8/11,41,22,6,2,5/5\n4,13,'18/33,0,77,1,1\n".to_owned(),
        format!("Fed,Group,x,y,Time,Order,Add,Form,x,y,x,y,Cond,Order,Add,Form,x,y,x,y\n{apart}"),
        format!("Federation,Battalion group,Start,,Attack time,Order,Additional order,Formation,Destination 1,,Destination 2,,Condition,Order,Additional order,Formation,Destination 1,,Destination 2,\n,,x,y,,,,,x,y,x,y,,,,,x,y,x,y\n{apart}"),
        apart.to_owned(),
        apart.lines().map(|line| format!(",{line}\n")).collect(),
    ];
    for sheet in sheets {
        for separator in [",", ";", "\t"] {
            let text = format!("SIM Sheet,Battle,12\nCommander in federation,2\n{sheet}").replace(',', separator);
            assert_eq!(read(&text), plan(), "{text}");
        }
    }
}

#[test]
fn columns_are_read_by_their_headings_and_another_is_named_as_passed_over() {
    let sheet = TurnSheet::read("Order,Fed,Type,Start y,Start x\n33,7,Fu,9,17\n").unwrap();
    assert_eq!(
        (sheet.typed.plan, sheet.columns_passed_over),
        (TypedPlan::read("7|-|17/9|-|33").unwrap().plan, vec!["column 3".to_owned()])
    );
}

#[test]
fn a_date_a_slip_and_an_unknown_layout_are_named() {
    let fault = |text: &str| TurnSheet::read(text).unwrap_err().remove(0);
    assert_eq!(fault("Fed,Group,Start,Time,Order\n1,1,15/33,0,33\n2,2,11-Sep,0,33"), PlanFault::Date(3));
    assert!(matches!(
        fault("Fed,Group,x,y,Order\n1,1,15,33,33\n2,2,16,3O,33"),
        PlanFault::Bad { line: 3, column: "start", .. }
    ));
    assert_eq!(fault("1,1,15,33,0,33,30,1,15,20"), PlanFault::UnknownLayout(10));
}
