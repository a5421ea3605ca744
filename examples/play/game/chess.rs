//! Chess and its variants at the terminal.

use board_core::{Bitboard, Game, Square};
use board_examples::{GameKind, Language, text};
use chess_rules::{IllegalMove, ParseMoveError, Role, Style, variant};

use super::{Played, Reading, Shortlist};
use crate::chess_aids::ChessAids;
use crate::endgames::Endgames;
use crate::rules::endings;
use crate::words::spelling;

/// Players' words are understood as in the variants, of which chess is one.
impl Played for chess_rules::Position {
    const EXTENSION: &str = "pgn";

    fn kind(&self) -> GameKind {
        GameKind::Chess { chess960: self.is_chess960() }
    }

    fn read_move(&self, text: &str, language: Language) -> Reading<Self::Move> {
        match variant::Position::from(*self).read_move(text, language) {
            Reading::Move(mv) => mv.to_chess().map_or(Reading::NoMove, Reading::Move),
            Reading::Promotion(moves) => {
                Reading::Promotion(moves.into_iter().filter_map(variant::Move::to_chess).collect())
            }
            Reading::Unclear(meant) => Reading::Unclear(meant),
            Reading::Refused { reason, meant } => Reading::Refused { reason, meant },
            Reading::Hops(_) | Reading::NoMove => Reading::NoMove,
        }
    }

    fn choose(promotions: &[Self::Move], answer: &str, language: Language) -> Option<Self::Move> {
        let role: Role = named_role(answer, language)?;
        promotions.iter().copied().find(|mv| mv.promotion() == Some(role))
    }

    fn write_move(&self, mv: Self::Move, language: Language) -> Option<String> {
        Some(self.notate_with(mv, Style::SAN.language(language)).ok()?.to_string())
    }

    fn special_move(&self, mv: Self::Move, language: Language) -> Option<String> {
        variant::Position::from(*self).special_move(mv.into(), language)
    }

    fn destinations(&self, from: Square) -> Bitboard {
        self.destinations(from)
    }

    fn why_immovable(&self, from: Square) -> Option<IllegalMove> {
        self.move_between(from, from).err().filter(|_| !self.by_color(self.turn()).contains(from))
    }

    fn is_check(&self) -> bool {
        self.is_check()
    }

    fn why_ended(&self, reason: Self::Reason, language: Language) -> Option<String> {
        endings::in_chess(reason.into(), language)
    }

    fn look_up(game: &Game<Self>, _: &Endgames, aids: &ChessAids) -> Option<Shortlist<Self::Move>> {
        aids.look_up(game.position())
    }
}

impl Played for variant::Position {
    const EXTENSION: &str = "pgn";

    fn kind(&self) -> GameKind {
        GameKind::of(self.variant(), self.is_chess960())
    }

    fn read_move(&self, text: &str, language: Language) -> Reading<Self::Move> {
        let readings: Vec<String> = match spelling::castlings(text) {
            [] if self.parse_move_in(text, language).is_ok() => vec![text.into()],
            [] if spelling::says_drop(text) => spelling::drop_move(text).into_iter().collect(),
            [] => with_movers(self, spelling::chess_move(text)),
            ways => ways.iter().map(|&way| way.into()).collect(),
        };
        let read = |text: &String| self.parse_move_in(text, language).ok();
        match (&readings.iter().filter_map(read).collect::<Vec<_>>()[..], readings.first()) {
            (&[mv], _) => Reading::Move(mv),
            ([], None) => Reading::NoMove,
            ([], Some(spelt)) => why_not(self, spelt, language),
            (moves, _) => Reading::Unclear(names(self, moves.iter().copied(), language)),
        }
    }

    fn choose(promotions: &[Self::Move], answer: &str, language: Language) -> Option<Self::Move> {
        let role: Role = named_role(answer, language)?;
        promotions.iter().copied().find(|mv| mv.promotion() == Some(role))
    }

    fn write_move(&self, mv: Self::Move, language: Language) -> Option<String> {
        Some(self.notate_with(mv, Style::SAN.language(language)).ok()?.to_string())
    }

