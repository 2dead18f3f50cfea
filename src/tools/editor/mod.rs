//! The collision setup program: its state, and the actions that the keys ask for.

mod contents;
mod document;
mod edits;
mod feedback;
mod file;
mod frames;
mod keys;
mod mirror;
mod mouse;
mod recovery;
mod saving;
mod screen;
mod stamp;
mod store;

use std::collections::{BTreeMap, VecDeque};

use anyhow::{Context, Result};

use super::ui::{self, View};
use super::{Request, canvas};
use crate::tools::sheet::{Shape, Sheet};
use crate::{Color, Input, Key, Outline, Point, Rect};
use document::Document;
use feedback::Feedback;
use keys::{Action, KEYS, Line, SHEET_KEYS};
use mirror::Mirror;
use mouse::Drag;
use screen::CANVAS;

pub use store::Store;

const FIRST_BUDGET: usize = 24;

pub struct Editor {
    sheet: Sheet,
    store: Store,
    /// The present frame's number. The next two fields are that frame's.
    frame: usize,
    shape: Shape,
    document: Document,
    /// The frames that were opened before the present one, kept for their undo.
    parked: BTreeMap<usize, Document>,
    /// The frames that W has yet to visit.
    worst_first: VecDeque<usize>,
    uses_silhouette: bool,
    is_mirrored: bool,
    shows_vb_notes: bool,
    /// The command that flies the sprite with its saved outline. A sheet has none.
    pub fly_command: Option<String>,
    /// Whether there has been a save since this was last cleared.
    pub has_saved: bool,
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

impl Editor {
    pub fn new(sheet: Sheet, store: Store, fly_command: Option<String>) -> Result<Self> {
        let shape = sheet.shape(0)?;
        let mut editor = Self {
            view: canvas::fitting(shape.area, CANVAS),
            shape,
            document: Document::new(store.rings(0).to_vec()),
            sheet,
            store,
            frame: 0,
            parked: BTreeMap::new(),
            worst_first: VecDeque::new(),
            uses_silhouette: false,
            is_mirrored: false,
            shows_vb_notes: false,
            fly_command,
            has_saved: false,
            alarm: None,
            feedback: None,
            mouse: None,
            drag: None,
            next_click_starts_ring: false,
            test_position: None,
            is_asking_to_quit: false,
            status: (String::new(), ui::TEXT),
        };
        if editor.document.drawing.rings.is_empty() {
            editor.say("Click around the sprite to place points, or press T to trace it.");
        }
        editor.refresh();
        Ok(editor)
    }

    pub fn update(&mut self, input: &Input) -> Request {
        self.mouse = input.mouse();
        let request = if self.is_asking_to_quit { self.answer(input) } else { self.edit(input) };
        self.refresh();
        request.unwrap_or_else(|error| {
            self.status = (format!("{error:#}"), ui::BAD);
            Request::Report(error)
        })
    }

    pub fn title(&self) -> String {
        let mark = if self.store.is_modified() { " * (unsaved)" } else { "" };
        format!("retroblit edit - {}{mark}", self.store.name())
    }

    /// A window's close cannot be refused. This puts unsaved work aside, and says where.
    pub fn close(&mut self) -> Result<Vec<String>> {
        self.store.look_closely();
        self.store.update_copies().context("your changes have no recovery copy")?;
        Ok(self.store.own_copies())
    }

    fn refresh(&mut self) {
        let rings = &self.document.drawing.rings;
        if self.feedback.as_ref().is_none_or(|feedback| feedback.outline.rings() != rings) {
            self.feedback = Outline::from_rings(rings.clone())
                .ok()
                .map(|outline| Feedback::new(outline, &self.shape));
        }
    }

    /// Lopsided, so that it gives the classic routine no vertical edge of its own.
    fn test_shape(&self) -> Option<Outline> {
        let unit = (self.shape.area.width().max(self.shape.area.height()) / 28).max(1);
        Outline::new([(0, -5), (5, -1), (2, 5), (-1, 1), (-5, 2)].map(|at| Point::from(at) * unit))
            .ok()
    }

    fn mirror(&self) -> Option<Mirror> {
        self.is_mirrored.then_some(Mirror(self.sheet.layout.frames[self.frame].size.width))
    }

    fn say(&mut self, text: impl Into<String>) {
        self.status = (text.into(), ui::TEXT);
    }

    fn key_list(&self) -> Vec<Line<Action>> {
        if self.is_sheet() { [SHEET_KEYS, KEYS].concat() } else { KEYS.to_vec() }
    }

    fn edit(&mut self, input: &Input) -> Result<Request> {
        self.use_mouse(input);
        self.note_edits();
        for action in keys::asked_for(&self.key_list(), input) {
            self.document.drawing.is_unfinished &= !action.finishes_ring();
            let count = self.document.drawing.point_count();
            match action {
                Action::Quit => return Ok(self.ask_to_quit()),
                Action::Save => return self.save(),
                _ if self.drag.is_some() => {}
                Action::Undo => self.step_history(!input.held(Key::Shift)),
                Action::Redo => self.step_history(false),
                Action::Nudge => self.nudge(input),
                Action::Remove => self.remove(self.document.drawing.selected),
                Action::SelectNext => self.select_next(input.held(Key::Shift)),
                Action::TraceFewer if count > 0 => self.trace(count - count.div_ceil(6))?,
                // A hole or a part needs several points at once.
                Action::TraceMore if count > 0 => self.trace(count + count.div_ceil(5).max(3))?,
                Action::Trace | Action::TraceFewer | Action::TraceMore => {
                    self.trace(FIRST_BUDGET)?
                }
                Action::NextFrame => self.step_frame(false)?,
                Action::PreviousFrame => self.step_frame(true)?,
                Action::WorstFrame => self.go_to_worst_fit()?,
                Action::Silhouette => self.switch_silhouette(count)?,
                Action::PickKey => self.pick_key(),
                Action::Mirror => self.switch_mirror()?,
                Action::VbNotes => self.shows_vb_notes ^= true,
                Action::StartRing => self.switch_new_ring(),
                Action::Centre => self.centre(),
                Action::Test => self.switch_test_mode(),
            }
            self.note_edits();
        }
        Ok(Request::Continue)
    }

    fn step_history(&mut self, back: bool) {
        let mut key = self.store.transparency();
        let has_stepped = self.document.step_history(back, &mut key);
        if key != self.store.transparency() {
            self.store.set_transparency(key);
            self.follow_key();
        }
        self.say(match (has_stepped, back) {
            (true, _) => "",
            (false, true) => "Nothing to undo.",
            (false, false) => "Nothing to redo.",
        });
    }

    fn switch_new_ring(&mut self) {
        self.next_click_starts_ring ^= true;
        let hint = "The next click starts a ring: a hole, or a separate part.";
        self.say(if self.next_click_starts_ring { hint } else { "" });
    }

    fn centre(&mut self) {
        let outline = self.feedback.iter().map(|feedback| feedback.outline.bounds());
        let whole = outline.fold(self.shape.area, Rect::spanning);
        self.view = canvas::fitting(whole, CANVAS);
    }

    fn switch_test_mode(&mut self) {
        if self.test_position.take().is_some() {
            return self.say("");
        }
        let start = self.view.to_world(CANVAS.center() - Point::new(130, 130));
        self.test_position = Some(start.round());
        self.say("Test mode: drag the small shape against the outline. X goes back.");
    }
}

fn within_limits(point: Point) -> Point {
    let limit = |value: i32| value.clamp(i16::MIN.into(), i16::MAX.into());
    Point::new(limit(point.x), limit(point.y))
}
