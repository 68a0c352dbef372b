//! The text that an answer would have for a tower of a shortest solution.
//!
//! The lowest towers are put together from the reader's book, and taller ones from lower ones.

use crate::judge::digest::Digest;
use crate::puzzle::{Chunk, Claim, Disk, Plan, Rule, Tower};
use crate::read::{Block, Skim};

/// The lowest towers have up to this many moves, and always more than a skim leaves to be reread.
const LOWEST_MOVES: usize = 256;

/// The height of a tower with up to about `moves` moves.
pub fn height(rule: Rule, moves: usize) -> Disk {
    moves.max(1).ilog(if rule.is_any() { 2 } else { 3 })
}

pub fn lowest(rule: Rule) -> Disk {
    height(rule, LOWEST_MOVES)
}

#[derive(Default)]
pub struct TowerText {
    /// `None` if one of its moves has not been seen, or cannot follow the last.
    pub block: Option<Block>,
    pub digest: Digest,
    /// The moves of a lowest tower, as the answer would state them.
    pub codes: Vec<u64>,
    /// The edition of the book that it was made from.
    pub edition: u64,
}

/// Only a course on three pegs has towers.
#[derive(Default)]
pub struct Towers {
    /// By height, source and target.
    texts: Vec<Option<TowerText>>,
}

impl Towers {
    /// The text of `tower`, whose moves state the same fields as `like`. One that was made from an
    /// earlier edition of the book is still good, so it is kept unless it lacks its block.
    #[inline]
    pub fn text(&mut self, skim: &Skim, rule: Rule, tower: Tower, like: Claim) -> &mut TowerText {
        if self
            .known(tower)
            .is_none_or(|text| text.block.is_none() && text.edition != skim.edition())
        {
            self.add(skim, rule, tower, like);
        }
        self.texts[index(tower)].get_or_insert_default()
    }

    fn known(&self, tower: Tower) -> Option<&TowerText> {
        self.texts.get(index(tower))?.as_ref()
    }

    #[inline(never)]
    fn add(&mut self, skim: &Skim, rule: Rule, tower: Tower, like: Claim) {
        let of_moves = |chunk: Chunk| {
            let claims: Vec<Claim> = Plan::new(rule, [chunk]).map(|made| like.like(made)).collect();
            let codes: Vec<u64> = claims.iter().map(|claim| claim.code()).collect();
            let digest = codes.iter().copied().collect();
            TowerText { block: skim.block(&claims), digest, codes, ..TowerText::default() }
        };
        let text = if tower.height <= lowest(rule) {
            of_moves(Chunk::Tower(tower))
        } else {
            let chunks = Plan::parts(rule, tower);
            let mut singles = Vec::new();
            for &chunk in &chunks {
                match chunk {
                    Chunk::Tower(lower) => _ = self.text(skim, rule, lower, like),
                    Chunk::Move(_) => singles.push(of_moves(chunk)),
                }
            }
            let mut singles = singles.iter();
            let part = |chunk: &Chunk| match chunk {
                Chunk::Tower(lower) => self.known(*lower),
                Chunk::Move(_) => singles.next(),
            };
            joined(&chunks.iter().filter_map(part).collect::<Vec<_>>())
        };
        self.texts.resize_with(self.texts.len().max(index(tower) + 1), || None);
        self.texts[index(tower)] = Some(TowerText { edition: skim.edition(), ..text });
    }
}

fn index(tower: Tower) -> usize {
    (tower.height as usize * 3 + usize::from(tower.from)) * 3 + usize::from(tower.to)
}

fn joined(parts: &[&TowerText]) -> TowerText {
    let blocks: Option<Vec<&Block>> = parts.iter().map(|part| part.block.as_ref()).collect();
    let mut digest = Digest::default();
    parts.iter().for_each(|part| digest.append(part.digest));
    TowerText {
        block: blocks.and_then(|blocks| Block::joined(&blocks)),
        digest,
        ..TowerText::default()
    }
}
