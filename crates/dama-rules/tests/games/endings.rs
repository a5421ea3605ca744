//! The ends that need no count, and huffs in a game.

use dama_rules::Color::{Black, White};
use dama_rules::endgame::Tables;
use dama_rules::pdn::Record;
use dama_rules::{Game, GameError, Outcome, Reason};

use crate::played;

#[test]
fn no_pieces_and_no_moves() {
    let endings = [
        ("czech", "W:Wc3:Bd4", "c3xe5", Some(White), Reason::NoPieces),
        ("dama", "W:Wc3:Bd4", "c3-b4 xb4", Some(Black), Reason::NoPieces),
        ("czech", "B:WKd8:B", "", Some(White), Reason::NoPieces),
        ("czech", "W:WKd8:B", "", Some(White), Reason::NoPieces),
        ("czech", "W:Wa1,c1:Ba3", "a1-b2", Some(White), Reason::Blocked),
        ("dama", "W:Wa1,c1:Ba3", "a1-b2", None, Reason::Blocked),
        ("dama+blocked-loses", "W:Wa1,c1:Ba3", "a1-b2", Some(White), Reason::Blocked),
        ("czech+giveaway", "W:Wc3:Bd4", "c3xe5", Some(Black), Reason::AllPiecesLost),
        ("dama+giveaway", "W:Wc3:Bd4", "c3-b4 xb4", Some(White), Reason::AllPiecesLost),
        ("czech+giveaway", "W:WKd8:B", "", Some(Black), Reason::AllPiecesLost),
        ("czech+giveaway", "W:Wa1,c1:Ba3", "a1-b2", Some(Black), Reason::NoMoveLeft),
        ("dama+giveaway", "W:Wa1,c1:Ba3", "a1-b2", None, Reason::Blocked),
        // With huffing, Black would have a huff to play.
        (
            "czech+optional-captures",
            "W:Wb2,c1,c3,d2,e1:Ba3,b4",
            "e1-f2",
            Some(White),
            Reason::Blocked,
        ),
    ];
    for (rules, fen, moves, winner, reason) in endings {
        let (mut game, outcome) =
            (played(rules, fen, moves), Outcome::new(winner, reason).unwrap());
        assert_eq!(game.outcome(), Some(outcome), "{rules} {fen}");
        assert_eq!(game.agree_draw(), Err(GameError::Over(outcome)));
        assert_eq!(game.undo().is_some(), !game.is_over());
    }
    assert!(!played("dama", "B:Wb2,c1:Ba3:Xc1", "").is_over());
}

#[test]
fn taking_back_restores_victims_men_and_huffs() {
    let games =
        [("czech", "W:Wb6:Bc7,e7", "b6xd8"), ("dama", "W:Wa1,c3,g3:Bd4,h8", "g3-h4 xc3 d4-c3")];
    for (rules, fen, moves) in games {
        let mut game = played(rules, fen, moves);
        let history = game.positions().to_vec();
        for earlier in history.iter().rev().skip(1) {
            game.undo();
            assert_eq!(game.position(), earlier);
        }
        assert_eq!(game.position().to_string(), fen);
    }
}

#[test]
fn a_pending_huff_makes_another_position() {
    let game = played("dama", "B:WKa1:BKb8,h6:Xa1", "b8-a7 a1-b2 a7-b8 b2-a1");
    assert_eq!((game.position().to_string(), game.repetitions()), ("B:WKa1:Bh6,Kb8".into(), 1));
}

#[test]
fn a_forfeit_always_loses() {
    let mut game = played("czech", "W:WKc1,Ke1,Kg1:Bh8", "");
    assert_eq!(
        game.clone().resign(White),
        Ok(Outcome::new(Some(Black), Reason::Resignation).unwrap())
    );
    assert_eq!(game.flag_fall(White), Ok(Outcome::new(Some(Black), Reason::Timeout).unwrap()));
}

#[test]
fn only_solved_tables_end_the_home_game_for_want_of_a_forced_capture() {
    let (fen, tables) = ("W:WKc1:BKh8,f4", Tables::new());
    let drawn = Outcome::new(None, Reason::NoForcedCapture);
    let play = |rules| {
        let mut game = played(rules, fen, "");
        game.set_prover(&tables);
        game.play_text("c1xg5").unwrap();
        game
    };
    let mut unsolved = play("dama");
    assert_eq!((unsolved.outcome(), tables.memory()), (None, 0));

    tables.solve(unsolved.position()).unwrap();
    let game = play("dama");
    assert_eq!((game.outcome(), game.ended_at()), (drawn, Some(1)));
    unsolved.set_prover(&tables);
    assert_eq!(unsolved, game);
    let read: Game = game.to_record().to_string().parse::<Record>().unwrap().to_game();
    assert_eq!((read.outcome(), read.ended_at()), (drawn, Some(1)));

    tables.solve(play("czech").position()).unwrap();
    assert_eq!(play("czech").outcome(), None);
    let mut cornered = played("dama", "W:WKe5:BKa1", "");
    cornered.set_prover(tables);
    assert_eq!(cornered.outcome(), None);
}

#[test]
fn a_stored_proof_is_an_end_by_the_rules() {
    let text = "[FEN \"W:WKc1:BKh8,f4\"][EndReason \"no-forced-capture\"] 1. c1xg5 1-1";
    let mut game = text.parse::<Record>().unwrap().to_game();
    assert_eq!(game.reopen(), None);
    game.set_prover(Tables::new());
    let drawn = Outcome::new(None, Reason::NoForcedCapture).unwrap();
    assert_eq!((game.outcome(), game.ended_at()), (Some(drawn), Some(1)));
    game.undo();
    assert_eq!((game.outcome(), game.ended_at()), (None, None));
}

#[test]
fn illegal_text_and_impossible_outcomes_are_refused() {
    assert!(matches!(Game::default().play_text("a1-b2"), Err(GameError::Illegal(_))));
    assert!(matches!(Game::default().play_text("hello"), Err(GameError::Parse(_))));
    assert_eq!(Outcome::new(None, Reason::Resignation), None);
    assert_eq!(Outcome::new(Some(White), Reason::Repetition), None);
}
