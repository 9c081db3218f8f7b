//! One program, put to one case.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use super::answers;
use crate::files::text::{MIB, reason};
use crate::rules::exercises::Verdict;
use crate::rules::exercises::case::{Case, Question};
use crate::runtime::programs::build::Program;
use crate::runtime::programs::supervisor::{Ending, Limits, OUTPUT_CAP, Supervisor, capped_text};
use crate::text::exercises::{answer, question};
use crate::text::{excerpt, joined};

const SHEET: &str = "snooker1.in";
const SHEET_ANSWERS: &str = "snooker1.out";

#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    pub verdict: Verdict,
    /// What came in place of the right answer.
    pub got: String,
}

/// `None` is a pass. `folder` is empty, and the program's to use.
pub fn attempt(
    program: &Program,
    case: &Case,
    folder: &Path,
    time: Duration,
    supervisor: &Supervisor,
) -> io::Result<Option<Fault>> {
    let mut command = program.command_in(folder)?;
    let lines = question(&case.question) + "\n";
    let (input, file) = match &case.question {
        Question::Word(word) => {
            command.arg(word);
            (&*lines, None)
        }
        Question::Words(_) => (&*lines, None),
        Question::Sheet(_) => {
            fs::write(folder.join(SHEET), &lines)?;
            ("", Some(folder.join(SHEET_ANSWERS)))
        }
    };
    let limits = Limits { time, output: OUTPUT_CAP, file: file.as_deref() };
    let ran = supervisor.run(command, input, limits)?;
    let (verdict, got) = match ran.ending {
        Ending::Exited(status) => {
            let output = file.map_or(Some(ran.stdout), |file| written(&file));
            return Ok(judge(case, status, output.as_deref(), &ran.stderr));
        }
        Ending::OutOfTime => (Verdict::Timeout, format!("no end in {} s", time.as_secs_f64())),
        Ending::TooMuchOutput => {
            (Verdict::Timeout, format!("over {} MiB of output", OUTPUT_CAP / MIB as u64))
        }
        Ending::NotStarted(error) => {
            (Verdict::Build, format!("cannot be started: {}", reason(&error)))
        }
    };
    Ok(Some(Fault { verdict, got }))
}

/// Only a plain file is opened, as a pipe of that name would never end.
fn written(file: &Path) -> Option<String> {
    file.is_file().then(|| File::open(file).and_then(capped_text).ok())?
}

/// `output` is `None` where the file of answers was never written.
fn judge(case: &Case, status: ExitStatus, output: Option<&str>, stderr: &str) -> Option<Fault> {
    let given = output.and_then(|output| answers::read(&case.question, output));
    let complaint = stderr.lines().map(str::trim).rfind(|line| !line.is_empty());
    // `void main` exits with any code, and "Press Enter to close" meets the end of the input.
    let harmless = given.is_some() && complaint.is_none_or(|line| line.starts_with("EOFError"));
    let (verdict, got) = if let Some(cause) = fatal_cause(status) {
        (Verdict::Crash, cause)
    } else if !status.success() && !harmless {
        let code = || format!("exit code {}", status.code().unwrap_or_default());
        (Verdict::Crash, complaint.map_or_else(code, excerpt))
    } else if given == Some(case.answer) {
        return None;
    } else {
        (Verdict::Wrong, given.map_or_else(|| no_answer(output), answer))
    };
    Some(Fault { verdict, got })
}

fn no_answer(output: Option<&str>) -> String {
    match output.map(|output| joined(output.split_whitespace(), " ")) {
        None => format!("no {SHEET_ANSWERS}"),
        Some(words) if words.is_empty() => "nothing".into(),
        Some(words) => format!("\"{}\"", excerpt(&words)),
    }
}

/// What the system killed a process for.
#[cfg(unix)]
fn fatal_cause(status: ExitStatus) -> Option<String> {
    use signal_hook::consts::signal::{SIGABRT, SIGBUS, SIGFPE, SIGSEGV};
    Some(match std::os::unix::process::ExitStatusExt::signal(&status)? {
        SIGSEGV | SIGBUS => "segmentation fault".into(),
        SIGFPE => "division by zero".into(),
        SIGABRT => "aborted".into(),
        other => format!("killed by signal {other}"),
    })
}

#[cfg(windows)]
fn fatal_cause(status: ExitStatus) -> Option<String> {
    Some(match status.code()?.cast_unsigned() {
        0xC000_0005 => "access violation".into(),
        0xC000_0094 => "division by zero".into(),
        0xC000_00FD => "stack overflow".into(),
        other @ 0xC000_0000..=0xC000_FFFF => format!("exception {other:#X}"),
        _ => return None,
    })
}
