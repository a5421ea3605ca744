//! A tree under long editing.

use std::collections::BTreeMap;

use chess_rules::Move;
use chess_rules::pgn::limits::{
    Limit, MAX_COMMENT_BYTES, MAX_GAME_BYTES, MAX_MOVES, MAX_NESTING, MAX_TAG_BYTES,
};
use chess_rules::pgn::{EditError, Node, NodeId, Record};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{config, movetext, record};

#[test]
fn edits_that_cancel_leave_nothing_behind() {
    let mut game: Record = record("1. e4 e5 *");
    let (end, nf3): (NodeId, Move) = (game.end().id(), "g1f3".parse().unwrap());
    let first: NodeId = game.add_move(end, nf3).unwrap();
    for _ in 0..10_000 {
        game.remove(game.end().id()).unwrap();
        let id: NodeId = game.add_move(end, nf3).unwrap();
        game.set_comment(id, "again").unwrap();
    }
    assert_eq!(game.set_comment(first, "stale"), Err(EditError::NoSuchNode));
    assert_eq!(movetext(&game.to_string()), "1. e4 e5 2. Nf3 {again} *");
    // `Debug` shows every node that is stored, removed or not.
    assert!((4..=8).contains(&format!("{game:?}").matches("Node {").count()));
}

/// In time that grows with the square of their number, these would take many minutes.
#[test]
fn the_longest_line_is_appended_and_many_siblings_removed() {
    let mut game = Record::default();
    for _ in 0..MAX_MOVES {
        game.add_move(game.end().id(), Move::NULL).unwrap();
    }
    assert_eq!(game.add_move(game.end().id(), Move::NULL), Err(EditError::TooLarge(Limit::Moves)));

    let mut game: Record = record(&format!("1. e4 {}*", "(d4) ".repeat(100_000)));
    let variations: Vec<NodeId> = game.children(NodeId::START).skip(1).map(Node::id).collect();
    variations.into_iter().rev().for_each(|id| game.remove(id).unwrap());
    assert_eq!(game, record("1. e4 *"));
}

#[test]
fn no_edit_nests_deeper_than_a_reader_follows() {
    let mut deep: Record =
        record(&format!("e4 {}{} *", "(Z0 Z0 ".repeat(MAX_NESTING), ")".repeat(MAX_NESTING)));
    let mut at: NodeId = NodeId::START;
    while let Some(last) = deep.children(at).last() {
        at = last.id();
    }
    let (parent, too_deep) = (deep[at].parent().unwrap(), EditError::TooLarge(Limit::Nesting));
    let mv: Move = deep[parent].position().legal_moves()[0];
    assert_eq!(deep.add_move(parent, mv), Err(too_deep.clone()));

    let (e4, outermost) = (deep.end().id(), deep.children(NodeId::START).last().unwrap().id());
    deep.promote(outermost).unwrap();
    deep.add_move(parent, mv).unwrap();
    assert_eq!(deep.promote(e4), Err(too_deep));
    assert!(record(&deep.to_string()) == deep);
}

#[test]
fn no_edit_makes_a_text_longer_than_a_reader_takes() {
    let (mut long, comment) = (Record::default(), "}".repeat(MAX_COMMENT_BYTES));
    for _ in 0..10 {
        let id: NodeId = long.add_move(long.end().id(), Move::NULL).unwrap();
        long.set_comment(id, &comment).unwrap();
    }
    let too_long = Err(EditError::TooLarge(Limit::Game));
    assert_eq!(long.set_comment(NodeId::START, &comment), too_long);
    long.remove(long.end().id()).unwrap();
    long.set_comment(NodeId::START, &comment).unwrap();
    let value: String = "\"".repeat(MAX_TAG_BYTES);
    assert_eq!((0..200).try_for_each(|n| long.set_tag(&format!("T{n}"), &value)), too_long);
    while long.add_move(long.end().id(), Move::NULL).is_ok() {}
    assert_eq!(long.check_limits(), Ok(()));
    assert!(long.export().len() <= MAX_GAME_BYTES);
}

#[test]
fn tags_keep_their_order_as_they_change() {
    let mut game: Record = record(r#"[A "1"] [B "22"] [C "333"] [b "é"] [D ""] *"#);
    game.set_tag("a", "longer").unwrap();
    assert_eq!(game.remove_tag("C").as_deref(), Some("333"));
    game.set_tag("E", "5").unwrap();
    assert!(game.tags().eq([("A", "longer"), ("B", "22"), ("b", "é"), ("D", ""), ("E", "5")]));
    game.set_tag("B", "one").unwrap();
    assert!(game.tags().map(|tag| tag.1).eq(["longer", "one", "", "5"]));
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_tree_follows_a_plain_model(edits in vec((any::<Index>(), any::<Index>(), 0..8_u8), 0..250)) {
        let mut game = Record::default();
        let mut model: BTreeMap<NodeId, Vec<NodeId>> = [(NodeId::START, vec![])].into();
        let mut removed: Vec<NodeId> = Vec::new();
        for (place, choice, kind) in edits {
            let id: NodeId = *model.keys().nth(place.index(model.len())).unwrap();
            match (kind, game[id].parent()) {
                (0 | 1, Some(parent)) => {
                    game.remove(id).unwrap();
                    model.get_mut(&parent).unwrap().retain(|&child| child != id);
                    let mut below: Vec<NodeId> = vec![id];
                    while let Some(id) = below.pop() {
                        below.extend(model.remove(&id).unwrap());
                        removed.push(id);
                    }
                }
                (2 | 3, Some(parent)) => {
                    game.promote(id).unwrap();
                    model.get_mut(&parent).unwrap().sort_by_key(|&child| child != id);
                }
                _ => if let Some(mv) = game[id].position().pick_move(|count| choice.index(count)) {
                    let child: NodeId = game.add_move(id, mv).unwrap();
                    if !model[&id].contains(&child) {
                        prop_assert!(model.insert(child, vec![]).is_none());
                        model.get_mut(&id).unwrap().push(child);
                    }
                },
            }
            for (&id, children) in &model {
                prop_assert!(game.children(id).map(Node::id).eq(children.iter().copied()));
            }
            prop_assert_eq!(game.end().id(), game.main_line().last().map_or(NodeId::START, Node::id));
            prop_assert!(removed.iter().all(|&id| game.get(id).is_none()));
        }
    }
}
