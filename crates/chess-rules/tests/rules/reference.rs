//! The laws of chess, square by square and with no thought for speed: what the generator is
//! held to. It shares nothing with the library but the vocabulary.

use chess_rules::{Color, File, Move, Piece, Position, Rank, Role, Setup, Square};

const STRAIGHT: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const LEAPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

#[derive(Clone)]
pub(crate) struct Mailbox {
    pub(crate) squares: [Option<Piece>; 64],
    pub(crate) turn: Color,
    pub(crate) castling_rooks: Vec<Square>,
    pub(crate) passed: Option<Square>,
    pub(crate) clock: u32,
    pub(crate) number: u32,
}

fn forward(color: Color) -> i8 {
    if color == Color::White { 1 } else { -1 }
}

impl Mailbox {
    pub(crate) fn of(position: &Position) -> Mailbox {
        Mailbox {
            squares: Square::ALL.map(|square| position.piece_at(square)),
            turn: position.turn(),
            castling_rooks: position.castling_rooks().iter().collect(),
            passed: position.passed_square(),
            clock: position.halfmove_clock(),
            number: position.fullmove_number(),
        }
    }

    /// The same position, built afresh.
    pub(crate) fn to_position(&self) -> Position {
        let pieces =
            Square::ALL.into_iter().fold(Setup::new(), |setup, at| setup.piece(at, self.at(at)));
        let setup = pieces
            .turn(self.turn)
            .castling_rooks(self.castling_rooks.iter().copied().collect::<chess_rules::Bitboard>())
            .passed_square(self.passed)
            .halfmove_clock(self.clock)
            .fullmove_number(self.number);
        setup.build().unwrap()
    }

    pub(crate) fn piece_count(&self) -> usize {
        self.squares.iter().flatten().count()
    }

    pub(crate) fn at(&self, square: Square) -> Option<Piece> {
        self.squares[square.index()]
    }

    fn king(&self, color: Color) -> Square {
        Square::ALL
            .into_iter()
            .find(|&square| self.at(square) == Some(Role::King.of(color)))
            .unwrap()
    }

    fn attacks(&self, from: Square) -> Vec<Square> {
        let Some(piece) = self.at(from) else { return Vec::new() };
        let (steps, range) = match piece.role {
            Role::Pawn => (vec![(-1, forward(piece.color)), (1, forward(piece.color))], 1),
            Role::Knight => (LEAPS.to_vec(), 1),
            Role::Bishop => (DIAGONAL.to_vec(), 7),
            Role::Rook => (STRAIGHT.to_vec(), 7),
            Role::Queen => ([STRAIGHT, DIAGONAL].concat(), 7),
            Role::King => ([STRAIGHT, DIAGONAL].concat(), 1),
        };
        let mut reached = Vec::new();
        for (files, ranks) in steps {
            for to in (1..=range).map_while(|n| from.offset(files * n, ranks * n)) {
                reached.push(to);
                if self.at(to).is_some() {
                    break;
                }
            }
        }
        reached
    }

    pub(crate) fn pieces(&self, color: Color) -> impl Iterator<Item = Square> {
        Square::ALL
            .into_iter()
            .filter(move |&at| self.at(at).is_some_and(|piece| piece.color == color))
    }

    pub(crate) fn is_attacked(&self, square: Square, by: Color) -> bool {
        self.pieces(by).any(|from| self.attacks(from).contains(&square))
    }

    pub(crate) fn in_check(&self, color: Color) -> bool {
        self.is_attacked(self.king(color), !color)
    }

    /// Each legal move with the position after it.
    pub(crate) fn children(&self) -> Vec<(Move, Mailbox)> {
        let safe = |board: &Mailbox, square| !board.is_attacked(square, !self.turn);
        let mut children = self.children_ignoring_check(&Role::PROMOTIONS, safe);
        children.retain(|(_, child)| !child.in_check(self.turn));
        children
    }

