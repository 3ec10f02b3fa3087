//! The picture's frame: fingers, the keyboard's cursor and the axis labels. A pan changes one attribute
//! and the labels, and leaves the drawing alone.

use super::{
    camera::{AXIS, Camera, Point},
    gesture::{Ending, Gesture, Motion},
    hand::{Drag, Hand},
    lens::{BUTTONS, Lens, STAGE, middle, picture},
    stroke::{self, Picture},
};
use crate::{
    platform::{double_tap, events, page},
    ui::{
        parts::drawing::{Label, Labels, Layers, SQUARE, stamped},
        route::Screen,
        router::{href, use_router},
        state::use_notices,
        widgets::{Glyph, SymbolButton, Text},
    },
};
use adjutant::engine::austerlitz::Cell;
use leptos::{
    ev::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent},
    prelude::*,
};

const ZOOM_STEP: f64 = 1.4;

/// What the field's cells mean to one screen.
#[derive(Clone, Copy)]
pub struct Touch {
    pub tap: Callback<Cell>,
    pub escape: Callback<()>,
    /// A cell in words, for a screen reader.
    pub describe: Callback<Cell, String>,
    /// With none, one finger always pans.
    pub strokes: Option<Hand>,
}

#[component]
pub fn Map(touch: Touch, lens: Lens, #[prop(into)] tip: TextProp, children: ChildrenFn) -> impl IntoView {
    let (gesture, pressed_on, tapped, stroke, cursor) = Default::default();
    let (input, router) = (MapInput { touch, lens, gesture, pressed_on, tapped, stroke, cursor }, use_router());
    let tip = Memo::new(move |_| tip.get().into_owned());
    let marks =
        move || vec![("stroke", stamped(input.marked(), SQUARE)), ("cursor", stamped(input.cursor.get(), SQUARE))];
    let is_close = Memo::new(move |_| lens.camera.get().is_close());
    let is_far = Memo::new(move |_| lens.camera.get().is_far());
    let wheel = move |event: WheelEvent| {
        event.prevent_default();
        lens.follow(on_stage(&event), on_stage(&event), 1.0 - event.delta_y().clamp(-100.0, 100.0) / 500.0);
    };
    view! {
        <Text class="tip screen-only" text=tip />
        <div class="map">
            <div
                id=STAGE
                class="stage"
                role="application"
                tabindex="0"
                aria-label="The field. Arrow keys move a cursor, Enter taps, plus and minus zoom."
                prop:style=move || format!("--cells: {}", lens.corner.with(|corner| corner.x().max(corner.y())) + 2)
                on:pointerdown=move |event| input.press(&event)
                on:pointermove=move |event| input.slide(&event)
                on:pointerup=move |event| input.lift(&event)
                on:pointercancel=move |_| input.cancel()
                on:wheel=wheel
                on:keydown=move |event| input.key(&event)
            >
                <svg aria-hidden="true">
                    <g
                        class="scene"
                        class:close=is_close
                        class:far=is_far
                        transform=move || lens.camera.get().transform()
                    >
                        <Show when=move || lens.is_framed.get()>{children()}</Show>
                        <Layers layers=marks />
                    </g>
                    <path class="margin" d=format!("M0 0h9999v{AXIS}H{AXIS}V9999H0z") />
                    <Labels labels=move || axes(lens.camera.get(), lens.corner.get()) />
                </svg>
            </div>
            <div id=BUTTONS class="zoom screen-only">
                <SymbolButton
                    glyph=Glyph::Key
                    name="Key to the field"
                    on_press=move || router.go(&href(Screen::Rule("key".to_owned())))
                />
                <SymbolButton
                    glyph=Glyph::Plus
                    name="Zoom in"
                    repeats="Zoom in"
                    on_press=move || lens.zoom(ZOOM_STEP)
                />
                <SymbolButton
                    glyph=Glyph::Minus
                    name="Zoom out"
                    repeats="Zoom out"
                    on_press=move || lens.zoom(ZOOM_STEP.recip())
                />
                <SymbolButton glyph=Glyph::Fit name="Fit to the troops" on_press=move || lens.fit() />
            </div>
        </div>
    }
}

fn axes(camera: Camera, corner: Cell) -> Vec<Label> {
    let labels = |axis: usize, count: i32| {
        let lines = (1..=count)
            .filter(move |line| line % camera.label_step() == 0)
            .map(move |line| (line, camera.middle_of(axis, line)));
        let in_view = lines.filter(|(_, at)| (AXIS + 4..4000).contains(at));
        in_view.map(move |(line, at)| Label::new("axis", if axis == 0 { [at, AXIS / 2] } else { [AXIS / 2, at] }, line))
    };
    labels(0, corner.x()).chain(labels(1, corner.y())).collect()
}

fn on_stage(event: &MouseEvent) -> Point {
    let ([x, y], [left, top, ..]) = (events::point(event), page::bounds(STAGE).unwrap_or_default());
    [x - left, y - top]
}

