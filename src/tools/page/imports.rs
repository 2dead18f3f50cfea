//! Checking that a page can give a module every function that the module asks for.

use anyhow::{Context, Result, ensure};
use wasmparser::{Parser, Payload};

pub fn check(module: &[u8]) -> Result<()> {
    let mut missing = Vec::new();
    for section in Parser::new(0).parse_all(module) {
        let section = section.ok().context("the built game is damaged; run `cargo clean`")?;
        let Payload::ImportSection(imports) = section else { continue };
        for import in imports.into_imports().flatten() {
            if import.module != "wasi_snapshot_preview1" || import.name.starts_with("sock_") {
                missing.push(format!("{}::{}", import.module, import.name));
            }
        }
    }
    missing.truncate(5);
    ensure!(
        missing.is_empty(),
        "the game calls {}, which a page cannot give it; a page has files, clocks and the window, \
         but no sockets, C libraries or wasm-bindgen, so leave that code out under \
         `cfg(not(target_os = \"wasi\"))`",
        missing.join(", ")
    );
    Ok(())
}
