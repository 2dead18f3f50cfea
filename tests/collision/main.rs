//! Tests of outlines, the four collision methods and the tracer, through the public interface.

#[path = "../common/mod.rs"]
mod common;

mod classic;
mod exact;
mod hero;
mod many_walls;
mod masks;
mod moving;
mod one_way;
mod oracle;
mod outline_files;
mod platforms;
mod properties;
mod tiles;
mod trace;
