//! The cases of each step. A list starts with its smallest input. Its last is worth a look.

pub mod collision;
pub mod demo;
pub mod effects;
pub mod shapes;
