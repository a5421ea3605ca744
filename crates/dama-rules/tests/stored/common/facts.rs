//! All that a stored value must still say, as text. The fixtures hold their writer's answers.

use board_core::record::{NodeId, Record, Recordable};
use board_core::{Game, Playable};

pub(crate) fn game<P: Playable>(game: &Game<P>) -> String {
    let (plies, end): (usize, &P) = (game.moves().len(), game.position());
    let outcome: Option<_> = game.outcome().map(|end| (end.winner(), end.reason()));
    format!("{plies} plies to {end} {:x}, {outcome:?}", end.key())
}

/// The tags, the result, the game, and then every node before its children.
pub(crate) fn record<P: Recordable>(record: &Record<P>) -> Vec<String> {
    let mut facts: Vec<String> = record.tags().map(|tag| format!("{}={}", tag.0, tag.1)).collect();
    facts.push(format!("{:?}, {}", record.result(), game(&record.to_game())));
    let mut tree = String::new();
    let mut waiting: Vec<NodeId> = vec![NodeId::START];
    while let Some(id) = waiting.pop() {
        let node = &record[id];
        let children: Vec<NodeId> = record.children(id).map(|child| child.id()).collect();
        tree.extend(node.last_move().map(|mv| format!(" {mv}")));
        tree.extend((children.len() != 1).then(|| format!("/{}", children.len())));
        tree.extend(node.nags().iter().map(|nag| format!(" {nag}")));
        tree.extend(node.clock().map(|clock| format!(" @{clock:?}")));
        for (kind, text) in [("before", node.intro()), ("after", node.comment())] {
            tree.extend((!text.is_empty()).then(|| format!(" {kind}<{text}>")));
        }
        waiting.extend(children.into_iter().rev());
    }
    facts.push(tree);
    facts
}

/// The values of the commands in the main line's comments.
pub(crate) fn annotations<P: Recordable>(record: &Record<P>) -> Vec<String> {
    let mut facts = Vec::new();
    for node in record.main_line() {
        facts.extend(node.eval().map(|eval| format!("{:?} {:?}", eval.score(), eval.depth())));
        facts.extend(node.elapsed().map(|time| format!("{time:?}")));
        facts.extend(node.marks().map(|mark| mark.to_string()));
    }
    facts
}
