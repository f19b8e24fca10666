//! A project's texts, as a player reads them.

use panoply_input::words::Name;

/// What divider rows are drawn with.
const RULES: &str = "-=*_~#+/|<>—–─━＝－■□●○◆◇★☆▼▽▲△";

/// On one line, without text codes such as `\C[2]`, and of at most so many characters.
pub fn plain(text: &str, most: usize) -> String {
    let mut shown = String::new();
    let mut rest = text;
    while let Some((before, code)) = rest.split_once(['\\', '\u{1B}']) {
        shown += before;
        let after_name = code.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let argument = after_name
            .strip_prefix('[')
            .and_then(|inside| inside.split_once(']'));
        rest = match (argument, code.chars().next()) {
            (Some((_, after)), _) => after,
            // Without an argument, a code is one sign or letter.
            (None, Some(first)) => {
                shown.extend((first == '\\').then_some(first));
                shown.extend((first == 'n').then_some(' '));
                &code[first.len_utf8()..]
            }
            (None, None) => code,
        };
    }
    let shown = (shown + rest)
        .replace("<br>", " ")
        .replace("<WordWrap>", "");
    let words = shown
        .split(|letter: char| letter.is_whitespace() || letter.is_control())
        .filter(|word| !word.is_empty());
    String::from_iter(Vec::from_iter(words).join(" ").chars().take(most))
        .trim_end()
        .to_owned()
}

/// Empty if nothing is left that could be a name.
pub fn name(text: &str) -> String {
    Name::new(&plain(text, 80))
        .map(|name| name.to_string())
        .unwrap_or_default()
}

/// "-----Armor", "= Swords =".
pub fn is_divider(name: &str) -> bool {
    let is_rule = |letter: char| RULES.contains(letter);
    let leading = name.chars().take_while(|letter| is_rule(*letter)).count();
    leading >= 2
        || (leading == 1
            && name.starts_with(['-', '='])
            && (name.len() == 1 || name.ends_with(is_rule)))
}

/// ", Fire Sword,", to follow a record's number.
pub fn aside(name: &str) -> String {
    if name.is_empty() {
        String::new()
    } else {
        format!(", {name},")
    }
}
