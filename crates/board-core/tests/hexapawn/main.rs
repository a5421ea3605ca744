//! A third game gets perft, games, records and diagrams from `game.rs` alone.

#![cfg(feature = "std")]
#![allow(missing_docs, unreachable_pub)]

mod game;

use board_core::diagram::Drawable;
use board_core::internal::display;
use board_core::record::{GameResult, ReadErrorKind, Record, Recordable};
use board_core::{
    Color, Game, GameError, GamePosition, Localize, Outcome, Playable, perft, with_cpu,
};
use game::{Position, Reason, Refused};

fn played(moves: &str) -> Game<Position> {
    let mut game = Game::default();
    for text in moves.split(' ') {
        game.play_text(text).unwrap();
    }
    game
}

/// Calls `visit` with every game that can follow.
fn walk(game: &mut Game<Position>, visit: &mut impl FnMut(&Game<Position>)) {
    visit(game);
    for mv in game.legal_moves() {
        game.play(mv).unwrap();
        walk(game, visit);
        game.undo();
    }
}

#[test]
fn perft_counts_the_games_of_each_length() {
    let mut games = [0; 9];
    walk(&mut Game::default(), &mut |game| games[game.moves().len()] += 1);
    assert_eq!(games[..3], [1, 3, 10]);
    assert_eq!(std::array::from_fn(|depth| perft(&Position::default(), depth as u8)), games);
}

#[test]
fn the_second_player_wins() {
    fn mover_wins(position: &Position) -> bool {
        let mut wins = false;
        with_cpu!(|cpu| position.for_each_child_on(cpu, |_, child| wins |= !mover_wins(child)));
        wins
    }
    assert!(!mover_wins(&Position::default()));
}

#[test]
fn each_answer_picks_another_move() {
    let start = Position::default();
    let pick = |index| with_cpu!(|cpu| start.pick_move_on(cpu, |_| index));
    assert_eq!((0..4).filter_map(pick).collect::<Vec<_>>(), start.legal_moves());
}

#[test]
fn games_end_with_a_sentence_in_each_language() {
    let sentences = |game: Game<Position>| {
        let outcome = game.outcome().unwrap();
        [outcome.to_string(), display(|f| outcome.fmt_czech(f)).to_string()]
    };
    assert_eq!(
        sentences(played("b1b2 a3a2 b2c3")),
        ["White wins by breaking through", "Bílý vyhrál průlomem"]
    );
    assert_eq!(
        sentences(played("a1a2 b3b2 c1c2")),
        ["White wins by blocking every pawn", "Bílý vyhrál, protože soupeř nemá kam táhnout"]
    );
    assert_eq!(Outcome::new(None, Reason::Blocked), None);
}

#[test]
fn a_game_refuses_a_move_and_takes_a_resignation() {
    let mut game = played("b1b2");
    assert_eq!(game.play_text("b3b2"), Err(GameError::Illegal(Refused)));
    assert_eq!(game.resign(Color::Black).unwrap().to_string(), "White wins by resignation");
    assert_eq!(game.to_record().to_game(), game);
}

#[test]
fn every_game_reads_back_from_its_record_and_its_packed_moves() {
    walk(&mut Game::default(), &mut |game| {
        let record: Record<Position> = game.to_record().to_string().parse().unwrap();
        assert_eq!(&record.to_game(), game);
        let bytes = game.start().pack_moves(record.moves()).unwrap();
        assert_eq!(game.start().unpack_moves(&bytes).unwrap(), game.moves());
    });
}

#[test]
fn records_have_tags_variations_and_notes() {
    let moves = "1. b1b2 $2 {the centre} (1. a1a2 b3a2) 1... a3b2 0-1";
    let record: Record<Position> = moves.parse().unwrap();
    assert_eq!(record.result(), GameResult::Win(Color::Black));
    assert!(record.to_string().ends_with(&format!("[Variant \"Hexapawn\"]\n\n{moves}\n\n")));

    let error = "[Variant \"Chess\"] 1. e4 *".parse::<Record<Position>>().unwrap_err();
    assert!(matches!(error.kind(), ReadErrorKind::Start(Refused)));
}

#[test]
fn a_diagram_shows_the_pawns_and_the_moves() {
    let game = played("b1b2");
    let next = game.position().parse_move("c3c2").unwrap();
    let diagram = game.position().diagram().last_move(game.moves()[0]).next_move(next);
    let text = diagram.to_string();
    let rows: Vec<_> = text.lines().map(str::trim_end).collect();
    assert_eq!(rows[5..8], ["3  p  p (p)", "2  . [P](.)", "1  P [.] P"]);
    assert_eq!(diagram.svg().to_string().matches("hexapawn, Black to move").count(), 1);
}
