//! Why the page or a worker cannot use what the other sent.

/// It displays as the end of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum MessageError {
    #[error("it belongs to another release of Panoply")]
    OtherRelease,
    #[error("a message was garbled")]
    Garbled,
    #[error("a message came out of turn")]
    OutOfTurn,
    #[error("it was given no job")]
    NoJob,
}
