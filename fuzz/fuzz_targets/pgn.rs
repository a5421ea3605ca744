//! PGN streams. The first byte chooses the reader's settings.

#![no_main]

use chess_rules::pgn::ReadOptions;
use chess_rules::variant::{self, Variant};
use chess_rules::{FenOptions, Language, Position};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&selector, text)) = data.split_first() else { return };
    let language = if selector & 64 == 0 { Language::English } else { Language::Czech };
    let lenient = selector & 128 != 0;
    let fen = FenOptions::new().chess960(lenient).drop_impossible_rights(lenient);
    if selector & 32 == 0 {
        let options = ReadOptions::new().language(language).fen(fen);
        board_fuzz::check_records::<Position>(text, selector, options);
    } else {
        let untagged: Variant = Variant::ALL[text.len() % Variant::ALL.len()];
        let options = variant::pgn::ReadOptions::from(untagged).language(language).fen(fen);
        board_fuzz::check_records::<variant::Position>(text, selector, options);
    }
});
