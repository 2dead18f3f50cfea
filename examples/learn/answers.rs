//! The answers to yours.rs. Each is one right way, and the checker accepts the others too.

/// (x, y). The origin is the top left corner, and y grows downwards.
pub type Point = (i32, i32);
/// (width, height).
pub type Size = (i32, i32);
/// Call `plot(x, y)` to set one pixel.
pub type Plot<'a> = &'a mut dyn FnMut(i32, i32);

// Part 1: the demo. A pixel here has 16 bits. See docs/course/1-demo.md.

/// Step 1, `pitch`. Sets the pixel `at` to `color`, or does nothing if `at` is off the screen. Each
/// row starts `pitch` pixels after the one above it, and `pitch` may be more than the width.
pub fn plot(screen: &mut [u16], (width, height): Size, pitch: i32, (x, y): Point, color: u16) {
    if (0..width).contains(&x) && (0..height).contains(&y) {
        screen[(y * pitch + x) as usize] = color;
    }
}

/// Step 2, `pack`. Gives the pixel `RRRRRGGG GGGBBBBB` for a colour with 8 bits a channel. You may
/// cut each channel short, or round it.
pub fn pack(red: u8, green: u8, blue: u8) -> u16 {
    (red as u16 >> 3) << 11 | (green as u16 >> 2) << 5 | blue as u16 >> 3
}

/// Step 3, `widen`. Gives `0x00RRGGBB` for a 565 pixel. Black stays black, and white stays white.
/// Each channel may be rounded up or down.
pub fn widen(pixel: u16) -> u32 {
    let red = pixel as u32 >> 11;
    let green = pixel as u32 >> 5 & 63;
    let blue = pixel as u32 & 31;
    (red << 3 | red >> 2) << 16 | (green << 2 | green >> 4) << 8 | (blue << 3 | blue >> 2)
}

/// Step 4, `fill`. Fills a rectangle that is wholly on the screen. It stops just before `right` and
/// `bottom`. From this step on, rows have no padding, so the pitch is the width.
pub fn fill(screen: &mut [u16], width: i32, [left, top, right, bottom]: [i32; 4], color: u16) {
    for y in top..bottom {
        for x in left..right {
            screen[(y * width + x) as usize] = color;
        }
    }
}

/// Step 5, `key`. Copies a sprite so that its top left lands on `at`, but leaves out its pixels
/// that are 0. The sprite is wholly on the screen.
pub fn blit(screen: &mut [u16], screen_width: i32, sprite: &[u16], sprite_size: Size, at: Point) {
    let (width, height) = sprite_size;
    for y in 0..height {
        for x in 0..width {
            let pixel = sprite[(y * width + x) as usize];
            if pixel != 0 {
                screen[((at.1 + y) * screen_width + at.0 + x) as usize] = pixel;
            }
        }
    }
}

/// Step 6, `clip`. Like `blit`, but the sprite may be partly or wholly off the screen.
pub fn blit_clipped(
    screen: &mut [u16],
    screen_size: Size,
    sprite: &[u16],
    sprite_size: Size,
    at: Point,
) {
    let left = at.0.max(0);
    let top = at.1.max(0);
    let right = (at.0 + sprite_size.0).min(screen_size.0);
    let bottom = (at.1 + sprite_size.1).min(screen_size.1);
    for y in top..bottom {
        for x in left..right {
            let pixel = sprite[((y - at.1) * sprite_size.0 + x - at.0) as usize];
            if pixel != 0 {
                screen[(y * screen_size.0 + x) as usize] = pixel;
            }
        }
    }
}

/// Step 7, `line`. Calls `plot(x, y)` for each pixel of a line, both ends included. Each step along
/// the longer axis has one pixel, which is the nearest to the true line.
pub fn line(from: Point, to: Point, plot: Plot) {
    let run = (to.0 - from.0).abs();
    let rise = (to.1 - from.1).abs();
    let steps = run.max(rise);
    let (mut x, mut y) = from;
    // Each total starts half way, so that its coordinate is rounded to the nearest pixel.
    let mut x_error = steps / 2;
    let mut y_error = steps / 2;
    for _ in 0..=steps {
        plot(x, y);
        x_error += run;
        if x_error >= steps {
            x_error -= steps;
            x += (to.0 - from.0).signum();
        }
        y_error += rise;
        if y_error >= steps {
            y_error -= steps;
            y += (to.1 - from.1).signum();
        }
    }
}

