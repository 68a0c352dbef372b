//! Plays legal moves that have left the shortest way, on three pegs, in a register.
//!
//! Nearly all of them move the smallest disks. So what a phrase does to those is remembered for each
//! of their positions, and playing it again is one look in a table.

use std::cell::Cell;

use crate::judge::digest::Digest;
use crate::judge::replay::Replay;
use crate::puzzle::{LaneMove, Lanes};
use crate::read::{Known, PHRASE_MOVES, Phrases, Skim};

/// Before phrases are tried, and where they fail, this many moves are played singly.
const SINGLE_MOVES: usize = 512;

/// No position of the small disks has this number.
const UNKNOWN: u8 = u8::MAX;

struct Phrase {
    digest: Digest,
    steps: [LaneMove; PHRASE_MOVES],
    /// By [`Lanes::small`]: where it leaves the small disks, if it is legal and moves no other.
    leaves: [Cell<u8>; 256],
}

impl Phrase {
    fn new(moves: [&Known; PHRASE_MOVES]) -> Self {
        Self {
            digest: moves.iter().map(|known| known.code).collect(),
            steps: moves.map(|known| known.lane),
            leaves: [const { Cell::new(UNKNOWN) }; 256],
        }
    }

    /// Where it leaves the small disks, or [`UNKNOWN`] if the lanes decline it. The others are in
    /// `lanes`.
    #[cold]
    #[inline(never)]
    fn play(&self, small: u8, lanes: &Cell<Lanes>) -> u8 {
        let mut after = lanes.get().with_small(small);
        for step in &self.steps {
            if !after.make(step) {
                return UNKNOWN;
            }
        }
        // A larger disk may have gone and come back, which another place of it might not allow.
        let mut alone = lanes.replace(after).with_small(small).without_larger();
        if self.steps.iter().all(|step| alone.make(step)) {
            self.leaves[usize::from(small)].set(after.small());
        }
        after.small()
    }
}

#[derive(Default)]
pub struct Wanderer(Phrases<Phrase>);

impl Wanderer {
    /// Plays for as long as the moves are legal, and are of disks that have moved before.
    #[inline(never)]
    pub fn play(&mut self, skim: &mut Skim, replay: &mut Replay) {
        let play_move = |(lanes, digest): &mut (Lanes, Digest), known: &Known| {
            let is_legal = lanes.make(&known.lane);
            if is_legal {
                digest.push(known.code);
            }
            is_legal
        };
        // Where disks are named, one that has moved has been named.
        let mut state = (Lanes::load(&replay.simulator, replay.largest_moved), replay.digest);
        while skim.pass_moves(SINGLE_MOVES, &mut state, play_move) == SINGLE_MOVES {
            state = self.play_phrases(skim, state);
        }
        state.0.store(&mut replay.simulator);
        replay.digest = state.1;
    }

    fn play_phrases(
        &mut self,
        skim: &mut Skim,
        (lanes, digest): (Lanes, Digest),
    ) -> (Lanes, Digest) {
        let (mut state, lanes) = ((lanes.small(), digest), Cell::new(lanes));
        skim.pass_phrases(&mut self.0, &mut state, Phrase::new, |(small, mut digest), phrase| {
            let after = match phrase.leaves[usize::from(small)].get() {
                UNKNOWN => Some(phrase.play(small, &lanes)).filter(|&after| after != UNKNOWN)?,
                after => after,
            };
            digest.append_few::<PHRASE_MOVES>(phrase.digest);
            Some((after, digest))
        });
        (lanes.get().with_small(state.0), state.1)
    }
}
