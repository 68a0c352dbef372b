//! The reader's fast paths. Both go by raw text that the plain path has read before.
//!
//! Where moves repeat byte for byte, a [`Skim`] passes over them by the `book`, and the judge plays
//! them in bulk. Where lines differ in their numbers, as positions and times do, [`Recall`] matches
//! them with `stencil`s and gives the same events as the plain path.

mod block;
mod book;
mod digits;
mod memory;
mod page;
mod phrase;
mod recall;
mod skim;
mod stencil;
mod trace;

pub use block::Block;
pub use book::Book;
pub use memory::Memory;
pub use page::Known;
pub use phrase::{PHRASE_MOVES, Phrases};
pub use recall::Recall;
pub use skim::Skim;

use super::scanner::Stride;

/// A skim stops short of what it has recognised by at least this many moves.
pub const REREAD_MOVES: usize = 24;

/// A stretch of moves, and what reading it adds to the reader's counters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Extent {
    bytes: usize,
    stride: Stride,
    ignored: u64,
    moves: u64,
}

impl Extent {
    #[inline]
    fn then(self, next: Self) -> Self {
        Self {
            bytes: self.bytes + next.bytes,
            stride: self.stride.then(next.stride),
            ignored: self.ignored + next.ignored,
            moves: self.moves + next.moves,
        }
    }

    #[inline]
    fn times(self, count: usize) -> Self {
        let (Stride { lines, columns }, times) = (self.stride, count as u64);
        let stride = Stride {
            lines: lines * times,
            columns: columns * if lines == 0 { times } else { times.min(1) },
        };
        Self {
            bytes: self.bytes * count,
            stride,
            ignored: self.ignored * times,
            moves: self.moves * times,
        }
    }
}
