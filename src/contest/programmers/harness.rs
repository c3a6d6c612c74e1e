use std::time::Duration;

use crate::contest::{harness::*, language::Language};

pub static HARNESS: Harness = Harness {
    time_limit: Duration::from_secs(10),
    is_fresh: true,
    entry: "solution",
    query: "submit",
    takes_array: false,
    cpp: Cpp {
        dialect: &["-std=gnu++17"],
        has_clang: true,
        takes_c: true,
        entries: &["Z8solutioni", "?solution@@YAHH@Z", "solution"],
        queries: &["Z6submitB5cxx11i", "Z6submiti", "submit"],
        const_query: None,
    },
    java: JavaNames {
        class: "Solution",
        file: "Solution.java",
        judge: ("NumballCaller", include_str!("NumballCaller.java")),
    },
    adapters: &[
        Adapter {
            language: Language::Cpp,
            signature: "int solution(int n)",
            source: include_str!("adapter.h"),
        },
        Adapter {
            language: Language::Java,
            signature: "class Solution { public int solution(int n, Function<Integer, String> submit) }",
            source: include_str!("Adapter.java"),
        },
        Adapter {
            language: Language::Python,
            signature: "def solution(n, submit)",
            source: include_str!("adapter.py"),
        },
        Adapter {
            language: Language::JavaScript,
            signature: "function solution(n, submit)",
            source: include_str!("adapter.js"),
        },
    ],
    site: None,
};