    /// `is_safe` says of a board whether a castling king may start from a square or cross it.
    pub(crate) fn children_ignoring_check(
        &self,
        promotions: &[Role],
        is_safe: impl Fn(&Mailbox, Square) -> bool,
    ) -> Vec<(Move, Mailbox)> {
        let mut children: Vec<_> =
            self.castling_rooks.iter().filter_map(|&rook| self.castle(rook, &is_safe)).collect();
        for from in self.pieces(self.turn) {
            let is_pawn = self.at(from) == Some(Role::Pawn.of(self.turn));
            for to in self.targets(from, is_pawn) {
                let mv = Move::new(from, to);
                if is_pawn && matches!(to.rank(), Rank::First | Rank::Eighth) {
                    let promotions = promotions.iter().map(|&role| mv.promoting_to(role));
                    children.extend(promotions.map(|mv| (mv, self.after(mv))));
                } else {
                    children.push((mv, self.after(mv)));
                }
            }
        }
        children
    }

    fn targets(&self, from: Square, is_pawn: bool) -> Vec<Square> {
        let mut targets = self.attacks(from);
        targets.retain(|&to| match self.at(to) {
            Some(piece) => piece.color != self.turn,
            None => !is_pawn || self.passed == Some(to),
        });
        if is_pawn {
            let steps = if self.turn.relative_rank(from.rank()) <= Rank::Second { 2 } else { 1 };
            let ahead = (1..=steps).map_while(|n| from.offset(0, n * forward(self.turn)));
            targets.extend(ahead.take_while(|&to| self.at(to).is_none()));
        }
        targets
    }

    pub(crate) fn next_turn(&self) -> Mailbox {
        Mailbox {
            turn: !self.turn,
            passed: None,
            clock: (self.clock + 1).min(65_535),
            number: self.number.saturating_add(u32::from(self.turn == Color::Black)),
            ..self.clone()
        }
    }

    fn after(&self, mv: Move) -> Mailbox {
        let (from, to, mut next) = (mv.from(), mv.to(), self.next_turn());
        let role = next.squares[from.index()].take().unwrap().role;
        next.squares[to.index()] = Some(mv.promotion().unwrap_or(role).of(self.turn));
        if role == Role::Pawn || self.at(to).is_some() {
            next.clock = 0;
        }
        if role == Role::Pawn && self.passed == Some(to) {
            next.squares[Square::new(to.file(), from.rank()).index()] = None;
        }
        if role == Role::Pawn && from.distance(to) == 2 && from.rank() != Rank::First {
            next.passed = from.offset(0, forward(self.turn));
        }
        let home = self.turn.relative_rank(Rank::First);
        next.castling_rooks.retain(|&rook| {
            rook != from && rook != to && !(role == Role::King && rook.rank() == home)
        });
        next
    }

    fn castle(
        &self,
        rook: Square,
        is_safe: impl Fn(&Mailbox, Square) -> bool,
    ) -> Option<(Move, Mailbox)> {
        let home = self.turn.relative_rank(Rank::First);
        let king = (rook.rank() == home).then(|| self.king(self.turn))?;
        let files = if rook > king { [File::G, File::F] } else { [File::C, File::D] };
        let [king_to, rook_to] = files.map(|file| Square::new(file, home));
        let span = |a: Square, b: Square| Square::ALL[a.min(b).index()..=a.max(b).index()].to_vec();
        let crossed = [span(king, king_to), span(rook, rook_to)].concat();
        let mut lifted = self.clone();
        lifted.squares[king.index()] = None;
        if crossed.iter().any(|&at| at != rook && lifted.at(at).is_some())
            || span(king, king_to)
                .iter()
                .any(|&at| (at == king || at != king_to) && !is_safe(&lifted, at))
        {
            return None;
        }
        let mut next = self.next_turn();
        next.squares[king.index()] = None;
        next.squares[rook.index()] = None;
        next.squares[king_to.index()] = self.at(king);
        next.squares[rook_to.index()] = self.at(rook);
        next.castling_rooks.retain(|rook| rook.rank() != home);
        let ordinary = king.file() == File::E && matches!(rook.file(), File::A | File::H);
        Some((Move::new(king, if ordinary { king_to } else { rook }), next))
    }
}
