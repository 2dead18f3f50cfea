//! What each key does in the editor. The lists of keys on screen are drawn from these tables.

use crate::{Input, Key, Point};
use Action::*;
use Trigger::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    NextFrame,
    PreviousFrame,
    WorstFrame,
    Nudge,
    SelectNext,
    Remove,
    StartRing,
    Trace,
    TraceFewer,
    TraceMore,
    Silhouette,
    PickKey,
    Mirror,
    Test,
    VbNotes,
    Centre,
    Undo,
    Redo,
    Save,
    Quit,
}

impl Action {
    /// Whether the action shows that the user has finished the ring that they were drawing.
    pub fn finishes_ring(self) -> bool {
        !matches!(self, Nudge | Remove | Mirror | VbNotes | Centre | Undo | Redo | Quit)
    }
}

/// The answers to the question of what to do with unsaved changes.
#[derive(Clone, Copy)]
pub enum Answer {
    Save,
    Discard,
    KeepEditing,
}

#[derive(Clone, Copy)]
pub enum Trigger {
    /// The key acts once for each press.
    Once(Key),
    /// The key acts again and again while it is held.
    Repeat(Key),
    /// This letter with Control.
    Control(char),
    Arrows,
}

impl Trigger {
    fn fires(self, input: &Input) -> bool {
        let has_control = input.held(Key::Control);
        let is_free = |key| !has_control || matches!(key, Key::F(_) | Key::Escape);
        match self {
            Once(key) => is_free(key) && input.pressed(key),
            Repeat(key) => is_free(key) && input.typed(key),
            Control(letter) => has_control && input.typed(Key::Char(letter)),
            Arrows => !has_control && input.arrows(Input::typed) != Point::ZERO,
        }
    }
}

/// One line of a list on screen: the keys' names, what they do, and their bindings. A line with no
/// bindings describes something that `mouse.rs` does.
pub type Line<T> = (&'static str, &'static str, &'static [(Trigger, T)]);

const fn letter(letter: char) -> Trigger {
    Once(Key::Char(letter))
}

pub const KEYS: &[Line<Action>] = &[
    ("Click, Enter", "add a point", &[]),
    ("Click edge", "insert a point", &[]),
    ("Drag", "move a point", &[]),
    ("Arrows", "nudge; Shift: by 10", &[(Arrows, Nudge)]),
    ("Tab", "select the next point", &[(Repeat(Key::Tab), SelectNext)]),
    ("Right-click", "remove a point", &[]),
    (
        "Delete",
        "remove the selected",
        &[(Repeat(Key::Delete), Remove), (Repeat(Key::Backspace), Remove)],
    ),
    ("R", "start another ring", &[(letter('r'), StartRing)]),
    ("T", "trace the sprite", &[(letter('t'), Trace)]),
    ("F, M", "trace with fewer, more", &[(letter('f'), TraceFewer), (letter('m'), TraceMore)]),
    ("S", "trace the silhouette", &[(letter('s'), Silhouette)]),
    ("K", "pick the colour key", &[(letter('k'), PickKey)]),
    ("Y", "mirror left to right", &[(letter('y'), Mirror)]),
    ("X", "test against a shape", &[(letter('x'), Test)]),
    ("V", "notes on VB's faults", &[(letter('v'), VbNotes)]),
    ("Wheel, +, -", "zoom", &[]),
    ("Space+drag", "pan (or middle-drag)", &[]),
    ("C, Home", "centre and fit", &[(letter('c'), Centre), (Once(Key::Home), Centre)]),
    ("Ctrl+Z, F3", "undo", &[(Control('z'), Undo), (Repeat(Key::F(3)), Undo)]),
    ("Ctrl+Y", "redo (or Shift+F3)", &[(Control('y'), Redo)]),
    ("Ctrl+S, F2", "save", &[(Control('s'), Save), (Once(Key::F(2)), Save)]),
    ("Esc", "quit", &[(Once(Key::Escape), Quit)]),
];

/// These keys work only when the picture is a sheet of several frames.
pub const SHEET_KEYS: &[Line<Action>] = &[
    (
        "N, P",
        "next, previous frame",
        &[
            (Repeat(Key::Char('n')), NextFrame),
            (Repeat(Key::F(6)), NextFrame),
            (Repeat(Key::Char('p')), PreviousFrame),
            (Repeat(Key::F(5)), PreviousFrame),
        ],
    ),
    ("W", "go to the worst fit", &[(letter('w'), WorstFrame)]),
];

/// Each answer has a key that is not a letter, since some keyboard layouts send no letters.
pub const ANSWERS: &[Line<Answer>] = &[
    (
        "S, Enter",
        "save and quit",
        &[
            (letter('s'), Answer::Save),
            (Control('s'), Answer::Save),
            (Once(Key::Enter), Answer::Save),
            (Once(Key::F(2)), Answer::Save),
        ],
    ),
    (
        "D, F8",
        "discard them and quit",
        &[(letter('d'), Answer::Discard), (Once(Key::F(8)), Answer::Discard)],
    ),
    ("Esc", "keep editing", &[(Once(Key::Escape), Answer::KeepEditing)]),
];

/// What the user asked for in this frame, among the bindings of these lines.
pub fn asked_for<T: Copy>(lines: &[Line<T>], input: &Input) -> Vec<T> {
    let bindings = lines.iter().flat_map(|(_, _, bindings)| *bindings);
    bindings.filter(|(trigger, _)| trigger.fires(input)).map(|&(_, action)| action).collect()
}
