//! A frame's picture, as data that any front end can draw.

use core::fmt::{self, Write};

/// The side of a letter or a block, in pixels.
pub const CELL: i32 = 8;
pub const COLUMNS: usize = 30;
pub const ROWS: usize = 17;
pub const WIDTH: i32 = COLUMNS as i32 * CELL;
pub const HEIGHT: i32 = ROWS as i32 * CELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Background,
    Text,
    Ball,
    Pad,
    Cooldown,
}

impl Colour {
    pub const ALL: [Self; 5] = [
        Self::Background,
        Self::Text,
        Self::Ball,
        Self::Pad,
        Self::Cooldown,
    ];

    pub const fn rgb(self) -> [u8; 3] {
        match self {
            Self::Background => [24, 24, 56],
            Self::Text => [248, 248, 248],
            Self::Ball => [248, 168, 32],
            Self::Pad => [64, 208, 120],
            Self::Cooldown => [72, 112, 224],
        }
    }
}

pub struct View {
    /// ASCII, by row and column.
    pub text: [[u8; COLUMNS]; ROWS],
    /// How fast the game runs, in percent.
    pub speed: u32,
    pub(crate) ball: (i32, i32),
    pub(crate) cooldown_blocks: i32,
}

impl View {
    /// Writes as much as the row has room for.
    pub fn print(&mut self, row: usize, column: usize, text: impl fmt::Display) {
        let _ = write!(Line(self.text[row][column..].iter_mut()), "{text}");
    }

    /// The top left corner and the colour of each block.
    pub fn blocks(&self) -> impl Iterator<Item = (i32, i32, Colour)> {
        let pad = (-1..=1).map(|it| (crate::PAD + it * CELL, crate::FLOOR + CELL, Colour::Pad));
        let bar =
            (1..=self.cooldown_blocks).map(|it| ((20 + it) * CELL, 11 * CELL, Colour::Cooldown));
        pad.chain(bar)
            .chain([(self.ball.0, self.ball.1, Colour::Ball)])
    }

    /// Draws the text and the blocks on a cleared screen, with `square(x, y, side, colour)`.
    pub fn draw(&self, mut square: impl FnMut(i32, i32, i32, Colour)) {
        for (top, line) in (0..).step_by(CELL as usize).zip(&self.text) {
            for (left, &letter) in (0..).step_by(CELL as usize).zip(line) {
                pixels(letter).for_each(|(x, y)| square(left + x, top + y, 1, Colour::Text));
            }
        }
        self.blocks()
            .for_each(|(x, y, colour)| square(x, y, CELL, colour));
    }
}

/// The lit pixels of a letter.
pub fn pixels(letter: u8) -> impl Iterator<Item = (i32, i32)> {
    let rows = (0..).zip(font8x8::legacy::BASIC_LEGACY[usize::from(letter & 0x7F)]);
    rows.filter(|&(_, bits)| bits != 0).flat_map(|(y, bits)| {
        (0..CELL)
            .filter(move |x| bits >> x & 1 == 1)
            .map(move |x| (x, y))
    })
}

struct Line<'a>(core::slice::IterMut<'a, u8>);

impl Write for Line<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.bytes() {
            *self.0.next().ok_or(fmt::Error)? = letter;
        }
        Ok(())
    }
}
