//! Saved games, in one SQLite file that is opened when first needed and made when first written.

mod file;
mod games;
mod history;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use etcetera::BaseStrategy;
use rusqlite::{Connection, ErrorCode, OptionalExtension};

pub use self::games::Slot;
use crate::rules::summary::GameId;

pub const FILE_NAME: &str = "wordbreak.db";
const THEME_FILE: &str = "theme";

const PATIENCE: Duration = Duration::from_secs(1);
/// After a failure, so that a lock that stays does not hold up every key.
const IMPATIENCE: Duration = Duration::from_millis(10);

/// Why the file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("the file is damaged or not ours, and is left as it is; move it away to start afresh")]
    Damaged,
    #[error("the file is from a newer wordbreak, and is left as it is; upgrade to open it")]
    Newer,
    #[error("another copy has played on in this game")]
    Overtaken,
    #[error("there is no saved game {0}")]
    NoSuchGame(GameId),
    #[error("saved game {0} is damaged ({1}), and is left as it is")]
    DamagedGame(GameId, String),
    #[error("{0}")]
    Unavailable(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {trouble}", path.display())]
pub struct StoreError {
    pub path: PathBuf,
    pub trouble: Trouble,
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Trouble {
        let why = match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => return Trouble::Damaged,
            Some(ErrorCode::DiskFull) => "the disk is full".into(),
            Some(ErrorCode::SystemIoFailure) => "the disk is full, or failing".into(),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => {
                "the file or its folder cannot be written".into()
            }
            Some(ErrorCode::DatabaseBusy) => "another program has the file locked".into(),
            _ => error.to_string(),
        };
        Trouble::Unavailable(why)
    }
}

impl From<serde_json::Error> for Trouble {
    fn from(_: serde_json::Error) -> Trouble {
        Trouble::Damaged
    }
}

#[derive(Debug)]
pub struct Store {
    path: PathBuf,
    open: Option<file::Open>,
    /// How long to wait for another program's lock.
    patience: Duration,
}

impl Store {
    /// The store in `WORDBREAK_HOME`, or in the platform's data folder.
    pub fn for_user() -> Store {
        let chosen = std::env::var_os("WORDBREAK_HOME").filter(|home| !home.is_empty());
        let platform =
            || etcetera::base_strategy::choose_native_strategy().map(|folders| folders.data_dir());
        // A user with no home folder at all keeps games where they stand.
        Store::in_folder(
            &chosen.map_or_else(|| platform().unwrap_or_default().join("wordbreak"), PathBuf::from),
        )
    }

    pub fn in_folder(folder: &Path) -> Store {
        let path = folder.join(FILE_NAME);
        // SQLite would read a relative name that starts with `file:` as a URI.
        Store { path: std::path::absolute(&path).unwrap_or(path), open: None, patience: PATIENCE }
    }

    /// Starts the check for damage that must pass before the first write, so that a large file
    /// is checked while the players are still looking at the screen.
    pub fn check_ahead(&mut self) -> Result<(), StoreError> {
        self.read(|_| Ok(()))?;
        if let Some(open) = &mut self.open {
            open.check_ahead(&self.path);
        }
        Ok(())
    }

    /// The theme's name is in a file of its own. The first screen waits for it, and opening SQLite
    /// would be a quarter of the wait.
    pub fn theme(&self) -> Option<String> {
        fs::read_to_string(self.path.with_file_name(THEME_FILE)).ok()
    }

    pub fn set_theme(&self, name: &str) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(self.path.with_file_name(THEME_FILE), name)
    }

    pub fn setting(&mut self, name: &str) -> Result<Option<String>, StoreError> {
        let find = "SELECT value FROM settings WHERE name = ?";
        self.read(|db| Ok(db.query_row(find, [name], |row| row.get(0)).optional()?))
    }

    pub fn set_setting(&mut self, name: &str, value: &str) -> Result<(), StoreError> {
        self.write(|db| {
            Ok(db.execute("REPLACE INTO settings VALUES (?, ?)", [name, value]).map(drop)?)
        })
    }

    /// Runs a query on one state of the file. With no file yet, the answer is the empty one.
    fn read<T: Default>(
        &mut self,
        query: impl FnOnce(&Connection) -> Result<T, Trouble>,
    ) -> Result<T, StoreError> {
        let patience = self.patience;
        self.attempt(|path, open| {
            if open.is_none() {
                *open = file::Open::existing(path, patience)?;
            }
            match open {
                Some(open) => query(&*open.begin_reading()?),
                None => Ok(T::default()),
            }
        })
    }

    /// Makes a change whole and durable, or not at all.
    fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, Trouble>,
    ) -> Result<T, StoreError> {
        let patience = self.patience;
        let written = self.attempt(|path, open| {
            let open = match open {
                Some(open) => open,
                None => open.insert(file::Open::or_create(path, patience)?),
            };
            let transaction = open.begin_writing(path, patience)?;
            let result = change(&transaction)?;
            transaction.commit()?;
            Ok(result)
        });
        self.patience = if written.is_ok() { PATIENCE } else { IMPATIENCE };
        written
    }

    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&Path, &mut Option<file::Open>) -> Result<T, Trouble>,
    ) -> Result<T, StoreError> {
        // Writes to a file that has been removed or replaced would succeed, and be lost.
        self.open.take_if(|open| !open.is_still_at(&self.path));
        work(&self.path, &mut self.open).map_err(|trouble| {
            // Opened afresh next time, so that a mended folder or a replaced file is noticed.
            self.open.take_if(|_| matches!(trouble, Trouble::Unavailable(_) | Trouble::Damaged));
            StoreError { path: self.path.clone(), trouble }
        })
    }
}
