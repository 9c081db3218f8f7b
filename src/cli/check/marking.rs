//! Every program through every case, a program to a core.

use std::io;
use std::iter;
use std::num::NonZero;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

use super::attempt::{Fault, attempt};
use crate::rules::exercises::Verdict;
use crate::rules::exercises::case::Case;
use crate::runtime::programs::build::{BuildError, Builder, Program};
use crate::runtime::programs::find::Submission;
use crate::runtime::programs::supervisor::Supervisor;

#[derive(Debug, PartialEq, Eq)]
pub struct Failure<'a> {
    /// `None` for a program that never ran.
    pub case: Option<&'a Case>,
    pub fault: Fault,
}

#[derive(Debug)]
pub struct Mark<'a> {
    pub program: String,
    pub passed: usize,
    pub total: usize,
    /// Smallest first. A timeout or a failed build is the last, as no case is tried after it.
    pub failures: Vec<Failure<'a>>,
}

impl Mark<'_> {
    /// That of the smallest failure.
    pub fn verdict(&self) -> Verdict {
        self.failures.first().map_or(Verdict::Pass, |failure| failure.fault.verdict)
    }

    pub fn untried(&self) -> usize {
        self.total - self.passed - self.failures.len()
    }
}

struct Marker<'a, 's> {
    cases: &'a [Case],
    time: Duration,
    supervisor: &'s Supervisor,
    builder: Builder<'s>,
    /// Drawn on standard error, if that is a terminal.
    progress: ProgressBar,
}

/// In the order of `submissions`.
pub fn mark_all<'a>(
    submissions: &[Submission],
    cases: &'a [Case],
    time: Duration,
    supervisor: &Supervisor,
) -> io::Result<Vec<Mark<'a>>> {
    let runs = (submissions.len() * cases.len()) as u64;
    let progress = ProgressBar::new(runs).with_finish(ProgressFinish::AndClear);
    progress.tick();
    let marker = Marker { cases, time, supervisor, builder: Builder::new(supervisor), progress };
    let next = AtomicUsize::new(0);
    let marks: Vec<_> = submissions.iter().map(|_| OnceLock::new()).collect();
    let work = || {
        let turns = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for turn in turns.take_while(|&turn| turn < submissions.len()) {
            marks[turn].get_or_init(|| marker.mark(&submissions[turn]));
        }
    };
    // More would share cores, and so eat into each other's time limits.
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for _ in 0..cores.min(submissions.len()) {
            scope.spawn(work);
        }
    });
    marks.into_iter().filter_map(OnceLock::into_inner).collect()
}

impl<'a> Marker<'a, '_> {
    fn mark(&self, submission: &Submission) -> io::Result<Mark<'a>> {
        let program = submission.path.display().to_string();
        let mut mark = Mark { program, passed: 0, total: self.cases.len(), failures: vec![] };
        let workshop = tempfile::Builder::new().prefix("wordbreak-").tempdir()?;
        match self.builder.build(submission, workshop.path()) {
            Ok(program) => self.try_cases(&program, workshop.path(), &mut mark)?,
            Err(BuildError::Refused(got)) => {
                let fault = Fault { verdict: Verdict::Build, got };
                mark.failures.push(Failure { case: None, fault });
                self.progress.inc(1);
            }
            Err(BuildError::Io(error)) => return Err(error),
        }
        self.progress.inc(mark.untried() as u64);
        Ok(mark)
    }

    fn try_cases(&self, program: &Program, within: &Path, mark: &mut Mark<'a>) -> io::Result<()> {
        for case in self.cases {
            let folder = tempfile::tempdir_in(within)?;
            let fault = attempt(program, case, folder.path(), self.time, self.supervisor)?;
            self.progress.inc(1);
            let Some(fault) = fault else {
                mark.passed += 1;
                continue;
            };
            let verdict = fault.verdict;
            mark.failures
                .push(Failure { case: (verdict != Verdict::Build).then_some(case), fault });
            if matches!(verdict, Verdict::Timeout | Verdict::Build) {
                break;
            }
        }
        Ok(())
    }
}
