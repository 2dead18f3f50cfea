//! Aseprite's tags: runs of frames that play as animations.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde::Deserialize;

use crate::sheet::quoted;

/// Aseprite's own default, for a frame that has no duration.
const USUAL_MILLISECONDS: u32 = 100;

/// One entry of `frameTags`. It counts frames from 0, and includes both ends.
#[derive(Deserialize)]
pub struct Tag {
    name: String,
    from: f64,
    to: f64,
    direction: Option<String>,
}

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
    timeline: Arc<[Shown]>,
    first: usize,
    last: usize,
    is_reversed: bool,
    goes_back: bool,
}

/// A frame, and when it would show if the whole atlas were played once, in milliseconds.
#[derive(Debug)]
struct Shown {
    name: String,
    start: u64,
    end: u64,
}

impl Animation {
    /// `frames` has the name of each of the atlas's frames, and its duration in milliseconds.
    pub(super) fn of_tags(tags: Vec<Tag>, frames: Vec<(String, Option<f64>)>) -> Result<Vec<Self>> {
        let mut end = 0;
        let shown = |(name, duration): (String, Option<f64>)| {
            let start = end;
            end += u64::from(duration.map_or(USUAL_MILLISECONDS, |it| it.round() as u32).max(1));
            Shown { name, start, end }
        };
        let timeline: Arc<[Shown]> = frames.into_iter().map(shown).collect();
        tags.into_iter().map(|tag| Self::new(tag, Arc::clone(&timeline))).collect()
    }

    fn new(Tag { name, from, to, direction }: Tag, timeline: Arc<[Shown]>) -> Result<Self> {
        ensure!(
            0.0 <= from && from <= to && to < timeline.len() as f64,
            "the tag {} runs from frame {from} to frame {to}, but there are {} frames, counted \
             from 0; export the sheet again with all its frames",
            quoted(&name),
            timeline.len()
        );
        let (is_reversed, goes_back) = match direction.as_deref().unwrap_or("forward") {
            "forward" => (false, false),
            "reverse" => (true, false),
            "pingpong" => (false, true),
            "pingpong_reverse" => (true, true),
            other => bail!(
                "the tag {} has the direction {}; write forward, reverse, pingpong or \
                 pingpong_reverse",
                quoted(&name),
                quoted(other)
            ),
        };
        Ok(Self {
            tag: name,
            timeline,
            first: from as usize,
            last: to as usize,
            is_reversed,
            goes_back,
        })
    }

    /// The time that one loop takes. A ping-pong shows its two end frames once in each loop.
    pub fn duration(&self) -> Duration {
        Duration::from_millis(self.milliseconds())
    }

    fn milliseconds(&self) -> u64 {
        let [first, last] = [&self.timeline[self.first], &self.timeline[self.last]];
        let way_back = if self.goes_back { last.start.saturating_sub(first.end) } else { 0 };
        last.end - first.start + way_back
    }

    /// The name of the frame that shows this long after the animation began. It loops for ever.
    pub fn frame_at(&self, time: Duration) -> &str {
        let [first, last] = [&self.timeline[self.first], &self.timeline[self.last]];
        let time = (time.as_millis() % u128::from(self.milliseconds())) as u64;
        let place = match (time.checked_sub(last.end - first.start), self.is_reversed) {
            (None, false) => first.start + time,
            (None, true) => last.end - 1 - time,
            (Some(on_way_back), false) => last.start - 1 - on_way_back,
            (Some(on_way_back), true) => first.end + on_way_back,
        };
        &self.timeline[self.timeline.partition_point(|frame| frame.end <= place)].name
    }
}
