//! The choice of vector instructions, made once at run time.

use std::{env, sync::LazyLock};

use fearless_simd::Level;

/// The fastest level, or the one that `NUMBALL_SIMD` names if this CPU has it.
static CHOSEN: LazyLock<(&str, Level)> = LazyLock::new(|| {
    let levels = available();
    let wanted = env::var("NUMBALL_SIMD").unwrap_or_default();
    *levels.iter().find(|(name, _)| name.eq_ignore_ascii_case(&wanted)).unwrap_or(&levels[0])
});

/// The name of the vector instructions in use: `avx512`, `avx2`, `sse4.2`, `neon`, `simd128` or
/// `portable`.
///
/// The environment variable `NUMBALL_SIMD` selects any of these that the CPU has. All give the
/// same results.
pub fn vector_level() -> &'static str {
    CHOSEN.0
}

pub(super) fn chosen() -> Level {
    CHOSEN.1
}

/// Every level that this CPU runs, fastest first.
pub(super) fn available() -> Vec<(&'static str, Level)> {
    let levels = [
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("avx512", Level::new().as_avx512().map(Level::Avx512)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("avx2", Level::new().as_avx2().map(Level::Avx2)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("sse4.2", Level::new().as_sse4_2().map(Level::Sse4_2)),
        #[cfg(target_arch = "aarch64")]
        ("neon", Level::new().as_neon().map(Level::Neon)),
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        ("simd128", Level::new().as_wasm_simd128().map(Level::WasmSimd128)),
        // What every processor of the target has, such as SSE2.
        ("portable", Some(Level::baseline())),
    ];
    levels.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
}
