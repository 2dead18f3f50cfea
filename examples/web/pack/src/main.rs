//! `pack MODULE.wasm OUT.html`: writes the page as one file that asks for no other.

use std::io::Write;

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

/// They become one module, in this order.
const SCRIPTS: [&str; 7] = [
    include_str!("../../../../src/tools/page/js/common.js"),
    include_str!("../../js/dom.js"),
    include_str!("../../js/findings.js"),
    include_str!("../../js/keys.js"),
    include_str!("../../js/pointers.js"),
    include_str!("../../js/ships.js"),
    include_str!("../../js/main.js"),
];

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, page] = &arguments[..] else { bail!("usage: pack MODULE.wasm OUT.html") };

    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).no_modules(true)?.remove_name_section(true);
    let mut output = bindgen.generate_output()?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&output.wasm_mut().emit_wasm())?;

    let html = include_str!("../../page.html")
        .replace("/* page.css */", include_str!("../../page.css"))
        .replace("/* scripts */", &SCRIPTS.join("\n"))
        .replace("/* bindings */", output.js())
        .replace("<!-- module -->", &BASE64_STANDARD.encode(packed.finish()?));
    std::fs::write(page, &html).with_context(|| page.display().to_string())?;
    println!("wrote {}, {} KB", page.display(), html.len() / 1000);
    Ok(())
}
