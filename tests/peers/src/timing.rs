//! Timing: contenders take turns in one process, and each keeps its quickest sample.

use std::time::{Duration, Instant};

/// A name, and a function that does one batch of the row's work.
pub type Contender<'a> = (String, Box<dyn FnMut() + 'a>);

pub fn contender<'a>(name: &str, batch: impl FnMut() + 'a) -> Contender<'a> {
    (name.into(), Box::new(batch))
}

/// Times are nanoseconds an operation.
pub struct Row {
    pub kind: &'static str,
    pub name: String,
    pub ours: f64,
    pub peers: Vec<(String, f64)>,
}

impl Row {
    pub fn best_peer(&self) -> Option<(&str, f64)> {
        self.peers
            .iter()
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(name, time)| (name.as_str(), *time))
    }
}

pub struct Bench {
    pub rows: Vec<Row>,
    time_per_contender: Duration,
    only: String,
}

/// A turn is a few batches, so that the later ones find the caches as their owner left them.
const TURN: Duration = Duration::from_millis(2);

impl Bench {
    pub fn new(quick: bool, only: String) -> Self {
        Self {
            rows: Vec::new(),
            time_per_contender: Duration::from_millis(if quick { 50 } else { 400 }),
            only,
        }
    }

    pub fn wants(&self, kind: &str, name: &str) -> bool {
        format!("{kind} {name}").contains(&self.only)
    }

    /// The first contender is ours. A batch is `operations` operations.
    pub fn time(
        &mut self,
        kind: &'static str,
        name: &str,
        operations: usize,
        mut contenders: Vec<Contender>,
    ) {
        if !self.wants(kind, name) {
            return;
        }
        // A first batch may do work that is done only once, and could use up all of a quick run.
        for (_, batch) in &mut contenders {
            batch();
        }
        let mut best = vec![Duration::MAX; contenders.len()];
        let mut spent = vec![Duration::ZERO; contenders.len()];
        while spent.iter().any(|&time| time < self.time_per_contender) {
            for (index, (_, batch)) in contenders.iter_mut().enumerate() {
                let turn_ends = (spent[index] + TURN).min(self.time_per_contender);
                while spent[index] < turn_ends {
                    let start = Instant::now();
                    batch();
                    let time = start.elapsed();
                    best[index] = best[index].min(time);
                    spent[index] += time;
                }
            }
        }
        let per_operation =
            |time: Duration| (time.as_nanos() as f64 / operations as f64 * 10.0).round() / 10.0;
        let mut times: Vec<_> = contenders
            .into_iter()
            .map(|(name, _)| name)
            .zip(best.into_iter().map(per_operation))
            .collect();
        self.rows.push(Row { kind, name: name.into(), ours: times.remove(0).1, peers: times });
    }

    /// A row with no peer.
    pub fn report<T>(
        &mut self,
        kind: &'static str,
        name: &str,
        operations: usize,
        mut operation: impl FnMut(usize) -> T,
    ) {
        let batch = || {
            for index in 0..operations {
                std::hint::black_box(operation(index));
            }
        };
        self.time(kind, name, operations, vec![contender("ours", batch)]);
    }
}
