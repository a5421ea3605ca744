//! Writing moves in SAN and long algebraic.

use core::hint::select_unpredictable;

use board_core::Square;
use board_core::internal::Text;

use super::{Judge, Language};
use crate::movegen::castling_text;
use crate::position::{Code, pattern};
use crate::{IllegalMove, Move, Position, Role};

/// How a move is written.
///
/// ```
/// use chess_rules::{Language, Position, Style};
///
/// let (position, mv) = (Position::start(), "g1f3".parse()?);
/// assert_eq!(position.notate_with(mv, Style::LONG)?, "Ng1-f3");
/// assert_eq!(position.notate_with(mv, Style::SAN.language(Language::Czech))?, "Jf3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    long: bool,
    pub(crate) language: Language,
}

impl Style {
    /// Standard algebraic notation in English, as in PGN: `Nf3`, `exd5`. The default.
    pub const SAN: Style = Style { long: false, language: Language::English };
    /// Long algebraic notation in English: `Ng1-f3`, `e4xd5`.
    pub const LONG: Style = Style { long: true, ..Style::SAN };

    /// The same style with the piece letters of `language`.
    #[must_use]
    pub const fn language(self, language: Language) -> Style {
        Style { language, ..self }
    }
}

/// A move as [`Position::notate`] writes it. It needs no allocator, and dereferences to `str`.
// The longest, `e7xd8=♕+`, has 10 bytes, and `push_some` needs 8 after a figurine's 3.
pub type MoveText = board_core::MoveText<16>;

impl Position {
    /// A legal move in SAN, with `+` or `#`.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let position: Position = "7k/8/6K1/8/8/8/8/R7 w - -".parse()?;
    /// assert_eq!(position.notate("a1a8".parse()?)?, "Ra8#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Says why any other move is illegal.
    #[doc(alias("San", "SanPlus", "from_move", "display_san_move"))]
    #[inline]
    pub fn notate(&self, mv: Move) -> Result<MoveText, IllegalMove> {
        self.notate_with(mv, Style::SAN)
    }

    /// [`notate`](Self::notate) in another style.
    ///
    /// # Errors
    /// As for `notate`.
    pub fn notate_with(&self, mv: Move, style: Style) -> Result<MoveText, IllegalMove> {
        let mut text = Text::new();
        if self.is_plainly_legal(mv) {
            push_plain(self, &mut text, mv, self.theirs.contains(mv.to()), style);
            if !self.plain_move_gives_check(mv) {
                return Ok(text.finish());
            }
        } else {
            self.validate(mv)?;
            push_move(self, &mut text, mv, style);
        }
        text.push_str(self.check_mark(mv));
        Ok(text.finish())
    }

    /// The SAN of a record's move that leads to `after`, as the first so many of eight bytes;
    /// `None` unless it is a plain move or capture without check. Nothing is validated.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn plain_san(&self, mv: Move, after: &Position) -> Option<([u8; 8], usize)> {
        let is_special = mv.is_null() || mv.is_promotion() || self.castling_side(mv).is_some();
        (!is_special && !after.is_check())
            .then(|| plain_bytes(self, mv, self.theirs != after.ours, Style::SAN))
    }

    fn check_mark(&self, mv: Move) -> &'static str {
        let after: Position = self.after(mv);
        match after.is_check() {
            false => "",
            true if after.count_moves() == 0 => "#",
            true => "+",
        }
    }
}

/// Writes a legal move, all but its check mark.
#[inline(never)]
pub(crate) fn push_move(position: &impl Judge, text: &mut Text<16>, mv: Move, style: Style) {
    match position.board().castling_side(mv) {
        Some(side) => text.push_str(castling_text(side)),
        None => push_plain(position, text, mv, position.board().is_capture(mv), style),
    }
    if let Some(role) = mv.promotion() {
        text.push(b'=');
        push_letter(text, style.language.letter(role));
    }
}

#[inline(always)]
fn push_plain(position: &impl Judge, text: &mut Text<16>, mv: Move, takes: bool, style: Style) {
    if style.language == Language::Figurine
        && let Some(role) = position.board().role_at(mv.from()).filter(|&role| role != Role::Pawn)
    {
        push_letter(text, style.language.letter(role));
    }
    let (bytes, count) = plain_bytes(position, mv, takes, style);
    text.push_some(bytes, count);
}

/// A move's text between a figurine and a promotion, as the first so many of eight bytes.
#[cfg_attr(not(debug_assertions), inline(always))]
fn plain_bytes(position: &impl Judge, mv: Move, takes: bool, style: Style) -> ([u8; 8], usize) {
    let (from, to, mover) = (mv.from(), mv.to(), position.board().board.code_at(mv.from()));
    let (role, is_pawn) = (mover.role().unwrap_or(Role::Pawn), mover == Code::PAWN);
    let (file, rank) =
        if style.long { (true, true) } else { disambiguation(position, mover, from, to) };
    let figurine = style.language == Language::Figurine;
    // Which parts a move has is too random to branch on, so they are gathered in a register.
    let (mut bytes, mut count) = (0_u64, 0);
    for (wanted, part) in [
        (true, to.rank().to_char()),
        (true, to.file().to_char()),
        (takes | style.long, if takes { 'x' } else { '-' }),
        (rank, from.rank().to_char()),
        (file | (takes & is_pawn), from.file().to_char()),
        (!is_pawn & !figurine, style.language.ascii().letter(role)),
    ] {
        bytes = select_unpredictable(wanted, bytes << 8 | part as u64, bytes);
        count += usize::from(wanted);
    }
    (bytes.to_le_bytes(), count)
}

/// Whether the file and the rank of `from` are needed to tell the piece from its like.
#[inline(always)]
fn disambiguation(position: &impl Judge, mover: Code, from: Square, to: Square) -> (bool, bool) {
    let Position { board, ours, .. } = position.board();
    let alike = (board.by_role(mover.role().unwrap_or(Role::Pawn)) & *ours) - board.pawns() - from;
    let mut rivals = alike & pattern(position.board().turn(), mover, to);
    if rivals.any() {
        let may_go = |&rival: &Square| position.judge(Move::new(rival, to)).is_ok();
        rivals = rivals.iter().filter(may_go).collect();
    }
    let rank = (rivals & from.file()).any();
    (rivals.any() & (!rank | (rivals & from.rank()).any()), rank)
}

pub(crate) fn push_letter(text: &mut Text<16>, letter: char) {
    text.push_str(letter.encode_utf8(&mut [0; 4]));
}
