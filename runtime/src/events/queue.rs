use core::fmt;

use super::heap::Heap;
use crate::Span;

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

/// Up to `N` events posted into the future, on whichever timeline's time is given to
/// [`fire`](Self::fire).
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
/// events.fire(Span::from_secs(3), |events, event| {
///     heard.push(event);
///     events.cancel(fuse);
///     events.post_in(Span::from_secs(1), event).expect("its own place is free");
/// });
/// assert_eq!(heard, ["beat"; 3]);
/// # Ok::<(), dusk_time::QueueFull<&str>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EventQueue<T, const N: usize> {
    pub(crate) heap: Heap<N>,
    pub(crate) events: [Option<T>; N],
    now: Span,
    /// While handlers run, the time that `fire` was given.
    firing_until: Option<Span>,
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
            firing_until: None,
        }
    }

    /// Posts an event for a time on the timeline.
    ///
    /// If a handler posts for its own time or earlier, the event waits until the timeline next
    /// moves, so that an event which reposts itself can't stall the frame.
    ///
    /// # Errors
    /// If the queue is full.
    #[inline]
    pub fn post_at(&mut self, mut due: Span, event: T) -> Result<EventHandle, QueueFull<T>> {
        if due <= self.now
            && let Some(until) = self.firing_until
        {
            due = until + Span::from_nanos(1);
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
    #[inline]
    pub fn post_in(&mut self, delay: Span, event: T) -> Result<EventHandle, QueueFull<T>> {
        self.post_at(self.now + delay, event)
    }

    /// Takes an event back, unless it has fired or been cancelled.
    pub fn cancel(&mut self, handle: EventHandle) -> Option<T> {
        let key = self.heap.remove(self.heap.find(handle.0)?);
        self.events[key.slot()].take()
    }

    /// Hands each event that is due by `now` to `handler`, which may post and cancel.
    ///
    /// An event for [`Span::MAX`] never fires.
    #[inline]
    pub fn fire(&mut self, now: Span, mut handler: impl FnMut(&mut Self, T)) {
        let until = now.min(Span::MAX - Span::from_nanos(1));
        let outer = self.firing_until.replace(until);
        while let Some(key) = self
            .heap
            .first()
            .filter(|key| key.due() <= until.as_nanos())
        {
            self.heap.remove(0);
            self.now = Span::from_nanos(key.due());
            if let Some(event) = self.events[key.slot()].take() {
                handler(self, event);
            }
        }
        self.now = now;
        self.firing_until = outer;
    }

    /// The time last given to `fire`. In a handler, the time for which its event was posted, so
    /// that a repost doesn't drift.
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
