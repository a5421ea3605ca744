//! Draws a position as SVG or as text.

mod game;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::num::NonZeroU16;
use std::process::ExitCode;

use anyhow::Context;
use board_core::diagram::Diagram;
use board_core::{Bitboard, Filter, Localize, Square};
use board_examples::{
    Finding, GAME_HELP, GameKind, LANGUAGE_HELP, Language, VARIANT_FEN, chess_position,
    dama_position, exit_code_in, language, note_error, text, variant_position,
};
use chess_rules::{FenOptions, PieceLetters, variant};
use clap::{Parser, ValueEnum};

use crate::game::Shown;

/// Draws a position on standard output.
#[derive(Parser)]
#[command(
    name = "diagram",
    after_help = "\
Examples:
  diagram chess > board.svg
  diagram chess --play e4,e5,Nf3 --arrow f3e5 --flip > board.svg
  diagram crazyhouse --play e4,d5,exd5,Qxd5 --next P@e6 > board.svg
  diagram czech W:WKa1:Bc3,f4 --next a1xh2 --format text

Exit code: 0 if all is well, 1 if a move is wrong, 2 if the call or the FEN cannot be used."
)]
struct Arguments {
    #[arg(help = GAME_HELP)]
    game: GameKind,
    /// The position; the start if left out
    fen: Option<String>,
    /// Draw the FEN even if it is not playable, as for a board with no kings
    #[arg(long, requires = "fen", conflicts_with_all = ["play", "next", "drag", "moves_from", "premoves_from"])]
    unfinished: bool,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
    /// Play these moves first, and mark the last
    #[arg(long, value_name = "MOVES", value_delimiter = ',')]
    play: Vec<String>,
    /// Show these moves with their routes and victims, without playing them
    #[arg(long, value_name = "MOVES", value_delimiter = ',')]
    next: Vec<String>,
    /// Put dots where the pieces on these squares may move
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    moves_from: Vec<String>,
    /// Put dots where the waiting side's pieces on these squares may premove
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    premoves_from: Vec<String>,
    /// Show each move that a piece dragged between two squares may make, such as e1h1
    #[arg(long, value_name = "PAIRS", value_delimiter = ',')]
    drag: Vec<String>,
    /// Tint these squares
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    highlight: Vec<String>,
    /// Draw these arrows, such as g1f3; e4e4 is a circle
    #[arg(long, value_name = "ARROWS", value_delimiter = ',')]
    arrow: Vec<String>,
    /// Leave out the letters and numbers
    #[arg(long)]
    no_coordinates: bool,
    /// The width of the SVG
    #[arg(long, value_name = "PIXELS", default_value = "440")]
    size: NonZeroU16,
    /// What to write
    #[arg(long, default_value = "svg")]
    format: Format,
    #[arg(long, default_value = "en", value_parser = language, help = LANGUAGE_HELP)]
    language: Language,
    /// Read chess moves with these letters for king, queen, rook, bishop and knight, such as KDTLS
    #[arg(long)]
    letters: Option<PieceLetters>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// An image
    Svg,
    /// ASCII
    Text,
    /// Coloured text for a terminal
    Ansi,
}

impl Arguments {
    fn squares(&self, names: &[String]) -> anyhow::Result<Bitboard> {
        names.iter().map(|name| self.game.square(name, self.language)).collect()
    }

    fn ends(&self, pair: &str) -> anyhow::Result<(Square, Square)> {
        let ends = pair.split_once('-').or_else(|| pair.trim().split_at_checked(2));
        let (from, to) = ends.context(text!(
            self.language,
            "\"{pair}\" is not two squares, such as g1f3 or 11-15",
            "„{pair}“ není dvojice polí jako g1f3 nebo 11-15"
        ))?;
        Ok((self.game.square(from, self.language)?, self.game.square(to, self.language)?))
    }
}

