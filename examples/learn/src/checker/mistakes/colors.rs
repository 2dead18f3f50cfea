//! Mistakes in `cycle_and_show`, `blend`, `dither`, `bilinear` and `coverage`.

use super::{HEIGHT_AS_PITCH, Mistake};
use crate::checker::answers::{self, Point, Size, channels, color};
use crate::drawing::{Place, center, corner, pixels};

const PACKED: &str =
    "You mixed whole pixels, so one channel spills into the next: mix each by itself.";
const UNSCALED: &str = "Nearly everything is white: scale the table from 0..16 up to 0..256.";
const ONE_THRESHOLD: &str =
    "Every pixel has the same threshold, so a flat grey turns all black or all white.";

pub const MISTAKES: &[Mistake] = &[
    mistake!(
        cycle_and_show,
        "The whole palette turns: move only the entries from `first` to just before `end`.",
        |palette, _, _, indices, screen| {
            answers::cycle_and_show(palette, 0, palette.len(), indices, screen)
        },
    ),
    mistake!(
        cycle_and_show,
        "The colours move the wrong way: each should go to the entry after it.",
        |palette, first, end, indices, screen| {
            palette[first..end].rotate_left(1);
            show(palette, indices, screen)
        },
    ),
    mistake!(
        cycle_and_show,
        "One entry too many turns: the range stops just before `end`.",
        |palette, first, end, indices, screen| {
            answers::cycle_and_show(palette, first, end + 1, indices, screen)
        },
    ),
    mistake!(
        cycle_and_show,
        "One colour fills the range: start at its last entry, or you copy your own copy.",
        |palette, first, end, indices, screen| {
            let (first_color, last_color) = (palette[first], palette[end - 1]);
            palette[first..end].fill(first_color);
            palette[first] = last_color;
            show(palette, indices, screen)
        },
    ),
    mistake!(
        cycle_and_show,
        "The last colour of the range is lost: keep it, and put it at `first`.",
        |palette, first, end, indices, screen| {
            palette.copy_within(first..end - 1, first + 1);
            show(palette, indices, screen)
        },
    ),
    mistake!(
        cycle_and_show,
        "The last colour of the range is lost: keep it before you move the others.",
        |palette, first, end, indices, screen| {
            palette.copy_within(first..end - 1, first + 1);
            palette[first] = palette[end - 1];
            show(palette, indices, screen)
        },
    ),
    mistake!(
        cycle_and_show,
        "The picture is a move behind: cycle the palette itself, and then look up the pixels.",
        |palette, first, end, indices, screen| {
            show(palette, indices, screen);
            palette[first..end].rotate_right(1);
        },
    ),
    mistake!(
        cycle_and_show,
        "The colours never move: cycle the palette before you look up the pixels.",
        |palette, _, _, indices, screen| show(palette, indices, screen),
    ),
    mistake!(blend, PACKED, |old, new, alpha| (old * (255 - alpha as u32) + new * alpha as u32)
        / 255),
    mistake!(blend, "The alpha is backwards: 255 gives the new colour.", |old, new, alpha| {
        answers::blend(new, old, alpha)
    }),
    mistake!(
        blend,
        "Every colour is a little dark: divide by 255, and not by 256.",
        |old, new, alpha| {
            mix(old, new, alpha, |old, new, alpha| {
                ((old * (255.0 - alpha) + new * alpha) / 256.0).floor()
            })
        }
    ),
    mistake!(
        blend,
        "Only an alpha of 255 has any effect: in whole numbers, `alpha / 255` is 0. Divide last.",
        |old, new, alpha| answers::blend(old, new, alpha / 255 * 255),
    ),
    mistake!(
        blend,
        "The new colour is added like light: take only `255 - alpha` parts of the old one.",
        |old, new, alpha| mix(old, new, alpha, |old, new, alpha| old + new * alpha / 255.0),
    ),
    mistake!(blend, "The old colour is lost: add `255 - alpha` parts of it.", |_, new, alpha| {
        answers::blend(0, new, alpha)
    },),
    mistake!(
        blend,
        "The alpha is far too strong: it runs to 255, and not to 1.",
        |old, new, alpha| {
            mix(old, new, alpha, |old, new, alpha| old * (1.0 - alpha) + new * alpha)
        }
    ),
    mistake!(blend, "The colours are far too bright: divide the sum by 255.", |old, new, alpha| {
        mix(old, new, alpha, |old, new, alpha| old * (255.0 - alpha) + new * alpha)
    }),
    mistake!(dither, ONE_THRESHOLD, |greys, size| by_table(greys, size, |grey, _| grey >= 128)),
    mistake!(dither, ONE_THRESHOLD, |greys, size| by_table(greys, size, |grey, _| grey > 128)),
    mistake!(dither, UNSCALED, |greys, size| by_table(greys, size, |grey, entry| grey >= entry)),
    mistake!(dither, UNSCALED, |greys, size| by_table(greys, size, |grey, entry| grey > entry)),
    mistake!(dither, "Black gets white specks: add 8 to each threshold.", |greys, size| {
        by_table(greys, size, |grey, entry| grey >= entry * 16)
    }),
    mistake!(
        dither,
        "The picture is a negative: a grey that reaches its threshold is white.",
        |greys, size| { by_table(greys, size, |grey, entry| grey < entry * 16 + 8) }
    ),
    mistake!(dither, "White is nearly black: write 255, and not 1.", |greys, size| {
        answers::dither(greys, size);
        for grey in greys {
            *grey /= 255;
        }
    }),
    mistake!(
        bilinear,
        "The picture is half a pixel off: a pixel's centre is at 0.5, so subtract that first.",
        |picture, size, (u, v)| answers::bilinear(picture, size, (u + 0.5, v + 0.5)),
    ),
    mistake!(
        bilinear,
        "The picture is a whole pixel off: subtract 0.5, and do not add it.",
        |picture, size, (u, v)| answers::bilinear(picture, size, (u + 1.0, v + 1.0)),
    ),
    mistake!(
        bilinear,
        "The picture is still blocky: you took the nearest pixel, and did not mix four.",
        |picture, size, (u, v)| picture[(v as i32 * size.0 + u as i32) as usize],
    ),
    mistake!(
        bilinear,
        "The left and top sides overshoot: `as i32` and `fract` go towards zero, so use `floor`.",
        |picture, size, place| {
            let split = |place: f64| (place as i32, place.fract());
            Sampling { split, ..RIGHT }.color(picture, size, place)
        },
    ),
    mistake!(
        bilinear,
        "The weights are backwards: the fraction says how much the right or lower pixel counts.",
        |picture, size, place| {
            Sampling { fractions: |(s, t)| (1.0 - s, 1.0 - t), ..RIGHT }.color(picture, size, place)
        },
    ),
    mistake!(
        bilinear,
        "The two fractions have traded places: s mixes across, and t mixes down.",
        |picture, size, place| {
            Sampling { fractions: |(s, t)| (t, s), ..RIGHT }.color(picture, size, place)
        },
    ),
    mistake!(
        bilinear,
        "Each side is mixed with the opposite side: clamp x and y, and do not wrap them.",
        |picture, size, place| {
            let index =
                |(x, y): Point, size: Size| y.rem_euclid(size.1) * size.0 + x.rem_euclid(size.0);
            Sampling { index, ..RIGHT }.color(picture, size, place)
        },
    ),
    mistake!(
        bilinear,
        "You read just past the picture: clamp x to the width minus 1, and likewise y.",
        |picture, size, place| {
            let index =
                |(x, y): Point, size: Size| y.clamp(0, size.1) * size.0 + x.clamp(0, size.0);
            Sampling { index, ..RIGHT }.color(picture, size, place)
        },
    ),
    mistake!(bilinear, HEIGHT_AS_PITCH, |picture, size, place| {
        let index =
            |(x, y): Point, size: Size| y.clamp(0, size.1 - 1) * size.1 + x.clamp(0, size.0 - 1);
        Sampling { index, ..RIGHT }.color(picture, size, place)
    }),
    mistake!(
        coverage,
        "The edge is still jagged: one sample can give only 0 or 255.",
        |at, is_inside| if is_inside(center(at).0, center(at).1) { 255 } else { 0 },
    ),
    mistake!(
        coverage,
        "The samples lean to the top left: test the middle of each small square.",
        |at, is_inside| answers::coverage(at, &|x, y| is_inside(x - 0.125, y - 0.125)),
    ),
    mistake!(
        coverage,
        "Every sample is at the pixel's corner: divide in `f64` to find a small square's middle.",
        |at, is_inside| if is_inside(corner(at).0, corner(at).1) { 255 } else { 0 },
    ),
    mistake!(
        coverage,
        "The samples are half a pixel too far up and left: the pixel starts at (x, y).",
        |at, is_inside| answers::coverage(at, &|x, y| is_inside(x - 0.5, y - 0.5)),
    ),
    mistake!(
        coverage,
        "Every pixel gives what pixel (0, 0) does: add x and y to each sample.",
        |_, is_inside| answers::coverage((0, 0), is_inside),
    ),
    mistake!(
        coverage,
        "The x and the y have traded places: x comes first.",
        |(x, y), is_inside| { answers::coverage((y, x), is_inside) }
    ),
    mistake!(
        coverage,
        "You gave the count itself: scale it up, so that all is 255.",
        |at, is_inside| { answers::coverage(at, is_inside).div_ceil(16) }
    ),
    mistake!(
        coverage,
        "A pixel that is partly covered gives 0: multiply by 255 before you divide.",
        |at, is_inside| answers::coverage(at, is_inside) / 255 * 255,
    ),
    mistake!(
        coverage,
        "A pixel that is wholly covered gives 0: 16 times 16 is 256, which a `u8` cannot hold.",
        |at, is_inside| answers::coverage(at, is_inside).div_ceil(16).wrapping_mul(16),
    ),
    mistake!(
        coverage,
        "The result is backwards: count the samples that are inside.",
        |at, is_inside| { answers::coverage(at, &|x, y| !is_inside(x, y)) }
    ),
];