#[derive(Clone, Copy)]
struct MapInput {
    touch: Touch,
    lens: Lens,
    gesture: StoredValue<Gesture>,
    /// Where the picture lay when the first finger came down.
    pressed_on: StoredValue<Picture>,
    /// The last tap's cell, and the camera that it was seen through.
    tapped: StoredValue<Option<(Cell, Camera)>>,
    /// The cells under a finger that paints or lays a row, until it is lifted.
    stroke: RwSignal<Vec<Cell>>,
    cursor: RwSignal<Option<Cell>>,
}

impl MapInput {
    fn press(&self, event: &PointerEvent) {
        if event.button() == 0 {
            page::capture_pointer(STAGE, event.pointer_id());
            self.gesture.write_value().press(event.pointer_id(), on_stage(event), event.is_primary());
            self.pressed_on.set_value(picture());
            self.stroke.set(Vec::new());
            self.cursor.set(None);
        }
    }

    fn cancel(&self) {
        self.gesture.set_value(Gesture::default());
        self.stroke.set(Vec::new());
    }

    /// The cells that the stroke would change.
    fn marked(&self) -> Vec<Cell> {
        let stroke = self.stroke.get();
        match self.touch.strokes {
            Some(hand) if !stroke.is_empty() && hand.drag() == Some(Drag::LaysRow) => hand.placing.taking(stroke),
            _ => stroke,
        }
    }

    fn end_stroke(&self) {
        let cells = self.marked();
        self.cancel();
        match self.touch.strokes.and_then(|hand| Some((hand, hand.drag()?))) {
            Some((hand, Drag::Paints)) => hand.paint(cells),
            Some((hand, Drag::LaysRow)) => hand.placing.place(cells),
            None => {}
        }
    }

    /// Once the phone is turned, the finger is over other cells than the player means.
    fn has_turned(&self) -> bool {
        self.pressed_on.read_value().bounds[2] != picture().bounds[2]
    }

    fn slide(&self, event: &PointerEvent) {
        let motion = self.gesture.write_value().slide(event.pointer_id(), on_stage(event));
        let drag = self.touch.strokes.and_then(Hand::drag).filter(|_| self.gesture.read_value().is_single());
        match motion {
            Some(_) if self.has_turned() => self.end_stroke(),
            Some(Motion::Drag { from, to }) if drag.is_some() => {
                let passed = picture().cells_under(self.lens.camera.get(), from, to);
                let mut cells = self.stroke.write();
                match (drag, cells.first().or(passed.first()), passed.last()) {
                    (Some(Drag::LaysRow), Some(first), Some(last)) => *cells = stroke::row(*first, *last),
                    _ => {
                        for cell in passed {
                            if !cells.contains(&cell) {
                                cells.push(cell);
                            }
                        }
                    }
                }
            }
            Some(Motion::Drag { from, to }) => self.lens.follow(from, to, 1.0),
            Some(Motion::Pinch { from, to, zoom }) => self.lens.follow(from, to, zoom),
            None => {}
        }
    }

    fn lift(&self, event: &PointerEvent) {
        let ending = self.gesture.write_value().lift(event.pointer_id());
        let camera = self.lens.camera.get();
        match ending {
            Some(Ending::Tap(at)) if !self.has_turned() && picture().shows(at) => {
                let before = self.tapped.write_value().replace((camera.cell_at(at), camera));
                // Cells are smaller than a finger strays, so a quick tap on the next one counts.
                let is_elsewhere =
                    before.is_some_and(|(cell, camera)| double_tap::began_on(STAGE) && camera.cell_at(at) != cell);
                if !double_tap::is_echo() || is_elsewhere {
                    self.touch.tap.run(camera.cell_at(at));
                }
            }
            Some(Ending::Stroke) => self.end_stroke(),
            _ => {}
        }
    }

    fn key(&self, event: &KeyboardEvent) {
        match (event.key().as_str(), self.cursor.get()) {
            // The browser's own shortcuts.
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            ("ArrowLeft", _) => self.step(-1, 0),
            ("ArrowRight", _) => self.step(1, 0),
            ("ArrowUp", _) => self.step(0, -1),
            ("ArrowDown", _) => self.step(0, 1),
            ("Enter" | " ", Some(cursor)) => self.touch.tap.run(cursor),
            ("+" | "=", _) => self.lens.zoom(ZOOM_STEP),
            ("-", _) => self.lens.zoom(ZOOM_STEP.recip()),
            ("Escape", _) => self.touch.escape.run(()),
            _ => return,
        }
        event.prevent_default();
    }

    /// The first key only shows the cursor.
    fn step(&self, across: i32, down: i32) {
        let corner = self.lens.corner.get();
        let to = self
            .cursor
            .get()
            .map_or(self.lens.camera.get().cell_at(middle()), |from| Cell::new(from.x() + across, from.y() + down));
        let to = Cell::new(to.x().clamp(1, corner.x()), to.y().clamp(1, corner.y()));
        self.cursor.set(Some(to));
        self.lens.reveal(to);
        use_notices().announce(self.touch.describe.run(to));
    }
}
