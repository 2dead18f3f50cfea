//! BMP: the check before decoding, the choice of decoder, and writing.
//!
//! The bmp crate gets only the plainest files, because it turns top-down ones over, accepts
//! cut-off ones and trusts the header's size. The rest go to the image crate under a rewritten
//! V4 header, since it knows no OS/2 2.x header and no alpha outside bit fields.

use std::io::Cursor;

use anyhow::{Result, bail};
use image::codecs::bmp::{BmpDecoder, BmpEncoder};
use image::{ExtendedColorType, ImageDecoder};

use super::ground::{corners, share};
use super::{Indices, Picture, checked_size, damaged};
use crate::engine::{Color, Palette};
use crate::geometry::{Rect, Size};

const FILE_HEADER: usize = 14;
const OS2_HEADER: usize = 12;
const INFO_HEADER: usize = 40;
const V4_HEADER: usize = 108;

const UNCOMPRESSED: u32 = 0;
const RLE8: u32 = 1;
const RLE4: u32 = 2;
const BIT_FIELDS: u32 = 3;
const ALPHA_BIT_FIELDS: u32 = 6;

const RGB_MASKS: [u32; 3] = [0xFF_0000, 0xFF00, 0xFF];

/// A file whose size is within the limits and, unless compressed, whose pixels are all there.
struct Checked<'a> {
    size: Size,
    top_down: bool,
    bits: u32,
    compression: u32,
    /// Red, green, blue and alpha, if `compression` is `BIT_FIELDS`.
    masks: [u32; 4],
    /// Whether the header says that the pixels have alpha.
    declares_alpha: bool,
    palette: Vec<Color>,
    data: &'a [u8],
    /// 24 bits, bottom-up, with the commonest header and no palette.
    is_plain: bool,
}

pub(super) fn decode(bytes: &[u8]) -> Result<Picture> {
    let file = check(bytes)?;
    if file.is_plain {
        let image = bmp::from_reader(&mut &*bytes).map_err(damaged)?;
        let pixels = image.coordinates().map(|(x, y)| image.get_pixel(x, y));
        return Ok(Picture::opaque(file.size, pixels.map(|p| Color::new(p.r, p.g, p.b))));
    }
    if file.bits <= 8 {
        return decode_indices(&file);
    }
    let mut picture = Picture::new(file.size, decode_rgba(&file)?);
    if picture.has_alpha && !means_its_alpha(&picture, file.declares_alpha) {
        for pixel in picture.rgba.chunks_exact_mut(4) {
            pixel[3] = 255;
        }
        picture.has_alpha = false;
    }
    Ok(picture)
}

/// This calls the decoder itself. `image::ImageReader` would be shorter, but it brings that crate's
/// colour management into every program.
fn decode_rgba(file: &Checked) -> Result<Vec<u8>> {
    let decoder = BmpDecoder::new(Cursor::new(file.with_v4_header())).map_err(damaged)?;
    let has_alpha = decoder.color_type().has_alpha();
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples).map_err(damaged)?;
    if has_alpha {
        return Ok(samples);
    }
    Ok(samples.as_chunks().0.iter().flat_map(|&[r, g, b]| [r, g, b, 255]).collect())
}

/// The decoder is given greys for a palette, so that each pixel comes out as its own index. It
/// leaves black the pixels that RLE skips, which rightly gives them the first colour.
fn decode_indices(file: &Checked) -> Result<Picture> {
    let greys = decode_rgba(file)?;
    let values = greys.into_iter().step_by(4).collect();
    let indices = Indices { palette: Palette::new(&file.palette)?, values };
    let colors = indices.values.iter().map(|&index| indices.palette[usize::from(index)]);
    let picture = Picture::opaque(file.size, colors);
    Ok(Picture { indices: Some(indices.into()), ..picture })
}

/// Many programs leave zeros or junk in a pixel's fourth byte. Others put alpha there, and do not
/// say so in the header.
fn means_its_alpha(picture: &Picture, declares_alpha: bool) -> bool {
    if declares_alpha {
        let is_blank = picture.rgba.iter().all(|&byte| byte == 0);
        return is_blank || picture.pixels().any(|(_, alpha)| alpha > 0);
    }
    let has_clear_corner = corners(picture).iter().any(|&(_, alpha)| alpha == 0);
    // One stray byte is over 1% of a tiny picture.
    let has_two_opaque = picture.pixels().filter(|&(_, alpha)| alpha == 255).nth(1).is_some();
    has_clear_corner && has_two_opaque && share(picture, |pixel| pixel >> 24 == 255) >= 0.01
}

pub(super) fn encode(picture: &Picture) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if picture.has_alpha {
        let [width, height] = [picture.size.width, picture.size.height].map(|side| side as u32);
        BmpEncoder::new(&mut bytes).encode(
            &picture.rgba,
            width,
            height,
            ExtendedColorType::Rgba8,
        )?;
        return Ok(bytes);
    }
    let mut image = bmp::Image::new(picture.size.width as u32, picture.size.height as u32);
    for (at, (color, _)) in Rect::from(picture.size).points().zip(picture.pixels()) {
        image.set_pixel(at.x as u32, at.y as u32, bmp::Pixel::new(color.r, color.g, color.b));
    }
    image.to_writer(&mut bytes)?;
    Ok(bytes)
}

