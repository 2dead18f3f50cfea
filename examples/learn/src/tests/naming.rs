//! A mistake gets its own name, or none. The slips here are written as a learner might write them.

use super::failure;
use crate::checker::answers::{self, BAYER, channels, color};
use crate::checker::mistakes;
use crate::drawing::pixels;
use crate::renderer::{ANSWERS, Renderer};
use crate::steps::STEPS;

fn name(step: &str, renderer: Renderer) -> Option<String> {
    failure(step, renderer).expect("the slip should be caught").mistake
}

#[test]
fn every_known_mistake_is_caught_and_has_its_own_name() {
    let mut misnamed = Vec::new();
    for step in STEPS {
        let known = mistakes::of(step.function);
        assert!(!known.is_empty(), "{} has no mistake", step.name);
        for mistake in known {
            let named = failure(step.name, mistake.renderer).map(|failure| failure.mistake);
            if named != Some(Some(mistake.says.into())) {
                misnamed.push((step.name, mistake.says, named));
            }
        }
    }
    assert!(misnamed.is_empty(), "{misnamed:#?}");
}

#[test]
fn a_slip_that_matches_a_mistake_on_only_some_inputs_does_not_get_its_name() {
    let lenient = Renderer {
        meet: |first, second| {
            let [m1, m2] =
                [first, second].map(|[a, b]| f64::from(b.1 - a.1) / f64::from(b.0 - a.0));
            answers::meet(first, second).filter(|_| (m1 - m2).abs() >= 0.01)
        },
        ..ANSWERS
    };
    let found = failure("meet", lenient).unwrap();
    assert_eq!(found.mistake, None);
    assert_eq!(
        found.clues,
        ["It goes wrong only when the lines are nearly parallel, but do meet."]
    );

    let clamped_too_soon = Renderer {
        bilinear: |picture, (width, height), (u, v)| {
            let (s, t) = (u - 0.5 - (u - 0.5).floor(), v - 0.5 - (v - 0.5).floor());
            let (left, top) =
                (((u - 0.5).floor() as i32).max(0), ((v - 0.5).floor() as i32).max(0));
            let at = |x: i32, y: i32| {
                channels(picture[(y.min(height - 1) * width + x.min(width - 1)) as usize])
            };
            let row = |y, n: usize| at(left, y)[n] * (1.0 - s) + at(left + 1, y)[n] * s;
            color([0, 1, 2].map(|n| row(top, n) * (1.0 - t) + row(top + 1, n) * t))
        },
        ..ANSWERS
    };
    assert_eq!(name("bilinear", clamped_too_soon), None);

    let striped = Renderer {
        dither: |greys, size| {
            for ((_, y), grey) in pixels(size).zip(greys) {
                let threshold = BAYER[y as usize % 4][y as usize % 4] * 16 + 8;
                *grey = if *grey >= threshold { 255 } else { 0 };
            }
        },
        ..ANSWERS
    };
    assert_eq!(name("dither", striped), None);
}

#[test]
fn the_mistakes_of_any_step_are_named() {
    let slips = [
        (
            "circle",
            Renderer { circle: |(x, y), r, plot| answers::circle((x + 1, y), r, plot), ..ANSWERS },
            "too far right",
        ),
        (
            "line",
            Renderer { line: |a, b, plot| answers::line(a, b, &mut |x, y| plot(y, x)), ..ANSWERS },
            "Rows and columns",
        ),
        ("line", Renderer { line: |_, _, _| {}, ..ANSWERS }, "Nothing is ever drawn"),
        (
            "key",
            Renderer {
                blit: |screen, width, sprite, size, at| {
                    let rows = sprite.chunks(size.0 as usize);
                    let mirrored: Vec<u16> =
                        rows.flat_map(|row| row.iter().rev()).copied().collect();
                    answers::blit(screen, width, &mirrored, size, at)
                },
                ..ANSWERS
            },
            "mirrored",
        ),
        (
            "fill",
            Renderer {
                fill: |screen, width, [left, top, right, bottom], color| {
                    answers::fill(screen, width, [left, top, right - 1, bottom], color)
                },
                ..ANSWERS
            },
            "last column is left out",
        ),
        (
            "widen",
            Renderer { widen: |pixel| answers::widen(pixel).swap_bytes() >> 8, ..ANSWERS },
            "red and the blue",
        ),
        (
            "widen",
            Renderer { widen: |pixel| answers::widen(pixel) | 0xFF00_0000, ..ANSWERS },
            "top 8 bits",
        ),
        (
            "pack",
            Renderer { pack: |red, green, blue| answers::pack(red, green / 2, blue), ..ANSWERS },
            "Only the green",
        ),
        (
            "blend",
            Renderer {
                blend: |old, new, alpha| answers::blend(old, new, alpha * 255 / 255),
                ..ANSWERS
            },
            "outgrows its type",
        ),
    ];
    for (step, renderer, words) in slips {
        let name = name(step, renderer).unwrap_or_default();
        assert!(name.contains(words), "{step}: {name:?} lacks {words:?}");
    }
}

#[test]
fn a_mistake_is_named_whichever_way_a_tie_goes() {
    // From the far end, a line breaks its ties the other way.
    let line = |from, to, plot: answers::Plot| {
        answers::line(to, from, &mut |x, y| {
            if (x, y) != to {
                plot(x, y)
            }
        })
    };
    assert!(name("line", Renderer { line, ..ANSWERS }).unwrap().contains("last pixel"));
}

#[test]
fn a_rounding_error_is_not_blamed_on_one_channel() {
    let blend = |old: u32, new: u32, alpha: u8| {
        let channel = |shift: u32| {
            let sum =
                (new >> shift & 255) * alpha as u32 + (old >> shift & 255) * (256 - alpha as u32);
            sum >> 8 << shift
        };
        channel(16) | channel(8) | channel(0)
    };
    let found = failure("blend", Renderer { blend, ..ANSWERS });
    assert_eq!(found.and_then(|failure| failure.mistake), None);
}
