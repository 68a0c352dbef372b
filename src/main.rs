//! The `grade` program.

fn main() -> std::process::ExitCode {
    hanoi_grader::main()
}
