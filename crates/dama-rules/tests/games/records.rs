//! What PDN has that PGN has not.

use dama_rules::Color::{Black, White};
use dama_rules::Rules;
use dama_rules::pdn::{GameResult, Nag, ReadError, Reader, Record};

use crate::played;

fn read(rules: Rules, text: &str) -> Result<Record, ReadError> {
    let [game] =
        Reader::with_options(text.as_bytes(), rules).collect::<Vec<_>>().try_into().unwrap();
    game
}

fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

#[test]
fn a_tag_overrides_the_callers_rules() {
    let tags = [
        ("[Event \"?\"]", "brazilian"),
        ("[GameType \"21\"]", "english"),
        ("[GameType \"21,B,8,8,N1,0\"]", "english"),
        ("[GameType \"23,W,8,8,A0\"]", "pool+white-first+letters"),
        ("[GameType \"25\"][Variant \"From Position\"]", "russian"),
        ("[GameType \"29\"][Variant \"czech+huffing\"]", "czech+huffing"),
        ("[Variant \"Dáma\"]", "dama"),
        ("[Variant \"American checkers\"]", "english"),
    ];
    for (tags, rules) in tags {
        let record = read(Rules::BRAZILIAN, tags).unwrap();
        assert_eq!(record.start().rules().to_string(), rules);
        assert_eq!(read(Rules::POOL, &record.to_string()).unwrap(), record);
    }
}

#[test]
fn another_game_is_an_error_and_not_a_misread() {
    let tags = [
        ("[GameType \"20\"]", "the game \"20\" is not supported"),
        ("[GameType \"23,W,8,8,A1,1\"]", "the game \"23,W,8,8,A1,1\" is not supported"),
        ("[GameType \"25,W,10,8,A0,0\"]", "the game \"25,W,10,8,A0,0\" is not supported"),
        ("[Variant \"Frisian\"]", "the game \"Frisian\" is not supported"),
        ("[Variant \"czech+blowing\"]", "rule option 1 is unknown"),
        ("[FEN \"W:Wb8:Bh6\"]", ""),
    ];
    for (tag, message) in tags {
        let error = read(Rules::CZECH, &format!("[Event \"?\"]\n{tag}\n1. c3-d4 *")).unwrap_err();
        assert!(error.to_string().starts_with(&format!("line 2, column 1: {message}")), "{error}");
    }
}

#[test]
fn the_first_score_is_the_first_movers() {
    let results = [
        (Rules::CZECH, "1. c3-d4 2-0", GameResult::Win(White), "1. c3-d4 1-0"),
        (Rules::CZECH, "1. c3-d4 1-1", GameResult::Draw, "1. c3-d4 1/2-1/2"),
        (Rules::CZECH, "1. 0-2", GameResult::Win(Black), "0-1"),
        (Rules::CZECH, "0-0", GameResult::BothLose, "0-0"),
        (Rules::ENGLISH, "1. 11-15 1-0", GameResult::Win(Black), "1. 11-15 1-0"),
        (Rules::ENGLISH, "[Result \"0-2\"] 1. 11-15", GameResult::Win(White), "1. 11-15 0-1"),
    ];
    for (rules, text, result, written) in results {
        let record = read(rules, text).unwrap();
        assert_eq!((record.result(), movetext(&record)), (result, written.into()));
    }
}

#[test]
fn moves_are_read_however_they_are_spaced_and_spelt() {
    let texts = [
        "1. 9-14 22-18 2. 5-9 18-15 3. 11x18 *",
        "1. 9-14 22-18 2. 5- 9 18 - 15 3. 11 x 18 *",
        "1.9–14 22–18 2.5–9 18–15 3.11:18*",
        "b6-c5 c3-d4 a7-b6 d4-e5 f6xd4",
        "1. b6 - c5 c3 - d4 2. a7-b6 d4-e5 3. f6 : d4                 ",
    ];
    for text in texts {
        assert_eq!(movetext(&read(Rules::ENGLISH, text).unwrap()), texts[0]);
    }
    let record = read(Rules::ENGLISH, "1. 9-14(?) (1. 11-15!) *").unwrap();
    assert_eq!(record.end().nags(), [Nag::MISTAKE]);
}

