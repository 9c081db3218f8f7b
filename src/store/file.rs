//! Opening the file. Nothing is written to one until it is known to be ours, current and sound.

use std::fs;
use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{
    Connection, ErrorCode, InterruptHandle, OpenFlags, Transaction, TransactionBehavior,
};
use rusqlite_migration::{M, Migrations};

use super::Trouble;

/// A released migration is never edited: a change of format is a new one, and a new test fixture.
const MIGRATIONS: &[M] = &[M::up(include_str!("migrations/1.sql"))];
/// "WBRK", as the first migration stamps it.
const APPLICATION_ID: i32 = 0x5742_524B;
/// A smaller file is checked in less time than it takes to sync a move.
const CHECK_AHEAD_BYTES: u64 = 256 * 1024;

pub struct Open {
    db: Connection,
    identity: Option<(u64, u64)>,
    version: usize,
    check: Option<(InterruptHandle, JoinHandle<Result<(), Trouble>>)>,
    writable: bool,
}

impl std::fmt::Debug for Open {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.db.fmt(f)
    }
}

impl Open {
    /// `None` where nothing has been saved yet.
    pub fn existing(path: &Path, patience: Duration) -> Result<Option<Open>, Trouble> {
        if !path.exists() {
            return Ok(None);
        }
        let mut open =
            match Open::identify(connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?, path, patience)
            {
                // The folder may be unable to take the two files that SQLite keeps beside this one.
                Err(Trouble::Unavailable(_)) if let Some(db) = frozen(path) => {
                    Open::identify(db, path, patience)?
                }
                other => other?,
            };
        if (1..MIGRATIONS.len()).contains(&open.version) {
            open.make_writable(path, patience)?;
        }
        Ok((open.version > 0).then_some(open))
    }

    pub fn or_create(path: &Path, patience: Duration) -> Result<Open, Trouble> {
        let cannot = |error: std::io::Error| {
            Trouble::Unavailable(format!("the folder cannot be made: {}", error.kind()))
        };
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot)?;
        Open::identify(
            connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?,
            path,
            patience,
        )
    }

    fn identify(db: Connection, path: &Path, patience: Duration) -> Result<Open, Trouble> {
        db.busy_timeout(patience)?;
        // Closing folds a crashed run's log into the file, which a damaged file must be spared.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log(path))?;
        let facts = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
                     FROM pragma_user_version, pragma_application_id";
        let (version, owner, tables): (i64, i32, i64) =
            db.query_row(facts, [], |row| row.try_into())?;
        match usize::try_from(version) {
            Ok(version) if version > MIGRATIONS.len() => Err(Trouble::Newer),
            Ok(version)
                if (version > 0 && owner == APPLICATION_ID) || (version, tables) == (0, 0) =>
            {
                Ok(Open { db, identity: identity(path), version, check: None, writable: false })
            }
            Ok(_) | Err(_) => Err(Trouble::Damaged),
        }
    }

    pub fn is_still_at(&self, path: &Path) -> bool {
        identity(path) == self.identity
    }

    pub fn check_ahead(&mut self, path: &Path) {
        let large = fs::metadata(path).is_ok_and(|file| file.len() > CHECK_AHEAD_BYTES);
        if large
            && !self.writable
            && let Ok(db) = connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
        {
            self.check = Some((db.get_interrupt_handle(), thread::spawn(move || check(&db))));
        }
    }

    pub fn begin_reading(&mut self) -> Result<Transaction<'_>, Trouble> {
        Ok(self.db.transaction_with_behavior(TransactionBehavior::Deferred)?)
    }

    pub fn begin_writing(
        &mut self,
        path: &Path,
        patience: Duration,
    ) -> Result<Transaction<'_>, Trouble> {
        self.db.busy_timeout(patience)?;
        if !self.writable {
            self.make_writable(path, patience)?;
        }
        let transaction = self.db.transaction()?;
        // A newer release, running beside this one, may have upgraded the file meanwhile.
        let version: i64 =
            transaction.prepare_cached("PRAGMA user_version")?.query_row([], |row| row.get(0))?;
        if version > MIGRATIONS.len() as i64 { Err(Trouble::Newer) } else { Ok(transaction) }
    }

    fn make_writable(&mut self, path: &Path, patience: Duration) -> Result<(), Trouble> {
        match self.check.take() {
            Some((_, thread)) => thread.join().unwrap_or(Err(Trouble::Damaged))?,
            None => check(&self.db)?,
        }
        if self.db.is_readonly(rusqlite::MAIN_DB)? {
            *self = Open::or_create(path, patience)?;
        }
        self.switch_to_log(patience)?;
        self.db.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 128",
        )?;
        self.db.set_transaction_behavior(TransactionBehavior::Immediate);
        Migrations::from_slice(MIGRATIONS).to_latest(&mut self.db).map_err(
            |error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
                _ => Trouble::Newer,
            },
        )?;
        self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        (self.version, self.writable) = (MIGRATIONS.len(), true);
        Ok(())
    }

    /// With a write-ahead log a move costs one sync. SQLite does not wait its turn for this
    /// switch, so two copies making a new file at once have to.
    fn switch_to_log(&self, patience: Duration) -> Result<(), Trouble> {
        let started = Instant::now();
        loop {
            match self.db.pragma_update(None, "journal_mode", "WAL") {
                Err(error)
                    if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                        && started.elapsed() < patience =>
                {
                    thread::sleep(Duration::from_millis(5));
                }
                other => return Ok(other?),
            }
        }
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        if let Some((query, thread)) = self.check.take() {
            query.interrupt();
            let _ = thread.join();
        }
    }
}

fn connect(path: &Path, flags: OpenFlags) -> Result<Connection, Trouble> {
    Ok(Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?)
}

/// The file alone, with no locks and no side files, unless a log holds newer changes.
fn frozen(path: &Path) -> Option<Connection> {
    if has_log(path) {
        return None;
    }
    let escaped =
        path.to_string_lossy().replace('%', "%25").replace('?', "%3f").replace('#', "%23");
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    connect(Path::new(&format!("file:{escaped}?immutable=1")), flags).ok()
}

/// The file's device and inode.
#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
}

/// Windows does not let an open file be removed or replaced.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<(u64, u64)> {
    None
}

fn has_log(path: &Path) -> bool {
    fs::metadata(path.with_extension("db-wal")).is_ok_and(|log| log.len() > 0)
}

fn check(db: &Connection) -> Result<(), Trouble> {
    // The check reads every page once, so a cache would only hold memory.
    db.pragma_update(None, "cache_size", -256)?;
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Trouble::Damaged) }
}
