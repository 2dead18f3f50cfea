//! One input for a step, and the rule that says whether a result is right.
//!
//! A rule never compares with answers.rs. It states what the step's comment promises, so any method
//! that keeps the promise passes.

use super::answers::{Point, channels};
use super::drawing::{Drawing, pixels};
use super::renderer::Renderer;

pub struct Fault {
    pub at: Option<Point>,
    pub words: String,
}

type Draw = Box<dyn Fn(&Renderer) -> Drawing + Send + Sync>;
type Judge = Box<dyn Fn(&Drawing) -> Vec<Fault> + Send + Sync>;

pub struct Case {
    /// The input, in words.
    pub input: String,
    pub draw: Draw,
    pub judge: Judge,
}

/// A case that has no rule yet.
pub struct Input(String, Draw);

pub fn given(input: String, draw: impl Fn(&Renderer) -> Drawing + Send + Sync + 'static) -> Input {
    Input(input, Box::new(draw))
}

impl Input {
    pub fn judged(self, judge: impl Fn(&Drawing) -> Vec<Fault> + Send + Sync + 'static) -> Case {
        Case { input: self.0, draw: self.1, judge: Box::new(judge) }
    }

    /// `right` gives the values that a pixel may have.
    pub fn one_of(self, right: impl Fn(Point) -> Vec<u32> + Send + Sync + 'static) -> Case {
        self.judged(move |drawing| {
            wrong_pixels(drawing, |at, value| {
                let right = right(at);
                (!right.contains(&value)).then(|| drawing.kind.describe(right[0]))
            })
        })
    }

    pub fn exactly(self, right: impl Fn(Point) -> u32 + Send + Sync + 'static) -> Case {
        self.one_of(move |at| vec![right(at)])
    }

    /// Each channel must be within `slack` of the real number that `right` gives.
    pub fn within(
        self,
        slack: f64,
        right: impl Fn(Point) -> [f64; 3] + Send + Sync + 'static,
    ) -> Case {
        self.judged(move |drawing| {
            wrong_pixels(drawing, |at, value| {
                let right = right(at);
                let is_near =
                    channels(value).iter().zip(right).all(|(a, b)| (a - b).abs() <= slack + 1e-6);
                let words = || {
                    let [red, green, blue] = right;
                    format!(
                        "near red {red:.1}, green {green:.1} and blue {blue:.1}, and not {:?}",
                        channels(value)
                    )
                };
                (!is_near || value > 0xFF_FFFF).then(words)
            })
        })
    }
}

/// For a wrong pixel, `should_be` says what it should be instead.
pub fn wrong_pixels(
    drawing: &Drawing,
    should_be: impl Fn(Point, u32) -> Option<String>,
) -> Vec<Fault> {
    let fault = |(at, &value): (Point, &u32)| {
        let right = should_be(at, value)?;
        let subject =
            if drawing.size == (1, 1) { "The result".into() } else { format!("Pixel {at:?}") };
        let words = format!("{subject} is {}. It should be {right}.", drawing.kind.describe(value));
        Some(Fault { at: Some(at), words })
    };
    pixels(drawing.size).zip(&drawing.values).filter_map(fault).collect()
}

/// The pixels that a place falls in. A place on the line between two pixels may go to either.
pub fn pixels_under((u, v): (f64, f64)) -> [Point; 4] {
    const DOUBT: f64 = 1e-4;
    [(DOUBT, DOUBT), (-DOUBT, DOUBT), (DOUBT, -DOUBT), (-DOUBT, -DOUBT)]
        .map(|(du, dv)| ((u + du).floor() as i32, (v + dv).floor() as i32))
}
