//! The mistakes that can be made in any step. Each is named only if it fits every input.

use super::answers::Point;
use super::trial::Trial;
use crate::drawing::{Drawing, Kind, index_in, pixels};

const CHANNELS: [&str; 3] = ["red", "green", "blue"];

pub fn named(trials: &[Trial]) -> Option<String> {
    let tests = [panics, nothing_drawn, misplaced, cut_short, swapped_channels, one_channel];
    tests.iter().find_map(|test| test(trials))
}

fn failures(trials: &[Trial]) -> impl Iterator<Item = &Trial> {
    trials.iter().filter(|trial| trial.has_failed())
}

/// Every failure is a panic, and all have one cause.
fn panics(trials: &[Trial]) -> Option<String> {
    let mut causes = failures(trials).map(|trial| trial.panic().and_then(cause_of_panic));
    let first = causes.next()??;
    causes.all(|cause| cause == Some(first)).then(|| first.into())
}

fn cause_of_panic(message: &str) -> Option<&'static str> {
    let numbers = message.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<usize> = numbers.filter_map(|word| word.parse().ok()).collect();
    if message.contains("index") && numbers.iter().any(|&number| number > usize::MAX / 2) {
        Some(
            "An index is below zero, and `as usize` has made it enormous. Test before you convert.",
        )
    } else if message.contains("index out of bounds") && numbers.first() == numbers.last() {
        Some("An index is one past the end. The last pixel of a row is at its width minus 1.")
    } else if message.contains("subtract with overflow") {
        Some("A subtraction goes below zero in a type that cannot. Work in `i32` or `f64`.")
    } else if message.contains("with overflow") {
        Some(
            "A number outgrows its type. Either the type is too small, as `u8` often is, or a \
             negative number was made unsigned.",
        )
    } else if message.contains("divide by zero") {
        Some("You divide a whole number by zero. Deal with that input first.")
    } else {
        None
    }
}

fn nothing_drawn(trials: &[Trial]) -> Option<String> {
    let is_blank = |trial: &Trial| {
        let is_background = |&value| Some(value) == trial.case.setting.background;
        trial.outcome.as_ref().is_ok_and(|drawing| drawing.values.iter().all(is_background))
    };
    let words =
        "Nothing is ever drawn. Look for a range that is empty, or a test that always fails.";
    trials.iter().all(is_blank).then(|| words.into())
}

/// Where a pixel of the shape goes, given the shape's least and greatest pixels.
type Move<'a> = &'a dyn Fn(Point, [Point; 2]) -> Option<Point>;

/// Whether the learner always drew the right shape with its pixels moved like this.
fn is_always_moved(trials: &[Trial], new_place: Move) -> bool {
    trials.iter().all(|trial| {
        let Some(background) = trial.case.setting.background else { return false };
        let right = &trial.right;
        let shape: Vec<Point> =
            pixels(right.size).filter(|&at| right.get(at) != Some(background)).collect();
        let least = shape.iter().fold(right.size, |a, b| (a.0.min(b.0), a.1.min(b.1)));
        let greatest = shape.iter().fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
        let mut moved = Drawing::filled(right.kind, right.size, background);
        for at in shape {
            let Some(to) = new_place(at, [least, greatest]) else { continue };
            if index_in(right.size, to).is_none() {
                // Off the screen, the mistake could do anything.
                return trial.has_failed();
            }
            moved.set(to, right.get(at).unwrap_or(background));
        }
        trial.drew(&moved)
    })
}

fn misplaced(trials: &[Trial]) -> Option<String> {
    // Only a wrong drawing can show where the pixels went.
    failures(trials).find(|trial| trial.outcome.is_ok())?;
    for (dx, dy) in pixels((3, 3)).map(|(x, y)| (x - 1, y - 1)) {
        if is_always_moved(trials, &|(x, y), _| Some((x + dx, y + dy))) {
            let across = ["left", "", "right"][(dx + 1) as usize];
            let down = ["up", "", "down"][(dy + 1) as usize];
            let way = format!("{down}{}{across}", if dx * dy == 0 { "" } else { " and " });
            return Some(format!("Everything is one pixel off: it is too far {way}."));
        }
    }
    let moves: [(Move, &str); 3] = [
        (
            &|(x, y), [least, greatest]| Some((least.0 + greatest.0 - x, y)),
            "The shape is mirrored from left to right: x grows to the right.",
        ),
        (
            &|(x, y), [least, greatest]| Some((x, least.1 + greatest.1 - y)),
            "The shape is upside down: y grows downwards.",
        ),
        (&|(x, y), _| Some((y, x)), "Rows and columns have traded places: x comes first."),
    ];
    moves.iter().find(|(new_place, _)| is_always_moved(trials, new_place)).map(|it| it.1.into())
}

