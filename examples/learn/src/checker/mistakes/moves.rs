//! Mistakes in `scroll`, `stretch` and `turn`.

use super::{AT_CORNER, HEIGHT_AS_PITCH, Mistake, TRANSPOSED};
use crate::checker::answers::{self, Point, Size};
use crate::drawing::{Place, center, corner, index_in, nearest, pixels};

const REPEATS: &str = "The picture repeats: you read pixels that you had already overwritten.";
const ROUNDED: &str =
    "The picture is half a pixel off: round a place down, and not to the nearest.";
const WHOLE_MIDDLE: &str =
    "A picture with an odd size is off centre: its middle is a fraction, so divide in `f64`.";

pub const MISTAKES: &[Mistake] = &[
    mistake!(scroll, REPEATS, |screen, size, by| in_order(screen, size, by, [false, false])),
    mistake!(scroll, REPEATS, |screen, size, by| in_order(screen, size, by, [true, true])),
    mistake!(scroll, REPEATS, |screen, size, by| in_order(screen, size, by, [by.0 < 0, by.1 < 0])),
    mistake!(
        scroll,
        "A move to the right repeats: the columns need an order that depends on dx.",
        |screen, size, by| in_order(screen, size, by, [false, by.1 > 0]),
    ),
    mistake!(
        scroll,
        "A move down repeats: the rows need an order that depends on dy.",
        |screen, size, by| in_order(screen, size, by, [by.0 > 0, false]),
    ),
    mistake!(
        scroll,
        "The picture moves the wrong way: a pixel comes from (x - dx, y - dy).",
        |screen, size, (dx, dy)| answers::scroll(screen, size, (-dx, -dy)),
    ),
    mistake!(scroll, "dx and dy have traded places: dx moves across.", |screen, size, (dx, dy)| {
        answers::scroll(screen, size, (dy, dx))
    }),
    mistake!(
        scroll,
        "The pixels that nothing lands on turn black: leave them as they were.",
        |screen, size, (dx, dy)| {
            let old = screen.to_vec();
            screen.fill(0);
            sample(screen, size, &old, &|(x, y)| index_in(size, (x - dx, y - dy)))
        },
    ),
    mistake!(
        scroll,
        "What leaves at one side comes back at the other: leave those pixels as they were.",
        |screen, size, (dx, dy)| {
            let wrapped =
                |(x, y): Point| ((x - dx).rem_euclid(size.0), (y - dy).rem_euclid(size.1));
            let old = screen.to_vec();
            sample(screen, size, &old, &|at| index_in(size, wrapped(at)))
        },
    ),
    mistake!(
        scroll,
        "The end of a row lands in the next row: test x and y, and not only the index.",
        |screen, size, (dx, dy)| answers::scroll(
            screen,
            (size.0 * size.1, 1),
            (dy * size.0 + dx, 0)
        ),
    ),
    mistake!(
        stretch,
        "There are holes: you sent each source pixel forwards. Loop over the target instead.",
        |target, to, source, from| {
            for ((x, y), &pixel) in pixels(from).zip(source) {
                target[(y * to.1 / from.1 * to.0 + x * to.0 / from.0) as usize] = pixel;
            }
        },
    ),
    mistake!(stretch, AT_CORNER, |target, to, source, from| {
        sample(target, to, source, &|(x, y)| index_in(from, (x * from.0 / to.0, y * from.1 / to.1)))
    }),
    mistake!(
        stretch,
        "The scale is a whole number: multiply before you divide, or work in `f64`.",
        |target, to, source, from| {
            let scale = corner((from.0 / to.0, from.1 / to.1));
            let place = |at| ((center(at).0 * scale.0) as i32, (center(at).1 * scale.1) as i32);
            sample(target, to, source, &|at| index_in(from, place(at)))
        },
    ),
    mistake!(stretch, ROUNDED, |target, to, source, from| {
        sample(target, to, source, &|at| {
            let (u, v) = nearest(scaled(at, to, from));
            index_in(from, (u.min(from.0 - 1), v.min(from.1 - 1)))
        })
    }),
    mistake!(stretch, ROUNDED, |target, to, source, from| {
        sample(target, to, source, &|at| unchecked(from.0, nearest(scaled(at, to, from))))
    }),
    mistake!(
        stretch,
        "The scale is upside down: multiply by the source's size, and divide by the target's.",
        |target, to, source, from| {
            sample(target, to, source, &|at| unchecked(from.0, floor(scaled(at, from, to))))
        },
    ),
    mistake!(
        stretch,
        "The source's rows are mixed up: its index needs its own width.",
        |target, to, source, from| {
            sample(target, to, source, &|at| unchecked(to.0, floor(scaled(at, to, from))))
        },
    ),
    mistake!(stretch, HEIGHT_AS_PITCH, |target, to, source, from| {
        sample(target, to, source, &|at| unchecked(from.1, floor(scaled(at, to, from))))
    }),
    mistake!(stretch, TRANSPOSED, |target, to, source, from| {
        sample(target, to, source, &|at| {
            let (u, v) = floor(scaled(at, to, from));
            unchecked(from.0, (v, u))
        })
    }),
    mistake!(
        stretch,
        "The height is scaled as the width is: each axis has a scale of its own.",
        |target, to, source, from| {
            let place = |at| floor(scaled(at, (to.0, to.0), (from.0, from.0)));
            sample(target, to, source, &|at| unchecked(from.0, place(at)))
        },
    ),
    mistake!(stretch, "Black is left out: this step has no key.", |target, to, source, from| {
        let index = |at| index_in(from, floor(scaled(at, to, from)));
        sample(target, to, source, &|at| index(at).filter(|&index| source[index] != 0))
    }),
    mistake!(
        turn,
        "There are pinholes: you sent each source pixel forwards. Loop over the target instead.",
        |target, to, source, from, degrees| {
            for (at, &pixel) in pixels(from).zip(source) {
                let place = turned(center(at), middle(from), middle(to), degrees);
                if let Some(index) = index_in(to, floor(place)) {
                    target[index] = pixel;
                }
            }
        },
    ),
    mistake!(
        turn,
        "It turns the wrong way: to work backwards, turn each pixel by the opposite angle.",
        |target, to, source, from, degrees| answers::turn(target, to, source, from, -degrees),
    ),
    mistake!(
        turn,
        "The angle is wrong: `sin` and `cos` take radians, so call `to_radians` first.",
        |target, to, source, from, angle| answers::turn(
            target,
            to,
            source,
            from,
            angle.to_degrees()
        ),
    ),
    mistake!(
        turn,
        "The left and top sides are doubled: `as i32` turns -0.5 into 0, so call `floor` first.",
        |target, to, source, from, degrees| {
            Turning { whole: |(u, v)| (u as i32, v as i32), ..RIGHT }
                .draw(target, to, source, from, degrees)
        },
    ),
    mistake!(
        turn,
        "The sine and the cosine have traded places: `sin_cos` gives the sine first.",
        |target, to, source, from, degrees| answers::turn(target, to, source, from, 90.0 - degrees),
    ),
    mistake!(turn, ROUNDED, |target, to, source, from, degrees| {
        Turning { whole: nearest, ..RIGHT }.draw(target, to, source, from, degrees)
    }),
    mistake!(turn, AT_CORNER, |target, to, source, from, degrees| {
        Turning { place: corner, ..RIGHT }.draw(target, to, source, from, degrees)
    }),
    mistake!(turn, WHOLE_MIDDLE, |target, to, source, from, degrees| {
        Turning { middles: [whole_middle; 2], ..RIGHT }.draw(target, to, source, from, degrees)
    }),
    mistake!(turn, WHOLE_MIDDLE, |target, to, source, from, degrees| {
        Turning { middles: [middle, whole_middle], ..RIGHT }.draw(target, to, source, from, degrees)
    }),
    mistake!(turn, WHOLE_MIDDLE, |target, to, source, from, degrees| {
        Turning { middles: [whole_middle, middle], ..RIGHT }.draw(target, to, source, from, degrees)
    }),
    mistake!(
        turn,
        "The picture turns about its top left: add the source's middle to u and v.",
        |target, to, source, from, degrees| {
            let middles = [middle, |_| (0.0, 0.0)];
            Turning { middles, ..RIGHT }.draw(target, to, source, from, degrees)
        },
    ),
    mistake!(
        turn,
        "The pixels around the picture turn black: leave them alone.",
        |target, to, source, from, degrees| {
            target.fill(0);
            answers::turn(target, to, source, from, degrees)
        },
    ),
    mistake!(
        turn,
        "The picture is sheared or mirrored: only one of the two sines has a minus sign.",
        |target, to, source, from, degrees| {
            let (sin, cos) = degrees.to_radians().sin_cos();
            sample(target, to, source, &|at| {
                let (dx, dy) = (center(at).0 - middle(to).0, center(at).1 - middle(to).1);
                let (u, v) = (dx * cos + dy * sin, dx * sin + dy * cos);
                index_in(from, floor((u + middle(from).0, v + middle(from).1)))
            })
        },
    ),
];

