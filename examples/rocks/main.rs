//! A small game on the public API: `cargo run --release --example rocks`
//!
//! Left and right turn, up thrusts, space fires, Escape quits.

mod art;

use retroblit::{
    Blend, Body, Color, Font, Input, Key, Outline, Point, Rect, Result, Screen, Size, Style,
    Surface, Vec2, Window,
};

use art::{Art, Shape, centered, heading};

const SCREEN: Size = Size::new(800, 600);
/// Further in a frame than a small rock is wide, so only a sweep can tell what was hit.
const BULLET_SPEED: f64 = 36.0;
const BLAST_LIFE: u8 = 28;
const FLAME: Color = Color::hex(0x70C0FF);
/// The light where no lamp reaches.
const DUSK: Color = Color::hex(0x606888);
const TRACER: Color = Color::hex(0xFFFF80);

/// Anything that drifts and turns. `angle` and `spin` are in whole turns.
struct Drifter<'a> {
    shape: &'a Shape,
    /// The shape's outline, turned to `angle` and measured from its pivot.
    outline: Outline,
    /// Where the pivot is.
    center: Vec2,
    velocity: Vec2,
    angle: f64,
    spin: f64,
}

impl<'a> Drifter<'a> {
    fn new(shape: &'a Shape, center: Vec2, velocity: Vec2) -> Result<Self> {
        let outline = shape.outline.transformed(shape.turn(0.0))?;
        Ok(Self { shape, outline, center, velocity, angle: 0.0, spin: 0.0 })
    }

    /// What leaves one side of the screen comes back on the other.
    fn step(&mut self) -> Result<()> {
        let margin = f64::from(self.shape.sprite.size().width) / 3.0;
        let wrap =
            |at: f64, side: i32| (at + margin).rem_euclid(f64::from(side) + 2.0 * margin) - margin;
        let next = self.center + self.velocity;
        self.center = Vec2::new(wrap(next.x, SCREEN.width), wrap(next.y, SCREEN.height));
        self.angle = (self.angle + self.spin).rem_euclid(1.0);
        self.outline = self.shape.outline.transformed(self.shape.turn(self.angle))?;
        Ok(())
    }

    /// With `round`, something that moves by whole pixels from a half would move unevenly.
    fn body(&self) -> Body<'_> {
        self.outline.at(self.center.floor())
    }

    /// The position that places the body places the sprite too.
    fn draw(&self, back: &mut Surface, style: Style) {
        let style = style.transform(self.shape.turn(self.angle));
        back.draw_styled(&self.shape.sprite, self.body().position, style);
    }
}

struct Rock<'a> {
    drifter: Drifter<'a>,
    /// An index into `Art::rocks`.
    size: usize,
    hits_left: usize,
    flash_frames: u8,
}

#[derive(Clone, Copy)]
enum Look {
    Spark(Color),
    /// That of a rock of this size.
    Blast(usize),
}

/// A bullet, a spark or a blast.
struct Particle {
    at: Vec2,
    velocity: Vec2,
    frames_left: u8,
}

struct Game<'a> {
    art: &'a Art,
    stars: Vec<(Point, Color)>,
    ship: Drifter<'a>,
    rocks: Vec<Rock<'a>>,
    bullets: Vec<Particle>,
    effects: Vec<(Particle, Look)>,
    /// Frames until the gun can fire, and until the ship can be hurt.
    reload: u8,
    shield: u8,
    lives: i32,
    wave: u32,
    score: u32,
}

impl<'a> Game<'a> {
    fn new(art: &'a Art) -> Result<Self> {
        let star = |_| {
            let at = Point::new(fastrand::i32(0..SCREEN.width), fastrand::i32(0..SCREEN.height));
            (at, Color::BLACK.mix(Color::WHITE, fastrand::u8(40..200)))
        };
        Ok(Self {
            art,
            stars: (0..160).map(star).collect(),
            ship: Self::new_ship(art)?,
            rocks: Vec::new(),
            bullets: Vec::new(),
            effects: Vec::new(),
            reload: 0,
            shield: 0,
            lives: 3,
            wave: 0,
            score: 0,
        })
    }

