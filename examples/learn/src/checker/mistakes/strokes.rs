//! Mistakes in `line`, `circle` and `glyph`.

use super::Mistake;
use crate::checker::answers::{self, Plot, Point};
use crate::drawing::{nearest, pixels};

const NO_LAST_PIXEL: &str = "The last pixel is missing: a line includes both of its ends.";
const EIGHT_BITS: &str = "Each letter is a pixel too far right: a row has 7 bits, and not 8.";

pub const MISTAKES: &[Mistake] = &[
    mistake!(
        line,
        "A steep line has gaps: you plotted one y for each x. Step along the longer axis.",
        |from, to, plot| by_steps(from, to, (to.0 - from.0).abs(), plot, f64::round),
    ),
    mistake!(line, NO_LAST_PIXEL, |from, to, plot| {
        answers::line(from, to, &mut only(plot, &|at| at != to))
    }),
    mistake!(line, NO_LAST_PIXEL, |from, to, plot| {
        answers::line(from, to, &mut only(plot, &|at| at != to || from == to))
    }),
    mistake!(line, "The first pixel is missing: plot before you step.", |from, to, plot| {
        answers::line(from, to, &mut only(plot, &|at| at != from))
    }),
    mistake!(
        line,
        "The line lags by up to a pixel: round to the nearest pixel, or start the total half way.",
        |from, to, plot| by_steps(from, to, steps(from, to), plot, f64::trunc),
    ),
    mistake!(
        line,
        "The line is up to a pixel too high or too far left: `as i32` does not round.",
        |from, to, plot| by_places(from, to, plot, |place| (place + 1e-9).trunc()),
    ),
    mistake!(
        line,
        "The line is up to a pixel too high or too far left: round to the nearest, and not down.",
        |from, to, plot| by_steps(from, to, steps(from, to), plot, f64::floor),
    ),
    mistake!(
        line,
        "Negative places are rounded wrongly: `as i32` goes towards zero, so call `round`.",
        |from, to, plot| by_places(from, to, plot, |place| (place + 0.5).trunc()),
    ),
    mistake!(
        line,
        "A line that goes left or up has too few steps: take `abs` of each distance.",
        |from, to, plot| by_steps(from, to, (to.0 - from.0).max(to.1 - from.1), plot, f64::round),
    ),
    mistake!(
        line,
        "Every line goes right and down: each step must have the sign of its distance.",
        |from, to, plot| {
            let far = (from.0 + (to.0 - from.0).abs(), from.1 + (to.1 - from.1).abs());
            answers::line(from, far, plot)
        },
    ),
    mistake!(
        line,
        "Every line is straight across, upright or diagonal: a step's fraction is being dropped.",
        |from, to, plot| {
            let steps = steps(from, to).max(1);
            let whole = |from: i32, to: i32| from + (to - from) / steps * steps;
            answers::line(from, (whole(from.0, to.0), whole(from.1, to.1)), plot)
        },
    ),
    mistake!(
        line,
        "A line of one pixel lands on (0, 0): it has no steps, so you divided 0.0 by 0.0.",
        |from, to, plot| if from == to { plot(0, 0) } else { answers::line(from, to, plot) },
    ),
    mistake!(
        circle,
        "The sides have gaps: you plotted one y for each x. Mirror an eighth of the rim.",
        |center, radius, plot| {
            for x in -radius..=radius {
                let y = f64::from(radius * radius - x * x).sqrt().round() as i32;
                plot(center.0 + x, center.1 + y);
                plot(center.0 + x, center.1 - y);
            }
        },
    ),
    mistake!(
        circle,
        "The top and the bottom are missing: also plot each mirror image with x and y swapped.",
        |center, radius, plot| arcs(center, radius, plot, |(x, y)| x.abs() >= y.abs()),
    ),
    mistake!(
        circle,
        "Only one eighth is drawn: plot all eight mirror images of each pixel.",
        |center, radius, plot| arcs(center, radius, plot, |(x, y)| x >= y && y >= 0),
    ),
    mistake!(
        circle,
        "The diagonals have gaps: go on while x is equal to y too.",
        |center, radius, plot| arcs(center, radius, plot, |(x, y)| x.abs() != y.abs()),
    ),
    mistake!(
        circle,
        "The four furthest pixels are missing: plot before you add 1 to y.",
        |center, radius, plot| arcs(center, radius, plot, |(x, y)| x != 0 && y != 0),
    ),
    mistake!(
        circle,
        "The circle is always about (0, 0): add the centre to each pixel.",
        |_, radius, plot| answers::circle((0, 0), radius, plot),
    ),
    mistake!(circle, "The circle is a square: x never gets smaller.", |center, radius, plot| {
        within(center, radius, plot, |(x, y), radius| x.abs().max(y.abs()) == radius)
    }),
    mistake!(
        circle,
        "The circle is a diamond: x gets smaller at every step, so look at the test.",
        |center, radius, plot| {
            within(center, radius, plot, |(x, y), radius| x.abs() + y.abs() == radius)
        }
    ),
    mistake!(circle, "The circle is filled in: plot only its rim.", |center, radius, plot| {
        within(center, radius, plot, |(x, y), radius| x * x + y * y <= radius * radius)
    }),
    mistake!(
        glyph,
        "Each letter is mirrored: the highest bit is the leftmost pixel.",
        |rows, at, plot| by_bits(rows, at, plot, |bits, x| bits >> x & 1 == 1),
    ),
    mistake!(glyph, EIGHT_BITS, |rows, at, plot| answers::glyph(rows, (at.0 + 1, at.1), plot)),
    mistake!(glyph, EIGHT_BITS, |rows, at, plot| {
        by_bits(rows, at, plot, |bits, x| bits & 128 >> x != 0)
    }),
    mistake!(
        glyph,
        "Only the last column is drawn: `row & mask` is the mask and not 1, so compare it with 0.",
        |rows, at, plot| by_bits(rows, at, plot, |bits, x| bits & 64 >> x == 1),
    ),
    mistake!(
        glyph,
        "Only the first ink of each row is drawn: mask out the other bits with `&`.",
        |rows, at, plot| by_bits(rows, at, plot, |bits, x| bits >> (6 - x) == 1),
    ),
    mistake!(
        glyph,
        "Each row is solid after its first ink: mask out the other bits with `&`.",
        |rows, at, plot| by_bits(rows, at, plot, |bits, x| bits >> (6 - x) != 0),
    ),
    mistake!(glyph, "Each letter is a negative: a 1 is ink.", |rows, at, plot| {
        by_bits(rows, at, plot, |bits, x| bits & 64 >> x == 0)
    }),
    mistake!(glyph, "The last column is left out: a row has 7 bits.", |rows, at, plot| {
        answers::glyph(rows, at, &mut only(plot, &|(x, _)| x < at.0 + 6))
    }),
    mistake!(
        glyph,
        "Each letter is at the screen's top left: add `at` to each pixel.",
        |rows, _, plot| answers::glyph(rows, (0, 0), plot),
    ),
    mistake!(
        glyph,
        "Rows and columns have traded places: add the column to x, and the row to y.",
        |rows, at, plot| answers::glyph(rows, (0, 0), &mut |x, y| plot(at.0 + y, at.1 + x)),
    ),
    mistake!(glyph, "Every row lands on the first: add the row to y.", |rows, at, plot| {
        answers::glyph(rows, at, &mut |x, _| plot(x, at.1))
    }),
];

