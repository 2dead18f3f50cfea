//! The flags that say which of a picture's pixels are solid.

use std::path::Path;

use anyhow::Result;
use clap::Args;

use crate::tools::keyed_picture::KeyedPicture;
use crate::tools::terminal;
use crate::tools::transparency::{Advice, Alpha, Transparency, alpha, color_key};
use crate::{ColorKey, files};

#[derive(Args)]
pub struct TransparencyFlags {
    /// The transparent colour. A file with real alpha uses that instead [default: 000000]
    #[arg(long, value_name = "RRGGBB|corner|none", value_parser = color_key)]
    key: Option<ColorKey>,
    /// Pixels are solid from this alpha up; none ignores alpha, so the key decides [default: 128]
    #[arg(long, value_name = "N|none", value_parser = alpha)]
    alpha: Option<Alpha>,
}

impl TransparencyFlags {
    pub fn chosen(&self) -> Transparency {
        Transparency { key: self.key, alpha: self.alpha }
    }

    /// Loads a picture and prints any advice about it.
    pub fn load(&self, path: &Path) -> Result<KeyedPicture> {
        let decode = |file: &[u8]| self.chosen().decode(file);
        Ok(print_advice(path, files::read(path, files::MAX_PICTURE_MIB, decode)?))
    }
}

pub fn print_advice(name: &Path, (keyed, advice): (KeyedPicture, Option<Advice>)) -> KeyedPicture {
    if let Some(advice) = advice {
        terminal::warning(format!("{}: {advice}", name.display()));
    }
    keyed
}
