//! Ending every process and removing every folder, whatever their owners are busy with.

use std::{
    io, mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, Weak},
};

use super::error::RunError;

/// All that is tracked, oldest first. Making something holds the outer lock for reading.
static LIVE: RwLock<Mutex<Vec<Weak<dyn Dispose>>>> = RwLock::new(Mutex::new(Vec::new()));

/// A value that is dropped even when the program ends after [`shut_down`].
#[derive(Debug)]
pub(super) struct Tracked<T: Send + 'static>(Arc<Mutex<Option<T>>>);

trait Dispose: Send + Sync {
    fn dispose(&self);
}

impl<T: Send> Dispose for Mutex<Option<T>> {
    fn dispose(&self) {
        *lock(self) = None;
    }
}

impl<T: Send> Tracked<T> {
    pub fn new(make: impl FnOnce() -> io::Result<T>) -> io::Result<Self> {
        let live = LIVE.read().unwrap_or_else(PoisonError::into_inner);
        let value = Arc::new(Mutex::new(Some(make()?)));
        let mut live = lock(&live);
        live.retain(|value| value.strong_count() > 0);
        live.push(Arc::downgrade(&value) as _);
        Ok(Self(value))
    }

    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> io::Result<R>) -> Result<R, RunError> {
        Ok(work(lock(&self.0).as_mut().ok_or(RunError::Cancelled)?)?)
    }
}

impl<T: Send> Drop for Tracked<T> {
    fn drop(&mut self) {
        // Under the lock, so that an exit waits for it.
        self.0.dispose();
    }
}

/// Kills the processes of every runner, and removes their folders. It is for a program that is
/// about to exit, as on a signal: a thread that tries to start another process then waits for ever.
pub fn shut_down() {
    let live = LIVE.write().unwrap_or_else(PoisonError::into_inner);
    lock(&live).iter().rev().filter_map(Weak::upgrade).for_each(|value| value.dispose());
    mem::forget(live);
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
