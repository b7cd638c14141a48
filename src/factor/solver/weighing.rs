//! Finding a position's heat. To *weigh* a group is to find its heat from that of what it becomes.
//!
//! A group's heat depends on nothing but the group, so every thread finds the same, however often
//! the table forgets it.

use super::coins::Parts;
use super::heat::{Heat, Outcome};
use super::layout::Pick;
use super::set::{Set, place};
use super::shared::Aim;
use super::worker::{CalledOff, Lists, Pieces, Worker};

/// The table holds the heats of *pieces*. A piece is a group, or several with at most this many
/// numbers in all: what has broken off a large group comes up again and again.
const SMALL_PIECE: u32 = 18;

impl<S: Set> Worker<'_, S> {
    /// Also starts to fetch the heat of the first group.
    pub fn take_apart(&self, parts: Parts<S>) -> Pieces<S> {
        let first_group = self.shared.coins.first_group(parts.core);
        self.shared.table(Aim::Weigh).prefetch(without_coins(first_group));
        Pieces { parts, first_group }
    }

    /// The position's heat, if that takes no weighing.
    pub fn known_heat(&self, position: &Pieces<S>) -> Option<Heat> {
        let mut heat = self.heat_of_coins(position.parts);
        let (mut piece, mut core) = (position.first_group, position.parts.core);
        while !piece.is_empty() {
            heat = heat.beside(self.weighed(piece)?);
            core = core ^ piece;
            piece = self.next_piece(core);
        }
        Some(heat)
    }

    /// The position's heat. `earlier` holds its picks, or those of a position before it.
    pub fn heat(&mut self, position: &Pieces<S>, earlier: &[Pick<S>]) -> Result<Heat, CalledOff> {
        let mut heat = self.heat_of_coins(position.parts);
        let (mut piece, mut core) = (position.first_group, position.parts.core);
        while !piece.is_empty() {
            heat = heat.beside(match self.weighed(piece) {
                Some(heat) => heat,
                None => self.weigh(piece, earlier)?,
            });
            core = core ^ piece;
            piece = self.next_piece(core);
        }
        Ok(heat)
    }

    fn next_piece(&self, core: S) -> S {
        if core.is_empty() || core.len() <= SMALL_PIECE {
            core
        } else {
            self.shared.coins.first_group(core)
        }
    }

    fn weighed(&self, piece: S) -> Option<Heat> {
        self.shared.table(Aim::Weigh).get(without_coins(piece)).map(Heat::from_range)
    }

    /// Most pieces are in the table, and a look there is quicker with this kept out of its way.
    #[inline(never)]
    fn weigh(&mut self, piece: S, earlier: &[Pick<S>]) -> Result<Heat, CalledOff> {
        let nodes_before = self.nodes;
        let groups = self.take_apart(without_coins(piece));
        let heat = if groups.first_group == piece {
            self.weigh_group(piece, earlier)?
        } else {
            self.heat(&groups, earlier)?
        };
        self.store(Aim::Weigh, without_coins(piece), heat.range(), nodes_before);
        Ok(heat)
    }

    fn weigh_group(&mut self, group: S, earlier: &[Pick<S>]) -> Result<Heat, CalledOff> {
        let mut lists = self.enter(group, earlier)?;
        let Lists { picks, pieces, outcomes, .. } = &mut lists;
        pieces.clear();
        outcomes.clear();
        self.answers.prepare(group, picks);
        for pick in picks.iter() {
            let answer = self.answers.to(pick, picks, &self.shared.layout);
            let (circles, net) = match answer {
                Some((circles, gain)) => (pick.circles | circles, pick.gain - gain),
                None => (pick.circles, pick.gain),
            };
            pieces.push(self.take_apart(self.shared.coins.split(group & !circles)));
            outcomes.push(Outcome { net, is_answered: answer.is_some(), rest: Heat::default() });
        }

        // The order changes no result, so each thread begins somewhere else.
        let start = place(group.folded().wrapping_mul(self.thread as u64), pieces.len());
        for index in (start..pieces.len()).chain(0..start) {
            outcomes[index].rest = self.heat(&pieces[index], picks)?;
        }
        let heat = Heat::of_group(outcomes);
        self.leave(lists);
        Ok(heat)
    }

    fn heat_of_coins(&self, position: Parts<S>) -> Heat {
        Heat::of_coin(self.shared.coins.largest(position.coins).map_or(0, |(_, worth)| worth))
    }
}

fn without_coins<S: Set>(core: S) -> Parts<S> {
    Parts { core, coins: S::zero() }
}
