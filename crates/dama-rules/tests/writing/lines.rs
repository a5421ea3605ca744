//! Lines of moves as text, and packed.

use dama_rules::pdn::{LineError, Record};
use dama_rules::{Move, Position, Preset, RuleOption};

use crate::{random_record, record};

#[test]
fn a_game_numbers_a_line_on_from_its_moves() {
    let whole: Record = record("1. b2-c3 g7-f6 2. c3-d4 f6-e5 3. h2-g3 xd4 a7-b6 *");
    let moves: Vec<Move> = whole.moves().collect();
    let mut game = dama_rules::Game::new(*whole.start());
    moves[..5].iter().for_each(|&mv| game.play(mv).unwrap());
    assert_eq!(game.notate_line(moves[5..].to_vec()).unwrap(), "3... xd4 a7-b6");
    assert_eq!(game.position().notate_line(moves[5..].to_vec()).unwrap(), "1... xd4 a7-b6");
    game.play(moves[5]).unwrap();
    assert_eq!(game.notate_line([moves[6]]).unwrap(), "3... a7-b6");
}

#[test]
fn packed_moves_are_pinned() {
    let games: [(&str, &[u8]); 3] = [
        // The seven first steps end on b4, b4, d4, d4, f4, f4 and h4.
        ("[GameType \"29\"] c3-d4 f6-e5 d4xf6 g7xe5", &[2, 4, 0, 0]),
        // A huff ranks after the steps, and a jump after that.
        ("[FEN \"B:Wa1,c3:Bd4:Xa1\"] xa1 d4xb2", &[1, 1]),
        // The first release let a side without pieces huff, so its records may end so.
        ("[FEN \"B:Wa1,c3:B:Xa1,c3\"] xc3", &[1]),
    ];
    for (text, bytes) in games {
        let game: Record = record(text);
        assert_eq!(game.start().pack_moves(game.moves()).unwrap(), bytes, "{game}");
        assert!(game.moves().eq(game.start().unpack_moves(bytes).unwrap()));
    }
}

#[test]
fn games_of_every_rule_set_take_a_byte_a_move() {
    for (preset, seed) in
        Preset::ALL.iter().flat_map(|preset| (0..10).map(move |seed| (preset, seed)))
    {
        let huffing = if seed % 2 == 0 { RuleOption::Huffing } else { RuleOption::NoHuffing };
        let game: Record = random_record(preset.rules().with(huffing), seed, 0);
        let bytes: Vec<u8> = game.start().pack_moves(game.moves()).unwrap();
        assert_eq!(bytes.len(), game.moves().count());
        assert!(game.moves().eq(game.start().unpack_moves(&bytes).unwrap()));
    }
}

#[test]
fn no_byte_but_a_legal_moves_is_read() {
    for byte in 0..=u8::MAX {
        let expected = if byte < 7 { Ok(1) } else { Err(LineError::BadBytes { offset: 0 }) };
        assert_eq!(Position::default().unpack_moves(&[byte]).map(|moves| moves.len()), expected);
    }
}
