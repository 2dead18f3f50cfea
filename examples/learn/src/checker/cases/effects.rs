//! The cases of part 3.

use crate::checker::answers::{Point, Size, channels};
use crate::checker::case::{Case, Fault, Wanted, given, pixels_under, wrong_pixels};
use crate::drawing::{Drawing, Kind, Place, center, edges_of, patchwork, pixels, ship};

const SKY: u32 = 0x3868A8;

fn sky(size: Size) -> Drawing {
    Drawing::filled(Kind::Color, size, SKY)
}

fn patches(width: i32, height: i32) -> Drawing {
    patchwork(Kind::Color, (width, height))
}

pub fn palette() -> Vec<Case> {
    type Indices = fn(Point) -> i32;
    const COLORS: [u32; 7] = [0x88C0F0, 0x806048, 0x1848A8, 0x4878C8, 0x90B0E8, 0xFFFFFF, 0x308030];
    let case = |(first, end, calls, size, index_at): (usize, usize, usize, Size, Indices)| {
        let mut input = format!("a palette of 7 colours, with first = {first} and end = {end}");
        if calls == 2 {
            input += ". It is called twice, and the picture is from the second call";
        }
        let case = given(input, move |with| {
            let indices: Vec<u8> = pixels(size).map(|at| index_at(at) as u8).collect();
            let mut palette = COLORS;
            // Only a second frame shows whether the palette itself has changed.
            if calls == 2 {
                (with.cycle_and_show)(&mut palette, first, end, &indices, &mut sky(size).values);
            }
            sky(size)
                .changed(|screen| (with.cycle_and_show)(&mut palette, first, end, &indices, screen))
        });
        case.exactly(move |at| match index_at(at) as usize {
            index if (first..end).contains(&index) => {
                COLORS[first + (index + calls * (end - first) - first - calls) % (end - first)]
            }
            index => COLORS[index],
        })
        .on(SKY)
        .reading("palette", Drawing::from_fn(Kind::Color, (7, 1), |(x, _)| COLORS[x as usize]))
        .when(first > 0, "`first` is not 0")
        .when(end == COLORS.len(), "the range reaches the end of the palette")
    };
    let in_order: Indices = |(x, _)| x;
    let waterfall: Indices = |(x, y)| match (x, y) {
        (_, ..6) => 0,
        (11..21, _) => 2 + (y / 2 + x * x % 3) % 4,
        (_, ..9) => 6,
        _ => 1,
    };
    [
        (2, 3, 1, (7, 1), in_order),
        (2, 5, 1, (7, 1), in_order),
        (0, 7, 1, (7, 1), in_order),
        (1, 6, 2, (7, 1), in_order),
        (2, 6, 2, (32, 24), waterfall),
    ]
    .map(case)
    .into()
}

pub fn scroll() -> Vec<Case> {
    let case = |(art, by): (Drawing, Point)| {
        let (right, source) = (art.clone(), art.clone());
        let is_far = by.0.abs() > art.size.0 || by.1.abs() > art.size.1;
        let input = format!("a {}x{} screen, moved by {by:?}", art.size.0, art.size.1);
        given(input, move |with| art.changed(|screen| (with.scroll)(screen, art.size, by)))
            .exactly(move |(x, y)| {
                right.get((x - by.0, y - by.1)).or(right.get((x, y))).unwrap_or(0)
            })
            .when(by.0 > 0, "dx is above 0")
            .when(by.1 > 0, "dy is above 0")
            .when(by.0 < 0, "dx is below 0")
            .when(by.1 < 0, "dy is below 0")
            .when(by.0 < 0 || by.1 < 0, "dx or dy is below 0")
            .when(by.0 != 0, "dx is not 0")
            .when(by.1 != 0, "dy is not 0")
            .when(is_far, "the move is longer than the screen")
            .reading("old screen", source)
    };
    let moves = [
        (0, 0),
        (-1, 0),
        (1, 0),
        (0, -1),
        (0, 1),
        (1, 1),
        (-1, 1),
        (2, -1),
        (-2, -2),
        (5, 0),
        (0, -7),
    ];
    let inputs = moves.into_iter().map(|by| (patches(4, 3), by));
    let on_sky = ship(Kind::Color).changed(|pixels: &mut [u32]| {
        for pixel in pixels.iter_mut().filter(|pixel| **pixel == 0) {
            *pixel = SKY;
        }
    });
    inputs.chain([(on_sky, (0, 25))]).map(case).collect()
}