/// A `plot` that leaves out the pixels which fail a test.
fn only<'a>(plot: Plot<'a>, is_wanted: &'a dyn Fn(Point) -> bool) -> impl FnMut(i32, i32) {
    move |x, y| {
        if is_wanted((x, y)) {
            plot(x, y)
        }
    }
}

fn steps(from: Point, to: Point) -> i32 {
    (to.0 - from.0).abs().max((to.1 - from.1).abs())
}

/// A line in this many steps. `whole` makes a whole number of each distance from the start.
fn by_steps(from: Point, to: Point, steps: i32, plot: Plot, whole: fn(f64) -> f64) {
    for step in 0..=steps {
        let part = |distance: i32| whole(f64::from(distance * step) / f64::from(steps.max(1)));
        let (dx, dy) = nearest((part(to.0 - from.0), part(to.1 - from.1)));
        plot(from.0 + dx, from.1 + dy);
    }
}

/// Here `whole` makes a whole number of each x and y.
fn by_places(from: Point, to: Point, plot: Plot, whole: fn(f64) -> f64) {
    let steps = steps(from, to);
    for step in 0..=steps {
        let between = |from: i32, to: i32| {
            whole(f64::from(from) + f64::from((to - from) * step) / f64::from(steps.max(1))) as i32
        };
        plot(between(from.0, to.0), between(from.1, to.1));
    }
}

/// The pixels of the rim that pass a test. They are measured from the centre.
fn arcs(center: Point, radius: i32, plot: Plot, is_wanted: fn(Point) -> bool) {
    answers::circle(
        center,
        radius,
        &mut only(plot, &|(x, y)| is_wanted((x - center.0, y - center.1))),
    )
}

/// The pixels of the circle's box that pass a test. They are measured from the centre.
fn within(center: Point, radius: i32, plot: Plot, is_wanted: fn(Point, i32) -> bool) {
    for (x, y) in pixels((2 * radius + 1, 2 * radius + 1)) {
        if is_wanted((x - radius, y - radius), radius) {
            plot(center.0 + x - radius, center.1 + y - radius);
        }
    }
}

/// `is_ink` is given a row and a column.
fn by_bits(rows: &[u8], at: Point, plot: Plot, is_ink: fn(u8, i32) -> bool) {
    for (x, y) in pixels((7, rows.len() as i32)) {
        if is_ink(rows[y as usize], x) {
            plot(at.0 + x, at.1 + y);
        }
    }
}
