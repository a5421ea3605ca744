//! A tree under long editing.

use std::collections::BTreeMap;

use chess_rules::Move;
use chess_rules::pgn::limits::{Limit, MAX_COMMENT_BYTES, MAX_MOVES, MAX_NESTING};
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
fn a_record_knows_whether_a_reader_will_take_it() {
    let mut deep: Record =
        record(&format!("e4 {}{} *", "(Z0 Z0 ".repeat(MAX_NESTING), ")".repeat(MAX_NESTING)));
    assert_eq!(deep.check_limits(), Ok(()));
    let mut at: NodeId = NodeId::START;
    while let Some(last) = deep.children(at).last() {
        at = last.id();
    }
    let parent: NodeId = deep[at].parent().unwrap();
    deep.add_move(parent, deep[parent].position().legal_moves()[0]).unwrap();
    assert_eq!(deep.check_limits(), Err(EditError::TooLarge(Limit::Nesting)));
    assert!(deep.to_string().parse::<Record>().is_err());

    let (mut long, comment) = (Record::default(), "}".repeat(MAX_COMMENT_BYTES));
    for _ in 0..11 {
        let id: NodeId = long.add_move(long.end().id(), Move::NULL).unwrap();
        long.set_comment(id, &comment).unwrap();
    }
    assert_eq!(long.check_limits(), Err(EditError::TooLarge(Limit::Game)));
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
