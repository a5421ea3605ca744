//! Whether a side can still mate.

mod budget;
mod cases;
mod random;
mod soundness;

use chess_rules::proof::{Budget, Verdict};
use chess_rules::{Color, FenOptions, Move, Position};

/// The position of a FEN or X-FEN.
fn at(fen: &str) -> Position {
    Position::from_fen_with(fen, FenOptions::new().chess960(true)).unwrap()
}

fn after(mut position: Position, mv: Move) -> Position {
    position.play(mv).unwrap();
    position
}

fn has_won(position: &Position, color: Color) -> bool {
    position.turn() != color && position.is_checkmate()
}

/// The answer, if there is one, after checking that a yes replays to mate.
fn answer(position: &Position, color: Color, budget: Budget) -> Option<bool> {
    match position.can_mate(color, budget) {
        Verdict::Yes(line) => {
            assert!(
                has_won(&line.into_iter().fold(*position, after), color),
                "{color} in {position}"
            );
            Some(true)
        }
        Verdict::No => Some(false),
        Verdict::Unknown => None,
    }
}
