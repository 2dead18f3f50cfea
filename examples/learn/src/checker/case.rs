//! One input for a step, and the rule that says whether a result is right.
//!
//! A rule never compares with answers.rs. It states what the step's comment promises, so any method
//! that keeps the promise passes.

use std::sync::Arc;
use std::time::Duration;

use super::answers::{Point, channels, color};
use super::attempt::{Outcome, attempt};
use crate::drawing::{Drawing, Place, pixels};
use crate::renderer::Renderer;

/// A right answer takes a few milliseconds at most.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Fault {
    pub at: Point,
    pub wanted: Wanted,
}

/// What should be at a wrong pixel.
#[derive(Clone)]
pub enum Wanted {
    Value(u32),
    /// A colour, and how far from it each channel may be.
    Near(u32, f64),
    /// Whole sentences that say what is wrong.
    Words(String),
}

/// What a message and a picture can tell of a case, besides its result.
#[derive(Default)]
pub struct Setting {
    /// The value of a pixel that nothing has drawn on.
    pub background: Option<u32>,
    /// The value that the function is told to draw with.
    pub ink: Option<u32>,
    /// The picture that the function reads, and the task's word for it.
    pub source: Option<(&'static str, Drawing)>,
    /// The columns from this one on are padding.
    pub padding: Option<i32>,
    /// What the function calls the drawing's top left pixel.
    pub origin: Point,
    /// The true shape, as straight lines.
    pub shape: Vec<[Place; 2]>,
    /// Fainter lines, which help to explain the shape.
    pub guides: Vec<[Place; 2]>,
    /// What is special about the input. Each can end the sentence "It goes wrong only when".
    pub features: Vec<&'static str>,
}

type Draw = Arc<dyn Fn(&Renderer) -> Drawing + Send + Sync>;
type Judge = Box<dyn Fn(&Drawing) -> Vec<Fault>>;

pub struct Case {
    /// The input, in words.
    pub input: String,
    pub draw: Draw,
    pub judge: Judge,
    pub setting: Setting,
}

impl Case {
    pub fn attempt(&self, renderer: Renderer) -> Outcome {
        let draw = Arc::clone(&self.draw);
        attempt(&self.input, PATIENCE, Box::new(move || draw(&renderer)))
    }

    pub fn on(mut self, background: u32) -> Self {
        self.setting.background = Some(background);
        self
    }

    pub fn with_ink(mut self, ink: u16) -> Self {
        self.setting.ink = Some(ink.into());
        self
    }

    pub fn reading(mut self, name: &'static str, source: Drawing) -> Self {
        let is_oblong = source.size.0 != source.size.1;
        self.setting.source = Some((name, source));
        self.when(is_oblong, "the picture that it reads is not square")
    }

    pub fn with_shape(mut self, lines: Vec<[Place; 2]>) -> Self {
        self.setting.shape.extend(lines);
        self
    }

    pub fn with_guides(mut self, lines: Vec<[Place; 2]>) -> Self {
        self.setting.guides.extend(lines);
        self
    }

    /// Notes a feature of the input, if the input has it.
    pub fn when(mut self, is_so: bool, feature: &'static str) -> Self {
        self.setting.features.extend(is_so.then_some(feature));
        self
    }
}

/// A case that has no rule yet.
pub struct Input(String, Draw);

pub fn given(input: String, draw: impl Fn(&Renderer) -> Drawing + Send + Sync + 'static) -> Input {
    Input(input, Arc::new(draw))
}

impl Input {
    pub fn judged(self, judge: impl Fn(&Drawing) -> Vec<Fault> + 'static) -> Case {
        Case { input: self.0, draw: self.1, judge: Box::new(judge), setting: Setting::default() }
    }

    /// `right` gives the values that a pixel may have.
    pub fn one_of(self, right: impl Fn(Point) -> Vec<u32> + 'static) -> Case {
        self.judged(move |drawing| {
            wrong_pixels(drawing, &|at, value| {
                let right = right(at);
                (!right.contains(&value)).then(|| Wanted::Value(right[0]))
            })
        })
    }

    pub fn exactly(self, right: impl Fn(Point) -> u32 + 'static) -> Case {
        self.one_of(move |at| vec![right(at)])
    }

    /// Each channel must be within `slack` of the real number that `right` gives.
    pub fn within(self, slack: f64, right: impl Fn(Point) -> [f64; 3] + 'static) -> Case {
        self.judged(move |drawing| {
            wrong_pixels(drawing, &|at, value| {
                let (yours, right) = (channels(value), right(at));
                // A message gives the rounded colour, so whatever is near that is right too.
                let is_near = (0..3).all(|n| {
                    (yours[n] - right[n]).abs().min((yours[n] - right[n].round()).abs())
                        <= slack + 1e-6
                });
                (!is_near || value > 0xFF_FFFF).then(|| Wanted::Near(color(right), slack))
            })
        })
    }
}

/// For a wrong pixel, `wanted` says what it should be instead.
pub fn wrong_pixels(
    drawing: &Drawing,
    wanted: &dyn Fn(Point, u32) -> Option<Wanted>,
) -> Vec<Fault> {
    let fault = |(at, &value): (Point, &u32)| Some(Fault { at, wanted: wanted(at, value)? });
    pixels(drawing.size).zip(&drawing.values).filter_map(fault).collect()
}

/// The pixels that a place falls in. A place on the line between two pixels may go to either.
pub fn pixels_under((u, v): Place) -> [Point; 4] {
    const DOUBT: f64 = 1e-4;
    [(DOUBT, DOUBT), (-DOUBT, DOUBT), (DOUBT, -DOUBT), (-DOUBT, -DOUBT)]
        .map(|(du, dv)| ((u + du).floor() as i32, (v + dv).floor() as i32))
}
