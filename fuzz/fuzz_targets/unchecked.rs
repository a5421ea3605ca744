//! Wrong moves given to `play_unchecked`, then calls of every kind on what is left, on every back
//! end. A panic is allowed. A memory fault, an abort or a hang is not.

#![no_main]

use std::hint::black_box;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};

use board_core::cpu::Backend;
use board_core::diagram::Drawable;
use board_core::record::Recordable;
use board_core::{Color, Filter, Game, perft, with_cpu};
use board_fuzz::Dice;
use chess_rules::proof::Budget;
use chess_rules::{CastlingSide, Style, variant};
use dama_rules::endgame::{Limits, Tables};
use serde::Serialize;

libfuzzer_sys::fuzz_target!(
    // The hook that libfuzzer-sys has set would abort before a panic could be caught.
    init: panic::set_hook(Box::new(|_| ())),
    |data: &[u8]| {
        let mut dice = Dice(data);
        match dice.byte() % 3 {
            0 => abuse(dice.chess_position(), &mut dice, wrong_chess_move, call_chess),
            1 => abuse(dice.dama_position(), &mut dice, wrong_dama_move, call_dama),
            _ => abuse(dice.variant_position(), &mut dice, wrong_variant_move, call_variant),
        }
    }
);

/// Makes each call, whether or not the one before it panicked.
macro_rules! survive {
    ($($call:expr),+ $(,)?) => {
        $(drop(panic::catch_unwind(AssertUnwindSafe(|| { let _ = black_box($call); })));)+
    };
}

fn abuse<P: Recordable + Drawable + Serialize>(
    mut position: P,
    dice: &mut Dice<'_>,
    wrong_move: fn(&mut Dice<'_>) -> Option<P::Move>,
    call_more: fn(&P, P::Move, Filter, &mut Dice<'_>),
) {
    dice.force_backend();
    let mut last = None;
    for _ in 0..dice.byte() % 64 {
        // The moves that nonsense offers lead to further nonsense.
        match dice.flag() {
            true => _ = wrong_move(dice).map(|mv| last = Some(mv)),
            false => {
                survive!(dice.legal_move(&position).map(|mv| last = Some(mv)));
            }
        }
        survive!(last.map(|mv| position.play_unchecked(mv)));
    }
    let (Some(mv), filter) = (wrong_move(dice).or(last), dice.filter()) else { return };
    for backend in Backend::supported() {
        backend.force().unwrap();
        call_generators(&position, mv, filter, dice.byte().into());
    }
    dice.force_backend();
    call_writers(&position, mv);
    call_more(&position, mv, filter, dice);
}

fn call_generators<P: Recordable>(position: &P, mv: P::Move, filter: Filter, index: usize) {
    survive!(
        position.legal_moves().to_vec(),
        position.legal_moves_matching(filter).to_vec(),
        position.winner_without_moves(),
        perft(position, 2),
        with_cpu!(|cpu| position.legal_moves_on(cpu, filter).to_vec()),
        with_cpu!(|cpu| position.count_moves_on(cpu)),
        with_cpu!(|cpu| position.pick_move_on(cpu, |_| index)),
        with_cpu!(|cpu| position.for_each_child_on(cpu, |_, child| _ = black_box(child))),
        with_cpu!(|cpu| black_box(&mut { *position }).play_unchecked_on(cpu, mv)),
        { *position }.play(mv).map_err(|error| error.to_string()),
    );
}

fn call_writers<P: Recordable + Drawable + Serialize>(position: &P, mv: P::Move) {
    let read_back = |&mv: &P::Move| position.notate(mv).map(|text| position.parse_move(&text));
    survive!(
        format!("{position} {position:?}"),
        serde_json::to_string(position),
        position.parse_move(&mv.to_string()).map_err(|error| error.to_string()),
        position.legal_moves().iter().take(8).map(read_back).collect::<Vec<_>>(),
        position.diagram().last_move(mv).next_move(mv).svg().to_string(),
        {
            let mut game = Game::new(*position);
            let played = position.legal_moves().first().map(|&mv| game.play(mv));
            (played, game.claims(), game.claims_after(mv), game.to_record().to_string())
        },
    );
}

fn wrong_chess_move(dice: &mut Dice<'_>) -> Option<chess_rules::Move> {
    chess_rules::Move::from_bits(u16::from_le_bytes(dice.bytes()) % 0x7000)
}

fn wrong_variant_move(dice: &mut Dice<'_>) -> Option<variant::Move> {
    variant::Move::from_bits(u16::from_le_bytes(dice.bytes()) % 0x8000)
}

fn wrong_dama_move(dice: &mut Dice<'_>) -> Option<dama_rules::Move> {
    let bits = u32::from_le_bytes(dice.bytes()) % (1 << 30);
    let huff = bits % 32 * 33 + (1 << 11);
    [bits, bits & !(1 << 11), huff].into_iter().find_map(dama_rules::Move::from_bits)
}

fn call_chess(
    position: &chess_rules::Position,
    mv: chess_rules::Move,
    filter: Filter,
    dice: &mut Dice<'_>,
) {
    let (color, square) = (dice.pick(&Color::ALL), dice.square());
    survive!(
        position.visit_moves(filter, |set| go_on((set.role(), set.targets(), Vec::from_iter(set)))),
        (position.king(color), position.piece_at(square), position.en_passant()),
        (position.attackers(square, color), position.checkers(), position.pinned(color)),
        (position.is_checkmate(), position.is_stalemate(), position.is_chess960()),
        CastlingSide::ALL.map(|side| position.castling_rook(color, side)),
        (position.castling_side(mv), position.captured_role(mv)),
        position.gives_check(mv),
        position.is_legal(mv),
        position.notate_with(mv, Style::LONG),
        position.parse_uci(&position.uci_chess960(mv).to_string()),
        ["O-O", "O-O-O", "Nd4", "exd6", "a8=Q"].map(|text| position.parse_move(text)),
        { *position }.play_null(),
        (position.polyglot_key(), position.polyglot_move(mv.to_bits())),
        chess_rules::Position::unpack(&position.pack()),
        position.to_setup().drop_impossible_rights().build(),
        position.has_insufficient_material(color),
        position.is_dead(),
        position.can_mate(color, Budget::nodes(50)),
    );
}

fn call_variant(position: &variant::Position, mv: variant::Move, _: Filter, dice: &mut Dice<'_>) {
    let square = dice.square();
    survive!(
        (position.status(), position.checkers()),
        position.changes(mv),
        position.move_between(square, mv.to()),
        { *position }.play_null(),
        variant::Position::unpack(&position.pack(), position.variant()),
    );
}

fn call_dama(
    position: &dama_rules::Position,
    mv: dama_rules::Move,
    filter: Filter,
    dice: &mut Dice<'_>,
) {
    let square = dice.square();
    survive!(
        position.visit_moves(filter, |set| go_on((set.len(), Vec::from_iter(set.iter())))),
        (position.piece_at(square), position.is_blocked()),
        position.is_legal(mv),
        position.route(mv),
        position.huff(square),
        position.begin_move(mv.from()).map(|mut builder| {
            while builder.targets().first().is_some_and(|to| builder.land_on(to).is_ok()) {}
            builder.finish()
        }),
        dama_rules::Position::unpack(&position.pack(), position.rules()),
        position.to_setup().build(),
        Tables::with_limits(Limits::new().pieces(2)).solve(position),
    );
}

fn go_on<T>(seen: T) -> ControlFlow<()> {
    black_box(seen);
    ControlFlow::Continue(())
}
