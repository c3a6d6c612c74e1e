//! Sorting a few items. Each call of a standard sort adds a whole copy of it to the first build.

/// A stable sort, which is quick if the items are few or nearly in order.
pub(crate) fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for mut at in 1..items.len() {
        while at > 0 && key(&items[at]) < key(&items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}
