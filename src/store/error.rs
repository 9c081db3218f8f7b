//! Why saved games could not be read or written.

use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::rules::summary::GameId;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the file is damaged or not ours, and is left as it is; move it away to start afresh")]
    Damaged,
    #[error("the file is from a newer wordbreak, and is left as it is; upgrade to open it")]
    Newer,
    #[error("another program has the file locked")]
    Locked,
    #[error("there is no saved game {0}")]
    NoSuchGame(GameId),
    #[error("game {0} is open elsewhere; leave it there first")]
    OpenElsewhere(GameId),
    #[error("those two have played in game {0}, so they cannot be one player")]
    PlayedTogether(GameId),
    #[error("saved game {0} is damaged ({1}), and is left as it is")]
    DamagedGame(GameId, String),
    #[error("{0}")]
    Unavailable(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct StoreError {
    pub path: PathBuf,
    pub cause: Cause,
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Cause {
        let why = match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => return Cause::Damaged,
            Some(ErrorCode::DatabaseBusy) => return Cause::Locked,
            Some(ErrorCode::DiskFull) => "the disk is full".into(),
            Some(ErrorCode::SystemIoFailure) => "the disk is full, or failing".into(),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => {
                "the file or its folder cannot be written".into()
            }
            _ => error.to_string(),
        };
        Cause::Unavailable(why)
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Cause {
        Cause::Unavailable(format!("the file or its folder cannot be used: {}", error.kind()))
    }
}

impl From<serde_json::Error> for Cause {
    fn from(_: serde_json::Error) -> Cause {
        Cause::Damaged
    }
}
