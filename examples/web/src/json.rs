//! The findings and the ships as JSON, from which the scripts make ordinary text.

use retroblit::Color;
use retroblit::tools::Method;
use retroblit::tools::canvas::count_of;
use retroblit::tools::demo::Scene;
use retroblit::tools::demo::magnifier::Sight;
use retroblit::tools::inspector::grid::{Cell, Grid};
use retroblit::tools::inspector::words::{Bullet, Line, Section};
use retroblit::tools::transparency::Transparency;
use serde_json::{Map, Value, json};

use crate::session::Session;
use crate::ships::{OwnOutline, PictureSource};

fn css(color: Color) -> String {
    format!("#{color}")
}

/// Everything that can change with a key or a click.
pub fn view(session: &Session) -> Value {
    let running = &session.running;
    let Scene { method, inspector: choices, .. } = running.demo.scene();
    let findings = running.demo.inspector.as_ref().map(|inspector| {
        json!({
            "sections": inspector.report(&running.demo.ships).each_ref().map(section),
            "grid": grid(&inspector.grid(), method),
            "status": inspector.status(&running.frame),
            "notice": inspector.notice,
        })
    });
    let sight = choices.is_none().then(|| running.demo.sight());
    let choices = choices.unwrap_or_default();
    json!({
        "isExact": method == Method::Exact,
        "showsMoves": method == Method::Exact && choices.aims != Default::default(),
        "hidesSideBar": choices.hides_side_bar,
        "findings": findings,
        "sight": sight.map(enlargement),
    })
}

fn enlargement(Sight { verdict, counts, caption, area, dot }: Sight) -> Value {
    json!({
        "words": format!("{verdict} {counts}"),
        "caption": caption,
        "corner": [area.left, area.top],
        "dot": dot.map(|dot| [dot.pixel.x - area.left, dot.pixel.y - area.top]),
    })
}

/// What the two ships' boxes show. It changes only when a ship does.
pub fn ships(session: &Session) -> Value {
    json!([ship(session, 0), ship(session, 1)])
}

fn section(Section { heading, lines }: &Section) -> Value {
    json!({"heading": line(heading), "lines": lines.iter().map(line).collect::<Vec<_>>()})
}

fn line(line: &Line) -> Value {
    let (bullet, swatch) = match line.bullet {
        Bullet::None => ("", None),
        Bullet::Indent => ("indent", None),
        Bullet::Passed => ("passed", None),
        Bullet::Failed => ("failed", None),
        Bullet::Swatch(color) => ("swatch", Some(css(color))),
    };
    json!({"text": line.text, "color": css(line.color), "bullet": bullet, "swatch": swatch})
}

fn grid(grid: &Grid, method: Method) -> Value {
    let cell = |cell: &Cell| {
        let look = cell.outcome.look(method);
        json!({
            "pair": cell.pair,
            "color": css(look.color),
            "name": look.name,
            "sign": look.sign,
            "isSelected": cell.is_selected,
        })
    };
    let rows: Vec<Vec<_>> = grid.rows.iter().map(|row| row.iter().map(cell).collect()).collect();
    let looks = grid.legend.iter().map(|outcome| outcome.look(method));
    let swatches = looks.map(|look| Line::after(Bullet::Swatch(look.color), look.name));
    let notes = grid.notes.iter().map(|note| Line::after(Bullet::None, note));
    let key = Section::new(&grid.heading, swatches.chain(notes).collect());
    json!({"key": section(&key), "block": grid.block, "rows": rows})
}

fn ship(session: &Session, side: usize) -> Value {
    let source = &session.sources[side];
    let picture = match &source.picture {
        PictureSource::BuiltIn => "built in",
        PictureSource::File(file) => &file.name,
        PictureSource::LeftBehind(_) => "not in the link, so the outline is filled",
    };
    let outline = match &source.outline {
        Some(OwnOutline { file_name, .. }) => file_name.as_deref().unwrap_or("from the link"),
        None if source.has_own_picture() => "traced",
        None => "built in",
    };
    let has_files = source.has_own_picture() || source.outline.is_some();
    let has_colors = !matches!(source.picture, PictureSource::LeftBehind(_));
    let has_picture_file = matches!(source.picture, PictureSource::File(..));
    json!({
        "picture": picture,
        "outline": format!("{outline}, {}", count_of(&session.running.demo.ships[side].outline)),
        "canReset": has_files || source.transparency != Transparency::default(),
        "canTrace": has_picture_file && source.outline.is_some(),
        "isInLink": session.fits_in_link(side),
        "transparency": has_colors.then(|| settings(source.transparency_in_use())),
        "note": session.notes[side],
    })
}

fn settings(transparency: Transparency) -> Map<String, Value> {
    transparency.settings().into_iter().map(|(name, value)| (name.into(), value.into())).collect()
}