pub fn stretch() -> Vec<Case> {
    let case = |(art, size): (Drawing, Size)| {
        let (right, source) = (art.clone(), art.clone());
        let input =
            format!("a {}x{} source and a {}x{} target", art.size.0, art.size.1, size.0, size.1);
        let case = given(input, move |with| {
            sky(size).changed(|target| (with.stretch)(target, size, &art.values, art.size))
        });
        case.one_of(move |at| {
            let (x, y) = center(at);
            let u = x * f64::from(right.size.0) / f64::from(size.0);
            let v = y * f64::from(right.size.1) / f64::from(size.1);
            pixels_under((u, v)).into_iter().filter_map(|pixel| right.get(pixel)).collect()
        })
        .on(SKY)
        .when(size.0 > source.size.0 || size.1 > source.size.1, "the picture is enlarged")
        .when(size.0 < source.size.0, "the picture is shrunk")
        .reading("source", source)
    };
    let inputs = [
        (patches(2, 2), (2, 2)),
        (patches(2, 1), (4, 1)),
        (patches(1, 2), (1, 4)),
        (patches(3, 1), (1, 1)),
        (patches(3, 2), (7, 5)),
        (patches(9, 6), (3, 2)),
        (ship(Kind::Color), (150, 120)),
    ];
    inputs.map(case).into()
}

pub fn turn() -> Vec<Case> {
    let case = |(art, size, degrees): (Drawing, Size, f64)| {
        let (right, source) = (art.clone(), art.clone());
        let middle = |(width, height): Size| (f64::from(width) / 2.0, f64::from(height) / 2.0);
        let (sin, cos) = degrees.to_radians().sin_cos();
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(across, down)| {
            let (x, y) = (across * middle(art.size).0, down * middle(art.size).1);
            (middle(size).0 + x * cos - y * sin, middle(size).1 + x * sin + y * cos)
        });
        let input = format!(
            "a {}x{} source turned by {degrees} degrees, on a {}x{} target",
            art.size.0, art.size.1, size.0, size.1
        );
        let case = given(input, move |with| {
            sky(size).changed(|target| (with.turn)(target, size, &art.values, art.size, degrees))
        });
        case.one_of(move |at| {
            let (x, y) = (center(at).0 - middle(size).0, center(at).1 - middle(size).1);
            let (sin, cos) = (-degrees).to_radians().sin_cos();
            let place = (
                middle(right.size).0 + x * cos - y * sin,
                middle(right.size).1 + x * sin + y * cos,
            );
            pixels_under(place).map(|pixel| right.get(pixel).unwrap_or(SKY)).into()
        })
        .on(SKY)
        .with_shape(edges_of(&corners))
        .when(degrees != 0.0, "the angle is not 0")
        .when(degrees % 90.0 != 0.0, "the angle is not a quarter or a half of a turn")
        .when(source.size.0 % 2 == 1, "a width is odd")
        .reading("source", source)
    };
    let inputs = [
        (patches(2, 2), (2, 2), 0.0),
        (patches(2, 2), (4, 4), 0.0),
        (patches(2, 2), (4, 4), 90.0),
        (patches(4, 2), (8, 6), 180.0),
        (patches(4, 2), (8, 6), -90.0),
        (patches(3, 1), (5, 5), 90.0),
        (patches(5, 3), (9, 9), 30.0),
        (patches(6, 6), (10, 12), 200.0),
        (ship(Kind::Color), (146, 146), 30.0),
    ];
    inputs.map(case).into()
}

