//! The rules that a user may change, and the bits in which each is kept.

use board_core::internal::{Named, named};

/// Declares the options, grouped by the question that they answer. A question has a field of
/// bits in [`Rules`](crate::Rules), and each of its options is one value of that field: no
/// bit, or one.
macro_rules! options {
    ($($field:literal { $($(#[$doc:meta])* $option:ident = $value:literal $name:literal,)+ })+) => {
        named! {
            /// One answer to one question of the rules. [`Rules`](crate::Rules) hold exactly one
            /// answer to each, so setting an option replaces its rivals and changes nothing else.
            #[non_exhaustive]
            pub enum RuleOption {
                $($(#[doc = concat!("`", $name, "`:")] $(#[$doc])* $option = $name,)+)+
            }
        }

        impl RuleOption {
            /// Every option, in the order in which the text form writes them.
            pub const ALL: &[RuleOption] = <RuleOption as Named>::ALL;

            /// The question's bits, and what this option sets them to.
            #[inline(always)]
            pub(super) const fn bits(self) -> (u32, u32) {
                match self {
                    $($(RuleOption::$option => ($field, $value << u32::trailing_zeros($field)),)+)+
                }
            }
        }
    };
}

options! {
    0x001 {
        /// each side starts with three rows of men.
        TwelveMen = 0 "twelve-men",
        /// each side starts with two rows of men.
        EightMen = 1 "eight-men",
    }
    0x002 {
        /// White makes the first move.
        WhiteFirst = 0 "white-first",
        /// Black makes the first move.
        BlackFirst = 1 "black-first",
    }
    0x004 {
        /// men capture forwards only.
        NoBackwardCaptures = 0 "no-backward-captures",
        /// men capture backwards too.
        BackwardCaptures = 1 "backward-captures",
    }
    0x008 {
        /// kings move and capture along a whole diagonal.
        FlyingKings = 0 "flying-kings",
        /// kings move one square, and jump only a neighbour.
        ShortKings = 1 "short-kings",
    }
    0x030 {
        /// any whole capture will do.
        AnyCapture = 0 "any-capture",
        /// if a king can capture, a king must.
        KingPriority = 1 "king-priority",
        /// the capture must take as many pieces as any can. The Italian, Spanish and Portuguese
        /// presets choose further among such captures.
        MostPieces = 2 "most-pieces",
    }
    0x0c0 {
        /// a man that reaches the far row in a capture is crowned, and the move ends.
        CrownAndStop = 0 "crown-and-stop",
        /// such a man is crowned, and captures on as a king.
        CrownAndGoOn = 1 "crown-and-go-on",
        /// such a man captures on as a man, and is crowned only if he ends on the far row.
        CrownAtEnd = 2 "crown-at-end",
    }
    0x1_0100 {
        /// an owed capture must be played.
        NoHuffing = 0 "no-huffing",
        /// nothing is compulsory, but a piece that fails to capture may be removed.
        Huffing = 1 "huffing",
        /// no capture is owed, and nobody is huffed. A capture may stop after any jump.
        OptionalCaptures = 0x100 "optional-captures",
    }
    0x200 {
        /// a player who has pieces but no move has lost.
        BlockedLoses = 0 "blocked-loses",
        /// the game is drawn when a player has pieces but no move.
        BlockedDraws = 1 "blocked-draws",
    }
    0xc00 {
        /// moves are written `c3-d4` and `c3xe5`.
        Letters = 0 "letters",
        /// moves are written `c3-d4` and `c3:e5`.
        LettersWithColon = 1 "letters-with-colon",
        /// moves are written `22-18` and `22x15`, or in Thai draughts `22-15`.
        Numbers = 2 "numbers",
    }
    0x2_0000 {
        /// a player who has no pieces has lost.
        NoGiveaway = 0 "no-giveaway",
        /// whoever would have lost by having no piece or no move wins.
        Giveaway = 1 "giveaway",
    }
}
