//! Makes moves of what a copy prints whose calls on stacks are traced.

use crate::notation::peg_letter;
use crate::puzzle::Peg;
use crate::read::states_a_total;

/// How the tracers in `harness/` start a line. A role and an identity follow.
const MARK: &str = "@grade ";

/// The roles: the stack that a disk leaves, the stack that one is put on, and that disk.
pub const FROM: &str = "from";
pub const TO: &str = "to";
pub const DISK: &str = "disk";

/// The identities in a trace, each list in the order of the calls.
#[derive(Default)]
struct Trace<'a> {
    sources: Vec<&'a str>,
    targets: Vec<&'a str>,
    disks: Vec<&'a str>,
}

/// The moves in `printed`, and then the last total that the program itself states. The first stack
/// to lose a disk is the first of `pegs`, the last to get one the second, and any other the third.
pub fn answer(printed: &str, pegs: [Peg; 3]) -> String {
    let Trace { sources, targets, disks } = Trace::read(printed);
    let (Some(start), Some(goal)) = (sources.first(), targets.last()) else { return String::new() };
    let mut stacks = vec![*start, *goal];
    let mut seen_disks = Vec::new();
    // The program may fill the first stack before its moves, and empty the last after them.
    let puts = targets.iter().zip(disks).skip_while(|(target, _)| *target == start);
    if puts.clone().count() > sources.len() {
        return String::new();
    }
    let mut answer = String::new();
    for (source, (target, disk)) in sources.iter().zip(puts) {
        let from = pegs.get(place_among(&mut stacks, source));
        let to = pegs.get(place_among(&mut stacks, target));
        let (Some(&from), Some(&to)) = (from, to) else { return String::new() };
        // A solution first moves its disks in the order of their sizes, however it numbers them.
        let disk = place_among(&mut seen_disks, disk) + 1;
        answer += &format!("Move disk {disk} from {} to {}\n", peg_letter(from), peg_letter(to));
    }
    let mut own_lines = printed.lines().filter(|line| !line.starts_with(MARK));
    answer.extend(own_lines.rfind(|line| states_a_total(line)));
    answer
}

impl<'a> Trace<'a> {
    fn read(printed: &'a str) -> Self {
        let mut trace = Self::default();
        for line in printed.lines() {
            match line.strip_prefix(MARK).and_then(|rest| rest.split_once(' ')) {
                Some((FROM, identity)) => trace.sources.push(identity),
                Some((TO, identity)) => trace.targets.push(identity),
                Some((DISK, identity)) => trace.disks.push(identity),
                _ => {}
            }
        }
        trace
    }
}

/// The index of `identity` in `seen`, to which it is added if it is new.
fn place_among<'a>(seen: &mut Vec<&'a str>, identity: &'a str) -> usize {
    if let Some(place) = seen.iter().position(|known| *known == identity) {
        return place;
    }
    seen.push(identity);
    seen.len() - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer_to(calls: &str) -> String {
        let lines = calls.split(", ").map(|call| match call.strip_prefix("print ") {
            Some(text) => format!("{text}\n"),
            None => format!("{MARK}{call}\n"),
        });
        answer(&lines.collect::<String>(), [0, 2, 1])
    }

    const MOVES: &str = "to y, from x, disk 8, to z, disk 9, from x, from y, to z, disk 8";
    const ANSWER: &str =
        "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n";

    #[test]
    fn a_disk_may_be_put_before_it_is_taken() {
        assert_eq!(answer_to(MOVES), ANSWER);
    }

    #[test]
    fn filling_and_emptying_are_no_moves() {
        assert_eq!(answer_to(&format!("to x, disk 9, to x, disk 8, {MOVES}, from z")), ANSWER);
    }

    #[test]
    fn a_stated_total_is_kept() {
        let calls = format!("{MOVES}, print Total moves: 4, print 2, print 1");
        assert_eq!(answer_to(&calls), format!("{ANSWER}Total moves: 4"));
    }

    #[test]
    fn a_disk_from_nowhere_or_a_fourth_stack_gives_no_answer() {
        assert_eq!(answer_to(&format!("{MOVES}, to z, disk 7")), "");
        assert_eq!(answer_to(&MOVES.replace("from y", "from w")), "");
    }
}
