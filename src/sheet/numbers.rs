//! Numbers of pixels, as other programs write them.

use serde::Deserialize;

/// A whole number, which may be written as 12 or as 12.0.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct Whole(pub i32);

impl TryFrom<f64> for Whole {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        if number.fract() == 0.0 && number.abs() < 1e9 {
            Ok(Self(number as i32))
        } else {
            Err(format!("{number} is no whole number of pixels"))
        }
    }
}

/// A packer that scales its sprites can write a fraction. Pixi rounds it down, and so do we.
pub fn rounded_down(number: f64) -> i32 {
    number.floor() as i32
}

/// A number for JSON, which is written with no `.0` if it is whole.
#[cfg(feature = "cli")]
pub fn number(value: f64) -> serde_json::Value {
    Whole::try_from(value).map_or(value.into(), |whole| whole.0.into())
}
