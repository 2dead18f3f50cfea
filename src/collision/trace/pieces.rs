//! Cutting a traced shape into polygons with no holes, for formats that have none.

use crate::collision::Outline;
use crate::collision::outline::twice_area;
use crate::geometry::{Point, Vec2};

impl Outline {
    /// Polygons that cover this traced outline and leave its holes open. A part with no hole stays
    /// in one piece, and any other part becomes triangles.
    pub(crate) fn pieces_without_holes(&self) -> Vec<Vec<Point>> {
        // A traced hole runs anticlockwise, and the largest ring comes first.
        let (holes, parts): (Vec<_>, Vec<_>) =
            self.rings().iter().partition(|ring| twice_area(ring) < 0);
        let outers: Vec<_> =
            parts.iter().map(|&ring| Outline::prepare(vec![ring.clone()])).collect();
        let mut groups: Vec<Vec<&Vec<Point>>> = parts.iter().map(|&part| vec![part]).collect();
        for hole in holes {
            let surrounds = |outer: &Outline| {
                let is_larger = twice_area(&outer.rings()[0]) > -twice_area(hole);
                is_larger && hole.iter().all(|&point| outer.at(Point::ZERO).contains(point))
            };
            if let Some(owner) = outers.iter().rposition(surrounds) {
                groups[owner].push(hole);
            }
        }
        let pieces = |rings: Vec<&Vec<Point>>| match rings[..] {
            [part] => vec![part.clone()],
            _ => triangles(&rings),
        };
        groups.into_iter().flat_map(pieces).collect()
    }
}

/// The first ring is the outer one, and the others are its holes.
fn triangles(rings: &[&Vec<Point>]) -> Vec<Vec<Point>> {
    let mut points = rings[0].clone();
    let mut hole_starts = Vec::new();
    for hole in &rings[1..] {
        hole_starts.push(points.len());
        points.extend(*hole);
    }
    let pairs = points.iter().map(|&point| Vec2::from(point)).map(|Vec2 { x, y }| [x, y]);
    let mut corners = Vec::new();
    earcut::Earcut::new().earcut(pairs, &hole_starts, &mut corners);
    corners.chunks(3).map(|triangle| triangle.iter().map(|&n| points[n]).collect()).collect()
}