#[test]
fn a_huff_shares_its_number_with_the_move_after_it() {
    let texts = [
        ("dama", "W:Wa1,c3,g3:Bd4,h8", "1. g3-h4 xc3 {huffed} (1... d4xb2) d4-c3 2. a1-b2 *"),
        ("dama", "W:Wa1,c3:Bd4,h8:Xd4", "1. xd4 c3-d4 (1. c3-b4) 1... h8-g7 *"),
        ("english+huffing", "W:W22,29:B4,18", "1... 29-25 2. x22 18-22 25x18 *"),
    ];
    for (rules, fen, moves) in texts {
        let record: Record =
            format!("[Variant \"{rules}\"][FEN \"{fen}\"] {moves}").parse().unwrap();
        assert_eq!(movetext(&record), moves);
    }
}

#[test]
fn a_game_is_written_with_its_rules_and_its_start() {
    let mut game = played("russian", "W:Wb6:Bc7,f6,b8", "b6xh4");
    game.resign(Black).unwrap();
    let text = game.to_record().to_string();
    let end = "[Result \"1-0\"]\n[Termination \"normal\"]\n[EndReason \"resignation\"]\n\
               [GameType \"25\"]\n[FEN \"W:Wb6:Bf6,c7,b8\"]\n\n1. b6:h4 1-0\n\n";
    assert!(text.ends_with(end), "{text}");
}

#[test]
fn an_illegal_move_is_placed_and_explained() {
    let error = read(Rules::CZECH, "1. c3-d4 f6-e5\n2. a3-b4 *").unwrap_err();
    assert_eq!((error.line(), error.column()), (2, 4));
    assert!(error.to_string().contains("must capture"), "{error}");
    assert_eq!(error.record().unwrap().moves().count(), 2);
}

#[test]
fn a_bad_move_names_the_rules_that_were_only_assumed() {
    let note = "(no tag names the rules, so english was assumed)";
    for (tags, is_assumed) in
        [("", true), ("[GameType \"21\"]", false), ("[Variant \"english\"]", false)]
    {
        let text = format!("{tags} 1. a3-b4 *");
        let whole = Record::parse_with(&text, Rules::ENGLISH).unwrap_err().to_string();
        assert_eq!(whole.ends_with(note), is_assumed, "{whole}");
        let mut reader = Reader::with_options(text.as_bytes(), Rules::ENGLISH);
        let replayed = reader.next_game().unwrap().unwrap().next_move();
        assert_eq!(replayed.unwrap_err().to_string(), whole);
    }
}

#[test]
fn a_variant_must_name_the_records_own_rules() {
    let mut record = Record::parse_with("1. c3-d4 *", Rules::CZECH).unwrap();
    assert!(record.set_tag("Variant", "russian").is_err());
    record.set_tag("Variant", "Czech").unwrap();
    assert!(record.to_string().contains("[Variant \"Czech\"]\n[GameType \"29\"]"));
}

#[test]
fn a_double_forfeit_comes_back_from_its_game() {
    let record = read(Rules::CZECH, "1. c3-d4 0-0").unwrap();
    let outcome = record.to_game().outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.is_draw()), (None, false));
    assert_eq!(record.to_game().to_record().result(), GameResult::BothLose);
}

#[test]
fn a_replay_has_a_capture_as_written_over_several_words() {
    for written in ["a1xe5", "a1 x c3 x e5", "a1xc3 c3xe5"] {
        let text = format!("[GameType \"29\"] [FEN \"W:Wa1:Bb2,d4,h8\"] 1. {written} h8-g7 *");
        let mut reader = dama_rules::pdn::Reader::new(text.as_bytes());
        let mut game = reader.next_game().unwrap().unwrap();
        for written in [written, "h8-g7"] {
            let before = *game.position();
            game.next_move().unwrap();
            assert_eq!(game.written_move(), Some(written));
            assert_eq!(game.position_before(), Some(&before));
        }
    }
}
