//! A process and all that it starts, as a job object.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// Dropping it kills them all, and so does the end of this process.
#[derive(Debug)]
pub struct Tree {
    pub root: Child,
    job: Job,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Tree> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let tree = Tree { root: command.spawn()?, job };
        // This fails for a process that has ended already.
        let _ = tree.job.assign_process(tree.root.as_raw_handle() as isize);
        Ok(tree)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let _ = self.root.kill();
        let _ = self.root.wait();
    }
}

/// A process cannot leave its job, so there are none.
#[derive(Debug)]
pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Orphans {
        Orphans
    }
}
