//! Exact collision. It works in integers, so no answer depends on rounding.
//!
//! 1. `queries` asks about bodies that stand still: whether they hit, where, and how far apart
//!    they are. If you read only one file, read `queries/overlap.rs`.
//! 2. `moving` asks how far a body can go in a straight line. It is built on `queries`.
//!
//! Each folder's `mod.rs` gives the order of its files.

pub(crate) mod moving;
pub(crate) mod queries;
