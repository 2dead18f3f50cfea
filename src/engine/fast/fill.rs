//! Filling one long run of pixels.

use fearless_simd::{Level, dispatch};

use super::Lane;

const CACHE_LINE_BYTES: usize = 64;

/// Does what `pixels.fill(value)` does. The compiler turns that into vectors by itself.
pub fn fill<T: Lane>(pixels: &mut [T], value: T) {
    if value == T::default() {
        // A known zero compiles to memset, which beats vector stores on what outgrows the cache.
        return pixels.fill(T::default());
    }
    // Wide stores are quickest from the start of a cache line.
    let before_line = pixels.as_ptr().align_offset(CACHE_LINE_BYTES).min(pixels.len());
    let (head, rest) = pixels.split_at_mut(before_line);
    head.fill(value);
    dispatch!(Level::new(), _ => rest.fill(value));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_the_plain_fill_at_every_length_and_alignment() {
        for start in 0..32 {
            for end in start..130 {
                for value in [0_u16, 0x1234] {
                    let mut expected = [7; 140];
                    expected[start..end].fill(value);
                    let mut actual = [7; 140];
                    fill(&mut actual[start..end], value);
                    assert_eq!(actual, expected);
                }
            }
        }
    }
}
