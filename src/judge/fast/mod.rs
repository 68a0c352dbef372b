//! The judge's fast paths. Each plays only moves that are sure to be uneventful, and hands the
//! first that is not back to the plain path, so none of them can change a result.

mod matched;
mod towers;
mod wander;

use self::matched::Matched;
use self::towers::{TowerText, Towers};
use self::wander::Wanderer;
use super::digest::Digest;
use super::replay::Replay;
use crate::puzzle::{Chunk, Claim, Disk, Move, Plan, Tower};
use crate::read::{Event, Memory, REREAD_MOVES, Reader, Skim};

/// A block is at most this long, so that the three or six in use stay in the cache.
const BLOCK_BYTES: usize = 32 << 10;

/// Where the fast paths keep failing, they are tried once in this many moves.
const LONGEST_REST: u32 = 1 << 15;

/// The moves before a try, which go into the book.
const WARM_UP: u32 = 32;

/// They may fail this often in a row while the reader's book fills.
const PATIENCE: u32 = 400;

#[derive(Default)]
pub struct FastPath {
    wanderer: Wanderer,
    matched: Matched,
    towers: Towers,
    failures: u32,
    rest: u32,
}

impl FastPath {
    /// Plays as many events as it can after one that the plain path has just played.
    #[inline]
    pub fn run_after(
        &mut self,
        reader: &mut Reader,
        replay: &mut Replay,
        last: &mut Option<Claim>,
    ) {
        let matched = self.matched.play(reader, replay, last);
        // The book has no positions.
        let (Some(last), None) = (*last, &reader.grammar().dialect.states) else {
            return reader.memorise(Memory::Stencils);
        };
        self.rest = self.rest.saturating_sub(1 + matched.min(self.rest.saturating_sub(WARM_UP)));
        reader.memorise(if self.rest < WARM_UP { Memory::Book } else { Memory::Stencils });
        if self.rest == 0 && !replay.wants_sequel() {
            self.run(last, reader, replay);
        }
    }

    fn run(&mut self, last: Claim, reader: &mut Reader, replay: &mut Replay) {
        let Some(mut skim) = reader.skim() else { return self.fail() };
        if replay.stop.is_some() {
            count(&mut skim, replay);
        } else if replay.course.is_some() {
            self.keep_course(&mut skim, replay, last);
        } else if replay.simulator.rule().pegs() == 3 && last.from.is_some() {
            self.wanderer.play(&mut skim, replay);
        } else {
            simulate(&mut skim, replay, usize::MAX);
        }
        for _ in 0..self.finish(skim) {
            if let Event::Move(claim) = reader.next() {
                replay.remember(claim, reader.source());
            }
        }
    }

    /// Ends `skim`, and returns how many of its moves the reader will read again.
    fn finish(&mut self, skim: Skim) -> u64 {
        if skim.moves() > 4 * REREAD_MOVES as u64 {
            self.failures = 0
        } else {
            self.fail()
        }
        skim.finish()
    }

    fn fail(&mut self) {
        self.failures += 1;
        self.rest = self.failures.saturating_sub(PATIENCE).saturating_pow(2).min(LONGEST_REST);
    }

    /// Follows a shortest solution, comparing the text of a whole tower at a time.
    fn keep_course(&mut self, skim: &mut Skim, replay: &mut Replay, like: Claim) {
        let rule = replay.simulator.rule();
        let lowest = towers::lowest(rule);
        let tallest = towers::height(rule, BLOCK_BYTES / skim.move_bytes()).max(lowest);
        while let Some(course) = &mut replay.course
            && let Some(chunk) = course.next_chunk(tallest)
        {
            let wanted = match chunk {
                Chunk::Tower(tower) if tower.height >= lowest => {
                    let text = self.towers.text(skim, rule, tower, like);
                    if text.block.as_mut().is_some_and(|block| skim.pass_block(block)) {
                        shift(replay, tower, text.digest, like);
                    } else if text.edition != skim.edition() {
                        // The answer may have changed its spacing, or the width of its steps.
                        text.block = None;
                        course.put_back(chunk);
                    } else if tower.height > lowest {
                        course.unfold(tower);
                    } else if !pass_singly(skim, replay, tower, text, like) {
                        return;
                    }
                    continue;
                }
                // No longer than the tower, so that the next one is met at its start.
                Chunk::Tower(tower) => (1 << tower.height) - 1,
                Chunk::Move(_) => 1,
            };
            course.put_back(chunk);
            if simulate(skim, replay, wanted) < wanted {
                return;
            }
        }
    }
}

/// Plays `tower`, which has been taken off the course, for as long as the answer keeps to it.
fn pass_singly(
    skim: &mut Skim,
    replay: &mut Replay,
    tower: Tower,
    text: &TowerText,
    like: Claim,
) -> bool {
    let mut passed = 0;
    skim.pass_moves(text.codes.len(), &mut passed, |passed, next| {
        let is_due = text.codes.get(*passed) == Some(&next.code);
        *passed += usize::from(is_due);
        is_due
    });
    if passed == text.codes.len() {
        shift(replay, tower, text.digest, like);
        return true;
    }
    replay.course.iter_mut().for_each(|course| course.put_back(Chunk::Tower(tower)));
    for _ in 0..passed {
        if let Some(made) = replay.course.as_mut().and_then(Plan::next) {
            commit(replay, made, like.like(made));
        }
    }
    false
}

fn shift(replay: &mut Replay, tower: Tower, digest: Digest, like: Claim) {
    replay.simulator.shift_tower(tower.height, tower.from, tower.to);
    replay.digest.append(digest);
    note_disk(replay, tower.height, like);
}

#[inline]
fn commit(replay: &mut Replay, made: Move, claim: Claim) {
    replay.simulator.make(made);
    replay.digest.push(claim.code());
    note_disk(replay, made.disk, claim);
}

fn note_disk(replay: &mut Replay, disk: Disk, like: Claim) {
    replay.largest_moved = replay.largest_moved.max(disk);
    replay.largest_named = replay.largest_named.max(like.disk.map_or(0, |_| disk));
}

/// Plays `claim` if it is legal, and does not leave the course if there is one.
#[inline(always)]
fn play_quietly(replay: &mut Replay, claim: Claim) -> bool {
    let Ok(made) = replay.simulator.check(claim) else { return false };
    if let Some(course) = &mut replay.course {
        let next = course.next();
        if next != Some(made) {
            next.into_iter().for_each(|next| course.put_back(Chunk::Move(next)));
            return false;
        }
    }
    commit(replay, made, claim);
    true
}

/// Plays up to `most` moves quietly, and returns how many.
#[inline]
fn simulate(skim: &mut Skim, replay: &mut Replay, most: usize) -> usize {
    skim.pass_moves(most, &mut (), |(), known| play_quietly(replay, known.claim))
}

/// After a fault, moves are only counted and fingerprinted, for the sake of its cause.
#[inline(never)]
fn count(skim: &mut Skim, replay: &mut Replay) {
    let mut state = (replay.digest, replay.largest_named);
    skim.pass_moves(usize::MAX, &mut state, |(digest, largest), known| {
        if known.claim.names_pegs() {
            digest.push(known.code);
            *largest = known.claim.disk.unwrap_or(0).max(*largest);
        }
        known.claim.names_pegs()
    });
    (replay.digest, replay.largest_named) = state;
}
