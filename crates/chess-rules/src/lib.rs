//! The rules of chess and Chess960: fast legal moves, whole games, SAN, FEN, PGN and proofs of dead positions.

#![no_std]
#![forbid(unsafe_code)]
