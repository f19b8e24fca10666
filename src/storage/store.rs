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
    /// The id of the build that this tab, or else any tab, had open last.
    fn last_open(&self) -> Option<String>;
    fn set_last_open(&self, id: &str);
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
}
