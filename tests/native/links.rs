//! Share links as they arrive: wrapped, quoted, cut off or altered.

use panoply::{Hero, ReadError};

use crate::support::*;

const PAGE: &str = "https://example.org/panoply/#/b/";
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn is_damaged(code: &str) -> bool {
    matches!(
        Hero::parse(format!("{PAGE}{code}")),
        Err(ReadError::DamagedLink(_))
    )
}

#[test]
fn parse_finds_the_code_however_it_was_pasted() {
    let code = zoe().share_code();
    let (start, end) = code.split_at(40);
    for text in [
        code.clone(),
        format!("`{code}`\n"),
        format!("```\n{code}\n```"),
        format!("<{PAGE}{code}>"),
        format!("Look {{here}}: {PAGE}{code}. Nice, no?"),
        format!("[my build]({PAGE}{code})"),
        format!("[{PAGE}{start}…]({PAGE}{code})"),
        format!("{PAGE}{start}\r\n{end}"),
        format!("> {PAGE}{start}\r\n> {end}"),
        format!("{PAGE}{code}?utm_source=chat"),
        format!("https://example.org/panoply/%23/b/{code}"),
        format!("https://example.com/?url=https%3A%2F%2Fexample.org%2F%23%2Fb%2F{code}&data=1"),
    ] {
        assert_eq!(Hero::parse(&text), Ok(zoe()), "{text}");
    }
}

#[test]
fn parse_of_a_link_cut_off_anywhere_says_it_was_cut_off() {
    let code = zoe().share_code();
    for length in 0..code.len() {
        let message = Hero::parse(format!("{PAGE}{}", &code[..length]))
            .unwrap_err()
            .to_string();
        assert!(message.contains("cut off"), "{length}: {message}");
    }
}

#[test]
fn parse_of_a_link_with_any_one_character_changed_is_damaged() {
    let code = zoe().share_code();
    for (index, old) in code.char_indices() {
        for new in ALPHABET.chars().filter(|new| *new != old) {
            let altered = format!("{}{new}{}", &code[..index], &code[index + 1..]);
            assert!(is_damaged(&altered), "{altered}");
        }
    }
}

#[test]
fn parse_of_a_link_with_any_one_character_lost_is_damaged() {
    let code = zoe().share_code();
    for index in 0..code.len() {
        assert!(
            is_damaged(&format!("{}{}", &code[..index], &code[index + 1..])),
            "{index}"
        );
    }
}

#[test]
fn parse_of_a_link_with_a_letter_added_anywhere_is_damaged() {
    let code = zoe().share_code();
    for index in 0..=code.len() {
        assert!(
            is_damaged(&format!("{}x{}", &code[..index], &code[index..])),
            "{index}"
        );
    }
}

#[test]
fn parse_of_a_link_put_in_lower_case_is_damaged() {
    assert!(is_damaged(&zoe().share_code().to_lowercase()));
}

#[test]
fn parse_of_another_tools_code_says_that_it_is_not_ours() {
    // Zlib, gzip, plain JSON, a version digit before zlib, and two kinds of packed numbers.
    for start in [
        "eNrtW1tz", "H4sIAAAA", "eyJuYW1l", "0eNqVkMs", "AAECAZ8F", "BYQAAAAA",
    ] {
        let code = format!("{start}{}", &ALPHABET[..40]);
        for text in [format!("{PAGE}{code}"), code] {
            let message = Hero::parse(&text).unwrap_err().to_string();
            assert!(
                message.starts_with("This is not a Panoply share code"),
                "{text}: {message}"
            );
        }
    }
}