/// Step 8, `circle`. Plots the rim of a circle, with no gap. Every pixel is less than one pixel
/// from the true circle, so a radius of 0 is one pixel. It does no harm to plot a pixel twice.
pub fn circle(center: Point, radius: i32, plot: Plot) {
    let mut x = radius;
    let mut y = 0;
    while x >= y {
        for (dx, dy) in [(x, y), (y, x), (-y, x), (-x, y)] {
            plot(center.0 + dx, center.1 + dy);
            plot(center.0 - dx, center.1 - dy);
        }
        y += 1;
        // Step inwards if (x - 1/2, y), midway between the two choices, is outside the circle.
        if x * (x - 1) + y * y >= radius * radius {
            x -= 1;
        }
    }
}

/// Step 9, `text`. Plots one character with its top left on `at`. `rows` has a number for each row,
/// from the top. Each has 7 bits, and the one worth 64 is the leftmost pixel. A 1 is ink.
pub fn glyph(rows: &[u8], at: Point, plot: Plot) {
    for (row, bits) in rows.iter().enumerate() {
        for column in 0..7 {
            if bits & (0b100_0000 >> column) != 0 {
                plot(at.0 + column, at.1 + row as i32);
            }
        }
    }
}

/// Step 10, `flip`. Makes the two buffers trade places, without copying any pixel.
pub fn flip(front: &mut Vec<u16>, back: &mut Vec<u16>) {
    std::mem::swap(front, back);
}

/// Step 11, `meet`. Gives the (x, y) at which the lines through two edges meet, even if that is
/// beyond their ends. Gives `None` if the lines are parallel, which is if their slopes are exactly
/// equal. Neither edge is vertical. The point may be up to 0.01 out.
pub fn meet(first: [Point; 2], second: [Point; 2]) -> Option<(f64, f64)> {
    let slope_and_intercept = |[from, to]: [Point; 2]| {
        let m = (to.1 - from.1) as f64 / (to.0 - from.0) as f64;
        (m, from.1 as f64 - m * from.0 as f64)
    };
    let (m1, b1) = slope_and_intercept(first);
    let (m2, b2) = slope_and_intercept(second);
    if m1 == m2 {
        return None;
    }
    let x = (b2 - b1) / (m1 - m2);
    Some((x, m1 * x + b1))
}

/// Step 12, `hit`. Says whether a dot that `meet` gave is within the box around each of the two
/// edges. All four sides of a box count as within it.
pub fn is_hit((x, y): (f64, f64), first: [Point; 2], second: [Point; 2]) -> bool {
    let is_between =
        |value: f64, a: i32, b: i32| a.min(b) as f64 <= value && value <= a.max(b) as f64;
    let is_in_box =
        |[from, to]: [Point; 2]| is_between(x, from.0, to.0) && is_between(y, from.1, to.1);
    is_in_box(first) && is_in_box(second)
}

// Part 2: shapes. From here on a colour is `0x00RRGGBB`. See docs/course/2-shapes.md.

/// Step 13, `polygon`. Plots each pixel whose centre, (x + 0.5, y + 0.5), is inside the polygon,
/// and plots it once. Two polygons that share an edge must leave no gap and must not overlap.
/// No corner is left of 0 or above it.
pub fn polygon(corners: &[Point], plot: Plot) {
    let top = corners.iter().map(|corner| corner.1).min().unwrap_or(0);
    let bottom = corners.iter().map(|corner| corner.1).max().unwrap_or(0);
    for y in top..bottom {
        let mut crossings = Vec::new();
        for (index, &from) in corners.iter().enumerate() {
            let to = corners[(index + 1) % corners.len()];
            let (upper, lower) = if from.1 < to.1 { (from, to) } else { (to, from) };
            if upper.1 <= y && y < lower.1 {
                let down = y as f64 + 0.5 - upper.1 as f64;
                let across = down * (lower.0 - upper.0) as f64 / (lower.1 - upper.1) as f64;
                // This is the first pixel whose centre is on the edge or to its right.
                crossings.push((upper.0 as f64 + across - 0.5).ceil() as i32);
            }
        }
        crossings.sort();
        for pair in crossings.chunks(2) {
            for x in pair[0]..pair[1] {
                plot(x, y);
            }
        }
    }
}

