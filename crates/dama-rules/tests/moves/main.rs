//! Positions, moves and notation, through the public API.

mod perft;
