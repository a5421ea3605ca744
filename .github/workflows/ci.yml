name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile default
      - run: .ci/run

  slow-tests:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal
      - run: cargo test --release -p dama-rules --all-features --tests -- --ignored
      - run: cargo test --release -p chess-rules --all-features --test variants -- --ignored material::
      - run: sudo apt-get update && sudo apt-get install -y gnuchess-book
      - run: GNU_CHESS_BOOK=/usr/share/games/gnuchess/book.bin cargo test -p chess-rules --test book -- --ignored

  miri:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      # Miri's CPU has just the features that the build names.
      RUSTFLAGS: -C target-feature=+popcnt,+lzcnt,+bmi1,+bmi2,+avx2
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install nightly --profile minimal --component miri,rust-src
      - run: cargo +nightly miri test -p board-core --test arch
      - run: cargo +nightly miri test -p board-core --lib arch

  arm:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      CARGO_BUILD_TARGET: aarch64-unknown-linux-gnu
      CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER: aarch64-linux-gnu-gcc
      CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER: qemu-aarch64 -L /usr/aarch64-linux-gnu
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
      - run: rustup toolchain install stable --profile default --target aarch64-unknown-linux-gnu
      - run: cargo clippy -p board-core -p chess-rules -p dama-rules -- -D warnings
      # In release, where NEON is the default.
      - run: cargo test --release -p board-core --lib --test arch
      - run: cargo test --release -p chess-rules --features variants --test rules --test variants
      - run: cargo test --release -p dama-rules --test moves

  portability:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.89 --profile minimal --target wasm32-unknown-unknown,aarch64-unknown-linux-gnu
      - run: cargo +1.89 test -p board-core -p chess-rules -p dama-rules --all-features
      # Not table-files, whose compression would need a C compiler for each target.
      - run: cargo +1.89 build -p chess-rules -p dama-rules --features serde --target wasm32-unknown-unknown --target aarch64-unknown-linux-gnu
      - run: cargo +1.89 build -p chess-rules -p dama-rules --no-default-features --target wasm32-unknown-unknown --target aarch64-unknown-linux-gnu

  wasm:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: .ci/wasm/run
      - run: .ci/wasm/run
        env:
          RUSTFLAGS: -C target-feature=+simd128
