//! A class's folder to check, and the marks that come back.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const RIGHT_C: &str = include_str!("programs/right.c");

/// Holds `class`, and the `tmp` that the checker is given.
pub struct Class(TempDir);

impl Class {
    pub fn new() -> Class {
        let class = Class(tempfile::tempdir().unwrap());
        for folder in ["class", "tmp"] {
            fs::create_dir(class.path(folder)).unwrap();
        }
        class
    }

    /// One build of `source`, under each of the names that tell it how to behave.
    pub fn of_one_program<'a>(source: &str, names: impl IntoIterator<Item = &'a str>) -> Class {
        let class = Class::new();
        let source = Path::new("tests/check/programs").join(source);
        let built = Command::new("cc").arg(source).arg("-o").arg(class.path("built")).status();
        assert!(built.unwrap().success());
        for name in names {
            fs::hard_link(class.path("built"), class.path("class").join(name)).unwrap();
        }
        class
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.0.path().join(within)
    }

    /// Marked as executable whatever it is, as on a memory stick.
    pub fn hand_in(&self, name: &str, text: &str) -> &Class {
        let path = self.path("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    pub fn check(&self, line: &str) -> Command {
        let mut command = crate::check(line);
        command.current_dir(self.path("class")).env("TMPDIR", self.path("tmp"));
        command
    }

    pub fn marks(&self, exercise: &str) -> Marks {
        Marks::of(&mut self.check(&format!("{exercise} . --json --timeout 60")))
    }
}

pub struct Marks(pub Vec<Value>);

impl Marks {
    pub fn of(command: &mut Command) -> Marks {
        let output = command.output().unwrap();
        let marks: Vec<Value> = serde_json::from_slice(&output.stdout).expect("an array");
        let all_pass = marks.iter().all(|mark| mark["verdict"] == "pass");
        assert_eq!(output.status.code(), Some(i32::from(!all_pass)));
        Marks(marks)
    }

    /// Each as "program verdict".
    pub fn verdicts(&self) -> Vec<String> {
        let line = |mark: &Value| format!("{} {}", name(mark), mark["verdict"].as_str().unwrap());
        self.0.iter().map(line).collect()
    }

    #[track_caller]
    pub fn of_program(&self, program: &str) -> &Value {
        self.0.iter().find(|mark| name(mark) == program).expect(program)
    }

    #[track_caller]
    pub fn assert_all_pass(&self, count: usize) {
        assert_eq!(self.0.len(), count);
        for mark in &self.0 {
            assert!(mark["verdict"] == "pass" && mark["passed"] == mark["total"], "{mark}");
        }
    }

    #[track_caller]
    pub fn assert_fails(&self, program: &str, verdict: &str, got: &str) {
        let mark = self.of_program(program);
        let came = mark["failure"]["got"].as_str().unwrap_or_default();
        assert!(mark["verdict"] == verdict && came.contains(got), "{mark}");
    }
}

fn name(mark: &Value) -> &str {
    mark["program"].as_str().unwrap().trim_start_matches("./")
}

pub fn printed(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}
