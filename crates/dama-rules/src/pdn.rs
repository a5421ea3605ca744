//! Games in PDN 3.0: a streaming reader, and a tree with variations and notes that writes itself.
//!
//! Most files do not say which draughts they hold, so name the rules; a game's `GameType` or
//! `Variant` tag overrides them.
//!
//! ```
//! # #[cfg(feature = "std")] {
//! use dama_rules::pdn::{GameResult, Reader};
//! use dama_rules::{Color, Rules};
//!
//! let file = "1. 11-15 22-18 2. 15x22 {the single corner} 25x18 1-0".as_bytes();
//! for record in Reader::with_options(file, Rules::ENGLISH) {
//!     let record = record?;
//!     assert_eq!(record.moves().count(), 4);
//!     assert_eq!(record.result(), GameResult::Win(Color::Black)); // He moves first.
//! }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A written game names its rules, and huffs are moves in it:
//!
//! ```
//! use dama_rules::{Game, Position};
//!
//! let mut game = Game::new(Position::start("czech+huffing".parse()?));
//! for text in ["c3-d4", "f6-e5", "a3-b4", "xd4", "b6-a5"] {
//!     game.play_text(text)?;
//! }
//! let text = game.to_record().to_string();
//! assert!(text.contains("[Variant \"czech+huffing\"]\n\n1. c3-d4 f6-e5 2. a3-b4 xd4 b6-a5 *"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use board_core::record::{self, Recordable, Syntax, excerpt};
#[cfg(feature = "std")]
pub use board_core::record::{Encoding, ParseEncodingError};
pub use board_core::record::{GameResult, Nag, NodeId, limits};

use crate::{Color, FenError, Move, ParseMoveError, ParseRulesError, Position, RuleOption, Rules};

/// One game with its tags, variations and notes. `Display` writes it as PDN.
///
/// The main methods, all described at [`record::Record`]:
///
/// - tags and result:
///   [`tag`](record::Record::tag),
///   [`set_tag`](record::Record::set_tag),
///   [`result`](record::Record::result),
///   [`set_outcome`](record::Record::set_outcome)
/// - walk:
///   [`moves`](record::Record::moves),
///   [`main_line`](record::Record::main_line),
///   [`children`](record::Record::children),
///   [`to_game`](record::Record::to_game)
/// - edit:
///   [`add_move`](record::Record::add_move),
///   [`remove`](record::Record::remove),
///   [`promote`](record::Record::promote),
///   [`set_comment`](record::Record::set_comment)
#[cfg_attr(
    feature = "std",
    doc = "- read: `str::parse`, [`parse_with`](record::Record::parse_with)"
)]
pub type Record = record::Record<Position>;
/// A move of a [`Record`], with the position after it.
pub type Node = record::Node<Position>;
/// Why a [`Record`] refused a change.
/// It is non-exhaustive: a `match` needs a `_` arm.
pub type EditError = record::EditError<Position>;
/// Reads the games of a PDN stream.
///
/// The main methods, all described at [`record::Reader`]:
///
/// - make:
///   [`new`](record::Reader::new),
///   [`with_options`](record::Reader::with_options),
///   [`encoding`](record::Reader::encoding)
/// - read, besides iterating over records:
///   [`next_game`](record::Reader::next_game),
///   [`latin1_fallback`](record::Reader::latin1_fallback)
#[cfg(feature = "std")]
pub type Reader<R> = record::Reader<Position, R>;
/// A game's tags and main line, straight from a [`Reader`].
///
/// The main methods, all described at [`record::Replay`]:
///
/// - the game:
///   [`tag`](record::Replay::tag),
///   [`result`](record::Replay::result),
///   [`into_record`](record::Replay::into_record)
/// - each move:
///   [`next_move`](record::Replay::next_move),
///   [`position`](record::Replay::position),
///   [`clock`](record::Replay::clock),
///   [`comment`](record::Replay::comment)
///
/// `chess_rules::pgn::Replay` has an example.
#[cfg(feature = "std")]
pub type Replay<'a, R> = record::Replay<'a, Position, R>;
/// A fault in PDN, with its line and column.
#[cfg(feature = "std")]
pub type ReadError = record::ReadError<Position>;
/// The cause of a [`ReadError`].
/// It is non-exhaustive: a `match` needs a `_` arm.
#[cfg(feature = "std")]
pub type ReadErrorKind = record::ReadErrorKind<Position>;

