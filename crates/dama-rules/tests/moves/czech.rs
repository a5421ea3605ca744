//! The Czech sentences, where their words depend on the move.

use dama_rules::{Claim, Color, Language, Localize, Outcome, Position, Reason, Rules};

use crate::position;

fn czech(message: impl Localize) -> String {
    Language::Czech.localize(message).to_string()
}

#[test]
fn squares_are_named_as_the_rules_name_them() {
    for (at, text, sentence) in [
        (
            "russian W:WKa1,e3,g3,h2:Bc3,f4",
            "h2-g1",
            "kámen nemůže táhnout z pole h2 na g1: dozadu nechodí",
        ),
        (
            "russian W:WKa1,e3,g3:Bc3,f4",
            "a1-b2",
            "musíš skákat dámou z pole a1 nebo kamenem z pole e3 nebo g3",
        ),
        (
            "czech W:WKa1,e3:Bc3,f4",
            "e3xg5",
            "dáma má při skákání přednost: musíš skákat dámou z pole a1",
        ),
        (
            "czech W:Wc1:Bb2,d2,b4,d4",
            "c1xc5",
            "to může být c1xa3xc5 nebo c1xe3xc5: urči, který tah myslíš",
        ),
        ("english B:W21-32:B1-12", "14-18", "na poli 14 žádná figura nestojí"),
        ("italian W:W22:BK18", "22x13", "v této hře nesmí kámen přeskočit dámu na poli 18"),
        (
            "italian W:W22:B1",
            "c3-d4",
            "pole c3 je v této hře světlé (deska je otočená) a hraje se jen na tmavých",
        ),
        (
            "dama W:Wc3:Bh8",
            "с3-d4",
            "znak „с“ (U+0441) na 1. místě sem nepatří: napiš třeba c3-d4, c3xe5 nebo 22-18",
        ),
    ] {
        let error = position(at).parse_move(text).unwrap_err();
        assert_eq!(czech(error), sentence);
        assert_eq!(Language::English.localize(error).to_string(), error.to_string());
    }
}

#[test]
fn outcomes_claims_and_positions() {
    let blocked = |winner| czech(Outcome::new(winner, Reason::Blocked).unwrap());
    assert_eq!(blocked(Some(Color::Black)), "Černý vyhrál, protože soupeř nemá kam táhnout");
    assert_eq!(blocked(None), "Remíza, protože strana na tahu nemá kam táhnout");
    assert_eq!(czech(Claim::Repetition), "lze reklamovat remízu pro opakování pozice");
    let quiet = "lze reklamovat remízu po příliš dlouhé hře jen dámami a bez braní";
    assert_eq!(czech(Claim::QuietMoves), quiet);

    let error = Position::from_fen("W:Wb8:B", Rules::DAMA).unwrap_err();
    assert_eq!(
        czech(error),
        "chybný FEN, deska: kámen na poli b8 stojí na poslední řadě, kde by už byl dámou"
    );
    let board = czech(position("dama W:WKb8,a7:BKd8,c7").diagram());
    assert!(board.starts_with("8     B     C ") && board.contains("7  b     c "), "{board}");
}
