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
const SHIP_SETTINGS: &str = "key, alpha, outline1, outline2, size1 and size2";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    pub scene: Scene,
    pub transparency: Transparency,
    pub ships: [LinkedShip; 2],
}

/// What a link says of one ship. By default it is the built-in ship.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkedShip {
    pub outline: Option<Outline>,
    /// The size of the sender's own picture, which stayed behind.
    pub size: Option<Size>,
}

impl Address {
    pub fn parse(text: &str) -> Result<Self> {
        ensure!(text.len() <= MAX_BYTES, "it is over 32,000 characters long; copy the link again");
        let mut address = Self::default();
        for setting in text.split('&').filter(|setting| !setting.is_empty()) {
            ensure!(
                setting.len() <= MAX_SETTING_BYTES || setting.starts_with("outline"),
                "one of its settings is over 200 characters long; copy the link again"
            );
            let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
            let shown: String = name.chars().take(40).collect();
            address.set(name, value).with_context(|| format!("`{shown}`"))?;
        }
        for (ship, number) in address.ships.iter().zip(1..) {
            ensure!(
                ship.outline.is_some() || ship.size.is_none(),
                "it has `size{number}` but no `outline{number}`; copy the whole link again"
            );
        }
        Ok(address)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        if let Some(setting) = SETTINGS.iter().find(|setting| setting.name == name) {
            let is_needless = setting.form.is_none() && !value.is_empty();
            ensure!(!is_needless, "it takes no value; write the name alone");
            return (setting.read)(&mut self.scene, value);
        }
        let side = usize::from(name.ends_with('2'));
        match name {
            "key" => self.transparency.key = Some(transparency::color_key(value)?),
            "alpha" => self.transparency.alpha = Some(transparency::alpha(value)?),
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
        settings.extend(self.transparency.settings());
        let names = [["size1", "outline1"], ["size2", "outline2"]];
        for (ship, [size_name, outline_name]) in self.ships.iter().zip(names) {
            settings.extend(ship.size.map(|size| (size_name, size.to_string())));
            settings.extend(ship.outline.as_ref().map(|it| (outline_name, outline_text(it))));
        }
        let written = |(name, value)| format!("{name}={value}").trim_end_matches('=').to_owned();
        settings.into_iter().map(written).collect::<Vec<_>>().join("&")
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
