//! A line of moves as numbered text.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Form, Lines, MoveNumber, Movetext};
use crate::Game;
use crate::record::line::play_line;
use crate::record::{LineError, Recordable};

impl<P: Recordable> Game<P> {
    /// A line from the position on the board, such as an engine's, numbered on from the game's
    /// moves: `12... Nf6 13. e5`.
    ///
    /// # Errors
    /// At the first illegal move. A null move is not one, nor is a move after the game's end.
    pub fn notate_line(
        &self,
        moves: impl IntoIterator<Item = P::Move>,
    ) -> Result<String, LineError<P>> {
        let mut number = MoveNumber::at_start(self.start(), self.counters.move_number);
        for pair in self.positions().windows(2) {
            number = number.next(pair[0].turn(), pair[1].turn());
        }
        numbered_line(self.position(), MoveNumber { after_huff: false, ..number }, moves)
    }
}

pub(in crate::record) fn numbered_line<P: Recordable>(
    start: &P,
    mut number: MoveNumber,
    moves: impl IntoIterator<Item = P::Move>,
) -> Result<String, LineError<P>> {
    let one_line = Lines::new(Vec::new(), usize::MAX);
    let mut text = Movetext::new(one_line, Form::Lossless, P::Notation::default());
    play_line(start, moves, |before, mv, after| {
        text.number(number);
        text.token(before, mv, after);
        number = number.next(before.turn(), after.turn());
    })?;
    Ok(text.lines.finish())
}
