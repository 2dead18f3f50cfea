//! A shortcut for two upright boxes, which are what most games move. It needs no search.

use crate::collision::exact::queries::BodyPair;
use crate::collision::predicates::{Fraction, Point64, Wedge};
use crate::geometry::Point;

pub(super) enum BoxMeeting {
    Never,
    /// They meet only at a corner, which the general search deals with.
    AtCorner,
    OnSide {
        t: Fraction,
        /// The mover's side and the wall's.
        sides: [Wedge; 2],
        /// Each end of the mover's side, if it is on the wall.
        ends: [Option<Point64>; 2],
    },
}

/// Both outlines are boxes, and they do not start in overlap.
#[inline]
pub(super) fn meeting(pair: BodyPair, motion: Point64) -> BoxMeeting {
    let mover = pair.a.at(Point::ZERO).corners();
    let wall = pair.b.at(Point::ZERO).corners().map(|corner| corner - pair.offset);
    for ahead in [Point64 { x: motion.x.signum(), y: 0 }, Point64 { x: 0, y: motion.y.signum() }] {
        let front = usize::from(ahead.x + ahead.y > 0);
        let gap = ahead.dot(wall[1 - front] - mover[front]);
        let Some(t) = Fraction::share(gap, ahead.dot(motion)) else { continue };

        // How far a point of the mover is past a point of the wall at `t`, along the side.
        let aside = Point64 { x: ahead.y.abs(), y: ahead.x.abs() };
        let past = |ours: Point64, theirs: Point64| {
            let travel = i128::from(aside.dot(motion)) * i128::from(t.numerator);
            i128::from(aside.dot(ours - theirs)) * i128::from(t.denominator) + travel
        };
        let overlap = past(mover[1], wall[0]).min(-past(mover[0], wall[1]));
        if overlap == 0 && aside.dot(motion) != 0 {
            return BoxMeeting::AtCorner;
        }
        if overlap > 0 {
            let ends = mover.map(|end| {
                let is_on_wall = past(end, wall[0]) >= 0 && past(end, wall[1]) <= 0;
                let (x, y) =
                    if ahead.x == 0 { (end.x, mover[front].y) } else { (mover[front].x, end.y) };
                is_on_wall.then_some(Point64 { x, y })
            });
            let along = Point64 { x: ahead.y, y: -ahead.x };
            let sides = [-along, along].map(|side| Wedge { leaving: side, arriving: side });
            return BoxMeeting::OnSide { t, sides, ends };
        }
    }
    BoxMeeting::Never
}
