//! How games end.

use chess_rules::variant::Variant::{self, *};
use chess_rules::variant::{Claim, Game, Position, Reason};
use chess_rules::{Color, Language};

use crate::at;

fn played(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.play_text(text).expect(text);
    }
    game
}

#[test]
fn each_ending_and_its_sentences() {
    for (variant, fen, moves, name, english, czech) in [
        (
            Atomic,
            "3nk3/8/8/8/8/8/8/3RK3 w - -",
            "Rxd8",
            "explosion",
            "White wins by exploding the king",
            "Bílý vyhrál, protože soupeřův král vybuchl",
        ),
        (
            Antichess,
            "8/8/8/8/8/8/p7/R7 w - -",
            "Rxa2",
            "all-pieces-lost",
            "Black wins by losing every piece",
            "Černý vyhrál, protože přišel o všechny figurky",
        ),
        (
            Antichess,
            "8/8/8/p7/8/P7/8/8 w - -",
            "a4",
            "no-move-left",
            "Black wins by having no move",
            "Černý vyhrál, protože už nemá žádný tah",
        ),
        (
            Horde,
            "4k3/4Q3/8/8/8/8/8/8 b - -",
            "Kxe7",
            "horde-destroyed",
            "Black wins by taking the whole horde",
            "Černý vyhrál, protože vzal celou hordu",
        ),
        (
            Horde,
            "4k3/8/p7/8/P7/8/8/8 b - -",
            "a5",
            "stalemate",
            "Draw by stalemate",
            "Remíza, protože nastal pat",
        ),
        (
            RacingKings,
            "8/k7/8/8/8/8/8/7K b - -",
            "Ka8",
            "race",
            "Black wins the race to the eighth rank",
            "Černý vyhrál, protože jeho král došel na osmou řadu první",
        ),
        (
            RacingKings,
            "8/k6K/8/8/8/8/8/8 w - -",
            "Kh8 Ka8",
            "race",
            "Draw because both kings reached the eighth rank",
            "Remíza, protože na osmou řadu došli oba králové",
        ),
        (
            KingOfTheHill,
            "4k3/8/8/8/8/4K3/8/8 w - -",
            "Kd4",
            "hill",
            "White wins by reaching the hill",
            "Bílý vyhrál, protože jeho král došel do středu šachovnice",
        ),
        (
            ThreeCheck,
            "4k3/8/8/8/8/8/8/R3K3 w - - 1+3",
            "Ra8",
            "three-checks",
            "White wins by giving three checks",
            "Bílý vyhrál třetím šachem",
        ),
        (
            ThreeCheck,
            "4k3/8/4K3/8/8/8/8/R7 w - - 1+3",
            "Ra8",
            "checkmate",
            "White wins by checkmate",
            "Bílý vyhrál matem",
        ),
        (
            Atomic,
            "4k3/8/8/8/8/8/r7/R3K3 w - -",
            "Rxa2",
            "insufficient-material",
            "Draw by insufficient material",
            "Remíza pro nedostatek materiálu",
        ),
        (
            Chess,
            "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - -",
            "",
            "dead-position",
            "Draw because neither side can mate",
            "Remíza, protože žádná strana už nemůže dát mat",
        ),
    ] {
        let game = played(at(variant, fen), moves);
        let outcome = game.outcome().expect(fen);
        assert_eq!((outcome.reason().name(), &*outcome.to_string()), (name, english));
        assert_eq!(Language::Czech.localize(outcome).to_string(), czech);
        let written: chess_rules::variant::pgn::Record =
            game.to_record().to_string().parse().unwrap();
        assert_eq!(written.to_game(), game);
    }
}

#[test]
fn a_double_check_counts_once() {
    let game = played(at(ThreeCheck, "4k3/8/8/8/4N3/8/8/4RK2 w - -"), "Nf6");
    assert_eq!(
        (game.position().checkers().len(), game.position().checks_given(Color::White)),
        (2, 1)
    );
}

