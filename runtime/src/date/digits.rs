//! Numbers as text in a buffer.

use core::fmt;

use crate::processor::reciprocals::{hours_minutes_seconds, hundreds, quotient};

/// The end of the text in a buffer. Each writer gives `None` if there is no room.
pub(super) struct Cursor<'b> {
    buffer: &'b mut [u8],
    length: usize,
}

impl<'b> Cursor<'b> {
    #[inline]
    pub(super) const fn new(buffer: &'b mut [u8]) -> Self {
        Self { buffer, length: 0 }
    }

    #[inline]
    pub(super) const fn length(&self) -> usize {
        self.length
    }

    /// The room that is left, for another writer to fill before an [`advance`](Self::advance).
    #[inline]
    pub(super) fn free(&mut self) -> Option<&mut [u8]> {
        self.buffer.get_mut(self.length..)
    }

    #[inline]
    pub(super) const fn advance(&mut self, written: usize) {
        self.length += written;
    }

    #[inline]
    fn take<const N: usize>(&mut self) -> Option<&mut [u8; N]> {
        let place = self.buffer.get_mut(self.length..)?.first_chunk_mut()?;
        self.length += N;
        Some(place)
    }

    #[inline]
    pub(super) fn byte(&mut self, byte: u8) -> Option<()> {
        *self.buffer.get_mut(self.length)? = byte;
        self.length += 1;
        Some(())
    }

    #[inline]
    pub(super) fn put<const N: usize>(&mut self, bytes: &[u8; N]) -> Option<()> {
        *self.take()? = *bytes;
        Some(())
    }

    /// A number under 100, after a separator.
    pub(super) fn after(&mut self, separator: u8, number: u8) -> Option<()> {
        self.byte(separator)?;
        self.put(&pair(number))
    }

    /// Two numbers under 100, each after a separator.
    #[inline]
    pub(super) fn two_more(&mut self, separator: u8, first: u8, second: u8) -> Option<()> {
        let place = self.take::<6>()?;
        (place[0], place[3]) = (separator, separator);
        place[1..3].copy_from_slice(&pair(first));
        place[4..].copy_from_slice(&pair(second));
        Some(())
    }

    /// Four digits, after a `-` if the year is negative.
    #[inline]
    pub(super) fn year(&mut self, year: i32) -> Option<()> {
        if year < 0 {
            self.byte(b'-')?;
        }
        self.put(&four_digits(year.unsigned_abs()))
    }

    /// `+hhmm`; or with colons `+hh:mm`, and `:ss` if the zone has seconds.
    pub(super) fn zone(&mut self, seconds_east: i32, colons: bool) -> Option<()> {
        let (hours, minutes, seconds) = hours_minutes_seconds(seconds_east.unsigned_abs());
        self.byte(if seconds_east < 0 { b'-' } else { b'+' })?;
        self.put(&pair(hours))?;
        match (colons, seconds) {
            (false, _) => self.put(&pair(minutes)),
            (true, 0) => self.after(b':', minutes),
            (true, _) => self.two_more(b':', minutes, seconds),
        }
    }

    /// The first digits of a fraction of a second, up to nine. With no count, as many as it needs.
    pub(super) fn fraction(&mut self, nanos: u32, count: Option<usize>) -> Option<()> {
        let digits = nine_digits(nanos);
        let needed = || {
            digits
                .iter()
                .rposition(|&digit| digit != b'0')
                .map_or(1, |last| last + 1)
        };
        let count = count.unwrap_or_else(needed);
        digits
            .iter()
            .take(count)
            .try_for_each(|&digit| self.byte(digit))
    }

    /// As [`fraction`](Self::fraction), after a point. It is empty if it has no digit to show.
    pub(super) fn point_and_fraction(&mut self, nanos: u32, count: Option<usize>) -> Option<()> {
        if count.map_or(nanos == 0, |count| count == 0) {
            return Some(());
        }
        self.byte(b'.')?;
        self.fraction(nanos, count)
    }

    /// A number under a billion, with no padding.
    #[inline]
    pub(super) fn number(&mut self, number: u32) -> Option<()> {
        match number {
            ..10 => self.byte(b'0' + number as u8),
            10..100 => self.put(&pair(number as u8)),
            _ => self.long_number(number),
        }
    }

    #[inline(never)]
    fn long_number(&mut self, number: u32) -> Option<()> {
        let digits = nine_digits(number);
        let mut shown = digits.iter().skip_while(|&&digit| digit == b'0');
        shown.try_for_each(|&digit| self.byte(digit))
    }
}

/// Room on the stack, so that `Display` can hand over its text in one piece.
#[repr(align(8))]
pub(super) struct Scratch([u8; 64]);

impl Scratch {
    #[inline]
    pub(super) const fn new() -> Self {
        Self([0; 64])
    }

    #[inline]
    pub(super) const fn bytes(&mut self) -> &mut [u8] {
        &mut self.0
    }

    #[inline]
    pub(super) fn text(&self, length: usize) -> Result<&str, fmt::Error> {
        // `from_utf8` checks aligned blocks of 16 bytes far faster than it checks single bytes.
        let blocks = self.0.get(..(length + 15) & !15).ok_or(fmt::Error)?;
        let text = str::from_utf8(blocks).map_err(|_| fmt::Error)?;
        text.get(..length).ok_or(fmt::Error)
    }
}

/// The digits of a number under 100.
#[inline]
pub(super) fn pair(number: u8) -> [u8; 2] {
    // Long enough for any `u8`, so that there is no bounds check.
    static PAIRS: [[u8; 2]; 256] = {
        let (mut pairs, mut number) = ([[0; 2]; 256], 0);
        while number < 100 {
            pairs[number as usize] = [b'0' + number / 10, b'0' + number % 10];
            number += 1;
        }
        pairs
    };
    PAIRS[usize::from(number)]
}

/// The digits of a number under 10,000.
#[inline]
pub(super) fn four_digits(number: u32) -> [u8; 4] {
    let hundreds = hundreds(number);
    let mut digits = [0; 4];
    digits[..2].copy_from_slice(&pair(hundreds as u8));
    digits[2..].copy_from_slice(&pair((number - hundreds * 100) as u8));
    digits
}

/// The digits of a number under a billion.
fn nine_digits(number: u32) -> [u8; 9] {
    let split = |number: u32| {
        let high = quotient::<10_000>(number);
        (high, four_digits(number - high * 10_000))
    };
    let (high, [f, g, h, i]) = split(number);
    let (a, [b, c, d, e]) = split(high);
    [b'0' + a as u8, b, c, d, e, f, g, h, i]
}
