//! Seeded random games, trees and text.

use std::time::Duration;

use chess_rules::pgn::{Nag, NodeId, Record};
use chess_rules::{Color, Game, IllegalMove, Move, ParseMoveError, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::{only_game, read};

pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

fn start() -> impl Strategy<Value = Position> {
    let few_pieces = Position::from_fen("8/4k3/7p/8/8/8/R3K3/8 b - - 70 60").unwrap();
    let shuffled = (0..960_u32).prop_map(|number| Position::chess960(number).unwrap());
    prop_oneof![Just(Position::start()), Just(few_pieces), shuffled]
}

pub(crate) fn game() -> impl Strategy<Value = Game> {
    (start(), vec(any::<Index>(), 0..200), 0..6, any::<bool>()).prop_map(
        |(start, choices, ending, auto_claim)| {
            let mut game = Game::new(start);
            game.set_auto_claim(auto_claim);
            for choice in choices {
                let mv = game.position().pick_move(|count| choice.index(count));
                if mv.is_none_or(|mv| game.play(mv).is_err()) {
                    break;
                }
            }
            // Each is refused if the game is over.
            let _ = match (ending, game.claims().first()) {
                (0, _) => return game,
                (1 | 2, Some(&claim)) => game.claim(claim),
                (2, _) => game.agree_draw(),
                (3, _) => game.flag_fall(game.turn()),
                (4, _) => game.adjudicate(Some(Color::White)),
                _ => game.resign(game.turn()),
            };
            game
        },
    )
}

/// Text that is mostly the syntax's own pieces.
fn soup(most: usize) -> impl Strategy<Value = String> {
    const PIECES: &str = "e4 |e5 |Nf3 |Nc6 |-- |Z0 |Z0 Z0 |O-O|1.|2. |1... |10.|1|-|0|1-0|1/2|*|(|)|\
        {|}|{a}|;|%|$1|$|!|?|(!)|+-|[|]|\"|\\|[Event \"A\"]|[Site \"b\"]\n|[FEN \"|[%clk 0:01:02]|\
        ｛|［| | |                 |\n|\n|\r|\n\n|é|…|\u{feff}|\u{a0}|\x1b|:|x|#|\
        0-0|--+|±|,|.|[pgn]|[Result \"0-0\"]|oops ";
    vec(select(PIECES.split('|').collect::<Vec<_>>()), 0..most).prop_map(|pieces| pieces.concat())
}

fn edited(start: Position, edits: Vec<(Index, Index, u8, String)>) -> Record {
    let (mut record, mut ids) = (Record::new(start), vec![NodeId::START]);
    for (place, choice, kind, text) in edits {
        let id = if kind < 4 { *ids.last().unwrap() } else { *place.get(&ids) };
        let mv = record[id].position().pick_move(|count| choice.index(count));
        // Some of these are refused, as an intro on the main line is.
        let _ = match kind {
            0..8 => record.add_move(id, mv.unwrap_or(Move::NULL)).map(|id| ids.push(id)),
            8 => record.add_move(id, Move::NULL).map(|id| ids.push(id)),
            9 => record.set_comment(id, &text),
            10 => record.set_intro(id, &text),
            11 => record.set_nags(id, &[Nag(choice.index(256) as u8)]),
            12 => record.set_clock(id, Some(Duration::from_micros(choice.index(1 << 36) as u64))),
            13 => record.set_tag(["Event", "Note_1", "Černý"][choice.index(3)], &text),
            14 => record.promote(id),
            _ => record.remove(*ids.last().unwrap()),
        };
        ids.retain(|&id| record.get(id).is_some());
    }
    record
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn games_survive_their_records(game in game()) {
        let mut read = only_game(game.to_record().to_string()).to_game();
        read.set_auto_claim(game.auto_claim());
        prop_assert_eq!(read, game);
    }

    #[test]
    fn edited_trees_read_back_equal(
        start in start(),
        edits in vec((any::<Index>(), any::<Index>(), 0..16_u8, soup(12)), 0..80),
    ) {
        let record = edited(start, edits);
        let games = read(record.to_string().repeat(2));
        prop_assert_eq!(games.into_iter().flatten().collect::<Vec<_>>(), [record.clone(), record]);
    }

    #[test]
    fn repetitions_are_those_of_a_plain_count(steps in vec((any::<Index>(), 0..5), 0..400)) {
        let mut game = crate::played("k7/8/1p6/pPp5/P1P5/8/8/7K w - - 0 1", "");
        for (choice, kind) in steps {
            match game.position().pick_move(|count| choice.index(count)).filter(|_| kind > 0) {
                Some(mv) => game.replay(mv).unwrap(),
                None => drop(game.undo()),
            }
            let same = game.positions().iter().filter(|earlier| earlier.same_position(game.position()));
            prop_assert_eq!(game.repetitions() as usize, same.count());
        }
    }
}

proptest! {
    #![proptest_config(config(4_000))]

    /// `read` compares the fast paths with the general code, and skipping with reading.
    #[test]
    fn any_text_is_read_one_way_and_written_back_equal(text in soup(50)) {
        for game in read(format!("{text}{}", " ".repeat(20))) {
            let record = game.unwrap_or_else(|error| error.into_record().unwrap());
            prop_assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
        }
    }
}

proptest! {
    #![proptest_config(config(40))]

    /// A reader has its own quick way to read SAN, which must agree with `parse_move`.
    #[test]
    fn a_reader_plays_just_what_parse_move_does(game in game(), picks in vec(any::<[Index; 4]>(), 150)) {
        let position: Position = *game.position();
        let tags: String = Record::new(position).to_string().replace("*\n\n", "");
        let legal: Vec<String> = position.legal_moves().iter().map(|&mv| position.notate(mv).unwrap().to_string()).collect();
        for [mv, piece, hint, sign] in picks.into_iter().filter(|_| !legal.is_empty()) {
            let san: &str = mv.get(&legal).trim_end_matches(['+', '#']);
            let near: String = [
                *piece.get(&["", "", "N", "B", "R", "Q", "K"]),
                *hint.get(&["", "", "", "a", "e", "1", "8", "N"]),
                *sign.get(&["", "x"]),
                &san[san.len() - 2..],
            ].concat();
            for word in [san, &near].into_iter().filter(|word| !word.starts_with(['1', '8', '=', '-', 'x'])) {
                let read = format!("{tags} {word} * {:20}", "").parse::<Record>();
                let expected = position.parse_move(word).or_else(|error| match error {
                    ParseMoveError::Illegal(IllegalMove::NothingToTake { .. }) => position.parse_move(&word.replace('x', "")),
                    error => Err(error),
                });
                let played: Option<Move> = read.ok().and_then(|record| record.moves().next());
                prop_assert_eq!(played, expected.ok(), "{} in {}", word, position);
            }
        }
    }
}
