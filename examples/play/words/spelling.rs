//! Moves as they are said aloud, or typed on a Czech keyboard without Shift.

use unicode_normalization::UnicodeNormalization;

use super::bare;

/// What the keys from 0 to 9 give without Shift.
const NUMBER_ROW: [char; 10] = ['é', '+', 'ě', 'š', 'č', 'ř', 'ž', 'ý', 'á', 'í'];

/// A word with digits for those keys where a square has its digit: `bě-cš` is `b2-c3`.
pub(crate) fn shifted(word: &str) -> String {
    let is_numbers = !word.contains(|c: char| c.is_ascii_alphabetic() && c != 'x');
    let mut follows_file: bool = false;
    let shift = |c: char| {
        let key = NUMBER_ROW.into_iter().zip('0'..='9').find(|key| c.to_lowercase().eq([key.0]));
        let digit = key.map(|(_, digit)| digit).filter(|_| follows_file || is_numbers);
        follows_file = matches!(c, 'a'..='h' | 'A'..='H');
        digit.unwrap_or(c)
    };
    word.nfc().map(shift).collect()
}

fn is_taking(word: &str) -> bool {
    const VERBS: [&str; 14] = [
        "take",
        "takes",
        "capture",
        "captures",
        "over",
        "bere",
        "beru",
        "ber",
        "vezmi",
        "vezmu",
        "vzit",
        "pres",
        "preskoc",
        "preskocim",
    ];
    VERBS.contains(&word)
}

fn is_filler(word: &str) -> bool {
    const FILLERS: [&str; 26] = [
        "the", "from", "to", "on", "and", "then", "move", "moves", "jump", "jumps", "z", "ze",
        "na", "do", "a", "pak", "potom", "dal", "pole", "poli", "tahni", "tahnu", "tahne", "skoc",
        "skace", "skacu",
    ];
    FILLERS.contains(&word) || is_plain_piece(word)
}

/// A pawn, a man or just any piece, which no notation names.
fn is_plain_piece(word: &str) -> bool {
    const NOUNS: [&str; 17] = [
        "piece", "pawn", "man", "pesec", "pesce", "pescem", "pesak", "pesaka", "pesakem", "kamen",
        "kamenem", "figura", "figuru", "figurou", "figurka", "figurku", "figurkou",
    ];
    NOUNS.contains(&word)
}

/// Whether a text has only words that moves are made of, as `jezdec` and `beru` do.
pub(crate) fn is_part_of_move(text: &str) -> bool {
    let is_known = |word: &str| is_taking(word) || is_filler(word) || figurine(word).is_some();
    text.split_whitespace().all(|word| is_known(&bare(word)))
}

/// Whether a text asks for the next hop without naming it.
pub(crate) fn says_go_on(text: &str) -> bool {
    const PHRASES: [&str; 11] = [
        "take",
        "ber",
        "beru",
        "go on",
        "jump on",
        "jump",
        "yes",
        "dal",
        "skakej dal",
        "skacu dal",
        "ano",
    ];
    PHRASES.contains(&bare(text).as_str())
}

/// The chess piece that a word names, as a figurine.
pub(crate) fn figurine(word: &str) -> Option<&'static str> {
    Some(match bare(word).as_str() {
        "king" | "kral" | "kralem" | "krale" => "♔",
        "queen" | "dama" | "damou" | "damu" | "kralovna" | "kralovnou" | "kralovnu" => "♕",
        "rook" | "vez" | "vezi" => "♖",
        "bishop" | "strelec" | "strelcem" | "strelce" => "♗",
        "knight" | "horse" | "jezdec" | "jezdcem" | "jezdce" | "kun" | "konem" | "kone" => "♘",
        _ => return None,
    })
}

/// A chess move that is written in words, such as `knight to f3` or `dáma bere f7 mat`, in figurines.
pub(crate) fn chess_move(text: &str) -> String {
    let symbol = |word: &str| match bare(word).as_str() {
        word if is_taking(word) => "x".into(),
        word if is_filler(word) => String::new(),
        "check" | "sach" | "mate" | "checkmate" | "mat" => String::new(),
        _ => figurine(word).map_or_else(|| shifted(word.trim_end_matches([',', '.'])), Into::into),
    };
    text.split_whitespace().map(symbol).collect()
}

fn is_dropping(word: &str) -> bool {
    matches!(&*bare(word), "drop" | "nasad" | "nasadit")
}

/// Whether a text says in words that it is a drop.
pub(crate) fn says_drop(text: &str) -> bool {
    text.split_whitespace().any(is_dropping)
}

/// The drop that a text without an `@` may mean: `Nf3`, `drop knight on f3`.
pub(crate) fn drop_move(text: &str) -> Option<String> {
    let is_kept = |word: &&str| !is_dropping(word) && bare(word) != "at";
    let spelt = chess_move(&text.split_whitespace().filter(is_kept).collect::<Vec<_>>().join(" "));
    let (piece, square) = spelt.split_at_checked(spelt.len().checked_sub(2)?)?;
    Some(format!("{piece}@{square}"))
}

/// The ways to castle that a text in words may mean: `castle`, `velká rošáda`.
pub(crate) fn castlings(text: &str) -> &'static [&'static str] {
    let says = |words: &[&str]| text.split_whitespace().any(|word| words.contains(&&*bare(word)));
    match says(&["castle", "castling", "rosada", "rosadu"]) {
        false => &[],
        true if says(&["long", "queenside", "velka", "velkou", "dlouha", "dlouhou"]) => &["O-O-O"],
        true if says(&["short", "kingside", "mala", "malou", "kratka", "kratkou"]) => &["O-O"],
        true => &["O-O", "O-O-O"],
    }
}

/// The squares of a move in dáma, by letters or numbers, and whether it speaks of taking:
/// `c3 na e5 a na g7`, `c3-e5 e5-g7`, `beru d4`. `None` if the text has anything else.
pub(crate) fn dama_squares(text: &str) -> Option<(Vec<String>, bool)> {
    const KINGS: [&str; 4] = ["king", "dama", "damu", "damou"];
    let (mut squares, mut takes): (Vec<String>, bool) = (Vec::new(), false);
    for word in text.split_whitespace() {
        let known: String = bare(word);
        takes |= is_taking(&known);
        if is_taking(&known) || is_filler(&known) || KINGS.contains(&known.as_str()) {
            continue;
        }
        let word: String = shifted(word).to_lowercase();
        takes |= word.contains(['x', ':']);
        let mut letters = word.chars().peekable();
        while let Some(first) = letters.next() {
            let digit: Option<char> = letters.peek().copied().filter(char::is_ascii_digit);
            match (first, digit) {
                ('a'..='h' | '0'..='9', Some(digit)) => {
                    squares.push([first, digit].into_iter().collect());
                    letters.next();
                }
                ('0'..='9', None) => squares.push(first.into()),
                ('x' | ':' | '-' | '–' | '=' | '>' | ',' | '.' | ';' | '!', _) => {}
                _ => return None,
            }
        }
    }
    (!squares.is_empty()).then_some((squares, takes))
}
