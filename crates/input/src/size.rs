//! How large a file may be. A game's pictures have a limit of their own, beside that of its text.

use crate::ReadError;

pub const FILE_BYTES: usize = 16 * 1024 * 1024;
const PICTURE_BYTES: usize = 64 * 1024 * 1024;
/// Base 64 writes three bytes as four.
const WRITTEN_PICTURE_BYTES: usize = PICTURE_BYTES.div_ceil(3) * 4;
const PICTURE_START: &str = "data:image";
/// Of "data:image/png;base64,", which counts as text.
const PICTURE_HEAD_BYTES: usize = 22;

/// The size of a file, added up part by part.
#[derive(Default)]
pub struct FileSize {
    text: usize,
    pictures: usize,
}

impl FileSize {
    /// Counts a part that cuts no picture in two, and fails as soon as a limit is passed.
    pub fn add(&mut self, part: &str) -> Result<(), ReadError> {
        for piece in part.split_inclusive('"') {
            let picture = match piece.starts_with(PICTURE_START) {
                true => piece.len().saturating_sub(PICTURE_HEAD_BYTES + 1),
                false => 0,
            };
            self.pictures += picture;
            self.text += piece.len() - picture;
            check_plain(self.text)?;
        }
        if self.pictures > WRITTEN_PICTURE_BYTES {
            return too_large(
                "This has more than 64 MiB of pictures, the most that Panoply reads.",
            );
        }
        Ok(())
    }
}

/// Of something that cannot hold pictures.
pub fn check_plain(length: usize) -> Result<(), ReadError> {
    if length > FILE_BYTES {
        return too_large("This is larger than 16 MiB, the most that Panoply reads.");
    }
    Ok(())
}

/// Of a file that has not been read yet, and so may hold pictures.
pub fn check_unread(length: usize) -> Result<(), ReadError> {
    if length > FILE_BYTES + WRITTEN_PICTURE_BYTES {
        return too_large(
            "This is larger than the most that Panoply reads: 16 MiB, and 64 MiB of a game's pictures.",
        );
    }
    Ok(())
}

/// Of a whole file. Only UTF-8 can hold pictures past the limit of text.
pub fn check(file: &[u8]) -> Result<(), ReadError> {
    check_unread(file.len())?;
    check_plain(file.len()).or_else(|refusal| match str::from_utf8(file) {
        Ok(text) => FileSize::default().add(text),
        Err(_) => Err(refusal),
    })
}

fn too_large(message: &str) -> Result<(), ReadError> {
    Err(ReadError::TooLarge(message.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(text: usize, written_pictures: usize) -> Vec<u8> {
        let head = "[\"data:image/png;base64,";
        let tail = "\"]";
        let padding = " ".repeat(text - head.len() - tail.len());
        [head, &"A".repeat(written_pictures), tail, &padding]
            .concat()
            .into_bytes()
    }

    fn refusal(file: &[u8]) -> String {
        check(file).unwrap_err().to_string()
    }

    #[test]
    fn a_file_at_both_limits_is_taken() {
        assert_eq!(check(&file(FILE_BYTES, WRITTEN_PICTURE_BYTES)), Ok(()));
    }

    #[test]
    fn each_limit_is_named_when_it_is_passed() {
        let pictures = refusal(&file(100, WRITTEN_PICTURE_BYTES + 1));
        let text = refusal(&file(FILE_BYTES + 1, 100));

        assert!(pictures.starts_with("This has more than 64 MiB of pictures"));
        assert!(text.starts_with("This is larger than 16 MiB"));
    }

    #[test]
    fn text_that_is_not_utf8_has_no_room_for_pictures() {
        let mut bytes = file(100, FILE_BYTES);
        bytes.push(0xE9);

        assert!(refusal(&bytes).starts_with("This is larger than 16 MiB"));
    }
}
