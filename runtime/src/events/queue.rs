use core::fmt;
use core::hash::{Hash, Hasher};
use core::num::NonZeroU64;

use super::heap::{Heap, Key};
use crate::units::Span;

/// Names an event in the queue that it was posted to. Once that has fired or been cancelled, the
/// handle names nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EventHandle(pub(crate) u64);

/// The queue is full. This hands the event back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueueFull<T>(pub T);

impl<T> fmt::Display for QueueFull<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the event queue is full")
    }
}

impl<T: fmt::Debug> core::error::Error for QueueFull<T> {}

/// A queue of up to `N` events that are due at later times. It reads no clock: give
/// [`pop_due`](Self::pop_due) the time of each step, or of the timeline that the events belong to.
///
/// Events fire in the order of their times, and those of one instant in the order posted. `N` is at
/// most 65,536.
///
/// ```
/// use dusk_time::{EventQueue, Span};
///
/// let mut events = EventQueue::<&str, 8>::new();
/// events.post_in(Span::from_secs(1), "beat")?;
/// let fuse = events.post_in(Span::from_secs(2), "bang")?;
///
/// let mut heard = Vec::new();
/// while let Some(event) = events.pop_due(Span::from_secs(3)) {
///     heard.push(event);
///     events.cancel(fuse);
///     events.post_in(Span::from_secs(1), event).expect("its own place is free");
/// }
/// assert_eq!(heard, ["beat"; 3]);
/// # Ok::<(), dusk_time::QueueFull<&str>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventQueue<T, const N: usize> {
    heap: Heap<N>,
    events: [Option<T>; N],
    now: Span,
    handling: Handling,
}

/// While an event is handled, the nanosecond to which a post for its time or earlier is put off.
///
/// It describes the code that is running and not the queue, so clones, `==` and hashes leave it out.
#[derive(Debug)]
struct Handling(Option<NonZeroU64>);

impl Clone for Handling {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl PartialEq for Handling {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Handling {}

/// A derived hash would take a `usize`, which differs between peers.
impl<T: Hash, const N: usize> Hash for EventQueue<T, N> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // The heap tells which slots have an event.
        (&self.heap, self.now).hash(state);
        self.events.iter().flatten().for_each(|it| it.hash(state));
    }
}

impl<T, const N: usize> Default for EventQueue<T, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T, const N: usize> EventQueue<T, N> {
    /// An empty queue for a timeline that is at 0. Otherwise, see [`starting_at`](Self::starting_at).
    pub const fn new() -> Self {
        Self::starting_at(Span::ZERO)
    }

    /// An empty queue for a timeline that is at `now` already, so that delays count from there.
    pub const fn starting_at(now: Span) -> Self {
        Self {
            heap: Heap::new(),
            events: [const { None }; N],
            now,
            handling: Handling(None),
        }
    }

    /// Posts an event for a time on the timeline.
    ///
    /// If a handler posts for its own time or earlier, the event waits until the timeline next
    /// moves, so that an event which reposts itself can't stall the frame.
    ///
    /// # Errors
    /// If the queue is full.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::{EventQueue, Span};
    ///
    /// let mut events = EventQueue::<&str, 8>::new();
    /// events.post_at(Span::from_secs(90), "nightfall")?;
    /// assert_eq!(events.next_due(), Some(Span::from_secs(90)));
    /// # Ok::<(), dusk_time::QueueFull<&str>>(())
    /// ```
    #[inline]
    pub fn post_at(&mut self, mut due: Span, event: T) -> Result<EventHandle, QueueFull<T>> {
        if due <= self.now
            && let Some(later) = self.handling.0
        {
            due = Span::from_nanos(later.get());
        }
        let Some(key) = self.heap.push(due.as_nanos()) else {
            return Err(QueueFull(event));
        };
        self.events[key.slot()] = Some(event);
        Ok(EventHandle(key.identity()))
    }

    /// Posts an event for `delay` after [`now`](Self::now).
    ///
    /// # Errors
    /// If the queue is full.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::{EventQueue, QueueFull, Span};
    ///
    /// let mut events = EventQueue::<&str, 1>::starting_at(Span::from_secs(10));
    /// events.post_in(Span::from_secs(2), "bang")?;
    /// assert_eq!(events.next_due(), Some(Span::from_secs(12)));
    /// assert_eq!(events.post_in(Span::ZERO, "pop"), Err(QueueFull("pop")));
    /// # Ok::<(), dusk_time::QueueFull<&str>>(())
    /// ```
    #[inline]
    pub fn post_in(&mut self, delay: Span, event: T) -> Result<EventHandle, QueueFull<T>> {
        self.post_at(self.now + delay, event)
    }

