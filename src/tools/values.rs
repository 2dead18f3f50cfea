//! The values of flags, of scripts and of the page's address, read from text.

use std::str::FromStr;

use anyhow::{Context, Result, bail};

use super::{BitsPerPixel, Method};
use crate::{Point, Rect, Size};

/// Exactly `N` numbers, with commas between them.
pub fn numbers<T: FromStr, const N: usize>(text: &str) -> Option<[T; N]> {
    let numbers: Option<Vec<T>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

pub fn position(text: &str) -> Result<Point> {
    let [x, y] = numbers(text)
        .with_context(|| format!("`{text}` is not two whole numbers; write X,Y, as in 50,-20"))?;
    Ok(Point::new(x, y))
}

pub fn size(text: &str) -> Result<Size> {
    let parse = |(width, height)| Some(Size::new(at_least(width, 1)?, at_least(height, 1)?));
    text.split_once(['x', 'X']).and_then(parse).context("write a width and a height, as in 64x64")
}

/// A number that is no less than `least`.
pub fn at_least<T: FromStr + PartialOrd>(text: &str, least: T) -> Option<T> {
    text.parse().ok().filter(|number| *number >= least)
}

pub fn max_points(text: &str) -> Result<usize> {
    Ok(at_least(text, 3_u32).context("write a whole number from 3")? as usize)
}

pub fn method(text: &str) -> Result<Method> {
    match text {
        "classic" => Ok(Method::Classic),
        "exact" => Ok(Method::Exact),
        _ => bail!("write classic or exact"),
    }
}

pub fn depth(text: &str) -> Result<BitsPerPixel> {
    match text {
        "16" => Ok(BitsPerPixel::Sixteen),
        "32" => Ok(BitsPerPixel::ThirtyTwo),
        _ => bail!("write 16 or 32"),
    }
}

pub fn frame(text: &str) -> Result<Rect> {
    match numbers(text) {
        Some([x, y, width @ 1..=i32::MAX, height @ 1..=i32::MAX]) => {
            Ok(Rect::at(Point::new(x, y), Size::new(width, height)))
        }
        _ => bail!("write the left, top, width and height, as in 64,0,32,32"),
    }
}

pub fn frame_text(area: Rect) -> String {
    format!("{},{},{}", area.top_left(), area.width(), area.height())
}