fn cut_short(trials: &[Trial]) -> Option<String> {
    type IsLost = fn(Point, [Point; 2]) -> bool;
    let losses: [(IsLost, &str); 6] = [
        (|(x, _), [_, last]| x == last.0, "last column is"),
        (|(_, y), [_, last]| y == last.1, "last row is"),
        (|(x, y), [_, last]| x == last.0 || y == last.1, "last row and column are"),
        (|(x, _), [first, _]| x == first.0, "first column is"),
        (|(_, y), [first, _]| y == first.1, "first row is"),
        (|(x, y), [first, _]| x == first.0 || y == first.1, "first row and column are"),
    ];
    let fits = |(is_lost, _): &&(IsLost, &str)| {
        is_always_moved(trials, &|at, bounds| (!is_lost(at, bounds)).then_some(at))
    };
    let (_, part) = losses.iter().find(fits)?;
    Some(format!("The {part} left out: look at the ends of your ranges."))
}

/// A value's red, green and blue bits, if it is a colour.
fn split(kind: Kind, value: u32) -> Option<[u32; 3]> {
    match kind {
        Kind::Bits565 => Some([value >> 11, value >> 5 & 63, value & 31]),
        Kind::Color => Some([value >> 16 & 255, value >> 8 & 255, value & 255]),
        _ => None,
    }
}

fn swapped_channels(trials: &[Trial]) -> Option<String> {
    let is_always_swapped = |&(a, b): &(usize, usize)| {
        trials.iter().all(|trial| {
            let swapped = |&value: &u32| {
                let mut bytes = value.to_be_bytes();
                bytes.swap(1 + a, 1 + b);
                let is_background = Some(value) == trial.case.setting.background;
                if is_background { value } else { u32::from_be_bytes(bytes) }
            };
            let values = trial.right.values.iter().map(swapped).collect();
            trial.right.kind == Kind::Color && trial.drew(&Drawing { values, ..trial.right })
        })
    };
    let (a, b) = [(0, 2), (0, 1), (1, 2)].into_iter().find(is_always_swapped)?;
    let (a, b) = (CHANNELS[a], CHANNELS[b]);
    Some(format!("The {a} and the {b} have traded places: a colour is `0x00RRGGBB`."))
}

/// Two of the channels are right in every pixel.
fn one_channel(trials: &[Trial]) -> Option<String> {
    let mut is_wrong = [false; 3];
    let mut has_high_bits = false;
    // Small errors come from rounding, which can happen to show in only one channel.
    let mut is_far_off = false;
    for trial in failures(trials) {
        if trial.outcome.is_err() || trial.right.point.is_some() {
            return None;
        }
        let kind = trial.right.kind;
        let rounding = if kind == Kind::Color { 1 } else { 0 };
        for [yours, right] in trial.wrong_values() {
            has_high_bits |= yours >> 24 != 0;
            let [yours, right] = [split(kind, yours)?, split(kind, right)?];
            for n in 0..3 {
                is_wrong[n] |= yours[n].abs_diff(right[n]) > rounding;
                is_far_off |= yours[n].abs_diff(right[n]) > 3 * rounding;
            }
        }
    }
    match Vec::from_iter((0..3).filter(|&n| is_wrong[n]))[..] {
        [] if has_high_bits => Some("The top 8 bits are not 0: a colour is `0x00RRGGBB`.".into()),
        [n] if is_far_off => {
            Some(format!("Only the {} is wrong: look at its shifts and its mask.", CHANNELS[n]))
        }
        _ => None,
    }
}
