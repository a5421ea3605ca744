//! EPD as the standard has it, and as people write it. The lines are model-written.

use chess_rules::FenError;
use chess_rules::notation::{Epd, FenField};
use proptest::prelude::*;

use crate::random;

const KINGS: &str = "4k3/8/8/8/8/8/8/4K3 w - -";

fn line(operations: &str) -> String {
    format!("{KINGS} {operations}")
}

/// Each operation's opcode and operands.
fn words<'a>(epd: &Epd<'a>) -> Vec<Vec<&'a str>> {
    epd.operations().map(|one| [one.opcode()].into_iter().chain(one.operands()).collect()).collect()
}

#[test]
fn standard_operations() {
    let epd =
        Epd::parse("4k3/8/8/8/8/8/8/4K2R w K - bm O-O Rh8+;c0 \"a; b\"; hmvc 7; noop").unwrap();
    let operations: Vec<_> =
        epd.operations().map(|op| (op.opcode(), op.operands().collect::<Vec<_>>())).collect();
    assert_eq!(
        operations,
        [("bm", vec!["O-O", "Rh8+"]), ("c0", vec!["a; b"]), ("hmvc", vec!["7"]), ("noop", vec![])]
    );
    assert_eq!(epd.position().halfmove_clock(), 7);
    assert_eq!(
        epd.to_string(),
        "4k3/8/8/8/8/8/8/4K2R w K - bm O-O Rh8+; c0 \"a; b\"; hmvc 7; noop;"
    );

    let with_counters = Epd::parse("4k3/8/8/8/8/8/8/4K3 w - - 3 9;D1 5").unwrap();
    assert_eq!(with_counters.to_string(), "4k3/8/8/8/8/8/8/4K3 w - - D1 5; fmvn 9; hmvc 3;");
}

