//! The part of the page's address after `#`, such as `at1=530,380&inspect`.

use anyhow::{Context, Result, bail, ensure};
use retroblit::tools::demo::Scene;
use retroblit::tools::demo::settings::SETTINGS;
use retroblit::tools::transparency::{self, Transparency};
use retroblit::tools::values::size;
use retroblit::{Outline, Point, Size};

/// The most points that an outline in an address may have.
pub const MAX_POINTS: usize = 1_000;
/// Two such outlines fit in this, however large their numbers are.
const MAX_BYTES: usize = 32_000;
/// The longest that any setting but an outline needs to be.
const MAX_SETTING_BYTES: usize = 200;
const SHIP_SETTINGS: &str = "key, alpha, and for one ship key1, alpha1, outline1 and size1";
/// An address with an outline is long enough to be cut short, so it has these around it. One from
/// version 0.1 has neither.
const START: &str = "link=2";
const END: &str = "end";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    pub scene: Scene,
    pub ships: [LinkedShip; 2],
}

/// What a link says of one ship. By default it is the built-in ship.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkedShip {
    pub outline: Option<Outline>,
    /// The size of the sender's own picture, which stayed behind.
    pub size: Option<Size>,
    /// Only a built-in picture needs this.
    pub transparency: Transparency,
}

impl Address {
    pub fn parse(text: &str) -> Result<Self> {
        ensure!(text.len() <= MAX_BYTES, "it is over 32,000 characters long; copy the link again");
        let has = |mark| text.split('&').any(|setting| setting == mark);
        ensure!(!has(START) || has(END), "it was cut short; copy the whole link again");
        let mut address = Self::default();
        let mut shared = Transparency::default();
        for setting in text.split('&').filter(|setting| !["", START, END].contains(setting)) {
            ensure!(
                setting.len() <= MAX_SETTING_BYTES || setting.starts_with("outline"),
                "one of its settings is over 200 characters long; copy the link again"
            );
            let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
            let shown: String = name.chars().take(40).collect();
            address.set(name, value, &mut shared).with_context(|| format!("`{shown}`"))?;
        }
        // As with the program's flags, a shared key is meant for any picture of the user's own.
        let has_own_picture = address.ships.iter().any(|ship| ship.size.is_some());
        for (ship, number) in address.ships.iter_mut().zip(1..) {
            if !has_own_picture {
                ship.transparency = ship.transparency.or(shared);
            }
            ensure!(
                ship.outline.is_some() || ship.size.is_none(),
                "it has `size{number}` but no `outline{number}`; copy the whole link again"
            );
        }
        Ok(address)
    }

    fn set(&mut self, name: &str, value: &str, shared: &mut Transparency) -> Result<()> {
        if let Some(setting) = SETTINGS.iter().find(|setting| setting.name == name) {
            let is_needless = setting.form.is_none() && !value.is_empty();
            ensure!(!is_needless, "it takes no value; write the name alone");
            return (setting.read)(&mut self.scene, value);
        }
        let side = usize::from(name.ends_with('2'));
        match name {
            "key" => shared.key = Some(transparency::color_key(value)?),
            "alpha" => shared.alpha = Some(transparency::alpha(value)?),
            "key1" | "key2" => {
                self.ships[side].transparency.key = Some(transparency::color_key(value)?)
            }
            "alpha1" | "alpha2" => {
                self.ships[side].transparency.alpha = Some(transparency::alpha(value)?)
            }
            "outline1" | "outline2" => self.ships[side].outline = Some(outline(value)?),
            "size1" | "size2" => self.ships[side].size = Some(size(value)?),
            _ => {
                let names = Vec::from_iter(SETTINGS.iter().map(|setting| setting.name)).join(", ");
                bail!("there is no such setting; an address can have {names}, {SHIP_SETTINGS}")
            }
        }
        Ok(())
    }

    /// Leaves out every setting that has its default value.
    pub fn to_text(&self) -> String {
        let defaults = Self::default().scene.settings();
        let mut settings = self.scene.settings();
        settings.retain(|setting| !defaults.contains(setting));
        let is_shared = self.ships[0].transparency == self.ships[1].transparency;
        if is_shared {
            settings.extend(self.ships[0].transparency.settings());
        }
        let written = |(name, value)| format!("{name}={value}").trim_end_matches('=').to_owned();
        let mut parts: Vec<String> = settings.into_iter().map(written).collect();
        for (ship, number) in self.ships.iter().zip(1..) {
            let mut own = if is_shared { Vec::new() } else { ship.transparency.settings() };
            own.extend(ship.size.map(|size| ("size", size.to_string())));
            own.extend(ship.outline.as_ref().map(|it| ("outline", outline_text(it))));
            parts.extend(own.into_iter().map(|(name, value)| format!("{name}{number}={value}")));
        }
        let text = parts.join("&");
        let has_outline = self.ships.iter().any(|ship| ship.outline.is_some());
        if has_outline { format!("{START}&{text}&{END}") } else { text }
    }
}

/// Commas part the numbers of a ring, and semicolons part the rings.
fn outline_text(outline: &Outline) -> String {
    let ring = |ring: &Vec<Point>| ring.iter().map(Point::to_string).collect::<Vec<_>>().join(",");
    outline.rings().iter().map(ring).collect::<Vec<_>>().join(";")
}

fn outline(text: &str) -> Result<Outline> {
    let ring = |text: &str| -> Option<Vec<Point>> {
        let numbers: Vec<i32> = text.split(',').map(|n| n.parse().ok()).collect::<Option<_>>()?;
        let (points, leftover) = numbers.as_chunks();
        leftover.is_empty().then(|| points.iter().map(|&[x, y]| Point::new(x, y)).collect())
    };
    let rings: Option<Vec<_>> = text.split(';').map(ring).collect();
    let rings = rings.context("it is not a list of X,Y points; copy the whole link again")?;
    ensure!(
        rings.iter().flatten().count() <= MAX_POINTS,
        "it has over 1,000 points; choose that outline as a file instead"
    );
    Outline::from_rings(rings)
}
