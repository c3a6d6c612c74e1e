//! What a child and the processes that it has started are using.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub cpu: Duration,
    /// Whether one of their threads is known to want a processor.
    pub is_ready: bool,
    /// The most memory that one of them holds now, and the most that one is known to have held.
    pub bytes: u64,
    pub peak_bytes: u64,
}

/// A child and all that it starts. On Linux this is the id of their group, and elsewhere the child's.
#[derive(Clone, Copy)]
pub(super) struct ProcessGroup(pub u32);

#[cfg(target_os = "linux")]
impl ProcessGroup {
    pub fn usage(self) -> Usage {
        use std::{fs, path::Path};

        /// The fields of `stat` that follow the name, which may hold spaces.
        fn stat(folder: &Path) -> Vec<String> {
            let stat = fs::read_to_string(folder.join("stat")).unwrap_or_default();
            stat.rsplit(") ").next().unwrap_or_default().split(' ').map(Into::into).collect()
        }
        let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
        // Ids are given out in a circle, so the members' lie between the guard's and the newest.
        let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
        let newest = load.trim().rsplit(' ').next().and_then(|id| id.parse().ok());
        let age = |id: u32| id.wrapping_sub(self.0 + 1);
        let is_newer = |process: &fs::DirEntry| {
            let id = process.file_name().to_string_lossy().parse();
            id.is_ok_and(|id| age(id) <= age(newest.unwrap_or(self.0)))
        };
        let newer = entries("/proc".as_ref()).filter(is_newer).map(|process| process.path());
        let mut usage = Usage::default();
        for folder in newer.filter(|it| stat(it).get(2) == Some(&self.0.to_string())) {
            // Its own time and that of its ended children, in hundredths of a second.
            let times = stat(&folder).into_iter().skip(11).take(4).flat_map(|it| it.parse::<u64>());
            usage.cpu += Duration::from_millis(10 * times.sum::<u64>());
            usage.is_ready |= entries(&folder.join("task")).any(|it| stat(&it.path())[0] == "R");
            let status = fs::read_to_string(folder.join("status")).unwrap_or_default();
            let kibibytes = |key| status.split_once(key)?.1.split_whitespace().next()?.parse().ok();
            usage.bytes = usage.bytes.max(kibibytes("VmRSS:").unwrap_or(0) << 10);
            usage.peak_bytes = usage.peak_bytes.max(kibibytes("VmHWM:").unwrap_or(0) << 10);
        }
        usage
    }
}

#[cfg(not(target_os = "linux"))]
impl ProcessGroup {
    pub fn usage(self) -> Usage {
        use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

        const MAX_GENERATIONS: usize = 64;
        let (mut system, wanted) = (System::new(), ProcessRefreshKind::nothing());
        system.refresh_processes_specifics(ProcessesToUpdate::All, false, wanted);
        let is_member = |&id: &Pid| {
            let ancestors = std::iter::successors(Some(id), |&id| system.process(id)?.parent());
            ancestors.take(MAX_GENERATIONS).any(|id| id.as_u32() == self.0)
        };
        let members: Vec<Pid> = system.processes().keys().copied().filter(is_member).collect();
        let wanted = wanted.with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), false, wanted);
        let mut usage = Usage::default();
        for process in members.iter().filter_map(|&id| system.process(id)) {
            usage.cpu += Duration::from_millis(process.accumulated_cpu_time());
            usage.bytes = usage.bytes.max(process.memory());
        }
        Usage { peak_bytes: usage.bytes, ..usage }
    }
}
