use super::{Folder, TWO_HUMANS, assert_has, between_humans};

#[test]
fn chess_is_played_in_czech_and_saved_in_the_standard() {
    let input = "nápověda\nJf3\nNf6\nJf6\nzpět\ne5\nSc4\ntahy b1\nrada\nremíza\nano\n";
    let (output, record) = between_humans("šachy --language cs", input);
    let said = [
        "Hra: šachy. Bílý: člověk.",
        "K je král",
        "Poslední tah bílého: Jf3",
        "česky se píše K D V S J",
        "\nV cestě stojí figurka na e2.",
        "\nJa3 Jc3\n",
        "1  V  J  S  D  K",
        "Remíza dohodou.",
    ];
    assert_has(&output, &said);
    assert_has(&record, &["[White \"Human\"]", "1. Nf3 e5 1/2-1/2"]);
}

#[test]
fn accents_and_case_do_not_matter() {
    let input = "e4\nZPET\nd4\nzpe\u{30c}t\nc4\nNapoveda!\nremiza\nno\nNE\nvzdavam se\n";
    let (output, record) = between_humans("sachy --language cs", input);
    assert_has(&output, &["Háčky", "Odpověz prosím", "Bílý remízu nepřijímá"]);
    assert_has(&record, &["1. c4 1-0"]);
}

#[test]
fn a_huff_in_czech() {
    let game = "dáma --language cs --fen W:Wa1,c3,e3:Bd4,f6,h8";
    let (output, record) = between_humans(game, "e3-f4\nodeber a1\nodeber f4\nh8-h7\nkonec\n");
    let said = ["Bílý měl skákat", "Na poli a1 nestojí figurka", "Pole h7 je světlé", " c "];
    assert_has(&output, &said);
    assert_has(&output, &["play dáma --language cs --resume"]);
    assert_has(&record, &["1. e3-f4 xf4 *"]);
}

#[test]
fn the_home_game_has_the_leaflets_words_and_a_club_game_the_clubs() {
    let said = |game| {
        between_humans(&format!("{game} --language cs --fen W:Wc3,a1,e1:Bh8,b8"), "c3-b2\nh8-g7").0
    };
    assert_has(&said("dáma"), &["Hra: dáma.", "Pěšec nemůže táhnout", "Figurka na poli h8"]);
    assert_has(&said("česká_dáma"), &["Hra: česká dáma.", "Kámen nemůže", "Figura na poli h8"]);
    for game in ["czech+huffing", "ceska_dama+huffing", "Česká_dáma_s_odebíráním"] {
        assert_has(&said(game), &["Hra: česká dáma s odebíráním.", "play czech+huffing --"]);
    }
}

#[test]
fn the_special_moves_are_named() {
    let game = "chess --language cs --fen 4k3/1P1p4/8/4P3/8/8/8/4K2R_b_K_-";
    let (output, record) = between_humans(game, "d5\nexd6\nKd7\ne1 h1\nKxd6\nb8\nb8=J\n");
    assert_has(
        &output,
        &["exd6 (braní mimochodem)", "O-O (rošáda)", "b8=D+, b8=J, b8=S+ nebo b8=V"],
    );
    assert_has(&record, &["b8=N"]);
}

#[test]
fn a_file_that_cannot_be_used_is_refused_in_czech() {
    let folder = Folder::new();
    folder.write("notes", "precious");
    let (result, _) = folder.run(&format!("dama --language cs {TWO_HUMANS} --save @notes"), "");
    assert_has(&result.unwrap_err().to_string(), &["už existuje"]);
}
