//! The Czech sentences, where a word's case or gender depends on the move.

use chess_rules::{Claim, Color, Game, Language, Localize, Outcome, Position, Reason};

use crate::at;

fn czech(message: impl Localize) -> String {
    Language::Czech.localize(message).to_string()
}

#[test]
fn words_agree_with_the_piece() {
    let pins = "4r1k1/8/8/8/1b6/8/3NR3/4K3 w - -";
    let pairs = "6k1/P7/8/8/R6R/8/8/1N2KN2 w - -";
    for (fen, text, start) in [
        (
            pins,
            "Jf3",
            "jezdec na d2 je vázaný: po tomto tahu by figurka z b4 mohla vzít tvého krále",
        ),
        (pins, "Vf2", "věž na e2 je vázaná: "),
        (pins, "Sc4", "žádný tvůj střelec nemůže táhnout na c4"),
        (pins, "Dc4", "žádná tvoje dáma nemůže táhnout na c4"),
        (pins, "Kc6", "tvůj král nemůže táhnout na c6: chodí jen o jedno pole"),
        (pins, "O-O-O", "velká rošáda není možná"),
        (pins, "Nf3", "„N“ ve zvoleném jazyce neznačí žádnou figurku"),
        (pairs, "Jd2", "urči, který jezdec má táhnout na d2: ten z b1 nebo f1"),
        (pairs, "Vd4", "urči, která věž má táhnout na d4: ta z a4 nebo h4"),
        (pairs, "a8=K", "pěšec se může proměnit v dámu, věž, střelce nebo jezdce, ale ne v krále"),
        (pairs, "a4b5", "věž nemůže táhnout z a4 na b5: chodí jen rovně"),
    ] {
        let error = at(fen).parse_move_in(text, Language::Czech).unwrap_err();
        assert!(czech(error).starts_with(start), "{text}: {}", czech(error));
        assert_eq!(Language::Figurine.localize(error).to_string(), error.to_string());
    }
}

#[test]
fn outcomes_and_claims() {
    let outcome = |winner, reason| czech(Outcome::new(winner, reason).unwrap());
    assert_eq!(outcome(Some(Color::White), Reason::Checkmate), "Bílý vyhrál matem");
    assert_eq!(outcome(None, Reason::Stalemate), "Remíza, protože nastal pat");
    let resigned = "Černý vyhrál, protože se soupeř vzdal";
    assert_eq!(outcome(Some(Color::Black), Reason::Resignation), resigned);
    assert_eq!(czech(Claim::FiftyMoves), "lze reklamovat remízu podle pravidla 50 tahů");
    let english = Language::English.localize(Claim::FiftyMoves).to_string();
    assert_eq!(english, "a draw by the 50-move rule may be claimed");

    let mut game = Game::default();
    let early = game.claim(Claim::ThreefoldRepetition).unwrap_err();
    assert_eq!(czech(early), "remízu pro trojnásobné opakování pozice teď reklamovat nelze");
    game.agree_draw().unwrap();
    assert_eq!(czech(game.play_text("e4").unwrap_err()), "hra už skončila (Remíza dohodou)");
}

#[test]
fn positions() {
    let error = |fen| czech(Position::from_fen(fen).unwrap_err());
    assert_eq!(error("8/8/8/8/8/8/8/K7 w - -"), "chybný FEN, šachovnice: černý nemá krále");
    assert!(error("k7/8/8/8/8/8/8/K7 w - e6").contains("braní mimochodem na e6 není možné"));
    assert!(czech(Position::start().diagram()).starts_with("8  v  j  s  d  k  s  j  v"));
}
