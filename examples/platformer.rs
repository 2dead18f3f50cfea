//! A small scrolling game on the public API: `cargo run --release --example platformer`
//!
//! Left and right run, Space jumps, and Down drops through a plank, the ramp or the lift. Tab
//! switches the hero's body between a box and the traced frames. Escape quits.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Context;
use retroblit::{
    Animation, Atlas, Body, Color, ColorKey, Detail, Font, Input, Key, Mask, Mover, Outline,
    Picture, Platform, Point, Rect, Result, Screen, Size, Sprite, Style, Surface, Transform, Vec2,
    Window, colliding_pairs_between,
};

const SCREEN: Size = Size::new(400, 240);
const TILE: i32 = 16;
const RUN_SPEED: f64 = 1.7;
const JUMP_SPEED: f64 = 4.6;
const GRAVITY: f64 = 0.25;
const FASTEST_FALL: f64 = 6.0;

/// `/ \` are steep slopes, `a b` and `c d` gentle ones, and `_` is a kerb. `o` is a coin, `H` the
/// hero and `F` the flag. The platforms are a raft `R`, a lift `L`, a press `P`, a plank `=` and
/// a one-way ramp `r`.
const LEVEL: [&str; 11] = [
    r"#                                                                      #",
    r"#                                                    o o               #",
    r"#                                                  =     ##\           #",
    r"#              o o      P                                ###\          #",
    r"#             /###\                                      ####cd        #",
    r"#         o  /#####\  o           o  o  o                ######cd   F  #",
    r"#  H  __  ab########cd                             L     ###############",
    r"############################R                 ##r    o   ###############",
    r"############################                  ##########################",
    r"############################                  ##########################",
    r"############################                  ##########################",
];

/// The point of each of the hero's frames that is between the feet.
const FEET: Vec2 = Vec2::new(6.0, 16.0);

/// One frame of the hero, and its outlines facing right and facing left.
struct Pose {
    sprite: Sprite,
    outlines: [Outline; 2],
}

impl Pose {
    fn new(picture: &Picture) -> Result<Self> {
        let sprite = Sprite::new(picture, ColorKey::default());
        let outline = Outline::trace(&Mask::from(&sprite), Detail::default())?;
        let on_feet = Transform::new(sprite.size()).about(FEET);
        let outlines = [outline.transformed(on_feet)?, outline.transformed(on_feet.mirror_x())?];
        Ok(Self { sprite, outlines })
    }
}

fn tile_outline(letter: char) -> Result<Outline> {
    let [left, right] = match letter {
        '/' => [16, 0],
        '\\' => [0, 16],
        'a' => [16, 8],
        'b' => [8, 0],
        'c' => [0, 8],
        'd' => [8, 16],
        '_' => [12, 12],
        '=' => return Outline::from_rect(Rect::new(0, 0, 6 * TILE, 4)),
        'r' => return Outline::new([(0, 0), (3 * TILE, TILE), (0, TILE)]),
        'R' | 'L' => return Outline::from_rect(Rect::new(0, 0, 3 * TILE, 6)),
        'P' => return Outline::from_rect(Rect::new(0, -7 * TILE, 2 * TILE, TILE)),
        'o' => return Outline::from_rect(Rect::new(5, 5, 11, 11)),
        'F' => return Outline::from_rect(Rect::new(7, -TILE, 9, TILE)),
        _ => [0, 0],
    };
    let mut corners = vec![(0, left), (0, TILE), (TILE, TILE), (TILE, right)];
    corners.dedup();
    Outline::new(corners)
}

/// What the level's bodies borrow.
pub struct Art {
    tiles: Vec<(char, Outline)>,
    /// Its origin is between the feet.
    hero_box: Outline,
    poses: HashMap<String, Pose>,
    /// Standing, running and jumping.
    animations: [Animation; 3],
}

impl Art {
    pub fn new() -> Result<Self> {
        let tiles = r"#/\abcd_=rRLPoFH".chars().map(|letter| Ok((letter, tile_outline(letter)?)));
        let sheet = Picture::from_bytes(include_bytes!("../assets/hero.png"))?;
        let atlas = Atlas::from_bytes(include_bytes!("../assets/hero.json"))?;
        let tagged = |tag| atlas.animation(tag).cloned().with_context(|| format!("no tag {tag}"));
        let animations = [tagged("idle")?, tagged("run")?, tagged("jump")?];
        let mut poses = HashMap::new();
        for (name, _) in animations.iter().flat_map(Animation::frames) {
            poses.insert(name.to_string(), Pose::new(&atlas.frame(&sheet, name)?)?);
        }
        Ok(Self {
            tiles: tiles.collect::<Result<_>>()?,
            hero_box: Outline::from_rect(Rect::new(-3, -16, 3, 0))?,
            poses,
            animations,
        })
    }

