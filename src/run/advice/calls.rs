//! Guesses how a file's Hanoi function is meant to be called.

use crate::run::source::{Definition, Source};

/// What parameters are called, in lower case, for the start, the goal and the spare peg.
const ROLES: [&[&str]; 3] = [
    &["fr", "src", "source", "start", "begin", "orig", "init", "출발", "시작"],
    &["to", "dst", "dest", "target", "goal", "end", "final", "도착", "목표"],
    &[
        "aux", "via", "spare", "tmp", "temp", "help", "mid", "by", "sub", "other", "buf", "보조",
        "경유",
    ],
];

/// Calls of the likeliest function, the likeliest first. `pegs` are the start, goal and spare as
/// literals.
pub fn guesses(source: &Source, pegs: &[String; 3]) -> Vec<String> {
    let definitions = source.definitions();
    let fits = |function: &&Definition| [1, 3, 4].contains(&function.parameters.len());
    let likeliest = definitions
        .iter()
        .filter(fits)
        .max_by_key(|function| (function.parameters.len() == 1, function.calls_itself));
    let Some(Definition { name, parameters, .. }) = likeliest else { return Vec::new() };
    let call = |roles: &[usize]| {
        let mut pegs = roles.iter().map(|&role| pegs[role].as_str());
        // The number of disks comes first, unless that place is clearly a peg's.
        let disks = if role(parameters[0]).is_some() { parameters.len() - 1 } else { 0 };
        let argument = |at| if at == disks { "{disks}" } else { pegs.next().unwrap_or_default() };
        format!("{name}({})", (0..parameters.len()).map(argument).collect::<Vec<_>>().join(", "))
    };
    let named: Vec<usize> = parameters.iter().filter_map(|parameter| role(parameter)).collect();
    let spare_is_second = named.get(1) == Some(&2) || named.get(2) == Some(&1);
    match parameters.len() {
        4 if spare_is_second => vec![call(&[0, 2, 1]), call(&[0, 1, 2])],
        4 => vec![call(&[0, 1, 2]), call(&[0, 2, 1])],
        _ => vec![call(&[0, 1])],
    }
}

fn role(parameter: &str) -> Option<usize> {
    let name = parameter.trim_start_matches('_').to_lowercase();
    let has_role = |starts: &&[&str]| starts.iter().any(|start| name.starts_with(start));
    ROLES.iter().position(has_role).filter(|_| !name.starts_with("tot"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::source::Syntax;

    fn first_guess(text: &str) -> Option<String> {
        let pegs = ["1", "3", "2"].map(String::from);
        guesses(&Source::new(text, Syntax::Python), &pegs).into_iter().next()
    }

    #[test]
    fn the_names_of_parameters_give_the_order() {
        assert_eq!(first_guess("def f(n, src, dst, aux): f()").unwrap(), "f({disks}, 1, 3, 2)");
        assert_eq!(first_guess("def f(n, from_, via, to): f()").unwrap(), "f({disks}, 1, 2, 3)");
        assert_eq!(first_guess("def f(start, end, n): f()").unwrap(), "f(1, 3, {disks})");
        assert_eq!(first_guess("def show(a, b): pass"), None);
    }

    #[test]
    fn a_function_of_the_disks_alone_is_preferred() {
        assert_eq!(
            first_guess("def solve(n): f()\ndef f(n, a, b, c): f()").unwrap(),
            "solve({disks})"
        );
    }
}
