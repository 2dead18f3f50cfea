//! A whole number as other programs write it: 12, or 12.0.

use serde::Deserialize;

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
