//! The switch that `Surface::with_plain_loops` turns off.

/// Whether a surface may use the fast loops. It is no part of the surface's value: a clone starts
/// with its switch on, and surfaces are equal whatever their switches say.
#[derive(Eq)]
pub struct Switch {
    pub(super) is_off: bool,
}

impl Switch {
    pub const ON: Self = Self { is_off: false };
    pub const OFF: Self = Self { is_off: true };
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
