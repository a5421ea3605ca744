//! The words that a player may type, in English and Czech.

use board_examples::{GameKind, Language, plain, text};
use dama_rules::RuleOption;

use crate::rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Help,
    Moves,
    Hint,
    Huff,
    Undo,
    Draw,
    Resign,
    Board,
    Flip,
    Fen,
    Record,
    Save,
    Quit,
}

/// Each command's English and Czech words, the usual one first. All work in either language.
const WORDS: [(Command, &[&str], &[&str]); 13] = [
    (Command::Help, &["help", "?"], &["nápověda", "pomoc"]),
    (Command::Moves, &["moves"], &["tahy"]),
    (Command::Hint, &["hint"], &["rada", "poraď"]),
    (Command::Huff, &["huff"], &["odeber", "odebrat", "seber", "sebrat", "foukni"]),
    (Command::Undo, &["undo", "back"], &["zpět", "zpátky"]),
    (Command::Draw, &["draw", "claim"], &["remíza", "remízu"]),
    (Command::Resign, &["resign"], &["vzdávám", "vzdát"]),
    (Command::Board, &["board"], &["deska", "šachovnice"]),
    (Command::Flip, &["flip"], &["otoč", "otočit"]),
    (Command::Fen, &["fen"], &["fen"]),
    (Command::Record, &["record", "pgn", "pdn"], &["zápis"]),
    (Command::Save, &["save"], &["ulož", "uložit"]),
    (Command::Quit, &["quit", "exit", "q"], &["konec", "ukončit"]),
];

/// A word as it is looked up: without case, accents or a sentence's last mark.
fn bare(word: &str) -> String {
    plain(word.trim_end_matches(['.', '!']))
}

fn spellings() -> impl Iterator<Item = (Command, &'static str)> {
    let of_one = |(command, english, czech): (Command, &'static [&str], &'static [&str])| {
        english.iter().chain(czech).map(move |&word| (command, word))
    };
    WORDS.into_iter().flat_map(of_one)
}

impl Command {
    pub(crate) fn named(word: &str) -> Option<Command> {
        let word = bare(word);
        spellings().find(|(_, known)| plain(known) == word).map(|(command, _)| command)
    }

    /// The command's word that `word` is a slip or two away from.
    pub(crate) fn nearest(word: &str) -> Option<&'static str> {
        let word = bare(word);
        let slips = |known: &str| strsim::osa_distance(&plain(known), &word);
        let words = spellings().map(|(_, known)| known);
        words
            .filter(|known| slips(known) <= known.chars().count() / 3)
            .min_by_key(|known| slips(known))
    }

    /// Whether the command does something with the rest of the line. `help me` and `vzdávám se`
    /// are clear without it.
    pub(crate) fn accepts(self, rest: &str) -> bool {
        use Command::*;
        rest.is_empty()
            || matches!(self, Help | Moves | Huff | Draw | Save)
            || (self == Resign && bare(rest) == "se")
    }
}

/// Yes or no, if the answer is either. In Czech `no` is as likely to mean yes, so it is neither.
pub(crate) fn yes_or_no(answer: &str, language: Language) -> Option<bool> {
    match bare(answer).as_str() {
        "y" | "yes" | "a" | "ano" | "jo" => Some(true),
        "n" | "ne" => Some(false),
        "no" if language != Language::Czech => Some(false),
        _ => None,
    }
}

/// A chess move that is written in words, such as `knight to f3` or `dáma bere f7 mat`, in figurines.
pub(crate) fn spelt_move(text: &str) -> String {
    let symbol = |word: &str| match bare(word).as_str() {
        "king" | "kral" | "kralem" => "♔".into(),
        "queen" | "dama" | "damou" | "kralovna" => "♕".into(),
        "rook" | "vez" | "vezi" => "♖".into(),
        "bishop" | "strelec" | "strelcem" => "♗".into(),
        "knight" | "horse" | "jezdec" | "jezdcem" | "kun" | "konem" => "♘".into(),
        "takes" | "bere" => "x".into(),
        "pawn" | "pesec" | "pescem" | "pesak" | "from" | "z" | "to" | "na" | "check" | "sach"
        | "mate" | "checkmate" | "mat" => String::new(),
        _ => word.to_owned(),
    };
    text.split_whitespace().map(symbol).collect()
}

