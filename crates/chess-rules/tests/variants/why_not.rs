//! Why a move or a position is refused, in English and in Czech.

use chess_rules::variant::Variant::*;
use chess_rules::variant::{Position, Setup, SetupError};
use chess_rules::{Color, Language, Role, Square};

use crate::at;

#[test]
fn moves() {
    let pockets = "4k3/8/8/8/8/8/8/r3K3[PN] w - -";
    for (variant, fen, text, english, czech) in [
        (
            Atomic,
            "4k3/8/8/8/8/8/3p4/4K3 w - -",
            "Kxd2",
            "a king cannot take on d2",
            "král nemůže brát na d2",
        ),
        (
            Atomic,
            "4k3/8/8/8/8/8/R2n4/4K3 w - -",
            "Rxd2",
            "your king stands next to d2",
            "tvůj král stojí vedle d2",
        ),
        (
            Atomic,
            "4r2k/8/8/3p4/4N3/8/8/3RK3 w - -",
            "Rxd5",
            "after the explosion, the piece on e8",
            "po výbuchu by figurka z e8",
        ),
        (
            Atomic,
            "4r2k/8/8/8/4N3/8/8/4K3 w - -",
            "Nc3",
            "the knight on e4 is pinned",
            "jezdec na e4 je vázaný",
        ),
        (
            Atomic,
            "4r2k/8/8/8/8/8/8/R3K3 w - -",
            "Ra2",
            "your king is in check from e8",
            "figurka na e8 dává",
        ),
        (Atomic, "8/8/8/8/8/8/8/R3K3 b - -", "Ke7", "the game is over", "hra už skončila"),
        (
            Antichess,
            "8/8/8/3p4/4P3/8/8/7K w - -",
            "Kh2",
            "you must take when you can, as from e4 on d5",
            "když můžeš brát, musíš",
        ),
        (
            Antichess,
            "8/8/8/3pP3/8/8/8/3R4 w - d6",
            "Rd2",
            "you must take when you can, as from d1 on d5",
            "když můžeš",
        ),
        (
            Antichess,
            "8/8/8/3pP3/8/8/8/8 w - d6",
            "e6",
            "you must take when you can, as from e5 on d6",
            "když můžeš",
        ),
        (
            Antichess,
            "8/P7/8/8/8/8/7p/8 w - -",
            "a8",
            "say what the pawn becomes: a queen, a rook, a bishop, a knight or a king",
            "urči, v co",
        ),
        (
            Antichess,
            "k7/8/8/8/8/8/8/4K2R w - -",
            "O-O",
            "you cannot castle in this variant",
            "v této variantě",
        ),
        (
            Antichess,
            "k7/8/8/8/8/8/8/4K2R w - -",
            "e1g1",
            "you cannot castle in this variant",
            "v této variantě",
        ),
        (
            Horde,
            "4k3/8/8/8/8/8/8/P7 w - -",
            "O-O",
            "you cannot castle in this variant",
            "v této variantě",
        ),
        (
            Horde,
            "4k3/8/8/8/8/8/n7/P7 w - -",
            "a3",
            "the piece on a2 is in the way",
            "v cestě stojí",
        ),
        (
            RacingKings,
            "8/8/8/8/8/k7/7R/7K w - -",
            "Rh3",
            "giving check is forbidden, and the piece on h3",
            "dávat šach se nesmí",
        ),
        (
            RacingKings,
            "8/8/8/8/8/k1N4R/8/7K w - -",
            "Nd5",
            "giving check is forbidden, and the piece on h3",
            "dávat šach",
        ),
        (
            Crazyhouse,
            pockets,
            "P@c1",
            "a pawn cannot be dropped on c1",
            "pěšce nelze nasadit na c1",
        ),
        (Crazyhouse, pockets, "Q@c1", "you have no queen in your pocket", "v zásobě nemáš dámu"),
        (Crazyhouse, pockets, "N@a1", "a piece already stands on a1", "na a1 už figurka stojí"),
        (Crazyhouse, pockets, "N@c2", "your king is in check from a1", "figurka na a1 dává"),
        (Crazyhouse, pockets, "N@c9", "not a drop", "to není nasazení"),
        (
            KingOfTheHill,
            "4k3/8/8/8/8/8/8/4K3 w - -",
            "N@c3",
            "pieces are dropped only in crazyhouse",
            "figurky se nasazují",
        ),
        (KingOfTheHill, "4k3/8/8/4K3/8/8/8/8 b - -", "Kd8", "the game is over", "hra už skončila"),
        (
            ThreeCheck,
            "4k3/8/8/8/8/8/8/4RK2 b - - 0+3",
            "Kd8",
            "the game is over",
            "hra už skončila",
        ),
    ] {
        let error = at(variant, fen).parse_move(text).unwrap_err();
        assert!(error.to_string().starts_with(english), "{text}: {error}");
        let in_czech = Language::Czech.localize(error).to_string();
        assert!(in_czech.starts_with(czech), "{text}: {in_czech}");
    }
}

