//! One copy plays a game at a time. The system drops a lock when its process dies.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::disk::Identity;

#[derive(Debug)]
pub struct GameLock {
    path: PathBuf,
    _file: File,
}

#[derive(Debug)]
pub struct HeldElsewhere;

impl GameLock {
    /// `None` where the folder takes no locks, which must not stop play.
    pub fn take(database: &Path, token: i64) -> Result<Option<GameLock>, HeldElsewhere> {
        let path = database.with_file_name(format!("playing-{token:016x}.lock"));
        loop {
            let Ok(file) = File::create(&path).or_else(|_| File::open(&path)) else {
                return Ok(None);
            };
            match file.try_lock() {
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => return Err(HeldElsewhere),
                Err(TryLockError::Error(_)) => return Ok(None),
            }
            // Its last holder may have removed the file between the opening and the locking.
            if Identity::at(&path) == file.metadata().ok().as_ref().map(Identity::of) {
                return Ok(Some(GameLock { path, _file: file }));
            }
        }
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
