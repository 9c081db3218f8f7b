//! Routines and plans: the built-in ones, a user's own in the data folder, and any named by its path.

mod plan;
mod routine;

use std::path::{Path, PathBuf};

use super::FileError;
use super::text::{MIB, Text};
use crate::rules::name::Name;
use crate::rules::snooker::routine::{Plan, Routine};
use crate::text::joined;

macro_rules! embed {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../assets/", $folder, "/", $name, ".toml")))),+]
    };
}

type Embedded = &'static [(&'static str, &'static str)];

/// The four that most players know, and then the rest from the easiest.
const ROUTINES: Embedded = embed!("routines": "line-up", "blacks", "colours", "drill", "straight", "reds-only", "short-line", "black-spot", "long-blue", "long-reds", "break-off", "safety", "reds-blue", "pink-black", "t", "y", "x", "cluster", "century");
const PLANS: Embedded = embed!("plans": "warm-up", "hour", "evening");

pub const DEFAULT: &str = "line-up";
/// What a named shot with no routine implies.
pub const ANY_SHOT: &str = "drill";

/// Everything that can be chosen by name, and what is wrong with the files that cannot.
#[derive(Clone, Debug)]
pub struct Listed<T> {
    pub items: Vec<T>,
    pub faults: Vec<FileError>,
}

#[derive(Debug, thiserror::Error)]
pub enum FindError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0}")]
    Unknown(String),
}

/// One of the two kinds of thing in the library.
struct Shelf<'a, T> {
    noun: &'static str,
    built_in: Embedded,
    folder: PathBuf,
    /// It is also given the folder that the file is in.
    parse: &'a dyn Fn(&Text, &Path) -> Result<T, FileError>,
    name_of: fn(&T) -> &Name,
}

#[derive(Clone, Debug)]
pub struct Library {
    data_folder: PathBuf,
}

impl Library {
    pub fn new(data_folder: &Path) -> Library {
        Library { data_folder: data_folder.to_owned() }
    }

    fn routine_shelf(&self) -> Shelf<'static, Routine> {
        let folder = self.data_folder.join("routines");
        Shelf {
            noun: "routine",
            built_in: ROUTINES,
            folder,
            parse: &|text, _| parse_routine(text),
            name_of: |routine| &routine.name,
        }
    }

    fn with_plan_shelf<R>(&self, work: impl FnOnce(Shelf<Plan>) -> R) -> R {
        let parse = |text: &Text, folder: &Path| {
            plan::parse(text, |wanted| self.routine_shelf().find(wanted, folder))
        };
        let folder = self.data_folder.join("plans");
        work(Shelf {
            noun: "plan",
            built_in: PLANS,
            folder,
            parse: &parse,
            name_of: |plan| &plan.name,
        })
    }

    /// By its name, or its file's.
    pub fn routine(&self, wanted: &str) -> Result<Routine, FindError> {
        self.routine_shelf().find(wanted, Path::new(""))
    }

    pub fn plan(&self, wanted: &str) -> Result<Plan, FindError> {
        self.with_plan_shelf(|shelf| shelf.find(wanted, Path::new("")))
    }

    pub fn routines(&self) -> Listed<Routine> {
        self.routine_shelf().list()
    }

    pub fn plans(&self) -> Listed<Plan> {
        self.with_plan_shelf(|shelf| shelf.list())
    }
}

/// A routine may take a built-in one's name, and so its records, only if it is scored the same way.
pub fn parse_routine(text: &Text) -> Result<Routine, FileError> {
    let routine = routine::parse(text)?;
    let namesake =
        ROUTINES.iter().find(|(name, toml)| *name == routine.name.key() && *toml != text.body);
    match namesake {
        Some((name, toml)) if !routine.scores_like(&routine::parse(&Text::new(name, toml))?) => {
            Err(text.fault(format!("the built-in {name} is scored differently, and their records would mix; choose another name")))
        }
        Some(_) | None => Ok(routine),
    }
}

impl<T> Shelf<'_, T> {
    fn read(&self, path: &Path) -> Result<T, FileError> {
        (self.parse)(
            &Text::read(path, MIB, &format!("a {}", self.noun))?,
            path.parent().unwrap_or(path),
        )
    }

    fn embedded(&self, (name, toml): &(&str, &str)) -> Result<T, FileError> {
        (self.parse)(&Text::new(name, toml), &self.folder)
    }

    fn own_files(&self) -> Vec<PathBuf> {
        let files = self.folder.read_dir().into_iter().flatten().flatten().map(|file| file.path());
        let is_hidden = |path: &Path| {
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        let is_toml = |path: &PathBuf| {
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")) && !is_hidden(path)
        };
        let mut files: Vec<_> = files.filter(is_toml).collect();
        files.sort();
        files
    }

    /// A user's file takes the place of a built-in one of its name.
    fn list(&self) -> Listed<T> {
        let mut listed = Listed { items: vec![], faults: vec![] };
        let own = self.own_files().into_iter().map(|path| self.read(&path));
        for found in self.built_in.iter().map(|entry| self.embedded(entry)).chain(own) {
            let key = |item: &T| (self.name_of)(item).key();
            match found {
                Ok(item)
                    if let Some(at) =
                        listed.items.iter().position(|old| key(old) == key(&item)) =>
                {
                    listed.items[at] = item
                }
                Ok(item) => listed.items.push(item),
                Err(fault) => listed.faults.push(fault),
            }
        }
        listed
    }

    /// A relative path is taken from `folder`.
    fn find(&self, wanted: &str, folder: &Path) -> Result<T, FindError> {
        let key = Name::key_of(wanted);
        for path in self.own_files().into_iter().rev() {
            let is_its_file = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(&key));
            match self.read(&path) {
                Ok(item) if (self.name_of)(&item).key() == key => return Ok(item),
                Err(fault) if is_its_file => return Err(fault.into()),
                Ok(_) | Err(_) => {}
            }
        }
        if let Some(entry) = self.built_in.iter().find(|(name, _)| *name == key) {
            return Ok(self.embedded(entry)?);
        }
        let named_files = [folder.join(wanted), self.folder.join(format!("{wanted}.toml"))];
        match named_files.iter().find(|path| path.is_file()) {
            Some(path) => Ok(self.read(path)?),
            None if wanted == "-" || wanted.contains(['.', '/', '\\']) => {
                Ok(self.read(&named_files[0])?)
            }
            None => {
                let names = joined(self.list().items.iter().map(self.name_of), ", ");
                Err(FindError::Unknown(format!(
                    "there is no {} called {wanted}; choose a TOML file, or one of {names}",
                    self.noun
                )))
            }
        }
    }
}