#[test]
fn positions() {
    let kings = |rest: &str| format!("4k3/8/8/8/8/8/8/4K3{rest}");
    let crowd = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    for (variant, fen, english, czech) in [
        (Atomic, kings("[Q] w - -"), "only crazyhouse has pockets", "jen varianta crazyhouse"),
        (Chess, kings(" w - - 0 1 +1+0"), "only three-check counts checks", "šachy se počítají"),
        (
            Crazyhouse,
            kings("[k] w - -"),
            "Black cannot have a king in the pocket",
            "černý nemůže mít",
        ),
        (
            Crazyhouse,
            "4k3/8/8/8/8/8/8/4K~3 w - -".into(),
            "what stands on e1 cannot be a promoted pawn",
            "na e1 nemůže stát",
        ),
        (Crazyhouse, kings("[Q1] w - -"), "pocket: found '1'", "zásoba: nečekaný znak „1“"),
        (Crazyhouse, kings("[Q w - -"), "closing ] is missing", "koncová závorka"),
        (Chess, kings("[] w - -"), "only crazyhouse has pockets", "jen varianta crazyhouse"),
        (Chess, kings(" w - - 3+3 0 1"), "only three-check counts", "na tři šachy"),
        (Crazyhouse, kings(&format!("[{}] w - -", "p".repeat(256))), "pocket: found 'p'", "zásoba"),
        (Crazyhouse, "4k3/8/8/8/8/8/8~/4K3 w - -".into(), "board: found '~'", "nečekaný znak „~“"),
        (Crazyhouse, format!("{crowd}[P] w - -"), "the pockets have 33", "dohromady 33"),
        (ThreeCheck, kings(" w - - 4+3"), "checks: expected", "šachy: patří sem"),
        (ThreeCheck, kings(" w - - 3+3 0 1 +0+0"), "checks: expected", "šachy: patří sem"),
        (ThreeCheck, kings(" w - - 0 1 +4+0"), "White has given 4 checks", "nejvýše 3 šachy"),
        (ThreeCheck, kings(" w - - 0+0"), "both sides cannot have won", "obě strany"),
        (
            ThreeCheck,
            kings(&format!(" w - - {}", "0".repeat(200))),
            "longer than 200 bytes",
            "delší než 200",
        ),
        (
            Antichess,
            format!("{crowd} w KQkq -"),
            "the rook on a1 cannot have the right",
            "věž na a1",
        ),
        (Antichess, "8/8/8/8/8/8/8/8 w - -".into(), "no piece on the board", "žádná figurka"),
        (Atomic, "8/8/8/8/8/8/8/R7 w - -".into(), "White must have one king", "bílý nemá krále"),
        (Atomic, "4k3/8/8/8/8/8/8/K3R3 w - -".into(), "Black is in check from e1", "černý má šach"),
        (Horde, kings(" w - -"), "the horde has no king, but one stands on e1", "horda krále nemá"),
        (
            Horde,
            "4k3/8/8/8/8/8/8/p6P w - -".into(),
            "a pawn cannot stand on a1",
            "pěšec nemůže stát na a1",
        ),
        (Horde, "4k3/8/8/8/8/8/8/4R3 w - -".into(), "Black is in check from e1", "černý má šach"),
        (
            Horde,
            format!("4k3/8/8{} w - -", "/PPPPPPPP".repeat(5)),
            "White has 40 pieces; 36",
            "bílý má 40 figurek",
        ),
        (
            RacingKings,
            "8/8/8/8/8/8/P7/k6K w - -".into(),
            "no pawns, but one stands on a2",
            "pěšci nejsou",
        ),
        (
            RacingKings,
            "8/8/8/8/8/8/8/k2R3K b - -".into(),
            "no check, but the piece on d1",
            "šach není",
        ),
    ] {
        let error = Position::from_fen(&fen, variant).unwrap_err();
        assert!(error.to_string().contains(english), "{fen}: {error}");
        let in_czech = Language::Czech.localize(error).to_string();
        assert!(
            in_czech.starts_with("chybný FEN") && in_czech.contains(czech),
            "{fen}: {in_czech}"
        );
    }
}

#[test]
fn a_set_up_keeps_what_its_variant_refuses() {
    let setup = Position::start(Atomic).to_setup().piece(Square::B1, None);
    let setup = setup.in_pocket(Color::White, Role::Knight, 1).checks_given(Color::Black, 4);
    assert_eq!(setup.build(), Err(SetupError::NoPockets));
    assert_eq!(Setup::from_fen(&setup.to_string(), Atomic), Ok(setup));
    assert!(setup.variant(Crazyhouse).checks_given(Color::Black, 0).build().is_ok());
}

#[test]
fn only_crazyhouse_takes_any_word_with_an_at_sign_for_a_drop() {
    let hint = |variant| Position::start(variant).parse_move("me@home").unwrap_err().to_string();
    assert!(hint(Crazyhouse).contains("drop") && !hint(Chess).contains("drop"));
}
