//! One thread's search: can the mover force a lead of at least `target`?

use super::coins::Parts;
use super::layout::Pick;
use super::range::Range;
use super::set::Set;
use super::shared::Aim;
use super::worker::{CalledOff, Choice, Lists, Worker};

/// In the order of choices, each number taken out of play counts as this many points:
/// of two choices that both work, the one that leaves less is the quicker to prove.
const SHRINKING: i32 = 3;

/// Where the target is easy, this many choices are tried before the others are even looked up.
const FAVOURITES: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Question<S> {
    pub aim: Aim,
    pub position: Parts<S>,
    pub target: i32,
}

impl<S: Set> Question<S> {
    /// The lead that the opponent needs after this gain, to keep the mover short of the target.
    fn reply(&self, gain: i32) -> i32 {
        gain - self.target + 1
    }

    fn after(&self, choice: &Choice<S>) -> S {
        self.position.open() & !choice.circles
    }
}

impl<S: Set> Worker<'_, S> {
    /// Returns a lower bound on the mover's lead if that is at least the target, and otherwise an
    /// upper bound. `earlier` holds the picks of this position or of one before it, largest first.
    pub fn lead(&mut self, question: Question<S>, earlier: &[Pick<S>]) -> Result<i32, CalledOff> {
        let Question { aim, position, target } = question;
        let known = self.known(aim, position);
        if let Some(lead) = known.answer(target) {
            return Ok(lead);
        }
        // To refute a high target the search would try every pick, which is no less work than
        // weighing. A low target needs only one good pick, so nothing is weighed for it.
        if aim == Aim::Prove && 2 * target > self.shared.layout.largest_pick() {
            let heat = self.heat(&self.take_apart(position), earlier)?;
            if let Some(lead) = heat.range().answer(target) {
                return Ok(lead);
            }
        }

        let nodes_before = self.nodes;
        let mut lists = self.enter(position.core, earlier)?;
        let lead = self.best_choice(question, &mut lists)?;
        self.leave(lists);

        let found = if lead >= target {
            Range { lower: lead, ..known }
        } else {
            Range { upper: lead, ..known }
        };
        self.store(aim, position, found, nodes_before);
        Ok(lead)
    }

    /// Tries the picks in the core and the largest coin, until one reaches the target.
    fn best_choice(
        &mut self,
        question: Question<S>,
        lists: &mut Lists<S>,
    ) -> Result<i32, CalledOff> {
        let in_the_core = lists.picks.iter().map(|pick| (pick.circles, pick.gain));
        let coin = self.shared.coins.largest(question.position.coins);
        lists.choices.clear();
        for (circles, gain) in in_the_core.chain(coin) {
            let promise = gain + SHRINKING * circles.len() as i32;
            lists.choices.push(Choice { circles, gain, promise });
        }

        let count = lists.choices.len();
        let is_easy = 3 * question.target <= self.shared.layout.largest_pick();
        let favourites = if is_easy && question.aim == Aim::Prove { FAVOURITES } else { 0 };
        let favourites = favourites.min(count);
        bring_forward(&mut lists.choices, favourites);

        let mut best = Range::UNKNOWN.lower;
        for batch in [0..favourites, favourites..count] {
            if best < question.target {
                best = best.max(self.look_up(question, batch, lists));
            }
            if best < question.target {
                best = best.max(self.search_unsettled(question, lists)?);
            }
        }
        Ok(best)
    }

    /// Lists the choices of a batch that no table settles, and returns the best lead of the others.
    fn look_up(
        &self,
        question: Question<S>,
        batch: std::ops::Range<usize>,
        lists: &mut Lists<S>,
    ) -> i32 {
        let Lists { choices, unsettled, positions, pieces, .. } = lists;
        let mut best = Range::UNKNOWN.lower;
        let uses_heat = question.aim == Aim::Prove;
        unsettled.clear();
        positions.clear();
        pieces.clear();
        // Every entry is asked for before any is read, so that the waits for memory overlap.
        for choice in &choices[batch] {
            if let Some(answer) = self.assumed(question.aim).answer(question.reply(choice.gain)) {
                best = best.max(choice.gain - answer);
            } else {
                let position = self.shared.coins.split(question.after(choice));
                self.shared.table(question.aim).prefetch(position);
                unsettled.push(*choice);
                positions.push(position);
                if uses_heat {
                    pieces.push(self.take_apart(position));
                }
            }
        }

        let mut kept = 0;
        for (index, &position) in positions.iter().enumerate() {
            let choice = unsettled[index];
            let reply = question.reply(choice.gain);
            let heat = pieces.get(index).and_then(|pieces| self.known_heat(pieces));
            let by_heat = heat.and_then(|heat| heat.range().answer(reply));
            match by_heat.or_else(|| self.known(question.aim, position).answer(reply)) {
                Some(answer) => best = best.max(choice.gain - answer),
                None => {
                    unsettled[kept] = choice;
                    kept += 1;
                }
            }
        }
        unsettled.truncate(kept);
        best
    }

    /// Searches the unsettled choices, the most promising first, until one reaches the target.
    fn search_unsettled(
        &mut self,
        question: Question<S>,
        lists: &mut Lists<S>,
    ) -> Result<i32, CalledOff> {
        let Lists { picks, unsettled: queue, .. } = lists;
        let (shared, queued) = (self.shared, queue.len());
        let is_divided = shared.worth_sharing(question.position);
        let (mut best, mut index) = (Range::UNKNOWN.lower, 0);
        while index < queue.len() && best < question.target {
            if index < queued {
                bring_forward(&mut queue[index..queued], 1);
            }
            let choice = queue[index];
            let position = shared.coins.split(question.after(&choice));
            // A position that another thread is busy with goes to the back of the queue, once.
            // The first is never put off, because it usually makes the others needless.
            if is_divided && (1..queued).contains(&index) && shared.is_busy(position) {
                queue.push(choice);
            } else {
                let _busy = is_divided.then(|| shared.claim(position));
                let next = Question { position, target: question.reply(choice.gain), ..question };
                best = best.max(choice.gain - self.lead(next, picks)?);
            }
            index += 1;
        }
        Ok(best)
    }

    /// A position of coins alone needs no search.
    fn known(&self, aim: Aim, position: Parts<S>) -> Range {
        if position.core.is_empty() {
            let lead = self.shared.coins.shared_out(position.coins);
            return Range { lower: lead, upper: lead };
        }
        self.shared.table(aim).bounds(position, &self.shared.coins)
    }

    fn assumed(&self, aim: Aim) -> Range {
        match aim {
            Aim::Guess => Range { lower: -self.shared.likely_risk, ..Range::UNKNOWN },
            Aim::Prove | Aim::Weigh => Range::UNKNOWN,
        }
    }
}

/// Moves the `count` most promising choices to the front, in order. Few are ever needed, so this
/// is quicker than a sort.
fn bring_forward<S>(choices: &mut [Choice<S>], count: usize) {
    for front in 0..count {
        let candidates = (front..choices.len()).rev();
        let best = candidates.max_by_key(|&index| choices[index].promise);
        choices.swap(front, best.unwrap_or(front));
    }
}
