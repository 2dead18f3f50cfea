//! The places where a blocked body touches its walls, and the faces that stop it there.

use super::reach::Wall;
use crate::collision::exact::queries::{Corner, Place, place};
use crate::collision::predicates::{Point64, Wedge};

/// An edge, of either shape, that stops a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Face {
    /// The shortest whole normal that points against the move.
    pub normal: Point64,
    /// The wall's place in the caller's list.
    pub wall: usize,
}

/// One point that the mover shares with a wall.
pub(super) struct Junction {
    pub wall: usize,
    /// The point in the mover's outline, if it is a vertex there.
    pub vertex: Option<Point64>,
    pub shapes: Shapes,
}

/// What the mover and the wall look like around a junction.
pub(super) enum Shapes {
    Wedges([Wedge; 2]),
    Corners([Corner; 2]),
    /// Several walls meet here. This has the mover, all those walls as one, and the faces.
    Seam([Corner; 2], Vec<Face>),
}

impl Shapes {
    pub fn blocks(&self, motion: Point64) -> bool {
        match self {
            Self::Wedges([mover, wall]) => mover.is_blocked_by(wall, motion),
            Self::Corners([mover, wall]) | Self::Seam([mover, wall], _) => {
                mover.is_blocked_by(wall, motion)
            }
        }
    }
}

impl Junction {
    /// Adds the faces that stop `motion` here. A face may be added twice.
    pub fn add_faces(&self, motion: Point64, faces: &mut Vec<Face>) {
        let wall = self.wall;
        let mut add = |edge: Point64| {
            let is_known = |face: &Face| face.wall == wall && face.normal.dot(edge) == 0;
            if !faces.last().is_some_and(is_known) {
                faces.push(Face { normal: edge.normal_against(motion), wall });
            }
        };
        match &self.shapes {
            Shapes::Wedges([mover, wall]) => {
                for edge in mover.faces(*wall, motion) {
                    add(edge);
                }
            }
            Shapes::Corners([mover, wall]) => {
                for edge in mover.faces(wall, motion) {
                    add(edge);
                }
            }
            Shapes::Seam(_, known) => faces.extend(known),
        }
    }
}

/// Makes walls act as one wherever several of them meet at a vertex of the mover. Each of `walls`
/// is placed as it is at the moment of the block.
///
/// Seen alone, a tile has corners and edges that its neighbour covers. The tip of a steep tile
/// would then count as a flat floor. An edge of the mover needs no such care, because the face
/// there is that edge, whatever the walls look like.
pub(super) fn join_seams<'a>(
    junctions: &mut Vec<Junction>,
    motion: Point64,
    walls: impl Iterator<Item = Wall<'a>> + Clone,
) {
    let mut next = 0;
    while let Some(junction) = junctions.get(next) {
        next += 1;
        let Some(vertex) = junction.vertex else { continue };
        let is_at_vertex =
            |(_, pair): &Wall| place(pair.b, vertex + pair.offset) == Place::Boundary;
        let mut others = walls.clone().filter(|&(index, _)| index != junction.wall);
        if !others.any(|wall| is_at_vertex(&wall)) {
            continue;
        }
        let meeting: Vec<Wall> = walls.clone().filter(is_at_vertex).collect();
        // Walls may be paired with different parts of the mover, and this one's has the vertex.
        let own = meeting.iter().find(|(index, _)| *index == junction.wall).unwrap_or(&meeting[0]);
        let mover = Corner::at(own.1.a, vertex.into());
        let mut own_faces = Vec::new();
        for junction in junctions.extract_if(next - 1.., |other| other.vertex == Some(vertex)) {
            junction.add_faces(motion, &mut own_faces);
        }
        junctions.insert(next - 1, seam(vertex, mover, motion, &meeting, &own_faces));
    }
}

/// `own_faces` are the faces that the walls had when each was seen alone.
fn seam(
    vertex: Point64,
    mover: Corner,
    motion: Point64,
    walls: &[Wall],
    own_faces: &[Face],
) -> Junction {
    let corner_of = |(_, pair): &Wall| Corner::at(pair.b, (vertex + pair.offset).into());
    let corners: Vec<Corner> = walls.iter().map(corner_of).collect();
    let (first_wall, _) = walls[0];
    let joined = Corner::union(&corners);
    let mut faces = Vec::new();
    for edge in mover.faces(&joined, motion) {
        let normal = edge.normal_against(motion);
        let count = faces.len();
        faces.extend(own_faces.iter().filter(|face| face.normal == normal));
        if faces.len() == count {
            // The edge is that of a wall which would not have blocked the move by itself.
            let has_edge = |corner: &Corner| corner.rays.iter().any(|ray| ray.cross(edge) == 0);
            let wall = corners.iter().position(has_edge).map_or(first_wall, |at| walls[at].0);
            faces.push(Face { normal, wall });
        }
    }
    let wall = faces.first().map_or(first_wall, |face| face.wall);
    Junction { wall, vertex: None, shapes: Shapes::Seam([mover, joined], faces) }
}
