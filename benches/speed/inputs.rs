//! The answers that are timed.

use std::process::Command;

use crate::bench::GRADE;

#[derive(Clone, Copy)]
pub enum Input {
    /// What `grade solve` prints with these arguments.
    Solved(&'static [&'static str]),
    /// With a move near the end turned round.
    Damaged(&'static Input),
    Cp949(&'static Input),
    Utf16(&'static Input),
    /// A right answer with random spaces between its words.
    Uneven,
    /// Legal moves chosen at random.
    Wandering,
    /// The second recursive call sends the disks back to the start.
    FaultyRecursion,
}

pub fn make(input: Input) -> Vec<u8> {
    let text = |input: &Input| String::from_utf8(make(*input)).expect("UTF-8");
    let mut random = fastrand::Rng::with_seed(1);
    let mut bytes = Vec::new();
    match input {
        Input::Solved(args) => {
            bytes =
                Command::new(GRADE).arg("solve").args(args).output().expect("grade starts").stdout
        }
        Input::Damaged(input) => {
            bytes = make(*input);
            let line = bytes.len() - 4 * 1001;
            bytes.swap(line, line + 2);
        }
        Input::Cp949(input) => bytes = encoding_rs::EUC_KR.encode(&text(input)).0.into_owned(),
        Input::Utf16(input) => bytes
            .extend(format!("\u{feff}{}", text(input)).encode_utf16().flat_map(u16::to_le_bytes)),
        Input::Uneven => {
            for byte in make(Input::Solved(&["-n", "22"])) {
                bytes.extend(std::iter::repeat_n(
                    byte,
                    if byte == b' ' { random.usize(1..4) } else { 1 },
                ));
            }
        }
        Input::Wandering => {
            let mut pegs = [(1_u32 << 24) - 1, 0, 0];
            while bytes.len() < 4 << 24 {
                let (from, to) = (random.usize(..3), random.usize(..3));
                if pegs[from].trailing_zeros() < pegs[to].trailing_zeros() {
                    let disk = 1 << pegs[from].trailing_zeros();
                    (pegs[from], pegs[to]) = (pegs[from] ^ disk, pegs[to] ^ disk);
                    bytes.extend([b'1' + from as u8, b' ', b'1' + to as u8, b'\n']);
                }
            }
        }
        Input::FaultyRecursion => send_back(24, *b"132", &mut bytes),
    }
    bytes
}

fn send_back(disks: u32, [from, to, spare]: [u8; 3], bytes: &mut Vec<u8>) {
    if disks > 0 {
        send_back(disks - 1, [from, spare, to], bytes);
        bytes.extend([from, b' ', to, b'\n']);
        send_back(disks - 1, [spare, from, to], bytes);
    }
}
