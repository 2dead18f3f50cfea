//! Everything that the inspector has to say about the scene, as text.

use super::checklist::checklist;
use super::verdict::verdict;
use super::words::{Line, NAMES, Section};
use super::{Inspector, Medium, bodies};
use crate::tools::Method;
use crate::tools::disagreement::{edge, edges_meet};
use crate::tools::ships::Ship;
use crate::tools::ui::{self, SHAPES};
use crate::{Color, Point, Relation, Surface};

impl Inspector {
    /// The verdict, the ships and the selected pair.
    pub fn report(&self, ships: &[Ship; 2]) -> [Section; 3] {
        let mut verdict = verdict(&self.findings);
        if self.findings.list.is_empty() && self.findings.relation == Relation::Apart {
            let hint = "There are no dots yet. Bring the ships together: drag one, or use the \
                        arrows.";
            verdict.lines.extend(self.hint(hint));
        }
        [verdict, self.describe_ships(ships), self.describe_pair(ships)]
    }

    /// The zoom, and the pixel under the mouse with the colour that it has in the demo's `frame`.
    pub fn status(&self, frame: &Surface) -> String {
        let zoom = format!("Zoom {}", self.camera().zoom);
        let Some(mouse) = self.mouse.filter(|&mouse| self.scene_area().contains(mouse)) else {
            return zoom;
        };
        let pixel = self.view().pixel_under(mouse);
        let color = frame.get(pixel).map_or("off screen".into(), |color| format!("colour {color}"));
        format!("{zoom}   Pixel {pixel}, {color}")
    }

    /// A line about keys or the mouse, which a figure leaves out.
    fn hint(&self, text: &str) -> Option<Line> {
        (self.medium != Medium::Figure).then(|| Line::new(text, ui::FAINT))
    }

    fn describe_ships(&self, ships: &[Ship; 2]) -> Section {
        let heading = match self.findings.method {
            Method::Classic => "Showing the classic routine's dots",
            Method::Exact => "Showing the exact contacts",
        };
        let describe = |side: usize| {
            let Ship { position, outline, is_traced, .. } = &ships[side];
            let (name, number, points) = (NAMES[side], side + 1, outline.point_count());
            let origin = if *is_traced { "traced with" } else { "with" };
            let mut text =
                format!("{name} is ship {number}, at {position}, {origin} {points} points");
            if self.findings.method == Method::Classic && outline.rings().len() > 1 {
                text += ". Classic reads only its first ring";
            }
            Line::new(text, SHAPES[side])
        };
        Section::new(heading, vec![describe(0), describe(1)])
    }

    fn describe_pair(&self, ships: &[Ship; 2]) -> Section {
        let pair @ [a, b] = self.pair();
        let describe_edge = |side: usize| {
            let [from, to] = self.findings.edges[side][pair[side]];
            let moved = |[own_from, _]: [Point; 2]| own_from + ships[side].position != from;
            let is_nudged = edge(&ships[side].outline, pair[side]).is_some_and(moved);
            let note = if is_nudged { ", nudged" } else { "" };
            Line::new(format!("{}: ({from}) to ({to}){note}", NAMES[side]), SHAPES[side])
        };
        let mut lines = vec![describe_edge(0), describe_edge(1)];
        match &self.queries {
            None => lines.extend(checklist(&self.findings, bodies(ships), pair)),
            Some(queries) => {
                lines.push(Line::new(self.exact_meeting(ships), Color::WHITE));
                let method = "Whole numbers decide that, with no slopes and no rounding.";
                lines.push(Line::new(method, ui::FAINT));
                lines.extend(queries.words());
                lines.extend(self.hint(match queries.moves {
                    Some(_) => "Drag the round handles to aim. Q hides them.",
                    None => "Q also shows a sweep, a slide and a ray.",
                }));
            }
        }
        let (number, count) = (self.findings.ordinal(pair) + 1, self.findings.pair_count());
        Section::new(format!("Edges A{a} and B{b}: pair {number} of {count}"), lines)
    }

    fn exact_meeting(&self, ships: &[Ship; 2]) -> String {
        let dots: Vec<_> = self.dots().map(|dot| format!("{:.4}, {:.4}", dot.x, dot.y)).collect();
        if !dots.is_empty() {
            format!("The edges meet at {}.", dots.join(" and at "))
        } else if edges_meet(bodies(ships), self.pair()) {
            "The edges meet, at an earlier pair's dot.".into()
        } else {
            "The edges do not meet.".into()
        }
    }
}
