//! The rules of dáma, put together from the options in force.

use board_examples::{GameKind, Language, text};
use dama_rules::RuleOption::*;
use dama_rules::{Preset, Rules};

pub(super) fn page(rules: Rules, language: Language) -> Vec<String> {
    let parts: [fn(Rules, Language) -> String; 7] =
        [start, men, kings, jumping_on, duty, winning, draws];
    parts.iter().map(|part| part(rules, language)).collect()
}

pub(super) fn summary(rules: Rules, language: Language) -> Option<String> {
    rules.has(Giveaway).then(|| winning(rules, language))
}

fn start(rules: Rules, language: Language) -> String {
    let count: u32 = if rules.has(EightMen) { 8 } else { 12 };
    let first: String = match rules.has(BlackFirst) {
        true => text!(language, "Black", "černý"),
        false => text!(language, "White", "bílý"),
    };
    text!(
        language,
        "Each side has {count} men, on the dark squares. {first} begins.",
        "Každý má {count} kamenů a hraje se jen na tmavých polích. Začíná {first}."
    )
}

fn men(rules: Rules, language: Language) -> String {
    let mut way: String = match rules.has(BackwardCaptures) {
        true => text!(language, "forwards or backwards", "dopředu i dozadu"),
        false => text!(language, "only forwards", "jen dopředu"),
    };
    if rules.preset() == Preset::Italian {
        way += &text!(language, ", and never a king", " a nikdy přes dámu");
    }
    text!(
        language,
        "A man moves one square diagonally forwards. It takes a neighbour by jumping to the empty \
         square behind it, {way}. On the far row it becomes a king.",
        "Kámen chodí o pole šikmo vpřed. Bere tak, že sousední figuru přeskočí na volné pole za \
         ní, a to {way}. Na poslední řadě se promění v dámu."
    )
}

fn kings(rules: Rules, language: Language) -> String {
    if rules.has(ShortKings) {
        return text!(
            language,
            "A king moves one square and jumps a neighbour, forwards or backwards.",
            "Dáma chodí o jedno pole a přeskakuje sousední figuru, dopředu i dozadu."
        );
    }
    let landing: String = match rules.preset() {
        Preset::Thai => text!(
            language,
            "just behind its victim, which is lifted at once",
            "hned za přeskočenou figuru a ta ihned mizí"
        ),
        _ if rules.has(OptionalCaptures) => {
            text!(language, "on any empty square behind", "na kterékoli volné pole za figurou")
        }
        _ => text!(
            language,
            "on any empty square behind, but on one that lets it jump on, if there is one",
            "na kterékoli volné pole za figurou, přednostně tam, odkud může skákat dál"
        ),
    };
    text!(
        language,
        "A king moves and jumps at any distance along a diagonal, backwards too. It lands \
         {landing}.",
        "Dáma chodí i skáče šikmo libovolně daleko, i dozadu. Doskočí {landing}."
    )
}

fn jumping_on(rules: Rules, language: Language) -> String {
    let far_row: String = if rules.has(CrownAndStop) {
        text!(language, "is crowned and stops", "se promění v dámu a tah končí")
    } else if rules.has(CrownAndGoOn) {
        text!(language, "jumps on as a king", "skáče dál už jako dáma")
    } else {
        text!(
            language,
            "jumps on as a man, and is crowned only if it ends there",
            "skáče dál jako kámen a promění se, jen když tam skončí"
        )
    };
    text!(
        language,
        "One move may have several jumps, each over one enemy piece. A man that jumps to the far \
         row {far_row}.",
        "Jeden tah může mít víc skoků, každý přes jednu soupeřovu figuru. Kámen, který doskočí na \
         poslední řadu, {far_row}."
    )
}

