//! Every kind of public call, from another crate, on a small stack and on every back end.
//!
//! An overflow aborts the run, and names the thread: the test and its back end.

mod both;
mod chess;
mod dama;
mod variants;

use std::thread;

const STACK_BYTES: usize = 512 << 10;

fn on_a_small_stack(calls: fn()) {
    let test: String = thread::current().name().unwrap_or_default().to_owned();
    board_core::internal::on_every_backend(|backend| {
        let small = thread::Builder::new().name(format!("{test} on {backend}"));
        small.stack_size(STACK_BYTES).spawn(calls).unwrap().join().unwrap();
    });
}

/// Makes a test of each call.
macro_rules! tests {
    ($($name:ident: $calls:expr;)*) => {
        $(#[test]
        fn $name() {
            crate::on_a_small_stack(|| $calls);
        })*
    };
}
use tests;
