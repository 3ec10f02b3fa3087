//! The picture's frame: pan, pinch, the keyboard's cursor and the axis labels. A pan changes one
//! attribute and the labels, and leaves the drawing alone.

use super::{
    camera::{AXIS, Camera, Point},
    gesture::{Ending, Gesture, Motion},
    scene, taps,
};
use crate::{
    platform::{double_tap, events::Touch, page},
    ui::{
        app::{app, navigation, notice},
        route::Screen,
        view::Element,
        widgets::*,
    },
};
use adjutant::engine::{
    Bounded,
    austerlitz::{Cell, Field},
    game::GameId,
};
use leptos::prelude::*;
use std::sync::LazyLock;

const ID: &str = "field";
const LABEL: &str =
    "The field. Arrow keys move a cursor, Enter taps, plus and minus zoom. List has the same facts and actions.";

static STAGE: LazyLock<ArcRwSignal<Stage>> = LazyLock::new(ArcRwSignal::default);

/// The troops are framed anew for another game, and when the phone is turned.
#[derive(Default, PartialEq)]
struct Framing {
    game: Option<GameId>,
    layout: [bool; 2],
}

impl Framing {
    fn now() -> Self {
        let around = app().surroundings.read_untracked();
        Self { game: navigation::game_id(), layout: [around.wide, around.broad] }
    }
}

#[derive(Default)]
struct Stage {
    camera: Camera,
    /// What the camera was last framed for.
    framed: Framing,
    gesture: Gesture,
    /// The cells under the brush, until it is lifted.
    stroke: Vec<Cell>,
    cursor: Option<Cell>,
    /// The last tap's cell, and the camera that it was seen through.
    tapped: Option<(Cell, Camera)>,
}

pub fn stage(field: &Field, drawing: Node) -> Node {
    if STAGE.read_untracked().framed != Framing::now() {
        fit_soon();
    }
    let corner = Cell::new(field.settings.width.get(), field.settings.height.get());
    let marks = Node::live(Box::new(|| {
        let stage = STAGE.read();
        nodes![
            svg::path("stroke", &scene::squares(&stage.stroke)),
            svg::path("cursor", &scene::squares(stage.cursor.as_slice()))
        ]
    }));
    let content = nodes![through_camera(nodes![drawing, marks]), Node::live(Box::new(move || axes(corner)))];
    let picture = Element::html("div", "stage")
        .attribute("id", ID)
        .attribute("role", "application")
        .attribute("tabindex", "0")
        .attribute("aria-label", LABEL)
        .property("style", &format!("--cells: {}", corner.x().max(corner.y()) + 2))
        .on(Touch::EVENTS, Touch::handler(move |touch| handle(touch, corner)))
        .holding(Element::svg("svg", "").attribute("aria-hidden", "true").holding(content));
    let zoom = |icon, name, factor| Button::symbol(icon, name).repeats(name).does(move || zoom_middle(factor, corner));
    let buttons = nodes![
        Button::new("?").class("symbol").named("Key to the field").opens(navigation::link_to(Screen::Rule, "key")),
        zoom(Icon::Plus, "Zoom in", 1.4),
        zoom(Icon::Minus, "Zoom out", 1.0 / 1.4),
        Button::symbol(Icon::Fit, "Fit to the troops").does(fit)
    ];
    block("map", nodes![picture, block("zoom screen-only", buttons)])
}

/// Hands `drawing` over once, so that a pan leaves it alone; and not before the troops are framed,
/// since the browser would lay out every number twice.
fn through_camera(drawing: Node) -> Node {
    let mut drawing = Some(drawing);
    Node::live(Box::new(move || {
        let stage = STAGE.read();
        let scene = Element::svg("g", "scene").attribute("transform", &stage.camera.transform());
        match drawing.take_if(|_| stage.framed.game == navigation::game_id()) {
            Some(drawing) => scene.holding(drawing),
            None => scene.into(),
        }
    }))
}

/// Frames the troops once the page has changed.
pub fn fit_soon() {
    page::before_next_paint(fit);
}

fn fit() {
    if let (Some((first, last)), Some(_)) = (taps::troops_bounds(), page::bounds(ID)) {
        STAGE.update(|stage| (stage.camera, stage.framed) = (Camera::framing(first, last, size()), Framing::now()));
    }
}

/// Pans to `cell` if it is not in view once the page has changed.
pub fn reveal(cell: Cell) {
    page::before_next_paint(move || STAGE.write().camera.keep_in_view(cell, cell, size()));
}

fn axes(corner: Cell) -> Node {
    let camera = STAGE.read().camera;
    let labels = |axis: usize, count: i32| {
        let lines =
            (1..=count).filter(|line| line % camera.label_step() == 0).map(|line| (line, camera.middle_of(axis, line)));
        let label = |(line, at): (i32, i32)| {
            if axis == 0 { svg::label("axis", at, AXIS / 2, line) } else { svg::label("axis", AXIS / 2, at, line) }
        };
        each(lines.filter(|(_, at)| (AXIS + 4..4000).contains(at)), label)
    };
    nodes![
        svg::path("margin", &format!("M0 0h9999v{AXIS}H{AXIS}V9999H0z")),
        labels(0, corner.x()),
        labels(1, corner.y())
    ]
}

