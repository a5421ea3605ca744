//! The list of commands.

use board_examples::{GameKind, Language, text};
use dama_rules::RuleOption;

/// The help for one game, or for all. `example` is a move that may be played now, if there is one.
pub(crate) fn help(game: Option<GameKind>, example: Option<&str>, language: Language) -> String {
    let example: String =
        example.map_or_else(String::new, |mv| text!(language, ", such as {mv}", ", třeba {mv}"));
    let moves: String = match game {
        Some(GameKind::Chess { .. } | GameKind::Variant(_)) => text!(
            language,
            "Type a move, such as e4, Nf3, O-O, e2e4 or knight to f3. K is the king, Q the\n\
             queen, R a rook, B a bishop and N a knight. Or:",
            "Napiš tah, třeba e4, Jf3, O-O (rošáda), e2e4 nebo jezdec na f3. K je král,\n\
             D dáma, V věž, S střelec a J jezdec. Nebo:"
        ),
        Some(GameKind::Dama(_)) => text!(
            language,
            "Type where a piece starts and where it ends{example}. Several jumps\n\
             may be typed one at a time. Or:",
            "Napiš, odkud a kam figura táhne nebo skáče{example}. Víc skoků za sebou\n\
             můžeš psát po jednom. Nebo:"
        ),
        None => "Type a move, such as e4, Nf3, O-O or e2e4 in chess, and c3-d4, c3xe5 or 11-15 in \
                 dáma. Or:"
            .into(),
    };
    let has = |option: RuleOption| {
        game.is_none_or(|game| matches!(game, GameKind::Dama(rules) if rules.has(option)))
    };
    let mut jumps = String::new();
    if has(RuleOption::Huffing) || has(RuleOption::OptionalCaptures) {
        jumps += &text!(
            language,
            "\n  stop            end your move, although the piece could jump on",
            "\n  stop            ukončí tah, i když figura může skákat dál"
        );
    }
    if has(RuleOption::Huffing) {
        jumps += &text!(
            language,
            "\n  huff [SQUARE]   remove the piece that failed to capture",
            "\n  odeber [POLE]   odebere soupeři figuru, která neskákala nebo nedoskákala"
        );
    }
    text!(
        language,
        "{moves}
  rules           tell the rules of this game
  moves [SQUARE]  list the legal moves, or show those of one piece
  hint            ask the computer for a move{jumps}
  undo            take back your last move
  draw [MOVE]     claim a draw, now or by that move; or else offer one
  resign          give the game up
  new             start another game
  board, flip     show the board again, or from the other side
  fen, record     print the position, or the game
  save [FILE]     say where the game is saved, or save it in a new file
  quit            leave; the game is kept",
        "{moves}
  pravidla        vysvětlí pravidla této hry
  tahy [POLE]     vypíše možné tahy, nebo ukáže tahy jedné figury
  rada            počítač ti poradí tah{jumps}
  zpět            vrátí tvůj poslední tah
  remíza [TAH]    nabídne remízu, nebo ji uplatní, máš-li na ni (po tahu) nárok
  vzdávám         vzdá partii
  nová hra        začne další partii
  šachovnice      ukáže šachovnici znovu
  otoč            ukáže ji z druhé strany
  fen, zápis      vypíše pozici, nebo celou partii
  ulož [SOUBOR]   řekne, kam se partie ukládá, nebo ji začne ukládat jinam
  konec           ukončí program; partie zůstane uložená
Háčky a čárky psát nemusíš."
    )
}