/// The drop that a text without an `@` may mean: `Nf3`, `drop knight on f3`.
pub(crate) fn spelt_drop(text: &str) -> Option<String> {
    let is_filler = |word: &str| matches!(&*bare(word), "drop" | "on" | "at" | "nasad" | "nasadit");
    let words: Vec<&str> = text.split_whitespace().filter(|word| !is_filler(word)).collect();
    let spelt: String = spelt_move(&words.join(" "));
    let (piece, square) = spelt.split_at_checked(spelt.len().checked_sub(2)?)?;
    Some(format!("{piece}@{square}"))
}

/// The ways to castle that a text in words may mean: `castle`, `velká rošáda`.
pub(crate) fn spelt_castling(text: &str) -> &'static [&'static str] {
    let says = |words: &[&str]| text.split_whitespace().any(|word| words.contains(&&*bare(word)));
    match says(&["castle", "castling", "rosada"]) {
        false => &[],
        true if says(&["long", "queenside", "velka", "dlouha"]) => &["O-O-O"],
        true if says(&["short", "kingside", "mala", "kratka"]) => &["O-O"],
        true => &["O-O", "O-O-O"],
    }
}

/// The help for one game, or for all.
pub(crate) fn help(game: Option<GameKind>, language: Language) -> String {
    let moves = match game {
        Some(GameKind::Chess { .. } | GameKind::Variant(_)) => text!(
            language,
            "Type a move, such as e4, Nf3, O-O or e2e4. K is the king, Q the queen, R a rook,\n\
             B a bishop and N a knight. Or:",
            "Napiš tah, třeba e4, Jf3, O-O (rošáda) nebo e2e4. K je král, D dáma, V věž,\n\
             S střelec a J jezdec. Nebo:"
        ),
        Some(GameKind::Dama(rules)) => {
            let start = dama_rules::Position::start(rules);
            let first = start.legal_moves().first().and_then(|&mv| start.notate(mv).ok());
            let first = first.as_deref().unwrap_or_default();
            text!(
                language,
                "Type where a piece starts and where it ends, such as {first}. Or:",
                "Napiš, odkud a kam figura táhne nebo skáče, třeba {first}. Nebo:"
            )
        }
        None => "Type a move, such as e4, Nf3, O-O or e2e4 in chess, and c3-d4, c3xe5 or 11-15 in \
                 dáma. Or:"
            .into(),
    };
    let summary = game.and_then(|game| rules::summary(game, language));
    let summary: String = summary.map_or_else(String::new, |summary| summary + "\n");
    let has_huffing = game
        .is_none_or(|game| matches!(game, GameKind::Dama(rules) if rules.has(RuleOption::Huffing)));
    let huff = text!(
        language,
        "\n  huff [SQUARE]   remove the piece that failed to capture",
        "\n  odeber [POLE]   odebere soupeři figuru, která měla skákat"
    );
    let huff = if has_huffing { &huff } else { "" };
    text!(
        language,
        "{summary}{moves}
  moves [SQUARE]  list the legal moves, or show those of one piece
  hint            ask the computer for a move{huff}
  undo            take back your last move
  draw [MOVE]     claim a draw, now or by that move; or else offer one
  resign          give the game up
  board, flip     show the board again, or from the other side
  fen, record     print the position, or the game
  save [FILE]     say where the game is saved, or save it in a new file
  quit            leave; the game is kept",
        "{summary}{moves}
  tahy [POLE]     vypíše možné tahy, nebo ukáže tahy jedné figury
  rada            počítač ti poradí tah{huff}
  zpět            vrátí tvůj poslední tah
  remíza [TAH]    reklamuje remízu, hned nebo po daném tahu; jinak ji nabídne
  vzdávám         vzdá partii
  deska, otoč     ukáže desku znovu, nebo z druhé strany
  fen, zápis      vypíše pozici, nebo celou partii
  ulož [SOUBOR]   řekne, kam se partie ukládá, nebo ji začne ukládat jinam
  konec           ukončí program; partie zůstane uložená
Háčky a čárky psát nemusíš."
    )
}
