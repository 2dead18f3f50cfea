//! The traits that programs may rely on. Losing one fails to compile.

use std::error::Error;
use std::fmt::{Binary, Debug, Display, LowerExp, UpperExp};
use std::hash::Hash;
use std::iter::{Product, Sum};
use std::ops::*;
use std::str::FromStr;

use retroblit::*;

fn shareable<T: Clone + Debug + PartialEq + Send + Sync>() {}
fn map_key<T: Clone + Debug + Eq + Hash + Send + Sync>() {}

const _: [fn(); 15] = [
    shareable::<(Surface, Sprite, Screen, Picture)>,
    shareable::<(Surface<Xrgb8888>, Sprite<Xrgb8888>, Screen<Xrgb8888>)>,
    shareable::<(Vec2, Transform, Detail, BoundingCircle)>,
    shareable::<(Contact, Sweep, RayHit)>,
    shareable::<(Mover, Touch, Touches, Platform, Style)>,
    shareable::<(classic::Probe, classic::Dot, classic::Line)>,
    shareable::<Input>,
    shareable::<(AlphaSprite, AlphaSprite<Xrgb8888>)>,
    map_key::<Blend>,
    map_key::<(Point, Size, Rect)>,
    map_key::<(Color, ColorKey, Font, Rgb565, Xrgb8888)>,
    map_key::<(Outline, Body, Mask)>,
    map_key::<(Relation, Fit)>,
    map_key::<(classic::Segment, classic::Fault, classic::Verdict, classic::DotColor)>,
    map_key::<(Key, Event)>,
];

#[cfg(feature = "atlas")]
const _: fn() = shareable::<(AtlasFrame, Outlines)>;

fn copyable<T: Copy>() {}
fn has_default<T: Default>() {}

const _: [fn(); 2] = [copyable::<(Mover, Touch, Touches)>, has_default::<Touches>];

/// What generic code may do with a `Format::Pixel`, as its documentation lists it. Most of these
/// come by way of fearless_simd, which is why Cargo.toml pins its version.
fn pixel_operations<F: Format>() {
    plain_value::<F::Pixel>();
    arithmetic::<F::Pixel, F::Pixel>();
    arithmetic::<F::Pixel, &F::Pixel>();
    shifts::<F::Pixel, usize>();
    shifts::<F::Pixel, &usize>();
    converts_from::<F::Pixel, u8, i8>();
    converts_from::<F::Pixel, u16, i16>();
    converts_from::<F::Pixel, u32, i32>();
    converts_from::<F::Pixel, u64, i64>();
    converts_from::<F::Pixel, u128, i128>();
    converts_from::<F::Pixel, usize, isize>();
}

const _: fn() = pixel_operations::<Rgb565>;
const _: fn(Color) -> u16 = Rgb565::pack;
const _: fn(Color) -> u32 = Xrgb8888::pack;

fn plain_value<T>()
where
    T: Copy + Default + Ord + Send + Sync + 'static,
    T: Debug + Display + Binary + LowerExp + UpperExp + FromStr,
    T: Not<Output = T> + From<bool> + Into<u32>,
{
}

fn arithmetic<T, Other>()
where
    T: Add<Other, Output = T> + Sub<Other, Output = T> + Mul<Other, Output = T>,
    T: Div<Other, Output = T> + Rem<Other, Output = T>,
    T: BitAnd<Other, Output = T> + BitOr<Other, Output = T> + BitXor<Other, Output = T>,
    T: AddAssign<Other> + SubAssign<Other> + MulAssign<Other> + DivAssign<Other> + RemAssign<Other>,
    T: BitAndAssign<Other> + BitOrAssign<Other> + BitXorAssign<Other>,
    T: Sum<Other> + Product<Other>,
{
}

fn shifts<T, By>()
where
    T: Shl<By, Output = T> + Shr<By, Output = T> + ShlAssign<By> + ShrAssign<By>,
{
}

fn converts_from<T, Unsigned, Signed>()
where
    T: TryFrom<Unsigned, Error: Copy + Error + Eq> + TryFrom<Signed, Error: Copy + Error + Eq>,
{
}