fn size() -> Point {
    page::bounds(ID).map_or([0.0; 2], |[_, _, width, height]| [width, height])
}

fn on_stage([x, y]: Point) -> Point {
    let [left, top, ..] = page::bounds(ID).unwrap_or_default();
    [x - left, y - top]
}

fn follow(from: Point, to: Point, zoom: f64, corner: Cell) {
    STAGE.update(|stage| {
        stage.camera.follow(from, to, zoom);
        stage.camera.keep_in_view(Cell::new(1, 1), corner, size());
    });
}

fn zoom_middle(factor: f64, corner: Cell) {
    let middle = size().map(|side| side / 2.0);
    follow(middle, middle, factor, corner);
}

/// Tells whether a wheel or a key was used.
fn handle(touch: Touch, corner: Cell) -> bool {
    match touch {
        Touch::Press { pointer, at, is_first } => press(pointer, on_stage(at), is_first),
        Touch::Slide { pointer, to } => slide(pointer, on_stage(to), corner),
        Touch::Lift { pointer } => lift(pointer),
        Touch::Cancel => STAGE.update(|stage| (stage.gesture, stage.stroke) = Default::default()),
        Touch::Wheel { at, down } => {
            follow(on_stage(at), on_stage(at), 1.0 - down.clamp(-100.0, 100.0) / 500.0, corner);
            return true;
        }
        Touch::Key(name) => return key(&name, corner),
    }
    false
}

fn press(pointer: i32, at: Point, is_first: bool) {
    page::capture_pointer(ID, pointer);
    STAGE.update(|stage| {
        stage.gesture.press(pointer, at, is_first);
        (stage.stroke, stage.cursor) = Default::default();
    });
}

fn slide(pointer: i32, to: Point, corner: Cell) {
    let motion = STAGE.write_untracked().gesture.slide(pointer, to);
    match motion {
        Some(Motion::Drag { from, to }) if taps::is_painting() && STAGE.read_untracked().gesture.is_single() => STAGE
            .update(|stage| {
                let (from, to) = (stage.camera.cell_at(from), stage.camera.cell_at(to));
                for cell in [from].into_iter().chain(from.cells_between(to)).chain([to]) {
                    if !stage.stroke.contains(&cell) {
                        stage.stroke.push(cell);
                    }
                }
            }),
        Some(Motion::Drag { from, to }) => follow(from, to, 1.0, corner),
        Some(Motion::Pinch { from, to, zoom }) => follow(from, to, zoom, corner),
        None => {}
    }
}

fn lift(pointer: i32) {
    let mut stage = STAGE.write();
    let (ending, stroke, camera) = (stage.gesture.lift(pointer), std::mem::take(&mut stage.stroke), stage.camera);
    drop(stage);
    match ending {
        // The axis labels hide the cells under them.
        Some(Ending::Tap(at)) if at.iter().all(|pixel| *pixel > AXIS.into()) => {
            let before = STAGE.write_untracked().tapped.replace((camera.cell_at(at), camera));
            // Cells are smaller than a finger strays, so a quick tap on the next one counts.
            if !double_tap::is_echo()
                || before.is_some_and(|(cell, camera)| double_tap::began_on(ID) && camera.cell_at(at) != cell)
            {
                taps::tap(camera.cell_at(at));
            }
        }
        Some(Ending::Stroke) => taps::paint(stroke),
        _ => {}
    }
}

fn key(name: &str, corner: Cell) -> bool {
    let (cursor, camera) = STAGE.with_untracked(|stage| (stage.cursor, stage.camera));
    let step = |across: i32, down: i32| {
        // The first key only shows the cursor.
        let (from, steps) = cursor.map_or((camera.cell_at(size().map(|side| side / 2.0)), 0), |cursor| (cursor, 1));
        let to =
            Cell::new((from.x() + across * steps).clamp(1, corner.x()), (from.y() + down * steps).clamp(1, corner.y()));
        STAGE.write().cursor = Some(to);
        reveal(to);
        notice::announce(taps::describe(to));
    };
    match (name, cursor) {
        ("ArrowLeft", _) => step(-1, 0),
        ("ArrowRight", _) => step(1, 0),
        ("ArrowUp", _) => step(0, -1),
        ("ArrowDown", _) => step(0, 1),
        ("Enter" | " ", Some(cursor)) => taps::tap(cursor),
        ("+" | "=", _) => zoom_middle(1.4, corner),
        ("-", _) => zoom_middle(1.0 / 1.4, corner),
        ("Escape", _) => taps::selection().clear(),
        _ => return false,
    }
    true
}
