//! Mistakes in `blit` and `blit_clipped`.

use super::{HEIGHT_AS_PITCH, Mistake, TRANSPOSED};
use crate::checker::answers::{self, Point, Size};
use crate::drawing::{index_in, pixels};

const NO_KEY: &str = "The sprite has a black box: you copied the pixels that are 0 as well.";
const ONE_PAST: &str =
    "A pixel just past the screen is drawn: stop before the width and the height.";

pub const MISTAKES: &[Mistake] = &[
    mistake!(blit, NO_KEY, |screen, width, sprite, size, at| {
        for ((x, y), &pixel) in pixels(size).zip(sprite) {
            screen[((at.1 + y) * width + at.0 + x) as usize] = pixel;
        }
    }),
    mistake!(
        blit,
        "Only the key is copied: the pixels to copy are those that are not 0.",
        |screen, width, sprite, size, at| {
            for ((x, y), _) in pixels(size).zip(sprite).filter(|(_, pixel)| **pixel == 0) {
                screen[((at.1 + y) * width + at.0 + x) as usize] = 0;
            }
        },
    ),
    mistake!(
        blit,
        "The sprite's rows run together: the screen's index needs the screen's width.",
        |screen, _, sprite, size, at| answers::blit(screen, size.0, sprite, size, at),
    ),
    mistake!(
        blit,
        "The sprite is always at the screen's top left: add `at` to each pixel's place.",
        |screen, width, sprite, size, _| answers::blit(screen, width, sprite, size, (0, 0)),
    ),
    mistake!(
        blit,
        "The sprite is in the wrong place: `at.0` is its x, and `at.1` is its y.",
        |screen, width, sprite, size, at| answers::blit(screen, width, sprite, size, (at.1, at.0)),
    ),
    mistake!(
        blit,
        "The sprite's width and height have traded places: the width comes first.",
        |screen, width, sprite, size, at| answers::blit(
            screen,
            width,
            sprite,
            (size.1, size.0),
            at
        ),
    ),
    mistake!(
        blit,
        "You read past the sprite: the sprite's index needs the sprite's width.",
        |screen, width, sprite, size, at| {
            answers::blit(screen, width, &read(sprite, size, &|(x, y)| y * width + x), size, at)
        },
    ),
    mistake!(blit, HEIGHT_AS_PITCH, |screen, width, sprite, size, at| {
        answers::blit(screen, width, &read(sprite, size, &|(x, y)| y * size.1 + x), size, at)
    }),
    mistake!(blit, TRANSPOSED, |screen, width, sprite, size, at| {
        answers::blit(screen, width, &read(sprite, size, &|(x, y)| x * size.1 + y), size, at)
    }),
    mistake!(blit, TRANSPOSED, |screen, width, sprite, size, at| {
        answers::blit(screen, width, &read(sprite, size, &|(x, y)| x * size.0 + y), size, at)
    }),
    mistake!(
        blit,
        "Each row stops at its first key pixel: leave out that pixel, and go on.",
        |screen, width, sprite, size, at| {
            for (y, row) in (at.1..).zip(sprite.chunks(size.0 as usize)) {
                let length = row.iter().take_while(|&&pixel| pixel != 0).count();
                answers::blit(screen, width, row, (length as i32, 1), (at.0, y));
            }
        },
    ),
    mistake!(
        blit_clipped,
        "What leaves at one side comes back at the other: test x and y, and not only the index.",
        |screen, (width, height), sprite, size, at| {
            blit_if(screen, width, sprite, size, at, &|(x, y)| {
                (0..width * height).contains(&(y * width + x))
            })
        },
    ),
    mistake!(blit_clipped, NO_KEY, |screen, screen_size, sprite, size, at| {
        for ((x, y), &pixel) in pixels(size).zip(sprite) {
            answers::plot(screen, screen_size, screen_size.0, (at.0 + x, at.1 + y), pixel);
        }
    }),
    mistake!(
        blit_clipped,
        "A sprite cut at the left or top must also start further into its own picture.",
        |screen, screen_size, sprite, size, at| {
            let cut = (size.0 + at.0.min(0), size.1 + at.1.min(0));
            let start = read(sprite, cut, &|(x, y)| y * size.0 + x);
            answers::blit_clipped(screen, screen_size, &start, cut, (at.0.max(0), at.1.max(0)))
        },
    ),
    mistake!(
        blit_clipped,
        "The sprite is pushed back onto the screen: leave it in its place, and draw less of it.",
        |screen, screen_size, sprite, size, at| {
            answers::blit_clipped(screen, screen_size, sprite, size, (at.0.max(0), at.1.max(0)))
        },
    ),
    mistake!(
        blit_clipped,
        "Nothing is cut at the left or the top: leave out pixels whose x or y is below 0.",
        |screen, (width, height), sprite, size, at| {
            blit_if(screen, width, sprite, size, at, &|(x, y)| x < width && y < height)
        },
    ),
    mistake!(
        blit_clipped,
        "Nothing is cut at the right or the bottom: stop at the screen's width and height.",
        |screen, (width, _), sprite, size, at| {
            blit_if(screen, width, sprite, size, at, &|(x, y)| x >= 0 && y >= 0)
        },
    ),
    mistake!(blit_clipped, ONE_PAST, |screen, (width, height), sprite, size, at| {
        blit_if(screen, width, sprite, size, at, &|to| {
            index_in((width + 1, height + 1), to).is_some()
        })
    }),
    mistake!(blit_clipped, ONE_PAST, |screen, (width, height), sprite, size, at| {
        blit_if(screen, width, sprite, size, at, &|to| index_in((width + 1, height), to).is_some())
    }),
    mistake!(
        blit_clipped,
        "The screen's first row and column are never drawn on: 0 is on the screen.",
        |screen, (width, height), sprite, size, at| {
            blit_if(screen, width, sprite, size, at, &|(x, y)| {
                (1..width).contains(&x) && (1..height).contains(&y)
            })
        },
    ),
    mistake!(
        blit_clipped,
        "The screen's last row and column are never drawn on: a range stops before its end.",
        |screen, (width, height), sprite, size, at| {
            blit_if(screen, width, sprite, size, at, &|to| {
                index_in((width - 1, height - 1), to).is_some()
            })
        },
    ),
    mistake!(
        blit_clipped,
        "A sprite that hangs over a side is not drawn at all: draw the part that shows.",
        |screen, screen_size, sprite, size, at| {
            let last = (at.0 + size.0 - 1, at.1 + size.1 - 1);
            if index_in(screen_size, at).and(index_in(screen_size, last)).is_some() {
                answers::blit(screen, screen_size.0, sprite, size, at);
            }
        },
    ),
];

/// A sprite of this size, whose pixels come from these indices.
fn read(sprite: &[u16], size: Size, index: &dyn Fn(Point) -> i32) -> Vec<u16> {
    pixels(size).map(|at| sprite[index(at) as usize]).collect()
}

/// A blit that draws the pixels whose places on the screen pass a test.
fn blit_if(
    screen: &mut [u16],
    width: i32,
    sprite: &[u16],
    size: Size,
    at: Point,
    is_wanted: &dyn Fn(Point) -> bool,
) {
    for ((x, y), &pixel) in pixels(size).zip(sprite) {
        if pixel != 0 && is_wanted((at.0 + x, at.1 + y)) {
            screen[((at.1 + y) * width + at.0 + x) as usize] = pixel;
        }
    }
}
