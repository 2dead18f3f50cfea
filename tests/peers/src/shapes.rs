//! Lines, circles, polygons and text, against embedded-graphics and tiny-skia.

use std::cell::RefCell;
use std::convert::Infallible;
use std::f64::consts::TAU;
use std::hint::black_box;

use anyhow::{Context, Result, ensure};
use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_1::FONT_7X14_BOLD};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{self as eg, *};
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, Rectangle};
use embedded_graphics::text::{Baseline, Text};
use retroblit::{Color, Font, Format, Point, Rgb565, Surface, Vec2, Xrgb8888};
use tiny_skia::{BlendMode, FillRule, Paint, PathBuilder, Pixmap, Transform};

use crate::scene::{INSTRUCTION, POSITIONS, SCREEN, bits, positions};
use crate::timing::{Bench, contender};

const INK: Color = Color::WHITE;

pub fn run(bench: &mut Bench) -> Result<()> {
    against_embedded_graphics::<Rgb565>(bench)?;
    against_embedded_graphics::<Xrgb8888>(bench)?;
    polygon(bench, 3)?;
    polygon(bench, 24)?;
    translucent_disc(bench)?;
    gradient(bench)?;

    let mut screen: Surface = Surface::new(SCREEN)?;
    let at = positions(100);
    bench.report("shapes", "circle, radius 1", POSITIONS, |n| screen.circle(at[n], 1, INK));
    bench.report("shapes", "triangle of 5 pixels", POSITIONS, |n| {
        screen.fill_polygon(&[(0, 0), (5, 0), (0, 5)].map(|step| at[n] + step.into()), INK)
    });
    let page = format!("{INSTRUCTION}\n").repeat(100_000);
    bench.report("shapes", "text, 100,000 lines below the screen", POSITIONS, |n| {
        screen.text(at[n] + Point::new(0, 700), &page, Font::System, INK)
    });
    let graph: Vec<Point> = (-40_000..40_000).map(|x| Point::new(x, 300 + x % 50)).collect();
    let glass = INK.with_opacity(128);
    bench.report("shapes", "translucent polyline, 800 of 80,000 points show", 1, |_| {
        screen.polyline(&graph, glass)
    });
    let above: Vec<Point> = (0..=10_000).map(|n| Point::new(n % 2 * 799, -1 - n % 300)).collect();
    bench.report("shapes", "translucent polyline, 10,000 lines above the screen", 1, |_| {
        screen.polyline(&above, glass)
    });
    Ok(())
}

/// A frame buffer for embedded-graphics, with the quick rectangle fill that it lets one supply.
struct Target<F: Format>(Surface<F>);

impl<F: Format> OriginDimensions for Target<F> {
    fn size(&self) -> Size {
        Size::new(SCREEN.width as u32, SCREEN.height as u32)
    }
}

