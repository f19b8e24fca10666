//! Text as a search compares it.

/// In lower case and without accents: "Épée’s" becomes "epee's".
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in decomposed(text).chars().flat_map(char::to_lowercase) {
        match letter {
            '\u{300}'..='\u{36F}' => {}
            '’' => folded.push('\''),
            // To Unicode these are letters of their own, with no accent to take off.
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' | 'ð' => folded.push('d'),
            'æ' => folded.push_str("ae"),
            'þ' => folded.push_str("th"),
            _ => folded.push(letter),
        }
    }
    folded
}

/// With each accent as a character of its own, after its letter.
#[cfg(not(target_arch = "wasm32"))]
fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfd(text).collect()
}

/// The browser has Unicode's tables already, so the page need not download them.
#[cfg(target_arch = "wasm32")]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFD").into()
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn fold_takes_the_accents_off_any_letter() {
        assert_eq!(fold("Épée’s"), "epee's");
        assert_eq!(fold("E\u{301}pe\u{301}e"), "epee");
        assert_eq!(fold("Łuk Żelazny, Štít, Kiếm"), "luk zelazny, stit, kiem");
        assert_eq!(fold("Ægir’s Øks"), "aegir's oks");
    }

    #[test]
    fn fold_gives_one_text_for_both_spellings_of_a_kana() {
        assert_eq!(fold("ポール"), fold("ホ\u{309A}ール"));
    }
}