#[test]
fn crazyhouse_repeats_across_captures_and_has_no_fifty_moves() {
    let start = at(Crazyhouse, "4k3/r7/8/8/8/8/7R/4K3[Pp] w - - 200 150");
    assert_eq!((Game::new(start).claims(), Game::new(start).outcome()), (vec![], None));
    // Each side drops a pawn, the other takes it, and the captor goes back.
    let round = "P@b7 P@g2 Rxg2 Rxb7 Rh2 Ra7 ";
    assert_eq!(played(start, round).repetitions(), 2);
    assert_eq!(played(start, &round.repeat(2)).claims(), [Claim::ThreefoldRepetition]);
}

#[test]
fn checks_given_tell_positions_apart() {
    let game = played(at(ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - -"), "Ra8 Ke7 Ra1 Ke8");
    assert_eq!(game.repetitions(), 1);
    assert_ne!(game.position().key(), game.start().key());
}

#[test]
fn the_other_variants_count_quiet_moves() {
    let start = |clock: u32| at(KingOfTheHill, &format!("4k3/8/8/8/8/8/8/4K3 w - - {clock} 90"));
    assert_eq!(played(start(99), "Kd1").claims(), [Claim::FiftyMoves]);
    assert_eq!(played(start(149), "Kd1").outcome().unwrap().reason(), Reason::SeventyFiveMoves);
}

#[test]
fn a_flag_falls_to_a_side_that_can_still_win() {
    let winner = |variant: Variant, fen: &str| {
        Game::new(at(variant, fen)).flag_fall(Color::White).unwrap().winner()
    };
    let (bare, knight) = ("8/k7/8/8/8/8/8/2Q4K w - -", "8/kn6/8/8/8/8/8/7K w - -");
    for variant in [Chess, Atomic, ThreeCheck] {
        assert_eq!(winner(variant, bare), None, "{variant}");
    }
    for variant in [Crazyhouse, KingOfTheHill, RacingKings] {
        assert_eq!(winner(variant, bare), Some(Color::Black), "{variant}");
    }
    assert_eq!(winner(ThreeCheck, knight), Some(Color::Black));
    assert!(Game::new(at(Crazyhouse, knight)).is_over());
    assert!(!Game::new(at(Crazyhouse, &knight.replace('n', "n~"))).is_over());
}

#[test]
fn a_third_check_that_en_passant_would_answer_is_no_mate() {
    let game = played(at(ThreeCheck, "8/8/R7/7k/5P1p/7P/6P1/K7 w - - 1+3 0 1"), "g4");
    assert_eq!(game.outcome().unwrap().reason(), Reason::ThreeChecks);
    assert!(!game.position().is_checkmate());
}

#[test]
fn a_king_that_can_only_draw_level_does_not_win_on_time() {
    let mut game = Game::new(at(RacingKings, "7K/k7/8/8/8/8/8/8 b - -"));
    game.flag_fall(Color::White).unwrap();
    assert!(game.outcome().unwrap().is_draw());
}

#[test]
fn the_counts_foretell_the_claim_and_the_end() {
    for &variant in Variant::ALL.iter() {
        for clock in [0, 98, 99, 100, 148, 149] {
            let start = Position::start(variant).to_setup().halfmove_clock(clock).build().unwrap();
            let mut game = Game::new(start);
            let left: Vec<u32> = game.draw_counts().iter().map(|it| it.plies_left()).collect();
            assert_eq!(left.is_empty(), variant == Crazyhouse);
            // The horde has only pawns, which restart the counts.
            let text = match variant {
                Horde => continue,
                RacingKings => "Kh3",
                _ => "Nf3",
            };
            game.play_text(text).unwrap();
            assert_eq!(game.is_over(), left.get(1) == Some(&1));
            let is_due = left.first().is_some_and(|&plies| plies <= 1);
            assert_eq!(game.claims() == [Claim::FiftyMoves], is_due && !game.is_over());
        }
    }
}