    fn special_move(&self, mv: Self::Move, language: Language) -> Option<String> {
        let castling = self.castling_side(mv).map(|_| text!(language, "castling", "rošáda"));
        castling
            .or(self.is_en_passant(mv).then(|| text!(language, "en passant", "braní mimochodem")))
            .or(mv.dropped().map(|_| text!(language, "from the pocket", "ze zásoby")))
    }

    fn destinations(&self, from: Square) -> Bitboard {
        self.destinations(from)
    }

    fn why_immovable(&self, from: Square) -> Option<variant::IllegalMove> {
        if !self.by_color(self.turn()).contains(from) {
            return self.move_between(from, from).err();
        }
        let mut reasons =
            Square::ALL.into_iter().filter_map(|to| self.move_between(from, to).err());
        reasons.find(|reason| matches!(reason, variant::IllegalMove::CaptureOwed { .. }))
    }

    fn is_check(&self) -> bool {
        self.is_check()
    }

    fn why_ended(&self, reason: Self::Reason, language: Language) -> Option<String> {
        endings::in_chess(reason, language)
    }
}

fn names(
    position: &variant::Position,
    moves: impl Iterator<Item = variant::Move>,
    language: Language,
) -> Vec<String> {
    moves.filter_map(|mv| position.write_move(mv, language)).collect()
}

/// The text itself; or if it names only a victim, as `take d5` does, each move that takes it.
fn with_movers(position: &variant::Position, spelt: String) -> Vec<String> {
    let victim: Option<Square> = spelt.strip_prefix('x').and_then(|square| square.parse().ok());
    let takes = |mv: &variant::Move| Some(mv.to()) == victim && position.is_capture(*mv);
    let ends = |mv: variant::Move| Some(format!("{}{}", mv.from()?, mv.to()));
    let mut moves: Vec<String> =
        position.legal_moves().into_iter().filter(takes).filter_map(ends).collect();
    moves.dedup();
    if moves.is_empty() { vec![spelt] } else { moves }
}

fn why_not(position: &variant::Position, text: &str, language: Language) -> Reading<variant::Move> {
    use variant::IllegalMove::{Chess, PromotionMissing};
    use variant::ParseMoveError::Illegal;
    let read = |text: String| position.parse_move_in(&text, language).ok();
    let error: variant::ParseMoveError = match position.parse_move_in(text, language) {
        Ok(mv) => return Reading::Move(mv),
        Err(error) => error,
    };
    let mut meant: Vec<variant::Move> = Vec::new();
    match error {
        variant::ParseMoveError::Chess(ParseMoveError::Syntax) => return Reading::NoMove,
        variant::ParseMoveError::Chess(_) if !text.contains(|c: char| c.is_ascii_digit()) => {
            return Reading::NoMove;
        }
        Illegal(Chess(IllegalMove::PromotionMissing) | PromotionMissing) => {
            let queening = read(format!("{}♕", text.trim_end_matches(['+', '#', '!', '?'])));
            let choice = queening.and_then(|mv| position.move_between(mv.from()?, mv.to()).ok());
            if let Some(variant::MoveChoice::Promotion(moves)) = choice {
                return Reading::Promotion(moves.to_vec());
            }
        }
        // A small b or d is a pawn's file, but a child may mean the bishop or the dáma. A pawn's
        // move is as likely, so this is only suggested.
        Illegal(Chess(IllegalMove::NoSuchPiece { role: Role::Pawn, .. })) => {
            let parts = text.split_at_checked(1);
            meant.extend(parts.and_then(|(first, rest)| read(first.to_uppercase() + rest)));
        }
        _ => {}
    }
    meant.extend(spelling::drop_move(text).and_then(read));
    let reason: String = language.localize(error).to_string();
    Reading::Refused { reason, meant: names(position, meant.into_iter(), language) }
}

/// The piece that an answer names by its last word or by its letter: `na dámu`, `q`.
fn named_role(answer: &str, language: Language) -> Option<Role> {
    if answer.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let word: &str = answer.split_whitespace().last()?.trim_start_matches('=');
    let symbol: String = spelling::figurine(word).map_or_else(|| word.to_uppercase(), Into::into);
    let is_named = |role: &Role| {
        [language, Language::Figurine].iter().any(|it| symbol.chars().eq([it.letter(*role)]))
    };
    Role::ALL.into_iter().find(is_named)
}
