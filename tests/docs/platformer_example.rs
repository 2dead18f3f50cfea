//! examples/platformer.rs, played from start to flag.

#[allow(dead_code, reason = "its main needs a display")]
#[path = "../../examples/platformer.rs"]
mod platformer;

use platformer::{Art, Game};
use retroblit::{Event, Input, Key, Point};

/// Holds keys until a frame ends with `is_done`, and gives the number of frames.
fn hold(game: &mut Game, keys: &[Key], mut is_done: impl FnMut(&Game) -> bool) -> usize {
    let mut input = Input::default();
    for &key in keys {
        input.push(Event::Down(key));
    }
    for frames in 1..1_000 {
        input.next_frame();
        game.update(&input);
        if is_done(game) {
            return frames;
        }
    }
    panic!("with {keys:?} the hero got only to {}", game.hero.position);
}

fn has_landed(game: &Game) -> bool {
    game.is_grounded
}

#[test]
fn a_run_crosses_the_level() {
    let art = Art::new().unwrap();
    let game = &mut Game::new(&art);
    hold(game, &[], has_landed);
    assert_eq!(game.hero.position, Point::new(48, 176));

    // Over the kerb and the hill: 391 pixels at 1.7 a frame, never leaving the ground.
    let frames = hold(game, &[Key::Right], |game| {
        assert!(game.is_grounded, "in the air at {}", game.hero.position);
        game.hero.position.x >= 439
    });
    assert_eq!(frames, 230);

    hold(game, &[], |game| game.lift.position.x == 453);
    hold(game, &[Key::Right], |game| game.hero.position.x > game.lift.position.x + 12);
    let seat = game.hero.position - game.lift.position;
    hold(game, &[], |game| game.lift.position.x == 688);
    assert_eq!(game.hero.position - game.lift.position, seat);

    // Off the lift, and down beneath the planks as far as the cliff.
    hold(game, &[Key::Space, Key::Right], has_landed);
    hold(game, &[Key::Right, Key::Down], |game| game.hero.position == Point::new(909, 192));
    for plank_top in [160, 128, 96] {
        hold(game, &[Key::Space], has_landed);
        assert_eq!(game.hero.position.y, plank_top);
    }
    hold(game, &[Key::Down], |game| game.hero.position.y > 96);
    hold(game, &[], has_landed);
    assert_eq!(game.hero.position.y, 128);
    hold(game, &[Key::Space], has_landed);

    hold(game, &[Key::Right], |game| game.has_won);
    assert_eq!(game.coins.len(), 1, "only the far coin on the top plank is off the way");
}

#[test]
fn a_fall_into_the_pit_starts_again() {
    let art = Art::new().unwrap();
    let game = &mut Game::new(&art);
    hold(game, &[Key::Right], |game| game.hero.position.y > 300);
    hold(game, &[], has_landed);
    assert_eq!(game.hero.position, Point::new(48, 176));
}
