//! Which of an atlas's frames each of Aseprite's tags means. docs/sheets.md states the rule.
//!
//! A tag counts the frames of its sprite. The atlas may lack some of those frames, or hold other
//! sprites' frames too. Only the frames' names show that.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::animation::{Animation, Motion, Shown};

/// The characters that part the words of a frame's name.
const SEPARATORS: [char; 6] = [' ', '_', '-', '#', '/', '.'];
/// A frame's name is searched for a tag's name of up to this many words.
const MOST_WORDS: usize = 8;

/// One entry of `frameTags`. It counts frames from 0, and includes both ends.
#[derive(Deserialize)]
struct Tag {
    name: String,
    from: f64,
    to: f64,
    direction: Option<String>,
    #[serde(default)]
    repeat: Value,
}

/// A frame's name, such as `hero #run 2.ase`, taken apart.
struct Name<'a> {
    /// All but the extension.
    stem: &'a str,
    /// All but the number and the extension.
    title: &'a str,
    number: Option<u32>,
    is_of_aseprite_file: bool,
}

/// The animation of each tag in `frame_tags`. A tag is left out if it is damaged, if none of its
/// frames is there, or if the file does not tell which they are.
pub fn animations(frame_tags: &Value, timeline: &Arc<[Shown]>) -> Vec<Animation> {
    let mut tags = HashMap::new();
    for entry in frame_tags.as_array().into_iter().flatten() {
        if let Ok(tag) = Tag::deserialize(entry) {
            tags.entry(tag.name.clone()).or_insert(tag);
        }
    }
    let names: Vec<Name> = timeline.iter().map(|frame| Name::new(&frame.name)).collect();
    let bearers = bearers(&names, &tags);
    let numbers = numbers_in_sprite(&names, &tags, &bearers);
    let animation = |tag: &Tag| {
        let places = match &numbers {
            Some(numbers) => tag.places_by_number(numbers)?,
            None => tag.places_by_name(bearers.get(tag.name.as_str())?, &names)?,
        };
        let (is_reversed, motion) = tag.way_of_playing()?;
        Some(Animation {
            tag: tag.name.clone(),
            timeline: Arc::clone(timeline),
            places,
            is_reversed,
            motion,
        })
    };
    tags.values().filter_map(animation).collect()
}

/// For each tag, the places of the frames that bear its name.
type Bearers<'a> = HashMap<&'a str, Vec<usize>>;

fn bearers<'a>(names: &[Name], tags: &'a HashMap<String, Tag>) -> Bearers<'a> {
    let mut bearers = Bearers::new();
    for (place, name) in names.iter().enumerate() {
        // The only frame of a tag has no number, so a number there is part of the tag's name.
        let as_only_frame = tag_at_end_of(name.stem, tags).filter(|tag| tag.from == tag.to);
        if let Some(tag) = as_only_frame.or_else(|| tag_at_end_of(name.title, tags)) {
            bearers.entry(&tag.name).or_default().push(place);
        }
    }
    bearers
}

/// The tag with the longest name that is the last words of `text`.
fn tag_at_end_of<'a>(text: &str, tags: &'a HashMap<String, Tag>) -> Option<&'a Tag> {
    let word_starts = text.rmatch_indices(SEPARATORS).map(|(place, _)| place + 1).chain([0]);
    word_starts.take(MOST_WORDS).filter_map(|start| tags.get(&text[start..])).last()
}

