//! The rules of chess, and how each variant differs.

use board_examples::{Language, text};
use chess_rules::variant::Variant;

pub(super) fn page(variant: Variant, chess960: bool, language: Language) -> Vec<String> {
    let mut page: Vec<String> = summary(variant, language).into_iter().collect();
    page.push(text!(
        language,
        "White begins. A piece takes by moving onto an enemy's square.",
        "Začíná bílý. Figura bere tak, že vstoupí na pole soupeřovy figury."
    ));
    page.push(text!(
        language,
        "The king (K) moves one square. The rook (R) moves straight, the bishop (B) diagonally and \
         the queen (Q) both ways, as far as the way is free. The knight (N) leaps two squares one \
         way and one to the side.",
        "Král (K) chodí o jedno pole. Věž (V) chodí rovně, střelec (S) šikmo a dáma (D) rovně \
         i šikmo, dokud mají volno. Jezdec (J) skáče o dvě pole a o jedno do strany."
    ));
    if variant != Variant::RacingKings {
        page.push(text!(
            language,
            "A pawn moves one square forwards, or two from its start, and takes one square \
             diagonally forwards. On the last rank it becomes a queen, rook, bishop or knight. One \
             that has just moved two squares may be taken as if it had moved one (en passant).",
            "Pěšec chodí o pole vpřed, ze základního postavení i o dvě, a bere o pole šikmo vpřed. \
             Na poslední řadě se promění v dámu, věž, střelce nebo jezdce. Pěšce, který právě šel \
             o dvě pole, smí pěšec vzít, jako by šel o jedno (braní mimochodem)."
        ));
    }
    if !matches!(variant, Variant::RacingKings | Variant::Antichess) {
        page.extend([castling(chess960, language), check(language)]);
    }
    page.push(text!(
        language,
        "The game is drawn by agreement, or when nobody can win. You may claim a draw when a \
         position has stood three times, or after 50 moves each with no capture or pawn's move. \
         At five times, or 75 moves, it is drawn unasked.",
        "Remíza nastane dohodou, nebo když nikdo nemůže vyhrát. Požadovat ji smíš, je-li pozice \
         stejná potřetí, nebo po 50 tazích každého hráče bez braní a bez tahu pěšcem. Popáté, nebo \
         po 75 tazích, nastane sama."
    ));
    page
}

fn castling(chess960: bool, language: Language) -> String {
    let how: String = if chess960 {
        text!(
            language,
            "The first rank is shuffled. Castling puts king and rook on the g and f files (O-O), \
             or on c and d (O-O-O).",
            "První řada je zamíchaná. Po rošádě stojí král a věž na sloupcích g a f (O-O), nebo \
             c a d (O-O-O)."
        )
    } else {
        text!(
            language,
            "In castling the king moves two squares towards a rook, which leaps over it.",
            "Při rošádě jde král o dvě pole k věži a ta ho přeskočí."
        )
    };
    text!(
        language,
        "{how} Neither may have moved, their way must be free, and the king may not be in check or \
         cross an attacked square.",
        "{how} Králem ani věží se předtím nesmělo táhnout, cesta musí být volná a král nesmí být \
         v šachu ani přejít přes napadené pole."
    )
}

fn check(language: Language) -> String {
    text!(
        language,
        "An attacked king is in check, and you may never leave yours so. Whoever cannot get out of \
         check is mated and loses. To have no move when not in check is stalemate, a draw.",
        "Napadený král je v šachu a svého v něm nikdy nesmíš nechat. Kdo se šachu nezbaví, dostal \
         mat a prohrál. Kdo nemá tah a není v šachu, je v patu, a to je remíza."
    )
}

/// How a variant differs from chess.
pub(super) fn summary(variant: Variant, language: Language) -> Option<String> {
    Some(match variant {
        Variant::Crazyhouse => text!(
            language,
            "What you take goes to your pocket. Instead of moving, you may drop it on an empty \
             square: type N@f3, or P@e4 for a pawn.",
            "Co vezmeš, jde do tvé zásoby. Místo tahu to smíš nasadit na prázdné pole: napiš \
             J@f3, u pěšce P@e4."
        ),
        Variant::Atomic => text!(
            language,
            "A capture blows up both pieces, and all around them but pawns. Blow up the king, or \
             mate it.",
            "Při braní vybuchnou obě figury a kromě pěšců i všechny kolem. Vyhraješ výbuchem \
             soupeřova krále, nebo matem."
        ),
        Variant::Antichess => text!(
            language,
            "You must take when you can, and the king is an ordinary piece. Lose all your pieces, \
             or have no move, to win.",
            "Když můžeš brát, musíš, a král je obyčejná figura. Vyhraješ, když přijdeš o všechny \
             figury nebo nemáš tah."
        ),
        Variant::Horde => text!(
            language,
            "White has no king, and wins by mate. Black wins by taking the whole horde.",
            "Bílý nemá krále a vyhrává matem. Černý vyhraje, když vezme celou hordu."
        ),
        Variant::RacingKings => text!(
            language,
            "Nobody may give check. The first king on the eighth rank wins, but Black draws by \
             arriving straight after White.",
            "Nikdo nesmí dát šach. Vyhraje král, který první dojde na osmou řadu; dojde-li černý \
             hned po bílém, je to remíza."
        ),
        Variant::KingOfTheHill => text!(
            language,
            "Mate, or bring your king to d4, e4, d5 or e5.",
            "Dej mat, nebo dojdi králem na d4, e4, d5 či e5."
        ),
        Variant::ThreeCheck => {
            text!(language, "Mate, or give three checks.", "Dej mat, nebo třikrát šach.")
        }
        _ => return None,
    })
}
