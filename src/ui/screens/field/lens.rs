//! Points the camera: at the troops, after the fingers, and at whatever the player is dealing with.

use super::{
    camera::{Camera, Point},
    hand::{Drag, Hand, Tool},
    scene,
    stroke::Picture,
};
use crate::{
    platform::page,
    ui::state::{Surroundings, use_game, use_notices},
};
use adjutant::engine::{
    Bounded, Side,
    austerlitz::{Area, Battle, Cell, Facing, Field},
};
use leptos::prelude::*;

/// The id of the picture's element.
pub const STAGE: &str = "field";
/// That of the buttons on it.
pub const BUTTONS: &str = "zoom";
/// The height of the strip that they cover at the foot of the picture, in pixels.
const ZOOM_BUTTONS: f64 = 48.0;
/// How many cells of an empty field are shown each way: a commander's whole area, and one beside it.
const OPENING: i32 = 12;

/// The view of the field, which outlasts a visit to another screen.
#[derive(Clone, Copy, Default)]
pub struct Vantage {
    camera: RwSignal<Camera>,
    /// What the camera was last framed for.
    framed: RwSignal<String>,
    /// Where the troops were when the field was last on the screen.
    seen: StoredValue<Option<[Cell; 2]>>,
}

#[derive(Clone, Copy)]
pub struct Lens {
    pub camera: RwSignal<Camera>,
    /// The field's last cell.
    pub corner: Memo<Cell>,
    /// Until it is, nothing is drawn, since the browser would lay out every number twice.
    pub is_framed: Memo<bool>,
    troops: Memo<Option<[Cell; 2]>>,
}

impl Lens {
    /// It shows `troops` whenever `subject` comes to name another.
    pub fn over(
        subject: impl Fn() -> String + Send + Sync + 'static,
        field: Memo<Field>,
        troops: Memo<Option<[Cell; 2]>>,
        Vantage { camera, framed, .. }: Vantage,
    ) -> Self {
        let Surroundings { is_wide, width, .. } = expect_context();
        let corner =
            Memo::new(move |_| field.with(|field| Cell::new(field.settings.width.get(), field.settings.height.get())));
        let subject = Memo::new(move |_| format!("{} {} {} {}", subject(), corner.get(), is_wide.get(), width.get()));
        let is_framed = Memo::new(move |was: Option<&bool>| was == Some(&true) || *framed.read() == *subject.read());
        let lens = Self { camera, corner, is_framed, troops };
        Effect::new(move || {
            let subject = subject.get();
            if subject != framed.get_untracked() {
                lens.once_laid_out(move || {
                    lens.fit();
                    framed.set(subject);
                });
            }
        });
        lens
    }

    /// That of the Field screen, which follows what is in the player's hand.
    pub fn following(hand: Hand, field: Memo<Field>) -> Self {
        let (game, vantage @ Vantage { framed, seen, .. }) = (use_game(), expect_context());
        let troops = Memo::new(move |_| game.battle(|battle| bounds(battle, hand.army.get())));
        // They have been imported or moved on another screen.
        if seen.get_value() != troops.get_untracked() {
            framed.set(String::new());
        }
        let lens = Self::over(
            move || format!("{} {} {}", game.id(), game.battle(Battle::number), hand.army.key()),
            field,
            troops,
            vantage,
        );
        Effect::new(move |is_later: Option<()>| {
            seen.set_value(troops.get());
            is_later.into_iter().for_each(|()| lens.once_laid_out(move || lens.find_the_army(hand)));
        });
        let in_hand = Memo::new(move |_| hand.pending.get().or_else(|| hand.cell_of(hand.picked.get()?)));
        Effect::new(move || in_hand.get().into_iter().for_each(|cell| lens.reveal(cell)));
        lens.follow_the_squares(hand);
        lens
    }

    pub fn fit(self) {
        if let Some([first, last]) = self.troops.get_untracked() {
            self.camera.set(Camera::framing(first, last, free_size()).filled(self.corner.get_untracked(), free_size()));
        }
    }

    /// Whenever his squares change but by a march, they are shown whole.
    fn follow_the_squares(self, hand: Hand) {
        let (game, notices) = (use_game(), use_notices());
        let shape = Memo::new(move |_| {
            game.battle(|battle| {
                let (army, is_choosing) = (battle.army(hand.army.get()), hand.tool.get() == Tool::BestPlace);
                // It takes room from the picture.
                let has_result = notices.current().is_some_and(|notice| !notice.is_bad && notice.question.is_none());
                let previewed = is_choosing.then(|| hand.picked.get());
                Some((battle.area(hand.army.get()).map(Area::reach), army.facing, army.post, previewed, has_result))
            })
        });
        let show = move || {
            // The rows that he is laying must stay where they are.
            if hand.drag() == Some(Drag::LaysRow) {
                return;
            }
            let best = hand
                .ranking
                .read()
                .first()
                .filter(|_| hand.picked.read().is_none())
                .and_then(|best| hand.cell_of(best.piece));
            let cells = |battle: &Battle| corners(extent(scene::area(battle, hand)?).into_iter().chain(best));
            if let Some([first, last]) = game.battle(cells) {
                self.camera.update(|camera| camera.include(first, last, free_size()));
            }
        };
        Effect::watch(move || shape.get(), move |_, _, _| self.once_laid_out(show), false);
    }

