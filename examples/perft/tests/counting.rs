//! `--stats`, `--hash` and the layouts of a suite.

use board_examples::Finding;

use super::{KIWIPETE, chess, dama, variant};
use crate::count::Counter;
use crate::game::Counted;
use crate::{stats, suite};

fn kinds<P: Counted>(position: P, depth: u8) -> Vec<u64> {
    stats::last_moves(&position, depth, None).into_iter().map(|(_, count)| count).collect()
}

/// From the Chess Programming Wiki's "Perft Results".
#[test]
fn chess_stats_match_the_published_tables() {
    assert_eq!(kinds(chess_rules::Position::start(), 4), [1576, 0, 0, 0, 469, 8]);
    assert_eq!(kinds(chess(KIWIPETE), 0), [0; 6]);
    assert_eq!(kinds(chess(KIWIPETE), 1), [8, 0, 2, 0, 0, 0]);
    assert_eq!(kinds(chess(KIWIPETE), 3), [17_102, 45, 3162, 0, 993, 1]);
    assert_eq!(
        kinds(chess("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 4),
        [3348, 123, 0, 0, 1680, 17]
    );
    let promotions: &str = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1";
    assert_eq!(kinds(chess(promotions), 3), [1021, 4, 0, 120, 38, 22]);
}

#[test]
fn a_huff_is_not_counted_as_a_capture() {
    assert_eq!(kinds(dama("czech+huffing", "W:Wb6,g7:Bc7,Kd2:Xd2"), 1), [1, 3, 1]);
}

#[test]
fn a_full_table_changes_no_count() {
    let hashed: Counter = Counter::new(Some(1)).unwrap();
    assert_eq!(hashed.total(&chess(KIWIPETE), 4).unwrap(), 4_085_603);
    assert_eq!(
        hashed.total(&chess("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 6).unwrap(),
        11_030_083
    );
    let huffing = dama("dama", "W:WKa1,c3,e3:BKh8,d6,f6");
    assert_eq!(hashed.total(&huffing, 7).unwrap(), board_core::perft(&huffing, 7));
}

#[test]
fn the_table_tells_pockets_and_checks_apart() {
    let hashed: Counter = Counter::new(Some(1)).unwrap();
    for position in [
        variant("crazyhouse", "4k3/8/8/2np4/2PN4/8/8/4K3[] w - -"),
        variant("three-check", "r3k3/8/8/8/8/8/8/4K2R w - - 2+2"),
    ] {
        assert_eq!(hashed.total(&position, 5).unwrap(), board_core::perft(&position, 5));
    }
}

#[test]
fn a_variant_may_castle_as_chess960_does() {
    assert_eq!(kinds(variant("atomic", "4k3/8/8/8/8/8/8/1R4KR w KQ -"), 1)[2], 2);
}

#[test]
fn a_count_past_64_bits_is_refused() {
    let error = Counter::new(Some(1)).unwrap().total(&chess("k7/8/8/8/8/8/8/7K w - -"), 40);
    assert_eq!(error.unwrap_err().to_string(), "the count does not fit in 64 bits");
}

fn check(text: &str) -> Result<(u128, Finding, String), String> {
    let counts = suite::parse(text, |fen| Ok(fen.parse::<chess_rules::Position>()?));
    let (counts, mut out) = (counts.map_err(|error| format!("{error:#}"))?, Vec::new());
    let (nodes, finding) = suite::check(counts, u8::MAX, &Counter::default(), &mut out).unwrap();
    Ok((nodes, finding, String::from_utf8(out).unwrap()))
}

#[test]
fn both_layouts_of_a_suite_are_read() {
    let text: String =
        format!("# two\n\nid kiwi; 2\nepd {KIWIPETE}\nperft 1 48\nPERFT\t2  2039 # ok\n");
    assert_eq!(check(&text), Ok((2087, Finding::AllWell, String::new())));
    assert_eq!(check(&format!("{KIWIPETE} ;D1 48 ;D2 2039")), check(&text));
    let mismatch = format!("line 5 (kiwi; 2): {KIWIPETE} at depth 1: expected 47, counted 48\n");
    assert_eq!(check(&text.replace("1 48", "1 47")), Ok((2087, Finding::SomethingWrong, mismatch)));
}

#[test]
fn no_line_of_a_suite_is_passed_over() {
    for (text, cause) in [
        ("perft 1 20", "line 1: a count must follow an `epd` line"),
        ("epd @\nperft 1 48\nid next\nperft 1 20", "line 4: a count must follow an `epd` line"),
        ("epd @\nepd @\nperft 1 48", "line 1: the position has no count"),
        ("epd @\nperft 1 48\nepd @", "line 3: the position has no count"),
        ("epd @\nperft 1", "line 2: expected a depth and a count"),
        ("epd 8/8\nperft 1 1", "line 1: bad FEN"),
        ("@", "line 1: the position has no count"),
    ] {
        let message: String = check(&text.replace('@', KIWIPETE)).unwrap_err();
        assert!(message.starts_with(cause), "{message}");
    }
}
