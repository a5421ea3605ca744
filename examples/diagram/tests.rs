use clap::Parser;

use crate::{Arguments, Drawn, draw};

fn drawn(arguments: &[&str]) -> anyhow::Result<Drawn> {
    draw(&Arguments::parse_from(["diagram", "--format", "text"].iter().chain(arguments)))
}

fn picture(arguments: &[&str]) -> String {
    drawn(arguments).unwrap().unwrap()
}

#[test]
fn moves_are_read_and_refused_in_the_language() {
    let english = picture(&["chess", "--play", "Nf3"]);
    assert_eq!(picture(&["chess", "--letters", "KDTLS", "--play", "Sf3"]), english);
    assert!(picture(&["šachy", "--language", "cs", "--play", "Jf3"]).contains("[J]"));
    let fault = drawn(&["chess", "--language", "cs", "--next", "Sc4"]).unwrap();
    assert_eq!(fault.unwrap_err(), "Sc4: v cestě stojí figurka na e2");
}

#[test]
fn an_unplayable_board_is_drawn_only_on_request() {
    for (game, fen, row) in [
        ("chess", "P7/8/8/8/8/8/8/8", "8  P "),
        ("horde", "K7/8/8/8/8/8/8/8", "8  K "),
        ("dama", "W:Wb8:B", "8     w "),
    ] {
        assert!(drawn(&[game, fen]).is_err());
        assert!(picture(&[game, fen, "--unfinished"]).starts_with(row));
    }
}

#[test]
fn drags_and_premoves_are_shown() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K -";
    let castling = picture(&["chess", fen, "--next", "O-O"]);
    assert_eq!(picture(&["chess", fen, "--drag", "e1h1"]), castling);
    let both = picture(&["czech", "W:Wc1:Bb2,d2,b4,d4", "--drag", "c1c5"]);
    assert_eq!(both.matches(">b<").count(), 4);
    assert_eq!(picture(&["chess", "--premoves-from", "g8"]).matches('*').count(), 2);
}

#[test]
fn a_number_is_the_rule_sets_own() {
    for (game, name) in [("english", "b8"), ("italian", "a8"), ("spanish", "h1"), ("thai", "g1")] {
        assert_eq!(picture(&[game, "--highlight", "1"]), picture(&[game, "--highlight", name]));
    }
}

#[test]
fn a_variant_is_played_by_its_own_rules() {
    let taken = ["crazyhouse", "--play", "Nf3,e5,Nc3,Bb4,a3,Bxc3,dxc3"];
    let dropped = picture(&[&taken[..], &["--play", "N@e4"]].concat());
    assert!(dropped.contains("[n]"), "{dropped}");
    let german = ["crazyhouse", "--letters", "KDTLS", "--play", "Sf3,e5,Sc3,Lb4,a3,Lxc3,dxc3,S@e4"];
    assert_eq!(picture(&german), dropped);
    let fault = drawn(&["antichess", "--play", "e4,d5,e5"]).unwrap();
    assert_eq!(fault.unwrap_err(), "e5: you must take when you can, as from e4 on d5");
    let fault = drawn(&["atomic", "4k3/8/8/8/8/8/3p4/4K3 w - -", "--drag", "e1d2"]).unwrap();
    assert_eq!(fault.unwrap_err(), "e1d2: a king cannot take on d2: it would explode");
}
