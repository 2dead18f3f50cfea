//! The pictures and the scenes: who draws them, and what they show.

use std::io::Cursor;
use std::panic::catch_unwind;
use std::path::Path;

use super::SECOND_ANSWERS;
use crate::checker::mistakes;
use crate::drawing::{Drawing, pixels};
use crate::renderer::{ANSWERS, Renderer};
use crate::scenes::{Demo, Keys, Scene};
use crate::steps::{PARTS, STEPS, Step};

fn load(path: &Path) -> Vec<u32> {
    let mut reader =
        png::Decoder::new(Cursor::new(std::fs::read(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let samples = reader.next_frame(&mut bytes).unwrap().color_type.samples();
    bytes.chunks(samples).map(|it| u32::from_be_bytes([0, it[0], it[1], it[2]])).collect()
}

fn colors(drawing: &Drawing) -> Vec<u32> {
    pixels(drawing.size).map(|at| drawing.color(at)).collect()
}

/// Whether one of the step's known mistakes changes a picture, or stops it.
fn depends_on(step: &Step, draw: impl Fn(Renderer) -> Drawing + std::panic::RefUnwindSafe) -> bool {
    let right = draw(ANSWERS);
    let changes = |renderer| catch_unwind(|| draw(renderer)).map_or(true, |it| it != right);
    mistakes::of(step.function).iter().any(|mistake| changes(mistake.renderer))
}

#[test]
fn each_steps_picture_and_its_parts_scene_are_drawn_by_its_function() {
    for step in STEPS {
        assert!(depends_on(step, |with| (step.picture)(&with)), "the picture of {}", step.name);
        let scene = PARTS[step.part - 1].scene;
        // Only a ship that flies off the screen is clipped.
        let flown = |with| {
            let mut scene = scene(with);
            for _ in 0..30 {
                scene.advance(Keys { arrows: (-1, 0), ..Keys::default() });
            }
            scene.draw()
        };
        let is_used = depends_on(step, |with| scene(with).still()) || depends_on(step, flown);
        assert!(is_used, "{} in its scene", step.name);
    }
}

#[test]
fn other_right_answers_draw_nearly_the_same_pictures() {
    let assert_alike = |name: &str, [first, second]: [Drawing; 2]| {
        let brightness = |drawing: &Drawing| {
            let sum: u32 = colors(drawing).iter().map(|color| color >> 8 & 255).sum();
            sum / drawing.values.len() as u32
        };
        assert!(brightness(&first).abs_diff(brightness(&second)) <= 3, "{name}");
    };
    for step in STEPS {
        assert_alike(step.name, [&ANSWERS, &SECOND_ANSWERS].map(step.picture));
    }
    for part in PARTS {
        assert_alike(part.page, [ANSWERS, SECOND_ANSWERS].map(|with| (part.scene)(with).still()));
    }
}

#[test]
fn the_answers_fly_the_demos_own_frame() {
    let golden = |name: &str| load(&crate::repository().join(format!("tests/golden/{name}.png")));
    let mut demo = Demo::new(ANSWERS);
    assert!(demo.draw().values == golden("start"));
    for frame in 0..160 {
        demo.advance(Keys { arrows: (1, i32::from(frame < 110)), ..Keys::default() });
    }
    assert!(demo.draw().values == golden("hit"));
}

#[test]
fn each_figure_is_shown_and_is_what_its_code_draws() {
    let read = |page| std::fs::read_to_string(crate::repository().join(page)).unwrap();
    let pages = PARTS.map(|part| read(part.page)).concat();
    for (path, figure) in crate::figures::all() {
        let name = path.file_name().unwrap().to_string_lossy();
        assert!(pages.contains(&format!("]({name})")), "{name} is not shown");
        assert!(load(&path) == colors(&figure), "run the `figures` example, and look at {name}");
    }
}
