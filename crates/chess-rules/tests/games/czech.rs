//! Records that are read in Czech, and what is said of them.

use chess_rules::Language;
use chess_rules::pgn::{ReadError, Reader, Record};

fn read(text: &str) -> Result<Record, ReadError> {
    Reader::with_options(text.as_bytes(), Language::Czech).next().unwrap()
}

#[test]
fn the_standards_letters_are_read_too() {
    let czech = read("1. Jf3 e5 2. Jxe5 De7 *").unwrap();
    assert_eq!(read("1. Nf3 e5 2. Nxe5 Qe7 *").unwrap(), czech);
}

#[test]
fn faults_are_told_in_czech() {
    for (text, sentence) in [
        ("1. Bc4 *", "řádek 1, sloupec 4: nelze zahrát „Bc4“: v cestě stojí figurka na e2"),
        ("1. e4 (1. d4 *", "varianta není uzavřena závorkou „)“"),
        (
            "[Variant \"Atomic\"]\n1. e4 *",
            "varianta „Atomic“ není podporována, jen šachy a Chess960",
        ),
    ] {
        let told = Language::Czech.localize(read(text).unwrap_err()).to_string();
        assert!(told.ends_with(sentence), "{told}");
    }
}
