//! The traits that programs may rely on. Losing one fails to compile.

use std::fmt::Debug;
use std::hash::Hash;

use retroblit::*;

fn shareable<T: Clone + Debug + PartialEq + Send + Sync>() {}
fn map_key<T: Clone + Debug + Eq + Hash + Send + Sync>() {}

const _: [fn(); 12] = [
    shareable::<(Surface, Sprite, Screen, Picture)>,
    shareable::<(Surface<Xrgb8888>, Sprite<Xrgb8888>, Screen<Xrgb8888>)>,
    shareable::<(Vec2, Transform, Detail, BoundingCircle)>,
    shareable::<(Contact, Sweep, RayHit)>,
    shareable::<(classic::Probe, classic::Dot, classic::Line)>,
    shareable::<Input>,
    map_key::<(Point, Size, Rect)>,
    map_key::<(Color, ColorKey, Font, Rgb565, Xrgb8888)>,
    map_key::<(Outline, Body, Mask)>,
    map_key::<(Relation, Fit)>,
    map_key::<(classic::Segment, classic::Fault, classic::Verdict, classic::DotColor)>,
    map_key::<(Key, Event)>,
];
