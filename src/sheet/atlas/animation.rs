//! A run of an atlas's frames that plays as an animation.

use std::num::NonZeroU16;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

/// Aseprite's own default, for a frame that has no duration.
const USUAL_MILLISECONDS: u32 = 100;

/// One of Aseprite's tags, with its frames' durations and its direction. Needs the `atlas` feature.
///
/// ```
/// # use retroblit::Atlas;
/// # use std::time::Duration;
/// let atlas = Atlas::load("assets/hero.json")?;
/// let run = atlas.animation("run").expect("the atlas has this tag");
/// assert_eq!(run.frame_at(Duration::from_millis(100)), "hero 3");
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug)]
pub struct Animation {
    pub(super) tag: String,
    /// Every frame of the atlas, so that many long tags take no more memory than one.
    pub(super) timeline: Arc<[Shown]>,
    /// Where the tag's frames are in the timeline. There is at least one.
    pub(super) places: RangeInclusive<usize>,
    pub(super) is_reversed: bool,
    pub(super) motion: Motion,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Motion {
    OneWay,
    /// There and back. Aseprite may stop after a number of passes, and each way counts as one.
    PingPong {
        passes: Option<NonZeroU16>,
    },
}

/// A frame, and when it would show if the whole atlas were played once, in milliseconds.
#[derive(Debug)]
pub(super) struct Shown {
    pub name: String,
    start: u64,
    end: u64,
}

/// `frames` has the name of each of the atlas's frames, and its duration in milliseconds.
pub(super) fn timeline(frames: Vec<(String, Option<f64>)>) -> Arc<[Shown]> {
    let mut end = 0;
    let shown = |(name, duration): (String, Option<f64>)| {
        let start = end;
        end += u64::from(duration.map_or(USUAL_MILLISECONDS, |it| it.round() as u32).max(1));
        Shown { name, start, end }
    };
    frames.into_iter().map(shown).collect()
}

impl Animation {
    /// The name and the duration of each frame of one loop, in the order that they play.
    pub fn frames(&self) -> impl Iterator<Item = (&str, Duration)> {
        (0..self.step_count()).map(|step| {
            let frame = self.frame_of_step(step);
            (frame.name.as_str(), Duration::from_millis(frame.end - frame.start))
        })
    }

    /// The time that one loop takes.
    ///
    /// A ping-pong over a, b and c loops as a, b, c, b. If its tag has a repeat count, the loop is
    /// what Aseprite plays: a, b, c for a count of 1, and a, b, c, b, a for 2.
    pub fn duration(&self) -> Duration {
        Duration::from_millis(self.start_of_step(self.step_count()))
    }

    /// The name of the frame that shows this long after the animation began. It loops for ever.
    pub fn frame_at(&self, time: Duration) -> &str {
        let time = (time.as_millis() % self.duration().as_millis()) as u64;
        // This is a binary search for the last step that has started by then.
        let (mut started, mut not_started) = (0, self.step_count());
        while not_started - started > 1 {
            let middle = started.midpoint(not_started);
            if self.start_of_step(middle) <= time {
                started = middle;
            } else {
                not_started = middle;
            }
        }
        &self.frame_of_step(started).name
    }

    fn own_frames(&self) -> &[Shown] {
        &self.timeline[self.places.clone()]
    }

    /// A step is one showing of one frame. This is the number of steps in a loop.
    fn step_count(&self) -> u64 {
        let frames = self.own_frames().len() as u64;
        match self.motion {
            Motion::OneWay => frames,
            Motion::PingPong { passes: None } => (2 * (frames - 1)).max(1),
            Motion::PingPong { passes: Some(passes) } => u64::from(passes.get()) * (frames - 1) + 1,
        }
    }

    /// How many whole passes come before a step, and how far the step is into its own pass. A pass
    /// leaves out the frame at its far end, since that frame starts the next.
    fn passes_and_rest(&self, step: u64) -> (u64, usize) {
        let length = match self.motion {
            Motion::PingPong { .. } if self.own_frames().len() > 1 => self.own_frames().len() - 1,
            _ => return (0, step as usize),
        };
        (step / length as u64, (step % length as u64) as usize)
    }

    fn runs_backwards(&self, pass: u64) -> bool {
        self.is_reversed != (pass % 2 == 1)
    }

    fn frame_of_step(&self, step: u64) -> &Shown {
        let frames = self.own_frames();
        let (pass, rest) = self.passes_and_rest(step);
        &frames[if self.runs_backwards(pass) { frames.len() - 1 - rest } else { rest }]
    }

    /// The milliseconds from the start of the loop.
    fn start_of_step(&self, step: u64) -> u64 {
        let (passes, rest) = self.passes_and_rest(step);
        let whole_pass = |pass| self.time_into_pass(pass, self.own_frames().len() - 1);
        let before = passes.div_ceil(2) * whole_pass(0) + passes / 2 * whole_pass(1);
        before + self.time_into_pass(passes, rest)
    }

    /// The milliseconds that the first `steps` of a pass take.
    fn time_into_pass(&self, pass: u64, steps: usize) -> u64 {
        let frames = self.own_frames();
        let shown = match self.runs_backwards(pass) {
            true => &frames[frames.len() - steps..],
            false => &frames[..steps],
        };
        shown.first().zip(shown.last()).map_or(0, |(first, last)| last.end - first.start)
    }
}
