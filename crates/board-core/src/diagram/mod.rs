//! Pictures of a position, as plain text, coloured text or SVG.
//!
//! A position's `diagram()` gives a [`Diagram`]. Nothing here needs an allocator.

pub(crate) mod figure;
mod glyphs;
pub(crate) mod marks;
pub(crate) mod panel;
pub(crate) mod scene;
mod svg;
mod text;

use core::fmt;

use self::marks::Marks;
use self::scene::Scene;
use crate::prose::display;
use crate::{Bitboard, GamePosition, Localize, Square};

/// A position that can be drawn, for code that is generic over both games.
pub trait Drawable: GamePosition {
    /// A picture of the position, with a king in check or the huffable pieces marked.
    fn diagram(&self) -> Diagram<Self>;

    /// Marks a move that has been played. Users cannot get hold of `Marks`, so they cannot call it.
    #[doc(hidden)]
    fn mark_last_move(mv: Self::Move, marks: &mut Marks);

    /// Marks a move that is yet to be played here, legal or not.
    #[doc(hidden)]
    fn mark_next_move(&self, mv: Self::Move, marks: &mut Marks);
}

/// A picture of a position. `Display` writes it in ASCII, [`ansi`](Self::ansi) in colour for a
/// terminal, and [`svg`](Self::svg) as an image.
///
/// Marks add up over calls. Where text has room for only one on a square, the first of these wins:
///
/// | mark | ASCII | SVG |
/// |---|---|---|
/// | a piece that the [next move](Self::next_move) takes | `>p<` | a red badge with a cross |
/// | a king in check | `!K!` | a red glow |
/// | a huffable piece | `?w?` | a dashed ring |
/// | a piece that the next move drops | `@N@` | a pale piece in a circle |
/// | where the next move lands | `1`, `2`, … | arrows |
/// | [dots](Self::dots) | `*`, `*p*` | a dot, or corners round a piece |
/// | [highlights](Self::highlight) and the ends of [arrows](Self::arrow) | `(N)` | a blue tint; arrows |
/// | the [last move](Self::last_move) | `[N]`, and `x` where a jumped piece stood | a yellow tint, a cross |
/// | a square that wins the game, such as the hill's | `{.}`, `{K}` | a violet border |
///
/// In the variants of chess that have them, each side's pocket or count of checks is a line along
/// its edge of the board, and a promoted piece has a tilde: `Q~`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram<P> {
    board: P,
    scene: Scene,
}

impl Scene {
    /// The picture of a position or a set-up, as users get it. Its `Display` is the description.
    pub fn of<B>(self, board: B) -> Diagram<B> {
        Diagram { board, scene: self }
    }
}

impl<P: fmt::Display> Diagram<P> {
    /// Whether the board is seen from Black's side. By default White is at the bottom.
    pub fn flipped(self, flipped: bool) -> Self {
        Diagram { scene: Scene { flipped, ..self.scene }, ..self }
    }

    /// Whether files and ranks are labelled, as they are by default. Under rules that name squares
    /// by number, the numbers are shown too.
    pub fn coordinates(self, coordinates: bool) -> Self {
        Diagram { scene: Scene { coordinates, ..self.scene }, ..self }
    }

    /// The width that the SVG asks for: 440 pixels by default. It scales to any. The picture is
    /// square, but for pockets or counts of checks, which make it taller.
    pub fn size(self, pixels: u16) -> Self {
        Diagram { scene: Scene { pixels, ..self.scene }, ..self }
    }

    /// Tints squares.
    pub fn highlight(mut self, squares: impl Into<Bitboard>) -> Self {
        self.scene.marks.highlights |= squares;
        self
    }

    /// Puts dots on squares, as for those to which a piece may move.
    pub fn dots(mut self, squares: impl Into<Bitboard>) -> Self {
        self.scene.marks.dots |= squares;
        self
    }

    /// Draws an arrow; from a square to itself, a circle.
    pub fn arrow(mut self, from: Square, to: Square) -> Self {
        self.scene.marks.add_arrow(from, to);
        self
    }

    /// The picture for a terminal with Unicode and 256 colours. Like the ASCII form, it has no line
    /// break after its last line.
    #[must_use]
    pub fn ansi(self) -> impl fmt::Display {
        display(move |f| text::write_ansi(&self.scene, f))
    }

    /// The picture as an `<svg>` element, for a file or for a page. It uses no font, id, class or
    /// style sheet, so any number can be inlined in one page. Its description is the FEN.
    #[must_use]
    pub fn svg(self) -> impl fmt::Display {
        display(move |f| svg::write(&self.scene, &self.board, f))
    }
}

impl<P: Drawable> Diagram<P> {
    /// Marks the move that led to the position: its two ends, and in dáma where its victims stood.
    pub fn last_move(mut self, mv: P::Move) -> Self {
        P::mark_last_move(mv, &mut self.scene.marks);
        self
    }

    /// Shows a move that is yet to be played: its route, jump by jump, and the pieces that it
    /// takes. A move that is not legal has neither, and is a bare [`arrow`](Self::arrow).
    pub fn next_move(mut self, mv: P::Move) -> Self {
        self.board.mark_next_move(mv, &mut self.scene.marks);
        self
    }
}

impl<P: fmt::Display> fmt::Display for Diagram<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_ascii(&self.scene, f)
    }
}

/// In Czech the letters are `K D V S J P` in chess, and in dáma `b` for bílý and `c` for černý.
impl<P: fmt::Display> Localize for Diagram<P> {
    fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_ascii(&self.scene.clone().in_czech(), f)
    }
}
