//! Saved games, in one SQLite file that is opened when first needed and made when first written.

mod cache;
mod disk;
mod error;
mod file;
mod games;
mod history;
mod import;
mod lock;
mod migrations;
mod rename;
mod saved;
mod soundness;
mod voucher;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use etcetera::BaseStrategy;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};

pub use self::disk::Revision;
pub use self::error::{Cause, StoreError};
use self::file::Database;
pub use self::games::Slot;
pub use self::history::{Listing, Readable, local_day};
pub use self::import::{Arrival, Fate, is_database};
use self::soundness::Soundness;

pub const FILE_NAME: &str = "wordbreak.db";
const THEME_FILE: &str = "theme";

/// How long to wait for another program's lock, until a wait has been in vain.
const LOCK_WAIT: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Store {
    path: PathBuf,
    read_only: bool,
    open: Option<Database>,
    soundness: Soundness,
    wait: Duration,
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
        Store {
            // SQLite would read a relative name that starts with `file:` as a URI.
            path: std::path::absolute(&path).unwrap_or(path),
            read_only: false,
            open: None,
            soundness: Soundness::default(),
            wait: LOCK_WAIT,
        }
    }

    /// The same store, of which nothing is ever changed: not even its format or its cache.
    pub fn read_only(self) -> Store {
        Store { read_only: true, ..self }
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn is_read_only(&self) -> bool {
        self.read_only
    }

    /// Starts the check for damage that must pass before the first write.
    pub fn check_ahead(&mut self) -> Result<(), StoreError> {
        self.read(|_| Ok(()))?;
        if self.open.as_ref().is_some_and(|open| !open.is_copy()) {
            self.soundness.start(&self.path, self.wait);
        }
        Ok(())
    }

    /// Differs after any change to the file, and costs much less than a query.
    pub fn revision(&self) -> Revision {
        Revision::at(&self.path)
    }

    /// The next use opens the file afresh.
    pub fn close(&mut self) {
        self.open = None;
    }

    /// For a last try, when no key can be held up.
    pub fn wait_for_locks_again(&mut self) {
        self.wait = LOCK_WAIT;
    }

    /// The theme's name is in a file of its own. The first screen waits for it, and opening SQLite
    /// would be a quarter of the wait.
    pub fn theme(&self) -> Option<String> {
        fs::read_to_string(self.path.with_file_name(THEME_FILE)).ok()
    }

    pub fn set_theme(&self, name: &str) -> io::Result<()> {
        disk::make_folder_for(&self.path)?;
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
        query: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T, StoreError> {
        self.attempt(|store| {
            if store.open.is_none() {
                store.open = Database::for_reading(&store.path, !store.read_only, store.wait)?;
            }
            let Some(open) = &mut store.open else { return Ok(T::default()) };
            open.db.busy_timeout(store.wait)?;
            query(&*open.db.transaction()?)
        })
    }

    /// Makes a change whole and durable, or not at all.
    fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T, StoreError> {
        let written = self.attempt(|store| {
            if store.read_only {
                return Err(Cause::Unavailable(
                    "with --no-save, saved games are left as they are".into(),
                ));
            }
            let open = match store.open.take().filter(|open| !open.is_copy()) {
                Some(open) => open,
                None => Database::for_writing(&store.path, store.wait)?,
            };
            let db = &mut store.open.insert(open).db;
            db.busy_timeout(store.wait)?;
            store.soundness.confirm(db, &store.path, store.wait)?;
            let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // Another release, running beside this one, may have changed the format meanwhile.
            if migrations::version(&transaction)? != migrations::LATEST {
                return Err(Cause::Unavailable("the file has been replaced".into()));
            }
            let was_vouched_for = voucher::holds(&store.path);
            let result = change(&transaction)?;
            transaction.commit()?;
            if let Some(stamp) = disk::Stamp::at(&store.path).filter(|_| was_vouched_for) {
                voucher::give(&store.path, stamp);
            }
            Ok(result)
        });
        self.soundness.resume(&self.path);
        if written.is_ok() {
            self.wait = LOCK_WAIT;
        }
        written
    }

    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Store) -> Result<T, Cause>,
    ) -> Result<T, StoreError> {
        self.open.take_if(|open| !open.still_shows(&self.path));
        work(self).map_err(|cause| {
            match cause {
                Cause::Locked => self.wait = Duration::ZERO,
                // Opened afresh next time, so that a mended folder or file is noticed.
                Cause::Unavailable(_) | Cause::Damaged | Cause::Newer => self.open = None,
                Cause::NoSuchGame(_)
                | Cause::OpenElsewhere(_)
                | Cause::PlayedTogether(_)
                | Cause::DamagedGame(..) => {}
            }
            self.error(cause)
        })
    }

    fn error(&self, cause: Cause) -> StoreError {
        StoreError { path: self.path.clone(), cause }
    }
}
