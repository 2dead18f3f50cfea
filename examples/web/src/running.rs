//! The program's demo, drawn for a canvas.

use anyhow::Result;
use retroblit::tools::canvas::fitting;
use retroblit::tools::demo::{Demo, Scene};
use retroblit::tools::inspector::Medium;
use retroblit::tools::ships::Ship;
use retroblit::tools::ui::SHAPES;
use retroblit::tools::{BitsPerPixel, SCREEN};
use retroblit::{Color, Format, Point, Rect, Rgb565, Screen, Size, Surface, Xrgb8888};

const THUMBNAIL: Size = Size::new(112, 112);

/// Draws the demo's next frame at its own depth, and copies that frame to a surface of 32 bits.
type Painter = Box<dyn FnMut(&Demo, &mut Surface)>;

pub struct Running {
    pub demo: Demo,
    paint: Painter,
    /// The demo's own frame, as of the last `draw`.
    pub frame: Surface,
}

fn painter<F: Format>(demo: &Demo) -> Result<Painter> {
    let sprites = demo.sprites();
    let mut screen = Screen::<F>::new(SCREEN)?;
    Ok(Box::new(move |demo, copy| {
        screen.back().with_plain_loops(|back| demo.draw(back, &sprites));
        screen.flip();
        F::widen(screen.front().pixels(), copy.pixels_mut());
    }))
}

fn rgba(surface: &Surface) -> Vec<u8> {
    let colors = surface.pixels().iter().map(|&pixel| Color::hex(pixel));
    colors.flat_map(|Color { r, g, b }| [r, g, b, 255]).collect()
}

impl Running {
    pub fn new(ships: [Ship; 2], scene: Scene, canvas: Size) -> Result<Self> {
        let demo = Demo::new(ships, scene, Medium::Page(canvas));
        let paint = match scene.depth {
            BitsPerPixel::Sixteen => painter::<Rgb565>(&demo)?,
            BitsPerPixel::ThirtyTwo => painter::<Xrgb8888>(&demo)?,
        };
        Ok(Self { demo, paint, frame: Surface::new(SCREEN)? })
    }

    /// Sets the size of the canvas that the inspector gets.
    pub fn resize(&mut self, size: Size) {
        self.demo.medium = Medium::Page(size);
        if let Some(inspector) = &mut self.demo.inspector {
            inspector.medium = self.demo.medium;
            inspector.frame_ships(&self.demo.ships);
        }
    }

    /// The size of the canvas, and the red, green, blue and alpha of its pixels.
    pub fn draw(&mut self) -> Result<(Size, Vec<u8>)> {
        (self.paint)(&self.demo, &mut self.frame);
        let (Some(inspector), Medium::Page(size)) = (&self.demo.inspector, self.demo.medium) else {
            self.demo.draw_panels(&mut self.frame);
            return Ok((SCREEN, rgba(&self.frame)));
        };
        let mut surface = Surface::new(size)?;
        inspector.draw_scene(&mut surface, &self.demo.ships);
        Ok((size, rgba(&surface)))
    }

    /// A small picture of a ship under its outline.
    pub fn thumbnail(&self, side: usize) -> Result<Vec<u8>> {
        let ship = &self.demo.ships[side];
        // `fitting` leaves a margin of 16 pixels, which is too wide here.
        let view = fitting(ship.own_bounds(), Rect::from(THUMBNAIL).grown(12));
        let mut surface = Surface::new(THUMBNAIL)?;
        surface.clear(Color::hex(0x383C44));
        surface.draw_stretched(&ship.sprite, view.rect(ship.sprite.size().into()));
        for [from, to] in ship.outline.edges() {
            surface.line(view.to_screen(from), view.to_screen(to), SHAPES[side]);
        }
        Ok(rgba(&surface))
    }

    pub fn ship_at(&self, point: Point) -> Option<usize> {
        match &self.demo.inspector {
            Some(inspector) => inspector.ship_at(point, &self.demo.ships),
            None => self.demo.ships.iter().rposition(|ship| ship.rect().contains(point)),
        }
    }
}
