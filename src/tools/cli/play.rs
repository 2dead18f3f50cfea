//! The flags that say how to play an app: in a window, or from a script to a file.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::paths;
use crate::files;
use crate::tools::host::{Playback, Script};
use crate::tools::terminal;

const MAX_SCRIPT_MIB: u64 = 16;

#[derive(Args, Clone)]
pub struct PlayFlags {
    /// Whole-number window zoom
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(i32).range(1..=8))]
    scale: i32,
    /// Play keys and mouse from a text file, with lines such as `hold right+down 60`, `press i`,
    /// `wait 30`, `click 400,300` and `drag 100,100 500,400`
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Open no window, and write the last frame as .bmp or .png
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// Open no window, and write the script's frames as a GIF
    #[arg(long, value_name = "FILE.gif", requires = "script")]
    record: Option<PathBuf>,
}

impl PlayFlags {
    /// `inputs` are the files that no output may replace.
    pub fn load(&self, mut inputs: Vec<PathBuf>, command: String) -> Result<Playback> {
        inputs.extend(self.script.clone());
        paths::check_outputs(&inputs, self.screenshot.iter().chain(&self.record))?;
        paths::ensure_extension(&self.record, &["gif"])?;
        paths::ensure_extension(&self.screenshot, paths::PICTURE)?;
        if self.scale != 1 && (self.screenshot.is_some() || self.record.is_some()) {
            terminal::warning("--scale zooms only a window, so the file is written at 800x600");
        }
        let script = match &self.script {
            Some(path) => files::read(path, MAX_SCRIPT_MIB, Script::parse)?,
            None => Script::default(),
        };
        Ok(Playback {
            scale: self.scale,
            script,
            screenshot: self.screenshot.clone(),
            record: self.record.clone(),
            command,
        })
    }
}
