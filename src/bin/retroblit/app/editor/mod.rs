//! The collision setup program: its state, and what each key does.

mod document;
mod edits;
mod feedback;
mod file;
mod frames;
mod json_file;
mod mirror;
mod mouse;
mod recovery;
mod saving;
mod screen;
mod store;
mod text_files;

use std::collections::{BTreeMap, VecDeque};

use anyhow::Result;
use retroblit::{Color, Input, Key, Mask, Outline, Point, Rect, Screen, Sprite, Xrgb8888};

use super::ui::{self, View};
use super::{App, Request, canvas};
use crate::sheet::Sheet;
use document::Document;
use feedback::Feedback;
use mirror::Mirror;
use mouse::Drag;
use screen::CANVAS;

pub use json_file::JsonFile;
pub use store::Store;
pub use text_files::TextFiles;

const FIRST_BUDGET: usize = 24;
/// Selecting, saving, tracing, testing, a new ring or another frame: each shows that a ring is
/// done.
const FINISHING_LETTERS: &str = "stfmrxnpw";
const FINISHING_KEYS: [Key; 4] = [Key::Tab, Key::F(2), Key::F(5), Key::F(6)];

/// The frames that were opened before the present one, by their numbers.
type Parked = BTreeMap<usize, Document>;

pub struct Editor {
    sheet: Sheet,
    store: Box<dyn Store>,
    /// The present frame's number. The next three fields are that frame's.
    frame: usize,
    sprite: Sprite<Xrgb8888>,
    mask: Mask,
    document: Document,
    parked: Parked,
    /// The frames that W has yet to visit.
    worst_first: VecDeque<usize>,
    uses_silhouette: bool,
    is_mirrored: bool,
    shows_vb_notes: bool,
    /// Whether the last edit added to the end of a ring, which may then be unfinished.
    is_drawing: bool,
    /// The command that opens this sprite, less an outline.
    command: String,
    /// Why there is no recovery copy. It stays on screen until there is.
    alarm: Option<String>,
    /// Of the present points, if there are any.
    feedback: Option<Feedback>,
    view: View,
    mouse: Option<Point>,
    drag: Option<Drag>,
    next_click_starts_ring: bool,

    /// Where the test shape is, in test mode.
    test_position: Option<Point>,
    is_asking_to_quit: bool,
    status: (String, Color),
}

impl App<Xrgb8888> for Editor {
    fn update(&mut self, input: &Input) -> Request {
        self.mouse = input.mouse();
        let request = if self.is_asking_to_quit { self.answer(input) } else { self.edit(input) };
        self.refresh();
        request.unwrap_or_else(|error| {
            self.status = (format!("{error:#}"), ui::BAD);
            Request::Report(error)
        })
    }

    fn frame(&self, screen: &mut Screen<Xrgb8888>) {
        self.draw(screen.back());
        screen.flip();
    }

    fn rests_when_idle(&self) -> bool {
        true
    }

    fn title(&self) -> String {
        format!(
            "retroblit edit - {}{}",
            self.store.name(),
            if self.is_modified() { " * (unsaved)" } else { "" }
        )
    }

    fn watch(&mut self) -> Request {
        self.watch_files()
    }

    fn close(&mut self) -> Result<Option<String>> {
        self.protect_work()?;
        let copies = self.store.own_copies(&self.command);
        let lines: Vec<String> =
            copies.iter().map(|way_back| format!("the unsaved work is kept; {way_back}")).collect();
        Ok((!lines.is_empty()).then(|| lines.join("\n")))
    }
}

impl Editor {
    pub fn new(sheet: Sheet, store: Box<dyn Store>, command: String) -> Result<Self> {
        let sprite = sheet.upright(&sheet.frames[0])?;
        let hint = if store.rings(0).is_empty() {
            "Click around the sprite to place points, or press T to trace it."
        } else {
            ""
        };
        let mut editor = Self {
            mask: Mask::from(&sprite),
            view: canvas::fitting(sprite.size().into(), CANVAS),
            sprite,
            document: Document::new(store.rings(0).to_vec()),
            sheet,
            store,
            frame: 0,
            parked: Parked::new(),
            worst_first: VecDeque::new(),
            uses_silhouette: false,
            is_mirrored: false,
            shows_vb_notes: false,
            is_drawing: false,
            command,
            alarm: None,
            feedback: None,
            mouse: None,
            drag: None,
            next_click_starts_ring: false,
            test_position: None,
            is_asking_to_quit: false,
            status: (hint.into(), ui::TEXT),
        };
        editor.refresh();
        Ok(editor)
    }

