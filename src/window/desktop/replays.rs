//! What minifb reports on each system, replayed with no window.

use std::time::{Duration, Instant};

use minifb::Key as Native;

use super::System::{self, MacOs, Wayland, Windows, X11};
use super::keyboard::{Keyboard, Report};
use super::mouse::{Mouse, Poll};
use crate::geometry::Point;
use crate::input::Event::{self, Down, Text, Up, Wheel};
use crate::input::Key;

fn keys(system: System, reports: &[&[Report]]) -> Vec<Event> {
    Keyboard::new(system).translate(&reports.concat(), Instant::now())
}

fn press(key: Native, typed: &str) -> Vec<Report> {
    [Report::Down(key)].into_iter().chain(only_typed(typed)).collect()
}

fn stroke(key: Native, typed: &str) -> Vec<Report> {
    [press(key, typed), vec![Report::Up(key)]].concat()
}

fn only_typed(typed: &str) -> Vec<Report> {
    typed.encode_utf16().map(|unit| Report::Char(unit.into())).collect()
}

/// On any change of a modifier, macOS reports all eight in this order.
fn mac_modifiers(down: &[Native]) -> Vec<Report> {
    use Native::*;
    let all =
        [LeftCtrl, RightCtrl, LeftShift, RightShift, LeftAlt, RightAlt, LeftSuper, RightSuper];
    all.map(|key| if down.contains(&key) { Report::Down(key) } else { Report::Up(key) }).to_vec()
}

fn tap(key: Key) -> [Event; 2] {
    [Down(key), Up(key)]
}

#[test]
fn command_s_twice_on_a_mac_is_two_presses_and_no_text() {
    let command = mac_modifiers(&[Native::LeftSuper]);
    let once = [command, stroke(Native::S, "s"), mac_modifiers(&[])].concat();
    let s = Key::Char('s');
    let expected = [Down(Key::Control), Down(s), Up(s), Up(Key::Control)];
    assert_eq!(keys(MacOs, &[&once, &once]), expected.repeat(2));
}

#[test]
fn an_arrow_stays_held_on_a_mac_while_command_is_tapped() {
    let command = mac_modifiers(&[Native::LeftSuper]);
    let events = keys(MacOs, &[&press(Native::Left, ""), &command, &mac_modifiers(&[])]);
    assert_eq!(events, [Down(Key::Left), Down(Key::Control), Up(Key::Control)]);
}

#[test]
fn a_key_on_wayland_is_pressed_once_and_repeats_until_it_comes_up() {
    let mut keyboard = Keyboard::new(Wayland);
    let start = Instant::now();
    let mut at =
        |ms, reports: &[Report]| keyboard.translate(reports, start + Duration::from_millis(ms));
    let n = Key::Char('n');
    assert_eq!(at(0, &[Report::Char('n'.into()), Report::Down(Native::N)]), [Text('n'), Down(n)]);
    assert_eq!(at(400, &[]), []);
    assert_eq!(at(500, &[]), [Text('n'), Down(n)]);
    assert_eq!(at(510, &[]), []);
    assert_eq!(at(540, &[]), [Text('n'), Down(n)]);
    assert_eq!(at(600, &[Report::Up(Native::N)]), [Up(n)]);
    assert_eq!(at(2_000, &[]), []);
}

#[test]
fn each_modifier_is_held_on_a_mac_while_others_change() {
    let shift = mac_modifiers(&[Native::LeftShift]);
    let both = mac_modifiers(&[Native::LeftShift, Native::LeftCtrl]);
    let expected = [Down(Key::Shift), Down(Key::Control), Up(Key::Control)];
    assert_eq!(keys(MacOs, &[&shift, &both, &shift]), expected);
}

#[test]
fn one_shift_outlasts_the_other_except_on_windows() {
    let reports: [&[Report]; 2] = [&press(Native::LeftShift, ""), &stroke(Native::RightShift, "")];
    assert!(!keys(X11, &reports).contains(&Up(Key::Shift)));
    assert_eq!(keys(Windows, &reports).last(), Some(&Up(Key::Shift)));
}

#[test]
fn letters_follow_a_german_or_french_layout_on_windows() {
    let z = Key::Char('z');
    let control_z = keys(Windows, &[&press(Native::LeftCtrl, ""), &stroke(Native::Y, "\x1A")]);
    assert_eq!(control_z, [Down(Key::Control), Down(z), Up(z)]);
    let m = Key::Char('m');
    assert_eq!(keys(Windows, &[&stroke(Native::Semicolon, "M")]), [Text('M'), Down(m), Up(m)]);
}

