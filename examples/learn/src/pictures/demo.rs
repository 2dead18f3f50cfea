//! A picture for each step of part 1.

use super::art::{NIGHT, around, ball, night, noise, rainbow, stars, sunset};
use super::canvas::{GLYPH, rows_of};
use crate::checker::answers::{self, Point, Size, blend};
use crate::drawing::{Drawing, Kind, Place, center, edges_of, nearest, pixels, ships};
use crate::renderer::Renderer;

const SMALL: Size = (200, 150);
const LARGE: Size = (400, 300);

fn packed(color: u32) -> u16 {
    let [_, red, green, blue] = color.to_be_bytes();
    answers::pack(red, green, blue)
}

/// A banded planet that runs off the screen, plotted pixel by pixel.
pub fn pitch(with: &Renderer) -> Drawing {
    let pitch = SMALL.0 + 8;
    let sky = stars((260, 200));
    let memory = Drawing::filled(Kind::Bits565, (pitch, SMALL.1), 0).changed(|screen| {
        for at in pixels(sky.size) {
            let bands = (f64::from(at.1) * 0.25 + (f64::from(at.0) * 0.07).sin()).sin();
            let surface = blend(0xE07838, 0xFFE0A0, (128.0 + 127.0 * bands) as u8);
            let lit = |surface, light: f64| blend(NIGHT, surface, (255.0 * light) as u8);
            let planet = ball(at, (135.0, 100.0), 75.0).map(|light| lit(surface, light));
            let moon = ball(at, (38.0, 36.0), 15.0).map(|light| lit(0xB0D0FF, light));
            let color = planet.or(moon).unwrap_or(sky.color(at));
            (with.plot)(screen, SMALL, pitch, at, packed(color));
        }
    });
    Drawing::painted(SMALL, |at| memory.color(at))
}

/// A colour wheel, in which the bands of 565 show.
pub fn pack(with: &Renderer) -> Drawing {
    let wheel = Drawing::painted(LARGE, |at| {
        let (x, y) = (center(at).0 - 200.0, center(at).1 - 150.0);
        let hue = rainbow(y.atan2(x) / std::f64::consts::TAU);
        match x.hypot(y) {
            distance @ ..100.0 => blend(0xFFFFFF, hue, (distance * 2.55) as u8),
            distance => blend(hue, 0, ((distance - 100.0) * 1.9) as u8),
        }
    });
    wheel.packed_by(with.pack)
}

/// All 65,536 colours. Within a tile, red grows to the right and green grows downwards.
pub fn widen(with: &Renderer) -> Drawing {
    Drawing::painted((256, 256), |(x, y)| {
        let blue = y / 64 * 8 + x / 32;
        (with.widen)(((x % 32) << 11 | (y % 64) << 5 | blue) as u16)
    })
}

/// A city at dusk, of nothing but rectangles.
pub fn fill(with: &Renderer) -> Drawing {
    let (width, height) = SMALL;
    let sky = sunset(SMALL);
    Drawing::filled(Kind::Bits565, SMALL, 0).changed(|screen| {
        let mut fill = |area, color| (with.fill)(screen, width, area, packed(color));
        for top in (0..height).step_by(10) {
            fill([0, top, width, top + 10], sky.color((0, top + 5)));
        }
        for (row, wall) in [(0, 0x583060), (1, 0x181830)] {
            for left in (row * 4..width - 10).step_by(20 + 4 * row as usize) {
                let right = (left + 19).min(width);
                let top = 40 + 35 * row + (50.0 * noise((left, row))) as i32;
                fill([left, top, right, height], wall);
                for (across, down) in pixels(((right - left - 2) / 4, (height - top - 3) / 6)) {
                    let (x, y) = (left + 2 + 4 * across, top + 3 + 6 * down);
                    if noise((x, y)) > 0.55 {
                        fill([x, y, x + 2, y + 3], blend(wall, 0xFFE070, 90 + 165 * row as u8));
                    }
                }
            }
        }
    })
}

/// Each ship at its places on a sunset. `blit` is given the screen, a ship, its size and its place.
fn fleet(places: [&[Point]; 2], blit: impl Fn(&mut [u16], &[u16], Size, Point)) -> Drawing {
    sunset(LARGE).packed_by(answers::pack).changed(|screen| {
        for (ship, places) in ships().iter().zip(places) {
            let sprite = ship.packed_by(answers::pack).narrowed();
            for &at in places {
                blit(screen, &sprite, ship.size, at);
            }
        }
    })
}

pub fn key(with: &Renderer) -> Drawing {
    let places: [&[Point]; 2] =
        [&[(8, 192), (288, 192), (78, 160), (218, 160), (148, 128)], &[(60, 10), (228, 10)]];
    fleet(places, |screen, ship, size, at| (with.blit)(screen, LARGE.0, ship, size, at))
}

