//! The cases of part 1, up to the flip.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use crate::checker::answers::{Plot, Point, Size, channels};
use crate::checker::case::{Case, Fault, Wanted, given, wrong_pixels};
use crate::drawing::{Drawing, Kind, center, corner, edges_of, patchwork, pixels, ship};

const GOLD: u16 = 0xFE88;
const SKY: u32 = 0x3B55;
const COPIED: u32 = 0xF800;

fn sky(size: Size) -> Drawing {
    Drawing::filled(Kind::Bits565, size, SKY)
}

pub fn pitch() -> Vec<Case> {
    let on_screen = [(0, 0), (3, 0), (0, 1), (2, 1), (1, 2), (3, 2)];
    let off_screen = [(4, 0), (5, 1), (6, 0), (-1, 1), (0, 3), (1, 4), (1, -1), (-1, -1), (9, 9)];
    let mut cases = Vec::new();
    for at @ (x, y) in on_screen.into_iter().chain(off_screen) {
        let input = format!(
            "the pixel {at:?} and the ink 0x{GOLD:04X}, on a 4x3 screen with a pitch of 6, so that \
             columns 4 and 5 are padding"
        );
        let mut case = given(input, move |with| {
            sky((6, 3)).changed(|screen| (with.plot)(screen, (4, 3), 6, at, GOLD))
        })
        .exactly(move |pixel| if pixel == at && x < 4 { GOLD.into() } else { SKY })
        .when(x < 0 || y < 0, "the pixel is left of the screen or above it")
        .when(x >= 4 || y >= 3, "the pixel is right of the screen or below it")
        .when(off_screen.contains(&at), "the pixel is off the screen");
        case.setting.padding = Some(4);
        cases.push(case.on(SKY).with_ink(GOLD));
    }
    let [art, right] = [(); 2].map(|()| ship(Kind::Bits565));
    let input = "each pixel of the ship, on a 104x100 screen with a pitch of 105";
    let case = given(input.into(), move |with| {
        sky((105, 100)).changed(|screen| {
            for (at, color) in pixels(art.size).zip(art.narrowed()) {
                (with.plot)(screen, art.size, 105, at, color);
            }
        })
    });
    cases.push(case.exactly(move |at| right.get(at).unwrap_or(SKY)).on(SKY));
    cases
}

/// Single colours, and then whole pictures.
fn colors(kind: Kind, singles: &[u32], describe: fn(u32) -> String) -> Vec<(String, Drawing)> {
    let single = |&value: &u32| (describe(value), Drawing::from_fn(kind, (1, 1), |_| value));
    let mut inputs: Vec<_> = singles.iter().map(single).collect();
    inputs.push(("a patchwork of 1,024 colours".into(), patchwork(kind, (32, 32))));
    inputs.push(("the colours of the ship".into(), ship(kind)));
    inputs
}

pub fn pack() -> Vec<Case> {
    let singles =
        [0, 0x0000FF, 0x00FF00, 0xFF0000, 0xFFFFFF, 0x000080, 0x008000, 0x800000, 0xFA8C28];
    let describe = |color: u32| {
        let [_, red, green, blue] = color.to_be_bytes();
        format!("red 0x{red:02X}, green 0x{green:02X} and blue 0x{blue:02X}")
    };
    let case = |(input, art): (String, Drawing)| {
        let right = art.clone();
        let bytes =
            |art: &Drawing, at| channels(art.get(at).unwrap_or(0)).map(|channel| channel as u8);
        let case = given(input, move |with| {
            Drawing::from_fn(Kind::Bits565, art.size, |at| {
                let [red, green, blue] = bytes(&art, at);
                (with.pack)(red, green, blue).into()
            })
        });
        // A channel may be cut or rounded, on a scale that ends at 255 or at 256.
        let levels = |channel: u8, most: u32| {
            let channel = u32::from(channel);
            let rounded = (channel * (most + 1) + 128) / 256;
            [
                channel * (most + 1) / 256,
                channel * most / 255,
                (channel * most + 127) / 255,
                rounded.min(most),
            ]
        };
        case.one_of(move |at| {
            let [red, green, blue] = bytes(&right, at);
            (0..4)
                .map(|way| {
                    levels(red, 31)[way] << 11 | levels(green, 63)[way] << 5 | levels(blue, 31)[way]
                })
                .collect()
        })
    };
    colors(Kind::Color, &singles, describe).into_iter().map(case).collect()
}

