//! Running a process with a limit on its time and its output, and leaving nothing behind.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use signal_hook::consts::signal;
use wait_timeout::ChildExt;

use super::tree::{Orphans, Tree};
use crate::files::text::MIB;

pub const OUTPUT_CAP: u64 = MIB as u64;
/// How often a process that is still running is looked at.
const GLANCE: Duration = Duration::from_millis(10);

#[cfg(unix)]
const STOP_SIGNALS: &[i32] = &[signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(windows)]
const STOP_SIGNALS: &[i32] = &[signal::SIGINT, signal::SIGBREAK];

#[derive(Clone, Copy, Debug)]
pub struct Limits<'a> {
    pub time: Duration,
    /// In bytes, for each stream and for `file`.
    pub output: u64,
    /// A file that the process is meant to write.
    pub file: Option<&'a Path>,
}

#[derive(Debug)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
    NotStarted(io::Error),
}

#[derive(Debug)]
pub struct Ran {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

/// While there is one, Ctrl-C ends the processes it runs and leaves this one to tidy up.
#[derive(Debug)]
pub struct Supervisor {
    signal: Arc<AtomicUsize>,
    _orphans: Orphans,
}

impl Supervisor {
    pub fn new() -> io::Result<Supervisor> {
        let signal = Arc::default();
        for &number in STOP_SIGNALS {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Supervisor { signal, _orphans: Orphans::adopt() })
    }

    /// The exit code for the signal that came, if one did.
    pub fn interruption(&self) -> Option<u8> {
        let signal = self.signal.load(Ordering::Relaxed);
        (signal != 0).then(|| 128 + signal as u8)
    }

    /// An error is an interruption or a fault of this machine, and never the process's doing.
    /// `input` must be a few lines at most, as it is put in the pipe beforehand.
    pub fn run(&self, mut command: Command, input: &str, limits: Limits) -> io::Result<Ran> {
        self.go_on()?;
        let (stdin, mut feed) = io::pipe()?;
        feed.write_all(input.as_bytes())?;
        drop(feed);
        // Files need no threads to drain them, and no forked child can keep them from ending.
        let (stdout, stderr) = (nameless_file()?, nameless_file()?);
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let overflows = || {
            let sizes = [stdout.metadata(), stderr.metadata()];
            let mut sizes = sizes.into_iter().chain(limits.file.map(fs::metadata)).flatten();
            sizes.any(|file| file.len() > limits.output)
        };
        let ending = match Tree::spawn(&mut command) {
            Ok(mut tree) => self.watch(&mut tree.root, limits.time, overflows)?,
            Err(error) => Ending::NotStarted(error),
        };
        Ok(Ran { ending, stdout: capped_text(stdout)?, stderr: capped_text(stderr)? })
    }

    fn watch(
        &self,
        child: &mut Child,
        time: Duration,
        overflows: impl Fn() -> bool,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        loop {
            // Read first, so that a process which ended while this one was suspended is not late.
            let late = started.elapsed() >= time;
            let status = child.wait_timeout(GLANCE)?;
            self.go_on()?;
            match status {
                _ if overflows() => return Ok(Ending::TooMuchOutput),
                Some(status) => return Ok(Ending::Exited(status)),
                None if late => return Ok(Ending::OutOfTime),
                None => {}
            }
        }
    }

    fn go_on(&self) -> io::Result<()> {
        self.interruption().map_or(Ok(()), |_| Err(io::ErrorKind::Interrupted.into()))
    }
}

/// In memory where it can be: making a file on disk takes a good part of a small program's run.
fn nameless_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    if let Ok(memory) = rustix::fs::memfd_create("output", rustix::fs::MemfdFlags::CLOEXEC) {
        return Ok(memory.into());
    }
    tempfile::tempfile()
}

/// The start of a file that a process wrote, whatever its bytes.
pub fn capped_text(mut file: File) -> io::Result<String> {
    let mut bytes = vec![];
    file.rewind()?;
    file.take(OUTPUT_CAP).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