#[test]
fn a_russian_layout_keeps_its_text_and_the_latin_keys() {
    let s = Key::Char('s');
    let expected = [Text('Ы'), Down(s), Up(s)];
    assert_eq!(keys(Windows, &[&stroke(Native::S, "Ы")]), expected);
    assert_eq!(keys(X11, &[&only_typed("Ы")]), expected);
    for typed in ["ы", "σ", "\x13"] {
        let control_s = keys(X11, &[&press(Native::LeftCtrl, typed)]);
        assert_eq!(control_s, [Down(Key::Control), Down(s), Up(s)]);
    }
}

#[test]
fn only_real_characters_are_text() {
    assert_eq!(keys(X11, &[&stroke(Native::Tab, "\t")]), tap(Key::Tab));
    assert_eq!(keys(X11, &[&stroke(Native::Enter, "\r")]), tap(Key::Enter));
    assert_eq!(keys(X11, &[&stroke(Native::Escape, "\x1B")]), tap(Key::Escape));
    assert_eq!(keys(MacOs, &[&stroke(Native::Up, "\u{F700}")]), tap(Key::Up));
    assert_eq!(keys(Windows, &[&only_typed("é🚀")]), [Text('é'), Text('🚀')]);
    // An accent that does not combine is typed before its letter, which is still pressed once.
    let x = Key::Char('x');
    assert_eq!(keys(Windows, &[&stroke(Native::X, "´x")]), [Text('´'), Down(x), Text('x'), Up(x)]);
    let alt_gr_q = keys(Windows, &[&press(Native::LeftCtrl, ""), &stroke(Native::Q, "@")]);
    assert!(alt_gr_q.contains(&Text('@')));
}

#[test]
fn keys_keep_their_names() {
    let names = [
        (Native::A, Key::Char('a')),
        (Native::Z, Key::Char('z')),
        (Native::Key0, Key::Char('0')),
        (Native::Key9, Key::Char('9')),
        (Native::F1, Key::F(1)),
        (Native::F12, Key::F(12)),
        (Native::NumPad0, Key::Keypad('0')),
        (Native::NumPad9, Key::Keypad('9')),
        (Native::Comma, Key::Char(',')),
        (Native::RightAlt, Key::Alt),
        (Native::PageDown, Key::PageDown),
    ];
    for (native, key) in names {
        assert_eq!(keys(X11, &[&stroke(native, "")]), tap(key));
    }
    assert_eq!(keys(X11, &[&stroke(Native::F13, ""), &stroke(Native::LeftSuper, "")]), []);
}

/// Each travel comes this many milliseconds after the one before.
fn wheel(system: System, apart: u64, travels: &[f32]) -> Vec<Event> {
    let mut mouse = Mouse::new(system);
    let mut now = Instant::now();
    let mut events = Vec::new();
    for &wheel in travels {
        now += Duration::from_millis(apart);
        events.extend(mouse.translate(Poll { wheel, ..Poll::default() }, now));
    }
    events
}

#[test]
fn a_notch_of_the_wheel_is_one_on_every_system() {
    assert_eq!(wheel(X11, 5, &[1.0, 1.0, -2.0]), [Wheel(1), Wheel(-1)]);
    assert_eq!(wheel(Wayland, 5, &[-15.0, -15.0, 10.0]), [Wheel(1), Wheel(1), Wheel(-1)]);
    assert_eq!(wheel(Windows, 5, &[12.0, -24.0]), [Wheel(1), Wheel(-2)]);
    assert_eq!(wheel(MacOs, 300, &[0.1, 0.1, -0.1]), [Wheel(1), Wheel(1), Wheel(-1)]);
    // A trackpad's stream of small travels is not a notch each.
    assert_eq!(wheel(MacOs, 16, &[0.25; 9]), [Wheel(1), Wheel(1)]);
}

#[test]
fn a_drag_released_outside_ends_before_the_mouse_comes_back() {
    let mut mouse = Mouse::new(Windows);
    let mut poll = |pixel, is_down| {
        let buttons = [is_down, false, false];
        mouse.translate(Poll { pixel, buttons, wheel: 0.0 }, Instant::now())
    };
    let inside = Some(Point::new(5, 5));
    assert_eq!(poll(inside, true), [Event::Mouse(inside), Down(Key::MouseLeft)]);
    assert_eq!(poll(None, true), [Event::Mouse(None)]);
    assert_eq!(poll(inside, false), [Up(Key::MouseLeft), Event::Mouse(inside)]);
}