pub fn widen() -> Vec<Case> {
    let singles = [0, 0x001F, 0x07E0, 0xF800, 0xFFFF, 0x0010, 0x0400, 0x8000];
    let mut inputs = colors(Kind::Bits565, &singles, |pixel| format!("the pixel 0x{pixel:04X}"));
    let bars = Drawing::from_fn(Kind::Bits565, (4, 2), |(x, _)| singles[1 + x as usize]);
    inputs.push(("full blue, green, red and white".into(), bars));
    let case = |(input, art): (String, Drawing)| {
        let right = art.clone();
        let case = given(input, move |with| {
            Drawing::from_fn(Kind::Color, art.size, |at| {
                (with.widen)(art.get(at).unwrap_or(0) as u16)
            })
        });
        case.within(0.99, move |at| {
            let pixel = right.get(at).unwrap_or(0);
            [(11, 31), (5, 63), (0, 31)]
                .map(|(shift, most)| f64::from(pixel >> shift & most) * 255.0 / f64::from(most))
        })
    };
    inputs.into_iter().map(case).collect()
}

pub fn fill() -> Vec<Case> {
    let case = |area @ [left, top, right, bottom]: [i32; 4]| {
        let input = format!(
            "left {left}, top {top}, right {right} and bottom {bottom}, and the ink 0x{GOLD:04X}, \
             on a 9x6 screen"
        );
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        let is_inside = move |(x, y)| left <= x && x < right && top <= y && y < bottom;
        given(input, move |with| sky((9, 6)).changed(|screen| (with.fill)(screen, 9, area, GOLD)))
            .exactly(move |at| if is_inside(at) { GOLD.into() } else { SKY })
            .on(SKY)
            .with_ink(GOLD)
            .with_shape(edges_of(&corners.map(corner)))
            .when(left > 0, "`left` is not 0")
            .when(top > 0, "`top` is not 0")
            .when(bottom - top > 1, "the rectangle has several rows")
            .when(left == right, "the rectangle is empty")
    };
    [
        [0, 0, 1, 1],
        [2, 1, 3, 2],
        [1, 0, 4, 1],
        [3, 1, 4, 4],
        [2, 2, 2, 4],
        [0, 0, 9, 6],
        [2, 1, 7, 4],
    ]
    .map(case)
    .into()
}

fn blit_case(screen: Size, sprite: Drawing, at: Point, is_clipped: bool) -> Case {
    let ((width, height), right, source) = (sprite.size, sprite.clone(), sprite.clone());
    let (end_x, end_y) = (at.0 + width, at.1 + height);
    let input =
        format!("a {width}x{height} sprite at {at:?}, on a {}x{} screen", screen.0, screen.1);
    let case = given(input, move |with| {
        sky(screen).changed(|pixels| match is_clipped {
            true => (with.blit_clipped)(pixels, screen, &sprite.narrowed(), sprite.size, at),
            false => (with.blit)(pixels, screen.0, &sprite.narrowed(), sprite.size, at),
        })
    });
    case.exactly(move |(x, y)| {
        right.get((x - at.0, y - at.1)).filter(|&pixel| pixel != 0).unwrap_or(SKY)
    })
    .on(SKY)
    .with_shape(edges_of(&[at, (end_x, at.1), (end_x, end_y), (at.0, end_y)].map(corner)))
    .when(source.values.contains(&0), "the sprite has a pixel that is the key")
    .when(at != (0, 0), "`at` is not (0, 0)")
    .when(at.0 < 0, "the sprite hangs over the left side")
    .when(at.1 < 0, "the sprite hangs over the top")
    .when(at.0 < 0 || at.1 < 0, "the sprite hangs over the left side or the top")
    .when(end_x > screen.0, "the sprite hangs over the right side")
    .when(end_y > screen.1, "the sprite hangs over the bottom")
    .when(end_x > screen.0 || end_y > screen.1, "the sprite hangs over the right or the bottom")
    .reading("sprite", source)
}

/// 3x2 pixels, of which the top middle one is the key.
fn notched() -> Drawing {
    patchwork(Kind::Bits565, (3, 2)).changed(|pixels: &mut [u16]| pixels[1] = 0)
}

