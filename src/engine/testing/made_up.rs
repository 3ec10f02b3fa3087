//! Made-up battles, laid out as the publisher's turn reports are.

use super::{random_player::Player, support::*};
use crate::engine::{
    Keyword, Side,
    austerlitz::{ArmyTables, Cell, Commander, Ground, PrintedGroup, Printout, Report, Terrain},
    game::Game,
};

pub const TABLES: &str = include_str!("../../../data/army-tables.csv");
/// Marks whatever of a report must be kept nowhere.
pub const PRIVATE: &str = "PRIVATE";
/// The report and the plan that the browser tests and the benchmark import.
pub const REPORT: &[u8] = include_bytes!("../../../tests/printouts/report.txt");
pub const PLAN: &str = include_str!("../../../tests/printouts/plan.txt");

pub struct Army {
    pub nation: &'static str,
    pub rank: &'static str,
    pub commander: Option<Commander>,
    pub most: i32,
    pub points: Vec<Cell>,
    /// Each with its battalions' men.
    pub groups: Vec<(PrintedGroup, Vec<i32>)>,
}

pub struct MadeUp {
    pub number: i32,
    /// Row by row.
    pub ground: Vec<Ground>,
    pub armies: [Army; 2],
    /// A page ends after this many lines of army B's table.
    pub lines_before_break: usize,
}

pub fn tables() -> ArmyTables {
    ArmyTables::read(TABLES).unwrap()
}

pub fn only_printout(text: &str) -> Printout {
    let Report(mut printouts) = Report::read(text).unwrap();
    assert_eq!(
        printouts.len(),
        1,
        "{:?}",
        printouts.iter().map(|it| it.as_ref().map(|it| &it.title)).collect::<Vec<_>>()
    );
    printouts.remove(0).unwrap()
}

pub fn imported(printout: &Printout, side: Side) -> Table {
    let actions = printout.actions(&tables(), |_| None).unwrap();
    Table::of(Game::of_printout(typed("imported"), printout, side, actions).unwrap())
}

pub fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()
}

impl Army {
    fn new(player: &mut Player, nation: &'static str, groups: i32, most: i32, top: i32) -> Self {
        let types = TABLES.lines().map(|line| line.split(',').collect::<Vec<_>>()).filter(|it| it[0] == nation);
        let codes: Vec<_> = types.map(|it| it[3]).collect();
        let mut group = |number: i32| {
            let men: Vec<_> =
                (0..4 - player.below(8).saturating_sub(4)).map(|_| 90 + player.below(711) as i32).collect();
            let group = PrintedGroup {
                number: n(number),
                code: typed(codes[(number - 1) as usize * codes.len() / groups as usize]),
                ef: crate::engine::austerlitz::Ef::from_tenths(30 + player.below(91) as i32),
                men: n(men.iter().sum()),
                battalions: n(men.len() as i32),
            };
            (group, men)
        };
        let groups = (1..=groups).map(&mut group).collect();
        let names = ["BLÜCHER", "ST. CYR", "DE TOLLY", "D'ERLON", "CASTAÑOS", "MASSÉNA"];
        Self {
            nation,
            rank: ["Field Marshal", "Colonel", "Lieutenant General"][player.below(3)],
            commander: Some(commander(names[player.below(names.len())], 8 + player.below(13) as i32)),
            most,
            points: (0..3).map(|_| Cell::new(11 + player.below(25) as i32, top + player.below(10) as i32)).collect(),
            groups,
        }
    }

    fn title(&self) -> String {
        let headings = [" Fe Type Bat 1  Bat 2  Bat 3  Bat 4  íEF"; 3].join("     ");
        format!("Battalion Groups of {}\n{headings}\n", self.nation)
    }

    fn head(&self) -> String {
        let line = |it: &Commander| format!("{} {:<12}(Command Capability of {})\n", self.rank, &*it.name, it.comc);
        self.commander.iter().map(line).collect::<String>() + &self.title()
    }

    fn lines(&self) -> Vec<String> {
        let entry = |(group, men): &(PrintedGroup, Vec<i32>)| {
            let (whole, tenth) = (group.ef.tenths() / 10, group.ef.tenths() % 10);
            let battalion = |place| men.get(place).map_or("  - ---".to_owned(), |men| format!("{whole:>3}{men:>4}"));
            format!(
                "{:>3}  {}{}{whole:>3},{tenth}",
                group.number,
                group.code,
                (0..4).map(battalion).collect::<String>()
            )
        };
        self.groups.chunks(3).map(|three| three.iter().map(entry).collect::<Vec<_>>().join("     ") + "\n").collect()
    }
}

