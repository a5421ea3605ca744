//! Seeded random games, in which chess-rules and shakmaty must say the same of every move.

use chess_rules::notation::CastlingStyle;
use chess_rules::{Color, Position};
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};

fn compare(ours: &Position, theirs: &Chess) {
    let fen = ours.fen().castling(CastlingStyle::XFen);
    assert_eq!(fen.to_string(), Fen::from_position(theirs, EnPassantMode::Legal).to_string());
    assert_eq!(
        fen.always_en_passant(true).to_string(),
        Fen::from_position(theirs, EnPassantMode::Always).to_string()
    );
    assert_eq!(
        ours.polyglot_key(),
        theirs.zobrist_hash::<Zobrist64>(EnPassantMode::PseudoLegal).0,
        "{fen}"
    );
    assert_eq!(
        Color::ALL.map(|color| ours.has_insufficient_material(color)),
        [shakmaty::Color::White, shakmaty::Color::Black]
            .map(|color| theirs.has_insufficient_material(color)),
        "{fen}"
    );

    let our_san = |&mv| (ours.uci_chess960(mv).to_string(), ours.notate(mv).unwrap().to_string());
    let their_san = |&mv: &shakmaty::Move| {
        (
            mv.to_uci(CastlingMode::Chess960).to_string(),
            SanPlus::from_move(theirs.clone(), mv).to_string(),
        )
    };
    let mut lists: [Vec<_>; 2] = [
        ours.legal_moves().iter().map(our_san).collect(),
        theirs.legal_moves().iter().map(their_san).collect(),
    ];
    lists.iter_mut().for_each(|list| list.sort());
    assert_eq!(lists[0], lists[1], "{fen}");
}

#[test]
fn san_fen_keys_and_material_agree() {
    let mut random = 0x2545_f491_4f6c_dd1d_u64;
    let mut below = |bound: usize| {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (random >> 33) as usize % bound
    };
    for game in 0..100 {
        let mut ours =
            Position::chess960(if game % 2 == 0 { 518 } else { below(960) as u32 }).unwrap();
        let start: Fen = ours.to_string().parse().unwrap();
        let mut theirs: Chess = start.into_position(CastlingMode::Chess960).unwrap();
        for _ in 0..300 {
            compare(&ours, &theirs);
            let Some(mv) = ours.pick_move(&mut below) else { break };
            let san: SanPlus = ours.notate(mv).unwrap().parse().unwrap();
            theirs.play_unchecked(san.san.to_move(&theirs).unwrap());
            ours.play(mv).unwrap();
        }
    }
}
