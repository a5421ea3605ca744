//! PGN.

use chess_rules::variant::Variant::{self, *};
use chess_rules::variant::pgn::{Reader, Record, WarningKind};
use chess_rules::variant::{Game, Position};
use proptest::prelude::*;

use crate::random::{self, Dice};

fn with_warnings(text: &str) -> (Record, Vec<WarningKind>) {
    let mut reader = Reader::new(text.as_bytes());
    let record = reader.next().unwrap().unwrap();
    (record, reader.warnings().iter().map(|warning| warning.kind()).collect())
}

#[test]
fn one_reader_takes_a_mixed_file() {
    let games = [
        (
            "[Variant \"Crazyhouse\"]",
            "1. e4 d5 2. exd5 Qxd5 3. @e4 P@e3!? (3... @a3) 4. dxe3",
            Crazyhouse,
        ),
        ("[Event \"?\"]", "1. e4", Chess),
        ("[Variant \"3-check\"]", "1. e4 e5 2. Bc4 a6 3. Bxf7+", ThreeCheck),
        ("[Variant \"From Position\"]", "1. e4", Chess),
        ("[Variant \"horde\"]", "1. a5", Horde),
        ("[Variant \"Racing Kings\"]", "1. Kh3", RacingKings),
    ];
    let file: String =
        games.iter().map(|(tag, moves, _)| format!("{tag}\n\n{moves} *\n\n")).collect();
    let mut reader = Reader::new(file.as_bytes()).strict(true);
    for (tag, _, variant) in games {
        let record = reader.next().unwrap().unwrap();
        assert_eq!(*record.start(), Position::start(variant));
        assert!(record.to_string().contains(tag), "{record}");
    }
    assert!(reader.next().is_none());
}

#[test]
fn an_unknown_variant_is_named_and_the_next_game_is_read() {
    let mut reader = Reader::new(
        "[Variant \"Suicide\"]\n\n1. e3 *\n\n[Variant \"Atomic\"]\n\n1. e3 *".as_bytes(),
    );
    assert!(
        reader.next().unwrap().unwrap_err().to_string().contains("\"Suicide\" is not supported")
    );
    assert_eq!(reader.next().unwrap().unwrap().start().variant(), Atomic);
}

#[test]
fn a_game_without_the_tag_gets_the_readers_variant() {
    let read = |text: &str| Reader::with_options(text.as_bytes(), Antichess).next().unwrap();
    assert!(read("1. e3 b5 2. Bxb5 *").unwrap().to_string().contains("[Variant \"Antichess\"]"));
    let error = read("1. e3 b5 2. e4 *").unwrap_err().to_string();
    assert!(error.contains("you must take") && error.contains("antichess was assumed"), "{error}");
    assert_eq!(read("[Variant \"Standard\"]\n1. e3 b5 2. e4 *").unwrap().start().variant(), Chess);
}

#[test]
fn starts_as_sites_write_them() {
    let game = |variant: &str, fen: &str, moves: &str| {
        with_warnings(&format!(
            "[Variant \"{variant}\"]\n[SetUp \"1\"]\n[FEN \"{fen}\"]\n\n{moves} *"
        ))
    };
    let (record, warnings) =
        game("Antichess", &chess_rules::Position::start().to_string(), "1. e3");
    assert_eq!(
        (*record.start(), warnings),
        (Position::start(Antichess), vec![WarningKind::ImpossibleRights])
    );

    let shuffled = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR[] w KQkq - 0 1";
    let (record, warnings) = game("Crazyhouse 960", shuffled, "1. e3");
    assert_eq!((Some(*record.start()), warnings), (Position::chess960(0, Crazyhouse), vec![]));
    assert_eq!(with_warnings(&record.to_string()).0.start(), record.start());

    for counters in ["2+3 0 7", "0 7 +1+0"] {
        let (record, warnings) =
            game("Three-check", &format!("4k3/8/8/8/8/8/8/R3K3 w - - {counters}"), "7. Ra8+");
        assert!(record.end().position().to_string().ends_with(" 1+3 1 7") && warnings.is_empty());
    }
}

#[test]
fn a_drop_keeps_its_judgement_and_reports_its_spelling() {
    let opening = "[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. ";
    let (record, warnings) = with_warnings(&format!("{opening}p@e4 @e3‼ *"));
    assert!(record.to_string().contains("3. P@e4 P@e3"), "{record}");
    assert_eq!((record.end().nags().len(), warnings[0]), (1, WarningKind::MoveSpelling));
    let (record, _) = with_warnings(&format!("{opening}@@@@ *"));
    assert!(record.moves().last().unwrap().is_null());
}

#[test]
fn a_record_cannot_be_given_another_variants_tag() {
    let mut record = Game::new(Position::start(Atomic)).to_record();
    assert!(record.set_tag("Variant", "Crazyhouse").is_err());
    assert!(record.set_tag("Variant", "atomic").is_ok());
}

fn random_game(start: Position, seed: u64) -> Game {
    let (mut game, mut dice) = (Game::new(start), Dice(seed));
    while game.moves().len() < 60 && !game.is_over() {
        game.play(game.position().pick_move(|count| dice.below(count)).unwrap()).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(random::config(400))]

    #[test]
    fn games_are_written_and_packed_without_loss(start in random::position(), seed: u64) {
        let game = random_game(start, seed);
        let (record, warnings) = with_warnings(&game.to_record().to_string());
        prop_assert_eq!((record.to_game(), warnings), (game.clone(), vec![]));
        let packed = start.pack_moves(game.moves().iter().copied())?;
        prop_assert_eq!(start.unpack_moves(&packed)?, game.moves());
    }

    #[test]
    fn chess_is_written_as_chess_writes_it(number in 0..960_u32, seed: u64) {
        let game = random_game(Position::chess960(number, Variant::Chess).unwrap(), seed);
        let mut chess = chess_rules::Game::new(game.start().to_chess().unwrap());
        game.moves().iter().try_for_each(|mv| chess.play(mv.to_chess().unwrap()))?;
        prop_assert_eq!(game.to_record().to_string(), chess.to_record().to_string());
        prop_assert_eq!(game.position().key(), chess.position().key());
    }
}
