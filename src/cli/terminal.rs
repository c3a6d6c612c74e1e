//! Progress and Ctrl-C.

use std::{
    io::{self, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A line on standard error that is drawn only on a terminal, and cleared when dropped.
pub fn progress(template: &str, steps: usize) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A flag that Ctrl-C or a request to terminate sets, instead of ending the process.
pub fn catch_interrupt() -> Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    let caught = Arc::clone(&flag);
    ctrlc::set_handler(move || caught.store(true, Relaxed)).context("cannot catch Ctrl-C")?;
    Ok(flag)
}
