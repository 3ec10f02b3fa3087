//! Every cell of every combat chart, as printed.

use crate::engine::{
    Keyword,
    cwb::combat::{Chart, Desk, Fight, FireColumn, Morale},
    testing::{fighting::*, support::*},
};

const PRINTED: &[(Chart, &str)] = &[
    (
        Chart::SmallArms,
        "Level|CC|1|2
        A|8 (12)|4 (6)|2 (2)
        B|4 (6)|2 (3)|1 (1)
        C|2 (3)|1 (2)|½ (½)",
    ),
    (
        Chart::Guns,
        "Guns|CC|1|2–3|4–6|7–8|9–10
        5|10|5|3|1|½|½
        4|8|4|2|1|½|½
        3|6|3|2|½|½|0
        2|4|2|1|½|½|0
        1|2|1|1|½|0|0",
    ),
    (
        Chart::Fire,
        "2d6|<1|1|2|3–4|5–6|7–8|9–11|12–14|15–17|18–20|21+
        2|–|–|–|m-1|½|½|1|1|1|1|1½
        3|–|–|m-2|m-1|½|1|1|1|1|1½|1½
        4|–|–|m-2|½|½|1|1|1|1½|1½|1½
        5|–|–|m-1|½|1|1|1|1½|1½|1½|2
        6|–|m-2|m|½|1|1|1½|1½|1½|2|2
        7|m-2|m-1|½|1|1|1½|1½|1½|2|2|2½
        8|m-1|m|1|1|1½|1½|1½|2|2|2½|2½
        9|m|½|1|1|1½|1½|2|2|2½|2½|3
        10|½|1|1|1½|1½|2|2|2½|2½|3|3½
        11|½|1|1|1½|2|2|2½|2½|3|3½|3½
        12|½|1|1½|2|2|2½|2½|3|3½|3½|4",
    ),
    (
        Chart::LightStragglers,
        "Die|A|B|C|D|E
        1|0|0|0|1|1
        2|0|0|0|1|1
        3|0|0|1|1|1
        4|0|1|1|1|2
        5|0|1|1|1|2
        6|1|1|1|2|2
        7|1|1|2|2|3
        8|1|2|2|2|3",
    ),
    (
        Chart::HeavyStragglers,
        "Die|A|B|C|D|E
        1|0|1|1|1|2
        2|0|1|1|2|2
        3|0|1|1|2|2
        4|1|1|2|3|3
        5|1|2|2|3|3
        6|1|2|3|3|3
        7|2|3|3|4|4
        8|2|3|3|4|4",
    ),
    (
        Chart::Morale,
        "Row|BL|None|Sh|Sh, back 1*|DG, back 1*|DG, back 2, 1 str|R, back 2, 3 str
        1|11–16|21–54|55–62|63–64|65|66|
        2 A|11–15|16–53|54–62|63–64|65|66|
        3|11–14|15–53|54–62|63–64|65|66|
        4 B|11–13|14–46|51–55|56–62|63–64|65|66
        5|11–12|13–45|46–55|56–62|63–64|65|66
        6 C|11–12|13–42|43–53|54–61|62–63|64–65|66
        7|11|12–33|34–45|46–55|56–62|63–64|65–66
        8 D|11|12–26|31–44|45–55|56–62|63–64|65–66
        9|11|12–25|26–43|44–54|55–62|63–64|65–66
        10 E||11–21|22–36|41–52|53–56|61–63|64–66
        11||11–14|15–34|35–51|52–56|61–63|64–66
        12||11–13|14–33|34–46|51–55|56–63|64–66
        13|||11–31|32–44|45–54|55–62|63–66
        14|||11–24|25–42|43–52|53–61|62–66
        15|||11–22|23–36|41–46|51–56|61–66",
    ),
    (
        Chart::Odds,
        "Die|1:2|1:1|2:1|3:1|4:1
        1|D|D|D|D|D
        2|D|D|D|D|½A
        3|D|D|D|½A|A
        4|D|D|½A|A|A
        5|D|½A|A|A|A
        6|A|A|A|A|A",
    ),
    (Chart::LeaderLoss, "Leader|killed|unharmed|wounded\n2d6|2|3–10|11–12"),
    (Chart::GunLoss, "Die|1|2|3|4|5|6\nGun points lost|0|0|1|1|2|3"),
    (
        Chart::States,
        "Was|BL|None|Sh|DG|R
        normal|BL|normal|Sh|DG|R
        Sh|BL|Sh|Sh|DG|R
        DG|normal|DG|DG|R|R
        R|Sh|R|R|R|R",
    ),
    (Chart::OddsPoints, "Level|C|B|A|AB|AA|AAB|AAA\nPoints|1|2|4|5|6|6|6"),
    (
        Chart::Recovery,
        "Morale|0|1|2
        A|1|2–5|6
        B|1–2|3–5|6
        C|1–3|4–6|
        D|1–4|5–6|
        E|1–4|5–6|",
    ),
    (
        Chart::ExtendedLines,
        "Brigade|2 hexes|3 hexes
        B|C, C|
        A|B, B|B, C, C
        AB|A, B|B, B, B
        AA|A, A|A, B, B
        AAB|AB, A|AB, B, B
        AAA|AB, AB|A, A, A",
    ),
];

fn printed(chart: Chart) -> Vec<Vec<&'static str>> {
    let (_, text) = PRINTED.iter().find(|(printed, _)| *printed == chart).unwrap();
    text.lines().map(|row| row.trim().split('|').collect()).collect()
}

#[test]
fn every_cell_of_every_chart_is_as_printed() {
    for chart in Chart::ALL {
        assert_eq!(chart.cells(), printed(*chart), "{chart}");
    }
}

#[test]
fn each_total_of_points_fires_on_its_printed_column() {
    let table = printed(Chart::Fire);
    let totals = ["0.5 0.9375", "1 1.5", "2", "3 4.75", "5 6", "7 8", "9 11", "12 14", "15 17", "18 20", "21 999"];
    for (column, totals) in FireColumn::ALL.iter().zip(totals) {
        for (total, dice) in totals.split(' ').flat_map(|total| (2..=12).map(move |dice| (total, dice))) {
            let throws = throws(&format!("roll={dice}"));
            let report = Desk::default().resolve(&fire(points(total), stack(Morale::C)), &throws).unwrap().report;
            let cell = table[dice - 1][column.index() + 1].replace('–', "no effect");
            assert_eq!(report.lines[0].reading(), Some(cell), "{total} points, {dice}");
        }
    }
}

#[test]
fn a_morale_check_starts_on_its_ratings_row_and_stops_at_rows_1_and_15() {
    let row = |morale, rows| {
        let check = Fight::MoraleCheck(changed(stack(morale), |it| it.other.rows = n(rows)));
        line(&resolved(&check, "check=33"), "check").place().unwrap().rsplit(' ').next().unwrap().to_owned()
    };
    assert_eq!(Morale::ALL.iter().map(|morale| row(*morale, 0)).collect::<Vec<_>>(), ["2", "4", "6", "8", "10"]);
    assert_eq!([row(Morale::C, 2), row(Morale::A, 9), row(Morale::E, -9)], ["4", "1", "15"]);
}
