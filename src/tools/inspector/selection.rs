//! Which pair of edges is selected, and stepping to another pair.

use super::{Camera, Inspector};
use crate::Vec2;
use crate::tools::disagreement::EdgePair;

impl Inspector {
    pub(super) fn pair(&self) -> EdgePair {
        let [rows, columns] = self.findings.shape();
        let chosen = self.choices.pair.filter(|&[row, column]| row < rows && column < columns);
        chosen.unwrap_or_else(|| self.findings.most_telling_pair())
    }

    /// The selected pair's dots.
    pub(super) fn dots(&self) -> impl Iterator<Item = Vec2> {
        self.findings.of_pair(self.pair()).iter().filter_map(|finding| finding.dot)
    }

    pub(super) fn step_pair(&mut self, backwards: bool) {
        let count = self.findings.pair_count();
        let columns = self.findings.shape()[1] as u64;
        let step = if backwards { count - 1 } else { 1 };
        let next = (self.findings.ordinal(self.pair()) + step) % count;
        self.choices.pair = Some([(next / columns) as usize, (next % columns) as usize]);
    }

    pub(super) fn step_finding(&mut self, backwards: bool) {
        let current = self.pair();
        let pairs = || self.findings.list.iter().map(|finding| finding.pair);
        let next = match backwards {
            false => pairs().find(|&pair| pair > current).or(pairs().next()),
            true => pairs().rfind(|&pair| pair < current).or(pairs().next_back()),
        };
        self.choices.pair = next.or(self.choices.pair);
        let is_hidden = |&dot: &Vec2| self.on_screen(dot) != self.view().to_screen(dot);
        let dot = self.dots().next().filter(is_hidden);
        if let Some(dot) = dot.filter(|_| self.choices.camera.is_some()) {
            self.choices.camera = Some(Camera::new(dot, self.camera().zoom));
        }
    }
}
