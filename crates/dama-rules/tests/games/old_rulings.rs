//! What the first release stored under rulings that it had wrong still opens.

use dama_rules::pdn::Record;
use dama_rules::{Color, Game, Outcome, Reason};

/// The game of a record, which is also written and stored again and read back.
fn opened(text: &str) -> Game {
    let record: Record = text.parse().unwrap();
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
    let game: Game = record.to_game();
    #[cfg(feature = "serde")]
    assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), game);
    game
}

#[test]
fn a_huff_by_a_side_without_pieces() {
    let text: &str = "[Variant \"czech+huffing\"][FEN \"W:WKa1,e3:Bd4\"] 1. e3xc5 xa1 1-0";
    let game: Game = opened(text);
    assert_eq!((game.position().to_string(), game.ended_at()), ("B:Wc5:B".into(), Some(1)));
    assert_eq!(game.outcome(), Outcome::new(Some(Color::White), Reason::NoPieces));
    assert!(text.replace("xa1", "xc5").parse::<Record>().is_err());
}

#[test]
fn a_won_ending_that_was_drawn_by_its_count() {
    let text: &str = "[GameType \"25\"][FEN \"B:WKa3,Kc1,Ke1:BKh8\"][EndReason \"ending-limit\"] \
        h8-f6 c1-h6 f6-e5 h6-g5 e5-g7 g5-d8 g7-d4 e1-h4 d4-c3 a3-b4 1/2-1/2";
    let game: Game = opened(text);
    assert_eq!(
        (game.outcome(), game.ended_at()),
        (Outcome::new(None, Reason::EndingLimit), Some(10))
    );
    let too_soon: Game = opened(&text.replace(" a3-b4", ""));
    assert_eq!(too_soon.outcome(), Outcome::new(None, Reason::Unstated));
}

#[test]
fn an_english_repetition_that_nobody_claimed() {
    let tags: &str = "[GameType \"21\"][FEN \"W:WKc1:BKd8\"][EndReason \"repetition\"]";
    let game: Game = opened(&format!("{tags} {}1/2-1/2", "c1-b2 d8-c7 b2-c1 c7-d8 ".repeat(2)));
    assert_eq!(game.outcome(), Outcome::new(None, Reason::Repetition));
}
