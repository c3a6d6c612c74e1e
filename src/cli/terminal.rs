//! Progress and Ctrl-C.

use std::{
    io::{self, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use numball::{Progress, runner::shut_down};
use signal_hook::consts::signal;

use super::locale::{Worded, tr};

#[cfg(unix)]
const SIGNALS: &[i32] = &[signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(windows)]
const SIGNALS: &[i32] = &[signal::SIGINT, signal::SIGBREAK];

/// How often signals are looked for. Two within this time, as `timeout` sends them, are one.
const POLL: Duration = Duration::from_millis(10);

/// A line on standard error that is drawn only on a terminal, and cleared when dropped.
pub fn progress(template: &str) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Shows on such a line how far a search has come.
pub fn search_line() -> impl FnMut(Progress) {
    let line = progress("{spinner} {msg}, {elapsed}");
    move |Progress { total, lower_bound: least, won, won_bound, nodes, .. }| {
        let standing = match (total, won.zip(won_bound)) {
            (None, _) => tr!("no tree yet", "아직 트리 없음"),
            (_, Some((n, most))) => {
                tr!("most won {n}, upper bound {most}", "현재 승리 {n}, 상한 {most}")
            }
            (Some(n), _) => {
                tr!("best total {n}, lower bound {least}", "현재 합계 {n}, 하한 {least}")
            }
        };
        line.set_message(tr!("{standing}, {nodes} nodes", "{standing}, 노드 {nodes}개"));
        line.tick();
    }
}

/// A flag that Ctrl-C or a request to terminate sets, instead of ending the process.
///
/// A second signal ends the process at once, and so does one that comes when the flag and all its
/// clones are dropped. So does the end of the `grace` after the first signal, in case the process is
/// blocked on its output. No child process or temporary folder is left. Call it only once.
pub fn catch_interrupt(grace: Duration) -> Result<Arc<AtomicBool>> {
    let (caught, flag) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(false)));
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        signal_hook::flag::register(signal, Arc::clone(&caught)).worded()?;
    }
    let held = Arc::downgrade(&flag);
    let watch = move || {
        let wait = |time: Duration| {
            (0..time.as_millis() / POLL.as_millis()).any(|_| {
                thread::sleep(POLL);
                caught.swap(false, Relaxed)
            })
        };
        wait(Duration::MAX);
        if held.upgrade().map(|flag| flag.store(true, Relaxed)).is_some() {
            wait(grace);
        }
        shut_down();
        std::process::exit(130)
    };
    thread::Builder::new().spawn(watch).worded().map(|_| flag)
}

/// Whether this process was started with `signal` ignored, as by `nohup`.
#[cfg(target_os = "linux")]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or_default();
    u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// Whether this process was started with `signal` ignored. Then so is a shell that it starts.
#[cfg(not(target_os = "linux"))]
fn is_ignored(signal: i32) -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", &format!("ulimit -c 0; kill -{signal} $$")]);
    // Some shells ignore SIGQUIT of their own accord, and it is ignored along with SIGINT anyway.
    #[cfg(unix)]
    if signal == signal::SIGQUIT {
        return is_ignored(signal::SIGINT);
    }
    cfg!(unix) && shell.output().is_ok_and(|output| output.status.success())
}
