//! The collision setup program: its state, and what each key does.

mod document;
mod feedback;
mod file;
mod mouse;
mod recovery;
mod saving;
mod screen;

use anyhow::Result;
use retroblit::{
    Color, Detail, Input, Key, Mask, Outline, Point, Rect, Screen, Sprite, Vec2, Xrgb8888,
};

use super::ui::{self, View};
use super::{App, Request, canvas};
use document::{Document, Handle};
use feedback::Feedback;
use mouse::Drag;
use recovery::Recovery;
use screen::CANVAS;

pub use file::OutlineFile;

const FIRST_BUDGET: usize = 24;

pub struct Editor {
    sprite: Sprite<Xrgb8888>,
    mask: Mask,
    document: Document,
    file: OutlineFile,
    recovery: Recovery,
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
    test_shape: Outline,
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
            self.file.name(),
            if self.is_modified() { " * (unsaved)" } else { "" }
        )
    }

    fn watch(&mut self) -> Request {
        self.watch_files()
    }

    fn close(&mut self) -> Result<Option<String>> {
        self.protect_work()?;
        Ok(self.recovery.path().map(|copy| self.offer("the unsaved work is kept", copy)))
    }
}

impl Editor {
    pub fn new(sprite: Sprite<Xrgb8888>, file: OutlineFile, command: String) -> Result<Self> {
        // Lopsided, so that it gives the classic routine no vertical edge of its own.
        let unit = (sprite.size().width.max(sprite.size().height) / 28).max(1);
        let test_shape = Outline::new(
            [(0, -5), (5, -1), (2, 5), (-1, 1), (-5, 2)].map(|(x, y)| (x * unit, y * unit)),
        )?;
        let hint = if file.rings().is_empty() {
            "Click around the sprite to place points, or press T to trace it."
        } else {
            ""
        };
        let mut editor = Self {
            mask: Mask::from(&sprite),
            view: canvas::fitting(sprite.size().into(), CANVAS),
            sprite,
            document: Document::new(file.rings().clone()),
            recovery: Recovery::new(file.path()),
            file,
            command,
            alarm: None,
            feedback: None,
            mouse: None,
            drag: None,
            next_click_starts_ring: false,
            test_shape,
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

    fn say(&mut self, text: impl Into<String>) {
        self.status = (text.into(), ui::TEXT);
    }

    fn edit(&mut self, input: &Input) -> Result<Request> {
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

    fn trace(&mut self, budget: usize) -> Result<()> {
        anyhow::ensure!(
            self.mask.count() > 0,
            "nothing is solid, so there is nothing to trace; try another --key or a lower --alpha"
        );
        let outline = Outline::trace(&self.mask, Detail::MaxPoints(budget.max(3)))?;
        self.document.begin_gesture();
        self.document.change(|drawing| {
            drawing.rings = outline.rings().to_vec();
            drawing.selected = None;
        });
        self.say(format!("Traced with {}. Ctrl+Z goes back.", canvas::count_of(&outline)));
        Ok(())
    }

    /// Moves the test shape, or else the selected point, or else the view.
    fn nudge(&mut self, step: Point, input: &Input) {
        let step = if input.held(Key::Shift) { Point::new(step.x * 10, step.y * 10) } else { step };
        if let Some(position) = &mut self.test_position {
            *position += step;
        } else if let Some((ring, index)) = self.document.drawing.selected {
            // A held key's repeats belong to the press that began them.
            if input.arrows(Input::pressed) != Point::ZERO {
                self.document.begin_gesture();
            }
            self.move_selected(self.document.drawing.rings[ring][index] + step);
        } else {
            self.view.origin += Vec2::from(step) * (24.0 / self.view.zoom).ceil();
        }
    }

    fn move_selected(&mut self, to: Point) {
        if let Some((ring, index)) = self.document.drawing.selected {
            self.document.change(|drawing| drawing.rings[ring][index] = within_limits(to));
        }
    }

    fn select_next(&mut self, backwards: bool) {
        let handles: Vec<Handle> = self.handles().map(|(handle, _)| handle).collect();
        let selected = &mut self.document.drawing.selected;
        let step = if backwards { handles.len().saturating_sub(1) } else { 1 };
        let next = handles
            .iter()
            .position(|&handle| Some(handle) == *selected)
            .map_or(0, |place| (place + step) % handles.len());
        *selected = handles.get(next).copied();
    }

    fn remove(&mut self, handle: Option<Handle>) {
        let Some((ring, index)) = handle else { return };
        self.document.begin_gesture();
        self.document.change(|drawing| {
            drawing.rings[ring].remove(index);
            let left = drawing.rings[ring].len();
            drawing.selected = (left > 0).then(|| (ring, (index + left - 1) % left));
            drawing.rings.retain(|ring| !ring.is_empty());
        });
    }
}

fn within_limits(point: Point) -> Point {
    let limit = |value: i32| value.clamp(i16::MIN.into(), i16::MAX.into());
    Point::new(limit(point.x), limit(point.y))
}
