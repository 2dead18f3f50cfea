//! The cases of part 1. Each list starts with its smallest input, and ends with one worth a look.

use super::answers::{self, Point, Size, channels};
use super::case::{Case, Fault, given, wrong_pixels};
use super::drawing::{Drawing, Kind, index_in, patchwork, pixels, ship};

const GOLD: u16 = 0xFE88;
const SKY: u32 = 0x3B55;

fn sky(size: Size) -> Drawing {
    Drawing::from_fn(Kind::Bits565, size, |_| SKY)
}

pub fn pitch() -> Vec<Case> {
    let mut cases = Vec::new();
    let places = [(0, 0), (2, 0), (0, 1), (2, 1), (1, 2), (3, 0), (5, 0), (-1, 1), (0, 3), (1, -1)];
    for at in places {
        let input = format!(
            "plot {at:?} in 0x{GOLD:04X}, on a 3x3 screen with a pitch of 5, so that columns 3 and \
             4 are padding"
        );
        let case = given(input, move |with| {
            sky((5, 3)).changed(|screen| (with.plot)(screen, (3, 3), 5, at, GOLD))
        });
        cases.push(
            case.exactly(move |pixel| if pixel == at && at.0 < 3 { GOLD.into() } else { SKY }),
        );
    }
    let [art, right] = [(); 2].map(|()| ship(Kind::Bits565));
    let case =
        given("plot the whole ship, on a 104x100 screen with a pitch of 105".into(), move |with| {
            sky((105, 100)).changed(|screen| {
                for (at, color) in pixels(art.size).zip(art.narrowed()) {
                    (with.plot)(screen, art.size, 105, at, color);
                }
            })
        });
    cases.push(case.exactly(move |at| right.get(at).unwrap_or(SKY)));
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
        format!("red {0}, green {1} and blue {2}", color >> 16, color >> 8 & 255, color & 255)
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
        let input =
            format!("left {left}, top {top}, right {right} and bottom {bottom}, on a 9x6 screen");
        let is_inside = move |(x, y)| left <= x && x < right && top <= y && y < bottom;
        given(input, move |with| sky((9, 6)).changed(|screen| (with.fill)(screen, 9, area, GOLD)))
            .exactly(move |at| if is_inside(at) { GOLD.into() } else { SKY })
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
    let ((width, height), right) = (sprite.size, sprite.clone());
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
    let small = |(dx, dy)| line_case((15, 15), (7, 7), (7 + dx, 7 + dy), 0);
    steps
        .into_iter()
        .map(small)
        .chain([line_case((20, 20), (2, 3), (15, 8), 20), line_case((20, 20), (5, 1), (12, 18), 0)])
        .collect()
}