    /// A body wherever the level has one of these letters.
    fn bodies(&self, letters: &str) -> Vec<Body<'_>> {
        let mut bodies = Vec::new();
        for (letter, outline) in self.tiles.iter().filter(|tile| letters.contains(tile.0)) {
            for (row, y) in LEVEL.iter().zip(4..) {
                let columns = row.match_indices(*letter).map(|(x, _)| x as i32);
                bodies.extend(columns.map(|x| outline.at(Point::new(x, y) * TILE)));
            }
        }
        bodies
    }
}

pub struct Game<'a> {
    art: &'a Art,
    ground: Vec<Body<'a>>,
    pub coins: Vec<Body<'a>>,
    pub platforms: [Body<'a>; 5],
    flag: Body<'a>,
    pub hero: Mover,
    camera: f64,
    velocity: Vec2,
    /// This is 1 for right and -1 for left.
    facing: f64,
    pub is_traced: bool,
    /// An index into `Art::animations`, and the frame in which that animation began.
    playing: (usize, i32),
    pub is_grounded: bool,
    pub has_won: bool,
    frame: i32,
}

impl<'a> Game<'a> {
    pub fn new(art: &'a Art) -> Self {
        let mut hero = Mover::new(art.bodies("H")[0].position);
        hero.max_step = 4;
        Self {
            art,
            ground: art.bodies(r"#/\abcd_"),
            coins: art.bodies("o"),
            platforms: ["R", "L", "P", "=", "r"].map(|letter| art.bodies(letter)[0]),
            flag: art.bodies("F")[0],
            hero,
            camera: 0.0,
            velocity: Vec2::ZERO,
            facing: 1.0,
            is_traced: false,
            playing: (0, 0),
            is_grounded: false,
            has_won: false,
            frame: 0,
        }
    }

