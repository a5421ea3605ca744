//! What the example programs share: the `GAME` argument, exit codes and safe output.

mod czech_names;
mod language;
mod lines;
#[cfg(doctest)]
mod manual;
pub mod records;
mod tables;

use std::error::Error;
use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;
use std::str::FromStr;

use anyhow::Context;
use board_core::{Localize, Square};
use chess_rules::FenOptions;
use chess_rules::variant::{self, Variant};
use dama_rules::{RuleOption, Rules};

pub use self::czech_names::czech_name;
use self::czech_names::named_in_czech;
pub use self::language::{
    LANGUAGE_HELP, Language, alternatives, language, plain, plural, side_name,
};
pub use self::lines::{lines, read_text};
pub use self::tables::{SolveBar, TableArguments};

/// The help text of the `GAME` argument.
pub const GAME_HELP: &str = "chess, chess960, a variant (crazyhouse, atomic, antichess, horde, \
                             racing-kings, king-of-the-hill, three-check), or a dáma rule set \
                             (dama, czech, english, russian, brazilian, pool, italian, spanish, \
                             portuguese, thai) with any +options, such as czech+huffing, \
                             dama+optional-captures or russian+giveaway";

/// The `GAME` argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKind {
    /// `chess` or `chess960`.
    Chess {
        /// Whether it is `chess960`.
        chess960: bool,
    },
    /// A variant other than chess itself.
    Variant(Variant),
    /// A dáma rule set.
    Dama(Rules),
}

impl FromStr for GameKind {
    type Err = String;

    fn from_str(text: &str) -> Result<GameKind, String> {
        let (first, options) = text.split_at(text.find('+').unwrap_or(text.len()));
        let text = named_in_czech(first).map_or(text.into(), |rules| format!("{rules}{options}"));
        match plain(&text).as_str() {
            "chess" | "sachy" => Ok(GameKind::Chess { chess960: false }),
            "chess960" | "sachy960" => Ok(GameKind::Chess { chess960: true }),
            name => match name.parse() {
                Ok(variant) => Ok(GameKind::of(variant, false)),
                Err(_) => name.parse().map(GameKind::Dama).map_err(|error| {
                    let variants: Vec<&str> =
                        Variant::ALL[1..].iter().map(|it| it.name()).collect();
                    let games: String = variants.join(", ");
                    format!(
                        "{error} (or chess, chess960, {games}); an option goes as in dama+giveaway"
                    )
                }),
            },
        }
    }
}

impl GameKind {
    /// Which of lichess's variants the game is, if any.
    pub fn variant(self) -> Option<Variant> {
        if let GameKind::Variant(variant) = self { Some(variant) } else { None }
    }
}

/// Writes the argument.
impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GameKind::Chess { chess960 } => f.pad(if *chess960 { "chess960" } else { "chess" }),
            GameKind::Variant(variant) => variant.fmt(f),
            GameKind::Dama(rules) => rules.fmt(f),
        }
    }
}

impl Localize for GameKind {
    fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GameKind::Variant(variant) => f.pad(variant.name()),
            _ => f.pad(&self.to_string().replace("chess", "šachy").replace("dama", "dáma")),
        }
    }
}

impl GameKind {
    /// The argument for a variant. Only chess has another name for its shuffled starts.
    pub fn of(variant: Variant, chess960: bool) -> GameKind {
        match variant {
            Variant::Chess => GameKind::Chess { chess960 },
            _ => GameKind::Variant(variant),
        }
    }

    /// A square by its letter and digit, or by its number in these rules or else in English
    /// draughts.
    ///
    /// # Errors
    /// If it is neither.
    pub fn square(self, text: &str, language: Language) -> anyhow::Result<Square> {
        let rules = if let GameKind::Dama(rules) = self { rules } else { Rules::ENGLISH };
        let text = text.trim();
        match text.parse() {
            Ok(number) => rules.numbered_square(number).with_context(|| {
                text!(language, "squares are numbered 1 to 32", "pole mají čísla od 1 do 32")
            }),
            Err(_) => text.parse().ok().with_context(|| {
                text!(
                    language,
                    "\"{text}\" is not a square: they run from a1 to h8",
                    "„{text}“ není pole: ta se značí od a1 do h8"
                )
            }),
        }
    }
}

