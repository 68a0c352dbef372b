//! Splits a class's folder or download into one submission a student.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::label::{self, Label, PlatformId};
use super::name;
use super::role::{self, Role};
use super::tree::{Entry, Kind, Obstacle};

/// All that one student handed in.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    pub student: String,
    pub id: Option<PlatformId>,
    pub late: bool,
    pub parts: Vec<Part>,
    /// Earlier uploads that a later one stands in for.
    pub replaced: Vec<String>,
}

/// A file or folder at the top of the class.
#[derive(Clone, Debug)]
pub struct Part {
    pub entry: Entry,
    /// The name that the student gave it, unless it is named after the student.
    pub own_name: Option<String>,
}

#[derive(Debug)]
pub struct Layout {
    pub submissions: Vec<Submission>,
    /// Files at the top that are taken for the teacher's.
    pub passed_over: Vec<String>,
}

/// The submissions in `class`. `asked_for` are the names of the files that students were to hand in.
pub fn read(class: &Entry, asked_for: &[&str]) -> Result<Layout, Obstacle> {
    let (folder, entries) = unwrap(class, asked_for)?;
    let (teachers, entries): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_teachers);
    let prefix = label::repository_prefix(&folder);
    let mut labels: Vec<Label> =
        entries.iter().map(|entry| label(entry, prefix.as_deref(), asked_for)).collect();
    join_copies(&mut labels);

    let mut students: BTreeMap<_, Vec<(Entry, Label)>> = BTreeMap::new();
    for (entry, label) in entries.into_iter().zip(labels) {
        let owner = label.id.clone().ok_or_else(|| label.student.clone());
        students.entry(owner).or_default().push((entry, label));
    }
    Ok(Layout {
        submissions: students.into_values().map(|uploads| latest(uploads, asked_for)).collect(),
        passed_over: teachers.into_iter().map(|entry| entry.name).collect(),
    })
}

/// Goes into the folders that zipping and unzipping put around a class.
fn unwrap(class: &Entry, asked_for: &[&str]) -> Result<(String, Vec<Entry>), Obstacle> {
    const MAX_WRAPPERS: usize = 4;
    let visible = |mut entries: Vec<Entry>| {
        entries.retain(|entry| !role::is_litter(&entry.name));
        entries
    };
    let (mut folder, mut entries) = (class.name.clone(), visible(class.children()?));
    for _ in 0..MAX_WRAPPERS {
        let mut submissions =
            entries.iter().filter(|entry| entry.kind != Kind::Link && !is_teachers(entry));
        let (Some(only), None) = (submissions.next(), submissions.next()) else { break };
        match (only.kind == Kind::Folder || only.is_zip()).then(|| only.children()) {
            Some(Ok(inside)) if wraps_a_class(only, &inside, asked_for) => {
                folder = only.name.clone();
                entries = visible(inside);
            }
            _ => break,
        }
    }
    Ok((folder, entries))
}

/// Whether the only folder of a class holds the students, rather than one student's work.
fn wraps_a_class(folder: &Entry, inside: &[Entry], asked_for: &[&str]) -> bool {
    let is_labelled = |entry: &Entry| Label::of_platform(&entry.name).is_some();
    if is_labelled(folder) {
        return false;
    }
    if inside.iter().any(is_labelled) || label::repository_prefix(&folder.name).is_some() {
        return true;
    }
    let is_own_work = |entry: &Entry| {
        asked_for.contains(&entry.name.as_str()) || [".git", "src"].contains(&entry.name.as_str())
    };
    if folder.kind != Kind::Folder || inside.iter().any(is_own_work) {
        return false;
    }
    let work = inside.iter().filter(|entry| !role::is_litter(&entry.name) && !is_teachers(entry));
    let (folders, files): (Vec<_>, Vec<_>) =
        work.partition(|entry| entry.kind == Kind::Folder || entry.is_zip());
    match folder.path() {
        Some(_) => folders.len() > 1 && folders.len() > files.len(),
        // Zipping a folder keeps that folder, so in a zip one is to be expected.
        None => !folders.is_empty() || files.len() > 1,
    }
}

