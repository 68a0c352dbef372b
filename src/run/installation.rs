//! Which folders belong to an installed program, and so must be readable for it to run.

use std::env;
use std::path::{Path, PathBuf};

use super::toolchain::real;

/// What `program` needs to read, short of anything that holds the user's own files or `private`.
pub fn of(program: &Path, private: Option<&Path>) -> Vec<PathBuf> {
    let target = real(program);
    let mut folders: Vec<PathBuf> = prefix(&target).into_iter().map(Path::to_owned).collect();
    // A Python environment is a link to an interpreter, with packages of its own beside it.
    folders.extend(prefix(program).filter(|folder| folder.join("pyvenv.cfg").exists()).map(real));
    // These package managers keep a program's libraries in other packages' folders.
    let is_shared_root =
        |folder: &&Path| ["conda-meta", "Cellar"].iter().any(|m| folder.join(m).is_dir());
    folders.extend(target.ancestors().skip(1).find(is_shared_root).map(Path::to_owned));

    let mut personal = vec![env::temp_dir(), "/usr/local".into()];
    personal.extend(env::home_dir().map(|home| home.join(".local")));
    personal.extend(env::home_dir().map(|home| home.join(".cargo")));
    personal.extend(env::home_dir());
    personal.extend(private.map(Path::to_owned));
    let personal: Vec<PathBuf> = personal.iter().map(|path| real(path)).collect();
    let holds_personal = |folder: &Path| personal.iter().any(|path| path.starts_with(folder));

    let mut readable = vec![target];
    for folder in folders {
        if holds_personal(&folder) {
            let parts = ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];
            let parts = parts.map(|part| folder.join(part)).into_iter();
            readable.extend(parts.filter(|part| part.exists() && !holds_personal(part)));
        } else {
            readable.push(folder);
        }
    }
    readable
}

/// `/opt/tool` for `/opt/tool/bin/tool`, and for `/opt/tool/tool`.
fn prefix(program: &Path) -> Option<&Path> {
    let folder = program.parent()?;
    let holds_programs = ["bin", "sbin", "shims"].iter().any(|name| folder.ends_with(name));
    if holds_programs { folder.parent() } else { Some(folder) }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;

    use super::*;

    fn install(root: &Path, program: &str) -> PathBuf {
        let program = real(root).join(program);
        fs::create_dir_all(program.parent().unwrap()).unwrap();
        fs::write(&program, "").unwrap();
        program
    }

    #[test]
    fn a_tool_brings_its_prefix_and_its_package_managers_root() {
        let root = tempfile::tempdir().unwrap();
        let java = install(root.path(), "env/lib/jvm/bin/java");
        let env = real(root.path()).join("env");
        assert_eq!(of(&java, None), [java.clone(), env.join("lib/jvm")]);
        fs::create_dir(env.join("conda-meta")).unwrap();
        assert_eq!(of(&java, None), [java, env.join("lib/jvm"), env]);
    }

    #[test]
    fn a_prefix_that_holds_the_class_gives_only_its_software() {
        let root = tempfile::tempdir().unwrap();
        let node = install(root.path(), "course/bin/node");
        let source = install(root.path(), "course/class/kim.js");
        assert_eq!(of(&node, Some(&source)), [node.clone(), node.parent().unwrap().to_owned()]);
    }
}
