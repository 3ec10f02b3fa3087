//! Tells a tap from a drag and a pinch, so that panning never moves a piece.

use super::camera::Point;

/// How far a finger may wander and still tap, in pixels.
const SLOP: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Drag { from: Point, to: Point },
    Pinch { from: Point, to: Point, zoom: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Tap(Point),
    /// A drag by one finger, with no second at any time.
    Stroke,
}

/// From the first finger down to the last one up.
#[derive(Debug, Default)]
pub struct Gesture {
    fingers: Vec<(i32, Point)>,
    has_moved: bool,
    had_second_finger: bool,
}

impl Gesture {
    pub fn is_single(&self) -> bool {
        !self.had_second_finger
    }

    /// The first finger also ends any gesture whose lifting was never reported.
    pub fn press(&mut self, finger: i32, at: Point, is_first: bool) {
        if is_first {
            *self = Self::default();
        }
        self.fingers.push((finger, at));
        self.had_second_finger |= self.fingers.len() > 1;
    }

    pub fn slide(&mut self, finger: i32, to: Point) -> Option<Motion> {
        let place = self.fingers.iter().position(|(id, _)| *id == finger)?;
        let from = self.fingers[place].1;
        self.has_moved |= self.had_second_finger || distance(from, to) > SLOP;
        if !self.has_moved {
            return None;
        }
        self.fingers[place].1 = to;
        Some(match self.fingers.iter().find(|(id, _)| *id != finger) {
            None => Motion::Drag { from, to },
            Some(&(_, other)) => Motion::Pinch {
                from: between(from, other),
                to: between(to, other),
                zoom: distance(to, other).max(1.0) / distance(from, other).max(1.0),
            },
        })
    }

    pub fn lift(&mut self, finger: i32) -> Option<Ending> {
        let (_, at) = self.fingers.remove(self.fingers.iter().position(|(id, _)| *id == finger)?);
        self.is_single().then_some(if self.has_moved { Ending::Stroke } else { Ending::Tap(at) })
    }
}

fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn between(a: Point, b: Point) -> Point {
    [a[0].midpoint(b[0]), a[1].midpoint(b[1])]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_finger_that_wobbles_still_taps_where_it_came_down() {
        let mut gesture = Gesture::default();
        gesture.press(1, [50.0, 50.0], true);
        assert_eq!(gesture.slide(1, [54.0, 53.0]), None);
        assert_eq!(gesture.lift(1), Some(Ending::Tap([50.0, 50.0])));
    }

    #[test]
    fn a_drag_that_comes_back_to_its_start_is_no_tap() {
        let mut gesture = Gesture::default();
        gesture.press(1, [50.0, 50.0], true);
        gesture.slide(1, [90.0, 50.0]);
        gesture.slide(1, [50.0, 50.0]);
        assert_eq!(gesture.lift(1), Some(Ending::Stroke));
    }

    #[test]
    fn neither_finger_of_a_pinch_taps() {
        let mut gesture = Gesture::default();
        gesture.press(1, [0.0, 0.0], true);
        gesture.press(2, [10.0, 0.0], false);
        assert_eq!(gesture.slide(2, [20.0, 0.0]), Some(Motion::Pinch { from: [5.0, 0.0], to: [10.0, 0.0], zoom: 2.0 }));
        assert_eq!((gesture.lift(2), gesture.lift(1)), (None, None));
    }
}
