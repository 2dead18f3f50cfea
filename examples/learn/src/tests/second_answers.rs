//! Every step solved by another textbook method than in answers.rs, to prove that the checker
//! accepts more than one right answer.

#![allow(clippy::ptr_arg, reason = "the signatures are those of yours.rs")]

use crate::checker::answers::{Plot, Point, Size, channels};

pub fn plot(screen: &mut [u16], (width, height): Size, pitch: i32, (x, y): Point, color: u16) {
    let row = screen.chunks_mut(pitch as usize).take(height as usize).nth(y as usize);
    if let Some(pixel) = row.and_then(|row| row[..width as usize].get_mut(x as usize)) {
        *pixel = color;
    }
}

pub fn pack(red: u8, green: u8, blue: u8) -> u16 {
    let nearest = |channel: u8, most: u16| (channel as u16 * most + 127) / 255;
    nearest(red, 31) * 2048 + nearest(green, 63) * 32 + nearest(blue, 31)
}

pub fn widen(pixel: u16) -> u32 {
    let pixel = pixel as u32;
    pixel / 2048 * 255 / 31 * 65536 + pixel / 32 % 64 * 255 / 63 * 256 + pixel % 32 * 255 / 31
}

pub fn fill(screen: &mut [u16], width: i32, [left, top, right, bottom]: [i32; 4], color: u16) {
    for row in screen.chunks_mut(width as usize).take(bottom as usize).skip(top as usize) {
        row[left as usize..right as usize].fill(color);
    }
}

pub fn blit(screen: &mut [u16], screen_width: i32, sprite: &[u16], sprite_size: Size, at: Point) {
    let rows = screen.chunks_mut(screen_width as usize).skip(at.1 as usize);
    for (target, source) in rows.zip(sprite.chunks(sprite_size.0 as usize)) {
        for (old, &new) in target[at.0 as usize..].iter_mut().zip(source) {
            *old = *old & if new == 0 { 0xFFFF } else { 0 } | new;
        }
    }
}

pub fn blit_clipped(
    screen: &mut [u16],
    screen_size: Size,
    sprite: &[u16],
    sprite_size: Size,
    at: Point,
) {
    for (n, &pixel) in (0..).zip(sprite).filter(|&(_, &pixel)| pixel != 0) {
        plot(
            screen,
            screen_size,
            screen_size.0,
            (at.0 + n % sprite_size.0, at.1 + n / sprite_size.0),
            pixel,
        );
    }
}

pub fn line(from: Point, to: Point, plot: Plot) {
    // The digital differential analyser, from the far end.
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
    for step in 0..=steps {
        let share = step as f64 / steps.max(1) as f64;
        let between = |a: i32, b: i32| (a as f64 + (b - a) as f64 * share).round() as i32;
        plot(between(to.0, from.0), between(to.1, from.1));
    }
}

pub fn circle(center: Point, radius: i32, plot: Plot) {
    // By angle, in steps of under a pixel.
    let steps = 8 * radius + 1;
    for step in 0..steps {
        let (sin, cos) = (std::f64::consts::TAU * step as f64 / steps as f64).sin_cos();
        plot(
            center.0 + (radius as f64 * cos).round() as i32,
            center.1 + (radius as f64 * sin).round() as i32,
        );
    }
}

pub fn glyph(rows: &[u8], at: Point, plot: Plot) {
    for (y, &row) in (at.1..).zip(rows) {
        let mut bits = row;
        while bits != 0 {
            plot(at.0 + 6 - bits.trailing_zeros() as i32, y);
            bits &= bits - 1;
        }
    }
}

pub fn flip(front: &mut Vec<u16>, back: &mut Vec<u16>) {
    *front = std::mem::replace(back, std::mem::take(front));
}

