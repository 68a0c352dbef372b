//! Required notations, and the text that may stand around moves.

use crate::common::{arrows, brief, report, solve};

#[test]
fn a_judges_problem_says_exactly_what_is_off() {
    let answers = [
        ("3\n1 2\n1 3\n2 3\n", "accepted"),
        ("3 1 2 1 3 2 3", "accepted"),
        ("3\n1\n2\n1\n3\n2\n3\n", "accepted"),
        ("1 2\n1 3\n2 3\n", "wrong-format count-missing"),
        ("1 2\n1 3\n2 3\n3\n", "wrong-format count-misplaced"),
        ("3\nA B\nA C\nB C\n", "wrong-format other-peg-names"),
        ("3\n1 -> 2\n1 -> 3\n2 -> 3\n", "wrong-format other-notation"),
        ("n? 3\n1 2\n1 3\n2 3\n", "wrong-format extra-text"),
        ("3\n1 2\n1 3\n2 3\nNone\n", "wrong-format extra-text"),
        ("3\n1 2<br>1 3<br>2 3", "wrong-format extra-text"),
        ("2\n1 2\n1 3\n2 3\n", "wrong-answer wrong-total count-formula"),
        ("3\nA B\nA B\nB C\n", "illegal-move larger-on-smaller 2 printed-pegs"),
    ];
    for (text, expected) in answers {
        assert_eq!(brief("-p baekjoon-11729 -n 2", text), expected, "{text:?}");
    }
}

#[test]
fn past_twenty_disks_only_the_count_is_wanted() {
    assert_eq!(brief("-p baekjoon-1914 -n 21", "2097151\n"), "accepted");
    assert_eq!(brief("-p baekjoon-1914 -n 20", "1048575\n"), "unreadable no-answer");
    assert_eq!(
        brief("-p baekjoon-1914 -n 21", "2097151\n1 3\n1 2\n3 2\n"),
        "wrong-format extra-text"
    );
}

#[test]
fn a_list_needs_all_its_punctuation() {
    for text in
        ["[[1,2],[1,3][2,3]]", "[[1,2],[1,3],[2,3],]", "[1,2],[1,3],[2,3]", "[(1,2),(1,3),(2,3)]"]
    {
        assert_eq!(report("-p hanoi-array -n 2", text)["verdict"], "wrong-format", "{text}");
    }
    assert_eq!(brief("-p hanoi-array -n 0", "[]"), "accepted");
}

#[test]
fn strict_frees_only_line_ends_and_trailing_blanks() {
    assert_eq!(brief("-n 2 --strict", "A -> B  \r\nA -> C\rB -> C\n\n"), "accepted");
    for text in [
        " A -> B\nA -> C\nB -> C",
        "A -> B\n\nA -> C\nB -> C",
        "A -> B A -> C B -> C",
        "A -> B\nA ->  C\nB -> C",
    ] {
        assert_eq!(brief("-n 2 --strict", text), "wrong-format not-exact", "{text:?}");
    }
    for prompt in ["", "원반 개수 : ", "원반 개수 : 2\n"] {
        assert_eq!(
            brief(
                "-p hanoi-moves-ko -n 2 --strict",
                prompt.to_owned() + &solve("-p hanoi-moves-ko -n 2")
            ),
            "accepted"
        );
    }
}

#[test]
fn step_numbers_count_only_where_the_notation_is_required() {
    let text = "1. A-B\n2. A-C\n4. B-C\n";
    assert_eq!(
        brief("-n 2 --notation \"{step}. {from}-{to}\"", text),
        "wrong-format wrong-step-number"
    );
    assert_eq!(
        brief("-n 3", solve("-n 3 --notation \"{step}. {from}-{to}\"").replace("7.", "9.")),
        "accepted"
    );
}