pub fn clip(with: &Renderer) -> Drawing {
    let places: [&[Point]; 2] = [
        &[(-45, 110), (148, 100), (345, 110), (50, 235), (246, 235)],
        &[(-40, -35), (144, -50), (330, -35)],
    ];
    fleet(places, |screen, ship, size, at| (with.blit_clipped)(screen, LARGE, ship, size, at))
}

/// String art. Each pin on a circle is joined to the pin with three times its number.
pub fn line(with: &Renderer) -> Drawing {
    let mut picture = night(LARGE);
    for pin in 0..120 {
        let turns = f64::from(pin) / 120.0;
        let [from, to] = [turns, 3.0 * turns].map(|it| nearest(around((200.0, 150.0), 144.0, it)));
        (with.line)(from, to, &mut picture.pen(rainbow(turns)));
    }
    picture
}

/// A flower of circles that all pass through its middle.
pub fn circle(with: &Renderer) -> Drawing {
    let mut picture = night(LARGE);
    for petal in 0..36 {
        let turns = f64::from(petal) / 36.0;
        let middle = nearest(around((200.0, 150.0), 72.0, turns));
        (with.circle)(middle, 72, &mut picture.pen(rainbow(turns)));
    }
    picture
}

pub fn text(with: &Renderer) -> Drawing {
    let mut picture = stars(SMALL);
    let lines = ["HELLO, WORLD!", "Every letter here", "was drawn by you,", "one bit at a time."];
    for (line, top) in lines.into_iter().zip((18..).step_by(32)) {
        let left = (SMALL.0 - 9 * line.len() as i32) / 2;
        for (character, x) in line.chars().zip((left..).step_by(GLYPH.0 as usize + 2)) {
            let y = top + (5.0 * (f64::from(x) * 0.05).sin()) as i32;
            let color = rainbow(f64::from(x + top) / 200.0);
            (with.glyph)(&rows_of(character), (x + 1, y + 1), &mut picture.pen(0x404070));
            (with.glyph)(&rows_of(character), (x, y), &mut picture.pen(color));
        }
    }
    picture
}

/// Both buffers after each of three flips. The back always holds the frame before.
pub fn flip(with: &Renderer) -> Drawing {
    let size = (128, 130);
    let [ship, _] = ships();
    let frame = |number: i32| {
        let mut frame = sunset(size);
        frame.paste_keyed(&ship, (12, 110 - 32 * number));
        frame.write((3, 1), &number.to_string(), 0xFFFFFF);
        frame.packed_by(answers::pack).narrowed::<u16>()
    };
    let mut picture = night(LARGE);
    picture.write((4, 3), "The front after each flip", 0xFFFFFF);
    picture.write((4, 152), "The back at the same moment", 0xFFFFFF);
    let mut front = frame(0);
    for number in 1..=3 {
        let mut back = frame(number);
        (with.flip)(&mut front, &mut back);
        for (buffer, top) in [(&front, 18), (&back, 167)] {
            let shown =
                Drawing::filled(Kind::Bits565, size, 0).changed(|it| it.copy_from_slice(buffer));
            picture.paste(&shown, (132 * number - 128, top));
        }
    }
    picture
}

/// Two stars, with a dot wherever the line of an edge of one meets that of the other. `dot_of`
/// gives a dot's place and its colour.
fn stars_that_meet(dot_of: &dyn Fn([Point; 2], [Point; 2]) -> Option<(Place, u32)>) -> Drawing {
    let star = |middle: Place, tilt: f64| {
        let tip = |n: i32| nearest(around(middle, 105.0, tilt + f64::from(n) * 0.4));
        edges_of(&[0, 1, 2, 3, 4].map(tip))
    };
    let stars = [star((150.0, 140.0), 0.03), star((250.0, 160.0), 0.085)];
    let mut picture = night(LARGE);
    for (edges, color) in stars.iter().zip([0xFFD040, 0xFF7090]) {
        for &[from, to] in edges {
            let far = |a: Point, b: Point| (a.0 + 3 * (a.0 - b.0), a.1 + 3 * (a.1 - b.1));
            answers::line(far(from, to), far(to, from), &mut picture.pen(blend(NIGHT, color, 60)));
            answers::line(from, to, &mut picture.pen(color));
        }
    }
    for (first, second) in pixels((5, 5)) {
        let dot = dot_of(stars[0][first as usize], stars[1][second as usize]);
        let Some((place, color)) = dot.filter(|((x, y), _)| x.hypot(*y) < 1000.0) else { continue };
        let (x, y) = nearest(place);
        for at in pixels((9, 9)).filter(|&at| ball(at, (4.5, 4.5), 4.0).is_some()) {
            picture.set((x + at.0 - 4, y + at.1 - 4), color);
        }
    }
    picture
}

pub fn meet(with: &Renderer) -> Drawing {
    stars_that_meet(&|first, second| Some(((with.meet)(first, second)?, 0x20F020)))
}

pub fn hit(with: &Renderer) -> Drawing {
    stars_that_meet(&|first, second| {
        let dot = answers::meet(first, second)?;
        Some((dot, if (with.is_hit)(dot, first, second) { 0x4080FF } else { 0x20F020 }))
    })
}
