//! The copies of the kernel. Each takes long to compile, so only those that matter are made.
//!
//! Every vector level has one copy for codes of any length. The levels of today's processors also
//! have one for each common length, unless `build.rs` asks for few.

use super::layout::Shape;
use crate::game::MAX_LENGTH;

/// The `N` of the copy for any length.
pub(super) const ANY: usize = MAX_LENGTH + 1;

/// Runs a body with the board's vector level, and with a constant `N` to size arrays by.
///
/// For the listed lengths `N` is the length plus one, so loops unroll and their arrays become
/// registers. Otherwise it is [`ANY`], which is merely large enough.
macro_rules! specialise {
    ($board:expr, |$simd:ident, $n:ident| $body:expr) => {{
        #[cfg(few_kernels)]
        let result = specialise!($board, $simd, $n, $body, 4);
        #[cfg(not(few_kernels))]
        let result = specialise!($board, $simd, $n, $body, 3 4 5 6);
        result
    }};
    ($board:expr, $simd:ident, $n:ident, $body:expr, $($length:literal)*) => {
        match ($board.shape.length, $board.level) {
            $(
                #[cfg(target_arch = "x86_64")]
                ($length, fearless_simd::Level::Avx512($simd)) => {
                    const $n: usize = $length + 1;
                    fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body)
                }
                #[cfg(target_arch = "x86_64")]
                ($length, fearless_simd::Level::Avx2($simd)) => {
                    const $n: usize = $length + 1;
                    fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body)
                }
                #[cfg(any(target_arch = "aarch64", target_family = "wasm"))]
                ($length, level) => {
                    const $n: usize = $length + 1;
                    fearless_simd::dispatch!(level, $simd => $body)
                }
            )*
            (_, level) => {
                const $n: usize = $crate::partition::dispatch::ANY;
                fearless_simd::dispatch!(level, $simd => $body)
            }
        }
    };
}

/// Runs a body that needs no vectors, with `size` as a constant if it is one of those listed.
macro_rules! unroll {
    ($value:expr, [$($common:literal),*], |$size:ident| $body:expr) => {
        match $value {
            $($common => {
                let $size: usize = $common;
                $body
            })*
            $size => $body,
        }
    };
}

pub(super) use {specialise, unroll};

/// `shape`, with its length as a constant if `N` tells it.
#[inline(always)]
pub(super) fn specialised<const N: usize>(shape: Shape) -> Shape {
    Shape { length: if N < ANY { N - 1 } else { shape.length }, ..shape }
}
