//! A value that is too costly to make on every frame.

/// The value for the key that was last asked for.
pub struct Cached<K, V>(Option<Entry<K, V>>);

struct Entry<K, V> {
    key: K,
    value: V,
}

impl<K, V> Default for Cached<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Cached<K, V> {
    /// The value for `key`. `make` is called only if that value is not the one in the cache.
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        self.0.take_if(|entry| entry.key != key);
        let entry = self.0.get_or_insert_with(|| Entry { key, value: make() });
        &mut entry.value
    }

    /// Drops the value, so that the next [`Self::get`] makes a new one.
    pub fn clear(&mut self) {
        self.0 = None;
    }
}