/// The function is given the line `shift` pixels further up and left than the drawing shows it.
fn line_case(size: Size, from: Point, to: Point, shift: i32) -> Case {
    let [asked_from, asked_to] = [from, to].map(|(x, y)| (x - shift, y - shift));
    let mut input = format!("a line from {asked_from:?} to {asked_to:?}");
    if shift > 0 {
        input += &format!(". The picture and the pixel below have {shift} added to x and y");
    }
    let case = given(input, move |with| {
        Drawing::plotted(Kind::Ink, size, |plot| {
            (with.line)(asked_from, asked_to, &mut |x, y| plot(x + shift, y + shift))
        })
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
    case.judged(move |drawing| {
        wrong_pixels(drawing, |at, value| {
            let (x, y) = turned(at);
            // Where the true line is half way between two pixels, either one will do.
            let twin = [(x, y - 1), (x, y + 1)].into_iter().find(|&other| is_near(other));
            let has_twin = twin.is_some_and(|twin| drawing.get(turned(twin)) == Some(1));
            let should_plot = is_near((x, y)) && !has_twin;
            (should_plot != (value == 1)).then(|| drawing.kind.describe(should_plot.into()))
        })
    })
}

pub fn circle() -> Vec<Case> {
    let case = |radius: i32| {
        let center = (radius + 3, radius + 2);
        let case = given(format!("a circle of radius {radius} about {center:?}"), move |with| {
            Drawing::plotted(Kind::Ink, (2 * radius + 7, 2 * radius + 5), |plot| {
                (with.circle)(center, radius, plot)
            })
        });
        let off = move |(x, y): Point| {
            f64::from(x - center.0).hypot((y - center.1).into()) - f64::from(radius)
        };
        case.judged(move |drawing| {
            let stray = "left out, because it is a pixel or more from the true circle";
            let mut faults = wrong_pixels(drawing, |at, value| {
                (value == 1 && off(at).abs() >= 1.0).then(|| stray.into())
            });
            // A flood from the centre can get outside only through a gap. It remembers the pixel
            // on its way that was nearest to the true circle, which is where the gap is.
            let mut seen = drawing.clone();
            let mut waiting = std::collections::VecDeque::from([(center, center)]);
            while let Some((at @ (x, y), nearest)) = waiting.pop_front() {
                let Some(index) = index_in(seen.size, at).filter(|&index| seen.values[index] == 0)
                else {
                    continue;
                };
                seen.values[index] = 1;
                let nearest = if off(at).abs() < off(nearest).abs() { at } else { nearest };
                if off(at) >= 1.0 || radius == 0 {
                    faults.push(Fault {
                        at: Some(nearest),
                        words: format!("The rim has a gap at pixel {nearest:?}."),
                    });
                } else {
                    waiting.extend(
                        [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
                            .map(|next| (next, nearest)),
                    );
                }
            }
            faults
        })
    };
    (0..=8).chain([13, 30, 90, 9]).map(case).collect()
}

pub fn text() -> Vec<Case> {
    let letter_k = vec![96, 96, 96, 100, 108, 120, 120, 108, 102, 98];
    let case = |rows: Vec<u8>| {
        let (size, right) = ((13, rows.len() as i32 + 3), rows.clone());
        let case = given(format!("the rows {rows:?} at (3, 1)"), move |with| {
            Drawing::plotted(Kind::Ink, size, |plot| (with.glyph)(&rows, (3, 1), plot))
        });
        case.exactly(move |(x, y)| match right.get((y - 1) as usize) {
            Some(&bits) if (3..10).contains(&x) => u32::from(bits) >> (9 - x) & 1,
            _ => 0,
        })
    };
    [vec![64], vec![1], vec![0, 32], vec![127, 0, 85], letter_k].map(case).into()
}

pub fn flip() -> Vec<Case> {
    let input = "a front buffer of four blue pixels and a back buffer of four gold ones. The \
                 picture shows the front above the back";
    let case = given(input.into(), |with| {
        let (mut front, mut back) = (vec![SKY as u16; 4], vec![GOLD; 4]);
        (with.flip)(&mut front, &mut back);
        let pixel = |(x, y): Point| [&front, &back][y as usize].get(x as usize).copied();
        Drawing::from_fn(Kind::Bits565, (4, 2), |at| pixel(at).unwrap_or(0).into())
    });
    vec![case.exactly(|(_, y)| if y == 0 { GOLD.into() } else { SKY })]
}

pub fn meet() -> Vec<Case> {
    let pairs = [
        [[(2, 2), (10, 10)], [(2, 10), (10, 2)]],
        [[(2, 8), (20, 8)], [(4, 2), (12, 18)]],
        [[(2, 2), (14, 8)], [(2, 12), (14, 6)]],
        [[(2, 2), (8, 4)], [(9, 20), (12, 15)]],
        [[(20, 9), (3, 4)], [(15, 2), (6, 17)]],
        [[(2, 2), (10, 10)], [(6, 2), (12, 8)]],
        [[(2, 5), (10, 5)], [(20, 9), (4, 9)]],
        [[(0, 2), (300, 3)], [(0, 3), (300, 3)]],
        [[(3, 20), (28, 5)], [(4, 3), (26, 19)]],
    ];
    pairs.map(|[first, second]| meet_case(first, second)).into()
}

fn meet_case(first: [Point; 2], second: [Point; 2]) -> Case {
    let [[a, b], [c, d]] = [first, second];
    let case =
        given(format!("an edge from {a:?} to {b:?}, and one from {c:?} to {d:?}"), move |with| {
            let edges = Drawing::plotted(Kind::Ink, (32, 24), |plot| {
                let mut plot_near = |x, y| {
                    if x < 32 {
                        plot(x, y);
                    }
                };
                answers::line(a, b, &mut plot_near);
                answers::line(c, d, &mut plot_near);
            });
            let point = (with.meet)(first, second);
            let is_dot = |(x, y): Point| {
                point.is_some_and(|(u, v)| (u - f64::from(x)).hypot(v - f64::from(y)) < 1.2)
            };
            let color = |at| {
                if is_dot(at) {
                    0x00FF00
                } else {
                    [0x303848, 0x8890A0][edges.get(at).unwrap_or(0) as usize]
                }
            };
            Drawing { point, ..Drawing::from_fn(Kind::Color, edges.size, color) }
        });
    let cross = |(x1, y1): Point, (x2, y2): Point| f64::from(x1 * y2 - x2 * y1);
    let (along_first, along_second) = ((b.0 - a.0, b.1 - a.1), (d.0 - c.0, d.1 - c.1));
    let share = cross((c.0 - a.0, c.1 - a.1), along_second) / cross(along_first, along_second);
    let between = |from: i32, by: i32| f64::from(from) + share * f64::from(by);
    let right =
        share.is_finite().then(|| (between(a.0, along_first.0), between(a.1, along_first.1)));
    case.judged(move |drawing| match (drawing.point, right) {
        (None, None) => vec![],
        (Some((x, y)), Some((u, v))) if (x - u).hypot(y - v) < 0.01 => vec![],
        (point, _) => {
            let shown = |point: Option<(f64, f64)>| {
                point.map_or("None".into(), |(x, y)| format!("({x:.2}, {y:.2})"))
            };
            let at = right.map(|(x, y)| (x.round() as i32, y.round() as i32));
            vec![Fault {
                at,
                words: format!("You gave {}. It should be {}.", shown(point), shown(right)),
            }]
        }
    })
}
