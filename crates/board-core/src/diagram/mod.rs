//! Pictures of a position, as plain text, coloured text or SVG.
//!
//! A position's `diagram()` gives a [`Diagram`]. Nothing here needs an allocator.

mod glyphs;
mod scene;
pub(crate) mod sketch;
mod svg;
mod text;

use core::convert::identity;
use core::fmt;

use self::scene::{Figure, Marks, Scene};
use self::sketch::Sketch;
use crate::{Bitboard, GamePosition, Localize, Square};

/// A position that can be drawn, for code that is generic over both games.
pub trait Drawable: GamePosition + Sketch<ShownMove = <Self as GamePosition>::Move> {
    /// A picture of the position, with a king in check or the huffable pieces marked.
    fn diagram(&self) -> Diagram<Self> {
        Diagram::new(*self)
    }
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
/// | where the next move lands | `1`, `2`, … | arrows |
/// | [dots](Self::dots) | `*`, `*p*` | a dot, or corners round a piece |
/// | [highlights](Self::highlight) and the ends of [arrows](Self::arrow) | `(N)` | a blue tint; arrows |
/// | the [last move](Self::last_move) | `[N]`, and `x` where a jumped piece stood | a yellow tint, a cross |
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram<P> {
    position: P,
    marks: Marks,
    flipped: bool,
    coordinates: bool,
    pixels: u16,
}

impl<P: Sketch> Diagram<P> {
    pub(crate) fn new(position: P) -> Self {
        let mut marks = Marks::NONE;
        marks.playable = position.squares_in_play();
        marks.check = position.marked_in_check();
        marks.huffable = position.marked_huffable();
        Diagram { position, marks, flipped: false, coordinates: true, pixels: 440 }
    }

    /// Whether the board is seen from Black's side. By default White is at the bottom.
    pub fn flipped(self, flipped: bool) -> Self {
        Diagram { flipped, ..self }
    }

    /// Whether files and ranks are labelled, as they are by default. Under rules that name squares
    /// by number, the numbers are shown too.
    pub fn coordinates(self, coordinates: bool) -> Self {
        Diagram { coordinates, ..self }
    }

    /// The width and height that the SVG asks for: 440 pixels by default. It scales to any.
    pub fn size(self, pixels: u16) -> Self {
        Diagram { pixels, ..self }
    }

    /// Tints squares.
    pub fn highlight(mut self, squares: impl Into<Bitboard>) -> Self {
        self.marks.highlights |= squares;
        self
    }

    /// Puts dots on squares, as for those to which a piece may move.
    pub fn dots(mut self, squares: impl Into<Bitboard>) -> Self {
        self.marks.dots |= squares;
        self
    }

    /// Draws an arrow; from a square to itself, a circle.
    pub fn arrow(mut self, from: Square, to: Square) -> Self {
        self.marks.add_arrow(from, to);
        self
    }

    /// The picture for a terminal with Unicode and 256 colours. Like the ASCII form, it has no line
    /// break after its last line.
    #[must_use]
    pub fn ansi(self) -> impl fmt::Display {
        Drawn(self, text::write_ansi)
    }

    /// The picture as an `<svg>` element, for a file or for a page. It uses no font, id, class or
    /// style sheet, so any number can be inlined in one page. Its description is the FEN.
    #[must_use]
    pub fn svg(self) -> impl fmt::Display {
        Drawn(self, svg::write)
    }

    fn draw(&self, pen: Pen, spell: fn(char) -> char, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelt = |figure: Figure| Figure { letter: spell(figure.letter), ..figure };
        let scene = Scene {
            figure_at: &|square| self.position.figure_at(square).map(Figure::new).map(spelt),
            number_of: &|square| self.position.number_of(square).filter(|_| self.coordinates),
            fen: &self.position,
            marks: &self.marks,
            flipped: self.flipped,
            coordinates: self.coordinates,
            pixels: self.pixels,
        };
        pen(&scene, f)
    }
}

impl<P: Drawable> Diagram<P> {
    /// Marks the move that led to the position: its two ends, and in dáma where its victims stood.
    pub fn last_move(mut self, mv: P::Move) -> Self {
        self.marks.last_move |= P::ends_of(mv);
        self.marks.taken |= P::jumped_by(mv);
        self
    }

    /// Shows a move that is yet to be played: its route, jump by jump, and the pieces that it
    /// takes. A move that is not legal has neither, and is a bare [`arrow`](Self::arrow).
    pub fn next_move(mut self, mv: P::Move) -> Self {
        let victims: Bitboard = self.position.trace_move(mv, |squares, is_route| match *squares {
            [from, to] if !is_route => self.marks.add_arrow(from, to),
            _ => self.marks.add_route(squares),
        });
        self.marks.victims |= victims;
        self
    }
}

impl<P: Sketch> fmt::Display for Diagram<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(text::write_ascii, identity, f)
    }
}

/// In Czech the letters are `K D V S J P` in chess, and in dáma `b` for bílý and `c` for černý.
impl<P: Sketch> Localize for Diagram<P> {
    fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(text::write_ascii, P::czech_letter, f)
    }
}

type Pen = fn(&Scene<'_>, &mut fmt::Formatter<'_>) -> fmt::Result;

struct Drawn<P>(Diagram<P>, Pen);

impl<P: Sketch> fmt::Display for Drawn<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.draw(self.1, identity, f)
    }
}
