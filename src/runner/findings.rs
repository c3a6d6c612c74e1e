//! What a run shows beyond its verdicts.

use std::time::Duration;

use super::child::Ending;
use crate::{game::Code, judge::Place};

/// What a submission or program used, and what the contest's site might not take.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// The CPU time of all its processes.
    pub cpu: Option<Duration>,
    /// The most memory that one of them held.
    pub peak_bytes: Option<u64>,
    /// The deepest stack of a C++ submission.
    pub stack_bytes: Option<u64>,
    /// The CPU time of a submission's set-up and 50 average cases, as in the contest.
    pub contest_cpu: Option<Duration>,
    /// The reasons why it may fail on the contest's site.
    pub warnings: Vec<Warning>,
}

/// A reason why a submission may fail on the contest's site, whatever its verdicts here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(crate) Remark, pub(crate) Option<Place>);

/// Something to say about a submission. Those with no [kind](Warning::kind) are only notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// It has its own `main`, or its own function of this name.
    PastedJudge(&'static str),
    ConstQuery,
    OddSpace,
    NoReturn,
    PrivateConstant,
    PrivateEntry(&'static str),
    ClassName(&'static str),
    ForeignImport,
    /// It needs something newer than this version of its language, as the compiler says.
    Newer(String, String),
    /// The compiler at hand cannot tell whether it builds as this version of its language.
    Unchecked(String),
    Library(String),
    /// The depth, where it can be measured.
    Stack(Option<u64>),
    Memory(u64),
    /// It declares so many bytes of globals, and uses far fewer.
    UnusedGlobals(u64),
    Time {
        used: Duration,
        limit: Duration,
        /// Whether the site's runtime may be much faster.
        is_a_guide: bool,
    },
    /// The last of these secrets fails after the others, and passes alone.
    CarriedState(Vec<Code>),
    CompilerSays(String),
    NoSanitizers,
    NoDebugChecks,
    Package,
    OtherFile(String),
}

impl Findings {
    pub(super) fn add(&mut self, process: Ending) {
        *self.cpu.get_or_insert_default() += process.cpu;
        self.peak_bytes = self.peak_bytes.max(Some(process.peak_bytes).filter(|&bytes| bytes > 0));
    }

    /// Adds what another run of the same player has shown. It is no part of the API.
    #[doc(hidden)]
    pub fn merge(&mut self, other: Self) {
        self.cpu = self.cpu.into_iter().chain(other.cpu).reduce(|one, other| one + other);
        self.peak_bytes = self.peak_bytes.max(other.peak_bytes);
        self.stack_bytes = self.stack_bytes.max(other.stack_bytes);
        self.contest_cpu = self.contest_cpu.max(other.contest_cpu);
        for warning in other.warnings {
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }
}

impl Warning {
    /// One of `build`, `library`, `stack`, `memory`, `time`, `carried-state` and `unchecked`.
    pub fn kind(&self) -> &'static str {
        self.0.kind().unwrap_or("note")
    }

    /// The secrets that show it when judged in this order, if it needs certain ones.
    pub fn secrets(&self) -> &[Code] {
        if let Remark::CarriedState(secrets) = &self.0 { secrets } else { &[] }
    }
}

impl Remark {
    pub(super) fn kind(&self) -> Option<&'static str> {
        Some(match self {
            Self::PastedJudge(_)
            | Self::ConstQuery
            | Self::OddSpace
            | Self::NoReturn
            | Self::PrivateConstant
            | Self::PrivateEntry(_)
            | Self::ClassName(_)
            | Self::ForeignImport
            | Self::Newer(..) => "build",
            Self::Unchecked(_) => "unchecked",
            Self::Library(_) => "library",
            Self::Stack(_) => "stack",
            Self::Memory(_) | Self::UnusedGlobals(_) => "memory",
            Self::Time { .. } => "time",
            Self::CarriedState(_) => "carried-state",
            Self::CompilerSays(_)
            | Self::NoSanitizers
            | Self::NoDebugChecks
            | Self::Package
            | Self::OtherFile(_) => {
                return None;
            }
        })
    }
}
