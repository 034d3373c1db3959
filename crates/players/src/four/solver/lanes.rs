use crate::four::node::Node;

/// A loop over this many words, with no branch inside, compiles to vector instructions.
const WIDTH: usize = 4;
/// Room for a move in each file.
pub(super) const SLOTS: usize = 2 * WIDTH;

/// A list of nodes, laid out field by field so that the processor works on several at once.
#[derive(Default)]
pub(super) struct Lanes {
    mine: [u64; SLOTS],
    theirs: [u64; SLOTS],
    empty: [u64; SLOTS],
    my_threats: [u64; SLOTS],
    their_threats: [u64; SLOTS],
    room: [i32; SLOTS],
    count: usize,
}

impl Lanes {
    #[inline(always)]
    pub const fn push(&mut self, node: &Node) {
        let n = self.count % SLOTS;
        self.mine[n] = node.mine;
        self.theirs[n] = node.theirs;
        self.empty[n] = node.empty;
        self.my_threats[n] = node.my_threats;
        self.their_threats[n] = node.their_threats;
        self.room[n] = node.room;
        self.count += 1;
    }

    #[inline(always)]
    pub const fn get(&self, n: usize) -> Node {
        Node {
            mine: self.mine[n],
            theirs: self.theirs[n],
            empty: self.empty[n],
            my_threats: self.my_threats[n],
            their_threats: self.their_threats[n],
            room: self.room[n],
        }
    }

    #[inline(always)]
    pub const fn count(&self) -> usize {
        self.count
    }

    /// `work`, which should have no branch, for each node. Slots past the last hold anything.
    #[inline(always)]
    pub fn map(&self, work: impl Fn(&Node) -> u64) -> [u64; SLOTS] {
        let mut results = [0; SLOTS];
        for first in (0..SLOTS).step_by(WIDTH).take_while(|&first| first < self.count) {
            for lane in 0..WIDTH {
                results[first + lane] = work(&self.get(first + lane));
            }
        }
        results
    }
}