#[test]
fn free_text_and_strings_are_read_and_written_as_they_stand() {
    let cases: [(&str, &[&[&str]]); 18] = [
        ("bm #1; ep; 00:00; PV: d5e6;", &[&["bm", "#1"], &["ep"], &["00:00"], &["PV:", "d5e6"]]),
        (
            "id x; --:-- @  C0/R-4; am Kd1;",
            &[&["id", "x"], &["--:--", "@", "C0/R-4"], &["am", "Kd1"]],
        ),
        (r#"00'40" (A); 01'02" (B);"#, &[&["00'40\"", "(A)"], &["01'02\"", "(B)"]]),
        (r#"c0 5" disk; id "x";"#, &[&["c0", "5\"", "disk"], &["id", "x"]]),
        (r#"v="a; b"; "c; d" e;"#, &[&["v=", "a; b"], &["", "c; d", "e"]]),
        ("žlutý kůň; ?!;", &[&["žlutý", "kůň"], &["?!"]]),
        ("1/2-1/2;", &[&["1/2-1/2"]]),
        ("-0.31;", &[&["-0.31"]]),
        ("; 9 knights; are fine;", &[&["9", "knights"], &["are", "fine"]]),
        ("; -;", &[&["-"]]),
        (r#"c0 "5\" disk";"#, &[&["c0", r#"5\" disk"#]]),
        (r#"c0 "say \"hi\" x";"#, &[&["c0", r#"say \"hi\" x"#]]),
        (r#"c0 "a\"; b"; id "x";"#, &[&["c0", r#"a\"; b"#], &["id", "x"]]),
        (r#"c0 "a\" b" "c";"#, &[&["c0", r#"a\" b"#, "c"]]),
        (r#"c0 "C:\\"; id "x";"#, &[&["c0", r"C:\\"], &["id", "x"]]),
        (r#"c0 "C:\games\"; id "x";"#, &[&["c0", r"C:\games\"], &["id", "x"]]),
        (r#"c0 "C:\a\" "D:\"; c1 " x";"#, &[&["c0", r"C:\a\", r"D:\"], &["c1", " x"]]),
        (r#"c1 ";x"; c0 "D:\";"#, &[&["c1", ";x"], &["c0", r"D:\"]]),
    ];
    for (operations, expected) in cases {
        let text = line(operations);
        let epd = Epd::parse(&text).expect(operations);
        assert_eq!(words(&epd), expected);
        assert_eq!((epd.position().halfmove_clock(), epd.to_string()), (0, text.clone()));
    }
    let text = line(r#"id"x"; c0"a; b""#);
    assert_eq!(Epd::parse(&text).unwrap().to_string(), line(r#"c0 "a; b"; id "x";"#));
}

#[cfg(feature = "alloc")]
#[test]
fn escapes_are_resolved_and_paths_stay_whole() {
    let unescaped = |operand: &str| {
        let text = line(&format!("c0 {operand};"));
        Epd::parse(&text)
            .unwrap()
            .operation("c0")
            .unwrap()
            .unescaped()
            .collect::<Vec<_>>()
            .join("|")
    };
    for path in [r"C:\new\table.epd", r"tests\new\", r"\\nas\tests", r"\\nas\share\"] {
        assert_eq!(unescaped(&format!("\"{path}\"")), path);
        assert_eq!(unescaped(&format!("\"{}\"", path.replace('\\', r"\\"))), path);
    }
    assert_eq!(unescaped(r#""\"a\\\" \\" a\\b"#), r#""a\" \|a\\b"#);
}

#[test]
fn counters() {
    for (operations, expected) in [
        ("hmvc +5; fmvn +9;", (5, 9)),
        ("+5 +9 bm Kd1", (5, 9)),
        ("hmvc \"5\";", (5, 1)),
        ("0 1 hmvc 5; fmvn 9;", (5, 9)),
        ("5 9 hmvc 5; hmvc 05;", (5, 9)),
        ("5 9 1-0", (5, 9)),
        ("5 0.5", (5, 1)),
        ("- - hmvc 5;", (5, 1)),
        ("c0 \"\\\"; hmvc 5; \\\"\";", (0, 1)),
    ] {
        let position = *Epd::parse(&line(operations)).expect(operations).position();
        assert_eq!(
            (position.halfmove_clock(), position.fullmove_number()),
            expected,
            "{operations}"
        );
    }
}

#[test]
fn what_has_no_one_reading_is_refused() {
    let (clock, number) = (FenField::HalfmoveClock, FenField::FullmoveNumber);
    let found = |field, found| FenError::Unexpected { field, found };
    for (operations, error) in [
        ("id \"open; bm Kd1;", FenError::UnclosedQuote),
        (r#"c0 "say \"hi\" x;"#, FenError::UnclosedQuote),
        ("hmvc;", FenError::Missing { field: clock }),
        ("hmvc x;", found(clock, 'x')),
        ("hmvc -5;", found(clock, '-')),
        ("hmvc 5 6;", found(clock, '6')),
        ("-5 9", found(clock, '-')),
        ("- 9", found(clock, '-')),
        ("5 1O", found(number, 'O')),
        ("hmvc 3; hmvc 5;", FenError::ContradictoryCounter { field: clock }),
        ("3 9 fmvn 8;", FenError::ContradictoryCounter { field: number }),
        (&format!("bm Kd1; {KINGS}"), FenError::SecondPosition),
        (&format!("bm Kd1\n{KINGS}"), FenError::SecondPosition),
        (&format!("0 1\n{KINGS}"), FenError::SecondPosition),
    ] {
        assert_eq!(Epd::parse(&line(operations)).err(), Some(error), "{operations}");
    }
}

proptest! {
    #![proptest_config(random::config(1000))]

    #[test]
    fn what_is_read_is_written_with_every_word(
        operations in r#"(c0|id|hmvc|x:|5|-|\+|\.|"|"|\\|\\"|;|; | | |\x01|é){0,14}"#,
    ) {
        let text = line(&operations);
        if let Ok(epd) = Epd::parse(&text) {
            let written = epd.to_string();
            let again = Epd::parse(&written)?;
            prop_assert_eq!(again.position().to_string(), epd.position().to_string());
            let sorted = |epd| {
                let others = words(epd).into_iter().filter(|one| !["hmvc", "fmvn"].contains(&one[0]));
                let mut all: Vec<_> = others.map(|one| one.join("|").replace('\x01', " ")).collect();
                all.sort();
                all
            };
            prop_assert_eq!(sorted(&again), sorted(&epd));
        }
    }

    #[cfg(feature = "alloc")]
    #[test]
    fn escaped_strings_are_read_back(texts in proptest::collection::vec(r#"["\\; n5]{0,8}"#, 1..4)) {
        let escaped = |text: &String| text.replace('\\', r"\\").replace('"', "\\\"");
        let text = line(&texts.iter().map(|text| format!("c0 \"{}\"; ", escaped(text))).collect::<String>());
        let read: Vec<_> = Epd::parse(&text)?.operations().flat_map(|one| one.unescaped()).collect();
        prop_assert_eq!(read, texts);
    }
}
