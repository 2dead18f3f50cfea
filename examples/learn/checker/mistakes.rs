//! The mistakes that the checker knows. Each is really made here, so the checker can compare its
//! result with the learner's. The course shows the first mistake of each step.

use std::collections::{BTreeMap, BTreeSet};

use super::answers::{self, Plot, Point, Size, channels, color, edge, weights};
use super::drawing::{center, index_in, pixels};
use super::renderer::{ANSWERS, Renderer};

pub struct Mistake {
    pub says: &'static str,
    pub renderer: Renderer,
}

pub fn of(step: &str) -> Vec<Mistake> {
    let its_own = MISTAKES.iter().filter(|(its_step, ..)| *its_step == step);
    its_own.map(|&(_, says, renderer)| Mistake { says, renderer }).collect()
}

const AT_CORNER: &str =
    "You measured to each pixel's corner: add 0.5 to x and y to get its centre.";

/// The step, what the checker says, and our answers with that one mistake made.
const MISTAKES: &[(&str, &str, Renderer)] = &[
    (
        "pitch",
        "Each row starts too early: you used the width where the pitch belongs.",
        Renderer {
            plot: |screen, size, _, at, color| answers::plot(screen, size, size.0, at, color),
            ..ANSWERS
        },
    ),
    (
        "pitch",
        "A pixel beyond the side lands in the padding or in the next row: test x against \
         the width.",
        Renderer {
            plot: |screen, _, pitch, (x, y), color| {
                if let Some(pixel) = screen.get_mut((y * pitch + x) as usize) {
                    *pixel = color;
                }
            },
            ..ANSWERS
        },
    ),
    (
        "pack",
        "You packed 555: green has 6 bits, so red starts at bit 11.",
        Renderer {
            pack: |red, green, blue| {
                (red as u16 >> 3) << 10 | (green as u16 >> 3) << 5 | blue as u16 >> 3
            },
            ..ANSWERS
        },
    ),
    (
        "pack",
        "Red and blue have traded places: red has the highest bits.",
        Renderer { pack: |red, green, blue| answers::pack(blue, green, red), ..ANSWERS },
    ),
    (
        "pack",
        "You kept the low bits of each channel: the high bits are the ones that matter.",
        Renderer {
            pack: |red, green, blue| answers::pack(red << 3, green << 2, blue << 3),
            ..ANSWERS
        },
    ),
    (
        "widen",
        "Every colour is a little dark: 31 must become 255. Shifting alone gives 248, and so does \
         dividing before you multiply.",
        Renderer { widen: |pixel| answers::widen(pixel) & 0xF8FCF8, ..ANSWERS },
    ),
    (
        "fill",
        "The rectangle is a pixel too large: it stops before `right` and `bottom`.",
        Renderer {
            fill: |screen, width, [left, top, right, bottom], color| {
                answers::fill(screen, width, [left, top, right + 1, bottom + 1], color)
            },
            ..ANSWERS
        },
    ),
    (
        "fill",
        "You took `right` and `bottom` for a width and a height.",
        Renderer {
            fill: |screen, width, [left, top, right, bottom], color| {
                answers::fill(screen, width, [left, top, left + right, top + bottom], color)
            },
            ..ANSWERS
        },
    ),
    (
        "key",
        "The sprite has a black box: you copied the pixels that are 0 as well.",
        Renderer {
            blit: |screen, screen_width, sprite, size, at| {
                for ((x, y), &pixel) in pixels(size).zip(sprite) {
                    screen[((at.1 + y) * screen_width + at.0 + x) as usize] = pixel;
                }
            },
            ..ANSWERS
        },
    ),
    (
        "key",
        "The sprite's rows run together: the screen's index needs the screen's width.",
        Renderer {
            blit: |screen, _, sprite, size, at| answers::blit(screen, size.0, sprite, size, at),
            ..ANSWERS
        },
    ),
    (
        "clip",
        "What leaves at one side comes back at the other: test x and y, and not only the index.",
        Renderer {
            blit_clipped: |screen, screen_size, sprite, size, at| {
                for ((x, y), &pixel) in pixels(size).zip(sprite).filter(|&(_, &pixel)| pixel != 0) {
                    if let Some(old) =
                        screen.get_mut(((at.1 + y) * screen_size.0 + at.0 + x) as usize)
                    {
                        *old = pixel;
                    }
                }
            },
            ..ANSWERS
        },
    ),
    (
        "clip",
        "A sprite cut at the left or top must also start further into its own picture.",
        Renderer {
            blit_clipped: |screen, screen_size, sprite, size, at| {
                for (x, y) in pixels(screen_size).filter(|&(x, y)| {
                    x >= at.0 && y >= at.1 && x < at.0 + size.0 && y < at.1 + size.1
                }) {
                    let pixel = sprite[((y - at.1.max(0)) * size.0 + x - at.0.max(0)) as usize];
                    if pixel != 0 {
                        screen[(y * screen_size.0 + x) as usize] = pixel;
                    }
                }
            },
            ..ANSWERS
        },
    ),
    (
        "line",
        "A steep line has gaps: you plotted one y for each x. Step along the longer axis.",
        Renderer {
            line: |from, to, plot| {
                let slope = f64::from(to.1 - from.1) / f64::from(to.0 - from.0);
                for x in from.0.min(to.0)..=from.0.max(to.0) {
                    plot(x, from.1 + (slope * f64::from(x - from.0)).round() as i32);
                }
            },
            ..ANSWERS
        },
    ),
    (
        "line",
        "The last pixel is missing: a line includes both of its ends.",
        Renderer {
            line: |from, to, plot| {
                answers::line(from, to, &mut |x, y| {
                    if (x, y) != to {
                        plot(x, y)
                    }
                })
            },
            ..ANSWERS
        },
    ),
    (
        "line",
        "The line is up to a pixel off: you dropped the fraction, and did not round it.",
        Renderer {
            line: |from, to, plot| {
                let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
                for step in 0..=steps {
                    plot(
                        from.0 + (to.0 - from.0) * step / steps,
                        from.1 + (to.1 - from.1) * step / steps,
                    );
                }
            },
            ..ANSWERS
        },
    ),
    (
        "line",
        "The line is up to a pixel too high or too far left: `as i32` does not round.",
        Renderer {
            line: |from, to, plot| {
                let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
                let between = |a: i32, b: i32, step: i32| a + ((b - a) * step).div_euclid(steps);
                for step in 0..=steps {
                    plot(between(from.0, to.0, step), between(from.1, to.1, step));
                }
            },
            ..ANSWERS
        },
    ),
    (
        "circle",
        "The sides have gaps: you plotted one y for each x. Mirror an eighth of the rim.",
        Renderer {
            circle: |center, radius, plot| {
                for x in -radius..=radius {
                    let y = f64::from(radius * radius - x * x).sqrt().round() as i32;
                    plot(center.0 + x, center.1 + y);
                    plot(center.0 + x, center.1 - y);
                }
            },
            ..ANSWERS
        },
    ),
    (
        "text",
        "Each letter is mirrored: the highest bit is the leftmost pixel.",
        Renderer {
            glyph: |rows, at, plot| answers::glyph(rows, at, &mut |x, y| plot(2 * at.0 + 6 - x, y)),
            ..ANSWERS
        },
    ),
    (
        "text",
        "Each letter is a pixel too far right: a row has 7 bits, and not 8.",
        Renderer {
            glyph: |rows, at, plot| answers::glyph(rows, (at.0 + 1, at.1), plot),
            ..ANSWERS
        },
    ),
    (
        "flip",
        "You copied the back to the front. After a flip, the back holds the older frame.",
        Renderer { flip: |front, back| front.clone_from(back), ..ANSWERS },
    ),
    (
        "meet",
        "The slopes are whole numbers: convert to `f64` before you divide.",
        Renderer {
            meet: |first, second| {
                let whole = |[from, to]: [Point; 2]| {
                    [from, (from.0 + 1, from.1 + (to.1 - from.1) / (to.0 - from.0))]
                };
                answers::meet(whole(first), whole(second))
            },
            ..ANSWERS
        },
    ),
    (
        "meet",
        "Parallel lines made you divide by zero: give `None` if the slopes are equal.",
        Renderer {
            meet: |first, second| {
                answers::meet(first, second).or(Some((f64::INFINITY, f64::INFINITY)))
            },
            ..ANSWERS
        },
    ),
    (
        "polygon",
        "A notch is filled in: fill between each pair of crossings, and not from first to last.",
        Renderer {
            polygon: |corners, plot| {
                for (y, (left, right)) in row_ends(corners) {
                    for x in left..=right {
                        plot(x, y);
                    }
                }
            },
            ..ANSWERS
        },
    ),
    (
        "polygon",
        "Each run is a pixel too long, so neighbours overlap: stop before the second crossing.",
        Renderer {
            polygon: |corners, plot| {
                let mut covered = BTreeSet::new();
                answers::polygon(corners, &mut |x, y| covered.extend([(x, y), (x + 1, y)]));
                for (x, y) in covered {
                    plot(x, y);
                }
            },
            ..ANSWERS
        },
    ),
    (
        "triangle",
        "Neighbours overlap: a centre that is exactly on an edge must go to only one of them.",
        Renderer {
            triangle: |corners, plot| {
                by_sides(corners, plot, |sides| {
                    sides.iter().all(|&side| side >= 0.0) || sides.iter().all(|&side| side <= 0.0)
                })
            },
            ..ANSWERS
        },
    ),
    (
        "triangle",
        "Neighbours leave a gap: a centre that is exactly on an edge must go to one of them.",
        Renderer {
            triangle: |corners, plot| {
                by_sides(corners, plot, |sides| {
                    sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
                })
            },
            ..ANSWERS
        },
    ),
    (
        "triangle",
        "Only clockwise triangles are drawn: swap two corners if the area is negative.",
        Renderer {
            triangle: |[a, b, c], plot| {
                if edge(a, b, (c.0.into(), c.1.into())) > 0.0 {
                    answers::triangle([a, b, c], plot);
                }
            },
            ..ANSWERS
        },
    ),
    (
        "shade",
        "You mixed whole pixels, so one channel spills into the next: mix each by itself.",
        Renderer {
            shade: |corners, colors, pixel| {
                weights(corners, pixel)
                    .iter()
                    .zip(colors)
                    .map(|(weight, color)| weight * f64::from(color))
                    .sum::<f64>() as u32
            },
            ..ANSWERS
        },
    ),
    (
        "shade",
        "The colours are at the wrong corners: a corner's weight comes from the edge \
         opposite it.",
        Renderer {
            shade: |corners, [a, b, c], pixel| answers::shade(corners, [b, c, a], pixel),
            ..ANSWERS
        },
    ),
    (
        "texture",
        "The picture is on its side: u goes across it and v goes down.",
        Renderer {
            texture: |corners, places, picture, size, pixel| {
                answers::texture(corners, places.map(|(u, v)| (v, u)), picture, size, pixel)
            },
            ..ANSWERS
        },
    ),
    (
        "texture",
        "The picture is half a pixel off: round a place down, and not to the nearest.",
        Renderer {
            texture: |corners, places, picture, size, pixel| {
                answers::texture(
                    corners,
                    places.map(|(u, v)| (u + 0.5, v + 0.5)),
                    picture,
                    size,
                    pixel,
                )
            },
            ..ANSWERS
        },
    ),
    (
        "palette",
        "The whole palette turns: move only the entries from `first` to just before `end`.",
        Renderer {
            cycle_and_show: |palette, _, _, indices, screen| {
                answers::cycle_and_show(palette, 0, palette.len(), indices, screen)
            },
            ..ANSWERS
        },
    ),
    (
        "palette",
        "The colours move the wrong way: each should go to the entry after it.",
        Renderer {
            cycle_and_show: |palette, first, end, indices, screen| {
                palette[first..end].rotate_left(1);
                answers::cycle_and_show(palette, 0, 1, indices, screen);
            },
            ..ANSWERS
        },
    ),
    (
        "scroll",
        "The picture repeats: you read pixels that you had already overwritten.",
        Renderer {
            scroll: |screen, size, (dx, dy)| {
                for (x, y) in pixels(size) {
                    if (0..size.0).contains(&(x - dx)) && (0..size.1).contains(&(y - dy)) {
                        screen[(y * size.0 + x) as usize] =
                            screen[((y - dy) * size.0 + x - dx) as usize];
                    }
                }
            },
            ..ANSWERS
        },
    ),
    (
        "scroll",
        "The picture moves the wrong way: a pixel comes from (x - dx, y - dy).",
        Renderer {
            scroll: |screen, size, (dx, dy)| answers::scroll(screen, size, (-dx, -dy)),
            ..ANSWERS
        },
    ),
    (
        "stretch",
        "There are holes: you sent each source pixel forwards. Loop over the target instead.",
        Renderer {
            stretch: |target, to, source, from| {
                for ((x, y), &pixel) in pixels(from).zip(source) {
                    target[(y * to.1 / from.1 * to.0 + x * to.0 / from.0) as usize] = pixel;
                }
            },
            ..ANSWERS
        },
    ),
    (
        "stretch",
        "The picture is shifted: you measured to each pixel's corner, and not to its centre.",
        Renderer {
            stretch: |target, to, source, from| {
                for ((x, y), pixel) in pixels(to).zip(target) {
                    *pixel = source[(y * from.1 / to.1 * from.0 + x * from.0 / to.0) as usize];
                }
            },
            ..ANSWERS
        },
    ),
    (
        "turn",
        "There are pinholes: you sent each source pixel forwards. Loop over the target instead.",
        Renderer {
            turn: |target, to, source, from, degrees| {
                for (at, &pixel) in pixels(from).zip(source) {
                    let (x, y) = turned(at, from, to, degrees);
                    if let Some(index) = index_in(to, (x.floor() as i32, y.floor() as i32)) {
                        target[index] = pixel;
                    }
                }
            },
            ..ANSWERS
        },
    ),
    (
        "turn",
        "It turns the wrong way: to work backwards, turn each pixel by the opposite angle.",
        Renderer {
            turn: |target, to, source, from, degrees| {
                answers::turn(target, to, source, from, -degrees)
            },
            ..ANSWERS
        },
    ),
    (
        "turn",
        "The angle is wrong: `sin` and `cos` take radians, so call `to_radians` first.",
        Renderer {
            turn: |target, to, source, from, degrees| {
                answers::turn(target, to, source, from, degrees.to_degrees())
            },
            ..ANSWERS
        },
    ),
    (
        "turn",
        "The left and top sides are doubled: `as i32` turns -0.5 into 0, so call `floor` first.",
        Renderer {
            turn: |target, to, source, from, degrees| {
                for (at, pixel) in pixels(to).zip(target) {
                    let (u, v) = turned(at, to, from, -degrees);
                    if let Some(index) = index_in(from, (u as i32, v as i32)) {
                        *pixel = source[index];
                    }
                }
            },
            ..ANSWERS
        },
    ),
    (
        "blend",
        "You mixed whole pixels, so one channel spills into the next: mix each by itself.",
        Renderer {
            blend: |old, new, alpha| (old * (255 - alpha as u32) + new * alpha as u32) / 255,
            ..ANSWERS
        },
    ),
    (
        "blend",
        "The alpha is backwards: 255 gives the new colour.",
        Renderer { blend: |old, new, alpha| answers::blend(new, old, alpha), ..ANSWERS },
    ),
    (
        "blend",
        "Every colour is a little dark: divide by 255, and not by 256.",
        Renderer {
            blend: |old, new, alpha| {
                color([0, 1, 2].map(|n| {
                    ((channels(old)[n] * f64::from(255 - alpha)
                        + channels(new)[n] * f64::from(alpha))
                        / 256.0)
                        .floor()
                }))
            },
            ..ANSWERS
        },
    ),
    (
        "dither",
        "Every pixel has the same threshold, so a flat grey turns all black or all white.",
        Renderer {
            dither: |greys, _| {
                for grey in greys {
                    *grey = if *grey < 128 { 0 } else { 255 };
                }
            },
            ..ANSWERS
        },
    ),
    (
        "dither",
        "Nearly everything is white: scale the table from 0..16 up to 0..256.",
        Renderer {
            dither: |greys, size| {
                for grey in greys.iter_mut() {
                    *grey = grey.saturating_mul(16);
                }
                answers::dither(greys, size);
            },
            ..ANSWERS
        },
    ),
    (
        "bilinear",
        "The picture is half a pixel off: a pixel's centre is at 0.5, so subtract that first.",
        Renderer {
            bilinear: |picture, size, (u, v)| answers::bilinear(picture, size, (u + 0.5, v + 0.5)),
            ..ANSWERS
        },
    ),
    (
        "bilinear",
        "The picture is still blocky: you took the nearest pixel, and did not mix four.",
        Renderer {
            bilinear: |picture, size, (u, v)| picture[(v as i32 * size.0 + u as i32) as usize],
            ..ANSWERS
        },
    ),
    (
        "supersample",
        "The edge is still jagged: one sample can give only 0 or 255.",
        Renderer {
            coverage: |at, is_inside| if is_inside(center(at).0, center(at).1) { 255 } else { 0 },
            ..ANSWERS
        },
    ),
    (
        "supersample",
        "The samples lean to the top left, or there are too few: test the middle of each of at \
         least 4x4 small squares.",
        Renderer {
            coverage: |at, is_inside| {
                answers::coverage(at, &|x, y| is_inside(x - 0.125, y - 0.125))
            },
            ..ANSWERS
        },
    ),
    (
        "pack",
        "Green loses its top bits: convert it to `u16` before you shift it left.",
        Renderer {
            pack: |red, green, blue| answers::pack(red, 0, blue) | u16::from(green >> 2 << 5),
            ..ANSWERS
        },
    ),
    (
        "bilinear",
        "The left and top sides are wrong: `as i32` turns -0.25 into 0, so call `floor` first.",
        Renderer {
            bilinear: |picture, size, (u, v)| {
                let unfloored = |place: f64| if place < 0.5 { place + 1.0 } else { place };
                answers::bilinear(picture, size, (unfloored(u), unfloored(v)))
            },
            ..ANSWERS
        },
    ),
    (
        "shade",
        AT_CORNER,
        Renderer {
            shade: |corners, colors, pixel| {
                answers::shade(corners.map(magnified), colors, magnified(pixel))
            },
            ..ANSWERS
        },
    ),
    (
        "texture",
        AT_CORNER,
        Renderer {
            texture: |corners, places, picture, size, pixel| {
                answers::texture(corners.map(magnified), places, picture, size, magnified(pixel))
            },
            ..ANSWERS
        },
    ),
];

