//! The letters and digits of the coordinates, as lines for a round pen.
//!
//! Each is 10 wide and centred on the origin. Digits and tall letters reach from -9 to 9.

/// The path data of the letters `a` to `h`.
pub(super) const LETTERS: [&str; 8] = [
    "M5-3V9M5 3a5 6 0 1 0-10 0A5 6 0 1 0 5 3",
    "M-5-9V9M5 3a5 6 0 1 0-10 0A5 6 0 1 0 5 3",
    "M4.5-1.2a5.5 6 0 1 0 0 8.4",
    "M5-9V9M5 3a5 6 0 1 0-10 0A5 6 0 1 0 5 3",
    "M-5 2.7H5a5.1 6 0 1 0-1.2 4.3",
    "M-1 9V-5q0-5 5.5-4M-4.5-2.5H4",
    "M5-3V9c0 6-7 6-9.5 3.5M5 2.5a5 5.5 0 1 0-10 0 5 5.5 0 1 0 10 0",
    "M-5-9V9M-5 2c1-6.5 10-7 10 0v7",
];

/// The path data of the digits `0` to `9`.
pub(super) const DIGITS: [&str; 10] = [
    "M5 0c0-12-10-12-10 0S5 12 5 0",
    "M-3.5-5.5 1.5-9V9",
    "M-5-5c1-6 11-5 9.5 1.5C3.5 0-2 4-5 9H5",
    "M-4.5-7C-1-11 5-9 4.5-4.5 4.3-2 2-.5-1-.5 7-.5 6.5 9 0 9q-3.5 0-5-2.5",
    "M3 9V-9L-5.5 4h11",
    "M4.5-9h-8l-1 8C1-4 5-1 5 3.5 5 9.5-2 10.5-5 7",
    "M3.5-8.5C-2-10.5-5-5-5 3.5a5 5.5 0 1 0 10 0 5 5.5 0 1 0-10 0",
    "M-5-9H5L-2 9",
    "M0-1a4.3 4 0 1 0 0-8 4.3 4 0 1 0 0 8A5 5 0 1 0 0 9 5 5 0 1 0 0-1",
    "M-3.5 8.5C2 10.5 5 5 5-3.5a5 5.5 0 1 0-10 0 5 5.5 0 1 0 10 0",
];
