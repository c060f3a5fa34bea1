//! Draws the text with tiles, and the blocks with sprites.

use agb::display::object::{DynamicSprite16, Object, Size, SpriteVram};
use agb::display::tiled::{
    DynamicTile16, RegularBackground, RegularBackgroundSize, TileEffect, TileFormat,
};
use agb::display::{Graphics, GraphicsFrame, Palette16, Priority, Rgb, Rgb15};
use game::view::{COLUMNS, Colour, ROWS, View, pixels};

static PALETTE: Palette16 = {
    let mut palette = Palette16::new([Rgb15::BLACK; 16]);
    let mut index = 0;
    while index < Colour::ALL.len() {
        let [red, green, blue] = Colour::ALL[index].rgb();
        palette.update_colour(index, Rgb::new(red, green, blue).to_rgb15());
        index += 1;
    }
    palette
};

pub struct Screen<'gba> {
    graphics: Graphics<'gba>,
    background: RegularBackground,
    letters: [DynamicTile16; 128],
    blocks: [SpriteVram; Colour::ALL.len()],
    shown: [[u8; COLUMNS]; ROWS],
}

impl<'gba> Screen<'gba> {
    pub fn new(graphics: Graphics<'gba>) -> Self {
        graphics.set_background_palette(0, &PALETTE);
        let size = RegularBackgroundSize::Background32x32;
        Self {
            graphics,
            background: RegularBackground::new(Priority::P0, size, TileFormat::FourBpp),
            letters: core::array::from_fn(|letter| tile(letter as u8)),
            blocks: Colour::ALL.map(sprite),
            shown: [[b' '; COLUMNS]; ROWS],
        }
    }

    /// Returns the frame, for the caller to commit.
    pub fn draw(&mut self, view: &View) -> GraphicsFrame<'_> {
        for (row, (line, shown)) in (0..).zip(view.text.iter().zip(&mut self.shown)) {
            for (column, (&letter, shown)) in (0..).zip(line.iter().zip(shown)) {
                if core::mem::replace(shown, letter) != letter {
                    let tile = &self.letters[usize::from(letter)];
                    self.background
                        .set_tile_dynamic16((column, row), tile, TileEffect::default());
                }
            }
        }
        let mut frame = self.graphics.frame();
        self.background.show(&mut frame);
        for (x, y, colour) in view.blocks() {
            Object::new(self.blocks[colour as usize].clone())
                .set_pos((x, y))
                .show(&mut frame);
        }
        frame
    }
}

fn tile(letter: u8) -> DynamicTile16 {
    let mut tile = DynamicTile16::new().fill_with(Colour::Background as u8);
    pixels(letter).for_each(|(x, y)| tile.set_pixel(x as usize, y as usize, Colour::Text as u8));
    tile
}

fn sprite(colour: Colour) -> SpriteVram {
    let mut sprite = DynamicSprite16::new(Size::S8x8);
    sprite.clear(colour as usize);
    sprite.to_vram(&PALETTE)
}