    /// After an undo or a typed move, none of it may be left on the picture.
    fn find_the_army(self, hand: Hand) {
        let (camera, size) = (self.camera.get(), size());
        let cells = hand.cells_of_army();
        if !cells.is_empty() && !cells.into_iter().any(|cell| camera.shows(cell, size)) {
            self.fit();
        }
    }

    /// Brings `cells` into view, moving no more than it must.
    pub fn include(self, cells: Option<[Cell; 2]>) {
        self.once_laid_out(move || {
            cells
                .into_iter()
                .for_each(|[first, last]| self.camera.update(|camera| camera.include(first, last, free_size())))
        });
    }

    /// Pans to `cell` if it is on the field and not in view.
    pub fn reveal(self, cell: Cell) {
        self.once_laid_out(move || {
            let (mut camera, corner) = (self.camera.get(), self.corner.get());
            camera.keep_in_view(cell, cell, free_size());
            if camera != self.camera.get() && cell.x() <= corner.x() && cell.y() <= corner.y() {
                self.camera.set(camera);
            }
        });
    }

    /// Moves what was under `from` to `to`, and zooms about it.
    pub fn follow(self, from: Point, to: Point, zoom: f64) {
        let corner = self.corner.get();
        self.camera.update(|camera| {
            camera.follow(from, to, zoom);
            camera.keep_in_view(Cell::new(1, 1), corner, size());
        });
    }

    pub fn zoom(self, factor: f64) {
        self.follow(middle(), middle(), factor);
    }

    /// The picture's size depends on the panel under it. The screen may be gone by then.
    fn once_laid_out(self, task: impl FnOnce() + 'static) {
        page::before_next_paint(move || {
            if self.corner.try_get_untracked().is_some() {
                task();
            }
        });
    }
}

fn size() -> Point {
    page::bounds(STAGE).map_or([0.0; 2], |[_, _, width, height]| [width, height])
}

pub fn middle() -> Point {
    size().map(|side| side / 2.0)
}

/// Less the strip that the buttons lie in, where there is room to spare it.
fn free_size() -> Point {
    let [width, height] = size();
    [width, if height > 4.0 * ZOOM_BUTTONS { height - ZOOM_BUTTONS } else { height }]
}

pub fn picture() -> Picture {
    let [bounds, buttons] = [STAGE, BUTTONS].map(|id| page::bounds(id).unwrap_or_default());
    Picture { bounds, buttons }
}

/// The corners of an army's troops and their commander's area, and of its set-up area while groups wait
/// for it. With none of these, those of a stretch of its own edge that is large enough to tap.
pub fn bounds(battle: &Battle, side: Side) -> Option<[Cell; 2]> {
    let army = battle.army(side);
    let troops = army.federations.iter().filter_map(|federation| federation.cell);
    let is_setting_up = army.plan.is_empty() && army.idle_groups().next().is_some();
    let set_up_area = army.deployment.iter().filter(|_| is_setting_up).flat_map(|it| [it.area.0, it.area.1]);
    let troops = troops.chain(set_up_area.filter(|corner| battle.field().contains(*corner)));
    corners(troops.chain(battle.area(side).into_iter().flat_map(extent))).or_else(|| {
        let settings = battle.field().settings;
        let (width, height) = (settings.width.get(), settings.height.get());
        let left = (width - OPENING) / 2 + 1;
        let top = if army.facing == Facing::North { height - OPENING + 1 } else { 1 };
        let (first, last) = (Cell::new(left, top), Cell::new(left + OPENING - 1, top + OPENING - 1));
        Some([first, last].map(|cell| Cell::new(cell.x().clamp(1, width), cell.y().clamp(1, height))))
    })
}

pub fn extent(area: Area) -> Vec<Cell> {
    area.cells().into_iter().map(|(cell, _)| cell).chain([area.origin()]).collect()
}

pub fn corners(cells: impl IntoIterator<Item = Cell>) -> Option<[Cell; 2]> {
    let widen = |[first, last]: [Cell; 2], [cell, _]: [Cell; 2]| {
        [
            Cell::new(first.x().min(cell.x()), first.y().min(cell.y())),
            Cell::new(last.x().max(cell.x()), last.y().max(cell.y())),
        ]
    };
    cells.into_iter().map(|cell| [cell; 2]).reduce(widen)
}
