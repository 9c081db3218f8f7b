//! A process and all that it starts, as a process group.

use std::fs;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

/// Dropping it kills them all.
#[derive(Debug)]
pub struct Tree {
    pub root: Child,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Tree> {
        Ok(Tree { root: command.process_group(0).spawn()? })
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.root);
        // Each of these fails when there is nothing left to end.
        let _ = process::kill_process_group(group, Signal::KILL);
        let _ = self.root.kill();
        let _ = self.root.wait();
        while process::waitpgid(group, WaitOptions::empty()).is_ok() {}
    }
}

/// Processes that left their group. Linux hands them to this process, and dropping this kills them.
#[derive(Debug)]
pub struct Orphans {
    /// A shell can leave this process children of its own, as with `> >(tee log)`.
    inherited: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Orphans {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        // A program that crashes on every case would otherwise leave a core dump for each.
        let _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
        Orphans { inherited: children() }
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        // The children of each one killed are adopted in their turn.
        loop {
            let mut killed = children();
            killed.retain(|child| {
                !self.inherited.contains(child)
                    && process::kill_process(*child, Signal::KILL).is_ok()
            });
            if killed.is_empty() {
                return;
            }
            for child in killed {
                let _ = process::waitpid(Some(child), WaitOptions::empty());
            }
        }
    }
}

/// None, on a system without `/proc`.
fn children() -> Vec<Pid> {
    let this = std::process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        // It reads "pid (name) state parent ...", and the name may hold anything.
        let stat = fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?;
        (parent == this).then_some(pid)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
