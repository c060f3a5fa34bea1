use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ggrs::{Message, NonBlockingSocket};

/// Two peers' packets, in memory. Each takes three frames, and one in ten is lost.
#[derive(Default)]
pub struct Network {
    /// It is 0 while the peers shake hands, and the network is then perfect.
    pub frame: Cell<u64>,
    packets: RefCell<Vec<(u64, usize, Message)>>,
}

pub struct Socket(pub Rc<Network>, pub usize);

impl NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &Message, to: &usize) {
        let (mut packets, now) = (self.0.packets.borrow_mut(), self.0.frame.get());
        // The frame decides what is lost, because ggrs sends some packets by the wall clock.
        let dice = (2 * now + *to as u64)
            .pow(3)
            .wrapping_mul(0x9E37_79B9_7F4A_7C15)
            >> 33;
        match now {
            0 => packets.push((0, *to, message.clone())),
            _ if dice.is_multiple_of(10) => {}
            _ => packets.push((now + 3, *to, message.clone())),
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        let (mut packets, now) = (self.0.packets.borrow_mut(), self.0.frame.get());
        let arrived = packets.extract_if(.., |it| it.0 <= now && it.1 == self.1);
        arrived.map(|it| (1 - self.1, it.2)).collect()
    }
}
