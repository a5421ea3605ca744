//! What dáma's diagrams have that those of chess do not.

use dama_rules::{Diagram, Position, Rules};

fn rows(diagram: &Diagram) -> Vec<String> {
    diagram.to_string().lines().map(|line| line.trim_end().to_owned()).collect()
}

fn after(fen: &str, mv: &str) -> Diagram {
    let mut position = Position::from_fen(fen, Rules::DAMA).unwrap();
    let mv = position.parse_move(mv).unwrap();
    position.play(mv).unwrap();
    position.diagram().last_move(mv)
}

#[test]
fn a_route_that_ends_where_it_began_shows_each_jump() {
    let position = Position::from_fen("W:WKc1:Bb2,Kd2,b4,d4", Rules::ENGLISH).unwrap();
    let diagram = position.diagram().next_move(position.legal_moves()[0]).coordinates(false);
    let expected = [
        " .     2     .     .",
        "   >b<   >b<    .     .",
        " 1     .     3     .",
        "   >b<   >B<    .     .",
        " .    (W)    .     .",
    ];
    assert_eq!(rows(&diagram)[3..], expected);
    let svg = diagram.svg().to_string();
    assert_eq!(svg.matches("matrix(").count(), 4, "arrows");
    assert_eq!(svg.matches(r#"r="16""#).count(), 4, "badges");
}

#[test]
fn the_last_move_shows_its_victims_and_who_may_be_huffed() {
    let diagram = after("W:Wc3,e3:Bd4,f6,h8", "c3xe5");
    let expected =
        ["5  .     .    ?w?    .", "4     .     x     .     .", "3  .    [.]    w     ."];
    assert_eq!(rows(&diagram)[3..6], expected);
    assert_eq!(diagram.svg().to_string().matches("stroke-dasharray").count(), 1);
}

#[test]
fn a_huff_is_a_victim_without_a_route() {
    let fen = "B:Wa1,c3,h4:Bd4,h8:Xc3";
    let position: Position = fen.parse().unwrap();
    let diagram = position.diagram().next_move(position.parse_move("xc3").unwrap());
    assert_eq!(rows(&diagram)[5], "3  .    >w<    .     .");
    assert!(!diagram.svg().to_string().contains("matrix("));
    assert_eq!(rows(&after(fen, "xc3"))[5], "3  .    [x]    .     .");
}

#[test]
fn squares_are_numbered_under_rules_that_use_numbers() {
    let english = || Position::start(Rules::ENGLISH).diagram();
    assert_eq!(rows(&english())[0], "8     b     b     b     b         1     2     3     4");
    assert_eq!(rows(&english())[7], "1  w     w     w     w        29    30    31    32");
    let flipped = rows(&english().flipped(true));
    assert_eq!(flipped[0], "1     w     w     w     w        32    31    30    29");
    assert_eq!(rows(&Position::start(Rules::CZECH).diagram())[0], "8     b     b     b     b");

    let numbers = |diagram: Diagram| diagram.svg().to_string().matches("scale(").count();
    assert_eq!(numbers(english()), 32);
    assert_eq!(numbers(english().coordinates(false)), 0);
    assert_eq!(numbers(Position::start(Rules::CZECH).diagram()), 0);
}