pub fn key() -> Vec<Case> {
    let solid = |size| patchwork(Kind::Bits565, size);
    let sprites = [
        (solid((1, 1)), (0, 0)),
        (solid((1, 1)), (2, 1)),
        (solid((2, 3)), (1, 0)),
        (notched(), (0, 0)),
        (notched(), (3, 2)),
    ];
    let mut cases = Vec::from(sprites.map(|(sprite, at)| blit_case((6, 4), sprite, at, false)));
    cases.push(blit_case((130, 110), ship(Kind::Bits565), (13, 5), false));
    cases
}

pub fn clip() -> Vec<Case> {
    let places = [
        (1, 1),
        (4, 0),
        (-1, 1),
        (1, 3),
        (1, -1),
        (-2, -1),
        (5, 3),
        (6, 0),
        (-3, 1),
        (0, 9),
        (-40, -40),
    ];
    let mut cases = Vec::from(places.map(|at| blit_case((6, 4), notched(), at, true)));
    cases.push(blit_case((2, 2), patchwork(Kind::Bits565, (5, 4)), (-2, -1), true));
    cases.push(blit_case((130, 110), ship(Kind::Bits565), (60, 5), true));
    cases
}

pub fn line() -> Vec<Case> {
    let mut steps: Vec<Point> = pixels((11, 11)).map(|(x, y)| (5 - x, 5 - y)).collect();
    steps.sort_by_key(|&(dx, dy)| (dx.abs() + dy.abs(), dx < 0 || dy < 0));
    let small = |(dx, dy)| line_case(15, (7, 7), (7 + dx, 7 + dy), 0);
    steps
        .into_iter()
        .map(small)
        .chain([line_case(20, (2, 3), (15, 8), 20), line_case(20, (5, 1), (12, 18), 0)])
        .collect()
}

/// The function is given the line `shift` pixels further up and left than the drawing shows it.
fn line_case(side: i32, from: Point, to: Point, shift: i32) -> Case {
    let [asked_from, asked_to] = [from, to].map(|(x, y)| (x - shift, y - shift));
    let origin = (-shift, -shift);
    let case = given(format!("a line from {asked_from:?} to {asked_to:?}"), move |with| {
        let draw = |plot: Plot| (with.line)(asked_from, asked_to, plot);
        Drawing::plotted(Kind::Ink, origin, (side, side), &draw)
    });
    // A steep line is judged as a shallow one, with x and y swapped.
    let is_steep = (to.1 - from.1).abs() > (to.0 - from.0).abs();
    let turned = move |(x, y): Point| if is_steep { (y, x) } else { (x, y) };
    let (start, end) = (turned(from).min(turned(to)), turned(from).max(turned(to)));
    let run = (end.0 - start.0).max(1);
    let is_near = move |(x, y): Point| {
        let off = (y - start.1) * run - (x - start.0) * (end.1 - start.1);
        (start.0..=end.0).contains(&x) && 2 * off.abs() <= run
    };
    let mut case = case.judged(move |drawing| {
        wrong_pixels(drawing, &|at, value| {
            let (x, y) = turned(at);
            // Where the true line is half way between two pixels, either one will do.
            let twin = [(x, y - 1), (x, y + 1)].into_iter().find(|&other| is_near(other));
            let has_twin = twin.is_some_and(|twin| drawing.get(turned(twin)) == Some(1));
            let should_plot = is_near((x, y)) && !has_twin;
            (should_plot != (value == 1)).then_some(Wanted::Value(should_plot.into()))
        })
    });
    case.setting.origin = origin;
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    case.on(0)
        .with_shape(vec![[from, to].map(center)])
        .when(from == to, "both ends are the same pixel")
        .when(dx == 0, "both ends have the same x")
        .when(dx < 0, "the line goes left")
        .when(dy < 0, "the line goes up")
        .when(dx < 0 || dy < 0, "the line goes left or up")
        .when(is_steep, "the line is steep")
        .when(dx != 0 && dy != 0 && dx.abs() != dy.abs(), "the true line passes between pixels")
        .when(shift > 0, "x and y are negative")
}

pub fn circle() -> Vec<Case> {
    (0..=8).chain([13, 30, 90, 9]).map(circle_case).collect()
}

