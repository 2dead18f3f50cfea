//! The pixels inside an outline, a row at a time.

use std::ops::ControlFlow;

use crate::collision::Outline;
use crate::collision::predicates::Octagon;
use crate::geometry::Point;
use crate::geometry::polygon::row_crossing;

impl Outline {
    /// The runs of pixels in row `y` whose centres are inside, from left to right. A centre on an
    /// edge belongs to the right-hand side, as in [`fill_polygon`](crate::Surface::fill_polygon).
    pub fn spans(&self, y: i32) -> Vec<std::ops::Range<i32>> {
        let mut crossings = Vec::new();
        let row = Octagon::of([Point::new(self.bounds().left, y).into()]).to_the_right();
        let _ = self.edge_tree.search(&row, |index| {
            let edge = self.edges[index];
            crossings.extend(row_crossing([edge.from, edge.to], y));
            ControlFlow::Continue(())
        });
        crossings.sort_unstable();
        crossings
            .chunks_exact(2)
            .map(|pair| pair[0]..pair[1])
            .filter(|span| !span.is_empty())
            .collect()
    }
}
