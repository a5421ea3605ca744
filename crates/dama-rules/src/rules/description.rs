//! What a rule set means, derived from its identifier.
//!
//! A caller's optimised code works out only the facts that it reads, each in a bit test or two.

use board_core::{Bitboard, Color};

use super::RuleOption::*;
use super::{Preset, Rules};

/// All that decides which moves are legal and who wins. Rule sets with equal mechanics play the
/// same game, or its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mechanics {
    pub(crate) men_capture_backwards: bool,
    pub(crate) men_capture_kings: bool,
    pub(crate) kings_fly: bool,
    /// If not, a king lands on any free square behind its victim.
    pub(crate) kings_land_just_behind: bool,
    /// If not, victims are in the way until the move ends. Only a flying king can tell.
    pub(crate) lifts_at_once: bool,
    pub(crate) priority: Priority,
    pub(crate) crowning: Crowning,
    /// Whether the captures that are owed are the only legal moves. If not, every step is legal,
    /// and every capture, stopped after any jump.
    pub(crate) must_capture: bool,
    pub(crate) huffing: bool,
    /// Whether being blocked counts as having no pieces. If not, it is a draw.
    pub(crate) blocked_decides: bool,
    /// Whether having no pieces wins.
    pub(crate) giveaway: bool,
}

/// Which of the whole captures are owed. Table files hold the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Priority {
    Any = 0,
    /// Those made by a king, if there are any.
    Kings = 1,
    MostPieces = 2,
    MostPiecesThenKings = 3,
    /// The most pieces; then by a king; then the most kings; then the earliest kings. These are
    /// the Italian federation's articles 6.6 to 6.9.
    Italian = 4,
    /// No capture is owed.
    Nothing = 5,
}

impl Priority {
    /// Whether a longer capture always outranks a shorter one.
    #[inline(always)]
    pub(crate) const fn counts_pieces(self) -> bool {
        !matches!(self, Priority::Any | Priority::Kings | Priority::Nothing)
    }

    /// Whether it matters how many of a capture's victims are kings.
    #[inline(always)]
    pub(crate) const fn counts_kings(self) -> bool {
        matches!(self, Priority::MostPiecesThenKings | Priority::Italian)
    }
}

/// What a man does who reaches the far row in a capture. Table files hold the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Crowning {
    Stops = 0,
    /// He captures on as a king.
    GoesOn = 1,
    /// He captures on as a man.
    AtEnd = 2,
}

/// How the board lies and how a game starts on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) playing_squares: Bitboard,
    /// Where square 1 is.
    pub(crate) numbered_from: Corner,
    pub(crate) rows_of_men: u32,
    pub(crate) first_mover: Color,
}

/// A corner of the board, as White sees it. Its value is the bits of a square's index that run
/// against numbers which start there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Corner {
    TopLeft = 0o70,
    BottomRight = 0o07,
}

/// How moves are written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Notation {
    pub(crate) numbers: bool,
    pub(crate) capture_sign: u8,
}

impl Rules {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn mechanics(self) -> Mechanics {
        let (kings_fly, is_thai) = (self.has(FlyingKings), matches!(self.preset(), Preset::Thai));
        Mechanics {
            men_capture_backwards: self.has(BackwardCaptures),
            // The Italian federation's article 5.3.
            men_capture_kings: !matches!(self.preset(), Preset::Italian),
            kings_fly,
            kings_land_just_behind: is_thai || !kings_fly,
            lifts_at_once: is_thai && kings_fly,
            priority: match self.preset() {
                _ if self.has(OptionalCaptures) => Priority::Nothing,
                _ if self.has(AnyCapture) => Priority::Any,
                _ if self.has(KingPriority) => Priority::Kings,
                Preset::Italian => Priority::Italian,
                Preset::Spanish | Preset::Portuguese => Priority::MostPiecesThenKings,
                _ => Priority::MostPieces,
            },
            crowning: match (self.has(CrownAndStop), self.has(CrownAndGoOn)) {
                (true, _) => Crowning::Stops,
                (_, true) => Crowning::GoesOn,
                _ => Crowning::AtEnd,
            },
            must_capture: !self.has_either(Huffing, OptionalCaptures),
            huffing: self.has(Huffing),
            blocked_decides: self.has(BlockedLoses),
            giveaway: self.has(Giveaway),
        }
    }

    #[inline]
    pub(crate) const fn layout(self) -> Layout {
        let (playing_squares, numbered_from): (Bitboard, Corner) = match self.preset() {
            Preset::Italian => (Bitboard::LIGHT, Corner::TopLeft),
            Preset::Spanish | Preset::Portuguese => (Bitboard::LIGHT, Corner::BottomRight),
            Preset::Thai => (Bitboard::DARK, Corner::BottomRight),
            _ => (Bitboard::DARK, Corner::TopLeft),
        };
        Layout {
            playing_squares,
            numbered_from,
            rows_of_men: if self.has(EightMen) { 2 } else { 3 },
            first_mover: if self.has(BlackFirst) { Color::Black } else { Color::White },
        }
    }

    #[inline]
    pub(crate) const fn notation(self) -> Notation {
        let capture_sign = match self.preset() {
            _ if self.has(LettersWithColon) => b':',
            Preset::Thai if self.has(Numbers) => b'-',
            _ => b'x',
        };
        Notation { numbers: self.has(Numbers), capture_sign }
    }
}
