//! The panels that explain: both methods' answers, the selected pair, the magnifier and the keys.

use retroblit::classic::{Probe, Verdict};
use retroblit::{Color, Font, Format, Outline, Point, Rect, Relation, Size, Surface, Vec2};

use super::Inspector;
use super::findings::Outcome;
use crate::app::Method;
use crate::app::SCREEN;
use crate::app::ship::Ship;
use crate::app::ui::{self, Column, SHAPES, View};

const KEYS: [(&str, &str); 12] = [
    ("Arrows", "move ship 1; with Shift, a pixel a press"),
    ("I", "open or close the inspector"),
    ("M", "switch between classic and exact"),
    ("S", "save a screenshot, and print the command line that gives this scene again"),
    ("F1", "show or hide these keys"),
    ("Esc", "quit"),
    ("N, P", "next or previous pair of edges"),
    ("D, Shift+D", "next or previous dot or fault"),
    ("H", "follow the hit again as the ships move"),
    ("Click, Enter", "select a dot, or a pair in the grid"),
    ("Drag", "move either ship"),
    ("Wheel, +, -", "zoom the magnifier"),
];

pub fn draw_help<F: Format>(surface: &mut Surface<F>) {
    let size = Size::new(380, 270);
    let corner = Rect::from(SCREEN).center() - Point::new(size.width / 2, size.height / 2);
    let mut column = Column::panel(surface, Rect::at(corner, size), "Keys");
    for (index, (key, action)) in KEYS.into_iter().enumerate() {
        if index == 6 {
            column.skip(6);
            column.heading("In the inspector");
        }
        column.entry(key, 84, action, ui::WARNING);
        column.skip(3);
    }
}

impl Inspector {
    pub(super) fn draw_summary<F: Format>(&self, surface: &mut Surface<F>) {
        let findings = &self.findings;
        let heading = if findings.method == Method::Classic {
            "Showing classic, the tutorial's routine"
        } else {
            "Showing exact"
        };
        let mut column = Column::panel(surface, self.layout.summary, heading);
        let classic =
            findings.classic_hit.map_or("no hit".into(), |[a, b]| format!("hit at A{a}, B{b}"));
        let fault = findings.probes.iter().flat_map(Probe::faults).next();
        let stop = fault.map_or(String::new(), |fault| format!("; VB error {}", fault.error()));
        column.entry(
            "Classic:",
            60,
            &(classic + &stop),
            if fault.is_some() { ui::BAD } else { ui::FAINT },
        );
        let exact = match findings.relation {
            Relation::Apart => "no hit, the shapes are apart",
            Relation::Touching => "hit, the shapes touch",
            Relation::Overlapping => "hit, the shapes overlap",
        };
        column.entry("Exact:", 60, exact, ui::FAINT);
        column.skip(5);
        match &findings.disagreement {
            Some(reason) => column.text(&format!("They disagree. {reason}"), ui::WARNING),
            None => column.text("They agree.", ui::GOOD),
        }
    }

    pub(super) fn draw_pair<F: Format>(&self, surface: &mut Surface<F>, ships: &[Ship<F>; 2]) {
        let pair = self.pair();
        let findings = &self.findings;
        let heading = format!(
            "A{} and B{}: pair {} of {}",
            pair[0],
            pair[1],
            findings.ordinal(pair) + 1,
            findings.pair_count()
        );
        let mut column = Column::panel(surface, self.layout.pair, &heading);
        for (side, [from, to]) in self.selected_edges().into_iter().enumerate() {
            let ship = &ships[side];
            let is_nudged = ship
                .outline
                .edges()
                .nth(pair[side])
                .is_some_and(|ends| ends[0] + ship.position != from);
            let note = if is_nudged { ", nudged" } else { "" };
            column.text(&format!("{}: ({from}) to ({to}){note}", ["A", "B"][side]), SHAPES[side]);
            if let Some(line) =
                self.selected_segment(side, ship).map(|segment| segment.line(ship.position))
            {
                let sign = if line.intercept < 0.0 { '-' } else { '+' };
                column.text(
                    &format!("   y = {} x {sign} {}", line.slope + 0.0, line.intercept.abs()),
                    SHAPES[side],
                );
            }
        }
        column.skip(5);
        match findings.method {
            Method::Classic => self.explain_classic(&mut column),
            Method::Exact => self.explain_exact(&mut column),
        }
    }

