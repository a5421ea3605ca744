//! Why a game ended, where a beginner would not expect it.

use board_examples::{GameKind, Language, text};
use chess_rules::variant;
use dama_rules::{Position, Preset, Reason, RuleOption, Rules};

pub(crate) fn in_chess(reason: variant::Reason, language: Language) -> Option<String> {
    use variant::Reason::*;
    Some(match reason {
        Stalemate => text!(
            language,
            "The side to move has no move, but its king is not in check. That is no mate, and so \
             nobody wins, however much is on the board.",
            "Hráč na tahu nemá čím táhnout, ale jeho král není v šachu. Není to tedy mat a nikdo \
             nevyhrává, ať má figur kolik chce."
        ),
        InsufficientMaterial | DeadPosition => text!(
            language,
            "With what is left, nobody could win even if the opponent helped.",
            "S tím, co zbylo, by nikdo nevyhrál, ani kdyby mu soupeř pomáhal."
        ),
        FivefoldRepetition | ThreefoldRepetition => repetition(language),
        SeventyFiveMoves | FiftyMoves => text!(
            language,
            "Each side made that many moves with no capture and no pawn's move.",
            "Tolik tahů udělal každý z hráčů, a přitom se nebralo ani netáhlo pěšcem."
        ),
        _ => return None,
    })
}

pub(crate) fn in_dama(end: &Position, reason: Reason, language: Language) -> Option<String> {
    let rules: Rules = end.rules();
    Some(match reason {
        Reason::Blocked if rules.has(RuleOption::BlockedDraws) => {
            let other = GameKind::Dama(rules.with(RuleOption::BlockedLoses));
            let (other, source) = (language.localize(other), source(rules, language));
            text!(
                language,
                "{source} it is a draw when a player has pieces but no move. To have that decide \
                 the game, start: play {other}",
                "{source} je to remíza, když hráč má figury, ale nemůže táhnout. Pokud to má hru \
                 rozhodnout, spusť: play {other} --language cs"
            )
        }
        Reason::Blocked => text!(
            language,
            "Nobody may pass, so a player who has pieces but no move has lost.",
            "Tah se nesmí vynechat, a tak prohrává i ten, kdo figury má, ale nemůže táhnout."
        ),
        Reason::NoForcedCapture if end.occupied().len() == 2 => {
            let source: String = source(rules, language);
            text!(
                language,
                "{source} a game ends so. Each side has one piece, and can lose it only by a \
                 blunder.",
                "{source} tím hra končí. Každý má jednu figuru a může o ni přijít jen vlastní \
                 chybou."
            )
        }
        Reason::NoForcedCapture => {
            let (game, source) =
                (language.localize(GameKind::Dama(rules)), source(rules, language));
            text!(
                language,
                "{source} a game ends so. The computer has tried every line: even the side with \
                 more pieces can take one only after a blunder. To play endings of three and four \
                 pieces out, start: play {game} --pieces 2",
                "{source} tím hra končí. Počítač prošel všechny možnosti: ani ten, kdo má víc \
                 figur, bez soupeřovy chyby nic nevezme. Pokud chceš koncovky tří a čtyř figur \
                 dohrávat, spusť: play {game} --language cs --pieces 2"
            )
        }
        Reason::Repetition => repetition(language),
        Reason::QuietMoves => text!(
            language,
            "So that no game goes on for ever, kings may move only so long with nothing taken.",
            "Aby hra netrvala věčně, je počet tahů dámami bez braní omezený."
        ),
        Reason::EndingLimit => text!(
            language,
            "With so few pieces these rules give only a few moves to win in, and they are used up.",
            "Když zbývá tak málo figur, dávají tato pravidla na výhru jen několik tahů, a ty uběhly."
        ),
        Reason::AllPiecesLost | Reason::NoMoveLeft => text!(
            language,
            "In giveaway, whoever would have lost the usual game wins.",
            "Ve žravé dámě vyhrává ten, kdo by obyčejnou hru prohrál."
        ),
        _ => return None,
    })
}

fn repetition(language: Language) -> String {
    text!(
        language,
        "The same position kept coming back, with the same side to move. It need not be in a row.",
        "Stále se vracela stejná pozice se stejným hráčem na tahu. Nemusí to být hned po sobě."
    )
}

fn source(rules: Rules, language: Language) -> String {
    match rules.preset() {
        Preset::Dama => text!(language, "By the boxed set's leaflet", "Podle návodu z krabice"),
        _ => text!(language, "By these rules", "Podle těchto pravidel"),
    }
}
