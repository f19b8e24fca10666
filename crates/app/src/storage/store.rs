#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    /// The browser forbids this site to store anything.
    Blocked,
}

/// The seam between Panoply and the place where it runs: storage that tabs share, and a clock.
pub trait Store {
    /// Whether anything can be stored at all, room permitting.
    fn is_available(&self) -> bool;
    /// Every key, other sites' too.
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
    /// What this tab, or else any tab, last noted under the key.
    fn note(&self, key: &str) -> Option<String>;
    /// An empty text removes the note. A note that finds no room is dropped.
    fn set_note(&self, key: &str, text: &str);
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
}

/// The room that an entry takes. Browsers count UTF-16 units, whatever the script.
pub fn size_of(key: &str, text: &str) -> usize {
    let units = |part: &str| {
        if part.is_ascii() {
            part.len()
        } else {
            part.encode_utf16().count()
        }
    };
    units(key) + units(text)
}