fn show(palette: &mut [u32], indices: &[u8], screen: &mut [u32]) {
    answers::cycle_and_show(palette, 0, 1, indices, screen)
}

/// Blends by a formula, which is given one channel of each colour, and the alpha.
fn mix(old: u32, new: u32, alpha: u8, formula: fn(f64, f64, f64) -> f64) -> u32 {
    color([0, 1, 2].map(|n| formula(channels(old)[n], channels(new)[n], alpha.into())))
}

/// `is_white` is given a grey, and its entry of Bayer's table.
fn by_table(greys: &mut [u8], size: Size, is_white: fn(u8, u8) -> bool) {
    for ((x, y), grey) in pixels(size).zip(greys) {
        let entry = answers::BAYER[y as usize % 4][x as usize % 4];
        *grey = if is_white(*grey, entry) { 255 } else { 0 };
    }
}

/// The choices of `bilinear`, so that a mistake can replace one.
struct Sampling {
    /// Gives the whole part of a place, and its fraction.
    split: fn(f64) -> (i32, f64),
    fractions: fn(Place) -> Place,
    index: fn(Point, Size) -> i32,
}

const RIGHT: Sampling = Sampling {
    split: |place| (place.floor() as i32, place - place.floor()),
    fractions: |fractions| fractions,
    index: |(x, y), (width, height)| y.clamp(0, height - 1) * width + x.clamp(0, width - 1),
};

impl Sampling {
    fn color(&self, picture: &[u32], size: Size, (u, v): Place) -> u32 {
        let [(left, s), (top, t)] = [u - 0.5, v - 0.5].map(self.split);
        let (s, t) = (self.fractions)((s, t));
        let share = |(dx, dy): Point, channel: usize| {
            let pixel = picture[(self.index)((left + dx, top + dy), size) as usize];
            [1.0 - s, s][dx as usize] * [1.0 - t, t][dy as usize] * channels(pixel)[channel]
        };
        color([0, 1, 2].map(|channel| pixels((2, 2)).map(|at| share(at, channel)).sum()))
    }
}
