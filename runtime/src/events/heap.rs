//! A binary heap of due times that can also remove from its middle.

use core::hash::{Hash, Hasher};

/// A due time, then the order of posting, then a slot, so that keys sort as events must fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key(u128);

impl Key {
    pub(crate) const fn new(due: u64, identity: u64) -> Self {
        Self((due as u128) << 64 | identity as u128)
    }

    pub(crate) const fn due(self) -> u64 {
        (self.0 >> 64) as u64
    }

    /// Differs between any two of 2^48 postings.
    pub(crate) const fn identity(self) -> u64 {
        self.0 as u64
    }

    pub(crate) const fn slot(self) -> usize {
        self.0 as u16 as usize
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Heap<const N: usize> {
    /// The heap is the first `length`. The rest hold the slots that are free.
    keys: [Key; N],
    index_of_slot: [u16; N],
    length: usize,
    postings: u64,
}

impl<const N: usize> PartialEq for Heap<N> {
    fn eq(&self, other: &Self) -> bool {
        (self.length, self.postings) == (other.length, other.postings)
            && self.state().eq(other.state())
    }
}

impl<const N: usize> Eq for Heap<N> {}

impl<const N: usize> Hash for Heap<N> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.length as u64, self.postings).hash(state);
        self.state().for_each(|key| key.hash(state));
    }
}

impl<const N: usize> Heap<N> {
    pub(super) const fn new() -> Self {
        const { assert!(N <= 1 << 16, "an event queue holds at most 65,536 events") };
        let mut keys = [Key(0); N];
        let mut slot = 0;
        while slot < N {
            keys[slot] = Key(slot as u128);
            slot += 1;
        }
        Self {
            keys,
            index_of_slot: [0; N],
            length: 0,
            postings: 0,
        }
    }

    /// The keys, less what the free ones remember of events that have gone.
    pub(crate) fn state(&self) -> impl Iterator<Item = Key> + Clone {
        let (waiting, free) = self.keys.split_at(self.length);
        let free = free.iter().map(|key| Key(key.slot() as u128));
        waiting.iter().copied().chain(free)
    }

    /// How many events have ever been posted.
    pub(crate) const fn postings(&self) -> u64 {
        self.postings >> 16
    }

    /// Gives a new heap the next key of a [`state`](Self::state). `None` if no heap could have had
    /// it there.
    pub(super) fn load_key(&mut self, index: usize, key: Key, waiting: bool) -> Option<()> {
        *self.keys.get_mut(index)? = key;
        *self.index_of_slot.get_mut(key.slot())? = index as u16;
        let possible = match (waiting, index) {
            (false, _) => key.0 >> 16 == 0,
            _ if index != self.length => false,
            (_, 0) => true,
            _ => self.keys[(index - 1) / 2] < key,
        };
        possible.then(|| self.length += usize::from(waiting))
    }

    /// Ends a load of `count` keys. `None` if no heap could have had them together.
    pub(super) fn finish_load(&mut self, count: usize, postings: u64) -> Option<()> {
        self.postings = postings.checked_mul(1 << 16)?;
        let is_possible = |(index, key): (usize, &Key)| {
            let was_posted = (1..=postings).contains(&(key.identity() >> 16));
            let owns_its_slot =
                key.slot() < count && usize::from(self.index_of_slot[key.slot()]) == index;
            owns_its_slot && (was_posted || index >= self.length)
        };
        let mut keys = self.keys.get(..count)?.iter().enumerate();
        keys.all(is_possible).then_some(())
    }

    /// The waiting keys, least first.
    pub(super) fn in_order(&self) -> impl Iterator<Item = Key> {
        let key = |index: &u16| self.keys[usize::from(*index)];
        let mut order: [u16; N] = core::array::from_fn(|index| index as u16);
        order[..self.length].sort_unstable_by_key(key);
        order.into_iter().take(self.length).map(move |it| key(&it))
    }

    pub(super) const fn len(&self) -> usize {
        self.length
    }

    #[inline]
    pub(super) fn first(&self) -> Option<Key> {
        self.keys.first().copied().filter(|_| self.length > 0)
    }

    /// Gives the new key, which has a free slot, unless the heap is full.
    #[inline]
    pub(super) fn push(&mut self, due: u64) -> Option<Key> {
        let slot = self.keys.get(self.length)?.slot() as u64;
        self.postings = self.postings.wrapping_add(1 << 16);
        let key = Key::new(due, self.postings | slot);
        self.length += 1;
        self.rise(self.length - 1, key);
        Some(key)
    }

    pub(super) fn find(&self, identity: u64) -> Option<usize> {
        let index = usize::from(*self.index_of_slot.get(Key(identity.into()).slot())?);
        (index < self.length && self.keys[index].identity() == identity).then_some(index)
    }

    /// Moves the hole down to a leaf, and lets the last key rise from there: it rarely goes far.
    #[inline]
    pub(super) fn remove(&mut self, mut hole: usize) -> Key {
        self.length -= 1;
        let (removed, last) = (self.keys[hole], self.length);
        let filler = core::mem::replace(&mut self.keys[last], removed);
        if hole == last {
            return removed;
        }
        let mut child = 2 * hole + 1;
        while child + 1 < last {
            child += usize::from(self.keys[child + 1] < self.keys[child]);
            self.place(hole, self.keys[child]);
            (hole, child) = (child, 2 * child + 1);
        }
        if child < last {
            self.place(hole, self.keys[child]);
            hole = child;
        }
        self.rise(hole, filler);
        removed
    }

    #[inline]
    fn rise(&mut self, mut hole: usize, key: Key) {
        while hole > 0 {
            let parent = (hole - 1) / 2;
            if self.keys[parent] < key {
                break;
            }
            self.place(hole, self.keys[parent]);
            hole = parent;
        }
        self.place(hole, key);
    }

    #[inline]
    fn place(&mut self, index: usize, key: Key) {
        self.keys[index] = key;
        self.index_of_slot[key.slot() % N] = index as u16;
    }
}
