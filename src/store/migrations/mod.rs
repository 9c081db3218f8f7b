//! The format's versions, and bringing a file of any of them up to date.

mod version_2;

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, TransactionBehavior};

use super::disk::{first_bytes, side_file};
use super::{Cause, soundness};

type Migration = fn(&Connection) -> Result<(), Cause>;

/// A released migration is never edited: a change of format is a new one, and a new test fixture.
const MIGRATIONS: [Migration; 2] =
    [|db| Ok(db.execute_batch(include_str!("1.sql"))?), version_2::migrate];
pub const LATEST: usize = MIGRATIONS.len();
/// "WBRK", as the first migration stamps it.
const APPLICATION_ID: i32 = 0x5742_524B;

/// The version of a file that is ours and not too new. An empty one has version 0.
pub fn version(db: &Connection) -> Result<usize, Cause> {
    let facts = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_user_version, pragma_application_id";
    let (version, owner, tables): (i64, i32, i64) =
        db.prepare_cached(facts)?.query_row([], |row| row.try_into())?;
    match usize::try_from(version) {
        Ok(version) if version > LATEST => Err(Cause::Newer),
        Ok(0) if tables == 0 => Ok(0),
        Ok(version @ 1..) if owner == APPLICATION_ID => Ok(version),
        Ok(_) | Err(_) => Err(Cause::Damaged),
    }
}

/// Whether the file keeps a write-ahead log, as version 1 did. SQLite cannot be asked without its
/// making side files, so this reads the header's own flag.
pub fn is_logged(path: &Path) -> bool {
    first_bytes::<19>(path).is_some_and(|header| header[18] == 2)
}

/// A log beside a file that keeps none is another file's. SQLite would play it over this one.
pub fn has_stray_log(path: &Path) -> bool {
    side_file(path, "-wal").exists() && !is_logged(path)
}

/// Folds in any log, and makes every step in one transaction. A damaged file is left as it is.
pub fn upgrade(path: &Path, wait: Duration) -> Result<(), Cause> {
    let log = side_file(path, "-wal");
    if has_stray_log(path) {
        fs::rename(&log, side_file(path, "-wal.unused"))?;
    }
    let mut db = Connection::open(path)?;
    db.busy_timeout(wait)?;
    if is_logged(path) {
        // Closing folds in a crashed run's log, which a damaged file must be spared.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, log.exists())?;
        // Alone with the file, SQLite needs no shared memory, which a network folder lacks.
        db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    }
    version(&db)?;
    soundness::check(&db)?;
    db.pragma_update(None, "journal_mode", "DELETE")?;
    let _ = fs::remove_file(side_file(path, "-shm"));

    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Asked again, as another copy may have got here first.
    for migrate in &MIGRATIONS[version(&transaction)?..] {
        migrate(&transaction)?;
    }
    transaction.pragma_update(None, "user_version", LATEST as i64)?;
    Ok(transaction.commit()?)
}