impl MadeUp {
    /// Any two nations, on a map with every sign and altitude.
    pub fn random(seed: u64) -> Self {
        let mut player = Player::seeded(seed);
        let mut nations: Vec<_> = TABLES.lines().skip(1).filter_map(|line| line.split(',').next()).collect();
        nations.dedup();
        let [a, b] = [0, 1].map(|_| nations.remove(player.below(nations.len())));
        let (sizes, most) = ([0, 1].map(|_| 1 + player.below(260) as i32), 20 + player.below(140) as i32);
        Self {
            number: 1 + player.below(200) as i32,
            ground: (0..1800).map(|_| Ground { terrain: player.word(), altitude: player.between(1, 10) }).collect(),
            armies: [Army::new(&mut player, a, sizes[0], most, 1), Army::new(&mut player, b, sizes[1], 180 - most, 31)],
            lines_before_break: 1 + player.below(40),
        }
    }

    /// Two full armies, a mountain, a wood at 20/20, a village at 30/8 and a wall from 21/4 to 25/4.
    pub fn mountain() -> Self {
        let mut player = Player::seeded(12);
        let ground = |(x, y): (i32, i32)| Ground {
            terrain: match (x, y) {
                (21..=25, 4) => Terrain::Wall,
                (30..=31, 8) => Terrain::Village,
                (18..=22, 19..=21) => Terrain::Wood,
                (30..=33, 24..=25) => Terrain::Bushes,
                _ => Terrain::Clear,
            },
            altitude: n((10 - (x - 5).abs().max((y - 20).abs())).max(2)),
        };
        let mut armies =
            [Army::new(&mut player, "Great Britain", 80, 80, 1), Army::new(&mut player, "Morocco", 100, 100, 31)];
        armies[0].commander = Some(commander("HILL", 19));
        armies[1].commander = Some(commander("SULAYMÁN", 14));
        let cells = (1..=40).flat_map(|y| (1..=45).map(move |x| (x, y)));
        Self { number: 12, ground: cells.map(ground).collect(), armies, lines_before_break: 20 }
    }

    pub fn page(&self, number: i32) -> String {
        let nation = self.armies[0].nation;
        format!(
            " Page B {number} \n Page B {number} \n AUSTERLITZ   Game: AU-901             {nation}\n              Month: May 1810\n The Rise of the Eagle  \n"
        )
    }

    pub fn printout(&self) -> String {
        let title = format!("Simulated battle No. {}\n", self.number);
        let ruler = format!("     {}\n", (1..=45).map(|x| format!("{x:>3}")).collect::<String>());
        let cell = |Ground { terrain, altitude }: &Ground| {
            let sign = [".", "W", "b", "#", "*", "$", "/", "i"][terrain.index()];
            format!(" {sign}{}", altitude.to_string().replace("10", "0"))
        };
        let row =
            |(y, row): (i32, &[Ground])| format!("{y:>3} >{} <{y:>3}\n", row.iter().map(cell).collect::<String>());
        let [a, b] = &self.armies;
        let mut text = self.page(4) + &title + "                             The Battle field\n" + &ruler;
        text.extend((1..).zip(self.ground.chunks(45)).map(row));
        text += &format!("{ruler}Opponents: {} vs {}\nBattlefield coordinates:  12 /  7\n", a.nation, b.nation);
        for (letter, army) in [("A", a), ("B", b)] {
            text += &format!("Deployment area {letter},{:>4} Federations (Maximum): {}\n", army.most, army.nation);
        }
        for (letter, army) in [("A", a), ("B", b)] {
            let points: Vec<_> = army.points.iter().map(|it| format!("{:>2}/{:>2}", it.x(), it.y())).collect();
            text += &format!("Strategic points {letter}: {}\n", points.join("    "));
        }
        text += &format!("Main terrain: G\n{} has a small fortress\n{}{title}", a.nation, self.page(5));
        text += &(a.head() + &a.lines().concat() + &b.head());
        for (place, line) in b.lines().iter().enumerate() {
            if place == self.lines_before_break {
                text += &(self.page(6) + &title + &b.title());
            }
            text += line;
        }
        text
    }

    /// With the addresses, another battle's result, a mathematical battle and the world map.
    pub fn report(&self) -> String {
        let addresses = format!(
            "{}{PRIVATE}-NAME\n12 St {PRIVATE}-STREET\nAccount no. {PRIVATE}-4711, phone 0 12 34 56 78, {PRIVATE}@example.invalid\n",
            self.page(1)
        );
        let winner = format!("Winner of the battle: Italy\nItaly  Colonel  {PRIVATE}  (Command Capability of 9\n");
        let result = format!(
            "Simulated battle No. 900    Initial Deployment\n 1 > .. .. 12 .. <  1\nFederations of Italy\n 1 11/ 9 Ln 33 * 3159  8.0\n{}Simulated battle No. 900\n{winner}Battalion Federations of Italy   (Losses: 12)\n  1  Ln   590  9   588  8   587  8   588  7\n",
            self.page(2)
        );
        let mathematical = format!("{}Mathematical battle No. 3\n{winner}", self.page(3));
        let world = format!("{}Map of Europe\n  1 > .A .A *B <  1\n", self.page(7));
        [addresses.clone(), result, mathematical, self.printout(), world, addresses].concat()
    }
}
