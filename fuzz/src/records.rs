//! What must hold of any PGN or PDN stream.

use board_core::record::{Encoding, Record, Recordable};

use crate::check_message;
use crate::laws::{Input, Told};

const ENCODINGS: [Encoding; 8] = {
    use Encoding::*;
    [Utf8, Utf8, Utf8, Utf16Le, Utf16Be, Latin1, Windows1250, Windows1251]
};

/// The low five bits of `selector` choose the encoding and how the stream is cut up.
pub fn check_records<P: Recordable>(bytes: &[u8], selector: u8, options: P::ReadOptions) {
    let input = Input::<P> { bytes, encoding: ENCODINGS[usize::from(selector % 8)], options };
    let games: Vec<Told<P>> = input.games();
    input.check_one_reading(&games, [1, 2, 7, 61][usize::from(selector / 8 % 4)]);
    // A long input is slow, so only some texts are repeated until they must be cut.
    if bytes.len() % 256 == 255 {
        input.check_pieces();
    }
    for game in &games {
        game.error.as_deref().map(check_message);
        game.check_nothing_lost();
        check_other_forms(&game.record);
    }
    let _ = P::default().unpack_moves(bytes);
}

fn check_other_forms<P: Recordable>(record: &Record<P>) {
    assert!(record.export().parse::<Record<P>>().unwrap().moves().eq(record.moves()), "{record}");
    let packed: Vec<u8> = record.start().pack_moves(record.moves()).unwrap();
    assert!(record.moves().eq(record.start().unpack_moves(&packed).unwrap()));

    let game = record.to_game();
    assert_eq!(game.to_record().to_string().parse::<Record<P>>().unwrap().to_game(), game);
}
