// Usage: node check.mjs MODULE. Calls each export, with nothing given to import.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const expected = {
  chess_perft: 4085603n,
  atomic_perft: 197326n,
  english_draughts_perft: 179740n,
  polyglot_key: 0x463b96181691fc9cn,
  mates: 100n,
  book_weight: 2n,
};

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
for (const [name, value] of Object.entries(expected)) {
  assert.equal(instance.exports[name](), value);
  console.log(`${name}: ${value}`);
}