fn circle_case(radius: i32) -> Case {
    let middle = (radius + 3, radius + 2);
    let side = 2 * radius + 7;
    let case = given(format!("a circle of radius {radius} about {middle:?}"), move |with| {
        Drawing::plotted(Kind::Ink, (0, 0), (side, side), &|plot| {
            (with.circle)(middle, radius, plot)
        })
    });
    // How far a pixel is outside the true circle.
    let off = move |(x, y): Point| {
        f64::from(x - middle.0).hypot((y - middle.1).into()) - f64::from(radius)
    };
    let on_rim = |step: i32| {
        let (sin, cos) = (f64::from(step) * TAU / 90.0).sin_cos();
        (center(middle).0 + f64::from(radius) * cos, center(middle).1 + f64::from(radius) * sin)
    };
    let judge = move |drawing: &Drawing| {
        let mut faults = wrong_pixels(drawing, &|at, value| {
            (value == 1 && off(at).abs() >= 1.0).then(|| {
                Wanted::Words(format!(
                    "Pixel {at:?} is a whole pixel or more from the true circle."
                ))
            })
        });
        // A flood from the centre can get outside only through a gap. It remembers the pixel on its
        // way that was nearest to the true circle, which is where the gap is.
        let mut seen = drawing.clone();
        let mut waiting = VecDeque::from([(middle, middle)]);
        while let Some((at @ (x, y), gap)) = waiting.pop_front() {
            if seen.get(at) != Some(0) {
                continue;
            }
            seen.set(at, 1);
            let gap = if off(at).abs() < off(gap).abs() { at } else { gap };
            if off(at) >= 1.0 || radius == 0 {
                let wanted = Wanted::Words(format!("The rim has a gap at pixel {gap:?}."));
                faults.push(Fault { at: gap, wanted });
            } else {
                waiting
                    .extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].map(|it| (it, gap)));
            }
        }
        faults
    };
    case.judged(judge)
        .on(0)
        .with_shape(edges_of(&Vec::from_iter((0..90).map(on_rim))))
        .when(radius == 0, "the radius is 0")
        .when(radius > 10, "the circle is large")
}

pub fn text() -> Vec<Case> {
    let letter_k = vec![96, 96, 96, 100, 108, 120, 120, 108, 102, 98];
    let case = |rows: Vec<u8>| {
        let (right, bottom) = (rows.clone(), 1 + rows.len() as i32);
        let case = given(format!("the rows {rows:?} at (3, 1)"), move |with| {
            Drawing::plotted(Kind::Ink, (0, 0), (14, 14), &|plot| (with.glyph)(&rows, (3, 1), plot))
        });
        case.exactly(move |(x, y)| match right.get((y - 1) as usize) {
            Some(&bits) if (3..10).contains(&x) => u32::from(bits) >> (9 - x) & 1,
            _ => 0,
        })
        .on(0)
        .with_shape(edges_of(&[(3, 1), (10, 1), (10, bottom), (3, bottom)].map(corner)))
        .when(bottom > 2, "the glyph has several rows")
    };
    [vec![64], vec![1], vec![0, 32], vec![127, 0, 85], letter_k].map(case).into()
}

pub fn flip() -> Vec<Case> {
    let input = format!(
        "a front buffer of four blue pixels, 0x{SKY:04X}, and a back buffer of four gold ones, \
         0x{GOLD:04X}. The picture shows the front above the back"
    );
    let case = given(input, |with| {
        let (mut front, mut back) = (vec![SKY as u16; 4], vec![GOLD; 4]);
        let swapped_addresses = [back.as_ptr(), front.as_ptr()];
        (with.flip)(&mut front, &mut back);
        let has_traded_pixels = front == [GOLD; 4] && back == [SKY as u16; 4];
        if has_traded_pixels && [front.as_ptr(), back.as_ptr()] != swapped_addresses {
            return Drawing::filled(Kind::Bits565, (4, 2), COPIED);
        }
        let pixel = |(x, y): Point| [&front, &back][y as usize].get(x as usize).copied();
        Drawing::from_fn(Kind::Bits565, (4, 2), |at| pixel(at).unwrap_or(0).into())
    });
    vec![case.judged(|drawing| {
        wrong_pixels(drawing, &|(_, y), value| {
            let right = if y == 0 { GOLD.into() } else { SKY };
            let copied = "Each buffer has the other's pixels, but they were copied. In the \
                          picture, red marks a copied pixel.";
            match value {
                COPIED => Some(Wanted::Words(copied.into())),
                _ => (value != right).then_some(Wanted::Value(right)),
            }
        })
    })]
}
