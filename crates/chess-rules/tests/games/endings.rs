//! Every way a game ends, one ply before it and at it.

use chess_rules::Color::{Black, White};
use chess_rules::{Claim, Color, Game, GameError, IllegalMove, Move, Outcome, Reason};

use crate::{START, only_game, played};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";
const ROOK_UP: &str = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";

fn rook_up(halfmove_clock: u32) -> String {
    ROOK_UP.replace("0 1", &format!("{halfmove_clock} 90"))
}

#[test]
fn the_rules_end_a_game_at_its_last_ply_and_not_before() {
    let wall = "6k1/8/8/p1p1p1p1/P1P1P3/6P1/8/1K6 w - - 0 1";
    let endings: [(&str, &str, Option<Color>, Reason); 8] = [
        (START, "f3 e5 g4 Qh4", Some(Black), Reason::Checkmate),
        ("7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7", None, Reason::Stalemate),
        ("7k/8/8/8/8/8/1r6/KB6 w - -", "Kxb2", None, Reason::InsufficientMaterial),
        (wall, "g4", None, Reason::DeadPosition),
        (START, &SHUFFLE.repeat(4), None, Reason::FivefoldRepetition),
        (&rook_up(148), "Ra2 Kg8", None, Reason::SeventyFiveMoves),
        (&rook_up(149), "Ra8", Some(White), Reason::Checkmate),
        ("7k/5K2/8/8/8/8/2B5/8 w - - 0 1", "", None, Reason::InsufficientMaterial),
    ];
    for (fen, moves, winner, reason) in endings {
        let mut game = played(fen, moves);
        let outcome = Outcome::new(winner, reason).unwrap();
        assert_eq!((game.outcome(), game.ended_at()), (Some(outcome), Some(game.moves().len())));
        assert_eq!(game.claims(), []);
        assert_eq!(game.play_text("Kb1"), Err(GameError::Over(outcome)));
        assert_eq!(game.resign(White), Err(GameError::Over(outcome)));
        assert_eq!(game.reopen(), None);
        if game.undo().is_some() {
            assert_eq!((game.outcome(), game.ended_at()), (None, None), "{reason}");
        }
    }
}

#[test]
fn claims_arise_at_their_ply_and_end_nothing_unasked() {
    let claims = [
        (START, &SHUFFLE.repeat(2)[..], Claim::ThreefoldRepetition),
        (&rook_up(98), "Ra2 Kg8", Claim::FiftyMoves),
    ];
    for (fen, moves, claim) in claims {
        let (reached, drawn) = (played(fen, moves), Outcome::new(None, claim.into()).unwrap());
        assert_eq!((reached.outcome(), reached.claims()), (None, vec![claim]));
        assert_eq!(reached.clone().claim(claim), Ok(drawn));

        let mut game = reached.clone();
        let last = game.undo().unwrap();
        assert_eq!((game.claims(), game.claims_after(last)), (vec![], vec![claim]));
        assert_eq!(game.claim(claim), Err(GameError::WrongClaim(claim)));
        assert_eq!(game.claim_after(last, claim), Ok(drawn));
        assert_eq!(game.moves(), reached.moves());

        game.undo();
        game.set_auto_claim(true);
        assert_eq!(game.outcome(), None);
        game.play(last).unwrap();
        assert_eq!((game.outcome(), game.ended_at()), (Some(drawn), None));
    }
}

#[test]
fn a_refused_call_changes_nothing() {
    let before = played(&rook_up(99), "");
    let mut game = before.clone();
    let mate = "a1a8".parse().unwrap();
    assert_eq!(
        game.claim_after(mate, Claim::FiftyMoves),
        Err(GameError::WrongClaim(Claim::FiftyMoves))
    );
    assert!(matches!(game.play("a1b2".parse().unwrap()), Err(GameError::Illegal(_))));
    assert!(matches!(game.play_text("Jf3"), Err(GameError::Parse(_))));
    assert_eq!(game.play(Move::NULL), Err(GameError::Illegal(IllegalMove::NullMove)));
    assert_eq!(game.undo(), None);
    assert_eq!(game, before);
}

type Ending = fn(&mut Game) -> Result<Outcome, GameError>;

#[test]
fn words_end_a_game_and_survive_its_record() {
    let endings: [(Ending, &str); 7] = [
        (|game| game.resign(Black), "White wins by resignation"),
        (|game| game.resign(White), "Draw by resignation to a side that cannot mate"),
        (|game| game.flag_fall(Black), "White wins on time"),
        (|game| game.flag_fall(White), "Draw on time against a side that cannot mate"),
        (Game::agree_draw, "Draw by agreement"),
        (|game| game.adjudicate(Some(Black)), "Black wins by adjudication"),
        (|game| game.claim(Claim::FiftyMoves), "Draw by the 50-move rule"),
    ];
    for (end, sentence) in endings {
        let mut game = played(&rook_up(99), "Ra2");
        let outcome = end(&mut game).unwrap();
        assert_eq!(outcome.to_string(), sentence);
        assert_eq!(end(&mut game), Err(GameError::Over(outcome)));
        assert_eq!(only_game(game.to_record().to_string()).to_game(), game);
        assert_eq!(game.reopen(), Some(outcome));
        assert_eq!((game.outcome(), game.moves().len()), (None, 1));
    }
}