    fn pose(&self) -> &'a Pose {
        let (animation, first_frame) = self.playing;
        let time = Duration::from_secs_f64(f64::from(self.frame - first_frame) / 60.0);
        &self.art.poses[self.art.animations[animation].frame_at(time)]
    }

    fn outline(&self) -> &'a Outline {
        let traced = &self.pose().outlines[usize::from(self.facing < 0.0)];
        if self.is_traced { traced } else { &self.art.hero_box }
    }

    fn body(&self) -> Body<'a> {
        self.outline().at(self.hero.position)
    }

    pub fn update(&mut self, input: &Input) {
        self.is_traced ^= input.pressed(Key::Tab);
        self.frame += 1;
        let platforms = self.move_platforms();
        self.move_hero(input, &platforms);
        self.collect_coins();
        self.has_won |= self.body().hits(self.flag);
        // With the remainder, the camera's goal moves evenly although the hero moves by pixels.
        let goal = f64::from(self.hero.position.x - SCREEN.width / 2) + self.hero.remainder().x;
        self.camera += (goal - self.camera) * 0.1;
    }

    fn move_platforms(&mut self) -> [Platform<'a>; 5] {
        // Each platform takes its step for so many frames, and then goes back.
        let paths = [(0, (1, 0), 240), (1, (0, -1), 72), (2, (0, 1), 40)];
        let [raft, lift, press] = paths.map(|(index, step, frames)| {
            let step = Point::from(step) * if (self.frame - 1) / frames % 2 == 0 { 1 } else { -1 };
            self.platforms[index].position += step;
            Platform::new(self.platforms[index]).moved(step)
        });
        let [plank, ramp] = [3, 4].map(|index| Platform::new(self.platforms[index]).one_way());
        [raft, lift.one_way(), press, plank, ramp]
    }

    fn move_hero(&mut self, input: &Input, platforms: &[Platform]) {
        let direction = input.arrows(Input::held).x;
        if direction != 0 {
            self.facing = direction.into();
        }
        self.velocity.x = RUN_SPEED * f64::from(direction);
        self.velocity.y = FASTEST_FALL.min(self.velocity.y + GRAVITY);
        if self.is_grounded && input.pressed(Key::Space) {
            self.velocity.y = -JUMP_SPEED;
        }
        if input.held(Key::Down) {
            self.hero.drop_through();
        }
        let animation = if self.is_grounded { usize::from(direction != 0) } else { 2 };
        if animation != self.playing.0 {
            self.playing = (animation, self.frame);
        }
        let touches = self.hero.walk_among(self.outline(), self.velocity, &self.ground, platforms);
        if touches.floor.is_some() || touches.ceiling.is_some() {
            self.velocity.y = 0.0;
        }
        self.is_grounded = touches.floor.is_some();
        if touches.is_crushed || self.hero.position.y > 2 * SCREEN.height {
            self.hero.teleport(self.art.bodies("H")[0].position);
        }
    }

    /// A near coin is drawn towards the hero, round whatever is between them.
    fn collect_coins(&mut self) {
        let hero = self.body();
        for coin in self.coins.iter_mut().filter(|coin| coin.distance(hero) < 20.0) {
            let pull = Vec2::from(hero.bounds().center() - coin.bounds().center()).unit() * 2.5;
            let mut mover = Mover::new(coin.position);
            mover.slide(coin.outline, pull, &self.ground);
            coin.position = mover.position;
        }
        for [_, coin] in colliding_pairs_between(&[hero], &self.coins).into_iter().rev() {
            self.coins.remove(coin);
        }
    }

    /// It rounds the camera's distance from the hero. Rounding the two apart would shake the hero.
    pub fn scroll(&self) -> Point {
        let hero = Vec2::from(self.hero.position) + self.hero.remainder();
        let left = self.hero.position.x - (hero.x - self.camera).round() as i32;
        Point::new(-left.clamp(0, LEVEL[0].len() as i32 * TILE - SCREEN.width), 0)
    }

    pub fn draw(&self, back: &mut Surface) {
        let scroll = self.scroll();
        back.clear(Color::hex(0x88C0F0));
        for hill in 0..6 {
            let center = Point::new(150 * hill + scroll.x / 3, 270 - 25 * (hill % 2));
            back.fill_circle(center, 110, Color::hex(0x70A8D0));
        }
        let mut paint = |body: &Body, color: u32| {
            let ring = body.outline.rings()[0].iter().map(|&at| at + body.position + scroll);
            back.fill_polygon(&ring.collect::<Vec<_>>(), Color::hex(color));
        };
        for tile in &self.ground {
            let is_dark = (tile.position.x + tile.position.y) / TILE % 2 == 0;
            paint(tile, if is_dark { 0x488838 } else { 0x589840 });
        }
        for (body, color) in
            self.platforms.iter().zip([0x505868, 0xA06830, 0x903030, 0xA06830, 0xA06830])
        {
            paint(body, color);
        }
        paint(&self.flag, 0xF0F0F0);
        let top = self.flag.bounds().top_left() + scroll;
        back.fill_polygon(&[(2, 0), (18, 6), (2, 12)].map(|at| top + at.into()), Color::RED);
        for coin in &self.coins {
            back.fill_circle(coin.bounds().center() + scroll, 4, Color::hex(0xC08010));
            back.fill_circle(coin.bounds().center() + scroll, 3, Color::hex(0xF8D840));
        }
        self.draw_hero(back, scroll);

        let body = if self.is_traced { "traced frames" } else { "a box" };
        let status = format!("Coins left: {}    Body (Tab): {body}", self.coins.len());
        back.text(Point::new(6, 4), &status, Font::System, Color::hex(0x182848));
        if self.has_won {
            back.text_scaled(Point::new(76, 30), "You made it!", Font::System, Color::WHITE, 3);
        }
    }

    fn draw_hero(&self, back: &mut Surface, scroll: Point) {
        // Its shadow falls on the first surface below.
        let feet = self.hero.position;
        let walls = self.ground.iter().chain(&self.platforms);
        let hits = walls.filter_map(|wall| wall.cast_ray_into(feet, feet + Point::new(0, 99)));
        if let Some(hit) = hits.min_by(|a, b| a.t.total_cmp(&b.t)) {
            let shadow = Rect::at(hit.point.floor() + scroll - Point::new(4, 0), Size::new(8, 2));
            back.fill(shadow, Color::BLACK.with_opacity(80));
        }
        let sprite = &self.pose().sprite;
        let on_feet = Transform::new(sprite.size()).about(FEET);
        let facing = on_feet.scale(self.facing, 1.0);
        back.draw_styled(sprite, feet + scroll, Style::new().transform(facing));
    }
}

fn main() -> Result<()> {
    let art = Art::new()?;
    let mut game = Game::new(&art);
    let mut screen = Screen::new(SCREEN)?;
    let title = "retroblit platformer - arrows: run, Space: jump, Esc: quit";
    let mut window = Window::open(title, SCREEN, 2)?;
    while let Some(input) = window.next_frame() {
        if input.pressed(Key::Escape) {
            break;
        }
        game.update(input);
        if window.is_behind() {
            continue;
        }
        game.draw(screen.back());
        screen.flip();
        window.present(screen.front())?;
    }
    Ok(())
}
