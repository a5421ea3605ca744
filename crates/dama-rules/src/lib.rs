//! The rules of dáma (Czech draughts, with huffing) and of English, Russian, Brazilian and Pool draughts: fast legal moves, whole games, PDN and an endgame solver.

#![no_std]
#![forbid(unsafe_code)]