/// The chess position of `fen`, or the usual start.
///
/// # Errors
/// If the FEN is bad.
pub fn chess_position(fen: Option<&str>, chess960: bool) -> anyhow::Result<chess_rules::Position> {
    let read =
        |fen| chess_rules::Position::from_fen_with(fen, FenOptions::new().chess960(chess960));
    Ok(fen.map(read).transpose()?.unwrap_or_default())
}

/// How a variant's FEN is read. No `GAME` says that it castles as Chess960 does, so any may.
pub const VARIANT_FEN: FenOptions = FenOptions::new().chess960(true);

/// The variant's position of `fen`, or its start.
///
/// # Errors
/// If the FEN is bad.
pub fn variant_position(fen: Option<&str>, variant: Variant) -> anyhow::Result<variant::Position> {
    Ok(fen.map_or(Ok(variant::Position::start(variant)), |fen| {
        variant::Position::from_fen_with(fen, variant, VARIANT_FEN)
    })?)
}

/// The dáma position of `fen`, or the start.
///
/// # Errors
/// If the FEN is bad.
pub fn dama_position(fen: Option<&str>, rules: Rules) -> anyhow::Result<dama_rules::Position> {
    Ok(fen.map_or(Ok(dama_rules::Position::start(rules)), |fen| {
        dama_rules::Position::from_fen(fen, rules)
    })?)
}

/// A square as these rules name it: by its number, or by its letter and digit.
pub fn square_name(rules: Rules, square: Square) -> String {
    let number: Option<u8> = rules.square_number(square).filter(|_| rules.has(RuleOption::Numbers));
    number.map_or_else(|| square.to_string(), |number| number.to_string())
}

/// What a program found in input that it could read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Exit code 0.
    AllWell,
    /// Exit code 1: a count or a move is wrong.
    SomethingWrong,
}

/// The exit code of a program's result. An error is printed and gives 2, but a closed pipe ends
/// the program quietly.
pub fn exit_code(result: anyhow::Result<Finding>) -> ExitCode {
    exit_code_in(Language::English, result)
}

/// [`exit_code`] for a program that speaks `language`.
pub fn exit_code_in(language: Language, result: anyhow::Result<Finding>) -> ExitCode {
    let closed = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Ok(Finding::AllWell) => ExitCode::SUCCESS,
        Ok(Finding::SomethingWrong) => ExitCode::from(1),
        Err(error) if error.chain().filter_map(|cause| cause.downcast_ref()).any(closed) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            note_error(language, describe(&error, language));
            ExitCode::from(2)
        }
    }
}

/// An error and its causes. Those that come from a library are translated where that is possible.
pub fn describe(error: &anyhow::Error, language: Language) -> String {
    let translated = |cause: &(dyn Error + 'static)| {
        let chess = cause.downcast_ref::<chess_rules::FenError>().map(|fen| fen as &dyn Localize);
        let variant = cause.downcast_ref::<variant::FenError>().map(|fen| fen as &dyn Localize);
        let dama = cause.downcast_ref::<dama_rules::FenError>().map(|fen| fen as &dyn Localize);
        let fen = chess.or(variant).or(dama).map(|fen| language.localize(fen).to_string());
        let file = cause.downcast_ref().map(|error| file_error(error, language));
        fen.or(file).unwrap_or_else(|| cause.to_string())
    };
    error.chain().map(translated).collect::<Vec<_>>().join(": ")
}

/// What the system says, or the Czech for what a family is likely to meet.
fn file_error(error: &io::Error, language: Language) -> String {
    use io::ErrorKind::{IsADirectory, NotFound, PermissionDenied, StorageFull};
    match error.kind() {
        NotFound => text!(language, "{error}", "soubor nebo složka neexistuje"),
        PermissionDenied => text!(language, "{error}", "přístup je odepřen"),
        IsADirectory => text!(language, "{error}", "je to složka"),
        StorageFull => text!(language, "{error}", "disk je plný"),
        _ => error.to_string(),
    }
}

/// Writes an error to standard error.
pub fn note_error(language: Language, what: impl fmt::Display) {
    note(&text!(language, "error: {what}", "chyba: {what}"));
}

/// Writes a warning to standard error.
pub fn note_warning(language: Language, what: impl fmt::Display) {
    note(&text!(language, "warning: {what}", "upozornění: {what}"));
}

/// Writes a line to standard error, if that is still open.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// `text` with its control characters and direction overrides spelt out, so that a terminal shows
/// them instead of obeying them.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