fn check(bytes: &[u8]) -> Result<Checked<'_>> {
    let number = |at: usize, length: usize| {
        let field =
            bytes.get(at..at + length).ok_or_else(|| damaged("it ends inside its header"))?;
        anyhow::Ok(field.iter().rev().fold(0, |value, &byte| value << 8 | u32::from(byte)))
    };
    let data_start = number(10, 4)? as usize;
    let header = number(14, 4)? as usize;
    if !matches!(header, OS2_HEADER | 16..=64 | V4_HEADER | 124) {
        return Err(damaged(format!("no BMP has a header of {header} bytes")));
    }
    // An OS/2 2.x header may stop early. What it leaves out is zero.
    let optional = |at: usize| if at + 4 <= FILE_HEADER + header { number(at, 4) } else { Ok(0) };
    let (width, height, bits) = match header {
        OS2_HEADER => (number(18, 2)?, number(20, 2)?, number(24, 2)?),
        _ => (number(18, 4)?, number(22, 4)?, number(28, 2)?),
    };
    let top_down = (height as i32) < 0;
    let size = checked_size((width as i32).into(), i64::from(height as i32).abs())?;

    let (compression, masks) = match (optional(30)?, bits) {
        (UNCOMPRESSED, 32) => (BIT_FIELDS, [0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000]),
        (kind @ UNCOMPRESSED, 1 | 2 | 4 | 8 | 16 | 24) | (kind @ RLE8, 8) | (kind @ RLE4, 4) => {
            (kind, [0; 4])
        }
        // Some versions of GIMP spell out the usual layout.
        (BIT_FIELDS, 24) if [number(54, 4)?, number(58, 4)?, number(62, 4)?] == RGB_MASKS => {
            (UNCOMPRESSED, [0; 4])
        }
        (kind @ (BIT_FIELDS | ALPHA_BIT_FIELDS), 16 | 32) => {
            let alpha = if kind == ALPHA_BIT_FIELDS { number(66, 4)? } else { optional(66)? };
            (BIT_FIELDS, [number(54, 4)?, number(58, 4)?, number(62, 4)?, alpha])
        }
        (kind, _) => bail!(
            "a BMP with {bits} bits a pixel and compression {kind} is not supported; save it as a \
             24-bit BMP or a PNG"
        ),
    };

    let (Some(between), Some(data)) =
        (bytes.get(FILE_HEADER + header..data_start), bytes.get(data_start..))
    else {
        return Err(damaged("its pixels do not start where its header says"));
    };
    let colors_used = optional(46)? as usize;
    let entries = between.chunks_exact(if header == OS2_HEADER { 3 } else { 4 });
    let colors = if bits <= 8 { 1 << bits } else { 0 };
    let palette: Vec<_> =
        entries.take(colors).map(|entry| Color::new(entry[2], entry[1], entry[0])).collect();
    if bits <= 8 && palette.is_empty() {
        return Err(damaged("it has no palette"));
    }

    let needed = (size.width as usize * bits as usize).div_ceil(32) * 4 * size.height as usize;
    if !matches!(compression, RLE4 | RLE8) && data.len() < needed {
        return Err(damaged(format!(
            "{size} pixels need {needed} bytes and it has {}",
            data.len()
        )));
    }
    let is_plain_header = header == INFO_HEADER && optional(30)? == UNCOMPRESSED;
    let is_plain = bits == 24 && is_plain_header && !top_down && colors_used == 0;
    let declares_alpha = optional(30)? != UNCOMPRESSED || optional(66)? != 0;
    Ok(Checked {
        size,
        top_down,
        bits,
        compression,
        masks,
        declares_alpha,
        palette,
        data,
        is_plain,
    })
}

impl Checked<'_> {
    fn with_v4_header(&self) -> Vec<u8> {
        let greys = (0..=u8::MAX).take(self.palette.len());
        let palette: Vec<u8> = greys.flat_map(|grey| [grey, grey, grey, 0]).collect();
        let data_start = FILE_HEADER + V4_HEADER + palette.len();
        let height = if self.top_down { -self.size.height } else { self.size.height };
        let file_header = [(data_start + self.data.len()) as u32, 0, data_start as u32];
        let planes_and_bits = 1 | self.bits << 16;
        let layout = [
            V4_HEADER as u32,
            self.size.width as u32,
            height as u32,
            planes_and_bits,
            self.compression,
        ];
        let counts = [0, 0, 0, self.palette.len() as u32, 0];

        let mut bytes = b"BM".to_vec();
        bytes.extend(
            [&file_header[..], &layout, &counts, &self.masks]
                .concat()
                .into_iter()
                .flat_map(u32::to_le_bytes),
        );
        bytes.resize(FILE_HEADER + V4_HEADER, 0);
        [&bytes, &palette, self.data].concat()
    }
}
