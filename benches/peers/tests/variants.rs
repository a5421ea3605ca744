//! Seeded random games of each variant, in which chess-rules and shakmaty must say the same.

use chess_rules::Status;
use chess_rules::variant::{Move, Position, Variant};
use shakmaty::fen::Fen;
use shakmaty::san::San;
use shakmaty::variant::VariantPosition;
use shakmaty::{CastlingMode, EnPassantMode, Position as _};

fn compare(ours: &Position, theirs: &VariantPosition) {
    // Their FEN is read, since they spell pockets and castling rights otherwise.
    let fen = Fen::from_position(theirs, EnPassantMode::Legal).to_string();
    let options = chess_rules::FenOptions::new().chess960(true);
    let read = Position::from_fen_with(&fen, ours.variant(), options).unwrap();
    assert!(read.same_position(ours), "{ours:?} is not {fen}");
    assert_eq!(ours.is_check(), theirs.is_check(), "{ours:?}");
    let winner = theirs.outcome().winner().map(|side| side.char());
    let our_winner = match ours.status() {
        Status::Won(side) => side.name().chars().next(),
        _ => None,
    };
    assert_eq!(our_winner, winner, "{ours:?}");

    // They write a pawn's drop without its letter.
    let our_san = |&mv: &Move| {
        let san = ours.notate(mv).unwrap().trim_end_matches(['+', '#']).replace("P@", "@");
        (ours.uci_chess960(mv).to_string(), san)
    };
    let their_san = |&mv: &shakmaty::Move| {
        (mv.to_uci(CastlingMode::Chess960).to_string(), San::from_move(theirs, mv).to_string())
    };
    let mut lists: [Vec<_>; 2] = [
        ours.legal_moves().iter().map(our_san).collect(),
        theirs.legal_moves().iter().map(their_san).collect(),
    ];
    lists.iter_mut().for_each(|list| list.sort());
    assert_eq!(lists[0], lists[1], "{ours:?}");
}

#[test]
fn moves_san_fen_and_winners_agree() {
    let mut random = 0x2545_f491_4f6c_dd1d_u64;
    let mut below = |bound: usize| {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (random >> 33) as usize % bound
    };
    for variant in Variant::ALL[1..].repeat(20) {
        let number = if below(2) == 0 { 518 } else { below(960) as u32 };
        let mut ours = Position::chess960(number, variant).unwrap_or(Position::start(variant));
        let rules = shakmaty::variant::Variant::from_uci(variant.uci_name()).unwrap();
        let start = ours.to_string().parse::<Fen>().unwrap().into_setup();
        let mut theirs = VariantPosition::from_setup(rules, start, CastlingMode::Chess960).unwrap();
        for _ in 0..200 {
            compare(&ours, &theirs);
            let Some(mv) = ours.pick_move(&mut below) else { break };
            let san: shakmaty::san::SanPlus = ours.notate(mv).unwrap().parse().unwrap();
            theirs.play_unchecked(san.san.to_move(&theirs).unwrap());
            ours.play(mv).unwrap();
        }
    }
}
