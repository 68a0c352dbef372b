//! Guesses how a function is meant to be called, from the names and types of its parameters.

use crate::notation::peg_letter;
use crate::outcome::Role;
use crate::problem::{Case, Question};
use crate::puzzle::Peg;
use crate::run::peg_role::role_of;
use crate::run::subject::{Subject, names_disks};
use crate::run::variant::{DISKS, pegs};
use crate::source::{Function, Parameter, Token};

/// A role is an index into [`ROLES`]. Real programs have these two orders about equally often.
const USUAL_ORDERS: [[usize; 3]; 2] = [[0, 1, 2], [0, 2, 1]];

const ROLES: [Role; 3] = [Role::Source, Role::Target, Role::Spare];

/// How the names start of parameters that collect the moves, and that count them.
const COLLECTOR_NAMES: [&str; 8] = ["moves", "res", "ans", "steps", "out", "arr", "acc", "path"];
const COUNTER_NAMES: [&str; 3] = ["count", "cnt", "step"];

/// Parts of the names of types of whole numbers, in lower case.
const NUMBER_TYPES: [&str; 9] =
    ["int", "long", "short", "size", "unsigned", "u8", "16", "32", "64"];

/// The list that is passed to a function that collects its moves in a parameter.
const COLLECTOR: &str = "gradeMoves";

/// What stands for a peg in a call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PegValues {
    Letters,
    NumbersFrom(Peg),
    /// Lists that record each disk that comes and goes. The top disk is at this index: 0 or -1.
    Lists {
        top: i8,
    },
}

pub struct CallWriter<'a> {
    pub subject: &'a Subject<'a>,
    /// It shows the question and the pegs, which are the same in all cases.
    pub case: &'a Case,
    /// The index of the function to call.
    pub index: usize,
}

