use std::time::Duration;

use crate::contest::{harness::*, language::Language};

pub static HARNESS: Harness = Harness {
    time_limit: Duration::from_secs(2),
    is_fresh: false,
    entry: "doUserImplementation",
    query: "query",
    takes_array: true,
    cpp: Cpp {
        dialect: &[
            "-std=gnu++14",
            "-Wnarrowing",
            "-Werror=c++11-narrowing",
            "-Werror=c++23-extensions",
            "-Werror=c++2b-extensions",
        ],
        has_clang: false,
        takes_c: false,
        entries: &["Z20doUserImplementationPi", "?doUserImplementation@@YAXQEAH@Z"],
        queries: &["Z5queryPi", "Z5queryPKi"],
        const_query: Some("Z5queryPKi"),
    },
    java: JavaNames {
        class: "UserSolution",
        file: "UserSolution.java",
        judge: ("Solution", include_str!("Solution.java")),
    },
    adapters: &[
        Adapter {
            language: Language::Cpp,
            signature: "void doUserImplementation(int guess[])",
            source: include_str!("adapter.h"),
        },
        Adapter {
            language: Language::Java,
            signature: "class UserSolution { public void doUserImplementation(int guess[]) }",
            source: include_str!("Adapter.java"),
        },
        Adapter {
            language: Language::Python,
            signature: "def doUserImplementation(guess)",
            source: include_str!("adapter.py"),
        },
    ],
    // These are the site's usual limits. Those of this problem are not published.
    site: Some(Site {
        room: Room { stack_bytes: 1 << 20, memory_bytes: 256 << 20 },
        cases: 50,
        seconds: |language| match language {
            Language::Cpp => 1,
            Language::Java => 2,
            _ => 4,
        },
        cpp: "C++14",
        java: "8",
        python: "3.7",
    }),
};
