use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ggrs::{Message, NonBlockingSocket};

/// Two peers' packets, in memory. Each takes three frames, and one in ten is lost.
#[derive(Default)]
pub struct Network {
    /// It is 0 while the peers shake hands, and the network is then perfect.
    pub frame: Cell<u64>,
    sent: Cell<u64>,
    packets: RefCell<Vec<(u64, usize, Message)>>,
}

pub struct Socket(pub Rc<Network>, pub usize);

impl NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &Message, to: &usize) {
        let Network {
            frame,
            sent,
            packets,
        } = &*self.0;
        sent.update(|it| it.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        match frame.get() {
            0 => packets.borrow_mut().push((0, *to, message.clone())),
            _ if (sent.get() >> 33).is_multiple_of(10) => {}
            now => packets.borrow_mut().push((now + 3, *to, message.clone())),
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        let (mut packets, now) = (self.0.packets.borrow_mut(), self.0.frame.get());
        let arrived = packets.extract_if(.., |it| it.0 <= now && it.1 == self.1);
        arrived.map(|it| (1 - self.1, it.2)).collect()
    }
}
