//! Mirroring, scaling and rotating, in one form for a sprite and its outline alike.

use super::{Point, Rect, Size, Vec2};

/// A pixel's centre can fall exactly between two pixels of the picture. It then takes the pixel to
/// the right or below. Adding this much makes sure that rounding never decides otherwise.
pub(super) const TIE_BREAK: f64 = 1.0 / 16_777_216.0;

/// A way to mirror, scale and turn a picture.
///
/// The steps apply in the order written. Draw with the transform through a
/// [`Style`](crate::Style), or keep a copy from
/// [`Sprite::transformed`](crate::Sprite::transformed). Give the same transform to
/// [`Outline::transformed`](crate::Outline::transformed), and the outline stays on the sprite.
///
/// The result is placed by the top left corner of a box that holds it. That box changes as the
/// picture turns, so give anything that turns a pivot with [`about`](Self::about).
///
/// ```
/// # use retroblit::{ColorKey, Outline, Size, Sprite, Transform};
/// let ship: Sprite = Sprite::load("assets/circlecol1.bmp", ColorKey::default())?;
/// let turn = Transform::new(ship.size()).scale(0.5, 0.5).rotate(90.0);
/// let small = ship.transformed(turn)?;
/// let outline = Outline::load("assets/irregularcol1.txt")?.transformed(turn)?;
/// assert_eq!(small.size(), Size::new(50, 52));
/// assert_eq!(outline.bounds(), small.size().into());
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    source: Size,
    /// Where one step right, and one step down, end up.
    right: Vec2,
    down: Vec2,
    pivot: Option<Vec2>,
}

impl Transform {
    /// The transform that leaves a picture of this size as it is.
    ///
    /// A sprite or a picture goes by its own size instead. The size given here places an outline,
    /// and gives the results of [`bounds`](Self::bounds) and [`apply`](Self::apply).
    pub fn new(source: Size) -> Self {
        Self { source, right: Vec2::new(1.0, 0.0), down: Vec2::new(0.0, 1.0), pivot: None }
    }

    /// The same steps for a picture of this size. A sprite draws through this, so it comes out
    /// whole even if the transform was made for another frame.
    pub(crate) fn fitted(self, source: Size) -> Self {
        Self { source, ..self }
    }

    /// Swaps left and right.
    #[must_use]
    pub fn mirror_x(self) -> Self {
        self.scale(-1.0, 1.0)
    }

    /// Swaps top and bottom.
    #[must_use]
    pub fn mirror_y(self) -> Self {
        self.scale(1.0, -1.0)
    }

    /// Multiplies widths by `x` and heights by `y`.
    #[must_use]
    pub fn scale(self, x: f64, y: f64) -> Self {
        self.then(|step| Vec2::new(step.x * x, step.y * y))
    }

    /// Turns clockwise on screen. Quarter turns are exact.
    #[must_use]
    pub fn rotate(self, degrees: f64) -> Self {
        // Rounding makes quarter turns exact, and hides the last bits, on which platforms differ.
        let rounded = |value: f64| (value * 16_777_216.0).round() / 16_777_216.0;
        let (sin, cos) = (degrees % 360.0).to_radians().sin_cos();
        let (sin, cos) = (rounded(sin), rounded(cos));
        self.then(|step| Vec2::new(step.x * cos - step.y * sin, step.x * sin + step.y * cos))
    }

    /// Places the result by this point of the picture, and not by its top left corner. It makes no
    /// difference where `about` stands among the steps.
    ///
    /// When a sprite is drawn, the pivot lands on `at`. A transformed outline is measured from the
    /// pivot too, so the same `at` places the sprite and its body. The pivot keeps its fraction:
    /// (8, 8) lands on the top left corner of the pixel `at`, and (7.5, 7.5) lands on its centre.
    ///
    /// ```
    /// # use retroblit::{Outline, Rect, Size, Transform, Vec2};
    /// let feet = Vec2::new(6.0, 24.0);
    /// let facing_left = Transform::new(Size::new(16, 24)).about(feet).mirror_x();
    /// assert_eq!(facing_left.bounds(), Rect::new(-10, -24, 6, 0));
    /// let nose = Outline::new([(10, 4), (16, 6), (10, 8)])?.transformed(facing_left)?;
    /// assert_eq!(nose.bounds(), Rect::new(-10, -20, -4, -16));
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn about(self, pivot: Vec2) -> Self {
        Self { pivot: Some(pivot), ..self }
    }

    /// The pixels that the result can cover, measured from the point where it is drawn. Without a
    /// pivot, the top left is (0, 0).
    ///
    /// A copy from [`Sprite::transformed`](crate::Sprite::transformed) holds just these pixels, so
    /// draw that copy at `at + bounds.top_left()`.
    pub fn bounds(self) -> Rect {
        if self.pivot.is_none() {
            return self.box_size().into();
        }
        let Size { width, height } = self.source;
        let corners = [(0, 0), (width, 0), (0, height), (width, height)];
        super::polygon::bounds(&corners.map(Point::from).map(self.for_corners()))
    }