pub fn blend() -> Vec<Case> {
    type Inputs = Box<dyn Fn(Point) -> (u32, u32, u8) + Send + Sync>;
    let case = |input: String, size: Size, inputs: Inputs| {
        let all: Vec<_> = pixels(size).map(inputs).collect();
        let right = all.clone();
        let case = given(input, move |with| {
            let values =
                all.iter().map(|&(old, new, alpha)| (with.blend)(old, new, alpha)).collect();
            Drawing { values, ..sky(size) }
        });
        case.within(1.0, move |(x, y)| {
            let (old, new, alpha) = right[(y * size.0 + x) as usize];
            let share = f64::from(alpha) / 255.0;
            [0, 1, 2].map(|n| channels(old)[n] * (1.0 - share) + channels(new)[n] * share)
        })
    };
    let singles = [
        (0, 0xFF, 255),
        (0xFF, 0, 0),
        (0, 0xFF, 51),
        (0, 0xFF0000, 100),
        (0x2060A0, 0xF0E010, 77),
        (0xFFFFFF, 0xFDFDFD, 20),
    ];
    let single = |(old, new, alpha)| {
        case(
            format!("0x{new:06X} over 0x{old:06X}, with an alpha of {alpha}"),
            (1, 1),
            Box::new(move |_| (old, new, alpha)),
        )
    };
    let mut cases = Vec::from(singles.map(single));
    let art = ship(Kind::Color);
    let input = "orange over the ship, with an alpha that rises from left to right".into();
    cases.push(case(
        input,
        art.size,
        Box::new(move |at| (art.get(at).unwrap_or(0), 0xFF8020, (at.0 * 255 / 103) as u8)),
    ));
    cases
}

pub fn dither() -> Vec<Case> {
    let flat = |grey: u32| {
        (format!("a 16x16 square of the grey {grey}"), Drawing::filled(Kind::Grey, (16, 16), grey))
    };
    let mut inputs = Vec::from([0, 255, 128, 64, 192, 32, 96, 160, 224].map(flat));
    let ramp = Drawing::from_fn(Kind::Grey, (64, 32), |(x, _)| x as u32 * 4);
    inputs.push((
        "16x32 pixels of the grey 100".into(),
        Drawing::from_fn(Kind::Grey, (16, 32), |_| 100),
    ));
    inputs.push(("a 64x32 ramp from black to white".into(), ramp));
    let case = |(input, art): (String, Drawing)| {
        let (right, source) = (art.clone(), art.clone());
        let case = given(input, move |with| art.changed(|greys| (with.dither)(greys, art.size)));
        case.judged(move |drawing| {
            let is_flat = right.size == (16, 16);
            let mut faults = wrong_pixels(drawing, &|at, value| match right.get(at) {
                Some(grey @ (0 | 255)) if is_flat => (value != grey).then_some(Wanted::Value(grey)),
                _ => (value != 0 && value != 255).then(|| {
                    Wanted::Words(format!("Pixel {at:?} is {value}. It should be 0 or 255."))
                }),
            });
            for (column, row) in pixels((right.size.0 / 16, right.size.1 / 16)) {
                let at = (16 * column, 16 * row);
                let square = || pixels((16, 16)).map(|(x, y)| (at.0 + x, at.1 + y));
                let [yours, wanted] = [drawing, &right]
                    .map(|it| square().filter_map(|pixel| it.get(pixel)).sum::<u32>() / 256);
                if yours.abs_diff(wanted) > 24 {
                    let wanted = Wanted::Words(format!(
                        "The 16x16 square at {at:?} averages {yours}. It should be near {wanted}."
                    ));
                    faults.extend(square().map(|at| Fault { at, wanted: wanted.clone() }));
                }
            }
            faults
        })
        .when(source.values.iter().all(|grey| [0, 255].contains(grey)), "the grey is 0 or 255")
        .reading("greys", source)
    };
    inputs.into_iter().map(case).collect()
}