#[test]
fn a_flag_fall_is_drawn_where_only_a_search_shows_that_no_mate_can_come() {
    // White's only move takes the queen, and leaves Black a bare king.
    let mut game = played("7k/8/8/8/8/8/P5q1/7K w - - 0 1", "");
    assert_eq!(game.flag_fall(White), Ok(Outcome::new(None, Reason::Timeout).unwrap()));
    assert_eq!(only_game(game.to_record().to_string()).to_game(), game);
}

#[test]
fn other_programs_results_become_outcomes() {
    let outcomes = [
        ("1. e4 *", None),
        ("1. e4 1-0", Some((Some(White), Reason::Unstated))),
        ("1. e4 1/2-1/2", Some((None, Reason::Unstated))),
        (&format!("{} 1/2-1/2", SHUFFLE.repeat(2)), Some((None, Reason::Unstated))),
        ("[Termination \"Time forfeit\"] 1. e4 1-0", Some((Some(White), Reason::Timeout))),
        ("[Termination \"Anna won on time\"] 1. e4 0-1", Some((Some(Black), Reason::Timeout))),
        ("[Termination \"Abandoned\"] 1. e4 1-0", Some((Some(White), Reason::Unstated))),
        ("[EndReason \"checkmate\"] 1. e4 1-0", Some((Some(White), Reason::Unstated))),
        ("1. f3 e5 2. g4 Qh4 1-0", Some((Some(Black), Reason::Checkmate))),
    ];
    for (text, expected) in outcomes {
        let expected = expected.map(|(winner, reason)| Outcome::new(winner, reason).unwrap());
        assert_eq!(only_game(text).to_game().outcome(), expected, "{text}");
    }
}

#[test]
fn a_record_is_replayed_past_its_end() {
    let mut game = only_game(format!("{} e4 -- d4 *", SHUFFLE.repeat(4))).to_game();
    assert_eq!((game.moves().len(), game.ended_at(), game.outcome()), (19, Some(16), None));
    while game.moves().len() > 15 {
        game.undo();
    }
    assert_eq!((game.ended_at(), game.repetitions()), (None, 4));
}

#[test]
fn an_illegal_move_is_refused_alike_as_text_and_as_a_move() {
    let (mut game, mv) = (Game::default(), "f1c4".parse().unwrap());
    let refusal = GameError::from(game.position().validate(mv).unwrap_err());
    assert_eq!(game.play(mv), Err(refusal.clone()));
    assert_eq!(game.play_text("f1c4"), Err(refusal));
    assert!(matches!(game.play_text("Bc4"), Err(GameError::Illegal(_))));
    assert!(!board_core::Playable::is_legal(game.position(), mv));
    assert!(board_core::Playable::is_legal(game.position(), game.legal_moves()[0]));
}

#[test]
fn a_declared_end_stops_all_moves_until_it_is_withdrawn() {
    for moves in ["", "e4"] {
        let mut game = played(START, moves);
        let (mv, last) = (game.legal_moves()[0], game.moves().last().copied());
        let outcome = game.resign(White).unwrap();
        assert_eq!(game.replay(mv), Err(GameError::Over(outcome)));
        assert_eq!((game.outcome(), game.legal_moves().len()), (Some(outcome), 0));
        assert_eq!(game.undo(), last);
        assert_eq!((game.outcome(), game.legal_moves().len()), (None, 20));
    }
}

#[test]
fn an_outcome_must_be_one_that_a_game_can_have() {
    assert_eq!(Outcome::new(Some(White), Reason::Stalemate), None);
    assert_eq!(Outcome::new(Some(White), Reason::Agreement), None);
    assert_eq!(Outcome::new(None, Reason::Checkmate), None);
}

#[test]
fn reasons_and_claims_are_read_by_name() {
    assert_eq!(" Dead-Position".parse(), Ok(Reason::DeadPosition));
    assert_eq!("fifty-moves".parse(), Ok(Claim::FiftyMoves));
    let error = "checkmate".parse::<Claim>().unwrap_err();
    assert_eq!(error.to_string(), "expected one of threefold-repetition fifty-moves");
}

#[test]
fn the_counts_foretell_the_claim_and_the_end() {
    for clock in 0..150 {
        let mut game = played(&rook_up(clock), "");
        let [claim, end] = game.draw_counts().try_into().unwrap();
        assert_eq!(
            (claim.is_claim(), end.is_claim(), end.plies_left()),
            (true, false, 150 - clock)
        );
        assert_eq!(game.draw_in(), Some(100_u32.saturating_sub(clock)));
        let mv: Move = game.play_text("Ra2").unwrap();
        assert_eq!(game.is_over(), end.plies_left() == 1);
        assert_eq!(game.claims().len() == 1, claim.plies_left() <= 1 && !game.is_over());
        assert_eq!(game.undo_turn(), [mv]);
    }
}
