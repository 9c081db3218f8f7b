//! The data folder, and telling whether a file in it is still the one that it was.

use std::fs::{DirBuilder, File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Makes the folder that `file` goes in, for its owner alone.
pub fn make_folder_for(file: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    file.parent().map_or(Ok(()), |folder| builder.recursive(true).create(folder))
}

/// A file that SQLite keeps beside `file`, such as its `-wal`.
pub fn side_file(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Which file this is, whatever is written to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity(u64, u64);

impl Identity {
    #[cfg(unix)]
    pub fn of(file: &Metadata) -> Identity {
        use std::os::unix::fs::MetadataExt;
        Identity(file.dev(), file.ino())
    }

    /// Windows does not let an open database be removed or replaced.
    #[cfg(not(unix))]
    pub fn of(_: &Metadata) -> Identity {
        Identity(0, 0)
    }

    pub fn at(path: &Path) -> Option<Identity> {
        path.metadata().ok().as_ref().map(Identity::of)
    }
}

/// A file as it stands. Any write changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub identity: Identity,
    pub bytes: u64,
    modified: SystemTime,
    /// Unlike the time of modification, this cannot be put back.
    #[cfg(unix)]
    changed: (i64, i64),
}

impl Stamp {
    pub fn at(path: &Path) -> Option<Stamp> {
        let file = path.metadata().ok()?;
        Some(Stamp {
            identity: Identity::of(&file),
            bytes: file.len(),
            modified: file.modified().ok()?,
            #[cfg(unix)]
            changed: {
                use std::os::unix::fs::MetadataExt;
                (file.ctime(), file.ctime_nsec())
            },
        })
    }
}

/// A stamp, with SQLite's own count of writes for when two fall within one tick of the disk's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(Option<Stamp>, Option<[u8; 28]>);

impl Revision {
    pub fn at(path: &Path) -> Revision {
        Revision(Stamp::at(path), first_bytes(path))
    }
}

pub fn first_bytes<const N: usize>(path: &Path) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    File::open(path).and_then(|mut file| file.read_exact(&mut bytes)).ok().map(|()| bytes)
}
