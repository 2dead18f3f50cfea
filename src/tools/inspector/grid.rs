//! The grid of all the pairs of edges, with a row for each edge of A and a column for each of B.
//! With many edges, a cell stands for a block of pairs and shows the most important of them.

use super::findings::{Findings, Outcome};
use crate::tools::Method;
use crate::tools::disagreement::EdgePair;

/// The most rows, and the most columns.
const MOST_CELLS: usize = 25;

pub struct Grid {
    pub heading: String,
    /// How many edges of A and of B a cell stands for.
    pub block: [usize; 2],
    pub rows: Vec<Vec<Cell>>,
    /// The outcomes that the method can have.
    pub legend: &'static [Outcome],
    pub notes: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Cell {
    /// The pair that a click selects.
    pub pair: EdgePair,
    pub outcome: Outcome,
    pub is_selected: bool,
}

impl Grid {
    pub fn new(findings: &Findings, selected: EdgePair) -> Self {
        let [edges_a, edges_b] = findings.shape();
        let block = findings.shape().map(|edges| edges.div_ceil(MOST_CELLS));
        let plain = |pair| Cell { pair, outcome: findings.plain_outcome(pair), is_selected: false };
        let row = |a| (0..edges_b).step_by(block[1]).map(|b| plain([a, b])).collect();
        let mut rows: Vec<Vec<Cell>> = (0..edges_a).step_by(block[0]).map(row).collect();
        for finding in &findings.list {
            let [a, b] = finding.pair;
            let cell = &mut rows[a / block[0]][b / block[1]];
            if finding.outcome > cell.outcome {
                (cell.pair, cell.outcome) = (finding.pair, finding.outcome);
            }
        }
        rows[selected[0] / block[0]][selected[1] / block[1]].is_selected = true;

        let (legend, count) = legend_and_count(findings);
        let mut notes = vec![count];
        if block != [1, 1] {
            notes.push(format!("A cell is {} x {} pairs.", block[0], block[1]));
        }
        let heading = format!("All {edges_a} x {edges_b} pairs of edges");
        Self { heading, block, rows, legend, notes }
    }
}

fn legend_and_count(findings: &Findings) -> (&'static [Outcome], String) {
    use Outcome::{BoxesApart, Fault, Hit, Miss, NeverReached, Rejected};
    let dots = findings.list.iter().filter(|finding| finding.dot.is_some()).count();
    if findings.method == Method::Exact {
        return (&[Hit, BoxesApart], format!("Dots: {dots}"));
    }
    let tried = findings.classic_hit.map_or(findings.pair_count(), |hit| findings.ordinal(hit) + 1);
    let legend = &[BoxesApart, Miss, Rejected, Hit, Fault, NeverReached];
    (legend, format!("Tried: {tried}. Dots: {dots}."))
}