impl CallWriter<'_> {
    /// The code of each call with such values for its pegs, the likeliest first.
    pub fn calls(&self, values: PegValues) -> Vec<String> {
        let calls = self.orders().into_iter().filter_map(|order| self.call(values, order));
        calls.flat_map(|call| self.with_results(call)).collect()
    }

    fn function(&self) -> &Function {
        &self.subject.outline.functions[self.index]
    }

    pub fn records_moves(&self, values: PegValues) -> bool {
        matches!(values, PegValues::Lists { .. }) && !self.wants_count()
    }

    fn wants_count(&self) -> bool {
        matches!(self.case.question, Question::Count { .. })
    }

    fn disks_parameter(&self) -> Option<&Parameter> {
        let function = self.function();
        let parameter = &function.parameters[self.subject.disks_parameter(self.index)?];
        // `hanota(A, B, C)` counts the disks of its first list.
        let takes_only_lists = function.parameters.len() == 3
            && !names_disks(&parameter.name)
            && self.subject.removes_items(self.index);
        (!takes_only_lists).then_some(parameter)
    }

    fn is_disks(&self, parameter: &Parameter) -> bool {
        self.disks_parameter().is_some_and(|disks| disks.name == parameter.name)
    }

    fn peg_parameters(&self) -> Vec<&Parameter> {
        let is_peg = |it: &&Parameter| {
            !self.is_disks(it)
                && !starts_with_any(it, &COLLECTOR_NAMES)
                && !starts_with_any(it, &COUNTER_NAMES)
        };
        self.function().required_parameters().filter(is_peg).collect()
    }

    pub fn peg_values(&self) -> Vec<PegValues> {
        let numbers = [PegValues::NumbersFrom(1), PegValues::NumbersFrom(0)];
        let pegs = self.peg_parameters();
        let Some(first) = pegs.first() else { return vec![PegValues::Letters] };
        let type_text = first.type_text.to_lowercase();
        if self.subject.idioms.lambda_of_lists.is_none() {
            let is_number = NUMBER_TYPES.iter().any(|word| type_text.contains(word));
            return if is_number { numbers.into() } else { vec![PegValues::Letters] };
        }
        // A script says nothing of types, so each kind of value is tried.
        let mut values = vec![PegValues::Letters, numbers[0], numbers[1]];
        if pegs.len() == 3 && self.subject.removes_items(self.index) {
            values.splice(0..0, [PegValues::Lists { top: -1 }, PegValues::Lists { top: 0 }]);
        }
        values
    }

    /// The roles that the peg parameters may have, the likeliest first.
    fn orders(&self) -> Vec<[usize; 3]> {
        let role = |it: &&Parameter| {
            let named = role_of(&it.name)?;
            ROLES.iter().position(|role| *role == named)
        };
        let pegs = self.peg_parameters();
        let named: Vec<usize> = pegs.iter().filter_map(role).collect();
        let by_name = <[usize; 3]>::try_from(named).ok();
        let is_complete = |order: &[usize; 3]| (0..3).all(|role| order.contains(&role));
        let usual = if pegs.len() == 3 { &USUAL_ORDERS[..] } else { &USUAL_ORDERS[..1] };
        by_name.filter(is_complete).into_iter().chain(usual.iter().copied()).collect()
    }

    /// `None` if the function has parameters that cannot be guessed.
    fn call(&self, values: PegValues, order: [usize; 3]) -> Option<String> {
        let idioms = self.subject.idioms;
        let mut roles = order.into_iter();
        let mut arguments = Vec::new();
        let mut declaration = None;
        for parameter in &self.function().parameters {
            if self.is_disks(parameter) {
                arguments.push(DISKS.into());
            } else if parameter.has_default {
                break;
            } else if starts_with_any(parameter, &COLLECTOR_NAMES) {
                let collector = idioms.collector.as_ref()?;
                declaration = Some(with_collector(collector.declaration, parameter));
                arguments.push(with_collector(collector.argument, parameter));
            } else if starts_with_any(parameter, &COUNTER_NAMES) {
                arguments.push("0".into());
            } else {
                arguments.push(self.peg(parameter, values, roles.next()?));
            }
        }
        let callee = (idioms.callee)(self.function(), self.constructor_arguments());
        let mut call = format!("{callee}({})", arguments.join(", "));
        if let PegValues::Lists { top } = values {
            call = format!("gradeRecord({DISKS}, {top}, {} {call})", idioms.lambda_of_lists?);
        }
        if let Some(declaration) = declaration {
            call = format!("{declaration}; {call}; {COLLECTOR}");
        }
        Some(call)
    }

    /// A class that needs one value to be made is given the number of disks.
    fn constructor_arguments(&self) -> &'static str {
        let functions = self.subject.outline.functions.iter();
        let constructors =
            functions.filter(|it| it.is_constructor() && it.owner == self.function().owner);
        let fewest = constructors.map(|it| it.required_parameters().count()).min();
        if fewest == Some(1) { DISKS } else { "" }
    }

    fn peg(&self, parameter: &Parameter, values: PegValues, role: usize) -> String {
        let peg = pegs(self.case)[role];
        match values {
            PegValues::Letters => {
                (self.subject.idioms.peg_literal)(&parameter.type_text, peg_letter(peg))
            }
            PegValues::NumbersFrom(first) => (first + peg).to_string(),
            PegValues::Lists { .. } => peg_letter(peg).to_ascii_lowercase().into(),
        }
    }

    /// `call`, and the same followed by a global in which the function may leave its answer.
    fn with_results(&self, call: String) -> Vec<String> {
        if self.function().returns_value {
            return vec![call];
        }
        let subject = self.subject;
        let empty = if self.wants_count() { "0" } else { "[]" };
        let is_used =
            |name: &str| subject.tokens_from(self.index).any(|token: &Token| token.is(name));
        let mut globals = subject.outline.assignments.iter().filter(|it| it.function.is_none());
        let global = globals.find(|it| {
            subject.source.text().get(it.value.clone()) == Some(empty) && is_used(&it.name)
        });
        match global.map(|global| &global.name) {
            Some(name) if self.wants_count() => {
                vec![call.clone(), format!("{name} = 0; {call}; {name}")]
            }
            Some(name) => vec![call.clone(), format!("{call}; {name}")],
            None => vec![call],
        }
    }
}

fn with_collector(template: &str, parameter: &Parameter) -> String {
    template.replace("{name}", COLLECTOR).replace("{type}", &parameter.type_text)
}

fn starts_with_any(parameter: &Parameter, starts: &[&str]) -> bool {
    let name = parameter.name.trim_start_matches('_').to_lowercase();
    starts.iter().any(|start| name.starts_with(start))
}
