use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

/// Takes what a process prints, a line at a time.
pub(super) type Viewer = Arc<dyn Fn(&[u8]) + Send + Sync>;

/// Builds solutions and runs them, or any program, for a [`Judge`](crate::judge::Judge). They run
/// with this process's rights and no sandbox.
#[derive(Clone, Default)]
#[must_use]
pub struct Runner {
    pub(super) time_limit: Option<Duration>,
    pub(super) viewer: Option<Viewer>,
    pub(super) debug: bool,
    pub(super) case_by_case: bool,
    cancel: Arc<AtomicBool>,
    /// Set when nobody wants the rest of one run.
    pub(super) abandon: Arc<AtomicBool>,
}

impl Runner {
    /// A runner with the contest's own time limit, which drops what solutions print.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how long a submission or program may take over one case. Time spent running or asleep
    /// counts, but time spent waiting for a free CPU does not. The default is 2 s, or 10 s for
    /// Programmers. For problem 1768, a submission's first case may take three times as long.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit: Some(time_limit), ..self }
    }

    /// Gives `viewer` each line that a submission prints, or a program writes to standard error.
    pub fn show_output(self, viewer: impl Fn(&[u8]) + Send + Sync + 'static) -> Self {
        Self { viewer: Some(Arc::new(viewer)), ..self }
    }

    /// The same runner, dropping that output again.
    pub fn hide_output(self) -> Self {
        Self { viewer: None, ..self }
    }

    /// Sets whether submissions are built with the compiler's warnings and run-time checks.
    pub fn debug(self, debug: bool) -> Self {
        Self { debug, ..self }
    }

    /// Sets whether each Programmers case is played from its start, even where the solution's
    /// process could copy itself. That gives the same cases, and is often far slower.
    pub fn case_by_case(self, case_by_case: bool) -> Self {
        Self { case_by_case, ..self }
    }

    /// Kills what runs, and gives [`Cancelled`](super::RunError::Cancelled), once `flag` is set.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: flag, ..self }
    }

    /// Whether the flag of [`cancel_on`](Self::cancel_on) is set.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Relaxed)
    }

    pub(super) fn must_stop(&self) -> bool {
        self.is_cancelled() || self.abandon.load(Relaxed)
    }
}

impl fmt::Debug for Runner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Runner").field("time_limit", &self.time_limit).finish_non_exhaustive()
    }
}
