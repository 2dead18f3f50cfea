//! A small game on the public API: `cargo run --release --example rocks`
//!
//! Left and right turn, up thrusts, space fires, Escape quits.

use std::f64::consts::TAU;

use retroblit::{
    Body, Color, ColorKey, Detail, Font, Input, Key, Mask, Outline, Picture, Point, Rect, Result,
    Screen, Size, Sprite, Surface, Transform, Vec2, Window,
};

const SCREEN: Size = Size::new(800, 600);
/// The rotations that are made of each shape, once, at the start.
const TURNS: usize = 72;
const ROCK_RADII: [i32; 3] = [16, 32, 60];
const ROCK_LOOKS: usize = 3;
/// Further in a frame than a small rock is wide, so only a sweep can tell what was hit.
const BULLET_SPEED: f64 = 36.0;
const FLAME: Color = Color::hex(0x70C0FF);

/// A sprite and its outline at every rotation.
struct Shape(Vec<(Sprite, Outline)>);

impl Shape {
    fn new(sprite: &Sprite, scale: f64) -> Result<Self> {
        let outline = Outline::trace(&Mask::from(sprite), Detail::MaxPoints(24))?;
        let turned = |turn: usize| {
            let degrees = 360.0 * turn as f64 / TURNS as f64;
            let transform = Transform::new(sprite.size()).scale(scale, scale).rotate(degrees);
            Ok((sprite.transformed(transform)?, outline.transformed(transform)?))
        };
        (0..TURNS).map(turned).collect::<Result<_>>().map(Self)
    }
}

/// A lumpy, cratered rock with a bite out of it, so that it is concave.
fn rock_sprite(radius: i32) -> Result<Sprite> {
    let mut surface = Surface::new(Size::new(2 * radius, 2 * radius))?;
    let center = surface.rect().center();
    let reach = f64::from(radius);
    let corner = |n: i32| {
        let share = if n == 0 { 0.35 } else { 0.72 + 0.28 * fastrand::f64() };
        center + (heading(f64::from(n) / 13.0) * (reach * share)).round()
    };
    let corners: Vec<Point> = (0..13).map(corner).collect();
    let stone = Color::hex(0x8C7C68);
    for (n, &from) in corners.iter().enumerate() {
        let facet = stone.mix(Color::BLACK, fastrand::u8(20..130));
        surface.fill_polygon(&[center, from, corners[(n + 1) % corners.len()]], facet);
    }
    let top = |&corner: &Point| center + (Vec2::from(corner - center) * 0.7).round();
    surface.fill_polygon(&corners.iter().map(top).collect::<Vec<_>>(), stone);
    for n in 1..4 {
        let at = center + (heading(f64::from(n) / 4.0) * (reach * 0.33)).round();
        let size = fastrand::i32(radius / 12..=radius / 6);
        surface.fill_circle(at + Point::new(1, 1), size, stone.mix(Color::WHITE, 70));
        surface.fill_circle(at, size, stone.mix(Color::BLACK, 90));
    }
    Ok(Sprite::from_surface(surface, Color::BLACK))
}

/// The direction that is this many whole turns clockwise from up.
fn heading(turns: f64) -> Vec2 {
    Vec2::new((turns * TAU).sin(), -(turns * TAU).cos())
}

/// Anything that drifts and turns. `center` is its middle and `angle` is in whole turns.
#[derive(Clone, Copy)]
struct Mover<'a> {
    shape: &'a Shape,
    center: Vec2,
    velocity: Vec2,
    angle: f64,
    spin: f64,
}

impl<'a> Mover<'a> {
    fn new(shape: &'a Shape, center: Vec2, velocity: Vec2) -> Self {
        Self { shape, center, velocity, angle: 0.0, spin: 0.0 }
    }

    /// What leaves one side of the screen comes back on the other.
    fn step(&mut self) {
        let margin = f64::from(self.pose().0.size().width) / 3.0;
        let wrap =
            |at: f64, side: i32| (at + margin).rem_euclid(f64::from(side) + 2.0 * margin) - margin;
        let next = self.center + self.velocity;
        self.center = Vec2::new(wrap(next.x, SCREEN.width), wrap(next.y, SCREEN.height));
        self.angle = (self.angle + self.spin).rem_euclid(1.0);
    }

