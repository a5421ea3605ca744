//! Games and records under `optional-captures` and `giveaway`.

use dama_rules::Color::{Black, White};
use dama_rules::endgame::{Tables, Value};
use dama_rules::pdn::Record;
use dama_rules::{Game, GameError, IllegalMove, Language, Outcome, Position, Reason, Role, Setup};

use crate::played;

#[test]
fn an_optional_capture_may_be_left_or_stopped_and_nobody_is_huffed() {
    for rules in ["dama", "czech", "russian", "brazilian", "thai"] {
        let rules = format!("{rules}+optional-captures");
        for mv in ["g3-h4", "c3-b4", "c3xe5", "c3xg7"] {
            let mut game = played(&rules, "W:Wc3,g3:Bd4,f6,b8", mv);
            assert!(game.position().huffable().is_empty(), "{rules} {mv}");
            assert_eq!(game.play_text("xc3"), Err(GameError::Illegal(IllegalMove::NoHuffing)));
        }
        let mut position = *played(&rules, "W:Wc3:Bd4", "").position();
        position.play_null().unwrap();
        assert_eq!(Ok(position), Position::from_fen("B:Wc3:Bd4", position.rules()));
        assert!(Position::from_fen("B:Wc3:Bd4:Xc3", position.rules()).is_err());
    }
}

#[test]
fn a_win_by_giveaway_says_why() {
    for (reason, english, czech) in [
        (Reason::AllPiecesLost, "by losing every piece", "přišel o všechny figury"),
        (Reason::NoMoveLeft, "by having no move", "už nemá žádný tah"),
    ] {
        let outcome = Outcome::new(Some(Black), reason).unwrap();
        assert_eq!(outcome.to_string(), format!("Black wins {english}"));
        let sentence = Language::Czech.localize(outcome).to_string();
        assert_eq!(sentence, format!("Černý vyhrál, protože {czech}"));
        assert_eq!(Outcome::new(None, reason), None);
    }
}

#[test]
fn a_forfeit_loses_under_giveaway_too() {
    let mut game = played("czech+giveaway", "W:Wc1:Bh8", "");
    assert_eq!(game.clone().resign(White).unwrap().winner(), Some(Black));
    assert_eq!(game.flag_fall(White).unwrap().winner(), Some(Black));
}

#[test]
fn a_record_names_the_options_and_has_the_winner_by_them() {
    let game = played("russian+optional-captures+giveaway", "W:Wc3:Bd4", "c3xe5");
    let text = game.to_record().to_string();
    assert!(text.contains("[Variant \"russian+optional-captures+giveaway\"]"), "{text}");
    // By its number, another program would play the game by the wrong rules.
    assert!(!text.contains("GameType"), "{text}");
    let read: Game = text.parse::<Record>().unwrap().to_game();
    assert_eq!(read.outcome(), Outcome::new(Some(Black), Reason::AllPiecesLost));

    let both = "[GameType \"25\"][Variant \"russian+giveaway\"][FEN \"W:Wc3:Bd4\"] 1. c3:e5 *";
    assert_eq!(both.parse::<Record>().unwrap().to_game().outcome(), read.outcome());
}

#[test]
fn a_winner_with_no_pieces_has_no_late_huff() {
    let record = |rules| format!("[Variant \"{rules}\"][FEN \"B:WKa1,h2:B:Xa1\"] 1... xa1 *");
    assert!(record("dama").parse::<Record>().is_ok());
    assert!(record("dama+giveaway").parse::<Record>().is_err());
}

#[test]
fn no_game_that_can_be_won_is_drawn_for_want_of_a_capture() {
    let tables = Tables::new();
    for options in ["optional-captures", "giveaway", "blocked-loses+optional-captures+giveaway"] {
        let rules: dama_rules::Rules = format!("dama+{options}").parse().unwrap();
        let squares = || rules.playing_squares().iter();
        let mut drawn = 0;
        for (white, black) in squares().flat_map(|a| squares().map(move |b| (a, b))) {
            for role in Role::ALL {
                let setup = Setup::new(rules).piece(white, Role::King.of(White));
                let Ok(start) = setup.piece(black, role.of(Black)).build() else { continue };
                let (value, mut game) = (tables.solve(&start).unwrap().value(), Game::new(start));
                game.set_prover(&tables);
                if game.outcome().is_some_and(|outcome| outcome.is_draw()) {
                    assert_eq!(value, Value::Draw, "{start:?}");
                    drawn += 1;
                }
            }
        }
        // With huffing, a king that is offered is taken and wins, or is spared and may huff.
        assert_eq!(drawn > 100, options != "giveaway", "{options}: {drawn}");
    }
}
