//! A child process with all that it starts: a process group on Unix, a job on Windows.

use std::{
    io,
    process::{self, Command, ExitStatus},
    time::Duration,
};

use wait4::Wait4;

use super::usage::ProcessGroup;

/// Dropping it kills them all, and so does the end of this process, however it comes.
pub(super) struct Child {
    group: system::Group,
    exit: Option<Exit>,
}

/// How a process ended, and what it used.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Child {
    pub fn spawn(command: Command) -> io::Result<Self> {
        Ok(Self { group: system::Group::spawn(command)?, exit: None })
    }

    pub fn process(&mut self) -> &mut process::Child {
        self.group.child()
    }

    pub fn members(&mut self) -> ProcessGroup {
        #[cfg(target_os = "linux")]
        return ProcessGroup(self.group.guard.id());
        #[cfg(not(target_os = "linux"))]
        ProcessGroup(self.process().id())
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.exit.is_some() || self.group.has_exited()?)
    }

    /// Kills whatever still runs.
    pub fn stop(&mut self) -> io::Result<Exit> {
        if let Some(exit) = self.exit {
            return Ok(exit);
        }
        let live = if self.has_exited()? { 0 } else { self.members().usage().peak_bytes };
        self.group.kill();
        // It may have left its group.
        let _ = self.process().kill();
        let ended = self.process().wait4()?;
        let (status, used) = (ended.status, ended.rusage);
        // On Linux the figure for a dead process is at least its parent's, and Wine has none.
        let dead = if cfg!(target_os = "linux") && live > 0 { 0 } else { used.maxrss };
        let exit = Exit { status, cpu: used.utime + used.stime, peak_bytes: dead.max(live) };
        Ok(*self.exit.insert(exit))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

#[cfg(unix)]
mod system {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{Child, Command, Stdio},
    };

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

    pub struct Group {
        /// It leads the group, and kills it when the pipe from this process closes.
        pub guard: Child,
        child: Child,
    }

    impl Group {
        pub fn spawn(mut command: Command) -> io::Result<Self> {
            let mut guard = Command::new("/bin/sh");
            guard.args(["-c", "read never; kill -KILL 0"]).env_clear().process_group(0);
            let mut guard = guard.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
            let child = command.process_group(guard.id().cast_signed()).spawn();
            Ok(Self { child: child.inspect_err(|_| _ = guard.wait())?, guard })
        }

        pub fn child(&mut self) -> &mut Child {
            &mut self.child
        }

        /// Leaves the process unreaped, so that it keeps its id and its figures.
        pub fn has_exited(&mut self) -> io::Result<bool> {
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            Ok(waitid(WaitId::Pid(Pid::from_child(&self.child)), peek)?.is_some())
        }

        pub fn kill(&mut self) {
            let _ = kill_process_group(Pid::from_child(&self.guard), Signal::KILL);
            let _ = self.guard.wait();
        }
    }
}

#[cfg(windows)]
mod system {
    use std::{
        any::Any,
        io,
        process::{Child, Command},
    };

    use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};

    /// With this, Ctrl-C reaches the judge alone, and is not taken for a crash.
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    pub struct Group(Box<dyn ChildWrapper>);

    impl Group {
        pub fn spawn(command: Command) -> io::Result<Self> {
            let mut command = CommandWrap::from(command);
            // `KillOnDrop` makes Windows end the job when this process ends, however it does.
            command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(KillOnDrop).wrap(JobObject);
            command.spawn().map(Self)
        }

        pub fn child(&mut self) -> &mut Child {
            let child: &mut dyn Any = self.0.inner_mut().inner_mut();
            child.downcast_mut().expect("the child is inside two wrappers")
        }

        pub fn has_exited(&mut self) -> io::Result<bool> {
            Ok(self.child().try_wait()?.is_some())
        }

        pub fn kill(&mut self) {
            let _ = self.0.start_kill();
        }
    }
}
