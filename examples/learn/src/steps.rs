//! The steps and the parts of the course, in order.

use crate::checker::case::Case;
use crate::checker::{self, Verdict, cases};
use crate::drawing::Drawing;
use crate::pictures;
use crate::renderer::Renderer;
use crate::scenes::{self, Scene};

pub struct Part {
    /// The page that teaches it.
    pub page: &'static str,
    pub scene: fn(Renderer) -> Box<dyn Scene>,
}

pub const PARTS: [Part; 3] = [
    Part { page: "docs/course/1-demo.md", scene: |with| Box::new(scenes::Demo::new(with)) },
    Part { page: "docs/course/2-shapes.md", scene: |with| Box::new(scenes::Solid::new(with)) },
    Part { page: "docs/course/3-effects.md", scene: |with| Box::new(scenes::Show::new(with)) },
];

pub struct Step {
    pub name: &'static str,
    /// The function of yours.rs that the step asks for.
    pub function: &'static str,
    /// It counts from 1.
    pub part: usize,
    pub cases: fn() -> Vec<Case>,
    /// What a right answer draws. It calls only this step's function of the renderer.
    pub picture: fn(&Renderer) -> Drawing,
    pub hint: &'static str,
}

impl Step {
    /// It counts from 1.
    pub fn number(&self) -> usize {
        1 + STEPS.iter().take_while(|other| other.name != self.name).count()
    }

    pub fn ends_its_part(&self) -> bool {
        STEPS.get(self.number()).is_none_or(|next| next.part != self.part)
    }

    pub fn check(&self, renderer: Renderer) -> Verdict {
        checker::check(self.function, (self.cases)(), renderer)
    }
}

