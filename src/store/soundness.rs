//! The check for damage that a file must pass before anything is written to it.
//!
//! A large file that has a [`voucher`] passed it before, so a move does not wait for the check. It
//! still runs between moves, since a disk can spoil a file and leave its stamp alone.

use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::{Connection, InterruptHandle, OpenFlags};

use super::disk::Stamp;
use super::{Cause, LOCK_WAIT, voucher};

/// A smaller file is checked in less time than it takes to sync a move.
const LARGE_FILE: u64 = 256 * 1024;

/// Checking reads the whole file, so a verdict is kept for as long as it holds.
#[derive(Debug, Default)]
pub enum Soundness {
    #[default]
    Unknown,
    Checking(Stamp, Checker),
    /// The check has made way for a write, which a reader would hold up.
    Paused,
    Sound(Stamp),
    Damaged(Stamp),
}

impl Soundness {
    /// Starts on a large file, so that it is checked while players are still looking at the screen.
    pub fn start(&mut self, path: &Path, wait: Duration) {
        let stamp = Stamp::at(path);
        let holds = match self {
            Soundness::Unknown | Soundness::Paused => false,
            Soundness::Checking(then, _) | Soundness::Sound(then) => {
                stamp.is_some_and(|now| now.identity == then.identity)
            }
            Soundness::Damaged(then) => stamp == Some(*then),
        };
        if !holds {
            let large = stamp.filter(|stamp| stamp.bytes > LARGE_FILE);
            let started =
                large.and_then(|stamp| Some((stamp, Checker::start(path, stamp, wait).ok()?)));
            *self =
                started.map_or(Soundness::Unknown, |(stamp, by)| Soundness::Checking(stamp, by));
        }
    }

    /// Checks again after the write that it made way for.
    pub fn resume(&mut self, path: &Path) {
        if matches!(self, Soundness::Paused) {
            self.start(path, LOCK_WAIT);
        }
    }

    /// With no `wait`, a check that is still running counts as a lock.
    pub fn confirm(&mut self, db: &Connection, path: &Path, wait: Duration) -> Result<(), Cause> {
        self.start(path, wait);
        let verdict = match self {
            Soundness::Sound(_) => return Ok(()),
            Soundness::Damaged(_) => return Err(Cause::Damaged),
            Soundness::Checking(_, checker) if checker.is_running() && voucher::holds(path) => {
                match checker.stop() {
                    Err(Cause::Unavailable(_) | Cause::Locked) => {
                        *self = Soundness::Paused;
                        return Ok(());
                    }
                    verdict => verdict,
                }
            }
            Soundness::Checking(_, checker) if wait.is_zero() && checker.is_running() => {
                return Err(Cause::Locked);
            }
            Soundness::Checking(_, checker) => checker.finish(),
            Soundness::Unknown | Soundness::Paused => check(db),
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
    fn start(path: &Path, stamp: Stamp, wait: Duration) -> Result<Checker, Cause> {
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        db.busy_timeout(wait)?;
        let query = db.get_interrupt_handle();
        let path = path.to_owned();
        let thread = thread::spawn(move || {
            let verdict = check(&db);
            match verdict {
                Ok(()) => voucher::give(&path, stamp),
                Err(Cause::Damaged) => voucher::withdraw(&path),
                Err(_) => {}
            }
            verdict
        });
        Ok(Checker { query, thread: Some(thread) })
    }

    fn is_running(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// Its verdict if it had reached one, and otherwise SQLite's word for an interruption.
    fn stop(&mut self) -> Result<(), Cause> {
        // An interruption that comes before the query has begun is lost.
        while self.is_running() {
            self.query.interrupt();
            thread::sleep(Duration::from_micros(100));
        }
        self.finish()
    }

    fn finish(&mut self) -> Result<(), Cause> {
        let verdict = self.thread.take().and_then(|thread| thread.join().ok());
        verdict.unwrap_or(Err(Cause::Damaged))
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

impl std::fmt::Debug for Checker {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.thread.fmt(f)
    }
}