    fn new_ship(art: &'a Art) -> Result<Drifter<'a>> {
        Drifter::new(&art.ship, Rect::from(SCREEN).center().into(), Vec2::ZERO)
    }

    fn add_rock(&mut self, size: usize, center: Vec2) -> Result<()> {
        let looks = &self.art.rocks[size];
        let shape = &looks[fastrand::usize(..looks.len())];
        let speed =
            (0.7 + fastrand::f64() + 0.15 * f64::from(self.wave)) * (1.6 - 0.45 * size as f64);
        let mut drifter = Drifter::new(shape, center, heading(fastrand::f64()) * speed)?;
        drifter.spin = (fastrand::f64() - 0.5) / 80.0;
        self.rocks.push(Rock { drifter, size, hits_left: size + 1, flash_frames: 0 });
        Ok(())
    }

    fn sparks(&mut self, at: Vec2, drift: Vec2, count: usize, color: Color) {
        for _ in 0..count {
            let velocity = drift + heading(fastrand::f64()) * (2.5 * fastrand::f64());
            let spark = Particle { at, velocity, frames_left: fastrand::u8(10..32) };
            self.effects.push((spark, Look::Spark(color)));
        }
    }

    fn break_rock(&mut self, index: usize) -> Result<()> {
        let Rock { drifter, size, .. } = self.rocks.swap_remove(index);
        let Drifter { center, velocity, .. } = drifter;
        self.sparks(center, velocity, 20 + 20 * size, Color::hex(0xE0C090));
        let blast = Particle { at: center, velocity, frames_left: BLAST_LIFE };
        self.effects.push((blast, Look::Blast(size)));
        if size > 0 {
            self.add_rock(size - 1, center)?;
            self.add_rock(size - 1, center)?;
        }
        self.score += [100, 50, 20][size];
        Ok(())
    }

    fn update(&mut self, input: &Input) -> Result<()> {
        if self.rocks.is_empty() {
            self.wave += 1;
            self.shield = 120;
            for _ in 0..self.wave + 3 {
                self.add_rock(2, self.ship.center + heading(fastrand::f64()) * 280.0)?;
            }
        }
        for rock in &mut self.rocks {
            rock.drifter.step()?;
            rock.flash_frames = rock.flash_frames.saturating_sub(1);
        }
        if self.lives > 0 {
            self.fly(input)?;
            self.crash()?;
        } else if input.pressed(Key::Enter) {
            *self = Self::new(self.art)?;
        }
        self.shoot_rocks()?;
        let effects = self.effects.iter_mut().map(|(particle, _)| particle);
        for particle in effects.chain(&mut self.bullets) {
            particle.at += particle.velocity;
            particle.frames_left -= 1;
        }
        self.bullets.retain(|bullet| bullet.frames_left > 0);
        self.effects.retain(|(particle, _)| particle.frames_left > 0);
        Ok(())
    }

    fn fly(&mut self, input: &Input) -> Result<()> {
        let ahead = heading(self.ship.angle);
        let center = self.ship.center;
        self.ship.spin = f64::from(input.arrows(Input::held).x) / 80.0;
        if input.held(Key::Up) {
            self.ship.velocity += ahead * 0.16;
            self.sparks(center - ahead * 18.0, self.ship.velocity - ahead * 4.0, 3, FLAME);
        }
        self.ship.velocity *= 0.985;

        self.reload = self.reload.saturating_sub(1);
        self.shield = self.shield.saturating_sub(1);
        if input.held(Key::Space) && self.reload == 0 {
            let muzzle = center + ahead * 20.0;
            self.bullets.push(Particle {
                at: muzzle,
                velocity: ahead * BULLET_SPEED,
                frames_left: 14,
            });
            self.ship.velocity -= ahead * 0.05;
            self.reload = 9;
        }
        self.ship.step()
    }

    fn crash(&mut self) -> Result<()> {
        let struck = self.rocks.iter().position(|rock| self.ship.body().hits(rock.drifter.body()));
        if let Some(index) = struck.filter(|_| self.shield == 0) {
            self.break_rock(index)?;
            self.sparks(self.ship.center, -self.ship.velocity, 120, FLAME);
            self.lives -= 1;
            self.shield = 150;
            self.ship = Self::new_ship(self.art)?;
        }
        Ok(())
    }

    /// Each bullet strikes the first rock on its way, and is spent.
    fn shoot_rocks(&mut self) -> Result<()> {
        for bullet in std::mem::take(&mut self.bullets) {
            let body = self.art.bullet.at(bullet.at.floor());
            let rocks: Vec<Body> = self.rocks.iter().map(|rock| rock.drifter.body()).collect();
            let motion = (bullet.at + bullet.velocity).floor() - body.position;
            let Some((index, hit)) = body.sweep_all(motion, &rocks) else {
                self.bullets.push(bullet);
                continue;
            };
            self.sparks(hit.stop.into(), hit.normal * 2.5, 14, TRACER);
            self.rocks[index].flash_frames = 4;
            self.rocks[index].hits_left -= 1;
            if self.rocks[index].hits_left == 0 {
                self.break_rock(index)?;
            }
        }
        Ok(())
    }

    /// Paints how much light falls on each pixel of the screen.
    fn draw_lights(&self, lights: &mut Surface) {
        lights.clear(DUSK);
        let lamp = &self.art.lamp;
        let mut shine = |at: Vec2, scale: f64, color: Color| {
            let style = Style::new().transform(centered(lamp.size()).scale(scale, scale));
            lights.draw_styled(lamp, at.floor(), style.tint(color).blend(Blend::Add));
        };
        shine(self.ship.center, 5.0, Color::hex(0xD0E8FF));
        for bullet in &self.bullets {
            shine(bullet.at, 1.5, TRACER);
        }
        for (blast, _) in self.effects.iter().filter(|(_, look)| matches!(look, Look::Blast(_))) {
            shine(blast.at, 4.0, Color::BLACK.mix(Color::hex(0xFF8020), 9 * blast.frames_left));
        }
    }

    fn draw(&self, back: &mut Surface, lights: &Surface) {
        back.clear(Color::BLACK);
        for &(at, color) in &self.stars {
            back.plot(at, color);
        }
        for Rock { drifter, flash_frames, .. } in &self.rocks {
            drifter.draw(back, Style::new().flash(Color::WHITE, 50 * flash_frames));
        }
        // What is drawn after this gives its own light.
        back.draw_styled(lights, Point::ZERO, Style::new().blend(Blend::Multiply));
        for (particle, look) in &self.effects {
            self.draw_effect(back, particle, *look);
        }
        for bullet in &self.bullets {
            back.line((bullet.at - bullet.velocity).floor(), bullet.at.floor(), TRACER);
        }
        if self.lives > 0 {
            self.draw_ship(back);
        } else {
            self.draw_game_over(back);
        }
        let status = format!("Score {}    Wave {}", self.score, self.wave);
        back.text(Point::new(10, 8), &status, Font::System, Color::WHITE);
        for life in 1..=self.lives {
            let icon = Point::new(back.rect().width(), 6) + Point::new(-28, 0) * life;
            back.draw_stretched(&self.art.ship.sprite, Rect::at(icon, Size::new(22, 21)));
        }
    }

    fn draw_effect(&self, back: &mut Surface, particle: &Particle, look: Look) {
        match look {
            Look::Spark(color) => {
                let dot = Rect::at(particle.at.floor(), Size::new(2, 2));
                back.fill(dot, color.with_opacity(8 * particle.frames_left));
            }
            Look::Blast(size) => {
                // A blast grows, turns and fades as its age goes from 0 to just under 1.
                let age = 1.0 - f64::from(particle.frames_left) / f64::from(BLAST_LIFE);
                let frame = &self.art.blast[(age * self.art.blast.len() as f64) as usize];
                let scale = [0.7, 1.3, 2.4][size] * age.powf(0.4);
                let swell = centered(frame.size()).scale(scale, scale).rotate(70.0 * age);
                let opacity = (255.0 * (1.0 - age * age)) as u8;
                let style = Style::new().transform(swell).opacity(opacity).blend(Blend::Add);
                back.draw_styled(frame, particle.at.floor(), style);
            }
        }
    }

    fn draw_ship(&self, back: &mut Surface) {
        self.ship.draw(back, Style::new());
        // The shield turns red and blinks as it runs out.
        if self.shield > 48 || self.shield % 12 > 5 {
            let shield = &self.art.shield;
            let tint = if self.shield > 48 { Color::WHITE } else { Color::hex(0xFF6060) };
            let style = Style::new().transform(centered(shield.size())).tint(tint);
            back.draw_styled(shield, self.ship.body().position, style);
        }
    }

    fn draw_game_over(&self, back: &mut Surface) {
        back.clear(Color::hex(0x100820).with_opacity(170));
        let middle = back.rect().center();
        let wreck = &self.art.ship.sprite;
        let adrift = Style::new().transform(centered(wreck.size()).rotate(150.0)).opacity(110);
        back.draw_styled(wreck, middle - Point::new(0, 90), adrift);
        for (text, scale, below) in [("Game over", 6, 0), ("Enter plays again", 2, 70)] {
            let half = Rect::from(Font::System.measure(text) * scale).center();
            let at = middle + Point::new(0, below) - half;
            back.text_scaled(at, text, Font::System, Color::WHITE, scale);
        }
    }
}

fn main() -> Result<()> {
    let art = Art::new()?;
    let mut game = Game::new(&art)?;
    let mut screen = Screen::new(SCREEN)?;
    let mut lights = Surface::new(SCREEN)?;
    let mut window =
        Window::open("retroblit rocks - arrows: fly, Space: fire, Esc: quit", SCREEN, 1)?;
    while let Some(input) = window.next_frame() {
        if input.pressed(Key::Escape) {
            break;
        }
        game.update(input)?;
        if window.is_behind() {
            continue;
        }
        game.draw_lights(&mut lights);
        game.draw(screen.back(), &lights);
        screen.flip();
        window.present(screen.front())?;
    }
    Ok(())
}
