//! The running demo together with the user's files, and the changes that start it afresh.
//!
//! Each change builds a new session, so one that fails leaves the old session as it was.

use anyhow::{Context, Result};
use retroblit::tools::SCREEN;
use retroblit::tools::demo::Scene;
use retroblit::tools::ships::Ship;
use retroblit::tools::transparency::Transparency;
use retroblit::{Point, Rect, Size};

use crate::address::{Address, LinkedShip, MAX_POINTS};
use crate::running::Running;
use crate::ships::Source;

pub struct Session {
    pub sources: [Source; 2],
    pub running: Running,
    /// What there is to say about each picture's key.
    pub notes: [Option<String>; 2],
}

impl Session {
    /// The ship at `side_to_show`, if there is one, is brought into view.
    pub fn new(
        sources: [Source; 2],
        mut scene: Scene,
        canvas: Size,
        side_to_show: Option<usize>,
    ) -> Result<Self> {
        let (first, first_note) = sources[0].load(0, &scene)?;
        let (second, second_note) = sources[1].load(1, &scene)?;
        let mut ships = [first, second];
        scene
            .check_pair(ships.each_ref().map(|ship| ship.outline.point_count()))
            .context("`pair`")?;
        if let Some(side) = side_to_show {
            let ship = &mut ships[side];
            ship.position = on_screen(ship);
            scene.positions[side] = ship.position;
            // Only the inspector can zoom out far enough for a ship that is larger than the screen.
            if !fits(ship.outline.bounds()) {
                scene.choices();
            }
        }
        let running = Running::new(ships, scene, canvas)?;
        Ok(Self { sources, running, notes: [first_note, second_note] })
    }

    /// The ships that an address describes. A ship keeps the user's files only if it is the very
    /// ship that the address has.
    pub fn sources_for(&self, address: &Address) -> [Source; 2] {
        [0, 1].map(|side| {
            let linked = &address.ships[side];
            let is_same = Some(linked) == self.linked(side).as_ref();
            if is_same { self.sources[side].clone() } else { linked.clone().into() }
        })
    }

    /// The present scene with one ship changed. A chosen pair and view belonged to the old ships.
    pub fn with_change(
        &self,
        side: usize,
        change: Change,
        source: Source,
        canvas: Size,
    ) -> Result<Self> {
        let mut scene = self.running.demo.scene();
        if let Some(choices) = &mut scene.inspector {
            choices.pair = None;
            choices.camera = None;
        }
        let mut sources = self.sources.clone();
        sources[side] = source;
        // A chosen number of points stays with the ships that it was chosen for.
        for (place, ship) in self.running.demo.ships.iter().enumerate() {
            if !ship.is_traced || place == side && change != Change::Setting {
                scene.max_points[place] = None;
            }
        }
        if change == Change::Reset {
            scene.positions[side] = Scene::default().positions[side];
        }
        Self::new(sources, scene, canvas, (change == Change::Picture).then_some(side))
    }

    pub fn fits_in_link(&self, side: usize) -> bool {
        self.running.demo.ships[side].outline.point_count() <= MAX_POINTS
    }

    /// What a link can say of a ship, or `None` if the ship's outline is too large for a link.
    fn linked(&self, side: usize) -> Option<LinkedShip> {
        let source = &self.sources[side];
        let ship = &self.running.demo.ships[side];
        let has_picture = source.has_own_picture();
        self.fits_in_link(side).then(|| LinkedShip {
            outline: (has_picture || source.outline.is_some()).then(|| ship.outline.clone()),
            size: has_picture.then(|| ship.sprite.size()),
            transparency: if has_picture { Transparency::default() } else { source.transparency },
        })
    }

    pub fn address(&self) -> Address {
        let ships = [0, 1].map(|side| self.linked(side));
        let mut scene = self.running.demo.scene();
        // The link will show a built-in ship instead, and the pair was not chosen for that ship.
        if let Some(choices) = scene.inspector.as_mut().filter(|_| ships.contains(&None)) {
            choices.pair = None;
        }
        Address { scene, ships: ships.map(Option::unwrap_or_default) }
    }
}

/// What is new about a ship.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Picture,
    Setting,
    Reset,
}

fn fits(area: Rect) -> bool {
    area.width() <= SCREEN.width && area.height() <= SCREEN.height
}

/// The nearest position at which the ship's picture is wholly on the screen or, failing that, its
/// outline is. A ship that is larger still is centred.
fn on_screen(ship: &Ship) -> Point {
    let whole = Rect::from(ship.sprite.size());
    let shown = if fits(whole) { whole } else { ship.outline.bounds() };
    let within = |value: i32, low: i32, high: i32| {
        if low <= high { value.clamp(low, high) } else { low.midpoint(high) }
    };
    Point::new(
        within(ship.position.x, -shown.left, SCREEN.width - shown.right),
        within(ship.position.y, -shown.top, SCREEN.height - shown.bottom),
    )
}
