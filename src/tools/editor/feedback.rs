//! What the editor works out about the outline after each change.

use crate::tools::sheet::Shape;
use crate::tools::{SCREEN, canvas, ui};
use crate::{Color, Fit, Outline, Point, Size, classic};

/// What is wrong with an edge, if anything.
#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    None,
    /// It is level, so it is parallel to every other shape's level edges: VB's error 11 or 6.
    Level,
    /// Its intercept overflows an Integer somewhere on screen: VB's error 6.
    Steep,
    Crossing,
}

impl Trouble {
    pub fn color(self) -> Color {
        match self {
            Self::None => canvas::EDGE,
            Self::Level => Color::hex(0xE8E880),
            Self::Steep => Color::hex(0xFFA000),
            Self::Crossing => ui::BAD,
        }
    }
}

pub struct Feedback {
    pub outline: Outline,
    /// With its rings in the order in which they would be saved.
    pub sorted: Outline,
    pub fit: Fit,
    /// For each edge.
    pub troubles: Vec<Trouble>,
    /// How many edges have each trouble, including those shown with a worse one.
    counts: [usize; 4],
}

impl Feedback {
    pub fn new(outline: Outline, shape: &Shape) -> Self {
        let mut troubles = vec![Trouble::None; outline.point_count()];
        // The original reads the ring that is saved first, which is the largest.
        let sorted = outline.largest_first();
        let rings_before = outline.rings().iter().take_while(|&ring| *ring != sorted.rings()[0]);
        let skipped: usize = rings_before.map(Vec::len).sum();
        let Size { width, height } = SCREEN;
        let corners = [(0, 0), (width, 0), (0, height), (width, height)].map(Point::from);
        for (trouble, segment) in troubles[skipped..].iter_mut().zip(classic::segments(&sorted)) {
            let fits = |corner| (-32_768.5..32_767.5).contains(&segment.line(corner).intercept);
            if !corners.into_iter().all(fits) {
                *trouble = Trouble::Steep;
            } else if segment.from.y == segment.to.y {
                *trouble = Trouble::Level;
            }
        }
        let count = |wanted| troubles.iter().filter(|&&trouble| trouble == wanted).count();
        let crossing = outline.crossing_edges();
        let counts = [0, count(Trouble::Level), count(Trouble::Steep), crossing.len()];
        for edge in crossing {
            troubles[edge] = Trouble::Crossing;
        }
        Self { fit: shape.fit(&outline), outline, sorted, troubles, counts }
    }

    /// Writes a line of the legend, with the number of edges that have this trouble.
    pub fn list(&self, column: &mut ui::Column, trouble: Trouble, name: &str) {
        column.swatch(trouble.color(), &format!("{name}: {}", self.counts[trouble as usize]));
    }
}
