//! Each variant's rules, for a player who knows chess.

use board_examples::{GameKind, Language, text};
use chess_rules::variant::Variant;

/// How the game differs from chess, if it is a variant.
pub(crate) fn summary(game: GameKind, language: Language) -> Option<String> {
    Some(match game.variant()? {
        Variant::Crazyhouse => text!(
            language,
            "What you take goes to your pocket. Instead of moving, you may drop it on an empty\n\
             square: type N@f3, or P@e4 for a pawn.",
            "Co vezmeš, jde do tvé zásoby. Místo tahu to smíš nasadit na prázdné pole: napiš\n\
             J@f3, u pěšce P@e4."
        ),
        Variant::Atomic => text!(
            language,
            "A capture blows up both pieces, and all around them but pawns. Blow up the king, or\n\
             mate it.",
            "Při braní vybuchnou obě figury a kromě pěšců i všechny kolem. Vyhraješ výbuchem\n\
             soupeřova krále, nebo matem."
        ),
        Variant::Antichess => text!(
            language,
            "You must take when you can, and the king is an ordinary piece. Lose all your pieces,\n\
             or have no move, to win.",
            "Když můžeš brát, musíš, a král je obyčejná figura. Vyhraješ, když přijdeš o všechny\n\
             figury nebo nemáš tah."
        ),
        Variant::Horde => text!(
            language,
            "White has no king, and wins by mate. Black wins by taking the whole horde.",
            "Bílý nemá krále a vyhrává matem. Černý vyhraje, když vezme celou hordu."
        ),
        Variant::RacingKings => text!(
            language,
            "Nobody may give check. The first king on the eighth rank wins, but Black draws by\n\
             arriving straight after White.",
            "Nikdo nesmí dát šach. Vyhraje král, který první dojde na osmou řadu; dojde-li černý\n\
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