#[test]
fn peg_names_give_an_order_to_names_that_have_none() {
    let middle = solve("-n 3 --to B --peg-names oak,elm,ash");
    assert_eq!(brief("-n 3", &middle), "accepted");
    assert_eq!(
        brief("-n 3 --peg-names oak,elm,ash", &middle),
        "unsolved goal-not-reached 1 wrong-goal"
    );
}

#[test]
fn a_line_that_could_hide_a_move_is_never_ignored() {
    let right = solve("-n 3 --notation \"Move disk {disk} from {from} to {to}\"");
    for stray in ["C -> A\n", "Move disk 1 from C\n", "Then take it from C to B\n"] {
        assert_eq!(brief("-n 3", right.clone() + stray), "unreadable unreadable-move 8", "{stray}");
    }
    let list = "[('A', 'B'), ('A', 'C'), ('B', 'C'), ('C',)]";
    assert_eq!(brief("-n 2", list), "unreadable unreadable-move 4");
    assert_eq!(brief("-n 3", "B -> A\n".to_owned() + &right), "unreadable unreadable-move 1");
    assert_eq!(
        report("-n 3", right + "All went from A to C\nBye\n")["cases"][0]["reading"]["ignored_lines"],
        2
    );
}

#[test]
fn printed_positions_must_follow_from_the_moves() {
    let (states, moves) = (solve("-p hanoi-states -n 2"), arrows("AB AC BC"));
    let beside = |skipped: usize| {
        moves
            .lines()
            .zip(states.lines().skip(skipped))
            .map(|(it, state)| format!("{it}\n{state}\n"))
            .collect::<String>()
    };
    assert_eq!(
        (brief("-n 2", beside(0)), brief("-n 2", beside(1))),
        ("accepted".into(), "accepted".into())
    );
    assert_eq!(
        brief("-n 2", beside(1).replace("[] [1] [2]", "[2] [1] []")),
        "wrong-answer wrong-state"
    );
    assert_eq!(
        brief("-p hanoi-states -n 2", states.split_once('\n').unwrap().1),
        "wrong-format missing-text"
    );
    assert_eq!(
        brief("-p hanoi-states -n 2", states.replace(',', "")),
        "wrong-format other-notation"
    );
    assert_eq!(brief("-p hanoi-states -n 2", moves), "wrong-format other-notation");
}

#[test]
fn a_long_answer_is_judged_alike_with_and_without_its_disks() {
    let right = solve("-n 11");
    let lines: Vec<&str> = right.split_inclusive('\n').collect();
    let detour = [lines[..1500].concat(), arrows("AC CA"), lines[1500..].concat()].concat();
    for text in [
        detour,
        solve("-n 11 --to B"),
        lines[..1500].concat(),
        right.clone() + "A -> C\n",
        right.clone() + &arrows("CA AC"),
    ] {
        assert_eq!(brief("", &text), brief("-n 11", &text));
        assert_ne!(brief("", &text), "accepted");
    }
}

#[test]
fn numbers_that_say_nothing_may_change_at_any_move() {
    let lines: [fn(usize) -> String; 8] = [
        |step| format!("MOVE ({} left)", 1023 - step),
        |step| format!("[{}%] MOVE", step / 300),
        |step| format!("MOVE after {} ms", step / 300),
        |step| {
            if step < 1000 {
                format!("{step}: MOVE")
            } else {
                format!("1,{:03}: MOVE", step - 1000)
            }
        },
        |step| format!("2026-03-01 23:59:{:02},{:03} MOVE", step / 400, step * 7 % 1000),
        |step| format!("[09:00:{:02}] MOVE", step / 300),
        |step| format!("MOVE ({}.{:04} s)", step / 500, step * 20 % 10_000),
        |step| format!("{}/01/2026 1:00:00 MOVE", 10 + step / 900),
    ];
    let right = solve("-n 10");
    for line in lines {
        let text: String = right
            .lines()
            .zip(1..)
            .map(|(made, step)| line(step).replace("MOVE", made) + "\n")
            .collect();
        assert_eq!(brief("-n 10", &text), "accepted", "{}", line(1));
        let wrong = text.replacen("B -> C", "C -> B", 1);
        assert!(brief("-n 10", wrong).starts_with("illegal-move"), "{}", line(1));
    }
}

