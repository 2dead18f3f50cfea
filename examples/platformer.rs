//! A small scrolling game on the public API: `cargo run --release --example platformer`
//!
//! Left and right run, space jumps, down drops through a plank, Escape quits.

use retroblit::{
    Body, Color, Font, Input, Key, Mover, Outline, Point, Rect, Result, Screen, Size, Sprite,
    Surface, Transform, Vec2, Window, colliding_pairs_between,
};

const SCREEN: Size = Size::new(400, 240);
const TILE: i32 = 16;
const RUN_SPEED: f64 = 1.7;
const JUMP_SPEED: f64 = 4.6;
const GRAVITY: f64 = 0.25;
const FASTEST_FALL: f64 = 6.0;

/// `/ \` are steep slopes, `a b` and `c d` gentle ones, `_` a kerb, `=` a plank that holds only
/// from above, `L` where the lift starts, `o` a coin, `H` the hero and `F` the flag.
const LEVEL: [&str; 11] = [
    r"#                                                                      #",
    r"#                                                    o o               #",
    r"#                                                  ======##\           #",
    r"#              o o                                       ###\          #",
    r"#             /###\                                ======####cd        #",
    r"#         o  /#####\  o           o  o  o                ######cd   F  #",
    r"#  H  __  ab########cd                             ======###############",
    r"############################L                 ##     o   ###############",
    r"############################                  ##########################",
    r"############################                  ##########################",
    r"############################                  ##########################",
];
const LIFT_TRAVEL: i32 = 15 * TILE;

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
        '=' => return Outline::from_rect(Rect::new(0, 0, TILE, 4)),
        'L' => return Outline::from_rect(Rect::new(0, 0, 3 * TILE, 6)),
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
    /// For each pair of legs: facing right, and facing left.
    poses: Vec<[Sprite; 2]>,
}

impl Art {
    pub fn new() -> Result<Self> {
        let tiles = r"#/\abcd_=LoFH".chars().map(|letter| Ok((letter, tile_outline(letter)?)));
        let mut poses = Vec::new();
        for legs in HERO_LEGS {
            let right = hero_sprite(legs)?;
            let left = right.transformed(Transform::new(right.size()).mirror_x())?;
            poses.push([right, left]);
        }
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
    planks: Vec<Body<'a>>,
    pub coins: Vec<Body<'a>>,
    pub lift: Body<'a>,
    flag: Body<'a>,
    pub hero: Mover,
    start: Point,
    velocity: Vec2,
    faces_left: bool,
    pub is_grounded: bool,
    is_on_lift: bool,
    pub has_won: bool,
    frame: i32,
}

impl<'a> Game<'a> {
    pub fn new(art: &'a Art) -> Self {
        let start = art.bodies("H")[0].position;
        let mut hero = Mover::new(start);
        hero.max_step = 4;
        Self {
            art,
            ground: art.bodies(r"#/\abcd_"),
            planks: art.bodies("="),
            coins: art.bodies("o"),
            lift: art.bodies("L")[0],
            flag: art.bodies("F")[0],
            hero,
            start,
            velocity: Vec2::ZERO,
            faces_left: false,
            is_grounded: false,
            is_on_lift: false,
            has_won: false,
            frame: 0,
        }
    }

    fn body(&self) -> Body<'a> {
        self.art.hero.at(self.hero.position)
    }

    /// The lift comes first. A plank is a wall only to a hero who is wholly above it.
    fn walls(&self, with_planks: bool) -> Vec<Body<'a>> {
        let is_below = |plank: &&Body| with_planks && plank.bounds().top >= self.hero.position.y;
        let planks = self.planks.iter().filter(is_below);
        [&self.lift].into_iter().chain(&self.ground).chain(planks).copied().collect()
    }

    pub fn update(&mut self, input: &Input) {
        self.frame = (self.frame + 1) % (2 * LIFT_TRAVEL);
        self.move_lift();
        self.move_hero(input);
        self.collect_coins();
        self.has_won |= self.body().hits(self.flag);
        if self.hero.position.y > 2 * SCREEN.height {
            self.hero.position = self.start;
        }
    }

    /// It carries a hero who stands on it, and shoves one who is in its way.
    fn move_lift(&mut self) {
        let step = Point::new(if (1..=LIFT_TRAVEL).contains(&self.frame) { 1 } else { -1 }, 0);
        self.lift.position += step;
        if self.is_on_lift {
            self.hero.slide(&self.art.hero, step.into(), &self.ground);
        }
        self.hero.position += self.body().push_out_of(&self.walls(false)).unwrap_or_default();
    }

    fn move_hero(&mut self, input: &Input) {
        let direction = input.arrows(Input::held).x;
        if direction != 0 {
            self.faces_left = direction < 0;
        }
        self.velocity.x = RUN_SPEED * f64::from(direction);
        self.velocity.y = FASTEST_FALL.min(self.velocity.y + GRAVITY);
        if self.is_grounded && input.pressed(Key::Space) {
            self.velocity.y = -JUMP_SPEED;
        }
        let walls = self.walls(!input.held(Key::Down));
        let touches = self.hero.walk(&self.art.hero, self.velocity, &walls);
        if touches.floor.is_some() || touches.ceiling.is_some() {
            self.velocity.y = 0.0;
        }
        self.is_grounded = touches.floor.is_some();
        self.is_on_lift = touches.floor.is_some_and(|floor| floor.index == 0);
    }

    /// A near coin is drawn towards the hero, round whatever is between them.
    fn collect_coins(&mut self) {
        let hero = self.body();
        for coin in self.coins.iter_mut().filter(|coin| coin.distance(hero) < 20.0) {
            let pull = Vec2::from(hero.bounds().center() - coin.bounds().center()).unit() * 2.5;
            coin.position = coin.slide(pull.round(), &self.ground);
        }
        for [_, coin] in colliding_pairs_between(&[hero], &self.coins).into_iter().rev() {
            self.coins.remove(coin);
        }
    }

    pub fn draw(&self, back: &mut Surface) {
        let furthest = LEVEL[0].len() as i32 * TILE - SCREEN.width;
        let scroll = Point::new(-(self.hero.position.x - SCREEN.width / 2).clamp(0, furthest), 0);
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
        for plank in &self.planks {
            paint(plank, 0xA06830);
        }
        paint(&self.lift, 0x505868);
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
        let walls = self.walls(true);
        let hits =
            walls.iter().filter_map(|wall| wall.cast_ray_into(feet, feet + Point::new(0, 99)));
        if let Some(hit) = hits.min_by(|a, b| a.t.total_cmp(&b.t)) {
            let shadow = Rect::at(hit.point.round() + scroll - Point::new(4, 0), Size::new(8, 2));
            back.fill_translucent(shadow, Color::BLACK, 80);
        }
        let legs = match (self.is_grounded, self.velocity.x == 0.0) {
            (false, _) => 1,
            (true, true) => 0,
            (true, false) => 1 + self.frame as usize / 6 % 2,
        };
        let sprite = &self.art.poses[legs][usize::from(self.faces_left)];
        back.draw(sprite, feet + scroll - Point::new(6, 16));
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
