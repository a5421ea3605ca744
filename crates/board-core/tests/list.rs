//! The list that holds moves.

use board_core::List;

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
