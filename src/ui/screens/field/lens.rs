//! Points the camera: at the troops, after the fingers, and at whatever the player is dealing with.

use super::{
    camera::{Camera, Point},
    hand::Hand,
};
use crate::{
    platform::page,
    ui::state::{Surroundings, use_game},
};
use adjutant::engine::{
    Bounded, Side,
    austerlitz::{Battle, Cell, Facing},
};
use leptos::prelude::*;

/// The id of the picture's element.
pub const STAGE: &str = "field";
/// The height of the strip that they cover at the foot of the picture, in pixels.
const ZOOM_BUTTONS: f64 = 40.0;

/// The view of the field, which outlasts a visit to another screen.
#[derive(Clone, Copy, Default)]
pub struct Vantage {
    camera: RwSignal<Camera>,
    /// What the camera was last framed for.
    framed: RwSignal<String>,
}

#[derive(Clone, Copy)]
pub struct Lens {
    pub camera: RwSignal<Camera>,
    /// The field's last cell.
    pub corner: Memo<Cell>,
    /// Until it is, nothing is drawn, since the browser would lay out every number twice.
    pub is_framed: Memo<bool>,
    troops: Signal<Option<[Cell; 2]>>,
}

impl Lens {
    pub fn new(hand: Hand) -> Self {
        let (game, Vantage { camera, framed }) = (use_game(), expect_context());
        let Surroundings { is_wide, is_broad, .. } = expect_context();
        let subject = Memo::new(move |_| {
            format!(
                "{} {} {} {} {}",
                game.id(),
                game.battle(Battle::number),
                hand.army.key(),
                is_wide.get(),
                is_broad.get()
            )
        });
        let settings = move || game.battle(|battle| battle.field().settings);
        let lens = Self {
            camera,
            corner: Memo::new(move |_| Cell::new(settings().width.get(), settings().height.get())),
            is_framed: Memo::new(move |was: Option<&bool>| was == Some(&true) || *framed.read() == *subject.read()),
            troops: Signal::derive(move || game.battle(|battle| bounds(battle, hand.army.get()))),
        };
        Effect::new(move || {
            let subject = subject.get();
            if subject != framed.get_untracked() {
                lens.once_laid_out(move || {
                    lens.fit();
                    framed.set(subject);
                });
            }
        });
        let in_hand = Memo::new(move |_| {
            hand.pending
                .get()
                .or_else(|| hand.cell_of(hand.picked.get().or(hand.ranking.read().first().map(|best| best.piece))?))
        });
        Effect::new(move || in_hand.get().into_iter().for_each(|cell| lens.reveal(cell)));
        lens
    }

    pub fn fit(self) {
        if let Some([first, last]) = self.troops.get_untracked() {
            self.camera.set(Camera::framing(first, last, size()));
        }
    }

    /// Pans to `cell` if it is on the field and not in view.
    pub fn reveal(self, cell: Cell) {
        self.once_laid_out(move || {
            let (mut camera, corner) = (self.camera.get(), self.corner.get());
            let [width, height] = size();
            camera.keep_in_view(cell, cell, [width, height - ZOOM_BUTTONS]);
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

/// The corners of an army's troops and their commander's area. With none on the field, a stretch of
/// its own edge that is large enough to tap.
fn bounds(battle: &Battle, side: Side) -> Option<[Cell; 2]> {
    let mut cells: Vec<_> = battle.army(side).federations.iter().filter_map(|federation| federation.cell).collect();
    cells.extend(battle.area(side).iter().flat_map(|area| area.cells()).map(|(cell, _)| cell));
    if cells.is_empty() {
        let settings = battle.field().settings;
        let (centre, top) = (
            settings.width.get() / 2,
            if battle.army(side).facing == Facing::North { settings.height.get() - 11 } else { 1 },
        );
        cells = vec![Cell::new(centre - 5, top), Cell::new(centre + 6, top + 11)];
    }
    let corner = |pick: fn(i32, i32) -> i32| {
        cells.iter().copied().reduce(|a, b| Cell::new(pick(a.x(), b.x()), pick(a.y(), b.y())))
    };
    Some([corner(i32::min)?, corner(i32::max)?])
}
