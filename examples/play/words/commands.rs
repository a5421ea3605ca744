//! The commands, and the ways of saying each.

use board_examples::plain;

use super::bare;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Help,
    Rules,
    Moves,
    Hint,
    Huff,
    Stop,
    Undo,
    Draw,
    Resign,
    NewGame,
    Board,
    Flip,
    Fen,
    Record,
    Save,
    Quit,
}

/// Each command's English and Czech words, the usual one first. All work in either language.
const WORDS: [(Command, &[&str], &[&str]); 16] = [
    (Command::Help, &["help", "?"], &["nápověda", "pomoc"]),
    (Command::Rules, &["rules"], &["pravidla"]),
    (Command::Moves, &["moves"], &["tahy"]),
    (Command::Hint, &["hint"], &["rada", "poraď"]),
    (Command::Huff, &["huff"], &["odeber", "odebrat", "seber", "sebrat", "foukni"]),
    (Command::Stop, &["stop", "done"], &["stůj", "dost", "hotovo"]),
    (Command::Undo, &["undo", "back"], &["zpět", "zpátky", "vrať", "vrátit"]),
    (Command::Draw, &["draw", "claim"], &["remíza", "remízu"]),
    (Command::Resign, &["resign"], &["vzdávám", "vzdát"]),
    (Command::NewGame, &["new", "again"], &["nová", "novou", "znovu"]),
    (Command::Board, &["board"], &["šachovnice", "deska"]),
    (Command::Flip, &["flip"], &["otoč", "otočit"]),
    (Command::Fen, &["fen"], &["fen"]),
    (Command::Record, &["record", "pgn", "pdn"], &["zápis"]),
    (Command::Save, &["save"], &["ulož", "uložit"]),
    (Command::Quit, &["quit", "exit", "q"], &["konec", "ukončit"]),
];

/// Whole lines that mean another command than their first word does, or whose first word is none.
const PHRASES: [(Command, &[&str]); 5] = [
    (Command::Stop, &["end turn", "konec tahu"]),
    (Command::Huff, &["vezmi", "vzit"]),
    (Command::Undo, &["take back", "tah zpet"]),
    (Command::Resign, &["give up", "i give up", "i resign", "ja se vzdavam"]),
    (Command::NewGame, &["play again", "hrat znovu"]),
];

/// Words that add nothing to a command, as in `konec hry` and `vzdávám to`.
const PADDING: [&str; 24] = [
    "the",
    "this",
    "game",
    "move",
    "board",
    "me",
    "it",
    "please",
    "se",
    "si",
    "tu",
    "tuto",
    "tuhle",
    "to",
    "mi",
    "hra",
    "hry",
    "hru",
    "partie",
    "partii",
    "tah",
    "desku",
    "sachovnici",
    "prosim",
];

pub(super) fn is_padding(word: &str) -> bool {
    PADDING.contains(&bare(word).as_str())
}

fn spellings() -> impl Iterator<Item = (Command, &'static str)> {
    let of_one = |(command, english, czech): (Command, &'static [&str], &'static [&str])| {
        english.iter().chain(czech).map(move |&word| (command, word))
    };
    WORDS.into_iter().flat_map(of_one)
}

impl Command {
    /// The command that a line begins with, and the rest of the line unless that is padding.
    pub(crate) fn read(line: &str) -> Option<(Command, &str)> {
        let phrase: String = line.split_whitespace().map(bare).collect::<Vec<_>>().join(" ");
        if let Some(&(command, _)) = PHRASES.iter().find(|row| row.1.contains(&phrase.as_str())) {
            return Some((command, ""));
        }
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word: String = bare(word);
        let (command, _) = spellings().find(|(_, known)| plain(known) == word)?;
        Some((command, if rest.split_whitespace().all(is_padding) { "" } else { rest.trim() }))
    }

    /// The command's word that `word` is a slip or two away from.
    pub(crate) fn nearest(word: &str) -> Option<&'static str> {
        let word: String = bare(word);
        let slips = |known: &str| strsim::osa_distance(&plain(known), &word);
        let words = spellings().map(|(_, known)| known);
        words
            .filter(|known| slips(known) <= known.chars().count() / 3)
            .min_by_key(|known| slips(known))
    }

    /// Whether it makes no sense for the game as it was before a half-made capture.
    pub(crate) fn needs_whole_move(self) -> bool {
        use Command::*;
        matches!(self, Huff | Resign | Draw | NewGame | Quit | Save | Fen | Record)
    }

    /// Whether more may follow the command on its line.
    pub(crate) fn takes_more(self) -> bool {
        use Command::*;
        matches!(self, Help | Rules | Moves | Huff | Draw | Save)
    }
}
