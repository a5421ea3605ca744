//! The little that a game at the terminal must know of chess, of its variants or of dáma.

use board_core::diagram::Drawable;
use board_core::record::Recordable;
use board_core::{Bitboard, Game, GameError, Square};
use board_examples::{GameKind, Language, text};
use chess_rules::{IllegalMove, Role, Style, variant};

use crate::endgames::Endgames;
use crate::engine::Evaluate;
use crate::vocabulary::{spelt_castling, spelt_drop, spelt_move};

pub(crate) trait Played: Recordable + Drawable + Evaluate {
    /// That of a record's file.
    const EXTENSION: &str;

    /// The `GAME` argument that this position is played under.
    fn kind(&self) -> GameKind;

    fn read_move(&self, text: &str, language: Language) -> Result<Self::Move, GameError<Self>>;

    /// `None` if the move is illegal.
    fn write_move(&self, mv: Self::Move, language: Language) -> Option<String>;

    /// The moves that a player may have meant by a text that was refused.
    fn likely_moves(&self, text: &str, language: Language) -> Vec<Self::Move>;

    /// The name of a move that would puzzle a beginner.
    fn special_move(&self, _: Self::Move, _: Language) -> Option<String> {
        None
    }

    fn destinations(&self, from: Square) -> Bitboard;

    /// Why no move starts on `from`, if the rules have one reason for all.
    fn why_immovable(&self, from: Square) -> Option<Self::IllegalMove>;

    fn is_check(&self) -> bool {
        false
    }

    fn huffed_by(_: Self::Move) -> Option<Square> {
        None
    }

    /// Works out what the rules need in order to judge the game as it now stands.
    fn prove(_: &mut Game<Self>, _: &mut Endgames) {}

    /// A move that is proved to win.
    fn winning_move(&self, _: &Endgames) -> Option<Self::Move> {
        None
    }
}

/// Players' words are understood as in the variants, of which chess is one.
impl Played for chess_rules::Position {
    const EXTENSION: &str = "pgn";

    fn kind(&self) -> GameKind {
        GameKind::Chess { chess960: self.is_chess960() }
    }

    fn read_move(&self, text: &str, language: Language) -> Result<Self::Move, GameError<Self>> {
        Ok(self.parse_move_in(refused_castling(&(*self).into(), text).unwrap_or(text), language)?)
    }

    fn write_move(&self, mv: Self::Move, language: Language) -> Option<String> {
        Some(self.notate_with(mv, Style::SAN.language(language)).ok()?.to_string())
    }

    fn likely_moves(&self, text: &str, language: Language) -> Vec<Self::Move> {
        let moves = variant::Position::from(*self).likely_moves(text, language);
        moves.into_iter().filter_map(variant::Move::to_chess).collect()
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
}

impl Played for variant::Position {
    const EXTENSION: &str = "pgn";

    fn kind(&self) -> GameKind {
        GameKind::of(self.variant(), self.is_chess960())
    }

    fn read_move(&self, text: &str, language: Language) -> Result<Self::Move, GameError<Self>> {
        Ok(self.parse_move_in(refused_castling(self, text).unwrap_or(text), language)?)
    }

    fn write_move(&self, mv: Self::Move, language: Language) -> Option<String> {
        Some(self.notate_with(mv, Style::SAN.language(language)).ok()?.to_string())
    }

    fn likely_moves(&self, text: &str, language: Language) -> Vec<Self::Move> {
        use variant::IllegalMove::{Chess, PromotionMissing};
        use variant::ParseMoveError::Illegal;
        let read = |text: String| self.parse_move_in(&text, language).ok();
        let mut moves: Vec<Self::Move> = match self.parse_move_in(text, language) {
            Err(Illegal(Chess(IllegalMove::PromotionMissing) | PromotionMissing)) => {
                let queening = read(format!("{}q", text.trim_end_matches(['+', '#', '!', '?'])));
                match queening.and_then(|mv| self.move_between(mv.from()?, mv.to()).ok()) {
                    Some(variant::MoveChoice::Promotion(moves)) => moves.to_vec(),
                    _ => Vec::new(),
                }
            }
            // A small b or d is a pawn's file, but a child may mean the bishop or the dáma.
            Err(Illegal(Chess(IllegalMove::NoSuchPiece { role: Role::Pawn, .. }))) => {
                let parts = text.split_at_checked(1);
                parts
                    .and_then(|(first, rest)| read(first.to_uppercase() + rest))
                    .into_iter()
                    .collect()
            }
            _ => {
                let castlings = spelt_castling(text).iter().map(|&way| way.to_owned());
                castlings.chain([spelt_move(text)]).filter_map(read).collect()
            }
        };
        moves.extend(spelt_drop(text).and_then(read));
        moves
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
}

/// Whoever asks in words for a castling that is illegal is told why, as if they had typed this.
fn refused_castling(position: &variant::Position, text: &str) -> Option<&'static str> {
    let ways: &[&str] = spelt_castling(text);
    ways.first().copied().filter(|_| ways.iter().all(|way| position.parse_move(way).is_err()))
}

impl Played for dama_rules::Position {
    const EXTENSION: &str = "pdn";

    fn kind(&self) -> GameKind {
        GameKind::Dama(self.rules())
    }

    fn read_move(&self, text: &str, _: Language) -> Result<Self::Move, GameError<Self>> {
        Ok(self.parse_move(text)?)
    }

    fn write_move(&self, mv: Self::Move, _: Language) -> Option<String> {
        Some(self.notate(mv).ok()?.to_string())
    }

    fn likely_moves(&self, text: &str, _: Language) -> Vec<Self::Move> {
        match self.parse_move(text) {
            Err(dama_rules::ParseMoveError::LoneSquare { square }) => {
                let touches = |mv: &Self::Move| [mv.from(), mv.to()].contains(&square);
                self.legal_moves().into_iter().filter(touches).collect()
            }
            _ => self.parse_move(&spelt_move(text)).into_iter().collect(),
        }
    }

    fn destinations(&self, from: Square) -> Bitboard {
        self.destinations(from)
    }

    fn why_immovable(&self, from: Square) -> Option<dama_rules::IllegalMove> {
        self.begin_move(from).err()
    }

    fn huffed_by(mv: dama_rules::Move) -> Option<Square> {
        mv.is_huff().then_some(mv.to())
    }

    fn prove(game: &mut dama_rules::Game, endgames: &mut Endgames) {
        endgames.prove(game);
    }

    fn winning_move(&self, endgames: &Endgames) -> Option<dama_rules::Move> {
        endgames.winning_move(self)
    }
}
