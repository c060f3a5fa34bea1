//! The saved forms, as bytes.

use core::iter::Empty;

use super::Error;
use super::envelope::{ENVELOPE_BYTES, Kind, read, write};
use super::lists::{
    List, PlaceForm, QueueForm, ScheduleLoader, TaskForm, queue_form, schedule_form,
};
use super::parts::*;
use crate::events::{EventQueue, QueueLoader};
use crate::form::{Get, Part, Put};
use crate::stepping::Schedule;

/// A part that can be written as bytes, and read back exactly.
///
/// The events of a queue, and the names of a schedule's tasks, must convert to and from `u32`.
pub trait Save: Sized + sealed::Sealed {
    /// How many bytes [`save`](Self::save) writes. A save of an earlier version may be shorter.
    const BYTES: usize;

    /// Writes the part at the start of `buffer`. It returns the rest of the buffer, in which you
    /// can save the next part.
    ///
    /// # Errors
    /// If the buffer is too short. Nothing is written then.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::save::Save;
    /// use dusk_time::Span;
    ///
    /// let mut memory = [0; 64];
    /// let rest = Span::from_secs(90).save(&mut memory)?;
    /// assert_eq!(rest.len(), 64 - Span::BYTES);
    /// # Ok::<(), dusk_time::save::Error>(())
    /// ```
    fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], Error>;

    /// Reads a part from the start of `bytes`, and moves `bytes` past it, so that the next call
    /// reads the next part.
    ///
    /// # Errors
    /// If the bytes are cut short or damaged, hold an impossible state or another kind of part, or
    /// are from a later release. `bytes` is then left as it was.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::save::Save;
    /// use dusk_time::{Span, Timer};
    ///
    /// let (played, cooldown) = (Span::from_secs(90), Timer::once(Span::from_secs(3)));
    /// let mut memory = [0; Span::BYTES + Timer::BYTES];
    /// cooldown.save(played.save(&mut memory)?)?;
    ///
    /// let mut bytes = &memory[..];
    /// assert_eq!(Span::load_next(&mut bytes)?, played);
    /// assert_eq!(Timer::load_next(&mut bytes)?, cooldown);
    /// # Ok::<(), dusk_time::save::Error>(())
    /// ```
    fn load_next(bytes: &mut &[u8]) -> Result<Self, Error>;

    /// Reads a part from the start of `bytes`, and ignores what follows.
    ///
    /// # Errors
    /// As for [`load_next`](Self::load_next).
    ///
    /// # Examples
    /// ```
    /// use dusk_time::save::Save;
    /// use dusk_time::Span;
    ///
    /// let mut memory = [0; Span::BYTES];
    /// assert!(Span::load(&memory).is_err()); // nothing has been saved yet
    ///
    /// Span::from_secs(90).save(&mut memory)?;
    /// assert_eq!(Span::load(&memory)?.as_secs(), 90);
    /// # Ok::<(), dusk_time::save::Error>(())
    /// ```
    fn load(mut bytes: &[u8]) -> Result<Self, Error> {
        Self::load_next(&mut bytes)
    }
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! saved {
    ($($Part:ident $(($First:ty))?)+) => {$(
        impl sealed::Sealed for $Part {}

        impl Save for $Part {
            const BYTES: usize = ENVELOPE_BYTES + <Self as Part>::Form::BYTES;

            fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], Error> {
                write(Kind::$Part, &self.form(), Self::BYTES, buffer)
            }

            fn load_next(bytes: &mut &[u8]) -> Result<Self, Error> {
                let (form, rest) = read(Kind::$Part, bytes, |fields| match bytes[0] {
                    $(1 => as_version(&<$First>::get(fields)?),)?
                    _ => Get::get(fields),
                })?;
                let part = Self::from_form(form).ok_or(Error::Impossible)?;
                *bytes = rest;
                Ok(part)
            }
        }
    )+};
}

for_each_part!(saved);

fn named<T: TryFrom<u32>>(number: u32) -> Result<T, Error> {
    number.try_into().map_err(|_| Error::UnknownName(number))
}

/// Moves past a list of up to `N` items. It reads them again as they are wanted, and so keeps none.
fn list<'a, T: Get, const N: usize>(
    bytes: &mut &'a [u8],
) -> Result<impl Iterator<Item = T> + use<'a, T, N>, Error> {
    let count = u32::get(bytes)?;
    if u64::from(count) > N as u64 {
        return Err(Error::OtherSize);
    }
    let mut items = *bytes;
    (0..count).try_for_each(|_| T::get(bytes).map(drop))?;
    Ok((0..count).map_while(move |_| T::get(&mut items).ok()))
}

impl<T, const N: usize> sealed::Sealed for Schedule<T, N> {}

impl<T: Copy + Into<u32> + TryFrom<u32>, const N: usize> Save for Schedule<T, N> {
    const BYTES: usize = ENVELOPE_BYTES + List::<Empty<TaskForm<u32>>, N>::BYTES;

    fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], Error> {
        let form = schedule_form(self, |&id| id.into());
        write(Kind::Schedule, &form, Self::BYTES, buffer)
    }

    fn load_next(bytes: &mut &[u8]) -> Result<Self, Error> {
        filled!(Self::unloaded(), |schedule| load_schedule(schedule, bytes))
    }
}

fn load_schedule<T: TryFrom<u32>, const N: usize>(
    schedule: &mut Schedule<T, N>,
    bytes: &mut &[u8],
) -> Result<(), Error> {
    let (tasks, rest) = read(Kind::Schedule, bytes, list::<TaskForm<u32>, N>)?;
    let mut loader = ScheduleLoader::new(schedule);
    for task in tasks {
        loader.push(task, named);
    }
    loader.finish()?;
    *bytes = rest;
    Ok(())
}

impl<T, const N: usize> sealed::Sealed for EventQueue<T, N> {}

impl<T: Copy + Into<u32> + TryFrom<u32>, const N: usize> Save for EventQueue<T, N> {
    const BYTES: usize = ENVELOPE_BYTES + QueueForm::<List<Empty<PlaceForm<u32>>, N>>::BYTES;

    fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], Error> {
        let form = queue_form(self, |&event| event.into());
        write(Kind::EventQueue, &form, Self::BYTES, buffer)
    }

    fn load_next(bytes: &mut &[u8]) -> Result<Self, Error> {
        filled!(Self::new(), |queue| load_queue(queue, bytes))
    }
}

fn load_queue<T: TryFrom<u32>, const N: usize>(
    queue: &mut EventQueue<T, N>,
    bytes: &mut &[u8],
) -> Result<(), Error> {
    let ((now, postings, places), rest) = read(Kind::EventQueue, bytes, |bytes| {
        let (now, postings) = (Span::from_nanos(u64::get(bytes)?), u64::get(bytes)?);
        Ok((now, postings, list::<PlaceForm<u32>, N>(bytes)?))
    })?;
    let mut loader = QueueLoader::new(queue);
    for place in places {
        let (key, event) = place.into_state();
        loader.push(key, event.map(named).transpose()?);
    }
    loader.finish(now, postings).ok_or(Error::Impossible)?;
    *bytes = rest;
    Ok(())
}