    /// Removes an event and returns it, or returns `None` if it has already fired or been
    /// cancelled.
    ///
    /// ```
    /// use dusk_time::{EventQueue, Span};
    ///
    /// let mut events = EventQueue::<&str, 8>::new();
    /// let fuse = events.post_in(Span::from_secs(2), "bang")?;
    /// assert_eq!(events.cancel(fuse), Some("bang"));
    /// assert_eq!(events.cancel(fuse), None);
    /// # Ok::<(), dusk_time::QueueFull<&str>>(())
    /// ```
    pub fn cancel(&mut self, handle: EventHandle) -> Option<T> {
        let key = self.heap.remove(self.heap.find(handle.0)?);
        self.events[key.slot()].take()
    }

    /// Takes the next event that is due by `now`. Call it until it gives `None`.
    ///
    /// The loop's body is the event's handler: it may post and cancel events, and its delays count
    /// from the event's own time. `None` moves the queue's time to `now`. An event for [`Span::MAX`]
    /// is never due.
    ///
    /// ```
    /// use dusk_time::{EventQueue, Span};
    ///
    /// let mut events = EventQueue::<&str, 8>::new();
    /// events.post_in(Span::from_secs(1), "beat")?;
    ///
    /// let mut beats = 0;
    /// while let Some(event) = events.pop_due(Span::from_millis(3500)) {
    ///     beats += 1;
    ///     events.post_in(Span::from_secs(1), event)?;
    /// }
    /// assert_eq!((beats, events.next_due()), (3, Some(Span::from_secs(4))));
    /// # Ok::<(), dusk_time::QueueFull<&str>>(())
    /// ```
    // On a GBA, a call for each event would put the slowest frame over its budget.
    #[inline(always)]
    pub fn pop_due(&mut self, now: Span) -> Option<T> {
        let until = now.as_nanos().min(u64::MAX - 1);
        let Some(key) = self.heap.first().filter(|key| key.due() <= until) else {
            (self.now, self.handling.0) = (now, None);
            return None;
        };
        self.heap.remove(0);
        self.now = Span::from_nanos(key.due());
        self.handling.0 = NonZeroU64::new(until + 1);
        self.events[key.slot()].take()
    }

    /// The time that was last given to [`pop_due`](Self::pop_due).
    ///
    /// Inside a handler, it is the time at which that handler's event was due. An event that posts
    /// itself again therefore doesn't drift.
    pub const fn now(&self) -> Span {
        self.now
    }

    /// The time of the next event.
    pub fn next_due(&self) -> Option<Span> {
        self.heap.first().map(|key| Span::from_nanos(key.due()))
    }

    /// The waiting events, in the order in which they will fire, each with its handle and its time.
    ///
    /// ```
    /// use dusk_time::{EventQueue, Span};
    ///
    /// let mut events = EventQueue::<&str, 8>::new();
    /// events.post_in(Span::from_secs(9), "dusk")?;
    /// events.post_in(Span::from_secs(2), "dawn")?;
    /// let agenda: Vec<_> = events.iter().map(|(_, due, name)| (due.as_secs(), *name)).collect();
    /// assert_eq!(agenda, [(2, "dawn"), (9, "dusk")]);
    /// # Ok::<(), dusk_time::QueueFull<&str>>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (EventHandle, Span, &T)> {
        self.heap.in_order().filter_map(|key| {
            let event = self.events.get(key.slot())?.as_ref()?;
            Some((
                EventHandle(key.identity()),
                Span::from_nanos(key.due()),
                event,
            ))
        })
    }

    /// How many events are waiting.
    pub const fn len(&self) -> usize {
        self.heap.len()
    }

    /// Whether no event is waiting.
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// For saves.
impl<T, const N: usize> EventQueue<T, N> {
    /// How many events were ever posted, and each place with its event.
    pub(crate) fn state(&self) -> (u64, impl Iterator<Item = (Key, Option<&T>)> + Clone) {
        let event = |key: Key| self.events.get(key.slot()).and_then(Option::as_ref);
        (
            self.heap.postings(),
            self.heap.state().map(move |key| (key, event(key))),
        )
    }
}

/// Gives a new queue a saved state where it stands, since a copy may be too large for the stack.
///
/// The state may be that of a smaller queue.
pub(crate) struct QueueLoader<'a, T, const N: usize> {
    queue: &'a mut EventQueue<T, N>,
    /// How many places it has taken, or `None` once one was impossible.
    count: Option<usize>,
}

impl<'a, T, const N: usize> QueueLoader<'a, T, N> {
    pub(crate) const fn new(queue: &'a mut EventQueue<T, N>) -> Self {
        let count = Some(0);
        Self { queue, count }
    }

    pub(crate) fn push(&mut self, key: Key, event: Option<T>) {
        self.count = self.count.and_then(|index| {
            self.queue.heap.load_key(index, key, event.is_some())?;
            *self.queue.events.get_mut(key.slot())? = event;
            Some(index + 1)
        });
    }

    /// `None` if no queue could have had this state. The queue must then be dropped.
    pub(crate) fn finish(self, now: Span, postings: u64) -> Option<()> {
        self.queue.now = now;
        self.queue.heap.finish_load(self.count?, postings)
    }
}
