//! The switch that `Surface::with_plain_loops` turns off.

use crate::engine::{Depth, Surface};

impl<D: Depth> Surface<D> {
    /// Runs `draw` with the engine's faster loops switched off for this surface.
    ///
    /// The pixels come out the same, only more slowly. A plain loop may also walk the hidden part
    /// of a line or a circle. Use this call to step through the plain loops in a debugger, or to
    /// see what a change to one of them does. The demo draws its frame this way.
    ///
    /// ```
    /// # use retroblit::{Color, Size, Surface};
    /// let mut fast: Surface = Surface::new(Size::new(64, 64))?;
    /// let mut plain = fast.clone();
    /// fast.clear(Color::RED);
    /// plain.with_plain_loops(|surface| surface.clear(Color::RED));
    /// assert_eq!(plain, fast);
    /// # anyhow::Ok(())
    /// ```
    pub fn with_plain_loops<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.fast, Switch { is_off: true });
        let result = draw(self);
        self.fast = before;
        result
    }
}

/// Whether a surface may use the fast loops. It is no part of the surface's value: a clone starts
/// with its switch on, and surfaces are equal whatever their switches say.
#[derive(Eq)]
pub struct Switch {
    pub(super) is_off: bool,
}

impl Switch {
    pub const ON: Self = Self { is_off: false };
}

impl Clone for Switch {
    fn clone(&self) -> Self {
        Self::ON
    }
}

impl PartialEq for Switch {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
