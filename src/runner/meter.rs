//! The limits on a process. It is charged for its time on a processor or asleep, but not for
//! waiting for a processor.

use std::time::{Duration, Instant};

use super::usage::{ProcessGroup, Usage};

/// How often the process is looked at, unless the limit is short. Most cases end sooner.
pub(super) const TICK: Duration = Duration::from_millis(100);
/// Only Linux tells a process that sleeps from one that is starved. Elsewhere it is taken to sleep
/// once its CPU time, which is counted in steps of 10 or 16 ms, has stood still for this long.
const ASLEEP_AFTER: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 0 } else { 200 });
/// A process is charged at least one part in this many, so that every wait has an end.
const MAX_SLOWDOWN: u32 = 20;

#[derive(Clone)]
pub(super) struct Meter {
    pub limit: Duration,
    pub charged: Duration,
    max_bytes: u64,
    last_tick: Instant,
    /// The CPU time at the last tick, and how long it has stood there.
    cpu: Option<(Duration, Duration)>,
}

/// The limit that a process has passed.
#[derive(Clone, Copy)]
pub(super) enum Excess {
    Time,
    Memory,
}

impl Meter {
    pub fn start(limit: Duration, max_bytes: u64) -> Self {
        Self { limit, charged: Duration::ZERO, max_bytes, last_tick: Instant::now(), cpu: None }
    }

    /// The meter of a case that has been on hold since `pause`, while other cases ran.
    #[cfg(unix)]
    pub fn resumed(&self, pause: Instant) -> Self {
        Self { last_tick: self.last_tick + pause.elapsed(), cpu: None, ..*self }
    }

    /// This must be called often, as a long gap is taken for Ctrl-Z.
    pub fn check(&mut self, group: ProcessGroup) -> Option<Excess> {
        let (passed, tick) = (self.last_tick.elapsed(), TICK.min(self.limit / 10));
        if passed < tick {
            return None;
        }
        self.last_tick = Instant::now();
        let usage = group.usage();
        self.charge(passed.min(tick + TICK), usage);
        if usage.bytes > self.max_bytes {
            return Some(Excess::Memory);
        }
        (self.charged >= self.limit).then_some(Excess::Time)
    }

    fn charge(&mut self, passed: Duration, Usage { cpu, is_ready, .. }: Usage) {
        let (used, still) = match self.cpu {
            Some((before, still)) if before == cpu => (Duration::ZERO, still + passed),
            Some((before, _)) => (cpu.saturating_sub(before), Duration::ZERO),
            None => (passed, Duration::ZERO),
        };
        self.cpu = Some((cpu, still));
        let is_asleep = still > ASLEEP_AFTER && !is_ready;
        self.charged += if is_asleep { passed } else { used.clamp(passed / MAX_SLOWDOWN, passed) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_and_sleep_are_charged_but_not_a_busy_machine() {
        let ms = Duration::from_millis;
        // Ten ticks of 300 ms, each with so many milliseconds on a processor.
        for (used, is_ready, charged) in [
            (300, true, 3000),
            (900, false, 3000),
            (30, false, 300 + 9 * 30),
            (0, true, 300 + 9 * 15),
            (0, false, 3000),
        ] {
            let mut meter = Meter::start(Duration::MAX, u64::MAX);
            for tick in 0..10 {
                meter.charge(ms(300), Usage { cpu: ms(tick * used), is_ready, ..Usage::default() });
            }
            assert_eq!(meter.charged, ms(charged), "{used} {is_ready}");
        }
    }
}
