//! A ship that the arrows move. It prints all that its window tells it, and keeps a score.
//!
//! On a desktop, `game X Y` saves the frame for that place as frame.bmp, and opens no window.

use std::fs;
use std::io::{Read, Seek, SeekFrom, Write};
use std::time::{Duration, Instant};

use retroblit::*;

const SIZE: Size = Size::new(320, 200);

fn draw(ship: &Sprite<Rgb565>, at: Point) -> Result<Surface<Rgb565>> {
    let mut frame = Surface::new(SIZE)?;
    frame.clear(|at: Point, _| Color::new(at.x as u8, at.y as u8, 90));
    frame.draw(ship, at);
    let turn = Transform::new(ship.size()).scale(0.6, 0.6).rotate(at.x.into());
    frame.draw_styled(ship, Point::new(200, 90), Style::new().transform(turn).opacity(150));
    frame.text(Point::new(4, 4), &at.to_string(), Font::System, Color::WHITE);
    Ok(frame)
}

/// What any program might do with files. It gives the same words on a desktop and in a page.
fn try_files() -> Result<String> {
    fs::create_dir_all("scratch/inner")?;
    let mut file = fs::File::options().read(true).write(true).create_new(true).open("scratch/é")?;
    file.write_all(b"abcdef")?;
    file.set_len(4)?;
    file.seek(SeekFrom::End(1))?;
    file.write_all(b"x")?;
    fs::File::options().append(true).open("scratch/é")?.write_all(b"y")?;
    file.rewind()?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    for number in 0..300 {
        fs::copy("scratch/é", format!("scratch/inner/a long name for file {number}"))?;
    }
    fs::rename("scratch/inner", "scratch/moved")?;
    let count = fs::read_dir("./scratch/../scratch/moved")?.count();
    Picture::load("assets/ship.bmp")?.save("scratch/ship.png")?;
    let size = Picture::load("scratch/ship.png")?.size();
    let refusals = [
        fs::read("nothing").map(drop),
        fs::read("scratch").map(drop),
        fs::write("nothing/file", ""),
        fs::create_dir("scratch"),
    ];
    assert!(fs::remove_dir("scratch").is_err());
    let refusals = refusals.map(|refusal| refusal.map_err(|error| error.kind()));
    fs::remove_dir_all("scratch")?;
    Ok(format!("files {text:?} {count} {size} {refusals:?} {}", fs::exists("scratch")?))
}

fn print_input(input: &Input) {
    let keys =
        [Key::Left, Key::Up, Key::Space, Key::Shift, Key::Tab, Key::MouseLeft, Key::MouseRight];
    for key in keys.into_iter().chain([Key::Char('z'), Key::Char('1'), Key::Keypad('4')]) {
        if input.pressed(key) {
            println!("down {key:?} {:?}", input.mouse().map(|at| (at.x, at.y)));
        }
        if input.released(key) {
            println!("up {key:?}");
        }
    }
    for character in input.text().chars() {
        println!("text {character}");
    }
    if input.wheel() != 0 {
        println!("wheel {}", input.wheel());
    }
}

fn main() -> Result<()> {
    let ship =
        Sprite::load(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/ship.bmp"), ColorKey::Auto)?;
    println!("{}", try_files()?);
    if let [_, x, y] = &Vec::from_iter(std::env::args())[..] {
        return Picture::from(&draw(&ship, Point::new(x.parse()?, y.parse()?))?).save("frame.bmp");
    }
    let mut score: u32 = fs::read_to_string("saves/score").map_or(Ok(0), |text| text.parse())?;
    println!("score {score}, {}", fs::read_to_string("assets/deep/level.txt")?.trim());

    let start = Instant::now();
    std::thread::sleep(Duration::from_millis(50));
    println!("slept {}", start.elapsed() >= Duration::from_millis(48));

    let mut window = Window::open("<b>A & B</b>", SIZE, 2)?;
    let mut at = Point::new(30, 40);
    let mut steps = 0;
    while let Some(input) = window.next_frame().cloned() {
        steps += 1;
        print_input(&input);
        at += input.arrows(Input::pressed) * 10;
        match input.text() {
            "+" => {
                score += 1;
                fs::create_dir_all("saves")?;
                fs::write("saves/new", score.to_string())?;
                fs::rename("saves/new", "saves/score")?;
                window.set_title(&format!("score {score}"));
            }
            "?" => println!("steps {steps} {}", start.elapsed().as_millis()),
            "h" => window.show_pointer(false),
            "k" => println!("keyboard {}", window.has_keyboard()),
            "p" => panic!("<i>the ship has sunk</i>"),
            "e" => drop(Picture::load("assets/missing.png")?),
            "q" => break,
            _ => {}
        }
        window.present(&draw(&ship, at)?)?;
    }
    Ok(())
}