/// The leftmost and rightmost pixel of each of a polygon's rows.
fn row_ends(corners: &[Point]) -> BTreeMap<i32, (i32, i32)> {
    let mut rows = BTreeMap::new();
    answers::polygon(corners, &mut |x, y| rows.entry(y).or_insert((x, x)).1 = x);
    rows
}

/// Plots the pixels whose three edge functions pass the test.
fn by_sides([a, b, c]: [Point; 3], plot: Plot, is_inside: fn([f64; 3]) -> bool) {
    for (x, y) in pixels((a.0.max(b.0).max(c.0), a.1.max(b.1).max(c.1))) {
        if is_inside([(a, b), (b, c), (c, a)].map(|(from, to)| edge(from, to, center((x, y))))) {
            plot(x, y);
        }
    }
}

/// Where a pixel's centre goes, when its picture is turned and laid on the middle of another.
fn turned(pixel: Point, from: Size, to: Size, degrees: f64) -> (f64, f64) {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let x = center(pixel).0 - f64::from(from.0) / 2.0;
    let y = center(pixel).1 - f64::from(from.1) / 2.0;
    (x * cos - y * sin + f64::from(to.0) / 2.0, x * sin + y * cos + f64::from(to.1) / 2.0)
}

/// At this scale, the centre of a pixel is as good as its corner.
fn magnified((x, y): Point) -> Point {
    (x << 20, y << 20)
}