    fn pose(&self) -> (&'a Sprite, Body<'a>) {
        let (sprite, outline) = &self.shape.0[(self.angle * TURNS as f64).round() as usize % TURNS];
        (sprite, outline.at(self.center.round() - Rect::from(sprite.size()).center()))
    }
}

struct Rock<'a> {
    mover: Mover<'a>,
    /// An index into `ROCK_RADII`.
    size: usize,
}

/// A bullet, or a spark.
struct Particle {
    at: Vec2,
    velocity: Vec2,
    frames_left: u8,
}

struct Art {
    ship: Shape,
    /// Several looks for each size.
    rocks: Vec<Shape>,
    bullet: Outline,
    stars: Vec<(Point, Color)>,
}

impl Art {
    fn new() -> Result<Self> {
        let picture = Picture::from_bytes(include_bytes!("../assets/circlecol1.bmp"))?;
        let rock = |n: usize| Shape::new(&rock_sprite(ROCK_RADII[n / ROCK_LOOKS])?, 1.0);
        let star = |_| {
            let at = Point::new(fastrand::i32(0..SCREEN.width), fastrand::i32(0..SCREEN.height));
            (at, Color::BLACK.mix(Color::WHITE, fastrand::u8(40..200)))
        };
        Ok(Self {
            ship: Shape::new(&Sprite::new(&picture, ColorKey::default()), 0.42)?,
            rocks: (0..ROCK_RADII.len() * ROCK_LOOKS).map(rock).collect::<Result<_>>()?,
            bullet: Outline::new([(-2, -2), (2, -2), (2, 2), (-2, 2)])?,
            stars: (0..160).map(star).collect(),
        })
    }
}

struct Game<'a> {
    art: &'a Art,
    ship: Mover<'a>,
    rocks: Vec<Rock<'a>>,
    bullets: Vec<Particle>,
    sparks: Vec<(Particle, Color)>,
    /// Frames until the gun can fire, and until the ship can be hurt.
    reload: u8,
    shield: u8,
    lives: u8,
    wave: u32,
    score: u32,
}

impl<'a> Game<'a> {
    fn new(art: &'a Art) -> Self {
        let ship = Mover::new(&art.ship, Rect::from(SCREEN).center().into(), Vec2::default());

        Self {
            art,
            ship,
            rocks: Vec::new(),
            bullets: Vec::new(),
            sparks: Vec::new(),
            reload: 0,
            shield: 0,
            lives: 3,
            wave: 0,
            score: 0,
        }
    }

    fn add_rock(&mut self, size: usize, center: Vec2) {
        let shape = &self.art.rocks[size * ROCK_LOOKS + fastrand::usize(..ROCK_LOOKS)];
        let speed =
            (0.7 + fastrand::f64() + 0.15 * f64::from(self.wave)) * (1.6 - 0.45 * size as f64);
        let mut mover = Mover::new(shape, center, heading(fastrand::f64()) * speed);
        mover.angle = fastrand::f64();
        mover.spin = (fastrand::f64() - 0.5) / 80.0;
        self.rocks.push(Rock { mover, size });
    }

    fn burst(&mut self, at: Vec2, drift: Vec2, count: usize, color: Color) {
        for _ in 0..count {
            let velocity = drift + heading(fastrand::f64()) * (2.5 * fastrand::f64());
            self.sparks.push((Particle { at, velocity, frames_left: fastrand::u8(10..32) }, color));
        }
    }

    fn break_rock(&mut self, index: usize) {
        let Rock { mover, size } = self.rocks.swap_remove(index);
        self.burst(mover.center, mover.velocity, 20 + 20 * size, Color::hex(0xE0C090));
        if size > 0 {
            for _ in 0..2 {
                self.add_rock(size - 1, mover.center);
            }
        }
        self.score += [100, 50, 20][size];
    }

