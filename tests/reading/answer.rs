//! Right and damaged move lists, and a simulator that shares no code with the product.

/// A disk, a source and a target.
pub type Move = (usize, usize, usize);

pub fn solve(disks: usize, from: usize, to: usize) -> Vec<Move> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [solve(disks - 1, from, spare), vec![(disks, from, to)], solve(disks - 1, spare, to)].concat()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    Dropped,
    Doubled,
    Reversed,
    Mirrored,
    Stray,
    AllReversed,
    AllMirrored,
    ToTheMiddle,
}

pub const DAMAGES: [Damage; 8] = {
    use Damage::*;
    [Dropped, Doubled, Reversed, Mirrored, Stray, AllReversed, AllMirrored, ToTheMiddle]
};

pub fn damaged(disks: usize, damage: Damage, random: &mut fastrand::Rng) -> Vec<Move> {
    let mut moves = solve(disks, 0, 2);
    // The ends are where a move could pass for a header or a footer.
    let at = [0, moves.len() - 1, random.usize(..moves.len()), random.usize(..moves.len())]
        [random.usize(..4)];
    let (disk, from, to) = moves[at];
    match damage {
        Damage::Dropped => _ = moves.remove(at),
        Damage::Doubled => moves.insert(at, moves[at]),
        Damage::Reversed => moves[at] = (disk, to, from),
        Damage::Mirrored => moves[at] = (disk, 2 - from, 2 - to),
        Damage::Stray => {
            let from = random.usize(..3);
            moves.insert(at + random.usize(..2), (1, from, (from + random.usize(1..3)) % 3));
        }
        Damage::AllReversed => moves.iter_mut().for_each(|it| *it = (it.0, it.2, it.1)),
        Damage::AllMirrored => moves.iter_mut().for_each(|it| *it = (it.0, 2 - it.1, 2 - it.2)),
        Damage::ToTheMiddle => moves = solve(disks, 0, 1),
    }
    moves
}

/// Which fields a notation shows; the target always is.
#[derive(Clone, Copy)]
pub struct Shown {
    pub disk: bool,
    pub source: bool,
}

/// The verdict on `moves` from `start` to `goal`, and the move that it blames.
pub fn simulate(
    disks: usize,
    moves: &[Move],
    shown: Shown,
    (start, goal): (usize, usize),
) -> (&'static str, Option<u64>) {
    let (mut pegs, shortest) = ([Vec::new(), Vec::new(), Vec::new()], solve(disks, start, goal));
    pegs[start].extend((1..=disks).rev());
    let mut wasted = None;
    for (index, &(disk, from, to)) in moves.iter().enumerate() {
        let from = if shown.source {
            from
        } else {
            pegs.iter().position(|peg| peg.contains(&disk)).unwrap()
        };
        let top = pegs[from].pop().filter(|&top| from != to && (top == disk || !shown.disk));
        let Some(top) = top.filter(|top| pegs[to].last().is_none_or(|under| under > top)) else {
            return ("illegal-move", Some(index as u64 + 1));
        };
        pegs[to].push(top);
        wasted =
            wasted.or((shortest.get(index) != Some(&(top, from, to))).then_some(index as u64 + 1));
    }
    match (pegs[goal].len() == disks, wasted) {
        (false, _) => ("unsolved", wasted),
        (true, Some(_)) => ("suboptimal", wasted),
        (true, None) => ("accepted", None),
    }
}
