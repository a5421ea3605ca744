//! Draws a position as SVG or as text.

use std::error::Error;
use std::io::{self, Write};
use std::num::NonZeroU16;
use std::process::ExitCode;

use anyhow::Context;
use board_core::diagram::Drawable;
use board_core::{Bitboard, Filter, Square};
use board_examples::{
    Finding, GAME_HELP, GameKind, chess_position, dama_position, exit_code, note, square,
};
use clap::{Parser, ValueEnum};

/// Draws a position on standard output.
#[derive(Parser)]
#[command(
    name = "diagram",
    after_help = "\
Examples:
  diagram chess > board.svg
  diagram chess --play e4,e5,Nf3 --arrow f3e5 --flip > board.svg
  diagram czech W:WKa1:Bc3,f4 --next a1xh2 --format text

Exit code: 0 if all is well, 1 if a move is wrong, 2 if the call or the FEN cannot be used."
)]
struct Arguments {
    #[arg(help = GAME_HELP)]
    game: GameKind,
    /// The position; the start if left out
    fen: Option<String>,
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
    #[arg(long, value_name = "SQUARES", value_delimiter = ',', value_parser = square)]
    moves_from: Vec<Square>,
    /// Tint these squares
    #[arg(long, value_name = "SQUARES", value_delimiter = ',', value_parser = square)]
    highlight: Vec<Square>,
    /// Draw these arrows, such as g1f3; e4e4 is a circle
    #[arg(long, value_name = "ARROWS", value_delimiter = ',', value_parser = arrow)]
    arrow: Vec<(Square, Square)>,
    /// Leave out the letters and numbers
    #[arg(long)]
    no_coordinates: bool,
    /// The width and height of the SVG
    #[arg(long, value_name = "PIXELS", default_value = "440")]
    size: NonZeroU16,
    /// What to write
    #[arg(long, default_value = "svg")]
    format: Format,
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

fn arrow(text: &str) -> anyhow::Result<(Square, Square)> {
    let ends = text.split_once('-').or_else(|| text.trim().split_at_checked(2));
    let (from, to) = ends.context("an arrow is two squares, such as g1f3 or 11-15")?;
    Ok((square(from)?, square(to)?))
}

fn main() -> ExitCode {
    exit_code(start(&Arguments::parse()))
}

fn start(arguments: &Arguments) -> anyhow::Result<Finding> {
    let fen = arguments.fen.as_deref();
    match arguments.game {
        GameKind::Chess { chess960 } => {
            let position = chess_position(fen, chess960)?;
            draw(arguments, position, chess_rules::Position::parse_move, chess_rules::Move::to)
        }
        GameKind::Dama(rules) => {
            let position = dama_position(fen, rules)?;
            draw(arguments, position, dama_rules::Position::parse_move, dama_rules::Move::to)
        }
    }
}

fn draw<P: Drawable, E: Error>(
    arguments: &Arguments,
    mut position: P,
    parse_move: impl Fn(&P, &str) -> Result<P::Move, E>,
    end_of: impl Fn(P::Move) -> Square,
) -> anyhow::Result<Finding> {
    let read = |position: &P, text: &str| {
        parse_move(position, text).inspect_err(|error| note(&format!("error: {text}: {error}")))
    };
    let mut last_move = None;
    for text in &arguments.play {
        let Ok(mv) = read(&position, text) else { return Ok(Finding::SomethingWrong) };
        position.play_unchecked(mv);
        last_move = Some(mv);
    }

    let movers = Bitboard::from_iter(arguments.moves_from.iter().copied());
    let moves = position.legal_moves_matching(Filter::ALL.starting_on(movers));
    let mut diagram = position
        .diagram()
        .flipped(arguments.flip)
        .coordinates(!arguments.no_coordinates)
        .size(arguments.size.get())
        .highlight(Bitboard::from_iter(arguments.highlight.iter().copied()))
        .dots(Bitboard::from_iter(moves.into_iter().map(end_of)));
    if let Some(mv) = last_move {
        diagram = diagram.last_move(mv);
    }
    for text in &arguments.next {
        let Ok(mv) = read(&position, text) else { return Ok(Finding::SomethingWrong) };
        diagram = diagram.next_move(mv);
    }
    for &(from, to) in &arguments.arrow {
        diagram = diagram.arrow(from, to);
    }

    let mut out = io::stdout().lock();
    match arguments.format {
        Format::Svg => writeln!(out, "{}", diagram.svg()),
        Format::Text => writeln!(out, "{diagram}"),
        Format::Ansi => writeln!(out, "{}", diagram.ansi()),
    }?;
    Ok(Finding::AllWell)
}