fn is_teachers(entry: &Entry) -> bool {
    // A configuration, a spec and a report are JSON objects; a list of moves is not.
    let is_object = || entry.head(64).is_ok_and(|head| head.trim_ascii_start().starts_with(b"{"));
    entry.kind != Kind::Folder
        && Label::of_platform(&entry.name).is_none()
        && (is_teachers_name(&entry.name) || name::extension(&entry.name) == "json" && is_object())
}

/// Whether a file of this name, at the top of a class, is no student's.
pub fn is_teachers_name(name: &str) -> bool {
    let (stem, _) = name::split_extension(name);
    ["csv", "tsv", "xls", "xlsx", "ods", "html", "xml"].contains(&&*name::extension(name))
        || ["readme", "license", "roster"].contains(&&*stem.to_lowercase())
        || name == super::CONFIG_FILE
}

fn label(entry: &Entry, prefix: Option<&str>, asked_for: &[&str]) -> Label {
    if let Some(label) = Label::of_platform(&entry.name) {
        return label;
    }
    let named = |student: &str, file: Option<&str>| Label {
        student: student.to_owned(),
        file: file.map(Into::into),
        ..Label::default()
    };
    // `kim_count.py` and `kim_moves.py` are one student's, if those two files were asked for.
    let with_file = asked_for.iter().find_map(|&file| {
        let student = entry.name.strip_suffix(file)?.strip_suffix(['_', '-', ' '])?;
        (!student.is_empty()).then(|| named(student, Some(file)))
    });
    let stem = match entry.kind {
        Kind::Folder => &entry.name,
        _ if Role::of(&entry.name) == Role::Other => &entry.name,
        _ => name::split_extension(&entry.name).0.trim_end_matches(".tar"),
    };
    let login = prefix.and_then(|prefix| stem.strip_prefix(prefix)).filter(|rest| !rest.is_empty());
    with_file.unwrap_or_else(|| named(login.unwrap_or(stem), None))
}

/// Makes `kim (1)` a later upload of `kim`, where there is a `kim`.
fn join_copies(labels: &mut [Label]) {
    let copy_of = |label: &Label| {
        let (student, count) = label::without_copy_count(&label.student)?;
        label.id.is_none().then(|| (student.to_owned(), count))
    };
    if labels.iter().all(|label| copy_of(label).is_none()) {
        return;
    }
    let students: HashSet<String> = labels.iter().map(|label| label.student.clone()).collect();
    for label in labels {
        if let Some(copy) = copy_of(label).filter(|(student, _)| students.contains(student)) {
            (label.student, label.upload) = copy;
        }
    }
}

/// One student's uploads, less those that were handed in again.
fn latest(uploads: Vec<(Entry, Label)>, asked_for: &[&str]) -> Submission {
    let versions: Vec<_> =
        uploads.iter().map(|(entry, label)| version(entry, label, asked_for)).collect();
    let mut newest = HashMap::new();
    for (file, order) in &versions {
        let known = newest.entry(file).or_insert(order);
        *known = order.max(known);
    }
    let mut submission = Submission::default();
    for ((entry, label), (file, order)) in uploads.into_iter().zip(&versions) {
        if newest[file] != order {
            submission.replaced.push(entry.name);
            continue;
        }
        let own_name = match asked_for.contains(&file.as_str()) {
            true => Some(file.clone()),
            false => label.file,
        };
        submission.parts.push(Part { entry, own_name });
        submission.late |= label.late;
        (submission.student, submission.id) = (label.student, label.id);
    }
    submission
}

/// Which file an upload is a version of, and its place among those versions.
fn version(entry: &Entry, label: &Label, asked_for: &[&str]) -> (String, (u64, u64)) {
    let Some(file) = &label.file else {
        return (name::extension(&entry.name), (label.upload, 0));
    };
    let renamed = matches!(label.id, Some(PlatformId::Canvas(_))) && !asked_for.contains(&&**file);
    match label::without_upload_count(file).filter(|_| renamed) {
        Some((first_name, count)) => (first_name, (label.upload, count)),
        None => (file.clone(), (label.upload, 0)),
    }
}