    fn explain_classic<F: Format>(&self, column: &mut Column<F>) {
        let probe = self.findings.probe(self.pair());
        match self.dot() {
            Some(dot) => {
                let place =
                    if Rect::from(SCREEN).contains(dot.round()) { "" } else { ", off screen" };
                column.text(
                    &format!("Lines meet at {}, {}{place}", dot.x as f32, dot.y as f32),
                    ui::TEXT,
                );
            }
            None => column.text("No point was worked out.", ui::FAINT),
        }
        column.skip(5);
        let (verdict, color, reason) = match probe
            .map_or(Verdict::BoxesApart, |probe| probe.verdict)
        {
            _ if self.findings.plain_outcome(self.pair()) == Outcome::NeverReached => (
                "Never reached",
                ui::FAINT,
                "An earlier pair was a hit, and that ends the routine.",
            ),
            Verdict::BoxesApart => (
                "Boxes apart",
                ui::FAINT,
                "The dashed boxes around the edges do not overlap, so the pair is passed over.",
            ),
            Verdict::Parallel => {
                ("Equal slopes", ui::BAD, "Finding x divides by their difference, zero.")
            }
            Verdict::OffSegmentA => (
                "Off segment A",
                ui::GOOD,
                "The lines meet beyond the ends of A's edge, so the dot stays green.",
            ),
            Verdict::OffSegmentB => (
                "Off segment B",
                ui::GOOD,
                "The lines meet beyond the ends of B's edge, so the dot stays green.",
            ),
            Verdict::InterceptFailed => (
                "Intercept check failed",
                ui::WARNING,
                "The point is on both edges, but y - mx and b round to different whole numbers.",
            ),
            Verdict::Hit => (
                "Hit",
                Color::hex(0x78A8FF),
                "The point is on both edges. The dot turns blue and the routine ends.",
            ),
        };
        column.surface.text(column.area.top_left(), verdict, Font::System, color);
        column.skip(18);
        column.text(reason, ui::TEXT);
        if let Some(fault) = probe.and_then(|probe| probe.faults().next()) {
            column.skip(3);
            column.text(&format!("VB would stop here: {fault}."), ui::BAD);
        }
    }

    fn explain_exact<F: Format>(&self, column: &mut Column<F>) {
        let edges = self.selected_edges();
        let alone = edges.map(|ends| Outline::new(ends.map(|end| end - edges[0][0])));
        let meet = matches!(&alone, [Ok(a), Ok(b)] if a.at(Point::ZERO).hits(b.at(Point::ZERO)));
        match self.dot() {
            Some(dot) => column.heading(&format!("They meet at {:.4}, {:.4}", dot.x, dot.y)),
            None if meet => column.heading("They meet, at an earlier pair's dot"),
            None => column.heading("They do not meet"),
        }
        column.text(
            "Two edges meet when neither lies wholly to one side of the other. Cross products of \
             whole numbers decide that, so there are no slopes, no nudge and no rounding.",
            ui::TEXT,
        );
    }

    /// Shows the demo's own pixels, with the true edges and points over them.
    pub(super) fn draw_magnifier<F: Format>(
        &self,
        surface: &mut Surface<F>,
        frame: &Surface<F>,
        ships: &[Ship<F>; 2],
    ) {
        let [from, to] = self.selected_edges()[0].map(Vec2::from);
        let (center, lines) = match (self.magnified_mouse(), self.dot()) {
            (Some(mouse), _) => (
                mouse,
                [
                    format!("mouse on pixel {mouse}"),
                    format!("colour {}", frame.get(mouse).unwrap_or_default()),
                ],
            ),
            (None, Some(dot)) => (
                dot.round(),
                [
                    format!("+ is at {:.3}, {:.3}", dot.x, dot.y),
                    format!("rounds to pixel {}", dot.round()),
                ],
            ),
            (None, None) => (
                ((from + to) * 0.5).round(),
                ["This pair has no dot.".into(), "Point at anything to see it.".into()],
            ),
        };
        let mut column = Column::panel(
            surface,
            self.layout.magnifier,
            &format!("Magnifier, {}x", self.magnification),
        );
        let side = column.area.width();
        let glass = Rect::at(column.area.top_left(), Size::new(side, side));
        column.skip(side + 8);
        for line in &lines {
            column.text(line, ui::TEXT);
        }

        let view = View::placing(
            Vec2::from(center) + Vec2::new(0.5, 0.5),
            glass.center(),
            self.magnification.into(),
        );
        ui::within(surface, glass, |surface| {
            // Darkened a little, so that the edges show against pixels of their own colour.
            view.paint(surface, |pixel| {
                frame.get(pixel).map_or(ui::PANEL, |color| color.mix(Color::BLACK, 70))
            });
            self.draw_edges(surface, ships, view);
            let pixel = Size::new(self.magnification + 1, self.magnification + 1);
            surface.rectangle(Rect::at(view.to_screen(center), pixel), Color::WHITE);
            for (dot, _) in self.findings.list.iter().filter_map(|finding| finding.dot) {
                let arms = [Point::new(6, 0), Point::new(0, 6)]
                    .map(|arm| (view.to_screen(dot) - arm, view.to_screen(dot) + arm));
                for &(from, to) in &arms {
                    ui::thick_line(surface, from, to, Color::BLACK);
                }
                for &(from, to) in &arms {
                    surface.line(from, to, Color::WHITE);
                }
            }
        });
        surface.rectangle(glass.grown(1), ui::BORDER);
    }
}
