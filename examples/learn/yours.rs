//! Your renderer. Write the functions in order, and check them with `cargo learn`.
//! docs/course.md explains each step.
//!
//! Every function here is unfinished on purpose: replace its `todo!()` with your code. To pass over
//! a step and use our answer for it, write `todo!("skip")`. You may add functions of your own.

#![allow(unused_variables, dead_code, clippy::ptr_arg, reason = "the functions are unfinished")]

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
    todo!()
}

/// Step 2, `pack`. Gives the pixel `RRRRRGGG GGGBBBBB` for a colour with 8 bits a channel. You may
/// cut each channel short, or round it.
pub fn pack(red: u8, green: u8, blue: u8) -> u16 {
    todo!()
}

/// Step 3, `widen`. Gives `0x00RRGGBB` for a 565 pixel. Black stays black, and white stays white.
/// Each channel may be rounded up or down.
pub fn widen(pixel: u16) -> u32 {
    todo!()
}

/// Step 4, `fill`. Fills a rectangle that is wholly on the screen. It stops just before `right` and
/// `bottom`. From this step on, rows have no padding, so the pitch is the width.
pub fn fill(screen: &mut [u16], width: i32, [left, top, right, bottom]: [i32; 4], color: u16) {
    todo!()
}

/// Step 5, `key`. Copies a sprite so that its top left lands on `at`, but leaves out its pixels
/// that are 0. The sprite is wholly on the screen.
pub fn blit(screen: &mut [u16], screen_width: i32, sprite: &[u16], sprite_size: Size, at: Point) {
    todo!()
}

/// Step 6, `clip`. Like `blit`, but the sprite may be partly or wholly off the screen.
pub fn blit_clipped(
    screen: &mut [u16],
    screen_size: Size,
    sprite: &[u16],
    sprite_size: Size,
    at: Point,
) {
    todo!()
}

/// Step 7, `line`. Calls `plot(x, y)` for each pixel of a line, both ends included. Each step along
/// the longer axis has one pixel, which is the nearest to the true line.
pub fn line(from: Point, to: Point, plot: Plot) {
    todo!()
}

/// Step 8, `circle`. Plots the rim of a circle, with no gap. Every pixel is less than one pixel
/// from the true circle, so a radius of 0 is one pixel. It does no harm to plot a pixel twice.
pub fn circle(center: Point, radius: i32, plot: Plot) {
    todo!()
}

/// Step 9, `text`. Plots one character with its top left on `at`. `rows` has a number for each row,
/// from the top. Each has 7 bits, and the one worth 64 is the leftmost pixel. A 1 is ink.
pub fn glyph(rows: &[u8], at: Point, plot: Plot) {
    todo!()
}

/// Step 10, `flip`. Makes the two buffers trade places, without copying any pixel.
pub fn flip(front: &mut Vec<u16>, back: &mut Vec<u16>) {
    todo!()
}

/// Step 11, `meet`. Gives the (x, y) at which the lines through two edges meet, even if that is
/// beyond their ends. Gives `None` if the lines are parallel, which is if their slopes are exactly
/// equal. Neither edge is vertical. The point may be up to 0.01 out.
pub fn meet(first: [Point; 2], second: [Point; 2]) -> Option<(f64, f64)> {
    todo!()
}

/// Step 12, `hit`. Says whether a dot that `meet` gave is within the box around each of the two
/// edges. All four sides of a box count as within it.
pub fn is_hit((x, y): (f64, f64), first: [Point; 2], second: [Point; 2]) -> bool {
    todo!()
}

// Part 2: shapes. From here on a colour is `0x00RRGGBB`. See docs/course/2-shapes.md.

/// Step 13, `polygon`. Plots each pixel whose centre, (x + 0.5, y + 0.5), is inside the polygon,
/// and plots it once. Two polygons that share an edge must leave no gap and must not overlap.
/// No corner is left of 0 or above it.
pub fn polygon(corners: &[Point], plot: Plot) {
    todo!()
}

/// Step 14, `triangle`. Does what `polygon` does for three corners, but by edge functions. The
/// corners may go either way round.
pub fn triangle([a, b, c]: [Point; 3], plot: Plot) {
    todo!()
}

/// Step 15, `shade`. Gives the colour at the centre of a pixel of a triangle. Each corner has a
/// colour, and the colour changes evenly between them. Each channel may be up to 1 out.
pub fn shade(corners: [Point; 3], colors: [u32; 3], pixel: Point) -> u32 {
    todo!()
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
    todo!()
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
    todo!()
}

/// Step 18, `scroll`. Moves the whole picture `dx` pixels right and `dy` down. Either may be
/// negative. The pixels that nothing lands on stay as they were. Try to do it with no second
/// buffer.
pub fn scroll(screen: &mut [u32], (width, height): Size, (dx, dy): Point) {
    todo!()
}

/// Step 19, `stretch`. Fills `target` with `source`, stretched or shrunk to fit. Each pixel takes
/// the pixel of the source that is under its centre.
pub fn stretch(target: &mut [u32], target_size: Size, source: &[u32], source_size: Size) {
    todo!()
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
    todo!()
}

/// Step 21, `blend`. Gives the colour of `new` laid over `old`. An `alpha` of 0 gives `old`, and
/// 255 gives `new`. Each channel may be up to 1 away from the exact result.
pub fn blend(old: u32, new: u32, alpha: u8) -> u32 {
    todo!()
}

/// Step 22, `dither`. Turns each grey into 0 or 255, so that every 16x16 square keeps its average
/// brightness to within 24. Black stays black, and white stays white.
pub fn dither(greys: &mut [u8], (width, height): Size) {
    todo!()
}

/// Step 23, `bilinear`. Gives the colour at the place (u, v) of a picture, mixed from the four
/// pixels whose centres are nearest. A pixel beyond the picture's side counts as the one at that
/// side. Each channel may be up to 2 out.
pub fn bilinear(picture: &[u32], (width, height): Size, (u, v): (f64, f64)) -> u32 {
    todo!()
}

/// Step 24, `supersample`. Gives how much of a pixel a shape covers, from 0 for none to 255 for
/// all. `is_inside(x, y)` tests one point. The pixel reaches from x to x + 1 and from y to y + 1.
/// A pixel that is partly covered may be up to 40 out.
pub fn coverage((x, y): Point, is_inside: &dyn Fn(f64, f64) -> bool) -> u8 {
    todo!()
}

// These two are finished, for you to use in parts 2 and 3.

/// The red, green and blue of a `0x00RRGGBB` colour, each from 0.0 to 255.0.
pub fn channels(color: u32) -> [f64; 3] {
    [color >> 16 & 255, color >> 8 & 255, color & 255].map(|channel| channel as f64)
}

/// The `0x00RRGGBB` colour that is nearest to this red, green and blue.
pub fn color(channels: [f64; 3]) -> u32 {
    let [red, green, blue] = channels.map(|channel| channel.round().clamp(0.0, 255.0) as u32);
    red << 16 | green << 8 | blue
}