/// Step 14, `triangle`. Does what `polygon` does for three corners, but by edge functions. The
/// corners may go either way round.
pub fn triangle([a, b, c]: [Point; 3], plot: Plot) {
    let is_clockwise = edge(a, b, (c.0 as f64, c.1 as f64)) > 0.0;
    let edges = if is_clockwise { [(a, b), (b, c), (c, a)] } else { [(a, c), (c, b), (b, a)] };
    for y in a.1.min(b.1).min(c.1)..a.1.max(b.1).max(c.1) {
        for x in a.0.min(b.0).min(c.0)..a.0.max(b.0).max(c.0) {
            let is_inside = |&(from, to): &(Point, Point)| {
                let side = edge(from, to, (x as f64 + 0.5, y as f64 + 0.5));
                // A clockwise triangle's left edges go up. They keep the centres that are on them.
                side > 0.0 || (side == 0.0 && to.1 < from.1)
            };
            if edges.iter().all(is_inside) {
                plot(x, y);
            }
        }
    }
}

/// Step 15, `shade`. Gives the colour at the centre of a pixel of a triangle. Each corner has a
/// colour, and the colour changes evenly between them. Each channel may be up to 1 out.
pub fn shade(corners: [Point; 3], colors: [u32; 3], pixel: Point) -> u32 {
    let mut sum = [0.0; 3];
    for (weight, corner_color) in weights(corners, pixel).into_iter().zip(colors) {
        for (total, channel) in sum.iter_mut().zip(channels(corner_color)) {
            *total += weight * channel;
        }
    }
    color(sum)
}

/// Step 16, `texture`. Like `shade`, but each corner has a place (u, v) in a picture. Gives the
/// pixel of the picture that the place falls in. The picture's top left pixel reaches from 0.0 to
/// 1.0.
pub fn texture(
    corners: [Point; 3],
    places: [(f64, f64); 3],
    picture: &[u32],
    size: Size,
    pixel: Point,
) -> u32 {
    let [a, b, c] = weights(corners, pixel);
    let u = a * places[0].0 + b * places[1].0 + c * places[2].0;
    let v = a * places[0].1 + b * places[1].1 + c * places[2].1;
    let x = (u.floor() as i32).clamp(0, size.0 - 1);
    let y = (v.floor() as i32).clamp(0, size.1 - 1);
    picture[(y * size.0 + x) as usize]
}

// Part 3: effects. See docs/course/3-effects.md.

/// Step 17, `palette`. First moves each colour in `palette[first..end]` on to the next entry, and
/// the last of them to `first`. Then gives each pixel of `screen` the colour of its index.
pub fn cycle_and_show(
    palette: &mut [u32],
    first: usize,
    end: usize,
    indices: &[u8],
    screen: &mut [u32],
) {
    palette[first..end].rotate_right(1);
    for (pixel, &index) in screen.iter_mut().zip(indices) {
        *pixel = palette[index as usize];
    }
}

/// Step 18, `scroll`. Moves the whole picture `dx` pixels right and `dy` down. Either may be
/// negative. The pixels that nothing lands on stay as they were. Try to do it with no second
/// buffer.
pub fn scroll(screen: &mut [u32], (width, height): Size, (dx, dy): Point) {
    for row in 0..height {
        // Start at the side that the picture moves towards, to read each pixel before it changes.
        let y = if dy > 0 { height - 1 - row } else { row };
        for column in 0..width {
            let x = if dx > 0 { width - 1 - column } else { column };
            if (0..width).contains(&(x - dx)) && (0..height).contains(&(y - dy)) {
                screen[(y * width + x) as usize] = screen[((y - dy) * width + x - dx) as usize];
            }
        }
    }
}

/// Step 19, `stretch`. Fills `target` with `source`, stretched or shrunk to fit. Each pixel takes
/// the pixel of the source that is under its centre.
pub fn stretch(target: &mut [u32], target_size: Size, source: &[u32], source_size: Size) {
    for y in 0..target_size.1 {
        for x in 0..target_size.0 {
            // This is (x + 1/2) * source / target, with both sides doubled to keep the half whole.
            let u = (2 * x + 1) * source_size.0 / (2 * target_size.0);
            let v = (2 * y + 1) * source_size.1 / (2 * target_size.1);
            target[(y * target_size.0 + x) as usize] = source[(v * source_size.0 + u) as usize];
        }
    }
}

/// Step 20, `turn`. Draws `source` turned clockwise by `degrees`, with its middle on the middle of
/// `target`. Each pixel takes the pixel under its centre, and is left alone if there is none.
pub fn turn(
    target: &mut [u32],
    target_size: Size,
    source: &[u32],
    source_size: Size,
    degrees: f64,
) {
    let (sin, cos) = degrees.to_radians().sin_cos();
    for y in 0..target_size.1 {
        for x in 0..target_size.0 {
            let dx = x as f64 + 0.5 - target_size.0 as f64 / 2.0;
            let dy = y as f64 + 0.5 - target_size.1 as f64 / 2.0;
            let u = (dx * cos + dy * sin + source_size.0 as f64 / 2.0).floor() as i32;
            let v = (dy * cos - dx * sin + source_size.1 as f64 / 2.0).floor() as i32;
            if (0..source_size.0).contains(&u) && (0..source_size.1).contains(&v) {
                target[(y * target_size.0 + x) as usize] = source[(v * source_size.0 + u) as usize];
            }
        }
    }
}

