//! A list whose copies share all that they have not changed, so that each tap can be tried on a copy
//! of a long game's state.

use std::sync::Arc;

const CHUNK: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SharedList<T>(Vec<Arc<Vec<Arc<T>>>>);

impl<T: Clone> SharedList<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn len(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * CHUNK + last.len())
    }

    pub fn get(&self, place: usize) -> Option<&T> {
        Some(self.0.get(place / CHUNK)?.get(place % CHUNK)?)
    }

    pub fn get_mut(&mut self, place: usize) -> Option<&mut T> {
        Arc::make_mut(self.0.get_mut(place / CHUNK)?).get_mut(place % CHUNK).map(Arc::make_mut)
    }

    pub fn push(&mut self, item: T) {
        match self.0.last_mut().filter(|last| last.len() < CHUNK) {
            Some(last) => Arc::make_mut(last).push(Arc::new(item)),
            None => self.0.push(Arc::new(vec![Arc::new(item)])),
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        (0..self.len()).map(|place| &*self.0[place / CHUNK][place % CHUNK])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_a_copy_leaves_the_list_as_it_was_at_any_length() {
        let (mut list, mut plain) = (SharedList::new(), Vec::new());
        for item in 0..3 * CHUNK {
            let mut copy = list.clone();
            copy.push(item);
            *copy.get_mut(item / 2).unwrap() += 1000;
            assert!(list.iter().eq(&plain) && list.get(item).is_none());

            plain.push(item);
            plain[item / 2] += 1000;
            assert!(copy.iter().eq(&plain) && copy.get(item) == plain.last());
            list = copy;
        }
    }
}
