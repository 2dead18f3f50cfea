//! Mistakes in `plot`, `pack`, `widen`, `fill` and `flip`.

use super::{Mistake, TRANSPOSED};
use crate::checker::answers::{self, Point};
use crate::drawing::index_in;

const NO_NEGATIVES: &str = "A pixel left of the screen or above it is not left out: test for \
                            x and y below 0 too.";
const ONE_PAST: &str = "A pixel just past the screen is drawn: the last x is the width minus 1, \
                        and the last y is the height minus 1.";
const TOO_LARGE: &str = "The rectangle is a pixel too large: it stops before `right` and `bottom`.";

pub const MISTAKES: &[Mistake] = &[
    mistake!(
        plot,
        "Each row starts too early: you used the width where the pitch belongs.",
        |screen, size, _, at, color| answers::plot(screen, size, size.0, at, color),
    ),
    mistake!(
        plot,
        "A pixel beyond the side lands in the padding or the next row: test x against the width.",
        |screen, _, pitch, (x, y), color| {
            if let Some(pixel) = screen.get_mut((y * pitch + x) as usize) {
                *pixel = color;
            }
        },
    ),
    mistake!(
        plot,
        "A pixel can land in the padding: test x against the width, and not the pitch.",
        |screen, size, pitch, at, color| answers::plot(screen, (pitch, size.1), pitch, at, color),
    ),
    mistake!(
        plot,
        "A pixel off the screen is not left out: test x and y before you write.",
        |screen, _, pitch, at, color| plot_if(true, screen, pitch, at, color),
    ),
    mistake!(plot, NO_NEGATIVES, |screen, size, pitch, at, color| {
        plot_if(at.0 < size.0 && at.1 < size.1, screen, pitch, at, color)
    }),
    mistake!(plot, NO_NEGATIVES, |screen, size, pitch, (x, y), color| {
        if x < size.0 && y < size.1 {
            screen[y as usize * pitch as usize + x as usize] = color;
        }
    }),
    mistake!(plot, ONE_PAST, |screen, (width, height), pitch, at, color| {
        answers::plot(screen, (width + 1, height + 1), pitch, at, color)
    }),
    mistake!(plot, ONE_PAST, |screen, (width, height), pitch, at, color| {
        answers::plot(screen, (width + 1, height), pitch, at, color)
    }),
    mistake!(plot, ONE_PAST, |screen, (width, height), pitch, at, color| {
        answers::plot(screen, (width, height + 1), pitch, at, color)
    }),
    mistake!(
        plot,
        "The first row and column are never drawn: 0 is on the screen.",
        |screen, size, pitch, at, color| {
            plot_if(at.0 > 0 && at.1 > 0 && index_in(size, at).is_some(), screen, pitch, at, color)
        },
    ),
    mistake!(
        plot,
        "The last row and column are never drawn: x may be anything below the width.",
        |screen, size, pitch, at, color| {
            answers::plot(screen, (size.0 - 1, size.1 - 1), pitch, at, color)
        },
    ),
    mistake!(
        plot,
        "The width and the height have traded places: test x against the width.",
        |screen, size, pitch, at, color| answers::plot(screen, (size.1, size.0), pitch, at, color),
    ),
    mistake!(
        plot,
        "A pixel off the screen is drawn at its side: leave that pixel out.",
        |screen, size, pitch, (x, y), color| {
            plot_if(true, screen, pitch, (x.clamp(0, size.0 - 1), y.clamp(0, size.1 - 1)), color)
        },
    ),
    mistake!(
        plot,
        "Rows and columns have traded places: the index is y times the pitch, plus x.",
        |screen, size, pitch, (x, y), color| {
            plot_if(index_in(size, (x, y)).is_some(), screen, pitch, (y, x), color)
        },
    ),
    mistake!(
        pack,
        "You packed 555: green has 6 bits, so red starts at bit 11.",
        |red, green, blue| {
            (red as u16 >> 3) << 10 | (green as u16 >> 3) << 5 | blue as u16 >> 3
        }
    ),
    mistake!(
        pack,
        "Red and blue have traded places: red has the highest bits.",
        |red, green, blue| answers::pack(blue, green, red),
    ),
    mistake!(
        pack,
        "You kept the low bits of each channel: the high bits are the ones that matter.",
        |red, green, blue| answers::pack(red << 3, green << 2, blue << 3),
    ),
    mistake!(
        pack,
        "The channels run into each other: drop the low bits of each before you shift it left.",
        |red, green, blue| (red as u16) << 11 | (green as u16) << 5 | blue as u16,
    ),
    mistake!(pack, "Red overlaps green: red starts at bit 11.", |red, green, blue| {
        (red as u16 >> 3) << 10 | answers::pack(0, green, blue)
    }),
    mistake!(pack, "Green overlaps red: green starts at bit 5.", |red, green, blue| {
        (green as u16 >> 2) << 6 | answers::pack(red, 0, blue)
    }),
    mistake!(
        pack,
        "Green loses its top bits: convert it to `u16` before you shift it left.",
        |red, green, blue| answers::pack(red, 0, blue) | u16::from(green >> 2 << 5),
    ),
    mistake!(
        widen,
        "Every colour is a little dark: 31 must become 255, and shifting alone gives 248.",
        |pixel| answers::widen(pixel) & 0xF8FCF8,
    ),
    mistake!(
        widen,
        "Every colour is very dark: scale each channel up, so that 31 is 255.",
        |pixel| {
            u32::from(pixel >> 11) << 16 | u32::from(pixel >> 5 & 63) << 8 | u32::from(pixel & 31)
        }
    ),
    mistake!(
        widen,
        "You read the pixel as 555: green has 6 bits, and red starts at bit 11.",
        |pixel| {
            let [red, green, blue] =
                [10, 5, 0].map(|shift| u32::from(pixel >> shift & 31) * 255 / 31);
            red << 16 | green << 8 | blue
        }
    ),
    mistake!(widen, "A channel is either full or 0: multiply by 255 before you divide.", |pixel| {
        let [red, green, blue] = [(11, 31), (5, 63), (0, 31)]
            .map(|(shift, most)| u32::from(pixel >> shift & most) / u32::from(most) * 255);
        red << 16 | green << 8 | blue
    }),
    mistake!(fill, TOO_LARGE, |screen, width, [left, top, right, bottom], color| {
        answers::fill(screen, width, [left, top, right + 1, bottom + 1], color)
    }),
    mistake!(fill, TOO_LARGE, |screen, width, [left, top, right, bottom], color| {
        answers::fill(screen, width, [left, top, right + 1, bottom], color)
    }),
    mistake!(fill, TOO_LARGE, |screen, width, [left, top, right, bottom], color| {
        answers::fill(screen, width, [left, top, right, bottom + 1], color)
    }),
    mistake!(
        fill,
        "You took `right` and `bottom` for a width and a height.",
        |screen, width, [left, top, right, bottom], color| {
            answers::fill(screen, width, [left, top, left + right, top + bottom], color)
        },
    ),
    mistake!(
        fill,
        "The rectangle is always at the screen's top left: add `left` and `top`.",
        |screen, width, [left, top, right, bottom], color| {
            answers::fill(screen, width, [0, 0, right - left, bottom - top], color)
        },
    ),
    mistake!(
        fill,
        "Each row is filled from the screen's left side: start at `left`.",
        |screen, width, [_, top, right, bottom], color| {
            answers::fill(screen, width, [0, top, right, bottom], color)
        },
    ),
    mistake!(
        fill,
        "The rows run together: a row is as long as the screen, and not as the rectangle.",
        |screen, _, area, color| answers::fill(screen, area[2] - area[0], area, color),
    ),
    mistake!(fill, TRANSPOSED, |screen, width, [left, top, right, bottom], color| {
        answers::fill(screen, width, [top, left, bottom, right], color)
    }),
    mistake!(
        flip,
        "You copied the back to the front. After a flip, the back holds the older frame.",
        |front, back| front.clone_from(back),
    ),
    mistake!(flip, "The new frame is lost: the back must become the front.", |front, back| {
        back.clone_from(front)
    }),
    mistake!(flip, "The older frame is lost: the front must become the back.", |front, back| {
        *front = std::mem::take(back)
    }),
    mistake!(
        flip,
        "Neither buffer changes: swap the two `Vec`s, and not the references to them.",
        |_, _| {},
    ),
    mistake!(
        flip,
        "A flip must copy no pixel: it trades only the addresses of the two buffers.",
        |front, back| (*front, *back) = (back.clone(), front.clone()),
    ),
];

fn plot_if(is_wanted: bool, screen: &mut [u16], pitch: i32, (x, y): Point, color: u16) {
    if is_wanted {
        screen[(y * pitch + x) as usize] = color;
    }
}