/// A right answer in which `print` is given each move and the pegs after it.
fn with_pegs(disks: usize, print: impl Fn(&str, &[Vec<usize>; 3]) -> String) -> String {
    let mut pegs = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    let line = |made: &str| {
        let [from, to] = [0, 5].map(|at| usize::from(made.as_bytes()[at] - b'A'));
        let disk = pegs[from].pop();
        pegs[to].extend(disk);
        print(made, &pegs)
    };
    solve(&format!("-n {disks}")).lines().map(line).collect()
}

#[test]
fn pictures_beside_moves_are_neither_moves_nor_totals() {
    let cells: [fn(Option<&usize>) -> String; 4] = [
        |disk| disk.map_or("|".into(), usize::to_string),
        |disk| disk.map_or(" ".into(), usize::to_string),
        |disk| disk.map_or("|".into(), |disk| format!("[{disk}]")),
        |disk| disk.map_or("|".into(), |disk| "*".repeat(2 * disk - 1)),
    ];
    for (cell, disks) in cells.into_iter().flat_map(|cell| [3, 4, 6].map(|disks| (cell, disks))) {
        let text = with_pegs(disks, |made, pegs| {
            let row = |level| {
                pegs.iter().map(|peg| format!("{:^13}", cell(peg.get(level)))).collect::<String>()
                    + "\n"
            };
            format!("Move {made}\n{}", (0..disks).rev().map(row).collect::<String>())
        });
        assert_eq!(brief(&format!("-n {disks}"), &text), "accepted", "{text}");
        assert!(
            brief(&format!("-n {disks}"), text.replacen("B -> C", "C -> B", 1))
                .starts_with("illegal-move")
        );
    }
}

#[test]
fn a_trace_of_the_calls_is_not_taken_for_the_moves() {
    fn trace(disks: usize, [from, via, to]: [char; 3]) -> String {
        let call = format!("[debug] n={disks}, start={from}, via={via}, end={to}\n");
        let lower = |pegs| if disks > 1 { trace(disks - 1, pegs) } else { String::new() };
        format!("{call}{}{from} -> {to}\n{}", lower([from, to, via]), lower([via, from, to]))
    }
    for disks in 2..7 {
        assert_eq!(brief(&format!("-n {disks}"), trace(disks, ['A', 'B', 'C'])), "accepted");
    }
}

#[test]
fn a_required_move_line_leaves_the_prompt_and_the_heading_free() {
    let options = "-n 2 --notation \"Move {from} to {to}\"";
    let moves = "Move A to B\nMove A to C\nMove B to C\n";
    let framed = format!("== Tower of Hanoi ==\nHow many disks? {moves}Done in 3 moves.\n");
    assert_eq!(brief(options, &framed), "accepted");
    for (options, text, verdict) in [
        (options, framed.replace("in 3", "in 4"), "wrong-answer"),
        (options, framed.replace(" to ", " => "), "wrong-format"),
        (options, moves.replace("C\nMove B", "C\nNearly there\nMove B"), "wrong-format"),
        (&format!("{options} --strict"), framed.clone(), "wrong-format"),
        ("-p baekjoon-11729 -n 1 --notation {from}:{to}", "Moves\n1\n1:3\n".into(), "wrong-format"),
    ] {
        assert!(brief(options, &text).starts_with(verdict), "{options}: {text}");
    }
}

#[test]
fn a_number_that_repeats_a_peg_is_no_disk() {
    let pegs = [(1, 3), (1, 2), (3, 2), (1, 3), (2, 1), (2, 3), (1, 3)];
    let answer =
        pegs.map(|(from, to)| format!("Move from {from} to {to} ({from}, {to})\n")).concat();
    assert_eq!(brief("-n 3", answer), "accepted");
}
