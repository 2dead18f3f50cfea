//! Exact collision. It works in integers, so no answer depends on rounding.
//!
//! Read the three folders in this order. Each imports only from those before it, and its `mod.rs`
//! gives the order of its files.
//!
//! 1. `predicates` has the small exact tests on points and edges, and the tree that finds which
//!    edges are near each other. An [`Outline`](super::Outline) is built from these parts.
//! 2. `queries` asks about bodies that stand still: whether they hit, where, and how far apart
//!    they are. If you read only one file, read `queries/overlap.rs`.
//! 3. `moving` asks how far a body can go, and builds sliding and walking on the answer.

pub(super) mod moving;
pub(super) mod predicates;
pub(super) mod queries;