impl<F: Format> DrawTarget for Target<F> {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb888>>,
    {
        for Pixel(eg::Point { x, y }, _) in pixels {
            if (0..SCREEN.width).contains(&x) && (0..SCREEN.height).contains(&y) {
                self.0.pixels_mut()[(y * SCREEN.width + x) as usize] = F::pack(INK);
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, _: Rgb888) -> Result<(), Infallible> {
        let area = area.intersection(&self.bounding_box());
        for y in area.rows().filter(|_| !area.is_zero_sized()) {
            let start = (y * SCREEN.width + area.top_left.x) as usize;
            self.0.pixels_mut()[start..][..area.size.width as usize].fill(F::pack(INK));
        }
        Ok(())
    }
}

fn inked<F: Format>(surface: &Surface<F>) -> usize {
    surface.pixels().iter().filter(|&&pixel| pixel == F::pack(INK)).count()
}

/// The libraries have their own rules for a shape's edge, so only the amounts of ink are compared.
fn ensure_alike(name: &str, theirs: usize, ours: usize) -> Result<()> {
    ensure!(
        theirs.abs_diff(ours) * 8 < ours,
        "{name}: the peer inks {theirs} pixels to our {ours}"
    );
    Ok(())
}

fn against_embedded_graphics<F: Format>(bench: &mut Bench) -> Result<()> {
    let their = |at: Point| eg::Point::new(at.x, at.y);
    let stroke = PrimitiveStyle::with_stroke(Rgb888::WHITE, 1);
    let end = |at: Point| at + Point::new(99, at.y % 64);
    row::<F>(
        bench,
        "line, 100 pixels",
        |screen, at| screen.line(at, end(at), INK),
        |screen, at| Line::new(their(at), their(end(at))).into_styled(stroke).draw(screen),
    )?;
    let circle = |at: Point| Circle::with_center(their(at), 101);
    row::<F>(
        bench,
        "circle, radius 50",
        |screen, at| screen.circle(at, 50, INK),
        |screen, at| circle(at).into_styled(stroke).draw(screen),
    )?;
    row::<F>(
        bench,
        "filled circle, radius 50",
        |screen, at| screen.fill_circle(at, 50, INK),
        |screen, at| circle(at).into_styled(PrimitiveStyle::with_fill(Rgb888::WHITE)).draw(screen),
    )?;
    let style = MonoTextStyle::new(&FONT_7X14_BOLD, Rgb888::WHITE);
    row::<F>(
        bench,
        "text, 35 characters",
        |screen, at| screen.text(at, black_box(INSTRUCTION), Font::System, INK),
        |screen, at| {
            let text = Text::with_baseline(black_box(INSTRUCTION), their(at), style, Baseline::Top);
            text.draw(screen).map(drop)
        },
    )
}

fn row<F: Format>(
    bench: &mut Bench,
    name: &str,
    ours: impl Fn(&mut Surface<F>, Point),
    theirs: impl Fn(&mut Target<F>, Point) -> Result<(), Infallible>,
) -> Result<()> {
    let mut our_screen = Surface::new(SCREEN)?;
    let mut their_screen = Target(Surface::new(SCREEN)?);
    ours(&mut our_screen, Point::new(200, 200));
    theirs(&mut their_screen, Point::new(200, 200))?;
    ensure_alike(name, inked(&their_screen.0), inked(&our_screen))?;
    let positions = &positions(100);
    let contenders = vec![
        contender("ours", || {
            for &at in positions {
                ours(black_box(&mut our_screen), at);
            }
        }),
        contender("embedded-graphics", || {
            for &at in positions {
                let Ok(()) = theirs(black_box(&mut their_screen), at);
            }
        }),
    ];
    bench.time("shapes", &format!("{name}, {} bits", bits::<F>()), POSITIONS, contenders);
    Ok(())
}

/// A triangle, or a star, that fits a circle 100 pixels wide. tiny-skia has only 32 bits.
fn polygon(bench: &mut Bench, count: i32) -> Result<()> {
    let name = format!("filled polygon, {count} points, 32 bits");
    let corner = |n: i32| {
        let (sin, cos) = (0.3 + TAU * f64::from(n) / f64::from(count)).sin_cos();
        let radius = if count > 3 && n % 2 == 1 { 32.0 } else { 50.0 };
        (Vec2::new(cos, sin) * radius).round() + Point::new(50, 50)
    };
    let placed = |at: Point| (0..count).map(|n| at + corner(n)).collect::<Vec<Point>>();
    let polygons: Vec<Vec<Point>> = positions(100).into_iter().map(placed).collect();
    let path = |points: &Vec<Point>| {
        let mut builder = PathBuilder::new();
        builder.move_to(points[0].x as f32, points[0].y as f32);
        for point in &points[1..] {
            builder.line_to(point.x as f32, point.y as f32);
        }
        builder.close();
        builder.finish().context("tiny-skia made no path")
    };
    let paths = polygons.iter().map(path).collect::<Result<Vec<_>>>()?;

    let mut screen = Surface::<Xrgb8888>::new(SCREEN)?;
    let ours = |screen: &mut Surface<Xrgb8888>| {
        for points in &polygons {
            screen.fill_polygon(points, INK);
        }
    };
    let mut pixmap = Pixmap::new(SCREEN.width as u32, SCREEN.height as u32).context("no pixmap")?;
    let mut paint = Paint { anti_alias: false, blend_mode: BlendMode::Source, ..Paint::default() };
    paint.set_color_rgba8(255, 255, 255, 255);
    let theirs = |pixmap: &mut Pixmap| {
        for path in &paths {
            pixmap.fill_path(path, &paint, FillRule::EvenOdd, Transform::identity(), None);
        }
    };
    ours(&mut screen);
    theirs(&mut pixmap);
    let their_ink = pixmap.pixels().iter().filter(|pixel| pixel.is_opaque()).count();
    ensure_alike(&name, their_ink, inked(&screen))?;
    let contenders = vec![
        contender("ours", || ours(black_box(&mut screen))),
        contender("tiny-skia", || theirs(black_box(&mut pixmap))),
    ];
    bench.time("shapes", &name, POSITIONS, contenders);
    Ok(())
}

fn translucent_disc(bench: &mut Bench) -> Result<()> {
    let name = "translucent disc, radius 50, 32 bits";
    let centers: Vec<Point> =
        positions(100).into_iter().map(|at| at + Point::new(50, 50)).collect();
    let path = |at: &Point| PathBuilder::from_circle(at.x as f32 + 0.5, at.y as f32 + 0.5, 50.5);
    let paths = centers.iter().map(path).collect::<Option<Vec<_>>>().context("no path")?;

    let mut screen: Surface = Surface::new(SCREEN)?;
    let ours = |screen: &mut Surface| {
        for &at in &centers {
            screen.fill_circle(at, 50, black_box(Color::hex(0x3070C8).with_opacity(100)));
        }
    };
    let mut pixmap = Pixmap::new(SCREEN.width as u32, SCREEN.height as u32).context("no pixmap")?;
    let mut paint = Paint { anti_alias: false, ..Paint::default() };
    paint.set_color_rgba8(0x30, 0x70, 0xC8, 100);
    let theirs = |pixmap: &mut Pixmap| {
        for path in &paths {
            pixmap.fill_path(path, &paint, FillRule::EvenOdd, Transform::identity(), None);
        }
    };
    ours(&mut screen);
    theirs(&mut pixmap);
    let their_blue = pixmap.pixels().iter().map(|pixel| usize::from(pixel.blue())).sum();
    let our_blue = screen.pixels().iter().map(|&pixel| usize::from(pixel as u8)).sum();
    ensure_alike(name, their_blue, our_blue)?;
    let contenders = vec![
        contender("ours", || ours(black_box(&mut screen))),
        contender("tiny-skia", || theirs(black_box(&mut pixmap))),
    ];
    bench.time("shapes", name, POSITIONS, contenders);
    Ok(())
}

/// What a closure costs, against the same loop written out. Both write the same memory.
fn gradient(bench: &mut Bench) -> Result<()> {
    let shade = |at: Point| Color::new((at.x / 4) as u8, (at.y / 3) as u8, 128);
    let ours = |screen: &mut Surface| screen.clear(|at: Point, _| shade(at));
    let by_hand = |screen: &mut Surface| {
        for (y, row) in (0..SCREEN.height).zip(screen.rows_mut()) {
            for (x, pixel) in (0..SCREEN.width).zip(row) {
                *pixel = Xrgb8888::pack(shade(Point::new(x, y)));
            }
        }
    };
    let mut screen = Surface::new(SCREEN)?;
    let mut expected = screen.clone();
    ours(&mut screen);
    by_hand(&mut expected);
    ensure!(screen == expected, "the two gradients differ");
    let screen = RefCell::new(screen);
    let contenders = vec![
        contender("ours", || ours(black_box(&mut screen.borrow_mut()))),
        contender("a loop over rows_mut", || by_hand(black_box(&mut screen.borrow_mut()))),
    ];
    bench.time("shapes", "800x600 gradient by closure, 32 bits", 1, contenders);
    Ok(())
}
