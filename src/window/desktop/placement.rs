//! Fitting a frame to a window. minifb's own scaling gives uneven pixels and loses thin lines.

use std::ops::Range;

use crate::geometry::{Point, Rect, Size};

/// A frame in the middle of a window: at the largest whole zoom that fits, or else shrunk.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Placement {
    frame: Size,
    pub window: Size,
    area: Rect,
}

impl Placement {
    /// `frame` is not empty.
    pub fn new(frame: Size, window: Size) -> Self {
        // A minimised window has no size.
        let side = |length: i32| length.clamp(1, Size::MAX_SIDE);
        let window = Size::new(side(window.width), side(window.height));
        let zoom = (window.width / frame.width).min(window.height / frame.height);
        let size = if zoom > 0 {
            Size::new(frame.width * zoom, frame.height * zoom)
        } else {
            let width = window.width.min(frame.width * window.height / frame.height);
            let height = window.height.min(frame.height * window.width / frame.width);
            Size::new(width.max(1), height.max(1))
        };
        let corner = Point::new((window.width - size.width) / 2, (window.height - size.height) / 2);
        Self { frame, window, area: Rect::at(corner, size) }
    }

    /// The frame's pixel under a point of the window.
    pub fn pixel_under(self, point: Point) -> Option<Point> {
        let within = point - self.area.top_left();
        let pixel =
            || Point::new(self.columns(within.x).start as i32, self.rows(within.y).start as i32);
        self.area.contains(point).then(pixel)
    }

    /// Makes `window` the whole window's pixels, with a black border around the frame.
    pub fn scale(self, frame: &[u32], window: &mut Vec<u32>) {
        let Size { width, height } = self.area.size();
        let pitch = self.window.width as usize;
        let frame_pitch = self.frame.width as usize;
        window.clear();
        window.resize(pitch * self.window.height as usize, 0);
        for y in 0..height {
            let start = (self.area.top + y) as usize * pitch + self.area.left as usize;
            let target = &mut window[start..start + width as usize];
            let rows = self.rows(y);
            let source = &frame[rows.start * frame_pitch..rows.end * frame_pitch];
            if self.area.size() == self.frame {
                target.copy_from_slice(source);
            } else if width > self.frame.width {
                let zoom = (width / self.frame.width) as usize;
                for (block, &pixel) in target.chunks_exact_mut(zoom).zip(source) {
                    block.fill(pixel);
                }
            } else {
                for (pixel, x) in target.iter_mut().zip(0..) {
                    let columns = self.columns(x);
                    *pixel =
                        average(source.chunks(frame_pitch).flat_map(|row| &row[columns.clone()]));
                }
            }
        }
    }

    fn columns(self, x: i32) -> Range<usize> {
        covered(x, self.frame.width, self.area.width())
    }

    fn rows(self, y: i32) -> Range<usize> {
        covered(y, self.frame.height, self.area.height())
    }
}

/// The frame's columns or rows that one of the window's stands for.
fn covered(at: i32, frame_length: i32, shown_length: i32) -> Range<usize> {
    let first = at * frame_length / shown_length;
    let end = ((at + 1) * frame_length / shown_length).max(first + 1);
    first as usize..end as usize
}

fn average<'a>(pixels: impl Iterator<Item = &'a u32>) -> u32 {
    let mut sums = [0_u64; 4];
    let mut count = 0;
    for pixel in pixels {
        for (sum, channel) in sums.iter_mut().zip(pixel.to_be_bytes()) {
            *sum += u64::from(channel);
        }
        count += 1;
    }
    u32::from_be_bytes(sums.map(|sum| (sum / count) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scaled(frame: &[u32], size: (i32, i32), window: (i32, i32)) -> Vec<u32> {
        let mut pixels = vec![9; 3];
        let placement = Placement::new(Size::new(size.0, size.1), Size::new(window.0, window.1));
        placement.scale(frame, &mut pixels);
        pixels
    }

    #[test]
    fn pixels_stay_whole_and_even_where_they_fit() {
        assert_eq!(scaled(&[1, 2], (2, 1), (2, 1)), [1, 2]);
        assert_eq!(scaled(&[1, 2], (2, 1), (3, 1)), [1, 2, 0]);
        let row = [0, 1, 1, 2, 2, 0, 0];
        assert_eq!(scaled(&[1, 2], (2, 1), (7, 2)), [row, row].concat());
    }

    #[test]
    fn shrinking_dims_a_thin_line_and_does_not_lose_it() {
        let line = [0, 0xFFFFFF, 0, 0];
        assert_eq!(scaled(&[line, line].concat(), (4, 2), (2, 1)), [0x7F7F7F, 0]);
        assert_eq!(scaled(&[8; 6], (6, 1), (0, 0)), [8]);
        assert_eq!(scaled(&[8; 6], (1, 6), (1, 2)), [8, 8]);
    }

    #[test]
    fn the_mouse_lands_on_the_pixel_shown() {
        let pixel = |x, y, width, height| {
            Placement::new(Size::new(800, 600), Size::new(width, height))
                .pixel_under(Point::new(x, y))
        };
        assert_eq!(pixel(100, 50, 1000, 700), Some(Point::new(0, 0)));
        assert_eq!(pixel(899, 649, 1000, 700), Some(Point::new(799, 599)));
        assert_eq!(pixel(99, 50, 1000, 700), None);
        assert_eq!(pixel(900, 50, 1000, 700), None);
        assert_eq!(pixel(2399, 5, 2400, 1800), Some(Point::new(799, 1)));
        assert_eq!(pixel(10, 60, 400, 400), Some(Point::new(20, 20)));
    }
}