pub fn meet(first: [Point; 2], second: [Point; 2]) -> Option<(f64, f64)> {
    // By cross products, with no slopes.
    let [before, after] = first.map(|end| area(second[0], second[1], (end.0 as f64, end.1 as f64)));
    let share = before / (before - after);
    let between = |a: i32, b: i32| a as f64 + (b - a) as f64 * share;
    (before != after).then(|| (between(first[0].0, first[1].0), between(first[0].1, first[1].1)))
}

pub fn is_hit((x, _): (f64, f64), first: [Point; 2], second: [Point; 2]) -> bool {
    // The dot is on both lines, so it is enough that each edge's ends lie on opposite sides of it.
    [first, second].iter().all(|[a, b]| (a.0 as f64 - x) * (b.0 as f64 - x) <= 0.0)
}

pub fn polygon(corners: &[Point], plot: Plot) {
    // A ray to the right from each pixel. A tie goes the other way than in answers.rs.
    for (x, y) in pixels_around(corners) {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let crossed = edges.filter(|&(&a, &b)| {
            (a.1 <= y) != (b.1 <= y) && area(a, b, center((x, y))) * (b.1 - a.1) as f64 >= 0.0
        });
        if crossed.count() % 2 == 1 {
            plot(x, y);
        }
    }
}

pub fn triangle([a, b, c]: [Point; 3], plot: Plot) {
    polygon(&[a, b, c], plot);
}

pub fn shade(corners: [Point; 3], colors: [u32; 3], pixel: Point) -> u32 {
    let [red, green, blue] =
        [0, 1, 2].map(|n| on_plane(corners, colors.map(|color| channels(color)[n]), pixel) as u32);
    red << 16 | green << 8 | blue
}

pub fn texture(
    corners: [Point; 3],
    places: [(f64, f64); 3],
    picture: &[u32],
    size: Size,
    pixel: Point,
) -> u32 {
    let u = on_plane(corners, places.map(|place| place.0), pixel);
    let v = on_plane(corners, places.map(|place| place.1), pixel);
    picture[((v as i32).min(size.1 - 1) * size.0 + (u as i32).min(size.0 - 1)) as usize]
}

pub fn cycle_and_show(
    palette: &mut [u32],
    first: usize,
    end: usize,
    indices: &[u8],
    screen: &mut [u32],
) {
    for entry in first + 1..end {
        palette.swap(first, entry);
    }
    let colors: Vec<u32> = indices.iter().map(|&index| palette[index as usize]).collect();
    screen.copy_from_slice(&colors);
}

pub fn scroll(screen: &mut [u32], (width, height): Size, (dx, dy): Point) {
    for (n, pixel) in (0..).zip(screen.to_vec()) {
        let (x, y) = (n % width + dx, n / width + dy);
        if x >= 0 && y >= 0 && x < width && y < height {
            screen[(y * width + x) as usize] = pixel;
        }
    }
}

pub fn stretch(target: &mut [u32], target_size: Size, source: &[u32], source_size: Size) {
    // By adding a step for each pixel.
    let step =
        (source_size.0 as f64 / target_size.0 as f64, source_size.1 as f64 / target_size.1 as f64);
    let mut v = step.1 / 2.0;
    for row in target.chunks_mut(target_size.0 as usize) {
        let mut u = step.0 / 2.0;
        for pixel in row {
            *pixel = source[v as usize * source_size.0 as usize + u as usize];
            u += step.0;
        }
        v += step.1;
    }
}

pub fn turn(
    target: &mut [u32],
    target_size: Size,
    source: &[u32],
    source_size: Size,
    degrees: f64,
) {
    // By polar coordinates.
    for (n, pixel) in (0..).zip(target) {
        let (x, y) = center((n % target_size.0, n / target_size.0));
        let (dx, dy) = (x - target_size.0 as f64 / 2.0, y - target_size.1 as f64 / 2.0);
        let angle = dy.atan2(dx) - degrees.to_radians();
        let u = source_size.0 as f64 / 2.0 + dx.hypot(dy) * angle.cos();
        let v = source_size.1 as f64 / 2.0 + dx.hypot(dy) * angle.sin();
        if u >= 0.0 && v >= 0.0 && u < source_size.0 as f64 && v < source_size.1 as f64 {
            *pixel = source[v as usize * source_size.0 as usize + u as usize];
        }
    }
}