pub fn bilinear() -> Vec<Case> {
    let case = |(art, zoom): (Drawing, i32)| {
        let ((width, height), right, source) = (art.size, art.clone(), art.clone());
        let input = format!(
            "a {width}x{height} picture. Pixel (x, y) of the result asks for the place \
             ((x + 0.5) / {zoom}, (y + 0.5) / {zoom})"
        );
        let place = move |at| (center(at).0 / f64::from(zoom), center(at).1 / f64::from(zoom));
        let case = given(input, move |with| {
            Drawing::from_fn(Kind::Color, (width * zoom, height * zoom), |at| {
                (with.bilinear)(&art.values, art.size, place(at))
            })
        });
        // Three blends in a row each round, so the slack is wider than for one.
        case.within(2.5, move |at| {
            let u = place(at).0.clamp(0.5, f64::from(width) - 0.5);
            let v = place(at).1.clamp(0.5, f64::from(height) - 0.5);
            // Each pixel counts for less with distance, and for nothing from a whole pixel away.
            let weight = |(x, y): (f64, f64)| {
                (1.0 - (x - u).abs()).max(0.0) * (1.0 - (y - v).abs()).max(0.0)
            };
            let share = |n: usize| {
                pixels(right.size)
                    .zip(&right.values)
                    .map(|(pixel, &color)| weight(center(pixel)) * channels(color)[n])
                    .sum()
            };
            [0, 1, 2].map(share)
        })
        .when(height > 1, "the picture has several rows")
        .when(zoom > 1, "a place is not the centre of a pixel")
        .reading("picture", source)
    };
    let cross = Drawing::from_fn(Kind::Color, (5, 5), |(x, y)| {
        if (x - 2).abs() + (y - 2).abs() == 1 { 0xFFD040 } else { SKY }
    });
    [
        (patches(1, 1), 2),
        (patches(2, 1), 1),
        (patches(2, 1), 2),
        (patches(1, 2), 2),
        (patches(3, 2), 3),
        (cross, 12),
    ]
    .map(case)
    .into()
}

/// Short lines along the edge of a shape.
fn rim_of(size: Size, is_inside: fn(f64, f64) -> bool) -> Vec<[Place; 2]> {
    let step = f64::from(size.0) / 150.0;
    let places = pixels((150, 150)).map(|at| (center(at).0 * step, center(at).1 * step));
    let is_on_rim = |&(x, y): &Place| {
        is_inside(x, y) != is_inside(x + step, y) || is_inside(x, y) != is_inside(x, y + step)
    };
    places.filter(is_on_rim).map(|(x, y)| [(x, y), (x + step, y)]).collect()
}

pub fn supersample() -> Vec<Case> {
    type Shape = fn(f64, f64) -> bool;
    let case = |(input, size, is_inside): (&str, Size, Shape)| {
        let case = given(input.into(), move |with| {
            Drawing::from_fn(Kind::Grey, size, |at| (with.coverage)(at, &is_inside).into())
        });
        case.judged(move |drawing| {
            wrong_pixels(drawing, &|(x, y), value| {
                let fine =
                    |at| (f64::from(x) + center(at).0 / 32.0, f64::from(y) + center(at).1 / 32.0);
                let count = pixels((32, 32)).map(fine).filter(|&(x, y)| is_inside(x, y)).count();
                let real = count as u32 * 255 / 1024;
                // Sixteen samples can be an eighth out along a straight edge.
                let slack = if size == (1, 1) && count % 1024 == 0 { 0 } else { 40 };
                (value.abs_diff(real) > slack).then(|| {
                    let wanted = if slack == 0 { "exactly" } else { "within 40 of" };
                    let words =
                        format!("Pixel {:?} is {value}. It should be {wanted} {real}.", (x, y));
                    Wanted::Words(words)
                })
            })
        })
        .with_shape(rim_of(size, is_inside))
        .when(size != (1, 1), "the shape's edge is slanted, and crosses several pixels")
    };
    let inputs: [(&str, Size, Shape); 8] = [
        ("pixel (0, 0), and a shape that covers nothing", (1, 1), |_, _| false),
        ("pixel (0, 0), and a shape that covers everything", (1, 1), |_, _| true),
        ("pixel (0, 0), and the shape x < 0.3", (1, 1), |x, _| x < 0.3),
        ("pixel (0, 0), and the shape x < 0.49", (1, 1), |x, _| x < 0.49),
        ("pixel (0, 0), and the shape y < 0.55", (1, 1), |_, y| y < 0.55),
        ("pixel (0, 0), and the shape y > 0.8", (1, 1), |_, y| y > 0.8),
        ("each pixel of a 6x3 screen, and the shape y > 0.1 + 0.4x", (6, 3), |x, y| {
            y > 0.1 + 0.4 * x
        }),
        (
            "each pixel of an 18x18 screen, and a disc of radius 7.3 about (9, 9)",
            (18, 18),
            |x, y| (x - 9.0).hypot(y - 9.0) < 7.3,
        ),
    ];
    inputs.map(case).into()
}