    fn refresh(&mut self) {
        let rings = &self.document.drawing.rings;
        if self.feedback.as_ref().is_none_or(|feedback| feedback.outline.rings() != rings) {
            self.feedback = Outline::from_rings(rings.clone())
                .ok()
                .map(|outline| Feedback::new(outline, &self.mask));
        }
    }

    /// Lopsided, so that it gives the classic routine no vertical edge of its own.
    fn test_shape(&self) -> Option<Outline> {
        let unit = (self.sprite.size().width.max(self.sprite.size().height) / 28).max(1);
        Outline::new([(0, -5), (5, -1), (2, 5), (-1, 1), (-5, 2)].map(|at| Point::from(at) * unit))
            .ok()
    }

    fn mirror(&self) -> Option<Mirror> {
        self.is_mirrored.then_some(Mirror(self.sprite.size().width))
    }

    fn say(&mut self, text: impl Into<String>) {
        self.status = (text.into(), ui::TEXT);
    }

    fn edit(&mut self, input: &Input) -> Result<Request> {
        let letters = FINISHING_LETTERS.chars().map(Key::Char);
        if letters.chain(FINISHING_KEYS).any(|key| input.pressed(key)) {
            self.is_drawing = false;
        }
        self.use_mouse(input);
        if input.pressed(Key::Escape) {
            return Ok(self.ask_to_quit());
        }
        let has_control = input.held(Key::Control);
        let is_shortcut = |letter| has_control && input.typed(Key::Char(letter));
        if is_shortcut('s') || input.pressed(Key::F(2)) {
            return self.save();
        }
        if self.drag.is_some() {
            return Ok(Request::Continue);
        }
        if is_shortcut('z') || input.typed(Key::F(3)) {
            self.step_history(!input.held(Key::Shift));
        } else if is_shortcut('y') {
            self.step_history(false);
        } else if !has_control {
            self.use_keys(input)?;
        }
        Ok(Request::Continue)
    }

    fn step_history(&mut self, back: bool) {
        let has_stepped = self.document.step_history(back);
        self.say(match (has_stepped, back) {
            (true, _) => "",
            (false, true) => "Nothing to undo.",
            (false, false) => "Nothing to redo.",
        });
    }

    fn use_keys(&mut self, input: &Input) -> Result<()> {
        let count = self.document.drawing.point_count();
        let step = input.arrows(Input::typed);
        let pressed = |letter| input.pressed(Key::Char(letter));
        if step != Point::ZERO {
            self.nudge(step, input);
        } else if input.typed(Key::Delete) || input.typed(Key::Backspace) {
            self.remove(self.document.drawing.selected);
        } else if input.typed(Key::Tab) {
            self.select_next(input.held(Key::Shift));
        } else if pressed('t') || count == 0 && (pressed('f') || pressed('m')) {
            self.trace(FIRST_BUDGET)?;
        } else if pressed('f') {
            self.trace(count - count.div_ceil(6))?;
        } else if pressed('m') {
            // A hole or a part needs several points at once.
            self.trace(count + count.div_ceil(5).max(3))?;
        } else if input.typed(Key::Char('n')) || input.typed(Key::F(6)) {
            self.step_frame(false)?;
        } else if input.typed(Key::Char('p')) || input.typed(Key::F(5)) {
            self.step_frame(true)?;
        } else if pressed('w') && self.is_sheet() {
            self.go_to_worst_fit()?;
        } else if pressed('s') {
            self.switch_silhouette(count)?;
        } else if pressed('y') {
            self.switch_mirror();
        } else if pressed('v') {
            self.shows_vb_notes ^= true;
        } else if pressed('r') {
            self.next_click_starts_ring ^= true;
            self.say(if self.next_click_starts_ring {
                "The next click starts a ring: a hole, or a separate part."
            } else {
                ""
            });
        } else if pressed('c') || input.pressed(Key::Home) {
            let whole = self
                .feedback
                .iter()
                .map(|feedback| feedback.outline.bounds())
                .fold(self.sprite.size().into(), Rect::union);
            self.view = canvas::fitting(whole, CANVAS);
        } else if pressed('x') {
            let start = self.view.to_world(CANVAS.center() - Point::new(130, 130)).round();
            self.test_position = if self.test_position.is_some() { None } else { Some(start) };
            self.say(if self.test_position.is_some() {
                "Test mode: drag the small shape against the outline. X goes back."
            } else {
                ""
            });
        }
        Ok(())
    }
}

fn within_limits(point: Point) -> Point {
    let limit = |value: i32| value.clamp(i16::MIN.into(), i16::MAX.into());
    Point::new(limit(point.x), limit(point.y))
}
