//! Saves the pictures of the scenes and the mistakes in docs/course. It is for people who edit the
//! docs: `cargo run --manifest-path examples/learn/Cargo.toml --example figures`

fn main() -> anyhow::Result<()> {
    course::figures::save_all()
}
