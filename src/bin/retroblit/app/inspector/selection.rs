//! Which pair of edges is selected, and stepping to another pair or another position.

use retroblit::{Format, Vec2};

use super::disagreement::EdgePair;
use super::findings::Finding;
use super::search::{self, Found};
use super::{Inspector, bodies};
use crate::app::ship::Ship;

impl Inspector {
    pub(super) fn pair(&self) -> EdgePair {
        let [rows, columns] = self.findings.shape();
        let chosen = self.chosen.filter(|&[row, column]| row < rows && column < columns);
        chosen.unwrap_or_else(|| self.findings.most_telling_pair())
    }

    /// The selection's place in the list of findings, or the place where it would go.
    pub(super) fn index(&self) -> usize {
        let pair = self.pair();
        self.findings.list.partition_point(|finding| finding.pair < pair) + self.chosen_dot
    }

    pub(super) fn finding(&self) -> Option<&Finding> {
        self.findings.list.get(self.index()).filter(|finding| finding.pair == self.pair())
    }

    pub(super) fn dot(&self) -> Option<Vec2> {
        self.finding()?.dot.map(|(point, _)| point)
    }

    pub fn choose(&mut self, pair: Option<EdgePair>) {
        self.chosen = pair;
        self.chosen_dot = 0;
    }

    pub(super) fn choose_finding(&mut self, index: usize) {
        self.choose(Some(self.findings.list[index].pair));
        self.chosen_dot = index - self.index();
    }

    pub(super) fn step_pair(&mut self, backwards: bool) {
        let count = self.findings.pair_count();
        let columns = self.findings.shape()[1] as u64;
        let step = if backwards { count - 1 } else { 1 };
        let next = (self.findings.ordinal(self.pair()) + step) % count;
        self.choose(Some([(next / columns) as usize, (next % columns) as usize]));
    }

    pub(super) fn step_finding(&mut self, backwards: bool) {
        let count = self.findings.list.len();
        if count > 0 {
            let step = if backwards { count - 1 } else { usize::from(self.finding().is_some()) };
            self.choose_finding((self.index() + step) % count);
        }
    }

    pub(super) fn go_to_trouble<F: Format>(&mut self, ships: &mut [Ship<F>; 2], backwards: bool) {
        let start = self.searched_to.take().unwrap_or(ships[0].position);
        match search::next_trouble(bodies(ships), start, backwards) {
            Found::At(position) => {
                ships[0].position = position;
                self.choose(None);
                self.camera_follows = true;
            }
            Found::Nowhere => {
                self.notice = Some("Classic is right at every position, and never stops.".into());
            }
            Found::NotYet(count, last) => {
                self.searched_to = Some(last);
                self.notice = Some(format!("Nothing in the next {count} positions. W looks on."));
            }
        }
    }
}
