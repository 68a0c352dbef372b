//! Text that shares its line with a prompt, another sentence or a margin.

use crate::common::{brief, report};

const MOVES: &str = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n";

const PROMPTS: [&str; 5] = [
    "How many disks? ",
    "Enter the number of disks to move: ",
    "Disks (1-20, 0: quit)>> ",
    "원판 개수 입력: ",
    "원반 수: ",
];

fn assert_clean(answer: &str) {
    let report = report("-n 3", answer);
    assert_eq!(report["verdict"], "accepted", "{answer}");
    assert!(report["cases"][0]["doubts"][0].is_null(), "{answer}");
}

fn assert_refused(answer: &str, fault: &str) {
    assert_eq!(report("-n 3", answer)["cases"][0]["fault"]["id"], fault, "{answer}");
}

#[test]
fn a_prompt_hides_no_move_on_its_line() {
    let extras = [
        "Move disk 1 from A to B",
        "C에서 B로 이동",
        "C B",
        "Put disk 1 on B",
        "2번 원판을 A에서 B로",
    ];
    for prompt in PROMPTS {
        for extra in extras {
            assert_refused(&format!("{prompt}{extra}\n{MOVES}"), "unreadable-move");
        }
    }
}

#[test]
fn a_reply_or_the_task_may_follow_a_prompt() {
    for prompt in PROMPTS {
        for rest in
            ["", "3", "3, pegs: 3", "3 from A to C", "Moving 3 disks from A to C", "The moves are:"]
        {
            assert_clean(&format!("{prompt}{rest}\n{MOVES}"));
        }
    }
    assert_clean(&format!("Enter the source and the target: A C\n{MOVES}"));
}

#[test]
fn a_reply_that_words_follow_is_still_the_number_of_disks() {
    for header in ["원판 수: 4개", "Number of disks: 4 (the default)"] {
        assert_eq!(report("", format!("{header}\n{MOVES}"))["cases"][0]["disks"], 4, "{header}");
    }
}

#[test]
fn what_the_terminal_prints_next_hides_nothing() {
    for next in ["Press any key to continue . . .", "계속하려면 아무 키나 누르십시오 . . ."]
    {
        assert_clean(&format!("{MOVES}Total moves: 7{next}"));
        assert_refused(&format!("{MOVES}Total moves: None{next}"), "wrong-total");
        assert_refused(&format!("{MOVES}C B {next}"), "unreadable-move");
    }
    assert_refused(&format!("{MOVES}pop C, push A.user@lab:~/hanoi$ "), "unreadable-move");
}

#[test]
fn one_sentence_hides_no_move_in_another() {
    for first in ["All disks have been moved.", "Solved!", "모든 원판을 옮겼습니다."] {
        assert_clean(&format!("{MOVES}{first} From A to C.\n"));
        for extra in ["Disk 1 goes to B.", "From C to A.", "From rod 3, move a disk to rod 2"] {
            assert_refused(&format!("{MOVES}{first} {extra}\n"), "unreadable-move");
        }
    }
}

#[test]
fn a_comment_sign_or_a_line_of_the_source_may_open_every_line() {
    let moves: String = MOVES.lines().map(|line| format!("Move {line}\n")).collect();
    for margin in ["# ", "// ", "> ", "hanoi.js:12 ", "VM84:5 "] {
        let answer = |total: u32| -> String {
            let text = format!("Tower of Hanoi\n{moves}{total} moves in all\n");
            text.lines().map(|line| format!("{margin}{line}\n")).collect()
        };
        assert_clean(&answer(7));
        assert_refused(&answer(8), "wrong-total");
    }
}

#[test]
fn a_list_of_the_pegs_is_no_prompt_and_a_move() {
    let named = |text: &str| text.replace('A', "시작").replace('B', "보조").replace('C', "목표");
    let moves: String = MOVES.lines().map(|it| format!("({})\n", it.replace(" ->", ","))).collect();
    assert_clean(&named(&format!("기둥: A, B, C\n{moves}")));
    assert_clean(&format!("Pegs:A,B,C\n{}", moves.replace(' ', "")));
}

#[test]
fn an_editors_last_line_is_no_damaged_position() {
    let positions = "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n";
    let answer = format!("{positions}[Done] exited with code=0 in 0.081 seconds\n");
    assert_eq!(brief("-n 2", answer), "accepted");
}

#[test]
fn the_disks_and_pegs_that_were_typed_are_only_a_doubt() {
    let moves = MOVES.replace('A', "1").replace('B', "2").replace('C', "3");
    for typed in ["3 1 3", "3,1,2,3"] {
        let report = report("-n 3", format!("{typed}\n{moves}"));
        assert_eq!(report["verdict"], "accepted", "{typed}");
        assert_eq!(report["cases"][0]["doubts"][0]["id"], "possible-move", "{typed}");
    }
    for answer in
        [format!("1 1 3\n{moves}"), format!("3 2 1 2\n{moves}"), format!("{moves}3 1 3\n")]
    {
        assert_refused(&answer, "unreadable-move");
    }
}

#[test]
fn a_task_may_end_as_the_moves_are_worded() {
    let moves: String =
        MOVES.lines().map(|it| format!("from {}\n", it.replace("->", "to"))).collect();
    assert_clean(&format!("Shifting disks 1 through 3 from A to C\n{moves}"));
}
