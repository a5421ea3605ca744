//! The short searches that turn what the files hold into answers.

use super::catalog::Catalog;
use super::distance::Distance;
use super::error::TableError;
use super::table::Kind;
use super::wdl::Wdl;
use crate::{Bitboard, Filter, Position, Role};

pub(super) fn wdl(tables: &Catalog, position: &Position) -> Result<Wdl, TableError> {
    wdl_within(tables, position, Wdl::Loss, Wdl::Win)
}

/// The result, brought within `floor..=ceiling`.
fn wdl_within(
    tables: &Catalog,
    position: &Position,
    floor: Wdl,
    ceiling: Wdl,
) -> Result<Wdl, TableError> {
    // The stored value is never too high, so a high one saves looking for captures.
    let mut best: Wdl = stored_wdl(tables, position)?.max(floor);
    if best < ceiling {
        for &mv in &position.legal_moves_matching(Filter::CAPTURES) {
            best = -wdl_within(tables, &position.after(mv), -ceiling, -best)?;
            if best == ceiling {
                break;
            }
        }
    }
    Ok(best.min(ceiling))
}

#[inline(always)]
fn stored_wdl(tables: &Catalog, position: &Position) -> Result<Wdl, TableError> {
    // The table would see a stalemate.
    if must_take_en_passant(position) { Ok(Wdl::Loss) } else { tables.stored_wdl(position) }
}

#[inline(always)]
fn must_take_en_passant(position: &Position) -> bool {
    position.en_passant().is_some()
        && position.legal_moves().iter().all(|&mv| position.is_en_passant(mv))
}

pub(super) fn dtz(tables: &Catalog, position: &Position) -> Result<Distance, TableError> {
    let wdl: Wdl = wdl(tables, position)?;
    if wdl == Wdl::Draw || zeroes_at_once(tables, position, wdl)? {
        return Ok(Distance::nearest(wdl));
    }
    match tables.stored_dtz(position, wdl)? {
        Some(distance) => Ok(distance),
        None if wdl > Wdl::Draw => shortest_win(tables, position, wdl),
        None => longest_loss(tables, position, wdl),
    }
}

/// Whether the best move is a capture or a pawn's, in a way that the DTZ file does not show.
fn zeroes_at_once(tables: &Catalog, position: &Position, wdl: Wdl) -> Result<bool, TableError> {
    if wdl < Wdl::Draw {
        return Ok(position.en_passant().is_some() && needs_en_passant(tables, position, wdl)?);
    }
    let worse: Wdl = one_step_worse(wdl);
    let any_keeps = |filter: Filter| -> Result<bool, TableError> {
        for &mv in &position.legal_moves_matching(filter) {
            if -wdl_within(tables, &position.after(mv), -wdl, -worse)? == wdl {
                return Ok(true);
            }
        }
        Ok(false)
    };
    let pawns: Bitboard = position.pieces(position.turn(), Role::Pawn);
    Ok(any_keeps(Filter::CAPTURES)? || pawns.any() && any_keeps(Filter::QUIETS.starting_on(pawns))?)
}

/// Whether the loser has no move, or only a worse result, without the capture en passant.
#[cold]
fn needs_en_passant(
    tables: &Catalog,
    position: &Position,
    result: Wdl,
) -> Result<bool, TableError> {
    if must_take_en_passant(position) {
        return Ok(true);
    }
    let mut without: Wdl = tables.stored_wdl(position)?;
    for &mv in &position.legal_moves_matching(Filter::CAPTURES) {
        if !position.is_en_passant(mv) {
            without = without.max(-wdl(tables, &position.after(mv))?);
        }
    }
    Ok(without < result)
}

fn one_step_worse(win: Wdl) -> Wdl {
    if win == Wdl::Win { Wdl::CursedWin } else { Wdl::Draw }
}

/// The moves that let the clock run on.
fn waiting_moves(position: &Position) -> Filter {
    Filter::QUIETS.starting_on(!position.by_role(Role::Pawn))
}

fn shortest_win(tables: &Catalog, position: &Position, wdl: Wdl) -> Result<Distance, TableError> {
    let worse: Wdl = one_step_worse(wdl);
    let mut best: Option<Distance> = None;
    for &mv in &position.legal_moves_matching(waiting_moves(position)) {
        let child: Position = position.after(mv);
        let reply: Wdl = wdl_within(tables, &child, Wdl::Loss, -worse)?;
        if reply == -worse {
            continue;
        }
        let distance: Distance = stored_dtz(tables, &child, reply)?;
        if distance.plies == -1 && child.is_checkmate() {
            return Ok(Distance::nearest(Wdl::Win));
        }
        let distance: Distance = distance.a_ply_earlier();
        best = Some(best.map_or(distance, |best| best.min(distance)));
    }
    best.ok_or_else(|| tables.contradiction(position, Kind::Wdl))
}

fn longest_loss(
    tables: &Catalog,
    position: &Position,
    result: Wdl,
) -> Result<Distance, TableError> {
    let mut best = Distance::nearest(result);
    for &mv in &position.legal_moves_matching(waiting_moves(position)) {
        let child: Position = position.after(mv);
        // After a plain loss every move loses, and needs no look at the table.
        if result == Wdl::BlessedLoss && wdl(tables, &child)? != Wdl::CursedWin {
            continue;
        }
        let distance: Distance = if zeroes_at_once(tables, &child, -result)? {
            Distance::nearest(-result)
        } else {
            stored_dtz(tables, &child, -result)?
        }
        .a_ply_earlier();
        best = Distance {
            plies: best.plies.min(distance.plies),
            rounded: best.rounded || distance.rounded,
        };
    }
    Ok(best)
}

/// For a position one move from one that the file does not hold.
fn stored_dtz(tables: &Catalog, position: &Position, wdl: Wdl) -> Result<Distance, TableError> {
    tables.stored_dtz(position, wdl)?.ok_or_else(|| tables.contradiction(position, Kind::Dtz))
}
