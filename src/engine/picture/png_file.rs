//! PNG: the check before decoding, and writing.

use std::io::Cursor;

use anyhow::Result;
use png::{BitDepth, ColorType, Transformations};

use super::{Indices, Picture, checked_size, damaged};
use crate::engine::{Color, Palette};

/// The most that deflate can shrink its input by.
const BEST_COMPRESSION: i64 = 1032;
const PALETTE_TYPE: u8 = 3;

pub(super) fn decode(bytes: &[u8]) -> Result<Picture> {
    let number = |at: usize| {
        let field = bytes.get(at..).and_then(<[u8]>::first_chunk);
        field.map(|&field| u32::from_be_bytes(field)).ok_or_else(|| damaged("it ends too soon"))
    };
    if number(12)?.to_be_bytes() != *b"IHDR" {
        return Err(damaged("it has no header"));
    }
    let size = checked_size(number(16)?.into(), number(20)?.into())?;
    let [depth, color_type, ..] = number(24)?.to_be_bytes();
    let channels = match color_type {
        2 => 3,
        4 => 2,
        6 => 4,
        _ => 1,
    };

    // A chunk is a length, a name, the data and a checksum. A whole file ends with IEND.
    let mut at = 8;
    let mut packed = 0;
    loop {
        let length = number(at)?;
        match &number(at + 4)?.to_be_bytes() {
            b"IEND" => break,
            // The png crate panics on these.
            b"PLTE" if color_type == PALETTE_TYPE && (length % 3 != 0 || length > 3 * 256) => {
                return Err(damaged(format!("no palette has {length} bytes")));
            }
            b"IDAT" => packed += i64::from(length),
            _ => {}
        }
        at = at.saturating_add(12).saturating_add(length as usize);
    }
    if packed * BEST_COMPRESSION * 8
        < i64::from(size.width * size.height) * channels * i64::from(depth)
    {
        return Err(damaged(format!("it has too little data for {size} pixels")));
    }
    let mut picture = Picture::new(size, decode_rgba(bytes)?);
    if color_type == PALETTE_TYPE {
        picture.indices = Some(decode_indices(bytes)?.into());
    }
    Ok(picture)
}

fn decode_rgba(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    // Every kind of file then comes out as grey or as colour, with alpha, at 8 or 16 bits.
    decoder.set_transformations(Transformations::EXPAND | Transformations::ALPHA);
    decoder.set_ignore_text_chunk(true);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    if frame.bit_depth == BitDepth::Sixteen {
        // 65,535 is 255 times 257.
        let narrow = |&wide: &[u8; 2]| ((u32::from(u16::from_be_bytes(wide)) + 128) / 257) as u8;
        samples = samples.as_chunks().0.iter().map(narrow).collect();
    }
    if frame.color_type == ColorType::GrayscaleAlpha {
        let widen = |&[grey, alpha]: &[u8; 2]| [grey, grey, grey, alpha];
        samples = samples.as_chunks().0.iter().flat_map(widen).collect();
    }
    Ok(samples)
}

/// Decodes the file again, without looking its indices up.
fn decode_indices(bytes: &[u8]) -> Result<Indices> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(damaged)?;
    let mut packed = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut packed).map_err(damaged)?;
    // A byte holds one pixel or several, with the first in its highest bits.
    let bits = frame.bit_depth as usize;
    let index = |row: &[u8], x: usize| (row[x * bits / 8] << (x * bits % 8)) >> (8 - bits);
    let rows = packed.chunks_exact(frame.line_size);
    let values = rows.flat_map(|row| (0..frame.width as usize).map(move |x| index(row, x)));
    let entries = reader.info().palette.as_deref().unwrap_or_default().chunks_exact(3);
    let colors: Vec<_> = entries.map(|rgb| Color::new(rgb[0], rgb[1], rgb[2])).collect();
    Ok(Indices { palette: Palette::new(&colors)?, values: values.collect() })
}

pub(super) fn encode(picture: &Picture) -> Result<Vec<u8>> {
    let width = picture.size.width as u32;
    let height = picture.size.height as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.rgba)?;
    writer.finish()?;
    Ok(bytes)
}
