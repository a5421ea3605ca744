//! The `unsafe` code, in few enough steps for Miri.

use std::panic::{AssertUnwindSafe, catch_unwind};

use board_core::cpu::{Backend, Cpu};
use board_core::internal::{Hidden, Lanes, ListWriter, Text, bits_at, on_every_backend, split_mix};
use board_core::{Bitboard, List, Square, attacks, with_cpu};

fn check_primitives<C: Cpu>(cpu: C) {
    for index in 0..if cfg!(miri) { 20 } else { 1000 } {
        let sparse = split_mix(1, index) & split_mix(2, index);
        let occupied = Bitboard(if index % 2 == 0 { sparse } else { split_mix(3, index) });
        for (n, square) in occupied.iter().enumerate() {
            assert_eq!(cpu.nth_square(Hidden, occupied, n), square);
        }
        check_words(cpu, occupied);
        check_lanes(cpu, Bitboard(sparse), occupied);
    }
}

fn check_words<C: Cpu>(cpu: C, set: Bitboard) {
    let words = cpu.square_words::<32>(Hidden, set, 7, 65);
    assert!(set.iter().zip(words).all(|(square, word)| word == 7 + 65 * square as u16));

    let from = Square::wrapping(set.0 as usize);
    let lines = [Bitboard::from(from.rank()), Bitboard::from(from.file()) - from];
    let mut words = [[0; 8]; 2];
    for (line, words) in lines.iter().zip(&mut words) {
        line.iter().zip(words).for_each(|(square, word)| *word = 100 + square as u16);
    }
    let kept = cpu.line_words(Hidden, set, lines, &words);
    let squares = lines.into_iter().flat_map(|line| line & set);
    assert!(squares.zip(kept).all(|(square, word)| word == 100 + square as u16));

    let bytes = std::array::from_fn(|index| (set.0 >> index & 1) as u8 * 0xff);
    assert_eq!(cpu.byte_mask(Hidden, bytes), set.0 as u32);
}

fn check_lanes<C: Cpu>(cpu: C, movers: Bitboard, blockers: Bitboard) {
    let (lanes, occupied) = (cpu.lanes(Hidden), movers | blockers);
    let (rooks, bishops) = (movers & Bitboard::DARK, movers & Bitboard(0xffff_0000_ffff));
    let mut reaches: Vec<_> = rooks.iter().map(|from| attacks::rook(from, occupied)).collect();
    reaches.extend(bishops.iter().map(|from| attacks::bishop(from, occupied)));
    reaches.extend(movers.iter().map(attacks::knight));

    let slides = lanes.by_line(rooks, bishops).slide(lanes.splat(!occupied));
    let leaps = lanes.splat(movers).leap();
    assert_eq!(slides.or(leaps).union(), reaches.iter().copied().flatten().collect());
    assert_eq!(slides.total_len(leaps), reaches.iter().map(|reach| reach.len()).sum::<usize>());
}

/// One test, since another that ran meanwhile would see the back end change.
#[test]
fn every_back_end_agrees_with_the_tables_and_none_stays_in_use() {
    let (before, mut seen) = (Backend::current(), Vec::new());
    let fastest = Backend::supported().last().filter(|_| !cfg!(debug_assertions));
    assert_eq!(before, fastest.unwrap_or(Backend::Portable));
    on_every_backend(|_| {
        seen.push(Backend::current());
        with_cpu!(|cpu| check_primitives(cpu));
    });
    assert_eq!((seen, Backend::current()), (Backend::supported().collect(), before));

    for failing in Backend::supported() {
        assert!(catch_unwind(|| on_every_backend(|backend| assert_ne!(backend, failing))).is_err());
        assert_eq!(Backend::current(), before);
    }
}

#[test]
fn every_square_is_read_out_of_three_sets() {
    let sets = [0, 1, 2].map(|index| Bitboard(split_mix(5, index)));
    for square in Square::ALL {
        assert_eq!(
            Square::wrapping(square.index() + 64),
            Square::new(square.file(), square.rank())
        );
        let [low, middle, high] = sets.map(|set| u8::from(set.contains(square)));
        assert_eq!(bits_at(sets, square), low + 2 * middle + 4 * high);
    }
}

#[test]
fn a_list_is_edited_within_its_capacity() {
    let mut list = List::<u8, 4>::new();
    assert_eq!(
        [1, 2, 3, 4, 5].map(|item| list.try_push(item)),
        [Ok(()), Ok(()), Ok(()), Ok(()), Err(5)]
    );
    assert_eq!((list.swap_remove(0), list.swap_remove(3)), (Some(1), None));
    assert_eq!(*list, [4, 2, 3]);
    assert!(list.clone().into_iter().rev().eq([3, 2, 4]));
    list.retain(|&item| item != 2);
    assert_eq!((list.pop(), &*list), (Some(3), &[4][..]));
    list.clear();
    assert_eq!(list.pop(), None);
}

#[test]
fn a_writer_fills_a_list_to_its_end_and_no_further() {
    let mut list = ListWriter::<u16, 6>::build(|list| {
        list.push_some([1, 2, 9, 9], 2);
        list.local(|list| list.push_some([3, 4], 7));
        list.written().reverse();
        list.push_some([5, 9], 1);
    });
    assert_eq!(*list, [4, 3, 2, 1, 5]);
    let overrun = AssertUnwindSafe(|| ListWriter::new(&mut list).push_some([9, 9], 1));
    assert!(catch_unwind(overrun).is_err());
    ListWriter::new(&mut list).push(6);
    assert_eq!(*list, [4, 3, 2, 1, 5, 6]);
}

#[test]
fn a_text_stays_within_its_room_and_utf_8() {
    let mut text = Text::<10>::new();
    text.push_str("á");
    text.push_some(*b"b\xe3d.....", 3);
    text.push_if(false, b'x');
    text.push(0xe5);
    assert!(catch_unwind(AssertUnwindSafe(|| text.push_some(*b"........", 1))).is_err());
    text.push_square(Square::H8);
    assert_eq!(text.as_str(), "ábcdeh8");
}

#[test]
fn neon_is_supported_on_arm_alone() {
    let is_supported = Backend::supported().any(|backend| backend == Backend::Neon);
    assert_eq!(is_supported, cfg!(target_arch = "aarch64"));
}