pub fn blend(old: u32, new: u32, alpha: u8) -> u32 {
    let [red, green, blue] = [0, 1, 2].map(|n| {
        let (from, to) = (channels(old)[n], channels(new)[n]);
        (from + (to - from) * (alpha as f64 / 255.0)) as u32
    });
    red << 16 | green << 8 | blue
}

pub fn dither(greys: &mut [u8], (width, height): Size) {
    // Floyd and Steinberg's error diffusion.
    let mut wanted: Vec<f64> = greys.iter().map(|&grey| grey as f64).collect();
    for (n, grey) in (0..).zip(greys) {
        *grey = if wanted[n as usize] < 128.0 { 0 } else { 255 };
        let error = wanted[n as usize] - *grey as f64;
        for (dx, dy, share) in [(1, 0, 7.0), (-1, 1, 3.0), (0, 1, 5.0), (1, 1, 1.0)] {
            let (x, y) = (n % width + dx, n / width + dy);
            if (0..width).contains(&x) && y < height {
                wanted[(y * width + x) as usize] += error * share / 16.0;
            }
        }
    }
}

pub fn bilinear(picture: &[u32], (width, height): Size, (u, v): (f64, f64)) -> u32 {
    // Three blends: along two rows, and then between them.
    let u = (u - 0.5).clamp(0.0, (width - 1) as f64);
    let v = (v - 0.5).clamp(0.0, (height - 1) as f64);
    let alpha = |place: f64| (place.fract() * 255.0).round() as u8;
    let [upper, lower] = [v.floor(), v.ceil()].map(|y| {
        let row = &picture[y as usize * width as usize..];
        blend(row[u as usize], row[u.ceil() as usize], alpha(u))
    });
    blend(upper, lower, alpha(v))
}

pub fn coverage((x, y): Point, is_inside: &dyn Fn(f64, f64) -> bool) -> u8 {
    // On a slanted lattice, in which no two samples share a row or a column.
    let is_hit = |&n: &i32| {
        is_inside(
            x as f64 + (n as f64 + 0.5) / 34.0,
            y as f64 + ((n * 13 % 34) as f64 + 0.5) / 34.0,
        )
    };
    ((0..34).filter(is_hit).count() * 255 / 34) as u8
}

fn center((x, y): Point) -> (f64, f64) {
    (x as f64 + 0.5, y as f64 + 0.5)
}

fn area(a: Point, b: Point, (x, y): (f64, f64)) -> f64 {
    (a.0 as f64 - x) * (b.1 as f64 - y) - (b.0 as f64 - x) * (a.1 as f64 - y)
}

fn pixels_around(corners: &[Point]) -> impl Iterator<Item = Point> {
    let far = corners.iter().map(|corner| corner.0.max(corner.1)).max().unwrap_or(0);
    (0..far).flat_map(move |y| (0..far).map(move |x| (x, y)))
}

/// The value at a pixel's centre, from the two slopes of the plane through the corners' values.
fn on_plane([a, b, c]: [Point; 3], values: [f64; 3], pixel: Point) -> f64 {
    let [(x1, y1), (x2, y2)] = [b, c].map(|(x, y)| ((x - a.0) as f64, (y - a.1) as f64));
    let [rise1, rise2] = [values[1] - values[0], values[2] - values[0]];
    let across = (rise1 * y2 - rise2 * y1) / (x1 * y2 - x2 * y1);
    let down = (rise2 * x1 - rise1 * x2) / (x1 * y2 - x2 * y1);
    let (x, y) = center((pixel.0 - a.0, pixel.1 - a.1));
    values[0] + across * x + down * y
}
