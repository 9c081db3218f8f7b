//! Saying calls aloud through another program, on a thread, so that no key waits.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};

use super::programs::Tree;
use crate::rules::any_game::{GameRef, with_game};
use crate::rules::game::Edit;
use crate::text::calls;

/// The system's own speech program, and the arguments that make it read standard input.
const SYSTEM_VOICE: (&str, &[&str]) = if cfg!(windows) {
    ("powershell", &["-NoProfile", "-NonInteractive", "-Command", WINDOWS_SCRIPT])
} else if cfg!(target_os = "macos") {
    ("say", &[])
} else {
    ("espeak-ng", &[])
};
const WINDOWS_SCRIPT: &str = "Add-Type -AssemblyName System.Speech; \
    $call = [IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd(); \
    [Speech.Synthesis.SpeechSynthesizer]::new().Speak($call)";

/// How often a program that is speaking is asked whether it has finished.
const POLL: Duration = Duration::from_millis(10);
/// A program that takes longer over one call is stuck.
const LONGEST_CALL: Duration = Duration::from_secs(20);

enum Order {
    Say(String),
    Hush,
    Stop,
}

/// Dropping it cuts short whatever is being said.
#[derive(Debug)]
pub struct Voice {
    orders: Sender<Order>,
    faults: Receiver<String>,
    thread: Option<JoinHandle<()>>,
}

impl Voice {
    /// The voice of that program, or else the system's.
    pub fn find(chosen: Option<&Path>) -> anyhow::Result<Voice> {
        let (name, args) = match chosen {
            Some(name) => (name, &[][..]),
            None => (Path::new(SYSTEM_VOICE.0), SYSTEM_VOICE.1),
        };
        let program = locate(name).with_context(|| {
            format!(
                "--speak finds no program called {}; install it, or name one with --speak=PROGRAM",
                name.display()
            )
        })?;
        let ((orders, inbox), (outbox, faults)) = (mpsc::channel(), mpsc::channel());
        let speaker = Speaker { program, args, waiting: None, speaking: None };
        let thread = Some(thread::spawn(move || speaker.obey(&inbox, &outbox)));
        Ok(Voice { orders, faults, thread })
    }

    /// Answers the game's latest edit. After an undo, whatever was being called is no longer true.
    pub fn call(&self, game: GameRef) {
        let (is_shot, is_undo) = with_game!(game, game => {
            let edit = game.journal().last();
            (matches!(edit, Some(Edit::Play(_))), matches!(edit, Some(Edit::Undo)))
        });
        let hush = (!is_shot).then_some(Order::Hush);
        let say = calls::latest(game).filter(|_| !is_undo).map(Order::Say);
        for order in hush.into_iter().chain(say) {
            // The thread ends only when this is dropped.
            let _ = self.orders.send(order);
        }
    }

    /// Why a call was not made. It is told once, until the program has worked again.
    pub fn fault(&self) -> Option<String> {
        self.faults.try_recv().ok()
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        let _ = self.orders.send(Order::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Speaker {
    program: PathBuf,
    args: &'static [&'static str],
    waiting: Option<String>,
    speaking: Option<(Tree, Instant)>,
}

impl Speaker {
    fn obey(mut self, orders: &Receiver<Order>, faults: &Sender<String>) {
        let mut is_failing = false;
        loop {
            let is_busy = self.speaking.is_some() || self.waiting.is_some();
            match orders.recv_timeout(if is_busy { POLL } else { Duration::MAX }) {
                Ok(Order::Say(call)) => self.waiting = Some(call),
                Ok(Order::Hush) => (self.waiting, self.speaking) = (None, None),
                Ok(Order::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {}
            }
            match self.advance() {
                Ok(has_spoken) => is_failing &= !has_spoken,
                Err(_) if is_failing => {}
                Err(why) => {
                    is_failing = true;
                    let _ = faults.send(format!("no voice from {}: {why}", self.program.display()));
                }
            }
        }
    }

    /// Starts the waiting call once the last is over. Says whether one has just ended well.
    fn advance(&mut self) -> anyhow::Result<bool> {
        let mut has_spoken = false;
        if let Some((mut program, began)) = self.speaking.take() {
            match program.root.try_wait()? {
                Some(status) => ensure!(status.success(), "it ended with {status}"),
                None if began.elapsed() > LONGEST_CALL => bail!("it did not finish"),
                None => {
                    self.speaking = Some((program, began));
                    return Ok(false);
                }
            }
            has_spoken = true;
        }
        if let Some(call) = self.waiting.take() {
            self.speaking = Some((self.start(&call)?, Instant::now()));
        }
        Ok(has_spoken)
    }

    fn start(&self, call: &str) -> io::Result<Tree> {
        let mut command = Command::new(&self.program);
        command.args(self.args).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut program = Tree::spawn(&mut command)?;
        if let Some(mut input) = program.root.stdin.take() {
            // A program that will not read is judged by how it ends.
            let _ = input.write_all(format!("{call}\n").as_bytes());
        }
        Ok(program)
    }
}

/// The file that a shell would run for this name.
fn locate(name: &Path) -> Option<PathBuf> {
    let places = match name.components().count() {
        1 => env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(name)).collect(),
        _ => vec![name.to_owned()],
    };
    let spellings = |path: PathBuf| [path.with_added_extension(env::consts::EXE_EXTENSION), path];
    places.into_iter().flat_map(spellings).find(|path| is_runnable(path))
}

fn is_runnable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| {
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::mode(&file) & 0o111 == 0 {
            return false;
        }
        file.is_file()
    })
}