pub const STEPS: &[Step] = &[
    Step {
        name: "pitch",
        function: "plot",
        part: 1,
        cases: cases::demo::pitch,
        picture: pictures::demo::pitch,
        hint: "To reach pixel (x, y), skip y rows of `pitch` pixels and then x more. First \
               check that x is in 0..width and y is in 0..height. An index must be a `usize`, \
               so convert it last.",
    },
    Step {
        name: "pack",
        function: "pack",
        part: 1,
        cases: cases::demo::pack,
        picture: pictures::demo::pack,
        hint: "Convert each channel to `u16`. Shift it right to drop its low bits, 3 or 2 of \
               them. Shift it left into its place, and join the three with `|`.",
    },
    Step {
        name: "widen",
        function: "widen",
        part: 1,
        cases: cases::demo::widen,
        picture: pictures::demo::widen,
        hint: "Take a channel out with `>>` and `&`. For 5 bits, `n << 3 | n >> 2` makes 8. \
               Work out the same for 6 bits.",
    },
    Step {
        name: "fill",
        function: "fill",
        part: 1,
        cases: cases::demo::fill,
        picture: pictures::demo::fill,
        hint: "Use two loops, with y on the outside. The ranges `top..bottom` and `left..right` \
               already stop at the right places.",
    },
    Step {
        name: "key",
        function: "blit",
        part: 1,
        cases: cases::demo::key,
        picture: pictures::demo::key,
        hint: "Loop over the sprite's own x and y. There are two indices: one into the sprite \
               with the sprite's width, and one into the screen with the screen's.",
    },
    Step {
        name: "clip",
        function: "blit_clipped",
        part: 1,
        cases: cases::demo::clip,
        picture: pictures::demo::clip,
        hint: "The left of what shows is the larger of `at.0` and 0. Its right is the smaller \
               of the sprite's right and the screen's. Loop over those screen pixels, and \
               subtract `at` to find the sprite's.",
    },
    Step {
        name: "line",
        function: "line",
        part: 1,
        cases: cases::demo::line,
        picture: pictures::demo::line,
        hint: "Count the steps: the larger of the two distances. After n steps you are n / \
               steps of the way along, in both x and y. Round each. Take care when there are no \
               steps.",
    },
    Step {
        name: "circle",
        function: "circle",
        part: 1,
        cases: cases::demo::circle,
        picture: pictures::demo::circle,
        hint: "Start at (radius, 0) and stop when y passes x. Each time round, plot the eight \
               mirror images, add 1 to y, and take 1 from x if x * (x - 1) + y * y >= radius * \
               radius.",
    },
    Step {
        name: "text",
        function: "glyph",
        part: 1,
        cases: cases::demo::text,
        picture: pictures::demo::text,
        hint: "For column 0 to 6, the bit that matters is `64 >> column`. Test it with `&`.",
    },
    Step {
        name: "flip",
        function: "flip",
        part: 1,
        cases: cases::demo::flip,
        picture: pictures::demo::flip,
        hint: "Look up `std::mem::swap`.",
    },
    Step {
        name: "meet",
        function: "meet",
        part: 1,
        cases: cases::collision::meet,
        picture: pictures::demo::meet,
        hint: "For each edge, m is the change in y over the change in x, and b is y - m * x at \
               either end. Convert to `f64` before you divide.",
    },
    Step {
        name: "hit",
        function: "is_hit",
        part: 1,
        cases: cases::collision::hit,
        picture: pictures::demo::hit,
        hint: "A box's left is the smaller of the two ends' x, and its right is the larger. Its \
               top and bottom come from y in the same way. Convert them to `f64`, and compare \
               with `<=`.",
    },
    Step {
        name: "polygon",
        function: "polygon",
        part: 2,
        cases: cases::shapes::polygon,
        picture: pictures::shapes::polygon,
        hint: "For each row, collect the x at which each edge crosses the height y + 0.5, and \
               sort them. For each pair, plot from ceil(first - 0.5) up to but not including \
               ceil(second - 0.5).",
    },
    Step {
        name: "triangle",
        function: "triangle",
        part: 2,
        cases: cases::shapes::triangle,
        picture: pictures::shapes::triangle,
        hint: "Make the corners clockwise first, by swapping two if needed. A centre is then \
               inside if all three edge functions are above 0. If one is exactly 0, accept it \
               only if that edge goes up.",
    },
    Step {
        name: "shade",
        function: "shade",
        part: 2,
        cases: cases::shapes::shade,
        picture: pictures::shapes::shade,
        hint: "The weight of corner a is the edge function of b and c at the pixel's centre, \
               divided by the sum of all three. `channels` and `color`, at the end of yours.rs, \
               take a colour apart and put it together.",
    },
    Step {
        name: "texture",
        function: "texture",
        part: 2,
        cases: cases::shapes::texture,
        picture: pictures::shapes::texture,
        hint: "Use the weights of the last step to mix the three u, and then the three v. Round \
               each down, and read that pixel of the picture.",
    },
    Step {
        name: "palette",
        function: "cycle_and_show",
        part: 3,
        cases: cases::effects::palette,
        picture: pictures::effects::palette,
        hint: "A slice has `rotate_right`. After that, each pixel is `palette[index as usize]`.",
    },
    Step {
        name: "scroll",
        function: "scroll",
        part: 3,
        cases: cases::effects::scroll,
        picture: pictures::effects::scroll,
        hint: "Each pixel comes from (x - dx, y - dy), if that is on the screen. If dy is above \
               0, go through the rows from the bottom. Do the same for the columns and dx.",
    },
    Step {
        name: "stretch",
        function: "stretch",
        part: 3,
        cases: cases::effects::stretch,
        picture: pictures::effects::stretch,
        hint: "Loop over the target. The source's column is (x + 0.5) * source width / target \
               width, rounded down.",
    },
    Step {
        name: "turn",
        function: "turn",
        part: 3,
        cases: cases::effects::turn,
        picture: pictures::effects::turn,
        hint: "Measure the pixel's centre from the target's middle. Turn it backwards with the \
               formula on the page, add the source's middle, and call `floor`.",
    },
    Step {
        name: "blend",
        function: "blend",
        part: 3,
        cases: cases::effects::blend,
        picture: pictures::effects::blend,
        hint: "For each of the shifts 16, 8 and 0, take the two channels out, work out (old * \
               (255 - alpha) + new * alpha) / 255, and shift the result back.",
    },
    Step {
        name: "dither",
        function: "dither",
        part: 3,
        cases: cases::effects::dither,
        picture: pictures::effects::dither,
        hint: "The threshold for pixel (x, y) is the table's entry at [y % 4][x % 4], times 16, \
               plus 8.",
    },
    Step {
        name: "bilinear",
        function: "bilinear",
        part: 3,
        cases: cases::effects::bilinear,
        picture: pictures::effects::bilinear,
        hint: "Subtract 0.5 from u and v. Their floors give the top left of the four pixels, \
               and what is left over says how much the right and lower ones count. Clamp each x \
               and y before you read.",
    },
    Step {
        name: "supersample",
        function: "coverage",
        part: 3,
        cases: cases::effects::supersample,
        picture: pictures::effects::supersample,
        hint: "Cut the pixel into 4x4 small squares. The middle of square (i, j) is at (x + (i \
               + 0.5) / 4, y + (j + 0.5) / 4). Scale the count from 16 up to 255.",
    },
];