fn duty(rules: Rules, language: Language) -> String {
    if rules.has(OptionalCaptures) {
        return text!(
            language,
            "You need not capture, and may stop after any jump. Nobody is huffed.",
            "Skákat nemusíš a po každém skoku smíš přestat. Za neskákání se nic neodebírá."
        );
    }
    let choice: String = match rules.preset() {
        _ if rules.has(AnyCapture) => {
            text!(language, "Which capture is up to you.", "Skok si můžeš vybrat.")
        }
        _ if rules.has(KingPriority) => {
            text!(language, "A king's capture comes first.", "Dáma má při skákání přednost.")
        }
        Preset::Italian => text!(
            language,
            "Take the most pieces; then with a king; then the most kings, and soonest.",
            "Ber co nejvíc figur; pak raději dámou; pak co nejvíc dam, a co nejdřív."
        ),
        Preset::Spanish | Preset::Portuguese => text!(
            language,
            "Take the most pieces, and then the most kings.",
            "Ber co nejvíc figur, a z nich co nejvíc dam."
        ),
        _ => text!(language, "Take the most pieces.", "Ber co nejvíc figur."),
    };
    match rules.has(Huffing) {
        true => text!(
            language,
            "When you can capture, you should, to the last jump. {choice} If you do not, your \
             opponent may huff: remove one piece that was at fault, and then move.",
            "Když můžeš skákat, máš skákat, a to až do konce. {choice} Jinak ti soupeř smí \
             odebrat jednu figuru, která měla skákat, a pak ještě táhne."
        ),
        false => text!(
            language,
            "When you can capture, you must, to the last jump. {choice}",
            "Když můžeš skákat, musíš, a to až do konce. {choice}"
        ),
    }
}

fn winning(rules: Rules, language: Language) -> String {
    let goal: String = match rules.has(Giveaway) {
        true => text!(language, "losing all your pieces", "přijdeš o všechny své figury"),
        false => text!(language, "taking all the other side's pieces", "vezmeš soupeři vše"),
    };
    let blocked: String = match (rules.has(BlockedDraws), rules.has(Giveaway)) {
        (true, _) => text!(language, "the game is drawn", "je to remíza"),
        (false, true) => text!(language, "you win too", "vyhráváš také"),
        (false, false) => text!(language, "you lose", "prohráváš"),
    };
    let mut rule: String = text!(
        language,
        "You win by {goal}. If you have no move, {blocked}.",
        "Vyhraješ, když {goal}. Když nemáš kam táhnout, {blocked}."
    );
    if rules.has(Giveaway) && !rules.has(NoHuffing) {
        let strict = language.localize(GameKind::Dama(rules.with(NoHuffing)));
        rule += &text!(
            language,
            " Nobody can be made to capture; for that, play {strict}.",
            " Skok tu nejde vynutit; na to je hra {strict}."
        );
    }
    rule
}

fn draws(rules: Rules, language: Language) -> String {
    let game = dama_rules::Game::new(dama_rules::Position::start(rules));
    let quiet = game.draw_counts().first().copied();
    let nth: String = match rules.preset() {
        Preset::Italian => text!(language, "four times", "počtvrté"),
        _ => text!(language, "three times", "potřetí"),
    };
    let kings_only: String = quiet.map_or_else(String::new, |count| {
        let moves: u32 = count.limit() / 2;
        text!(
            language,
            ", or after {moves} moves each by kings alone with no capture",
            ", nebo po {moves} tazích každého hráče jen dámami a bez braní"
        )
    });
    let lead_in: String = match quiet.is_none_or(|count| count.is_claim()) {
        true => text!(language, "You may claim a draw", "Remízu smíš požadovat"),
        false => text!(language, "The game is drawn", "Remíza nastane"),
    };
    let endings: String = match rules.preset() {
        Preset::Dama => text!(
            language,
            " It is drawn at once when careful play lets nobody take anything more.",
            " Sama nastane, když při pozorné hře už nikdo nemůže nic vzít."
        ),
        Preset::Czech | Preset::Russian | Preset::Brazilian | Preset::Pool => text!(
            language,
            " Some endings of few pieces must be won in time; you are told when it runs short.",
            " Na výhru v některých koncovkách je jen několik tahů; program je odpočítá."
        ),
        _ => String::new(),
    };
    text!(
        language,
        "{lead_in} when a position has stood {nth}{kings_only}.{endings}",
        "{lead_in}, je-li pozice stejná {nth}{kings_only}.{endings}"
    )
}
