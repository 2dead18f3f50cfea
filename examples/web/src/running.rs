//! The program's demo, running at either depth and drawn for a canvas.

use anyhow::Result;
use retroblit::{Color, Format, Input, Outline, Point, Rect, Screen, Size, Surface};

use crate::app::canvas::fitting;
use crate::app::demo::Demo;
use crate::app::inspector::words::Section;
use crate::app::inspector::{Inspector, Medium};
use crate::app::scene::Scene;
use crate::app::ship::Ship;
use crate::app::ui::SHAPES;
use crate::app::{App, Request, SCREEN};

const THUMBNAIL: Size = Size::new(112, 112);

/// Hides the pixel format, which the address chooses.
pub trait Running {
    fn update(&mut self, input: &Input) -> Request;
    fn scene(&self) -> Scene;
    fn inspector(&self) -> Option<&Inspector>;
    fn inspector_mut(&mut self) -> Option<&mut Inspector>;
    fn report(&self) -> Option<[Section; 3]>;
    /// The inspector's line about the zoom and the mouse, as of the last `draw`.
    fn status(&self) -> Option<String>;
    /// Sets the size of the canvas that the inspector gets.
    fn resize(&mut self, size: Size);
    /// The size of the canvas, and the red, green, blue and alpha of its pixels.
    fn draw(&mut self) -> Result<(Size, Vec<u8>)>;
    /// A small picture of a ship under its outline.
    fn thumbnail(&self, side: usize) -> Result<Vec<u8>>;
    fn outline(&self, side: usize) -> &Outline;
    fn picture_size(&self, side: usize) -> Size;
    fn ship_at(&self, canvas_point: Point) -> Option<usize>;
}

pub struct RunningDemo<F: Format> {
    demo: Demo<F>,
    screen: Screen<F>,
}

impl<F: Format> RunningDemo<F> {
    pub fn new(ships: [Ship<F>; 2], scene: Scene, canvas: Size) -> Result<Self> {
        Ok(Self {
            demo: Demo::new(ships, scene, Medium::Page(canvas)),
            screen: Screen::new(SCREEN)?,
        })
    }
}

fn rgba<F: Format>(surface: &Surface<F>) -> Vec<u8> {
    let colors = surface.pixels().iter().map(|&pixel| F::unpack(pixel));
    colors.flat_map(|Color { r, g, b }| [r, g, b, 255]).collect()
}

impl<F: Format> Running for RunningDemo<F> {
    fn update(&mut self, input: &Input) -> Request {
        self.demo.update(input)
    }

    fn scene(&self) -> Scene {
        self.demo.scene()
    }

    fn inspector(&self) -> Option<&Inspector> {
        self.demo.inspector.as_ref()
    }

    fn inspector_mut(&mut self) -> Option<&mut Inspector> {
        self.demo.inspector.as_mut()
    }

    fn report(&self) -> Option<[Section; 3]> {
        Some(self.inspector()?.report(&self.demo.ships))
    }

    fn status(&self) -> Option<String> {
        Some(self.inspector()?.status(self.screen.front()))
    }

    fn resize(&mut self, size: Size) {
        self.demo.medium = Medium::Page(size);
        if let Some(inspector) = &mut self.demo.inspector {
            inspector.medium = self.demo.medium;
            inspector.frame_ships(&self.demo.ships);
        }
    }

    fn draw(&mut self) -> Result<(Size, Vec<u8>)> {
        // The demo draws its own frame without the inspector, which has a canvas of another size.
        let inspector = self.demo.inspector.take();
        self.demo.frame(&mut self.screen);
        self.demo.inspector = inspector;
        let (Some(inspector), Medium::Page(size)) = (self.inspector(), self.demo.medium) else {
            return Ok((SCREEN, rgba(self.screen.front())));
        };
        let mut surface = Surface::new(size)?;
        inspector.draw_scene(&mut surface, &self.demo.ships);
        Ok((size, rgba(&surface)))
    }

    fn thumbnail(&self, side: usize) -> Result<Vec<u8>> {
        let Ship { sprite, outline, .. } = &self.demo.ships[side];
        let picture = Rect::from(sprite.size());
        // `fitting` leaves a margin of 16 pixels, which is too wide here.
        let view = fitting(picture.union(outline.bounds()), Rect::from(THUMBNAIL).grown(12));
        let mut surface = Surface::new(THUMBNAIL)?;
        surface.clear(Color::hex(0x383C44));
        surface.draw_stretched(sprite, view.rect(picture));
        for [from, to] in outline.edges() {
            surface.line(view.to_screen(from), view.to_screen(to), SHAPES[side]);
        }
        Ok(rgba(&surface))
    }

    fn outline(&self, side: usize) -> &Outline {
        &self.demo.ships[side].outline
    }

    fn picture_size(&self, side: usize) -> Size {
        self.demo.ships[side].sprite.size()
    }

    fn ship_at(&self, point: Point) -> Option<usize> {
        match self.inspector() {
            Some(inspector) => inspector.ship_at(point, &self.demo.ships),
            None => self.demo.ships.iter().rposition(|ship| ship.rect().contains(point)),
        }
    }
}