/// The number that each frame has in its sprite, in rising order. There are none if the frames are
/// of several sprites or layers, or were exported tag by tag.
fn numbers_in_sprite(
    names: &[Name],
    tags: &HashMap<String, Tag>,
    bearers: &Bearers,
) -> Option<Vec<f64>> {
    let places = (0..names.len()).map(|place| place as f64).collect();
    let last_place = names.len() as f64 - 1.0;
    let is_every_tag_within = tags.values().all(|tag| tag.to <= last_place);

    let is_split_by_tag =
        |title: &str| title.rsplit_once('#').is_some_and(|(_, ending)| tags.contains_key(ending));
    if let Some(numbers) = numbers_of_one_title(names)
        && !is_split_by_tag(names[0].title)
    {
        // Aseprite's own names count from 0. Names of the user's design may count from 1.
        let counts_from_1 = !names[0].is_aseprites_own()
            && numbers[0] == 1.0
            && numbers[names.len() - 1] == names.len() as f64
            && is_every_tag_within;
        return Some(if counts_from_1 { places } else { numbers });
    }
    if bearers.is_empty() {
        let tells_nothing = |name: &Name| name.number.is_none() && !name.is_of_aseprite_file;
        return (names.len() == 1 || names.iter().all(tells_nothing)).then_some(places);
    }
    let is_in_place = |(name, places): (&&str, &Vec<usize>)| {
        places.iter().all(|&place| tags[*name].covers(place as f64))
    };
    // Names of the user's design may bear tags although every frame was exported once, in order.
    let is_users_design = |name: &Name| !name.is_of_aseprite_file && !is_split_by_tag(name.title);
    let is_whole = is_every_tag_within && bearers.iter().all(is_in_place);
    (is_whole && names.iter().all(is_users_design)).then_some(places)
}

/// The numbers in the names, if the names differ only in a number that rises.
fn numbers_of_one_title(names: &[Name]) -> Option<Vec<f64>> {
    let title = names.first()?.title;
    let number = |name: &Name| name.number.filter(|_| name.title == title).map(f64::from);
    let numbers: Vec<f64> = names.iter().map(number).collect::<Option<_>>()?;
    numbers.is_sorted_by(|a, b| a < b).then_some(numbers)
}

impl Tag {
    fn covers(&self, number: f64) -> bool {
        self.from <= number && number <= self.to
    }

    fn places_by_number(&self, numbers: &[f64]) -> Option<RangeInclusive<usize>> {
        let first = numbers.partition_point(|&number| number < self.from);
        let end = numbers.partition_point(|&number| number <= self.to);
        (first < end).then(|| first..=end - 1)
    }

    /// The frames that bear this tag's name are its own only if they are one run, of one title.
    fn places_by_name(&self, bearers: &[usize], names: &[Name]) -> Option<RangeInclusive<usize>> {
        let places = *bearers.first()?..=*bearers.last()?;
        let run = &names[places.clone()];
        let is_one_run = run.len() == bearers.len()
            && run.len() as f64 <= self.to - self.from + 1.0
            && run.iter().all(|name| name.title == run[0].title);
        is_one_run.then_some(places)
    }

    /// Whether the tag starts at its last frame, and how it goes on.
    fn way_of_playing(&self) -> Option<(bool, Motion)> {
        let repeat = self.repeat.as_str().map_or(self.repeat.to_string(), String::from);
        let ping_pong = Motion::PingPong { passes: repeat.trim().parse().ok() };
        match self.direction.as_deref().unwrap_or("forward") {
            "forward" => Some((false, Motion::OneWay)),
            "reverse" => Some((true, Motion::OneWay)),
            "pingpong" => Some((false, ping_pong)),
            "pingpong_reverse" => Some((true, ping_pong)),
            _ => None,
        }
    }
}

impl<'a> Name<'a> {
    fn new(name: &'a str) -> Self {
        let (stem, extension) = match name.rsplit_once('.') {
            Some((stem, ending)) if ending.bytes().all(|it| it.is_ascii_alphabetic()) => {
                (stem, ending)
            }
            _ => (name, ""),
        };
        let before_number = stem.trim_end_matches(|it: char| it.is_ascii_digit());
        Self {
            stem,
            title: before_number.trim_end_matches(SEPARATORS),
            number: stem[before_number.len()..].parse().ok(),
            is_of_aseprite_file: matches!(extension, "ase" | "aseprite"),
        }
    }

    /// Whether this is `TITLE NUMBER`, which Aseprite writes unless it is told otherwise.
    fn is_aseprites_own(&self) -> bool {
        self.number.is_some_and(|number| self.stem == format!("{} {number}", self.title))
    }
}