/// The text of a diagram with the options and marks that need no moves. A macro, since no public
/// trait covers both positions and set-ups.
macro_rules! render {
    ($arguments:expr, $diagram:expr) => {{
        let arguments: &Arguments = $arguments;
        let mut diagram = $diagram
            .flipped(arguments.flip)
            .coordinates(!arguments.no_coordinates)
            .size(arguments.size.get())
            .highlight(arguments.squares(&arguments.highlight)?);
        for pair in &arguments.arrow {
            let (from, to) = arguments.ends(pair)?;
            diagram = diagram.arrow(from, to);
        }
        match arguments.format {
            Format::Svg => diagram.svg().to_string(),
            Format::Text => arguments.language.localize(diagram).to_string(),
            Format::Ansi => diagram.ansi().to_string(),
        }
    }};
}

/// The picture, or what is wrong with a move.
type Drawn = Result<String, String>;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let finding = draw(&arguments).and_then(|drawn| match drawn {
        Ok(picture) => Ok(writeln!(io::stdout(), "{picture}").map(|()| Finding::AllWell)?),
        Err(fault) => {
            note_error(arguments.language, fault);
            Ok(Finding::SomethingWrong)
        }
    });
    exit_code_in(arguments.language, finding)
}

fn draw(arguments: &Arguments) -> anyhow::Result<Drawn> {
    match (arguments.game, arguments.fen.as_deref()) {
        (GameKind::Chess { chess960 }, Some(fen)) if arguments.unfinished => {
            let setup =
                chess_rules::Setup::from_fen_with(fen, FenOptions::new().chess960(chess960))?;
            Ok(Ok(render!(arguments, setup.diagram())))
        }
        (GameKind::Variant(variant), Some(fen)) if arguments.unfinished => {
            let setup = variant::Setup::from_fen_with(fen, variant, VARIANT_FEN)?;
            Ok(Ok(render!(arguments, setup.diagram())))
        }
        (GameKind::Dama(rules), Some(fen)) if arguments.unfinished => {
            Ok(Ok(render!(arguments, dama_rules::Setup::from_fen(fen, rules)?.diagram())))
        }
        (GameKind::Chess { chess960 }, fen) => {
            draw_position(arguments, chess_position(fen, chess960)?)
        }
        (GameKind::Variant(variant), fen) => {
            draw_position(arguments, variant_position(fen, variant)?)
        }
        (GameKind::Dama(rules), fen) => draw_position(arguments, dama_position(fen, rules)?),
    }
}

fn draw_position<P: Shown>(arguments: &Arguments, mut position: P) -> anyhow::Result<Drawn> {
    let (language, letters) = (arguments.language, arguments.letters.as_ref());
    let wrong =
        |text: &str, why: &dyn Localize| Ok(Err(format!("{text}: {}", language.localize(why))));
    let mut last_move = None;
    for text in &arguments.play {
        match position.read_move(text, language, letters) {
            Ok(mv) => position.play_unchecked(*last_move.insert(mv)),
            Err(why) => return wrong(text, &why),
        }
    }

    let movers = Filter::ALL.starting_on(arguments.squares(&arguments.moves_from)?);
    let ends: Bitboard = position.legal_moves_matching(movers).into_iter().map(P::end_of).collect();
    let mut diagram = last_move.into_iter().fold(position.diagram().dots(ends), Diagram::last_move);
    for from in arguments.squares(&arguments.premoves_from)? {
        diagram = diagram.dots(position.premoves(from));
    }
    for text in &arguments.next {
        match position.read_move(text, language, letters) {
            Ok(mv) => diagram = diagram.next_move(mv),
            Err(why) => return wrong(text, &why),
        }
    }
    for pair in &arguments.drag {
        let (from, to) = arguments.ends(pair)?;
        match position.dragged(from, to) {
            Ok(moves) => diagram = moves.into_iter().fold(diagram, Diagram::next_move),
            Err(why) => return wrong(pair, &why),
        }
    }
    Ok(Ok(render!(arguments, diagram)))
}
