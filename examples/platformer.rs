//! A small scrolling game on the public API: `cargo run --release --example platformer`
//!
//! Left and right run, space jumps, down drops through a plank or the lift, Escape quits.

use retroblit::{
    Body, Color, Font, Input, Key, Mover, Outline, Platform, Point, Rect, Result, Screen, Size,
    Sprite, Style, Surface, Transform, Vec2, Window, colliding_pairs_between,
};

const SCREEN: Size = Size::new(400, 240);
const TILE: i32 = 16;
const RUN_SPEED: f64 = 1.7;
const JUMP_SPEED: f64 = 4.6;
const GRAVITY: f64 = 0.25;
const FASTEST_FALL: f64 = 6.0;

/// `/ \` are steep slopes, `a b` and `c d` gentle ones, and `_` is a kerb. `o` is a coin, `H` the
/// hero and `F` the flag. The platforms are a raft `R`, a lift `L`, a press `P` and a plank `=`.
const LEVEL: [&str; 11] = [
    r"#                                                                      #",
    r"#                                                    o o               #",
    r"#                                                  =     ##\           #",
    r"#              o o      P                                ###\          #",
    r"#             /###\                                      ####cd        #",
    r"#         o  /#####\  o           o  o  o                ######cd   F  #",
    r"#  H  __  ab########cd                             L     ###############",
    r"############################R                 ##     o   ###############",
    r"############################                  ##########################",
    r"############################                  ##########################",
    r"############################                  ##########################",
];

const HERO_TOP: [&str; 12] = [
    "...ppppp....",
    "..ppppppp...",
    "..ppppppppp.",
    "..hhsssks...",
    "..hsssskss..",
    "...ssssss...",
    "..wwwwwww...",
    ".wwbbbbbb...",
    ".w.bbsbbb...",
    "...bbsbbb...",
    "...bbbbbb...",
    "...hhhhhh...",
];
/// Standing, and the two strides of a run.
const HERO_LEGS: [[&str; 4]; 3] = [
    ["...bb..bb...", "...bb..bb...", "...bb..bb...", "...kkk.kkk.."],
    ["..bbb..bbb..", ".bbb....bb..", ".kb.....bb..", ".kk.....kkk."],
    ["....bbbb....", "..kbbbbb....", "..k..bb.....", ".....kkk...."],
];

fn hero_sprite(legs: [&str; 4]) -> Result<Sprite> {
    let mut surface = Surface::new(Size::new(12, 16))?;
    for (row, y) in HERO_TOP.iter().chain(&legs).zip(0..) {
        for (letter, x) in row.chars().zip(0..) {
            let color = match letter {
                'p' => 0x8838B8,
                's' => 0xF8C898,
                'h' => 0x704020,
                'w' => 0xF0F0F0,
                'b' => 0xE07020,
                'k' => 0x201820,
                _ => continue,
            };
            surface.plot(Point::new(x, y), Color::hex(color));
        }
    }
    Ok(Sprite::from_surface(surface, Color::BLACK))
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
    hero: Outline,
    poses: Vec<Sprite>,
}

impl Art {
    pub fn new() -> Result<Self> {
        let tiles = r"#/\abcd_=RLPoFH".chars().map(|letter| Ok((letter, tile_outline(letter)?)));
        let poses = HERO_LEGS.into_iter().map(hero_sprite).collect::<Result<_>>()?;
        let hero = Outline::from_rect(Rect::new(-3, -16, 3, 0))?;
        Ok(Self { tiles: tiles.collect::<Result<_>>()?, hero, poses })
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
    pub platforms: [Body<'a>; 4],
    flag: Body<'a>,
    pub hero: Mover,
    camera: f64,
    velocity: Vec2,
    /// This is 1 for right and -1 for left.
    facing: f64,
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
            platforms: ["R", "L", "P", "="].map(|letter| art.bodies(letter)[0]),
            flag: art.bodies("F")[0],
            hero,
            camera: 0.0,
            velocity: Vec2::ZERO,
            facing: 1.0,
            is_grounded: false,
            has_won: false,
            frame: 0,
        }
    }

    fn body(&self) -> Body<'a> {
        self.art.hero.at(self.hero.position)
    }

    pub fn update(&mut self, input: &Input) {
        let platforms = self.move_platforms(input.held(Key::Down));
        self.move_hero(input, &platforms);
        self.collect_coins();
        self.has_won |= self.body().hits(self.flag);
        // With the remainder, the camera's goal moves evenly although the hero moves by pixels.
        let goal = f64::from(self.hero.position.x - SCREEN.width / 2) + self.hero.remainder().x;
        self.camera += (goal - self.camera) * 0.1;
        self.frame += 1;
    }

    /// A hero drops through the platforms that are left out of the list.
    fn move_platforms(&mut self, is_dropping: bool) -> Vec<Platform<'a>> {
        // Each platform takes its step for so many frames, and then goes back.
        let paths = [(0, (1, 0), 240), (1, (0, -1), 72), (2, (0, 1), 40), (3, (0, 0), 1)];
        let [raft, lift, press, plank] = paths.map(|(index, step, frames)| {
            let step = Point::from(step) * if self.frame / frames % 2 == 0 { 1 } else { -1 };
            self.platforms[index].position += step;
            Platform::new(self.platforms[index]).moved(step)
        });
        let one_way = [lift, plank].map(Platform::one_way).into_iter().filter(|_| !is_dropping);
        one_way.chain([raft, press]).collect()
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
        let touches = self.hero.walk_among(&self.art.hero, self.velocity, &self.ground, platforms);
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
        for (body, color) in self.platforms.iter().zip([0x505868, 0xA06830, 0x903030, 0xA06830]) {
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

        let status = format!("Coins left: {}", self.coins.len());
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
            back.fill_translucent(shadow, Color::BLACK, 80);
        }
        let legs = match (self.is_grounded, self.velocity.x == 0.0) {
            (false, _) => 1,
            (true, true) => 0,
            (true, false) => 1 + self.frame as usize / 6 % 2,
        };
        let sprite = &self.art.poses[legs];
        let on_feet = Transform::new(sprite.size()).about(Vec2::new(6.0, 16.0));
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
