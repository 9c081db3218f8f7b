//! Which programs a path holds.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::files::FileError;
use crate::files::text::reason;

/// How far into a student's folder to look.
const DEPTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    C,
    Cpp,
    Python,
    Executable,
}

#[derive(Clone, Debug)]
pub struct Submission {
    pub path: PathBuf,
    /// `None` where there is nothing to run, as in the folder of a student who handed nothing in.
    pub kind: Option<Kind>,
    /// Sources with no `main` of their own, to be built with it.
    pub helpers: Vec<PathBuf>,
}

#[derive(Debug, Default)]
pub struct Class {
    pub submissions: Vec<Submission>,
    /// Files of a class's folder that are not programs.
    pub left_out: Vec<PathBuf>,
}

impl Class {
    /// `wanted` is the name that tells a student's answer from their other programs.
    pub fn find(paths: &[PathBuf], wanted: &str) -> Result<Class, FileError> {
        let mut class = Class::default();
        for path in paths {
            let fault = |why: &str| FileError::new(&path.display().to_string(), None, why);
            let unreadable = |error| fault(&reason(&error));
            if !fs::metadata(path).map_err(unreadable)?.is_dir() {
                class.submissions.push(Submission::at(path));
                continue;
            }
            let before = class.submissions.len();
            class.add_folder(&entries(path).map_err(unreadable)?, wanted);
            if class.submissions.len() == before {
                if paths.len() == 1 {
                    return Err(fault("holds no executable, and no .c, .cpp or .py source"));
                }
                // Among several, as from `class/*`, it is one student's.
                class.submissions.push(Submission::at(path));
            }
        }
        Ok(class)
    }

    fn add_folder(&mut self, entries: &[PathBuf], wanted: &str) {
        let found: Vec<_> = entries.iter().map(|path| Submission::at(path)).collect();
        for entry in &found {
            if entry.path.is_dir() {
                self.submissions.extend(of_student(&entry.path, wanted));
            } else if entry.kind.is_none() || found.iter().any(|other| other.is_source_of(entry)) {
                self.left_out.push(entry.path.clone());
            } else {
                self.submissions.push(entry.clone());
            }
        }
    }
}

impl Submission {
    fn at(path: &Path) -> Submission {
        Submission { path: path.to_owned(), kind: kind_of(path), helpers: vec![] }
    }

    fn is_compiled(&self) -> bool {
        matches!(self.kind, Some(Kind::C | Kind::Cpp))
    }

    fn is_source_of(&self, built: &Submission) -> bool {
        self.is_compiled()
            && built.kind == Some(Kind::Executable)
            && self.path.file_stem() == built.path.file_stem()
    }

    fn is_called(&self, name: &str) -> bool {
        self.path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name))
    }

    fn lacks_main(&self) -> bool {
        let has_main = |source: Vec<u8>| {
            let source = String::from_utf8_lossy(&source);
            source.split("main").skip(1).any(|after| after.trim_start().starts_with('('))
        };
        self.is_compiled() && !fs::read(&self.path).is_ok_and(has_main)
    }
}

/// The answer in one student's folder, or each candidate where nothing tells them apart.
fn of_student(folder: &Path, wanted: &str) -> Vec<Submission> {
    let mut found: Vec<_> = files(folder, DEPTH).iter().map(|path| Submission::at(path)).collect();
    found.retain(|file| file.kind.is_some());
    if found.is_empty() {
        return vec![Submission::at(folder)];
    }
    let helpers: Vec<_> = found.iter().filter(|file| file.lacks_main()).cloned().collect();
    let mut prefer = |better: &dyn Fn(&Submission) -> bool| {
        if found.iter().any(better) {
            found.retain(better);
        }
    };
    prefer(&|file| file.kind != Some(Kind::Executable));
    prefer(&|file| helpers.iter().all(|helper| helper.path != file.path));
    prefer(&|file| file.is_called(wanted));
    prefer(&|file| file.is_called("main"));
    for program in &mut found {
        let goes_with = |helper: &&Submission| {
            helper.kind == program.kind
                && helper.path != program.path
                && helper.path.parent() == program.path.parent()
        };
        program.helpers = helpers.iter().filter(goes_with).map(|file| file.path.clone()).collect();
    }
    found
}

/// In order of name, without what editors, archivers and compilers leave about.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_litter = |name: &str| {
        name.starts_with('.')
            || name.ends_with(".dSYM")
            || ["__MACOSX", "__pycache__", "CMakeFiles", "venv"].contains(&name)
    };
    let mut paths = vec![];
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !is_litter(&entry.file_name().to_string_lossy()) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn files(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let within = |path: PathBuf| {
        let is_folder = path.symlink_metadata().is_ok_and(|entry| entry.is_dir());
        if is_folder && depth > 1 { files(&path, depth - 1) } else { vec![path] }
    };
    entries(folder).into_iter().flatten().flat_map(within).collect()
}

fn kind_of(path: &Path) -> Option<Kind> {
    if !path.is_file() {
        return None;
    }
    match path.extension().map(OsStr::to_ascii_lowercase).as_deref().and_then(OsStr::to_str) {
        Some("c") => Some(Kind::C),
        Some("cpp" | "cc" | "cxx") => Some(Kind::Cpp),
        Some("py") => Some(Kind::Python),
        Some("o" | "so" | "dll" | "dylib") => None,
        _ => is_executable(path).then_some(Kind::Executable),
    }
}

/// By its first bytes, since a memory stick marks every file as executable and a zip file none.
fn is_executable(path: &Path) -> bool {
    let signatures: &[&[u8]] = if cfg!(windows) {
        &[b"MZ"]
    } else {
        &[b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"]
    };
    let mut start = [0; 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && signatures.iter().any(|signature| start.starts_with(signature))
}
