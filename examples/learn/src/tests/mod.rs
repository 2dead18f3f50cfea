//! The checker against two sets of answers, every known mistake and some slips. None of this reads
//! yours.rs, which .ci/learn checks.

mod naming;
mod pictures;
mod second_answers;

use crate::checker::{Failure, Verdict};
use crate::commands::find;
use crate::renderer::{ANSWERS, Renderer};
use crate::steps::STEPS;

const SECOND_ANSWERS: Renderer = {
    use second_answers::*;
    crate::renderer_in_scope!()
};

fn failure(step: &str, renderer: Renderer) -> Option<Box<Failure>> {
    match find(step).unwrap().check(renderer) {
        Verdict::Wrong(failure) => Some(failure),
        _ => None,
    }
}

fn problem(step: &str, renderer: Renderer) -> String {
    failure(step, renderer).unwrap().problem
}

#[test]
fn two_methods_pass_every_step() {
    for step in STEPS {
        for renderer in [ANSWERS, SECOND_ANSWERS] {
            let is_right = matches!(step.check(renderer), Verdict::Right);
            assert!(is_right, "{}: {}", step.name, problem(step.name, renderer));
        }
    }
}

#[test]
fn a_panic_and_an_endless_loop_are_failures_with_their_input() {
    let past_the_end = Renderer { fill: |screen, _, _, color| screen[99] = color, ..ANSWERS };
    let panicked = failure("fill", past_the_end).unwrap();
    assert!(panicked.trial.case.input.starts_with("left 0, top 0, right 1"));
    assert!(panicked.problem.contains("index is 99"));

    let wait = |_, _, _: crate::checker::answers::Plot| loop {
        std::thread::park()
    };
    let endless = failure("circle", Renderer { circle: wait, ..ANSWERS }).unwrap();
    assert!(endless.trial.case.input.contains("radius 0"));
    assert!(endless.problem.contains("does not end"));
}

#[test]
fn a_todo_is_a_step_not_started_unless_it_says_skip() {
    let verdict = |widen| find("widen").unwrap().check(Renderer { widen, ..ANSWERS });
    assert!(matches!(verdict(|_| todo!()), Verdict::NotStarted));
    assert!(matches!(verdict(|_| todo!("skip")), Verdict::Skipped));
}

#[test]
fn a_flip_that_copies_pixels_fails_and_says_so() {
    let cloning: fn(&mut Vec<u16>, &mut Vec<u16>) = |front, back| {
        let old = front.clone();
        *front = back.clone();
        *back = old;
    };
    for flip in [cloning, |front, back| front.swap_with_slice(back)] {
        assert!(problem("flip", Renderer { flip, ..ANSWERS }).contains("they were copied"));
    }
}

#[test]
fn a_message_says_what_each_colour_is_and_writes_colours_one_way() {
    assert_eq!(
        problem("pitch", Renderer { plot: |_, _, _, _, _| {}, ..ANSWERS }),
        "Pixel (0, 0) is 0x3B55, which is the background. It should be 0xFE88, which is the ink."
    );
    assert_eq!(
        problem("key", Renderer { blit: |screen, _, _, _, _| screen[0] = 0, ..ANSWERS }),
        "Pixel (0, 0) is 0x0000, which is the key. It should be 0xD743, which is pixel (0, 0) of \
         the sprite."
    );
    assert_eq!(
        problem("blend", Renderer { blend: |_, _, _| 0x102030, ..ANSWERS }),
        "The result is 0x102030. It should be 0x0000FF, give or take 1 in each channel."
    );
}
