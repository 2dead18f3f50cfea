//! Mirroring, scaling and rotating, in one form for a sprite and its outline alike.

use super::{Size, Vec2};

/// A mapping from a picture to a mirrored, scaled or rotated one that just holds it.
///
/// Steps apply in the order written, about the picture's middle. Hand the same transform to
/// [`Sprite::transformed`](crate::Sprite::transformed) and
/// [`Outline::transformed`](crate::Outline::transformed), once, and keep the results.
/// [`Surface::draw_transformed`](crate::Surface::draw_transformed) needs no copy of the sprite.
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
}

impl Transform {
    /// The transform that leaves a picture of this size as it is.
    pub fn new(source: Size) -> Self {
        Self { source, right: Vec2::new(1.0, 0.0), down: Vec2::new(0.0, 1.0) }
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

    /// The size of the result.
    pub fn size(self) -> Size {
        let side = |from_right: f64, from_down: f64| {
            let length = from_right.abs() * f64::from(self.source.width)
                + from_down.abs() * f64::from(self.source.height);
            // Without the slack, 100 times 0.07 would need 8 pixels.
            (length - 1e-6).ceil() as i32
        };
        Size::new(side(self.right.x, self.down.x), side(self.right.y, self.down.y))
    }

    /// Where a point of the picture, such as a gun's muzzle, is in the result.
    pub fn apply(self, point: Vec2) -> Vec2 {
        let offset = point - middle(self.source);
        middle(self.size()) + self.right * offset.x + self.down * offset.y
    }

    /// The size of the picture.
    pub(super) fn source(self) -> Size {
        self.source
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
        Ok([Vec2::new(down.y, -right.y) / determinant, Vec2::new(-down.x, right.x) / determinant])
    }

    fn then(self, map: impl Fn(Vec2) -> Vec2) -> Self {
        Self { right: map(self.right), down: map(self.down), ..self }
    }
}

fn middle(size: Size) -> Vec2 {
    Vec2::new(size.width.into(), size.height.into()) * 0.5
}