/// Step 21, `blend`. Gives the colour of `new` laid over `old`. An `alpha` of 0 gives `old`, and
/// 255 gives `new`. Each channel may be up to 1 away from the exact result.
pub fn blend(old: u32, new: u32, alpha: u8) -> u32 {
    let alpha = alpha as u32;
    let mut result = 0;
    for shift in [16, 8, 0] {
        let sum = (old >> shift & 255) * (255 - alpha) + (new >> shift & 255) * alpha;
        result |= ((sum + 127) / 255) << shift;
    }
    result
}

/// Step 22, `dither`. Turns each grey into 0 or 255, so that every 16x16 square keeps its average
/// brightness to within 24. Black stays black, and white stays white.
pub fn dither(greys: &mut [u8], (width, height): Size) {
    for y in 0..height as usize {
        for x in 0..width as usize {
            let grey = &mut greys[y * width as usize + x];
            let threshold = BAYER[y % 4][x % 4] * 16 + 8;
            *grey = if *grey >= threshold { 255 } else { 0 };
        }
    }
}

/// Step 23, `bilinear`. Gives the colour at the place (u, v) of a picture, mixed from the four
/// pixels whose centres are nearest. A pixel beyond the picture's side counts as the one at that
/// side. Each channel may be up to 2 out.
pub fn bilinear(picture: &[u32], (width, height): Size, (u, v): (f64, f64)) -> u32 {
    let left = (u - 0.5).floor();
    let top = (v - 0.5).floor();
    let across = u - 0.5 - left;
    let down = v - 0.5 - top;
    let mut sum = [0.0; 3];
    for (dy, row_weight) in [(0, 1.0 - down), (1, down)] {
        for (dx, column_weight) in [(0, 1.0 - across), (1, across)] {
            let x = (left as i32 + dx).clamp(0, width - 1);
            let y = (top as i32 + dy).clamp(0, height - 1);
            for (total, channel) in sum.iter_mut().zip(channels(picture[(y * width + x) as usize]))
            {
                *total += row_weight * column_weight * channel;
            }
        }
    }
    color(sum)
}

/// Step 24, `supersample`. Gives how much of a pixel a shape covers, from 0 for none to 255 for
/// all. `is_inside(x, y)` tests one point. The pixel reaches from x to x + 1 and from y to y + 1.
/// A pixel that is partly covered may be up to 40 out.
pub fn coverage((x, y): Point, is_inside: &dyn Fn(f64, f64) -> bool) -> u8 {
    let mut count = 0;
    for row in 0..4 {
        for column in 0..4 {
            if is_inside(
                x as f64 + (column as f64 + 0.5) / 4.0,
                y as f64 + (row as f64 + 0.5) / 4.0,
            ) {
                count += 1;
            }
        }
    }
    (count * 255 / 16) as u8
}

// Helpers.

/// Bayer's table, for `dither`.
pub const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// The red, green and blue of a `0x00RRGGBB` colour, each from 0.0 to 255.0.
pub fn channels(color: u32) -> [f64; 3] {
    [color >> 16 & 255, color >> 8 & 255, color & 255].map(|channel| channel as f64)
}

/// The `0x00RRGGBB` colour that is nearest to this red, green and blue.
pub fn color(channels: [f64; 3]) -> u32 {
    let [red, green, blue] = channels.map(|channel| channel.round().clamp(0.0, 255.0) as u32);
    red << 16 | green << 8 | blue
}

/// The edge function. It is twice the area of the triangle that an edge makes with a point, and it
/// is positive if the three go clockwise on the screen.
pub fn edge(from: Point, to: Point, (x, y): (f64, f64)) -> f64 {
    (to.0 - from.0) as f64 * (y - from.1 as f64) - (to.1 - from.1) as f64 * (x - from.0 as f64)
}

/// How much each corner counts at a pixel's centre: the share of the triangle that is opposite it.
pub fn weights([a, b, c]: [Point; 3], pixel: Point) -> [f64; 3] {
    let center = (pixel.0 as f64 + 0.5, pixel.1 as f64 + 0.5);
    let areas = [edge(b, c, center), edge(c, a, center), edge(a, b, center)];
    let whole: f64 = areas.iter().sum();
    areas.map(|area| area / whole)
}
