//! Programs that loop, fork, flood and crash, and a teacher who presses Ctrl-C.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::class::{Class, Marks, printed};

fn unruly(names: &str, line: &str) -> (Class, Command) {
    let class = Class::of_one_program("unruly.c", names.split(' '));
    let mut command = class.check(line);
    command.env("PIDS", class.path("pids"));
    (class, command)
}

fn pids(class: &Class) -> Vec<Pid> {
    let listed = fs::read_to_string(class.path("pids")).unwrap_or_default();
    listed.lines().map(|pid| Pid::from_raw(pid.parse().unwrap()).unwrap()).collect()
}

/// Generous, so that only a fault can run it out.
#[track_caller]
fn wait_until(done: impl Fn() -> bool) {
    let mut tries = (0..6000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| done()));
}

#[track_caller]
fn assert_nothing_is_left(class: &Class) {
    wait_until(|| pids(class).into_iter().all(|pid| test_kill_process(pid).is_err()));
    assert_eq!(class.path("tmp").read_dir().unwrap().count(), 0);
}

#[test]
fn a_loop_costs_one_timeout_and_leaves_no_process() {
    let (class, mut check) = unruly("forks-and-loops", "score . --json");
    Marks::of(&mut check).assert_fails("forks-and-loops", "timeout", "no end in 2 s");
    assert_eq!(pids(&class).len(), 2);
    assert_nothing_is_left(&class);
}

#[test]
fn a_loop_on_one_case_names_it_and_the_cases_left() {
    let table = printed(&mut unruly("loops-on-c", "score . --timeout 1.5").1);
    assert!(table.contains("timeout    2/75  c      3         no end in 1.5 s"), "{table}");
    assert!(table.contains("a timeout on \"small c\" left 72 cases untried"), "{table}");
}

#[test]
fn a_child_that_outlives_its_program_holds_nothing_up() {
    let (class, mut check) = unruly("forks", "score . --json --timeout 60");
    let marks = Marks::of(&mut check);
    assert_eq!(marks.verdicts(), ["forks wrong"]);
    assert_eq!(marks.0[0]["total"], pids(&class).len());
    assert_nothing_is_left(&class);
}

#[test]
fn ctrl_c_and_its_kin_leave_no_process_and_no_folder() {
    let program = if cfg!(target_os = "linux") { "escapes" } else { "forks-and-loops" };
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT] {
        let (class, mut check) = unruly(program, "score . --timeout 3600");
        let checker = check.stdout(Stdio::piped()).spawn().unwrap();
        wait_until(|| pids(&class).len() == 2);
        kill_process(Pid::from_child(&checker), signal).unwrap();
        let output = checker.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout), (Some(128 + signal.as_raw()), vec![]));
        assert_nothing_is_left(&class);
    }
}

#[test]
fn programs_run_side_by_side() {
    let (class, mut check) = unruly("loops", "score loops loops --timeout 3600");
    let mut checker = check.spawn().unwrap();
    let at_once = thread::available_parallelism().unwrap().get().min(2);
    wait_until(|| pids(&class).len() == at_once);
    kill_process(Pid::from_child(&checker), Signal::INT).unwrap();
    assert_eq!(checker.wait().unwrap().code(), Some(130));
}

#[test]
fn floods_are_cut_off_and_crashes_are_explained() {
    let names = "floods floods-stderr floods-file makes-a-pipe crashes gives-up complains";
    let (class, mut check) = unruly(names, "snooker1 . --json --timeout 60");
    let marks = Marks::of(&mut check);
    for flood in ["floods", "floods-stderr", "floods-file"] {
        marks.assert_fails(flood, "timeout", "over 1 MiB of output");
    }
    marks.assert_fails("makes-a-pipe", "wrong", "no snooker1.out");
    marks.assert_fails("crashes", "crash", "segmentation fault");
    marks.assert_fails("gives-up", "crash", "exit code 3");
    marks.assert_fails("complains", "crash", "Usage: score WORD");
    assert_nothing_is_left(&class);
}

#[test]
fn a_crash_counts_even_after_the_right_answer() {
    let marks = Marks::of(&mut unruly("crashes", "score . --json --timeout 60").1);
    assert_eq!((&marks.0[0]["verdict"], &marks.0[0]["passed"]), (&"crash".into(), &0.into()));
}
