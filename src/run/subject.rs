//! A parsed program, and which of its functions solves the puzzle.

use super::language::Idioms;
use super::program_source::ProgramSource;
use crate::outcome::{SelfCalls, Traits};
use crate::source::{Call, CallGraph, Function, Outline, Source, Token, TokenKind};

/// Parts of the names of functions that solve the puzzle, in lower case.
const SOLVER_WORDS: [&str; 7] = ["hanoi", "tower", "toh", "sol", "mov", "torre", "하노이"];

/// Names for the number of disks, in lower case: whole ones, and then parts.
const DISKS_NAMES: [&str; 4] = ["n", "k", "h", "m"];
const DISKS_WORDS: [&str; 12] = [
    "dis", "num", "height", "size", "ring", "plate", "level", "layer", "amount", "total", "원반",
    "원판",
];

/// The methods that take a disk off a list or a stack, by how their names start.
const REMOVALS: [&str; 5] = ["pop", "shift", "remove", "poll", "del"];

/// The same for those that put one on.
const ADDITIONS: [&str; 7] = ["push", "append", "add", "unshift", "insert", "offer", "emplace"];

/// The classic solution calls itself twice.
const CLASSIC_CALLS: usize = 2;

/// The fewest parameters of a solver that is given its pegs: the disks, the start and the goal.
const DISKS_AND_PEGS: usize = 3;

pub struct Subject<'a> {
    pub source: &'a Source,
    pub outline: &'a Outline,
    pub graph: CallGraph<'a>,
    pub idioms: &'static Idioms,
    /// The index of the function that seems to solve the puzzle.
    pub solver: Option<usize>,
    /// The functions that run without another's calling them.
    entries: Vec<usize>,
}

impl<'a> Subject<'a> {
    /// `None` if the source is not parsed.
    pub fn new(source: &'a Source, idioms: &'static Idioms) -> Option<Self> {
        let outline = source.outline()?;
        let graph = CallGraph::new(outline);
        let mut subject =
            Self { source, outline, graph, idioms, solver: None, entries: Vec::new() };
        subject.entries = (0..outline.functions.len()).filter(|&it| subject.is_entry(it)).collect();
        subject.solver = subject.likeliest_solver();
        Some(subject)
    }

    /// `None` for a command too.
    pub fn of(program: &'a ProgramSource) -> Option<Self> {
        Self::new(program.source()?, &program.language()?.facts().idioms)
    }

    /// One that is given pegs and is run comes before any that is left over. Then the classic calls
    /// decide, and failing those, the name and the parameters.
    fn likeliest_solver(&self) -> Option<usize> {
        let mut ranked = Vec::new();
        for (index, function) in self.outline.functions.iter().enumerate() {
            let name = function.name.to_lowercase();
            let is_named_so = SOLVER_WORDS.iter().any(|word| name.contains(word));
            let calls = self.graph.recursive_calls_of(index).count().min(CLASSIC_CALLS);
            let takes_disks = function.parameters.iter().any(|it| names_disks(&it.name));
            let parameters = function.parameters.len();
            let is_possible = parameters > 0 && name != "main";
            if !is_possible || calls == 0 && !is_named_so && !takes_disks {
                continue;
            }
            let signs = [calls == CLASSIC_CALLS, is_named_so, takes_disks];
            let is_a_solver = signs.iter().filter(|&&sign| sign).count() > 1;
            let is_in_use = is_a_solver && parameters >= DISKS_AND_PEGS && self.is_reached(index);
            ranked.push(((is_in_use, calls, is_named_so, takes_disks, parameters), index));
        }
        ranked.into_iter().max().map(|(_, index)| index)
    }

    pub fn runs_by_itself(&self, index: usize) -> bool {
        self.idioms.starts_at_main && self.outline.functions[index].name == "main"
    }

    fn is_entry(&self, index: usize) -> bool {
        self.runs_by_itself(index) || self.graph.calls_of(index).any(|call| call.caller.is_none())
    }

