//! A real book, held to what python-chess finds in it.

use std::collections::HashSet;

use chess_rules::book::Book;
use chess_rules::{Position, Role};

#[test]
#[ignore = "needs GNU_CHESS_BOOK, the path of book.bin from Debian's gnuchess-book 1.02"]
fn a_walk_from_the_start() {
    let book = Book::open(std::env::var_os("GNU_CHESS_BOOK").unwrap()).unwrap();
    assert_eq!(book.len(), 180_358);
    let first = crate::listed(&book, &Position::start());
    assert!(first.starts_with("e2e4:12135 d2d4:11257 ") && first.ends_with(" a2a3:2"), "{first}");
    assert_eq!(first.split(' ').count(), 13);

    let (mut seen, mut open) = (HashSet::new(), vec![Position::start()]);
    let [mut entries, mut castlings, mut en_passant, mut promotions] = [0; 4];
    while let Some(position) = open.pop() {
        if !seen.insert(position.polyglot_key()) {
            continue;
        }
        for mv in book.moves(&position).iter().map(|found| found.mv) {
            let is_king = position.role_at(mv.from()) == Some(Role::King);
            entries += 1;
            castlings += u32::from(is_king && mv.from().distance(mv.to()) > 1);
            en_passant += u32::from(position.is_en_passant(mv));
            promotions += u32::from(mv.promotion().is_some());
            let mut child = position;
            child.play(mv).unwrap();
            open.push(child);
        }
    }
    assert_eq!([entries, castlings, en_passant, promotions], [142_776, 8_616, 141, 4]);
}
