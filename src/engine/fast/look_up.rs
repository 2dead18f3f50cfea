//! From indices to colours.

use crate::engine::{Format, Indexed8, Palette, Surface};
use crate::geometry::{Point, Rect};

/// Eight indices are read with one load, and their pixels are written together.
pub fn blit_indexed<F: Format>(
    surface: &mut Surface<F>,
    source: &Surface<Indexed8>,
    area: Rect,
    at: Point,
    palette: &Palette,
) {
    let Some(mut rows) = surface.clipped_rows(source, area, at) else { return };
    let packed = palette.map(F::pack);
    for y in 0..rows.height {
        let (target, source) = rows.row(y);
        let (target_groups, target_rest) = target.as_chunks_mut::<8>();
        let (source_groups, source_rest) = source.as_chunks::<8>();
        for (pixels, &indices) in target_groups.iter_mut().zip(source_groups) {
            let indices = u64::from_le_bytes(indices);
            *pixels = std::array::from_fn(|n| packed[usize::from((indices >> (8 * n)) as u8)]);
        }
        for (pixel, &index) in target_rest.iter_mut().zip(source_rest) {
            *pixel = packed[usize::from(index)];
        }
    }
}
