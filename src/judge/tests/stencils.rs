//! Lines that differ in their numbers: positions, times and pictures.

use super::{Recut, encoded, grade, moves, place, rounds};
use crate::problem::{Options, Problem};
use crate::puzzle::{Claim, Disk};
use crate::read::{Event, Expected, Memory, Reader};

/// What is printed for each move. `0`, `1` and `2` in braces are stacks, and `-` marks the position
/// before the move.
const LAYOUTS: [&str; 21] = [
    "[{0,}] [{1,}] [{2,}]\n",
    "{0 } | {1 } | {2 }\n",
    "{0^}/{1^}/{2^}\r\n",
    "{A}: {0 }\n{B}: {1 }\n{C}: {2 }\n\n",
    "{A}: {0 } {B}: {1 } {C}: {2 }\n",
    "After {step}: [[{0,}], [{1,}], [{2,}]]\n",
    "({0_}) ({1_}) ({2_})\n",
    "{from} {to}\n[{0,}] [{1,}] [{2,}]\n",
    "{from} {to}\n{0 } | {1 } | {2 }\n",
    "{from} -> {to}  [[{0,}], [{1,}], [{2,}]]\n",
    "{step}: disk {disk} {from} -> {to} now {A}=[{0^}] {B}=[{1^}] {C}=[{2^}]\n",
    "[{0,}] [{1,}] [{2,}] then {from} -> {to}\n",
    "[{-0,}] [{-1,}] [{-2,}]\n{from} -> {to}\n[{0,}] [{1,}] [{2,}]\n",
    "{from} -> {to}\n[{-0,}] [{-1,}] [{-2,}]\n",
    "Step {step}\n원반 {disk}: {from}에서 {to}로\n{A}: {0 }\n{B}: {1 }\n{C}: {2 }\n---\n",
    "{from} => {to}\n\x1b[32m[{0,}]\x1b[0m [{1,}] [{2,}]<br>\n",
    "[{time}] Move disk {disk} from {from} to {to}\n",
    "2026-03-01 12:00:{second},{milli} {from} {to}\n",
    "{grouped}: {from} {to}\n",
    "thinking for {time} ticks\n{from} -> {to}\n",
    "Move {from} to {to}\n{0*}|{1*}|{2*}\n{2*}|{0*}\n",
];

fn print(layout: &str, names: [&str; 3], disks: Disk, claims: &[Claim]) -> Vec<String> {
    let mut stacks: [Vec<Disk>; 3] = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    let with_stacks = |mut text: String, prefix: &str, stacks: &[Vec<Disk>; 3]| {
        for (peg, stack) in stacks.iter().enumerate() {
            let mut labels: Vec<String> = stack.iter().map(Disk::to_string).collect();
            let field = |style: char| format!("{{{prefix}{peg}{style}}}");
            text = text.replace(&field(','), &labels.join(", "));
            text = text.replace(&field(' '), &labels.join(" "));
            text = text.replace(&field('*'), &"*".repeat(stack.len()));
            let top_first: Vec<String> = labels.iter().rev().cloned().collect();
            text = text.replace(&field('^'), &top_first.join(","));
            labels.resize(disks as usize, "0".into());
            text = text.replace(&field('_'), &labels.join(" "));
        }
        text
    };
    let record = |(claim, step): (&Claim, usize)| {
        let (from, to) = (usize::from(claim.from.unwrap()), usize::from(claim.to));
        let text = with_stacks(layout.into(), "-", &stacks);
        let taken = stacks[from].pop();
        stacks[to % 3].extend(taken);
        let fields = [
            ("{from}", names[from].into()),
            ("{to}", names.get(to).unwrap_or(&"9").to_string()),
            ("{disk}", claim.disk.unwrap().to_string()),
            ("{step}", step.to_string()),
            ("{time}", (70_000 + step * 7 + step * step % 5).to_string()),
            ("{grouped}", step.to_string() + if step > 150 { ",000" } else { "" }),
            ("{second}", format!("{:02}", step / 100 % 60)),
            ("{milli}", format!("{:03}", step * 10 % 1000)),
            ("{A}", names[0].into()),
            ("{B}", names[1].into()),
            ("{C}", names[2].into()),
        ];
        let text = with_stacks(text, "", &stacks);
        fields.iter().fold(text, |text, (field, value): &(_, String)| text.replace(field, value))
    };
    claims.iter().zip(1..).map(record).collect()
}

