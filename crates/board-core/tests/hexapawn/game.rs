//! Hexapawn, the smallest game that has all the glue: three pawns a side on a1 to c3. A side wins by
//! reaching the far rank, or by leaving the other without a move.

use std::fmt;

use arrayvec::ArrayString;
use board_core::diagram::{Diagram, Drawable};
use board_core::internal::{
    Arbiter, Counters, Figure, Layer, Marks, MendedStart, RecordFormat, Scene, Sealed, StartTags,
    Syntax, TagError, TagLookup, endings,
};
use board_core::record::{Record, Recordable};
use board_core::{
    Bitboard, Color, Filter, GameError, GamePosition, Localize, Outcome, Playable, Rank, Square,
};

const BOARD: Bitboard = Bitboard(0x07_07_07);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    ours: Bitboard,
    theirs: Bitboard,
    turn: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(Square, Square);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("hexapawn does not allow that")]
pub struct Refused;

endings! {
    /// Why a game ended.
    pub enum Reason {
        Breakthrough = "breakthrough": won("by breaking through", How("průlomem")),
        Blocked = "blocked": won("by blocking every pawn", Because("soupeř nemá kam táhnout")),
        Resignation = "resignation": RESIGNATION,
        Timeout = "timeout": TIMEOUT,
        Agreement = "agreement": AGREEMENT,
        Adjudication = "adjudication": ADJUDICATION,
        Unstated = "unstated": UNSTATED,
        DoubleForfeit = "double-forfeit": DOUBLE_FORFEIT,
    }

    /// No draw can be claimed.
    pub enum Claim {}
}

impl Position {
    fn home(side: Color) -> Rank {
        if side == Color::White { Rank::First } else { Rank::Third }
    }

    fn is_broken_through(&self) -> bool {
        (self.theirs & Position::home(self.turn)).any()
    }

    fn pawn_at(&self, square: Square) -> Option<Color> {
        let side = if self.ours.contains(square) { self.turn } else { !self.turn };
        (self.ours | self.theirs).contains(square).then_some(side)
    }

    fn allows(&self, Move(from, to): Move) -> bool {
        let forward = if self.turn == Color::White { 1 } else { -1 };
        let sideways = from.file().index().abs_diff(to.file().index());
        !self.is_broken_through()
            && to.rank().index() as isize == from.rank().index() as isize + forward
            && sideways == usize::from(self.theirs.contains(to))
    }
}

impl Default for Position {
    fn default() -> Position {
        Position { ours: BOARD & Rank::First, theirs: BOARD & Rank::Third, turn: Color::White }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "hexapawn, {} to move", self.turn)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, self.1)
    }
}

impl Localize for Refused {
    fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("to pravidla nedovolují")
    }
}

impl From<Refused> for GameError<Position> {
    fn from(cause: Refused) -> Self {
        GameError::Illegal(cause)
    }
}

impl Sealed for Position {}

impl GamePosition for Position {
    type Move = Move;
    type MoveList = Vec<Move>;

    fn turn(&self) -> Color {
        self.turn
    }

    fn key(&self) -> u64 {
        (self.ours.0 << 32 | self.theirs.0) << 1 | self.turn as u64
    }

    fn legal_moves_matching(&self, filter: Filter) -> Vec<Move> {
        let passes =
            |to| if self.theirs.contains(to) { filter.captures() } else { filter.quiets() };
        let targets = (BOARD - self.ours) & filter.targets();
        let from_one = |from| targets.iter().map(move |to| Move(from, to));
        let moves = (self.ours & filter.origins()).iter().flat_map(from_one);
        moves.filter(|&mv| passes(mv.1) && self.allows(mv)).collect()
    }

    fn play_unchecked(&mut self, Move(from, to): Move) {
        let (ours, theirs) = (self.theirs - to, (self.ours - from) | to);
        *self = Position { ours, theirs, turn: !self.turn };
    }

    fn winner_without_moves(&self) -> Option<Color> {
        Some(!self.turn)
    }
}

/// It has nothing to count, and one way to write a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hexapawn;

impl Playable for Position {
    type Reason = Reason;
    type Claim = Claim;
    type Prover = ();
    type IllegalMove = Refused;
    type ParseMoveError = Refused;
    type MoveText = ArrayString<4>;
    type Arbiter = Hexapawn;

    fn play(&mut self, mv: Move) -> Result<(), Refused> {
        self.is_legal(mv).then(|| self.play_unchecked(mv)).ok_or(Refused)
    }

    fn parse_move(&self, text: &str) -> Result<Move, Refused> {
        self.legal_moves().into_iter().find(|mv| mv.to_string() == text).ok_or(Refused)
    }

    fn notate(&self, mv: Move) -> Result<ArrayString<4>, Refused> {
        mv.to_string().parse().ok().filter(|_| self.is_legal(mv)).ok_or(Refused)
    }
}

impl Arbiter<Position> for Hexapawn {
    fn judge(self, at: &Position, _: u32, (): &()) -> Option<Outcome<Reason>> {
        let reason = if at.is_broken_through() { Reason::Breakthrough } else { Reason::Blocked };
        Outcome::new(at.winner_without_moves(), reason).filter(|_| at.count_moves() == 0)
    }
}

impl Recordable for Position {
    type ReadOptions = ();
    type StartError = Refused;
    type Notation = Hexapawn;
    const SYNTAX: Syntax = Syntax::Pgn;
}

/// Every record begins at the usual start.
impl RecordFormat<Position> for Hexapawn {
    fn move_bits(Move(from, to): Move) -> u32 {
        (from.index() << 6 | to.index()) as u32
    }

    fn read_start(
        (): &(),
        tag: TagLookup<'_>,
        _: Option<&str>,
        _: Option<u32>,
    ) -> Result<MendedStart<Position>, TagError<Position>> {
        match (tag("Variant"), tag("FEN")) {
            (_, Some(_)) => Err(("FEN", Refused)),
            (Some(name), _) if name != "Hexapawn" => Err(("Variant", Refused)),
            _ => Ok(MendedStart::new(Position::default(), Hexapawn, tag("SetUp"), false)),
        }
    }

    fn start_tags(_: &Record<Position>, _: Counters, _: bool) -> (StartTags, Self) {
        (vec![("Variant", "Hexapawn".into())], Hexapawn)
    }
}

impl Drawable for Position {
    fn diagram(&self) -> Diagram<Position> {
        let mut scene = Scene::new(|square| {
            let color = self.pawn_at(square)?;
            let letter = if color == Color::White { 'P' } else { 'p' };
            let layers = &[Layer::Body("M25 85 50 15 75 85z")];
            Some(Figure { color, letter, czech_letter: letter, symbol: "▲", layers })
        });
        scene.marks.playable = BOARD;
        scene.of(*self)
    }

    fn mark_last_move(Move(from, to): Move, marks: &mut Marks) {
        marks.last_move |= Bitboard::from(from) | to;
    }

    fn mark_next_move(&self, Move(from, to): Move, marks: &mut Marks) {
        marks.add_arrow(from, to);
    }
}