    /// Whether the program, as it is written, comes to a function.
    pub fn is_reached(&self, index: usize) -> bool {
        self.entries.iter().any(|&entry| entry == index || self.graph.reaches(entry, index))
    }

    pub fn traits(&self) -> Traits {
        Traits { self_calls: self.self_calls(), uses_scanf: self.source.mentions("scanf") }
    }

    fn self_calls(&self) -> SelfCalls {
        let mut found = SelfCalls::None;
        for (index, function) in self.outline.functions.iter().enumerate() {
            for call in self.graph.recursive_calls_of(index) {
                if self.reorders(function, call) {
                    return SelfCalls::Reorder;
                }
                found = SelfCalls::KeepOrder;
            }
        }
        found
    }

    /// Whether `call` gives a parameter of `function` the value of another.
    fn reorders(&self, function: &Function, call: &Call) -> bool {
        function.parameters.iter().enumerate().any(|(place, own)| {
            let Some(argument) = call.argument_for(function, place) else { return false };
            let given = &self.source.text()[argument.clone()];
            given != own.name && function.parameters.iter().any(|other| other.name == given)
        })
    }

    /// Whether another function, which has nothing to do with the solver, recurses as one does.
    pub fn has_rival_solver(&self) -> bool {
        let Some(solver) = self.solver else { return false };
        let graph = &self.graph;
        (0..self.outline.functions.len()).any(|other| {
            let is_related =
                other == solver || graph.reaches(other, solver) || graph.reaches(solver, other);
            !is_related && graph.recursive_calls_of(other).count() >= CLASSIC_CALLS
        })
    }

    /// The last token that has to do with standard input.
    pub fn last_read(&self) -> Option<&'a Token> {
        let reads = |token: &&Token| self.idioms.input_names.iter().any(|name| token.is(name));
        self.outline.tokens.iter().rfind(reads)
    }

    /// Which parameter of a function is the number of disks: the one that its recursive calls
    /// make smaller, else the one named so, else the first.
    pub fn disks_parameter(&self, index: usize) -> Option<usize> {
        let function = &self.outline.functions[index];
        let is_reduced = |&at: &usize| {
            let calls = self.graph.recursive_calls_of(index);
            let mut arguments = calls.filter_map(|call| call.argument_for(function, at));
            arguments.any(|argument| is_less_by_number(self.outline.tokens_in(argument)))
        };
        let places = 0..function.parameters.len();
        let named = places.clone().find(|&at| names_disks(&function.parameters[at].name));
        places.clone().find(is_reduced).or(named).or(places.min())
    }

    /// The tokens of a function, and of all that it leads to.
    pub fn tokens_from(&self, index: usize) -> impl Iterator<Item = &'a Token> {
        let functions = self.outline.functions.iter().enumerate();
        let reached =
            functions.filter(move |(at, _)| *at == index || self.graph.reaches(index, *at));
        reached.flat_map(|(_, function)| self.outline.tokens_in(&function.body))
    }

    /// Whether a function takes things off lists or stacks.
    pub fn removes_items(&self, index: usize) -> bool {
        let mut code = self.tokens_from(index).filter(|token| token.kind != TokenKind::Quoted);
        code.any(|token| takes_an_item(&token.text))
    }
}

pub fn takes_an_item(method: &str) -> bool {
    REMOVALS.iter().any(|start| method.starts_with(start))
}

pub fn puts_an_item(method: &str) -> bool {
    ADDITIONS.iter().any(|start| method.starts_with(start))
}

pub fn names_disks(name: &str) -> bool {
    let name = name.trim_matches('_').to_lowercase();
    DISKS_NAMES.contains(&name.as_str()) || DISKS_WORDS.iter().any(|word| name.contains(word))
}

/// `n - 1`
fn is_less_by_number(tokens: &[Token]) -> bool {
    matches!(tokens, [name, .., last] if name.kind == TokenKind::Name && last.kind == TokenKind::Number)
        && tokens.iter().any(|token| token.text.starts_with('-'))
}