/// Changes a few records, or gives many the same change, so that stencils are made of it too.
fn damage(random: &mut fastrand::Rng, records: &mut [String]) {
    const EXTRAS: [&str; 14] =
        [" ", "\n", "\r", "0", "1", "7", ":", ",", "x", "A", "<br>", "\x1b[", "Final\n", "\n9\n"];
    for _ in 0..[0, 0, 1, 3][random.usize(..4)] {
        let (extra, depth) = (EXTRAS[random.usize(..EXTRAS.len())], random.f32());
        let (is_replaced, from_end) =
            (random.u8(..3) == 0, random.bool().then(|| random.usize(..9)));
        for _ in 0..[1, 40][random.usize(..2)] {
            let record = &mut records[place(random, records.len())];
            let at = from_end.map_or((depth * record.len() as f32) as usize, |back| {
                record.len().saturating_sub(back)
            });
            if record.is_char_boundary(at) {
                if is_replaced && at < record.len() {
                    record.remove(at);
                }
                record.insert_str(at, extra);
            }
        }
    }
}

/// A problem, and answers to it of `disks` disks, in each layout in turn.
fn answers(seed: u64, disks: Disk, rounds: usize) -> impl Iterator<Item = (Problem, Vec<u8>)> {
    let mut random = fastrand::Rng::with_seed(seed);
    let sized = Options { disks: Some(disks.to_string()), ..Options::default() };
    LAYOUTS.repeat(rounds).into_iter().map(move |layout| {
        let strict = Options { strict: random.bool(), ..sized.clone() };
        let (id, options) = match random.u8(..4) {
            _ if layout == LAYOUTS[0] && random.bool() => ("hanoi-states", strict),
            0 => ("hanoi-states", strict),
            1 => ("hanoi-moves", sized.clone()),
            _ => ("hanoi-moves", Options::default()),
        };
        let claims = moves(&mut random, &Problem::load("hanoi-moves", &sized).unwrap());
        let names = [["A", "B", "C"], ["1", "2", "3"]][random.usize(..2)];
        let mut records = print(layout, names, disks, &claims[..claims.len().min(2 << disks)]);
        damage(&mut random, &mut records);
        let all: Vec<String> = (1..=disks).rev().map(|disk| disk.to_string()).collect();
        let start = format!("[{}] [] []\n", all.join(", "));
        let before = if layout == LAYOUTS[0] { &start } else { ["", "Hanoi\n"][random.usize(..2)] };
        let after = ["", "", "", "Total: 5\n"][random.usize(..4)];
        let text =
            format!("{before}{}{after}", records.concat()).repeat([1, 1, 1, 2][random.usize(..4)]);
        (Problem::load(id, &options).unwrap(), encoded(&mut random, text))
    })
}

#[test]
fn stencils_give_the_events_of_the_plain_path() {
    let (mut random, mut all, mut recalled) = (fastrand::Rng::with_seed(3), 0, 0);
    for (round, (problem, bytes)) in answers(4, 8, 2 * rounds()).enumerate() {
        let expected = Expected {
            notation: problem.notation(),
            matching: problem.matching(),
            rule: problem.rule(),
            start: problem.start_peg(),
            only_count: false,
            has_runs: random.bool(),
            earlier: None,
        };
        let most = [7, 1 << 20][random.usize(..2)];
        let mut sources = (bytes.as_slice(), Recut { bytes: &bytes, random: random.fork(), most });
        let mut plain = Reader::new(&mut sources.0, expected);
        let mut fast = Reader::new(&mut sources.1, expected);
        loop {
            fast.memorise(Memory::Stencils);
            let (event, other) = (plain.next(), fast.next());
            let context = (round, LAYOUTS[round % LAYOUTS.len()], plain.source().0);
            assert_eq!(format!("{event:?}"), format!("{other:?}"), "{context:?}");
            match event {
                Event::End(_, false) => break,
                Event::End(..) | Event::Unreadable(_) => continue,
                Event::State => assert_eq!(plain.stacks(), fast.stacks(), "{context:?}"),
                Event::Move(_) => {}
            }
            assert_eq!(plain.source(), fast.source(), "{context:?}");
            if !plain.grammar().dialect.has_moves {
                assert_eq!(plain.is_captioned(), fast.is_captioned(), "{context:?}");
            }
            (all, recalled) = (all + 1, recalled + usize::from(fast.has_recalled()));
        }
    }
    assert!(recalled * 2 > all, "stencils gave only {recalled} of {all} events");
}

#[test]
fn stencils_change_no_report() {
    let mut verdicts = std::collections::BTreeSet::new();
    for (round, (problem, bytes)) in answers(5, 11, rounds().div_ceil(3)).enumerate() {
        let plain = grade(&problem, false, &mut bytes.as_slice());
        let fast = grade(&problem, true, &mut bytes.as_slice());
        assert!(fast == plain, "{round}: {}", LAYOUTS[round % LAYOUTS.len()]);
        verdicts.insert(plain.verdict().id());
    }
    assert!(
        verdicts.is_superset(&["accepted", "illegal-move", "wrong-answer"].into()),
        "{verdicts:?}"
    );
}