/// Why a game's tags give no position to start from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// The `FEN` tag is bad.
    Fen(FenError),
    /// The `Variant` tag names a rule set, but its options are bad.
    Rules(ParseRulesError),
    /// The `GameType` or `Variant` tag names a game with other rules; this is its value.
    Unsupported(String),
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fen(cause) => cause.fmt(f),
            Self::Rules(cause) => cause.fmt(f),
            Self::Unsupported(name) => write!(
                f,
                "the game \"{name}\" is not supported: only dama, czech (29), english (21), \
                 russian (25), brazilian (26) and pool (23) are"
            ),
        }
    }
}

impl core::error::Error for StartError {}

#[inline]
fn is_stated(value: &str) -> bool {
    !matches!(value.trim(), "" | "?")
}

/// Reads `number[,first mover,width,height,notation[,inverted]]`.
fn rules_of_game_type(value: &str) -> Result<Rules, StartError> {
    let upper_case = value.to_ascii_uppercase();
    let fields: Vec<&str> = upper_case.split(',').map(str::trim).collect();
    let rules = fields[0].parse().ok().and_then(Rules::from_game_type);
    // Any other board, or numbering from another corner, would be misread.
    let rules = rules.and_then(|rules| match fields[1..] {
        [] => Some(rules),
        [first, "8", "8", notation] | [first, "8", "8", notation, "0"] => match (first, notation) {
            ("W", "A0" | "S0" | "N0") => Some(rules.with(RuleOption::WhiteFirst)),
            ("B", "A0" | "S0" | "N1") => Some(rules.with(RuleOption::BlackFirst)),
            _ => None,
        },
        _ => None,
    });
    rules.ok_or_else(|| StartError::Unsupported(excerpt(value)))
}

/// `None` for a value that leaves the rules as they are.
fn rules_of_variant(value: &str) -> Result<Option<Rules>, StartError> {
    let name = value.trim().to_ascii_lowercase();
    let name = name.trim_end_matches(" draughts").trim_end_matches(" checkers");
    match (name, name.parse()) {
        ("standard" | "normal" | "from position", _) => Ok(None),
        ("checkers" | "american", _) => Ok(Some(Rules::ENGLISH)),
        (_, Err(ParseRulesError::UnknownPreset)) => Err(StartError::Unsupported(excerpt(value))),
        (_, rules) => rules.map(Some).map_err(StartError::Rules),
    }
}

impl Recordable for Position {
    type ReadOptions = Rules;
    type StartError = StartError;

    const SYNTAX: Syntax = Syntax::Pdn;

    fn read_start<'a>(
        assumed: &Rules,
        tag: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Position, (&'static str, StartError)> {
        let tag = |name| tag(name).filter(|value| is_stated(value));
        let variant = tag("Variant").map_or(Ok(None), rules_of_variant);
        let rules = match variant.map_err(|cause| ("Variant", cause))? {
            Some(rules) => Ok(rules),
            None => tag("GameType").map_or(Ok(*assumed), rules_of_game_type),
        };
        let rules = rules.map_err(|cause| ("GameType", cause))?;
        let read =
            tag("FEN").map_or(Ok(Position::start(rules)), |fen| Position::from_fen(fen, rules));
        read.map_err(|cause| ("FEN", StartError::Fen(cause)))
    }

    fn start_tags(&self, _: Option<&str>) -> Vec<(&'static str, String)> {
        let rules = self.rules();
        let mut tags = vec![match rules.game_type() {
            Some(number) => ("GameType", number.to_string()),
            None => ("Variant", rules.to_string()),
        }];
        if *self != Position::start(rules) {
            tags.push(("FEN", self.to_string()));
        }
        tags
    }

    fn assumed_rules<'a>(&self, tag: impl Fn(&str) -> Option<&'a str>) -> Option<String> {
        let names_rules = |variant| matches!(rules_of_variant(variant), Ok(Some(_)));
        let is_named =
            tag("GameType").is_some_and(is_stated) || tag("Variant").is_some_and(names_rules);
        (!is_named).then(|| self.rules().to_string())
    }

    #[inline]
    fn play_token(&mut self, token: &str, _: &Rules) -> Result<Move, ParseMoveError> {
        let mv = self.parse_move(token)?;
        self.play_unchecked(mv);
        Ok(mv)
    }

    fn write_token(&self, mv: Move, text: &mut String) {
        text.extend(self.notate(mv).as_deref());
    }

    fn first_mover(&self) -> Color {
        if self.rules().has(RuleOption::BlackFirst) { Color::Black } else { Color::White }
    }

    fn first_move_number(&self) -> u32 {
        1
    }
}
