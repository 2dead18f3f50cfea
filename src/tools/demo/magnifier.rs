//! The magnifier. The demo's dots are only three pixels wide, so it counts them and enlarges the
//! one that matters. The desktop draws it over the frame, and the page shows it beside the frame.

use crate::classic::{self, DotColor};
use crate::tools::inspector::EdgePair;
use crate::tools::ships::Ship;
use crate::tools::ui::{self, Column};
use crate::tools::{Method, SCREEN};
use crate::{Body, Point, Rect, Size, Style, Surface, Transform};

/// The part of the frame that is enlarged.
const LENS: Size = Size::new(24, 18);
const ZOOM: i32 = 8;
const PANEL: Size = Size::new(LENS.width * ZOOM + 2 * ui::PADDING, 258);

/// A dot of the frame, and the pair of edges that it belongs to.
#[derive(Clone, Copy)]
pub struct Dot {
    pub pixel: Point,
    pub pair: EdgePair,
}

/// What the magnifier shows.
pub struct Sight {
    pub verdict: &'static str,
    /// How many dots the frame has, as a sentence.
    pub counts: String,
    /// What is enlarged, as a sentence.
    pub caption: String,
    /// The part of the frame to enlarge.
    pub area: Rect,
    pub dot: Option<Dot>,
}

impl Sight {
    pub fn of(ships: &[Ship; 2], method: Method) -> Self {
        let [a, b] = ships.each_ref().map(Ship::body);
        let (is_hit, blue, green) = dots(a, b, method);
        let (meeting, of_meeting) = meeting_place(a, b);
        let distance = |dot: &&Dot| {
            dot.pixel.x.abs_diff(meeting.x).saturating_add(dot.pixel.y.abs_diff(meeting.y))
        };
        let (dot, subject) = match (blue.first(), green.iter().min_by_key(distance)) {
            (Some(&dot), _) => (Some(dot), "a blue dot, where two edges cross"),
            (_, Some(&dot)) => (Some(dot), "a green dot, where the lines of two edges meet"),
            _ => (None, of_meeting),
        };
        let place = dot.map_or(meeting, |dot| dot.pixel);
        let left = place.x.saturating_sub(LENS.width / 2).clamp(0, SCREEN.width - LENS.width);
        let top = place.y.saturating_sub(LENS.height / 2).clamp(0, SCREEN.height - LENS.height);
        let caption = match is_on_screen(place) {
            true => format!("This is {subject}, at {place}."),
            false => format!("This is the screen's edge. Beyond it is {subject}."),
        };
        Self {
            verdict: if is_hit { "Collision!" } else { "No collision." },
            counts: format!(
                "The frame has {} and {}.",
                count(&blue, "blue"),
                count(&green, "green")
            ),
            caption,
            area: Rect::at(Point::new(left, top), LENS),
            dot,
        }
    }

    /// Where it is drawn. It keeps clear of what it enlarges, and of the demo's two lines of text.
    pub fn panel(&self) -> Rect {
        let is_on_left = self.area.center().x < SCREEN.width / 2;
        let left = if is_on_left { SCREEN.width - PANEL.width - ui::PADDING } else { ui::PADDING };
        Rect::at(Point::new(left, SCREEN.height - PANEL.height - ui::PADDING), PANEL)
    }

    /// Draws over a copy of the demo's finished frame.
    pub fn draw(&self, frame: &mut Surface) {
        let Ok(mut part) = Surface::new(LENS) else { return };
        part.blit(frame, self.area, Point::ZERO);
        frame.rectangle(self.area.grown(1), ui::FAINT);

        let panel = self.panel();
        let mut column = Column::panel(frame, panel, self.verdict);
        column.text(&self.counts, ui::TEXT);
        column.text(&self.caption, ui::TEXT);
        column.text("Click or press I to inspect it.", ui::FAINT);
        let corner =
            Point::new(panel.left + ui::PADDING, panel.bottom - ui::PADDING - LENS.height * ZOOM);
        let zoom = Transform::new(LENS).scale(ZOOM.into(), ZOOM.into());
        frame.draw_styled(&part, corner, Style::new().transform(zoom));
        if let Some(dot) = self.dot {
            let middle =
                corner + (dot.pixel - self.area.top_left()) * ZOOM + Point::new(ZOOM / 2, ZOOM / 2);
            ui::within(frame, Rect::at(corner, LENS * ZOOM), |frame| {
                ui::ring(frame, middle, 3 * ZOOM)
            });
        }
    }
}

fn is_on_screen(pixel: Point) -> bool {
    Rect::from(SCREEN).grown(1).contains(pixel)
}

/// Whether the method finds a hit, and the blue and the green dots that show.
fn dots(a: Body, b: Body, method: Method) -> (bool, Vec<Dot>, Vec<Dot>) {
    let (mut blue, mut green) = (Vec::new(), Vec::new());
    let is_hit = match method {
        Method::Classic => classic::check(a, b, |probe| {
            for dot in probe.dots() {
                let list = if dot.color == DotColor::Blue { &mut blue } else { &mut green };
                list.push(Dot { pixel: dot.pixel(), pair: probe.edges });
            }
        }),
        Method::Exact => {
            for contact in a.contacts(b) {
                blue.push(Dot {
                    pixel: classic::nearest_pixel(contact.point),
                    pair: contact.edges,
                });
            }
            a.hits(b)
        }
    };
    // A blue dot is drawn over a green one.
    green.retain(|dot| is_on_screen(dot.pixel) && blue.iter().all(|it| it.pixel != dot.pixel));
    blue.retain(|dot| is_on_screen(dot.pixel));
    (is_hit, blue, green)
}

/// Where the ships touch or come nearest, and words for that place.
fn meeting_place(a: Body, b: Body) -> (Point, &'static str) {
    if let Some(contact) = a.contacts(b).first() {
        return (contact.point.round(), "a place where the outlines meet");
    }
    if let Some([_, on_b]) = a.nearest_points(b).filter(|_| !a.hits(b)) {
        return (on_b.round(), "the point of ship 2 that is nearest to ship 1");
    }
    let overlap = a.bounds().intersection(b.bounds());
    (overlap.center(), "a place where one ship is inside the other")
}

fn count(dots: &[Dot], color: &str) -> String {
    match dots.len() {
        0 => format!("no {color} dot"),
        1 => format!("1 {color} dot"),
        count => format!("{count} {color} dots"),
    }
}
