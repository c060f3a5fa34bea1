//! A save is four bytes of the game's own, the loop, the cooldown, and the date if there is one.

use dusk_time::game_loop::GameTime;
use dusk_time::save::{Error, Save};
use dusk_time::{Epoch, TickSource, Timer};

use crate::{Ball, COOLDOWN, FAR_SIDE, Game, PIXELS_IN_A_STEP};

const OWN_BYTES: usize = 4;

pub type SaveBytes = [u8; OWN_BYTES + GameTime::BYTES + Timer::BYTES + Epoch::BYTES];

impl<C: TickSource> Game<C> {
    pub(crate) fn save(&mut self) -> SaveBytes {
        let date = self.date();
        self.saved = Some((date, self.time.elapsed()));
        let mut bytes = [0; size_of::<SaveBytes>()];
        self.write(date, &mut bytes).expect("there is room");
        bytes
    }

    fn write(&self, date: Option<Epoch>, bytes: &mut SaveBytes) -> Result<(), Error> {
        let (own, rest) = bytes.split_at_mut(OWN_BYTES);
        own.copy_from_slice(&[
            self.ball.x as u8,
            self.ball.last_x as u8,
            self.hits,
            self.tries,
        ]);
        let rest = self.time.game_time().save(rest)?;
        let rest = self.cooldown.save(rest)?;
        if let Some(date) = date {
            date.save(rest)?;
        }
        Ok(())
    }

    /// Goes on from a save. It gives nothing if the bytes are missing or damaged.
    pub fn load(platform: C, bytes: &[u8]) -> Option<Self> {
        let (&[x, last_x, hits, tries], mut rest) = bytes.split_first_chunk()?;
        let (x, last_x) = (i32::from(x), i32::from(last_x));
        let mut game = Self {
            ball: Ball { x, last_x },
            hits,
            tries,
            ..Self::new(platform)
        };
        game.time.restore(GameTime::load_next(&mut rest).ok()?);
        game.cooldown = Timer::load_next(&mut rest).ok()?;
        game.saved = Some((Epoch::load(rest).ok(), game.time.elapsed()));

        let in_play = x.max(last_x) <= FAR_SIDE && (x - last_x).abs() == PIXELS_IN_A_STEP;
        (in_play && game.cooldown.length() == COOLDOWN).then_some(game)
    }
}
