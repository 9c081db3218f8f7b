//! The open file, in the latest format.
//!
//! It has a rollback journal, so between moves the file alone is the whole record.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;

use super::Cause;
use super::disk::{Identity, Stamp, make_folder_for, side_file};
use super::migrations::{self, LATEST};

#[derive(Debug)]
pub struct Database {
    pub db: Connection,
    source: Source,
}

#[derive(Debug)]
enum Source {
    File(Option<Identity>),
    /// An older file that cannot or must not be changed is read from an upgraded copy.
    Copy {
        of: Option<Stamp>,
        _folder: TempDir,
    },
}

impl Database {
    /// `None` where nothing has been saved yet.
    pub fn for_reading(
        path: &Path,
        may_upgrade: bool,
        wait: Duration,
    ) -> Result<Option<Database>, Cause> {
        if Stamp::at(path).is_none_or(|file| file.bytes == 0) {
            return Ok(None);
        }
        if let Some(current) = Database::if_current(path, wait)? {
            return Ok(Some(current));
        }
        match may_upgrade.then(|| Database::for_writing(path, wait)) {
            Some(Err(Cause::Locked | Cause::Unavailable(_))) | None => Database::copy(path),
            Some(upgraded) => upgraded,
        }
        .map(Some)
    }

    pub fn for_writing(path: &Path, wait: Duration) -> Result<Database, Cause> {
        if let Some(current) = Database::if_current(path, wait)? {
            return Ok(current);
        }
        let cannot = |error: io::Error| {
            Cause::Unavailable(format!("the folder cannot be made: {}", error.kind()))
        };
        make_folder_for(path).map_err(cannot)?;
        migrations::upgrade(path, wait)?;
        Database::if_current(path, wait)?.ok_or(Cause::Damaged)
    }

    fn if_current(path: &Path, wait: Duration) -> Result<Option<Database>, Cause> {
        if !path.exists() || migrations::is_logged(path) || migrations::has_stray_log(path) {
            return Ok(None);
        }
        let db = connect(path, wait)?;
        let is_current = migrations::version(&db)? == LATEST;
        Ok(is_current.then(|| Database { db, source: Source::File(Identity::at(path)) }))
    }

    /// Reads the file without SQLite's ever opening it, which could mend it or leave side files.
    pub fn copy(path: &Path) -> Result<Database, Cause> {
        let of = Stamp::at(path);
        let folder = tempfile::tempdir()?;
        let copy = folder.path().join("copy.db");
        for suffix in ["", "-wal", "-journal"] {
            // Not `fs::copy`, which would make the copy of a read-only file read-only too.
            if suffix.is_empty() || fs::exists(side_file(path, suffix))? {
                let mut from = File::open(side_file(path, suffix))?;
                io::copy(&mut from, &mut File::create(side_file(&copy, suffix))?)?;
            }
        }
        migrations::upgrade(&copy, Duration::ZERO)?;
        let db = connect(&copy, Duration::ZERO)?;
        Ok(Database { db, source: Source::Copy { of, _folder: folder } })
    }

    /// Writes to a file that has been removed or replaced would succeed, and be lost.
    pub fn still_shows(&self, path: &Path) -> bool {
        match self.source {
            Source::File(identity) => identity == Identity::at(path),
            Source::Copy { of, .. } => of == Stamp::at(path),
        }
    }

    pub fn is_copy(&self) -> bool {
        matches!(self.source, Source::Copy { .. })
    }
}

fn connect(path: &Path, wait: Duration) -> Result<Connection, Cause> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(path, flags)?;
    db.busy_timeout(wait)?;
    db.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
    )?;
    Ok(db)
}
