//! Following what a player tried, to find the move or the first rule that it breaks.

use board_core::{Bitboard, Square, attacks};

use super::generator::debtors;
use super::path::{Path, find_path};
use crate::position::Board;
use crate::position::geometry::Direction;
use crate::rules::Priority;
use crate::{IllegalMove, Move, Position, Role};

type Verdict<T> = Result<T, IllegalMove>;

/// Checks attempts at a move in one position. It is slow and thorough.
pub(crate) struct Judge<'a> {
    position: &'a Position,
    board: &'a Board,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(position: &'a Position) -> Judge<'a> {
        Judge { position, board: &position.board }
    }

    /// What is wrong with a move that is not legal.
    #[cold]
    pub(crate) fn why_not(&self, mv: Move) -> IllegalMove {
        let nearest = if mv.is_huff() {
            self.huff(mv.from())
        } else if mv.jumped().is_empty() {
            self.plain_move(mv.from(), mv.to())
        } else {
            self.capture_like(mv)
        };
        match nearest {
            Err(reason) => reason,
            Ok(legal) if legal.jumped() != mv.jumped() => IllegalMove::WrongVictims,
            Ok(legal) if legal.is_crowning() => IllegalMove::PromotionMissing,
            Ok(_) => IllegalMove::NotAPromotion,
        }
    }

    /// The capture that is `mv`, or is so but for the crowning, or else one jump between its ends.
    fn capture_like(&self, mv: Move) -> Verdict<Move> {
        self.pick_up(mv.from())?;
        let twin = Move::new(mv.from(), mv.to(), mv.jumped(), !mv.is_crowning());
        match find_path(self.board, mv).or_else(|| find_path(self.board, twin)) {
            Some(path) => self.finish(&path),
            None => {
                let (from, to) = (mv.from(), [mv.to()]);
                let is_wrong = mv.jumped().more_than_one() || self.any_capture(from, &to).is_some();
                if is_wrong { Err(IllegalMove::WrongVictims) } else { self.capture(from, &to) }
            }
        }
    }

    pub(crate) fn huff(&self, square: Square) -> Verdict<Move> {
        if self.board.is_wiped_out() {
            Err(IllegalMove::NoPiecesLeft)
        } else if !self.board.mechanics().huffing {
            Err(IllegalMove::NoHuffing)
        } else if !self.board.occupied().contains(square) {
            Err(IllegalMove::NoPiece { square, rules: self.board.rules })
        } else if !self.board.huffable.contains(square) {
            Err(IllegalMove::NotHuffable { square, rules: self.board.rules })
        } else {
            Ok(Move::huff(square))
        }
    }

    /// A move that takes nothing.
    fn plain_move(&self, from: Square, to: Square) -> Verdict<Move> {
        let start = self.pick_up(from)?;
        if self.first_passed(&start, to)?.is_some() {
            let is_barred = matches!(self.jump(&start, to), Err(IllegalMove::TwoAtOnce));
            return Err(if is_barred { IllegalMove::TwoAtOnce } else { IllegalMove::WrongVictims });
        }
        self.finish(&self.advance(&start, to)?)
    }

    /// The capture that starts on `from` and goes straight to each of `landings` in turn.
    pub(crate) fn capture(&self, from: Square, landings: &[Square]) -> Verdict<Move> {
        self.straight_capture(from, landings)?
    }

    /// Like [`capture`](Self::capture). The outer error is of a way that cannot be gone, and the
    /// inner of one that can but is not owed.
    pub(crate) fn straight_capture(
        &self,
        from: Square,
        landings: &[Square],
    ) -> Verdict<Verdict<Move>> {
        let mut path: Path = self.pick_up(from)?;
        for &to in landings {
            path = loop {
                match self.jump(&path, to) {
                    // Where it lands between two pieces in a line makes no difference.
                    Err(IllegalMove::LandingSkipped { squares, .. }) => {
                        path = path.jump(squares.first().unwrap_or(to));
                    }
                    jumped => break jumped?,
                }
            };
        }
        Ok(self.finish(&path))
    }

    /// The move that goes from `from` to `to` in a straight line.
    pub(crate) fn direct_move(&self, from: Square, to: Square) -> Verdict<Move> {
        let start: Path = self.pick_up(from)?;
        match self.first_passed(&start, to)? {
            Some(_) => self.capture(from, &[to]),
            None => self.finish(&self.advance(&start, to)?),
        }
    }

    /// Whether the piece on `from` could step to `to`, if no capture were owed.
    pub(crate) fn can_step(&self, from: Square, to: Square) -> bool {
        let path = self.pick_up(from).and_then(|start| self.advance(&start, to));
        path.is_ok_and(|path| path.taken.is_empty())
    }

    /// A capture by any route through `landings`, if the rules of jumping allow one.
    pub(crate) fn any_capture(&self, from: Square, landings: &[Square]) -> Option<Verdict<Move>> {
        let path = self.pick_up(from).ok()?.find_through(landings, self.board.them, &|_| true)?;
        Some(self.finish(&path))
    }

    /// Whether a route of the legal capture `mv` touches all of `landings` in their order.
    pub(crate) fn passes_through(&self, mv: Move, landings: &[Square]) -> bool {
        let start = Path::new(self.board, mv.from());
        start.find_through(landings, mv.jumped(), &|path| path.to_move() == mv).is_some()
    }

    /// Picks up a piece.
    pub(super) fn pick_up(&self, from: Square) -> Verdict<Path> {
        if self.board.is_wiped_out() {
            Err(IllegalMove::NoPiecesLeft)
        } else if !self.board.playing_squares().contains(from) {
            Err(IllegalMove::LightSquare { square: from })
        } else if self.board.them.contains(from) {
            Err(IllegalMove::OpponentsPiece { square: from, rules: self.board.rules })
        } else if !self.board.us.contains(from) {
            Err(IllegalMove::NoPiece { square: from, rules: self.board.rules })
        } else {
            Ok(Path::new(self.board, from))
        }
    }

    /// Takes the piece on to `to`: by a step if it has not moved and passes nothing, else by a jump.
    pub(super) fn advance(&self, path: &Path, to: Square) -> Verdict<Path> {
        let from = path.at();
        if path.route.len() > 1 || self.first_passed(path, to)?.is_some() {
            return self.jump(path, to);
        }
        let role = self.board.role_on(from);
        let is_backwards = role == Role::Man && !self.is_forwards(from, to);
        if is_backwards || (from.distance(to) > 1 && !self.flies(role)) {
            Err(IllegalMove::WrongPattern { role, from, to, rules: self.board.rules })
        } else {
            Ok(path.step(to))
        }
    }

    fn jump(&self, path: &Path, to: Square) -> Verdict<Path> {
        if path.landings().contains(to) {
            return Ok(path.jump(to));
        }
        let (from, rules) = (path.at(), self.board.rules);
        let role = path.role.ok_or(IllegalMove::MoveHasEnded { square: from, rules })?;
        let square: Square =
            self.first_passed(path, to)?.ok_or(IllegalMove::NothingToTake { from, to, rules })?;
        let way: Bitboard = attacks::between(from, to);
        let (behind, further) = (path.landings() & way, (way & path.view.them) - square);
        Err(if (further & attacks::king(square)).any() {
            IllegalMove::TwoAtOnce
        } else if path.taken.contains(square) {
            IllegalMove::AlreadyJumped { square, rules }
        } else if let Some(square) = behind.first() {
            match further.any() {
                true => IllegalMove::LandingSkipped { squares: behind, rules },
                false if self.flies(role) => IllegalMove::MustLandJustBehind { square, rules },
                false => IllegalMove::WrongPattern { role, from, to, rules },
            }
        } else if from.distance(square) > 1 {
            IllegalMove::WrongPattern { role, from, to, rules }
        } else if self.is_forwards(from, to) || self.board.mechanics().men_capture_backwards {
            IllegalMove::ManCannotCaptureKing { square, rules }
        } else {
            IllegalMove::CapturesBackwards
        })
    }

    /// The first of the opponent's pieces, if any, on the straight way to the free square `to`.
    fn first_passed(&self, path: &Path, to: Square) -> Verdict<Option<Square>> {
        let (from, ours) = (path.at(), self.board.us - path.route[0]);
        let (way, rules) = (attacks::between(from, to), self.board.rules);
        if to == from {
            Err(IllegalMove::NotMoved)
        } else if !self.board.playing_squares().contains(to) {
            Err(IllegalMove::LightSquare { square: to })
        } else if !attacks::diagonals(from).contains(to) {
            let role = path.role.unwrap_or(self.board.role_on(path.route[0]));
            Err(IllegalMove::WrongPattern { role, from, to, rules })
        } else if ours.contains(to) {
            Err(IllegalMove::OwnPiece { square: to, rules })
        } else if path.view.them.contains(to) {
            Err(IllegalMove::Occupied { square: to, rules })
        } else if let Some(by) = (way & ours).first() {
            Err(IllegalMove::Blocked { by, rules })
        } else {
            Ok((way & path.view.them).iter().min_by_key(|&square| from.distance(square)))
        }
    }

    /// Puts the piece down where the path ends.
    pub(super) fn finish(&self, path: &Path) -> Verdict<Move> {
        let mv = path.to_move();
        if path.route.len() == 1 {
            Err(IllegalMove::NotMoved)
        } else if self.position.is_legal(mv) {
            Ok(mv)
        } else {
            Err(self.why_not_owed(path))
        }
    }

    /// Why a move that the piece can make is forbidden, where captures are compulsory.
    pub(super) fn why_not_owed(&self, path: &Path) -> IllegalMove {
        let debtors = debtors(self.board);
        let rules = self.board.rules;
        if path.taken.is_empty() {
            return self.must_capture(debtors);
        }
        if self.board.mechanics().priority == Priority::Kings && !debtors.contains(path.route[0]) {
            return IllegalMove::KingMustCapture { kings: debtors, rules };
        }
        let from = self.jump_starts(path);
        if from.any() && debtors.contains(path.route[0]) && !self.is_lesser_branch(path, from) {
            return IllegalMove::MustGoOn { from, rules };
        }
        self.why_outranked(path, debtors)
    }

    /// The first measure by which every capture that begins with `path` falls short of the owed.
    fn why_outranked(&self, path: &Path, debtors: Bitboard) -> IllegalMove {
        let Board { them, kings, rules, .. } = *self.board;
        let owed = self.position.legal_moves().first().map_or(Bitboard::EMPTY, |mv| mv.jumped());
        let (count, king_count) = (owed.len(), (owed & kings).len());
        let can_take = |least_kings: usize| {
            let is_enough =
                |on: &Path| on.taken.len() == count && (on.taken & kings).len() >= least_kings;
            path.find(them, &is_enough).is_some()
        };
        let is_for_kings =
            self.board.mechanics().priority == Priority::Italian && (debtors & kings).any();
        if !can_take(0) {
            IllegalMove::MustCaptureMost { count }
        } else if is_for_kings && !kings.contains(path.route[0]) {
            IllegalMove::KingMustCapture { kings: debtors, rules }
        } else if !can_take(king_count) {
            IllegalMove::MustCaptureMostKings { count: king_count }
        } else {
            IllegalMove::MustCaptureKingsFirst
        }
    }

    #[inline]
    pub(super) fn must_capture(&self, debtors: Bitboard) -> IllegalMove {
        let Board { kings, rules, .. } = *self.board;
        IllegalMove::MustCapture { men: debtors - kings, kings: debtors & kings, rules }
    }

    /// The squares behind the path's last victim from which the piece could jump on.
    fn jump_starts(&self, path: &Path) -> Bitboard {
        let before = self.without_last_jump(path);
        let line = Direction::between(before.at(), path.at()).ray(before.at());
        (before.landings() & line).iter().filter(|&to| before.jump(to).landings().any()).collect()
    }

    /// Whether going on from any of `jump_starts` would still take too few pieces.
    fn is_lesser_branch(&self, path: &Path, jump_starts: Bitboard) -> bool {
        let before = self.without_last_jump(path);
        !jump_starts.iter().any(|to| self.can_complete(&before.jump(to)))
    }

    pub(super) fn without_last_jump(&self, path: &Path) -> Path {
        let landings = &path.route[1..path.route.len() - 1];
        landings.iter().fold(Path::new(self.board, path.route[0]), |path, &to| path.jump(to))
    }

    /// Whether the path is a legal move, or the beginning of one.
    pub(super) fn can_complete(&self, path: &Path) -> bool {
        let legal = self.position.legal_moves();
        path.find(self.board.them, &|path| legal.contains(&path.to_move())).is_some()
    }

    fn is_forwards(&self, from: Square, to: Square) -> bool {
        Direction::forwards(self.board.turn).contains(&Direction::between(from, to))
    }

    fn flies(&self, role: Role) -> bool {
        role == Role::King && self.board.mechanics().kings_fly
    }
}
