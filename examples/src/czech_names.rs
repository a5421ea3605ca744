//! The Czech names of dáma's rule sets: `česká dáma s odebíráním`.

use dama_rules::{Preset, RuleOption, Rules};

use crate::plain;

/// What a Czech player calls these rules.
pub fn czech_name(rules: Rules) -> String {
    let preset: Preset = rules.preset();
    let is_changed = |option: &&RuleOption| rules.has(**option) && !preset.rules().has(**option);
    let changes: Vec<&str> = RuleOption::ALL.iter().filter(is_changed).map(change).collect();
    format!("{} {}", preset_name(preset), changes.join(", ")).trim_end().into()
}

/// The rules that a Czech name stands for, if they change at most one option.
pub(crate) fn named_in_czech(name: &str) -> Option<Rules> {
    let name: String = plain(name);
    let kin = |rules: Rules| RuleOption::ALL.iter().map(move |&option| rules.with(option));
    let mut all = Preset::ALL.iter().flat_map(|preset| kin(preset.rules()));
    all.find(|&rules| plain(&czech_name(rules)) == name)
}

fn preset_name(preset: Preset) -> &'static str {
    match preset {
        Preset::Dama => "dáma",
        Preset::Czech => "česká dáma",
        Preset::English => "anglická dáma",
        Preset::Russian => "ruská dáma",
        Preset::Brazilian => "brazilská dáma",
        Preset::Pool => "dáma pool",
        Preset::Italian => "italská dáma",
        Preset::Spanish => "španělská dáma",
        Preset::Portuguese => "portugalská dáma",
        Preset::Thai => "thajská dáma",
        _ => preset.name(),
    }
}

fn change(option: &RuleOption) -> &'static str {
    use RuleOption::*;
    match option {
        TwelveMen => "se třemi řadami",
        EightMen => "se dvěma řadami",
        WhiteFirst => "s prvním tahem bílého",
        BlackFirst => "s prvním tahem černého",
        NoBackwardCaptures => "bez skákání dozadu",
        BackwardCaptures => "se skákáním dozadu",
        FlyingKings => "s dlouhou dámou",
        ShortKings => "s krátkou dámou",
        AnyCapture => "s volnou volbou skoku",
        KingPriority => "s předností dámy",
        MostPieces => "s předností nejdelšího skoku",
        CrownAndStop => "s koncem skoku při proměně",
        CrownAndGoOn => "s proměnou během skoku",
        CrownAtEnd => "s proměnou až na konci skoku",
        NoHuffing => "s povinným skákáním",
        Huffing => "s odebíráním",
        OptionalCaptures => "s nepovinným skákáním",
        BlockedLoses => "bez remízy při zablokování",
        BlockedDraws => "s remízou při zablokování",
        Letters => "se zápisem písmeny",
        LettersWithColon => "se zápisem s dvojtečkou",
        Numbers => "se zápisem čísly",
        Giveaway => "na žravou",
        _ => option.name(),
    }
}
