//! Pictures of a position, with what its variant adds to the board.

use board_core::diagram::Drawable;
use board_core::internal::{Content, Marks, Panel, Scene, forward};

use super::position::{Action, Extras};
use super::rules::king_of_the_hill::HILL;
use super::rules::racing_kings::FINISH;
use super::rules::three_check::CHECKS_TO_WIN;
use super::{Move, Position, Setup, Variant};
use crate::diagram::pieces::figure;
use crate::{ByColor, Color, Piece, Role, Square};

/// A picture of a position, in ASCII, in colour for a terminal, or in SVG: see
/// [`Position::diagram`].
pub type Diagram = board_core::diagram::Diagram<Position>;

/// A pocket from left to right. Only a set-up can have a king in it.
const SLOTS: [Role; 6] =
    [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn, Role::King];

impl Position {
    /// A picture of the position, with a king in check marked. Crazyhouse has its pockets and
    /// promoted pieces, three-check the checks given, king of the hill its hill, and racing kings
    /// its finish. In atomic the [next move](Diagram::next_move) marks all that it blows up.
    ///
    /// ```
    /// use chess_rules::variant::{Position, Variant};
    ///
    /// let position = Position::from_fen("4k3/8/8/8/8/8/8/4K3[NPPq] w - -", Variant::Crazyhouse)?;
    /// let text = position.diagram().next_move("N@f6".parse()?).to_string();
    /// let rows: Vec<_> = text.lines().map(str::trim).collect();
    /// assert_eq!(rows[0], "Black's pocket: q");
    /// assert_eq!(rows[3], "6  .  .  .  .  . @N@ .  .");
    /// assert_eq!(rows[10], "White's pocket: N 2P");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagram(&self) -> Diagram {
        let mut scene = scene(|at| self.piece_at(at), &self.extras);
        if self.is_check() {
            scene.marks.check = self.pieces(self.turn(), Role::King);
        }
        scene.of(*self)
    }
}

impl Setup {
    /// A picture of the pieces, wherever they stand, with what [its variant adds](Position::diagram).
    /// It takes every mark but those of a move.
    pub fn diagram(&self) -> board_core::diagram::Diagram<Setup> {
        scene(|at| self.piece_at(at), &self.extras).of(*self)
    }
}

fn scene(piece_at: impl Fn(Square) -> Option<Piece>, extras: &Extras) -> Scene {
    let mut scene = Scene::new(|at| piece_at(at).map(figure));
    let panels = |of: fn(&Extras, Color) -> Panel| {
        Some(ByColor { white: of(extras, Color::White), black: of(extras, Color::Black) })
    };
    scene.marks.promoted = extras.promoted.iter().filter(|&at| piece_at(at).is_some()).collect();
    match extras.variant {
        Variant::Crazyhouse => scene.panels = panels(pocket),
        Variant::ThreeCheck => scene.panels = panels(checks),
        Variant::KingOfTheHill => scene.marks.goals = HILL,
        Variant::RacingKings => scene.marks.goals = FINISH,
        Variant::Chess | Variant::Atomic | Variant::Antichess | Variant::Horde => {}
    }
    scene
}

fn pocket(extras: &Extras, color: Color) -> Panel {
    let (title, czech_title) = match color {
        Color::White => ("White's pocket", "zásoba bílého"),
        Color::Black => ("Black's pocket", "zásoba černého"),
    };
    let count = |role: Role| extras.pockets[color].count(role);
    let roles = SLOTS.into_iter().filter(|&role| role != Role::King || count(role) > 0);
    let slots = roles.map(|role| (figure(role.of(color)), count(role))).collect();
    Panel { title, czech_title, content: Content::Tray(slots) }
}

fn checks(extras: &Extras, color: Color) -> Panel {
    let (title, czech_title) = match color {
        Color::White => ("checks by White", "šachy od bílého"),
        Color::Black => ("checks by Black", "šachy od černého"),
    };
    let content = Content::Tally { scored: extras.checks[color], needed: CHECKS_TO_WIN };
    Panel { title, czech_title, content }
}

impl Drawable for Position {
    forward!(fn diagram(&self) -> Diagram);

    fn mark_last_move(mv: Move, marks: &mut Marks) {
        match mv.action() {
            Action::Move(mv) => crate::Position::mark_last_move(mv, marks),
            Action::Drop(_) => marks.last_move |= mv.to(),
        }
    }

    fn mark_next_move(&self, mv: Move, marks: &mut Marks) {
        if !self.is_legal(mv) {
            if !mv.is_null() {
                marks.add_arrow(mv.from().unwrap_or(mv.to()), mv.to());
            }
            return;
        }
        match mv.action() {
            Action::Drop(role) => {
                let slot: usize = SLOTS.iter().take_while(|&&other| other != role).count();
                marks.add_drop(self.turn(), slot as u8, mv.to());
            }
            Action::Move(on_board) => {
                self.chess.mark_legal_move(on_board, marks);
                // A blast has more victims than the one that is taken.
                for &(square, _) in self.changes(mv).removed() {
                    if self.is_capture(mv) && square != on_board.from() {
                        marks.victims |= square;
                    }
                }
            }
        }
    }
}
