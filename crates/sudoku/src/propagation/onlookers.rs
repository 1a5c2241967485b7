//! A digit that some cells must hold cannot be in a cell that sees all its places among them.

use std::collections::BTreeMap;

use super::{Narrowing, Outcome};
use crate::digits::Digits;

/// The cells around a group that see two or more of its members.
pub(super) struct Onlookers(Vec<Party>);

/// Onlookers that see the same members.
struct Party {
    cells: Box<[u16]>,
    unseen: Box<[u16]>,
}

impl Onlookers {
    pub(super) fn of(members: &[u16], peers: &[Box<[u16]>]) -> Self {
        let mut seen_by: BTreeMap<u16, u64> = BTreeMap::new();
        for (place, &member) in members.iter().enumerate() {
            for &peer in peers[usize::from(member)].iter().filter(|peer| !members.contains(peer)) {
                *seen_by.entry(peer).or_default() |= 1 << place;
            }
        }
        let mut parties: BTreeMap<u64, Vec<u16>> = BTreeMap::new();
        for (onlooker, seen) in seen_by.into_iter().filter(|(_, seen)| seen.count_ones() > 1) {
            parties.entry(seen).or_default().push(onlooker);
        }
        let party = |(seen, cells): (u64, Vec<u16>)| {
            let unseen = (0..members.len()).filter(|place| seen >> place & 1 == 0);
            Party { cells: cells.into(), unseen: unseen.map(|place| members[place]).collect() }
        };
        Self(parties.into_iter().map(party).collect())
    }

    /// Takes each of the `required` digits from the onlookers that see all its places.
    #[inline]
    pub(super) fn deny(&self, board: &mut Narrowing<'_>, required: Digits) -> Outcome {
        for party in &self.0 {
            let denied =
                party.unseen.iter().fold(required, |denied, &cell| denied & !board.get(cell));
            if denied != 0 {
                board.restrict_all(&party.cells, !denied)?;
            }
        }
        Ok(())
    }
}
