//! The engine against pixels recorded from DirectDraw 7 under Wine.

use crate::common::{point, vectors};
use retroblit::{Color, Format, Point, Rect, Rgb565, Screen, Size, Surface};
use serde_json::Value;

fn cases(name: &str) -> Vec<Value> {
    let cases = vectors(&format!("ddraw/{name}.json"))["cases"].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

/// DirectDraw keeps the low 16 bits of a raw value.
fn raw(value: &Value) -> u16 {
    u32::from_str_radix(value.as_str().unwrap(), 16).unwrap() as u16
}

fn rect(value: &Value) -> Rect {
    let [left, top, right, bottom] = serde_json::from_value(value.clone()).unwrap();
    Rect::new(left, top, right, bottom)
}

fn color(value: &Value) -> Color {
    let [r, g, b] = serde_json::from_value(value.clone()).unwrap();
    Color::new(r, g, b)
}

fn surface(rows: &Value) -> Surface<Rgb565> {
    let rows: Vec<String> = serde_json::from_value(rows.clone()).unwrap();
    let size = Size::new(rows[0].split(' ').count() as i32, rows.len() as i32);
    let mut surface = Surface::new(size).unwrap();
    for (row, text) in surface.rows_mut().zip(&rows) {
        for (pixel, hex) in row.iter_mut().zip(text.split(' ')) {
            *pixel = raw(&hex.into());
        }
    }
    surface
}

fn destination() -> Surface<Rgb565> {
    let mut surface = Surface::new(Size::new(8, 6)).unwrap();
    surface.clear(Rgb565::unpack(0x1234));
    surface
}

/// The recorded pixels. Where DirectDraw refused, the port clips: `clipped` gives each pixel.
fn expected(case: &Value, clipped: impl Fn(Point) -> Option<Color>) -> Surface<Rgb565> {
    let mut expected = surface(&case["pixels"]);
    if case["hr"] != "0x00000000" {
        for (at, color) in expected.rect().points().filter_map(|at| Some((at, clipped(at)?))) {
            expected.plot(at, color);
        }
    }
    expected
}

#[test]
fn blits() {
    let source = surface(&vectors("ddraw/bltfast.json")["source"]);
    // With no key set, what was recorded may be Wine's own behaviour.
    for case in cases("bltfast").iter().filter(|case| !case["key"].is_null()) {
        let at = point(case["x"].as_i64().unwrap() as i32, case["y"].as_i64().unwrap() as i32);
        let area = rect(&case["src_rect"]);
        let key = (case["use_key"] == true).then(|| Rgb565::unpack(raw(&case["key"])));
        let mut actual = destination();
        match key {
            Some(key) => actual.blit_keyed(&source, area, at, key),
            None => actual.blit(&source, area, at),
        }
        let expected = expected(case, |pixel| {
            let from = pixel - at + area.top_left();
            source.get(from).filter(|&color| area.contains(from) && Some(color) != key)
        });
        assert_eq!(actual.pixels(), expected.pixels(), "{}", case["name"]);
    }
}

#[test]
fn fills() {
    for case in cases("colorfill") {
        let (mut actual, color) = (destination(), Rgb565::unpack(raw(&case["color"])));
        match &case["rect"] {
            Value::Null => actual.clear(color),
            area => actual.fill(rect(area), color),
        }
        let expected = expected(&case, |at| rect(&case["rect"]).contains(at).then_some(color));
        assert_eq!(actual.pixels(), expected.pixels(), "{}", case["name"]);
    }
}

#[test]
fn packing_and_the_black_key() {
    for case in cases("bmp24_to_565") {
        let (mut source, mut target) = (destination(), destination());
        source.clear(color(&case["rgb"]));
        target.blit_keyed(&source, source.rect(), Point::ZERO, Color::BLACK);
        assert_eq!(source.pixels()[0], raw(&case["pixel"]), "{case}");
        assert_eq!(case["keyed_out"], target == destination(), "{case}");
    }
}

#[test]
fn widening() {
    let cases = cases("widen_565_to_888");
    let pixels: Vec<u16> = cases.iter().map(|case| raw(&case["pixel"])).collect();
    let mut wide = vec![0; pixels.len()];
    Rgb565::widen(&pixels, &mut wide);
    for ((case, pixel), wide) in cases.iter().zip(pixels).zip(wide) {
        assert_eq!(Color::hex(wide), color(&case["bitblt_rgb"]), "{case}");
        assert_eq!(Rgb565::unpack(pixel), color(&case["getpixel_rgb"]), "{case}");
    }
}

#[test]
fn flipping() {
    let mut screen: Screen<Rgb565> = Screen::new(Size::new(800, 600)).unwrap();
    for step in vectors("ddraw/flip.json")["steps"].as_array().unwrap() {
        match step["op"].as_str().unwrap().strip_prefix("fill back ") {
            Some(hex) => screen.back().clear(Rgb565::unpack(raw(&hex.into()))),
            None => screen.flip(),
        }
        assert!(
            screen.front().pixels().iter().all(|&pixel| pixel == raw(&step["front"])),
            "{step}"
        );
        assert!(screen.back().pixels().iter().all(|&pixel| pixel == raw(&step["back"])), "{step}");
    }
}

#[test]
fn intersecting_rectangles() {
    for case in cases("intersect_rect") {
        let shared = rect(&case["a"]).intersection(rect(&case["b"]));
        assert_eq!(shared, rect(&case["dest"]), "{case}");
        assert_eq!(shared.is_empty(), case["returns"] == 0, "{case}");
    }
}
