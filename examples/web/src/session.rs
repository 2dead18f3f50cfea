//! The running demo together with the user's files, and the changes that start it afresh.
//!
//! Each change builds a new session, so one that fails leaves the old session as it was.

use anyhow::{Context, Result};
use retroblit::tools::SCREEN;
use retroblit::tools::demo::Scene;
use retroblit::tools::transparency::Transparency;
use retroblit::{Point, Size};

use crate::address::{Address, LinkedShip, MAX_POINTS};
use crate::running::Running;
use crate::ships::{self, PictureSource, Source};

/// What a session is made from, besides its scene.
#[derive(Clone, Default)]
pub struct Setup {
    pub sources: [Source; 2],
    /// The built-in ships have this transparency, and the user's pictures start with it.
    pub transparency: Transparency,
}

pub struct Session {
    pub setup: Setup,
    pub running: Running,
    /// What there is to say about each picture's key.
    pub notes: [Option<String>; 2],
}

impl Session {
    /// The ship at `side_to_show`, if there is one, is moved so that it is on the screen.
    pub fn new(
        setup: Setup,
        mut scene: Scene,
        canvas: Size,
        side_to_show: Option<usize>,
    ) -> Result<Self> {
        let load = |side| ships::load(&setup.sources, side, setup.transparency, &scene);
        let ((first, first_note), (second, second_note)) = (load(0)?, load(1)?);
        let mut ships = [first, second];
        scene
            .check_pair(ships.each_ref().map(|ship| ship.outline.point_count()))
            .context("`pair`")?;
        if let Some(side) = side_to_show {
            scene.positions[side] = on_screen(ships[side].position, ships[side].sprite.size());
            ships[side].position = scene.positions[side];
        }
        let running = Running::new(ships, scene, canvas)?;
        Ok(Self { setup, running, notes: [first_note, second_note] })
    }

    /// The session that an address describes. A ship keeps the user's files unless the address
    /// gives it some other outline, because an address cannot bring a picture back.
    pub fn opening(&self, address: &Address, canvas: Size) -> Result<Self> {
        let source = |side: usize| {
            let (linked, current) = (&address.ships[side], &self.setup.sources[side]);
            let is_other = linked.outline.is_some() && Some(linked) != self.linked(side).as_ref();
            if is_other || !current.has_files() {
                return linked.clone().into();
            }
            let mut kept = current.clone();
            if let PictureSource::File(_, transparency) = &mut kept.picture
                && address.transparency != self.setup.transparency
            {
                *transparency = address.transparency;
            }
            kept
        };
        let Address { transparency, scene, .. } = *address;
        Self::new(Setup { sources: [0, 1].map(source), transparency }, scene, canvas, None)
    }

    /// The present scene with other ships. A chosen pair and view belonged to the old ones.
    pub fn with_setup(
        &self,
        setup: Setup,
        canvas: Size,
        side_to_show: Option<usize>,
    ) -> Result<Self> {
        let mut scene = self.running.demo.scene();
        if let Some(choices) = &mut scene.inspector {
            choices.pair = None;
            choices.camera = None;
        }
        Self::new(setup, scene, canvas, side_to_show)
    }

    pub fn fits_in_link(&self, side: usize) -> bool {
        self.running.demo.ships[side].outline.point_count() <= MAX_POINTS
    }

    /// What a link can say of a ship, or `None` if the ship's outline is too large for a link.
    fn linked(&self, side: usize) -> Option<LinkedShip> {
        let source = &self.setup.sources[side];
        let is_own = source.has_own_picture() || source.outline.is_some();
        self.fits_in_link(side).then(|| LinkedShip {
            outline: is_own.then(|| self.running.demo.ships[side].outline.clone()),
            size: source.has_own_picture().then(|| self.running.demo.ships[side].sprite.size()),
        })
    }

    pub fn address(&self) -> Address {
        let ships = [0, 1].map(|side| self.linked(side));
        let mut scene = self.running.demo.scene();
        let mut transparency = self.setup.transparency;
        // The link will show a built-in ship instead, and these choices were not made for it.
        if ships.contains(&None) {
            transparency = Transparency::default();
            if let Some(choices) = &mut scene.inspector {
                choices.pair = None;
            }
        }
        let ships = ships.map(Option::unwrap_or_default);
        Address { scene, transparency, ships }
    }
}

impl Setup {
    /// The transparency that a ship's box shows, if the ship has one to choose.
    pub fn transparency_of(&self, side: usize) -> Option<Transparency> {
        let is_beside_own = self.sources[1 - side].has_own_picture();
        match self.sources[side].picture {
            PictureSource::File(_, transparency) => Some(transparency),
            PictureSource::BuiltIn if !is_beside_own => {
                Some(self.transparency.or(Transparency::BLACK))
            }
            _ => None,
        }
    }

    /// Changes the settings that `change` has, and leaves the others.
    pub fn change_transparency(&mut self, side: usize, change: Transparency) {
        let transparency = match &mut self.sources[side].picture {
            PictureSource::File(_, transparency) => transparency,
            _ => &mut self.transparency,
        };
        *transparency = change.or(*transparency);
    }
}

/// The nearest position at which a picture is wholly on the screen, or else covers it.
fn on_screen(position: Point, size: Size) -> Point {
    let within = |value: i32, spare: i32| value.clamp(spare.min(0), spare.max(0));
    Point::new(
        within(position.x, SCREEN.width - size.width),
        within(position.y, SCREEN.height - size.height),
    )
}
