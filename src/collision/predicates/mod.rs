//! The exact tests that everything else is built from. Nothing here knows about outlines.
//!
//! Read `integer` first, for points, fractions and segments. `wedge` says whether two corners
//! overlap. `octagon` is a bounding shape, and `tree` uses it to skip the edges that are far apart.

mod integer;
mod octagon;
mod tree;
mod wedge;

pub(crate) use integer::{ExactPoint, Fraction, Point64, Segment64};
pub(crate) use octagon::Octagon;
pub(crate) use tree::{Item, PairSearch, Tree, search_pairs};
pub(crate) use wedge::{SidedEdge, Wedge};
