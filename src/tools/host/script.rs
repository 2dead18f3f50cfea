//! Scripts: keys and mouse as text, turned into the events that a window would give.

use anyhow::{Context, Result, bail, ensure};

use crate::tools::key_names::{chord, text_of};
use crate::tools::values::{at_least, position};
use crate::{Event, Input, Key, Point, files};

/// An hour.
const MAX_FRAMES: usize = 216_000;

const COMMANDS: &str = "use `hold KEYS FRAMES`, `press KEYS [TIMES]`, `type TEXT`, `wait FRAMES`, \
    `move X,Y`, `click X,Y [right|middle]`, `drag X,Y X,Y [FRAMES] [right|middle]`, \
    `wheel NOTCHES` or `close`";

#[derive(Debug, Default)]
pub struct Script {
    /// The events before each frame.
    frames: Vec<Vec<Event>>,
    /// Events for the frame that comes next.
    pending: Vec<Event>,
    /// Whether it ends by closing the window.
    pub closes: bool,
}

impl Script {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let text = files::decode_text(bytes)?;
        let mut script = Self::default();
        for (line, number) in text.lines().zip(1..) {
            script.add_line(line).with_context(|| format!("line {number}"))?;
        }
        ensure!(!script.frames.is_empty() || script.closes, "the script does nothing; {COMMANDS}");
        Ok(script)
    }

    /// The input of each frame in turn. The script is left with no frames.
    pub fn take_inputs(&mut self) -> impl ExactSizeIterator<Item = Input> + use<> {
        let mut input = Input::default();
        std::mem::take(&mut self.frames).into_iter().map(move |events| {
            for event in events {
                input.push(event);
            }
            input.next_frame();
            input.clone()
        })
    }

    fn add_line(&mut self, line: &str) -> Result<()> {
        let (verb, rest) = line.trim().split_once(char::is_whitespace).unwrap_or_default();
        if verb.eq_ignore_ascii_case("type") && !self.closes {
            for character in rest.trim().chars() {
                self.frame([Event::Text(character)])?;
            }
            return Ok(());
        }
        let mut command = line.split('#').next().unwrap_or(line).to_lowercase();
        // People put spaces around the comma of a position.
        if matches!(verb.to_lowercase().as_str(), "move" | "click" | "drag") {
            command = command.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        }
        self.add(&command.split_whitespace().collect::<Vec<_>>())
    }

    fn add(&mut self, words: &[&str]) -> Result<()> {
        ensure!(!self.closes || words.is_empty(), "nothing can follow `close`; move it to the end");
        match *words {
            [] => Ok(()),
            ["hold", keys, frames] => self.hold(&chord(keys)?, count(frames)?),
            ["press", keys] => self.hold(&chord(keys)?, 1),
            ["press", keys, times] => {
                for _ in 0..count(times)? {
                    self.hold(&chord(keys)?, 1)?;
                }
                Ok(())
            }
            ["wait", frames] => self.wait(count(frames)?),
            ["move", to] => self.frame([Event::Mouse(Some(position(to)?))]),
            ["click", at, ref rest @ ..] => {
                self.drag(position(at)?, position(at)?, 0, button(rest)?)
            }
            ["drag", from, to, ref rest @ ..] => {
                let (frames, rest) = match rest {
                    [frames, rest @ ..] if frames.starts_with(|c: char| c.is_ascii_digit()) => {
                        (count(frames)?, rest)
                    }
                    _ => (1, rest),
                };
                self.drag(position(from)?, position(to)?, frames, button(rest)?)
            }
            ["wheel", notches] => {
                let advice = "the wheel turns by a whole number; write one such as -2";
                self.frame([Event::Wheel(notches.parse().ok().context(advice)?)])
            }
            ["close"] => {
                self.closes = true;
                Ok(())
            }
            _ => bail!("`{:.40}` is not a command; {COMMANDS}", words.join(" ")),
        }
    }

    fn frame(&mut self, events: impl IntoIterator<Item = Event>) -> Result<()> {
        ensure!(self.frames.len() < MAX_FRAMES, "the script runs for over an hour; shorten it");
        self.pending.extend(events);
        self.frames.push(std::mem::take(&mut self.pending));
        Ok(())
    }

    fn wait(&mut self, frames: usize) -> Result<()> {
        for _ in 0..frames {
            self.frame([])?;
        }
        Ok(())
    }

    fn hold(&mut self, keys: &[Key], frames: usize) -> Result<()> {
        let text = text_of(keys).map(Event::Text);
        self.frame(text.into_iter().chain(keys.iter().copied().map(Event::Down)))?;
        self.wait(frames - 1)?;
        self.pending.extend(keys.iter().copied().map(Event::Up));
        Ok(())
    }

    fn drag(&mut self, from: Point, to: Point, frames: usize, button: Key) -> Result<()> {
        self.frame([Event::Mouse(Some(from)), Event::Down(button)])?;
        for frame in 1..=frames {
            let travelled = crate::Vec2::from(to - from) * (frame as f64 / frames as f64);
            self.frame([Event::Mouse(Some(from + travelled.round()))])?;
        }
        self.frame([Event::Up(button)])
    }
}

fn count(text: &str) -> Result<usize> {
    at_least(text, 1)
        .with_context(|| format!("`{text}` is not a count; write a whole number from 1"))
}

fn button(words: &[&str]) -> Result<Key> {
    match words {
        [] | ["left"] => Ok(Key::MouseLeft),
        ["right"] => Ok(Key::MouseRight),
        ["middle"] => Ok(Key::MouseMiddle),
        _ => bail!("`{}` is not a mouse button; write left, right or middle", words.join(" ")),
    }
}
