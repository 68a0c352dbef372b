//! Any text is refused as a spec, or is one that can be graded with.

#![no_main]

use hanoi_grader::Problem;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A search may take seconds, and tells the fuzzer nothing.
    let may_search = text.contains("pegs") || text.contains("\"rule\": [");
    if let Ok(problem) = Problem::from_json(text)
        .and_then(|problem| if may_search { problem.with_disks(2) } else { Ok(problem) })
    {
        _ = problem.grade("3\n1 2\n1 3\n2 3\n".as_bytes()).map(|report| report.to_string());
        _ = problem.reference_moves().map(|moves| moves.take(100).count());
    }
});