    fn update(&mut self, input: &Input) {
        if self.rocks.is_empty() {
            self.wave += 1;
            self.shield = 120;
            for _ in 0..self.wave + 3 {
                self.add_rock(2, self.ship.center + heading(fastrand::f64()) * 280.0);
            }
        }
        for rock in &mut self.rocks {
            rock.mover.step();
        }
        if self.lives > 0 {
            self.fly(input);
            self.crash();
        } else if input.pressed(Key::Enter) {
            *self = Self::new(self.art);
        }
        self.shoot_rocks();
        for particle in
            self.bullets.iter_mut().chain(self.sparks.iter_mut().map(|spark| &mut spark.0))
        {
            particle.at += particle.velocity;
            particle.frames_left -= 1;
        }
        self.bullets.retain(|bullet| bullet.frames_left > 0);
        self.sparks.retain(|(spark, _)| spark.frames_left > 0);
    }

    fn fly(&mut self, input: &Input) {
        let ahead = heading(self.ship.angle);
        let center = self.ship.center;
        self.ship.spin = f64::from(input.arrows(Input::held).x) / TURNS as f64;
        if input.held(Key::Up) {
            self.ship.velocity += ahead * 0.16;
            self.burst(center - ahead * 22.0, self.ship.velocity - ahead * 4.0, 3, FLAME);
        }
        self.ship.velocity = self.ship.velocity * 0.985;
        self.ship.step();

        self.reload = self.reload.saturating_sub(1);
        self.shield = self.shield.saturating_sub(1);
        if input.held(Key::Space) && self.reload == 0 {
            self.bullets.push(Particle {
                at: center + ahead * 16.0,
                velocity: ahead * BULLET_SPEED,
                frames_left: 14,
            });
            self.reload = 9;
        }
    }

    fn crash(&mut self) {
        let ship = self.ship.pose().1;
        let struck = self.rocks.iter().position(|rock| ship.hits(rock.mover.pose().1));
        if let Some(index) = struck.filter(|_| self.shield == 0) {
            self.break_rock(index);
            self.burst(self.ship.center, self.ship.velocity, 120, FLAME);
            self.lives -= 1;
            self.shield = 150;
            self.ship = Self::new(self.art).ship;
        }
    }

    /// Each bullet breaks the first rock on its way, and is spent.
    fn shoot_rocks(&mut self) {
        for bullet in std::mem::take(&mut self.bullets) {
            let body = self.art.bullet.at(bullet.at.round());
            let sweep = |(index, rock): (usize, &Rock)| {
                Some((body.sweep(bullet.velocity.round(), rock.mover.pose().1)?, index))
            };
            match self
                .rocks
                .iter()
                .enumerate()
                .filter_map(sweep)
                .min_by(|a, b| a.0.t.total_cmp(&b.0.t))
            {
                Some((hit, index)) => {
                    self.burst(hit.stop.into(), hit.normal * 2.5, 14, Color::hex(0xFFFF80));
                    self.break_rock(index);
                }
                None => self.bullets.push(bullet),
            }
        }
    }

    fn draw(&self, back: &mut Surface) {
        back.clear(Color::BLACK);
        for &(at, color) in &self.art.stars {
            back.plot(at, color);
        }
        for (sprite, body) in self.rocks.iter().map(|rock| rock.mover.pose()) {
            back.draw(sprite, body.position);
        }
        for (spark, color) in &self.sparks {
            back.fill(
                Rect::at(spark.at.round(), Size::new(2, 2)),
                Color::BLACK.mix(*color, 8 * spark.frames_left),
            );
        }
        for bullet in &self.bullets {
            back.line(
                (bullet.at - bullet.velocity).round(),
                bullet.at.round(),
                Color::hex(0xFFFF80),
            );
        }
        if self.lives == 0 {
            let text = "Game over. Enter plays again.";
            let corner =
                Rect::from(SCREEN).center() - Rect::from(Font::System.measure(text)).center();
            back.text(corner, text, Font::System, Color::WHITE);
        } else {
            let (sprite, body) = self.ship.pose();
            back.draw_translucent(
                sprite,
                body.position,
                if self.shield % 16 > 7 { 110 } else { 255 },
            );
        }
        let status = format!("Score {}    Wave {}    Ships {}", self.score, self.wave, self.lives);
        back.text(Point::new(10, 8), &status, Font::System, Color::WHITE);
    }
}

fn main() -> Result<()> {
    let art = Art::new()?;
    let mut game = Game::new(&art);
    let mut screen = Screen::new(SCREEN)?;
    let mut window =
        Window::open("retroblit rocks - arrows: fly, Space: fire, Esc: quit", SCREEN, 1)?;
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
