//! The form that the findings take as text. The desktop draws it in the side bar, and the web page
//! shows it as ordinary text.

use crate::Color;
use crate::tools::ui;

/// What the findings call the two ships.
pub const NAMES: [&str; 2] = ["A", "B"];

pub struct Section {
    pub heading: Line,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub bullet: Bullet,
    pub text: String,
    pub color: Color,
}

/// What stands before a line's text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bullet {
    None,
    /// A blank, because the line gives the numbers for the one above.
    Indent,
    Passed,
    Failed,
    /// The colour in which the scene shows what the line describes.
    Swatch(Color),
}

impl Section {
    pub fn new(heading: impl Into<String>, lines: Vec<Line>) -> Self {
        Self { heading: Line::new(heading, Color::WHITE), lines }
    }
}

impl Line {
    pub fn new(text: impl Into<String>, color: Color) -> Self {
        Self { bullet: Bullet::None, text: text.into(), color }
    }

    pub fn after(bullet: Bullet, text: impl Into<String>) -> Self {
        let color = match bullet {
            Bullet::Passed => ui::GOOD,
            Bullet::Failed => ui::WARNING,
            _ => ui::TEXT,
        };
        Self { bullet, text: text.into(), color }
    }
}