    /// The size of the result.
    ///
    /// Without a pivot, turning keeps each side odd or even, as it is at the nearest quarter turn.
    /// So a result that is drawn centred stays still as it turns.
    pub fn size(self) -> Size {
        self.bounds().size()
    }

    /// Where a point of the picture, such as a gun's muzzle, is in the result. It is measured from
    /// the point where the result is drawn.
    pub fn apply(self, point: Vec2) -> Vec2 {
        self.apply_from(self.anchor(), point)
    }

    /// A function like [`apply`](Self::apply) that takes a corner between pixels, and rounds the
    /// result to another corner. It finds the anchor only once, however many corners it is given.
    pub(crate) fn for_corners(self) -> impl Fn(Point) -> Point {
        let anchor = self.anchor();
        // A corner that falls half way between two others goes the way that the pixels do.
        let nudge = Vec2::new(TIE_BREAK, TIE_BREAK);
        move |corner| self.apply_from(anchor, Vec2::from(corner) - nudge).round()
    }

    fn apply_from(self, [in_picture, in_result]: [Vec2; 2], point: Vec2) -> Vec2 {
        let offset = point - in_picture;
        in_result + self.right * offset.x + self.down * offset.y
    }

    /// The point of the picture that everything turns about, and where it is in the result.
    pub(super) fn anchor(self) -> [Vec2; 2] {
        match self.pivot {
            Some(pivot) => [pivot, Vec2::new(pivot.x.rem_euclid(1.0), pivot.y.rem_euclid(1.0))],
            None => [middle(self.source), middle(self.box_size())],
        }
    }

    /// The size of a box that holds the result and has the same middle.
    fn box_size(self) -> Size {
        let source = middle(self.source) * 2.0;
        let upright = self.upright_lengths();
        let side = |from_right: f64, from_down: f64, upright: f64| {
            let length = from_right.abs() * source.x + from_down.abs() * source.y;
            // Without the slack, 100 times 0.07 would need 8 pixels.
            let pixels = (length - 1e-6).ceil() as i32;
            if from_right == 0.0 || from_down == 0.0 {
                return pixels;
            }
            // If a side went from even to odd, its pixels' centres would fall on the edges between
            // the picture's pixels. The slightest turn would then tear the picture.
            let upright_pixels = (upright * (1.0 - 1e-6)).ceil() as i32;
            if pixels % 2 == upright_pixels % 2 { pixels } else { pixels.saturating_add(1) }
        };
        let Self { right, down, .. } = self;
        Size::new(side(right.x, down.x, upright.x), side(right.y, down.y, upright.y))
    }

    /// The width and height that the result would have at the nearest quarter turn.
    fn upright_lengths(self) -> Vec2 {
        let Self { right, down, .. } = self;
        let is_sideways = (right.y * down.x).abs() > (right.x * down.y).abs();
        let turned = |sides: Vec2| if is_sideways { Vec2::new(sides.y, sides.x) } else { sides };
        let source = middle(self.source) * 2.0;
        let is_slanted = right.unit().dot(down.unit()).abs() > 1e-6;
        if is_slanted {
            // The picture was turned first, and then scaled along the screen's axes.
            let scale_x = Vec2::new(right.x, down.x).length();
            let scale_y = Vec2::new(right.y, down.y).length();
            Vec2::new(turned(source).x * scale_x, turned(source).y * scale_y)
        } else {
            turned(Vec2::new(source.x * right.length(), source.y * down.length()))
        }
    }

    /// How far a step right in the result, and a step down, move in the picture. Fails if the
    /// transform flattens it.
    pub(crate) fn steps_back(self) -> anyhow::Result<[Vec2; 2]> {
        let Self { right, down, .. } = self;
        let determinant = right.x * down.y - right.y * down.x;
        anyhow::ensure!(
            determinant.is_normal(),
            "the transform leaves no picture; use finite angles and scales other than 0"
        );
        anyhow::ensure!(
            self.pivot.is_none_or(|pivot| pivot.length().is_finite()),
            "the transform's pivot is not a place; give `about` two finite numbers"
        );
        Ok([Vec2::new(down.y, -right.y) / determinant, Vec2::new(-down.x, right.x) / determinant])
    }

    fn then(self, map: impl Fn(Vec2) -> Vec2) -> Self {
        Self { right: map(self.right), down: map(self.down), ..self }
    }
}

fn middle(size: Size) -> Vec2 {
    Vec2::new(size.width.into(), size.height.into()) * 0.5
}
