//! Chooses how many copies of the kernel are compiled. `src/partition/dispatch.rs` has them.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(few_kernels)");
    // The tests must build quickly, and the page must stay small.
    let is = |name, value| env::var(name).is_ok_and(|found| found == value);
    if is("PROFILE", "debug") || is("CARGO_CFG_TARGET_FAMILY", "wasm") {
        println!("cargo::rustc-cfg=few_kernels");
    }
}
