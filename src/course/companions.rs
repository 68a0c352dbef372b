//! Finds the other files of a program: modules, classes and headers that lie beside it.

use std::collections::HashSet;

use super::files::{Files, Handed};
use super::name;
use crate::run::Companion;
use crate::text::decode_file;

const MAX_COMPANIONS: usize = 32;
const MAX_BYTES: usize = 1 << 20;

/// The extensions of files that can use each other.
const FAMILIES: [&[&str]; 3] = [&["py", "pyw"], &["java"], &["c", "cpp", "cc", "cxx", "h", "hpp"]];

/// The files beside `main` that it names, and those that they name in turn.
pub fn companions(files: &Files, main: &Handed, source: &[u8]) -> Vec<Companion> {
    let folder = |file: &Handed| file.path.rsplit_once('/').map(|(folder, _)| folder.to_owned());
    let family = |file: &Handed| {
        FAMILIES.iter().position(|all| all.contains(&&*name::extension(&file.path)))
    };
    let is_beside = |file: &&Handed| {
        file.own_name
            && file.path != main.path
            && folder(file) == folder(main)
            && family(file) == family(main)
    };
    let mut others: Vec<&Handed> = files.found.iter().filter(is_beside).collect();
    let (mut found, mut unread) = (Vec::new(), Vec::new());
    unread.extend((family(main).is_some() && !others.is_empty()).then(|| decode_file(source)));
    while let Some(text) = unread.pop() {
        let words: HashSet<&str> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let is_named =
            |file: &mut &Handed| words.contains(name::split_extension(name::base(&file.path)).0);
        for file in others.extract_if(.., is_named).take(MAX_COMPANIONS - found.len()) {
            let Ok(bytes) = file.entry.head(MAX_BYTES) else { continue };
            let text = decode_file(&bytes);
            unread.push(text.clone());
            found.push(Companion { name: name::base(&file.path).into(), text });
        }
    }
    found
}
