//! The real program on a real pseudo-terminal. Tests wait for text, and never sleep.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Reached only when a test is failing.
const GIVE_UP: Duration = Duration::from_secs(20);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    printed: Vec<u8>,
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// `script` is run by a shell, with `$wordbreak` for the program.
pub fn command(script: &str, home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", script]);
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    command.env("wordbreak", env!("CARGO_BIN_EXE_wordbreak"));
    command.env("WORDBREAK_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");
    command
}

impl Pty {
    pub fn start(args: &str, home: &Path) -> Pty {
        Pty::shell(&format!("exec \"$wordbreak\" {args}"), home)
    }

    pub fn shell(script: &str, home: &Path) -> Pty {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let child = pair.slave.spawn_command(command(script, home)).unwrap();
        let (mut screen, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        Pty {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            printed: vec![],
            parser: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Pty {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    #[track_caller]
    pub fn sees(&mut self, wanted: &str) -> &mut Pty {
        while !self.screen().contents().contains(wanted) {
            match self.output.recv_timeout(GIVE_UP) {
                Ok(bytes) => self.show(&bytes),
                Err(_) => panic!("no {wanted:?} in\n{}", self.screen().contents()),
            }
        }
        self
    }

    fn show(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.printed.extend(bytes);
    }

    /// Even if it has been wiped since.
    pub fn has_printed(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.printed).contains(text)
    }

    /// Spoils the screen, as another program's output would.
    pub fn wipe(&mut self) -> &mut Pty {
        self.parser.process(b"\x1b[2J");
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Pty {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Pty {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Reads all that the program prints, and gives its exit code.
    pub fn exit_code(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(GIVE_UP) {
            self.show(&bytes);
        }
        self.child.wait().unwrap().exit_code()
    }

    pub fn modes(&self) -> String {
        let screen = self.screen();
        let flags = self.master.get_termios().map(|termios| termios.local_flags);
        format!(
            "{flags:?} {:?} {:?}",
            screen.mouse_protocol_mode(),
            [screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste()]
        )
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
