//! The check for damage that a file must pass before anything is written to it.

use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::{Connection, InterruptHandle, OpenFlags};

use super::Cause;
use super::disk::Stamp;

/// A smaller file is checked in less time than it takes to sync a move.
const LARGE_FILE: u64 = 256 * 1024;

/// Checking reads the whole file, so a verdict is kept for as long as it holds.
#[derive(Debug, Default)]
pub enum Soundness {
    #[default]
    Unknown,
    Checking(Stamp, Checker),
    Sound(Stamp),
    Damaged(Stamp),
}

impl Soundness {
    /// Starts on a large file, so that it is checked while players are still looking at the screen.
    pub fn start(&mut self, path: &Path, wait: Duration) {
        let stamp = Stamp::at(path);
        let holds = match self {
            Soundness::Unknown => false,
            Soundness::Checking(then, _) | Soundness::Sound(then) => {
                stamp.is_some_and(|now| now.identity == then.identity)
            }
            Soundness::Damaged(then) => stamp == Some(*then),
        };
        if !holds {
            let large = stamp.filter(|stamp| stamp.bytes > LARGE_FILE);
            let started = large.and_then(|stamp| Some((stamp, Checker::start(path, wait).ok()?)));
            *self =
                started.map_or(Soundness::Unknown, |(stamp, by)| Soundness::Checking(stamp, by));
        }
    }

    /// With no `wait`, a check that is still running counts as a lock.
    pub fn confirm(&mut self, db: &Connection, path: &Path, wait: Duration) -> Result<(), Cause> {
        self.start(path, wait);
        let verdict = match self {
            Soundness::Sound(_) => return Ok(()),
            Soundness::Damaged(_) => return Err(Cause::Damaged),
            Soundness::Checking(_, checker) if wait.is_zero() && checker.is_running() => {
                return Err(Cause::Locked);
            }
            Soundness::Checking(_, checker) => checker.finish(),
            Soundness::Unknown => check(db),
        };
        *self = match (&verdict, Stamp::at(path)) {
            (Ok(()), Some(stamp)) => Soundness::Sound(stamp),
            (Err(Cause::Damaged), Some(stamp)) => Soundness::Damaged(stamp),
            _ => Soundness::Unknown,
        };
        verdict
    }
}

pub fn check(db: &Connection) -> Result<(), Cause> {
    // The check reads every page once, so a cache would only hold memory.
    db.pragma_update(None, "cache_size", -256)?;
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Cause::Damaged) }
}

/// A check on a thread of its own.
pub struct Checker {
    query: InterruptHandle,
    thread: Option<JoinHandle<Result<(), Cause>>>,
}

impl Checker {
    fn start(path: &Path, wait: Duration) -> Result<Checker, Cause> {
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        db.busy_timeout(wait)?;
        let query = db.get_interrupt_handle();
        Ok(Checker { query, thread: Some(thread::spawn(move || check(&db))) })
    }

    fn is_running(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    fn finish(&mut self) -> Result<(), Cause> {
        let verdict = self.thread.take().and_then(|thread| thread.join().ok());
        verdict.unwrap_or(Err(Cause::Damaged))
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        self.query.interrupt();
        let _ = self.finish();
    }
}

impl std::fmt::Debug for Checker {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.thread.fmt(f)
    }
}
