//! From what a student handed in to something that runs, without writing to their folder.

use std::env;
use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use super::find::{Kind, Submission};
use super::supervisor::{Ending, Limits, OUTPUT_CAP, Supervisor};
use crate::files::text::reason;

/// Roomy, since one slip in a template brings pages of messages.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(60), output: 64 * OUTPUT_CAP, file: None };
const PYTHONS: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
const WHERE_IS_PYTHON: &str = "import sys; assert sys.version_info >= (3,); print(sys.executable)";
const CHECK_SYNTAX: &str = "import sys
try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except SyntaxError as e: sys.exit('line %s: error: %s' % (e.lineno, e.msg))";

#[derive(Debug)]
pub enum Program {
    Executable(PathBuf),
    Script { python: PathBuf, source: PathBuf },
}

impl Program {
    /// The command that runs it in `folder`.
    pub fn command_in(&self, folder: &Path) -> io::Result<Command> {
        let mut command = match self {
            Program::Executable(path) => Command::new(path),
            Program::Script { python, source } => {
                // A copy, for a script that looks for its files beside `__file__`.
                let copy = folder.join("program.py");
                fs::write(&copy, fs::read(source)?)?;
                let mut command = Command::new(python);
                command.args(["-B", "-X", "utf8"]).arg(copy);
                let theirs = source.parent().map(Path::to_owned);
                let ours = env::var_os("PYTHONPATH");
                let modules = theirs.into_iter().chain(ours.iter().flat_map(env::split_paths));
                command.envs(env::join_paths(modules).map(|paths| ("PYTHONPATH", paths)));
                command
            }
        };
        command.current_dir(folder);
        Ok(command)
    }
}

#[derive(Debug)]
pub enum BuildError {
    /// Why this one submission cannot run.
    Refused(String),
    Io(io::Error),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> BuildError {
        BuildError::Io(error)
    }
}

#[derive(Debug)]
pub struct Builder<'a> {
    supervisor: &'a Supervisor,
    python: OnceLock<Option<PathBuf>>,
}

impl Builder<'_> {
    pub fn new(supervisor: &Supervisor) -> Builder<'_> {
        Builder { supervisor, python: OnceLock::new() }
    }

    /// Whatever is made goes in `folder`.
    pub fn build(&self, submission: &Submission, folder: &Path) -> Result<Program, BuildError> {
        // An absolute path cannot be taken for a flag, and holds from any folder.
        let source = path::absolute(&submission.path)?;
        let compiler = match submission.kind {
            Some(Kind::C) => compiler("CC", if cfg!(windows) { "gcc" } else { "cc" }, "CFLAGS"),
            Some(Kind::Cpp) => compiler("CXX", "c++", "CXXFLAGS"),
            Some(Kind::Python) => return self.script(source),
            Some(Kind::Executable) => return Ok(Program::Executable(source)),
            None => Err(BuildError::Refused("no executable, or .c, .cpp or .py source".into())),
        };
        let mut compiler = compiler?;
        let built = folder.join("program").with_extension(env::consts::EXE_EXTENSION);
        compiler.arg(&source);
        for helper in &submission.helpers {
            compiler.arg(path::absolute(helper)?);
        }
        compiler.args(words_of("LDLIBS")?).arg("-o").arg(&built).env("TMPDIR", folder);
        self.run_tool(compiler, &source)?;
        Ok(Program::Executable(built))
    }

    fn script(&self, source: PathBuf) -> Result<Program, BuildError> {
        let python = self.python.get_or_init(|| PYTHONS.iter().find_map(|name| self.locate(name)));
        let missing = || BuildError::Refused("Python 3 is not on the PATH".into());
        let python = python.clone().ok_or_else(missing)?;
        let mut check = Command::new(&python);
        check.args(["-I", "-X", "utf8", "-c", CHECK_SYNTAX]).arg(&source);
        self.run_tool(check, &source)?;
        Ok(Program::Script { python, source })
    }

    /// The interpreter itself. The name may be a launcher, which costs more than a whole run.
    fn locate(&self, name: &str) -> Option<PathBuf> {
        let mut ask = Command::new(name);
        ask.args(["-I", "-X", "utf8", "-c", WHERE_IS_PYTHON]);
        let answer = self.supervisor.run(ask, "", LIMITS).ok()?.stdout;
        Some(PathBuf::from(answer.trim())).filter(|python| python.is_absolute())
    }

    fn run_tool(&self, tool: Command, source: &Path) -> Result<(), BuildError> {
        let name = tool.get_program().display().to_string();
        let ran = self.supervisor.run(tool, "", LIMITS)?;
        Err(BuildError::Refused(match ran.ending {
            Ending::Exited(status) if status.success() => return Ok(()),
            Ending::Exited(_) | Ending::TooMuchOutput => {
                first_error(&ran.stderr, source).unwrap_or_else(|| format!("{name} failed"))
            }
            Ending::OutOfTime => format!("{name} took over {} s", LIMITS.time.as_secs()),
            Ending::NotStarted(error) => format!("{name} cannot be started: {}", reason(&error)),
        }))
    }
}

/// The start of make's built-in rule: `$(CC) $(CFLAGS) $(CPPFLAGS) $(LDFLAGS)`.
fn compiler(variable: &str, default: &str, flags: &str) -> Result<Command, BuildError> {
    let mut words = words_of(variable)?.into_iter();
    let mut command = Command::new(words.next().as_deref().unwrap_or(default));
    command.args(words);
    for flags in [flags, "CPPFLAGS", "LDFLAGS"] {
        command.args(words_of(flags)?);
    }
    Ok(command)
}

/// A variable, split at spaces outside quotes. Nothing in it is expanded.
fn words_of(variable: &str) -> io::Result<Vec<String>> {
    let value = env::var(variable).unwrap_or_default();
    let value = if cfg!(windows) { value.replace('\\', "\\\\") } else { value };
    shlex::split(&value).ok_or_else(|| io::Error::other(format!("{variable} has an open quote")))
}

/// The line of a tool's messages that says most, without the folder that its row names anyway.
fn first_error(messages: &str, source: &Path) -> Option<String> {
    let folder = source.parent()?.join("").display().to_string();
    let messages = anstream::adapter::strip_str(&messages.replace(&folder, "")).to_string();
    // The compiler's last word on a failed link says only that it failed.
    let sums_up = |line: &&str| line.starts_with("collect2") || line.contains("linker command");
    let mut lines = messages.lines().filter(|line| !sums_up(line));
    // Apple's linker words it differently.
    if let Some(line) = lines.clone().find(|line| line.ends_with(", referenced from:")) {
        return Some(format!("undefined reference to {}", line.trim().split(',').next()?));
    }
    let cause = |line: &str| match line.find("undefined reference").or(line.find("multiple def")) {
        Some(start) => Some(line[start..].to_owned()),
        None => line.contains("error:").then(|| line.to_owned()),
    };
    lines.clone().find_map(cause).or_else(|| lines.next_back().map(Into::into))
}