/// Scrolls within one buffer. `is_backwards` gives the order of the columns, and of the rows.
fn in_order(screen: &mut [u32], size: Size, (dx, dy): Point, is_backwards: [bool; 2]) {
    for (column, row) in pixels(size) {
        let x = if is_backwards[0] { size.0 - 1 - column } else { column };
        let y = if is_backwards[1] { size.1 - 1 - row } else { row };
        if let Some(from) = index_in(size, (x - dx, y - dy)) {
            screen[(y * size.0 + x) as usize] = screen[from];
        }
    }
}

/// Gives each pixel of the target the source's pixel at an index, if there is an index.
fn sample(target: &mut [u32], size: Size, source: &[u32], index: &dyn Fn(Point) -> Option<usize>) {
    for (at, pixel) in pixels(size).zip(target) {
        if let Some(index) = index(at) {
            *pixel = source[index];
        }
    }
}

fn unchecked(pitch: i32, (x, y): Point) -> Option<usize> {
    Some((y * pitch + x) as usize)
}

fn floor((x, y): Place) -> Point {
    (x.floor() as i32, y.floor() as i32)
}

/// Where a pixel's centre goes, when its picture is stretched to another size.
fn scaled(pixel: Point, from: Size, to: Size) -> Place {
    let ((x, y), from, to) = (center(pixel), corner(from), corner(to));
    (x * to.0 / from.0, y * to.1 / from.1)
}

fn middle(size: Size) -> Place {
    (corner(size).0 / 2.0, corner(size).1 / 2.0)
}

fn whole_middle((width, height): Size) -> Place {
    corner((width / 2, height / 2))
}

/// Where a place goes, when it is turned about `from`, and `from` is then laid on `to`.
fn turned(place: Place, from: Place, to: Place, degrees: f64) -> Place {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (x, y) = (place.0 - from.0, place.1 - from.1);
    (x * cos - y * sin + to.0, x * sin + y * cos + to.1)
}

/// The choices of `turn`, so that a mistake can replace one.
struct Turning {
    place: fn(Point) -> Place,
    /// The target's, and the source's.
    middles: [fn(Size) -> Place; 2],
    whole: fn(Place) -> Point,
}

const RIGHT: Turning = Turning { place: center, middles: [middle; 2], whole: floor };

impl Turning {
    fn draw(&self, target: &mut [u32], to: Size, source: &[u32], from: Size, degrees: f64) {
        let (of_target, of_source) = (self.middles[0](to), self.middles[1](from));
        let place = |at| turned((self.place)(at), of_target, of_source, -degrees);
        sample(target, to, source, &|at| index_in(from, (self.whole)(place(at))))
    }
}
