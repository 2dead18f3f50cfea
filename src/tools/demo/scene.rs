//! What the user has chosen in the demo, apart from the ships' files.
//!
//! The command that S prints and the web page's address are both written from a [`Scene`]. Opening
//! either gives the same picture, which then behaves in the same way. So anything that a key or a
//! click can change must either be here or follow from what is here. The one exception is what a
//! closed inspector remembers, which shows nowhere.

use anyhow::{Result, ensure};

use super::settings::SETTINGS;
use crate::Point;
use crate::tools::inspector::Choices;
use crate::tools::{BitsPerPixel, Method};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub positions: [Point; 2],
    pub method: Method,
    pub depth: BitsPerPixel,
    /// The most points for each ship, if it is traced.
    pub max_points: [Option<usize>; 2],
    pub shows_magnifier: bool,
    /// `None` while the inspector is closed.
    pub inspector: Option<Choices>,
}

/// The tutorial's scene.
impl Default for Scene {
    fn default() -> Self {
        Self {
            positions: [Point::new(50, 50), Point::new(600, 400)],
            method: Method::Classic,
            depth: BitsPerPixel::Sixteen,
            max_points: [None; 2],
            shows_magnifier: false,
            inspector: None,
        }
    }
}

impl Scene {
    /// The choices within the inspector. Asking for them opens it.
    pub fn choices(&mut self) -> &mut Choices {
        self.inspector.get_or_insert_default()
    }

    /// The name and value of each setting that has one. A switch has an empty value.
    pub fn settings(&self) -> Vec<(&'static str, String)> {
        SETTINGS.iter().filter_map(|it| Some((it.name, (it.write)(self)?))).collect()
    }

    /// Fails if the chosen pair is not among the edges of two outlines with these counts.
    pub fn check_pair(&self, [edges_a, edges_b]: [usize; 2]) -> Result<()> {
        let [a, b] = self.inspector.and_then(|choices| choices.pair).unwrap_or_default();
        ensure!(
            a < edges_a && b < edges_b,
            "the outlines have {edges_a} and {edges_b} edges; choose numbers below those"
        );
        Ok(())
    }
}
