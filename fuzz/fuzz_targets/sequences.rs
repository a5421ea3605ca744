//! Games with take-backs, from any position and on any back end, against the slow generators.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/dama-rules/tests/moves/reference.rs"]
mod dama_reference;
#[allow(dead_code)]
#[path = "../../crates/chess-rules/tests/rules/reference.rs"]
mod mailbox;
#[allow(dead_code)]
#[path = "../../crates/chess-rules/tests/variants/reference.rs"]
mod variant_reference;

use board_core::{Filter, Game, Playable, Square, with_cpu};
use board_fuzz::Dice;

const LONGEST_GAME: usize = 24;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut dice = Dice(data);
    dice.force_backend();
    match dice.byte() % 3 {
        0 => play(dice.chess_position(), &mut dice, check_chess),
        1 => play(dice.dama_position(), &mut dice, check_dama),
        _ => play(dice.variant_position(), &mut dice, check_variant),
    }
});

fn play<P: Playable<Move: Ord>>(start: P, dice: &mut Dice<'_>, check: fn(&P, Filter)) {
    let (mut game, filter) = (Game::new(start), dice.filter());
    for _ in 0..LONGEST_GAME {
        let position = *game.position();
        check(&position, filter);
        check_other_ways(&position);
        let stood = game.positions().iter().filter(|earlier| earlier.same_position(&position));
        assert_eq!(game.repetitions() as usize, stood.count());
        if dice.is_empty() {
            return;
        }
        match dice.legal_move(&position).filter(|_| dice.byte() < 240) {
            Some(mv) => game.replay(mv).unwrap(),
            None => _ = game.undo(),
        }
    }
}

fn sorted<M: Ord>(moves: impl IntoIterator<Item = M>) -> Vec<M> {
    let mut moves = Vec::from_iter(moves);
    moves.sort();
    moves
}

/// The fast path and the notation agree with the list, which `check` has held to the reference.
fn check_other_ways<P: Playable<Move: Ord>>(position: &P) {
    let moves = sorted(position.legal_moves());
    let mut children = Vec::new();
    with_cpu!(|cpu| {
        assert_eq!(position.count_moves_on(cpu), moves.len());
        let picked = (0..moves.len()).filter_map(|index| position.pick_move_on(cpu, |_| index));
        assert_eq!(sorted(picked), moves);
        position.for_each_child_on(cpu, |mv, child| children.push((mv, *child)));
    });
    assert_eq!(sorted(children.iter().map(|&(mv, _)| mv)), moves);
    for (mv, child) in children {
        let mut played = *position;
        played.play(mv).unwrap();
        assert_eq!((child, child.key()), (played, played.key()));
        assert_eq!(position.parse_move(&position.notate(mv).unwrap()), Ok(mv));
    }
}

fn passes(filter: Filter, from: Square, to: Square, takes: bool) -> bool {
    let is_kind = if takes { filter.captures() } else { filter.quiets() };
    is_kind && filter.origins().contains(from) && filter.targets().contains(to)
}

fn check_chess(position: &chess_rules::Position, filter: Filter) {
    let mailbox = mailbox::Mailbox::of(position);
    let mut children = mailbox.children();
    assert_eq!(position.is_check(), mailbox.in_check(position.turn()), "{position}");
    assert_eq!(sorted(position.legal_moves()), sorted(children.iter().map(|child| child.0)));
    for (mv, child) in &children {
        let (mut played, fresh) = (*position, child.to_position());
        played.play_unchecked(*mv);
        assert_eq!((played, played.key()), (fresh, fresh.key()), "{position} {mv}");
    }
    children.retain(|(mv, child)| {
        passes(filter, mv.from(), mv.to(), child.piece_count() < mailbox.piece_count())
    });
    let expected = sorted(children.iter().map(|child| child.0));
    assert_eq!(sorted(position.legal_moves_matching(filter)), expected, "{position}");
}

fn check_variant(position: &chess_rules::variant::Position, filter: Filter) {
    let children = variant_reference::Reference::of(position).children();
    let mut expected = sorted(children.iter().map(|child| child.0));
    assert_eq!(sorted(position.legal_moves()), expected, "{position:?}");
    for (mv, child) in &children {
        let mut played = *position;
        played.play_unchecked(*mv);
        assert_eq!(played, child.to_position(), "{position:?} {mv}");
    }
    expected.retain(|&mv| match mv.from() {
        Some(from) => passes(filter, from, mv.to(), position.is_capture(mv)),
        None => (!filter.origins()).is_empty() && passes(filter, mv.to(), mv.to(), false),
    });
    assert_eq!(sorted(position.legal_moves_matching(filter)), expected, "{position:?}");
}

fn check_dama(position: &dama_rules::Position, filter: Filter) {
    dama_reference::check(position);
    let mut expected = position.legal_moves();
    expected.retain(|mv| passes(filter, mv.from(), mv.to(), mv.victims().any()));
    assert_eq!(sorted(position.legal_moves_matching(filter)), sorted(expected), "{position:?}");
}
