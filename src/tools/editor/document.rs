//! The outline being edited: its points and their history.

use crate::Point;
use crate::tools::transparency::Transparency;

pub type Rings = Vec<Vec<Point>>;

/// A ring, and a point's place in it.
pub type Handle = (usize, usize);

/// Undo keeps whole copies, and forgets the oldest beyond this many points in all.
const MAX_HISTORY_POINTS: usize = 10_000_000;

#[derive(Clone, Default)]
pub struct Drawing {
    /// Every ring has at least one point.
    pub rings: Rings,
    pub selected: Option<Handle>,
    /// Whether the user has begun a ring and is still adding points to it.
    pub is_unfinished: bool,
}

impl Drawing {
    pub fn point_count(&self) -> usize {
        self.rings.iter().map(Vec::len).sum()
    }
}

/// What a step of undo or redo brings back.
enum Step {
    Drawing(Drawing),
    Key(Transparency),
}

impl Step {
    fn point_count(&self) -> usize {
        match self {
            Self::Drawing(drawing) => drawing.point_count(),
            Self::Key(_) => 0,
        }
    }
}

pub struct Document {
    pub drawing: Drawing,
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// The drawing as it was when the present gesture began, until the gesture changes it.
    before_gesture: Option<Drawing>,
}

impl Document {
    pub fn new(rings: Rings) -> Self {
        let drawing = Drawing { rings, ..Drawing::default() };
        Self { drawing, undo: Vec::new(), redo: Vec::new(), before_gesture: None }
    }

    /// Starts a step of undo. All changes until the next call belong to it.
    pub fn begin_gesture(&mut self) {
        self.before_gesture = Some(self.drawing.clone());
    }

    pub fn change(&mut self, edit: impl FnOnce(&mut Drawing)) {
        edit(&mut self.drawing);
        let changed_from = self.before_gesture.take_if(|before| before.rings != self.drawing.rings);
        if let Some(before) = changed_from {
            self.add_step(Step::Drawing(before));
        }
    }

    /// Makes a change of the key a step of undo.
    pub fn note_key_change(&mut self, before: Transparency) {
        self.add_step(Step::Key(before));
    }

    fn add_step(&mut self, step: Step) {
        self.undo.push(step);
        self.redo.clear();
        while self.undo.iter().map(Step::point_count).sum::<usize>() > MAX_HISTORY_POINTS {
            self.undo.remove(0);
        }
    }

    /// Replaces all the points, as one step of undo.
    pub fn replace(&mut self, rings: Rings) {
        self.begin_gesture();
        self.change(|drawing| *drawing = Drawing { rings, ..Drawing::default() });
    }

    /// Undoes or redoes a step, and says whether there was one. A step may change the `key`.
    pub fn step_history(&mut self, back: bool, key: &mut Transparency) -> bool {
        let (from, to) =
            if back { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        to.push(match from.pop() {
            Some(Step::Drawing(other)) => {
                Step::Drawing(std::mem::replace(&mut self.drawing, other))
            }
            Some(Step::Key(other)) => Step::Key(std::mem::replace(key, other)),
            None => return false,
        });
        self.begin_gesture();
        true
    }
}
