#!/bin/sh
# Redraws every picture in this folder with the diagram example.
set -eu
cd "$(dirname "$0")"

diagram() { cargo run --quiet --example diagram -- "$@"; }

# draw NAME ARGUMENTS...
draw() {
    name=$1
    shift
    picture=$(diagram "$@" --size 320)
    printf '%s\n' "$picture" >"$name.svg"
}

# The README: Morphy's mate at the Paris opera in 1858, and a flying king's capture.
chess=$(diagram chess '1n2kb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2KR4 w k - 0 17' --play Rd8)
dama=$(diagram dama 'W:WKa1,c1,a3,h2:Bc3,g5,Kf2,b8,f8,a7,c7' --next a1xe1)
cat >both-games.svg <<END
<svg xmlns="http://www.w3.org/2000/svg" width="780" height="380" viewBox="0 0 904 440">
$chess
<g transform="translate(464)">
$dama
</g>
</svg>
END

draw chess-start chess
draw chess-rook chess '7k/8/3p4/8/3R2P1/8/8/K7 w - -' --moves-from d4
draw chess-bishop chess '7k/1p6/8/8/4B3/8/6P1/K7 w - -' --moves-from e4
draw chess-queen chess '1k6/8/8/8/3Q4/8/8/7K w - -' --moves-from d4
draw chess-knight chess '7k/8/4p3/2ppp3/2PNP3/3P4/8/K7 w - -' --moves-from d4
draw chess-king chess '7k/4r3/8/8/3K4/8/8/8 w - -' --moves-from d4 --arrow e7e1
draw chess-pawn chess '7k/8/3p2p1/4P1P1/8/8/1P6/7K w - -' --moves-from b2,e5,g5
draw chess-check chess '4r2k/8/8/1B6/8/8/3N4/4K3 w - -' --next Bxe8,Ne4,Kf2
draw chess-pin chess '4k3/8/8/b7/8/2N5/8/4K3 w - -' --arrow a5e1 --highlight c3
draw chess-castling chess 'r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQkq -' --next O-O
draw chess-castled chess 'r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQkq -' --play O-O,O-O-O
draw chess960-castling chess960 'nrk1bbrq/pppppppp/3n4/8/8/8/PPPPPPPP/NRK3RQ w KQkq -' --next O-O
draw chess-en-passant chess '4k3/3p4/8/4P3/8/8/8/4K3 b - -' --play d5 --next exd6
draw chess-promotion chess '8/2P5/8/8/5k2/8/8/4K3 w - -' --play c8=Q
draw chess-checkmate chess '6k1/5ppp/8/8/8/8/8/3R2K1 w - -' --play Rd8
draw chess-stalemate chess '7k/8/6Q1/8/8/8/8/5K2 b - -' --highlight g8,g7,h7
draw chess-dead chess '4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - -'

draw dama-start dama
draw dama-man dama 'W:We3:Bb8,g7,h8' --moves-from e3
draw dama-king dama 'W:WKd4:Bb8,g7,h8' --moves-from d4
draw dama-jumps dama 'W:Wc1,g1:Bd2,f4,f6,b6,h8' --next c1xe7
draw dama-flying-king dama 'W:WKa1:Bc3,f4,b8' --next a1xh2 --highlight e5
draw dama-ring dama 'W:WKc1:Bb2,c5,f6,f4,h8' --next c1xc1
draw dama-owed dama 'W:Wa1,c3,e3:Bd4,f6,h8' --next c3xg7,e3xc5
draw dama-huff dama 'W:Wa1,c3,e3:Bd4,f6,h8' --play e3-f4
draw dama-numbers english
draw dama-italian italian
draw dama-spanish spanish
draw dama-thai thai

draw variant-crazyhouse crazyhouse 'r1bqk2r/ppp2ppp/2n5/3p4/8/2P2N2/PP3PPP/R1BQK2q~[NBPPnbp] w Qkq -' --next N@g1
draw variant-atomic atomic 'rnbqkb1r/pppp1ppp/5n2/4p1N1/8/8/PPPPPPPP/RNBQKB1R w KQkq -' --next Nxf7
draw variant-racing-kings racing-kings
draw variant-king-of-the-hill king-of-the-hill '8/2r2k2/p4p2/8/1P6/4K1P1/5P2/R7 w - -' --next Ke4
draw variant-three-check three-check 'rnbq1bnr/pppp1kpp/8/4p3/4P3/8/PPPP1PPP/RNBQK1NR w KQ - 0 4 +1+0' --play Qh5
