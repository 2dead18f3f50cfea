//! examples/platformer.rs, played from start to flag.

#[allow(dead_code, reason = "its main needs a display")]
#[path = "../../examples/platformer.rs"]
mod platformer;

use platformer::{Art, Game};
use retroblit::{Event, Input, Key, Point};

const RAFT: usize = 0;
const LIFT: usize = 1;
const PRESS: usize = 2;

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

    // Over the kerb and the hill: 323 pixels at 1.7 a frame, never leaving the ground.
    let frames = hold(game, &[Key::Right], |game| {
        assert!(game.is_grounded, "in the air at {}", game.hero.position);
        game.hero.position.x >= 371
    });
    assert_eq!(frames, 190);

    // Under the press as it starts to rise.
    hold(game, &[], |game| game.platforms[PRESS].bounds().bottom == 168);
    hold(game, &[Key::Right], |game| game.hero.position.x >= 439);

    let seat = |game: &Game, index: usize| game.hero.position - game.platforms[index].position;
    hold(game, &[], |game| game.platforms[RAFT].position.x == 453);
    hold(game, &[Key::Right], |game| seat(game, RAFT).x > 12);
    let first_seat = seat(game, RAFT);
    hold(game, &[], |game| game.platforms[RAFT].position.x == 688);
    assert_eq!(seat(game, RAFT), first_seat);

    // Off the raft, along to the cliff, and back to beneath the lift.
    hold(game, &[Key::Space, Key::Right], has_landed);
    hold(game, &[Key::Right, Key::Down], |game| game.hero.position == Point::new(909, 192));
    hold(game, &[Key::Left], |game| game.hero.position.x < 850);
    hold(game, &[], |game| game.platforms[LIFT].position.y == 88);
    hold(game, &[], |game| game.platforms[LIFT].position.y == 150);
    hold(game, &[Key::Space], has_landed);
    assert_eq!(seat(game, LIFT).y, 0);

    // The lift takes the hero up through the plank, and leaves it there on the way down.
    hold(game, &[], |game| game.hero.position.y == 88);
    hold(game, &[], |game| game.platforms[LIFT].position.y == 120);
    assert_eq!(game.hero.position.y, 96);
    hold(game, &[Key::Down], |game| game.hero.position.y > 96);
    hold(game, &[], has_landed);
    assert_eq!(seat(game, LIFT).y, 0);
    hold(game, &[], |game| game.hero.position.y == 88);

    hold(game, &[Key::Right], |game| game.has_won);
    assert_eq!(game.coins.len(), 0);
}

#[test]
fn the_press_and_the_pit_both_start_the_hero_again() {
    let art = Art::new().unwrap();
    let game = &mut Game::new(&art);
    let pass_the_hill = |game: &mut Game| {
        hold(game, &[Key::Right], |game| game.hero.position.x >= 371);
        hold(game, &[], |game| game.platforms[PRESS].bounds().bottom == 168);
    };
    pass_the_hill(game);
    hold(game, &[Key::Right], |game| game.hero.position.x >= 395);
    hold(game, &[], |game| game.hero.position.x == 48);
    // The hero is 16 high and stands at 176.
    assert_eq!(game.platforms[PRESS].bounds().bottom, 161);

    pass_the_hill(game);
    hold(game, &[Key::Right], |game| game.hero.position.y > 300);
    hold(game, &[], has_landed);
    assert_eq!(game.hero.position, Point::new(48, 176));
}

#[test]
fn the_hero_never_shakes_on_screen_while_the_camera_catches_up() {
    let art = Art::new().unwrap();
    let game = &mut Game::new(&art);
    let mut places = Vec::new();
    hold(game, &[Key::Right], |game| {
        places.push((game.hero.position + game.scroll()).x);
        game.hero.position.x >= 371
    });
    assert!(places.is_sorted(), "{places:?}");
    assert!(game.scroll().x < -100);
}

#[test]
fn either_body_runs_over_the_hill_and_up_the_one_way_ramp() {
    let art = Art::new().unwrap();
    for is_traced in [false, true] {
        let game = &mut Game::new(&art);
        game.is_traced = is_traced;
        hold(game, &[], has_landed);
        assert!(hold(game, &[Key::Right], |game| game.hero.position.x >= 371) < 220);

        game.hero.teleport(Point::new(830, 190));
        hold(game, &[], has_landed);
        hold(game, &[Key::Left], |game| {
            assert!(game.is_grounded, "in the air at {}", game.hero.position);
            game.hero.position.x < 760
        });
        assert_eq!(game.hero.position.y, 176);
    }
}
