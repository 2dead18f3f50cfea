//! The list of keys.

use crate::tools::SCREEN;
use crate::tools::ui::{self, Column};
use crate::{Point, Rect, Size, Surface};

const DEMO_KEYS: [(&str, &str); 7] = [
    ("Arrows", "move ship 1; with Shift, a pixel a press"),
    ("Z", "show or hide the magnifier, which finds the dots"),
    ("I", "open or close the inspector"),
    ("M", "switch between the tutorial's routine and exact geometry"),
    ("S", "save a screenshot, and give the command for this scene"),
    ("F1", "show or hide these keys"),
    ("Esc", "close these keys, or else the inspector, or else quit"),
];

pub const INSPECTOR_KEYS: [(&str, &str); 11] = [
    ("N, P", "select the next or previous pair of edges"),
    ("D, Shift+D", "select the next or previous pair with a dot or a fault"),
    ("H", "go back to selecting the pair that explains the result"),
    ("W, Shift+W", "find the next or previous place where classic fails"),
    ("Q", "show or hide the exact method's sweep, slide and ray"),
    ("T, Shift+T", "trace your own pictures with fewer or more points"),
    ("Click, Enter", "select a dot, or a pair in the grid"),
    ("Drag", "move a ship, a round handle, or the whole scene"),
    ("Wheel, +, -", "zoom"),
    ("F", "frame the ships again"),
    ("B", "hide or show the side bar"),
];

pub fn draw_help(surface: &mut Surface) {
    let size = Size::new(440, 348);
    let corner = Rect::from(SCREEN).center() - Point::new(size.width / 2, size.height / 2);
    let mut column = Column::panel(surface, Rect::at(corner, size), "Keys");
    list(&mut column, &DEMO_KEYS);
    column.skip(6);
    column.heading("In the inspector");
    list(&mut column, &INSPECTOR_KEYS);
}

fn list(column: &mut Column, keys: &[(&str, &str)]) {
    for (key, action) in keys {
        column.entry(key, 84, action, ui::WARNING);
        column.skip(3);
    }
}
