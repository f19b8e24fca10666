//! Build files as people save and type them, and what is said about wrong ones.

use panoply::{Hero, ReadError};

use crate::support::*;

fn clean() -> String {
    input_text("build-clean.json")
}

/// The clean file with every `from` replaced.
fn edited(from: &str, to: &str) -> String {
    assert!(clean().contains(from), "{from}");
    clean().replace(from, to)
}

#[track_caller]
fn assert_each_is_zoe<const N: usize>(texts: [String; N]) {
    for text in texts {
        assert_eq!(Hero::parse(&text), Ok(zoe()), "{text}");
    }
}

fn message(input: impl AsRef<[u8]>) -> String {
    Hero::parse(input).unwrap_err().to_string()
}

#[test]
fn to_json_writes_the_canonical_file() {
    assert_eq!(zoe().to_json(), clean());
}

#[test]
fn parse_of_only_a_name_and_a_class_fills_in_the_defaults() {
    assert_eq!(
        Hero::parse(r#"{"name": "Brenna", "class": "mage"}"#),
        Ok(hero("mage", 1))
    );
}

#[test]
fn parse_reads_every_usual_encoding() {
    for (encoding, bytes) in encodings(&clean()) {
        assert_eq!(Hero::parse(bytes), Ok(zoe()), "{encoding}");
    }
}

#[test]
fn parse_reads_any_line_ends_and_padding() {
    assert_each_is_zoe([
        edited("\n", "\r\n"),
        edited("\n", "\r"),
        edited("  ", "\u{A0}\u{A0}"),
        format!("\n\n\u{200B}{}\u{1A}\0\0", clean()),
    ]);
}

#[test]
fn parse_finds_the_build_in_a_chat_message() {
    assert_each_is_zoe([
        format!(
            "Try this [draft]:\n```json\n{}```\nTell me {{what}} you think!",
            clean()
        ),
        format!("```{}```", edited("\n", "")),
        format!("`{}`", edited("\n", "")),
        format!("```json\r\n{}```\r\n", edited("\n", "\r\n")),
    ]);
}

#[test]
fn parse_skips_comments_and_trailing_commas() {
    assert_each_is_zoe([
        format!("// Zoë's build\n{}", clean()),
        edited(r#""level": 1,"#, "\"level\": 1, # it's \"low\"\n"),
        edited(r#""damage": 7"#, r#""damage": /* was 6, } */ 7"#),
        edited("1.1", "1.1, // fast\r"),
    ]);
}

#[test]
fn parse_straightens_single_and_curly_quotes() {
    assert_each_is_zoe([edited("\"", "'"), edited(r#""warrior""#, "“warrior”")]);
}

#[test]
fn parse_leaves_what_looks_like_syntax_in_a_name() {
    for name in [
        "a // b",
        "/* a */",
        "a,}",
        "“a” 'b'",
        "```",
        "#/b/AQAA",
        "<b>a</b>",
        "\\\"",
    ] {
        let text = edited(r#""Zoë""#, &serde_json::to_string(name).unwrap());
        assert_eq!(Hero::parse(text).unwrap().name(), name);
    }
}

#[test]
fn parse_of_inline_code_keeps_a_fence_in_a_name() {
    let hero = Hero::parse(r#"Try `{"name": "```", "class": "mage"}`"#).unwrap();
    assert_eq!(hero.name(), "```");
}

#[test]
fn parse_ignores_case_and_spacing_in_keys_and_words() {
    assert_each_is_zoe([
        edited("attackSpeed", "Attack Speed"),
        edited("requiredLevel", "REQUIRED_LEVEL"),
        edited("requiredLevel", "required-level"),
        edited("warrior", " WARRIOR"),
        edited(r#""armor""#, r#""Armour""#),
    ]);
}

#[test]
fn parse_reads_numbers_in_quotes_and_with_a_needless_fraction() {
    assert_each_is_zoe([
        edited("1.1", r#""1.1""#),
        edited("1.1", r#"" 1,1 ""#),
        edited(r#""strength": 1"#, r#""strength": "+1""#),
        edited(": 1,", ": 1.0,"),
    ]);
}

#[test]
fn parse_takes_null_as_absent() {
    assert_each_is_zoe([edited(r#""body": {"#, r#""head": null, "body": {"#)]);
}

#[test]
fn parse_of_any_misspelt_key_suggests_the_right_one() {
    for key in [
        "format",
        "name",
        "level",
        "equipment",
        "kind",
        "requiredLevel",
        "dexterity",
    ] {
        let message = message(edited(&format!("\"{key}\":"), &format!("\"{key}x\":")));
        assert!(
            message.contains(&format!("Did you mean \"{key}\"?")),
            "{message}"
        );
    }
}

#[test]
fn parse_of_a_misspelt_value_names_its_place_and_the_nearest() {
    let message = message(edited("warrior", "warior"));
    assert!(message.starts_with(r#"At class: "warior" is not a class. Did you mean "warrior"?"#));
}

#[test]
fn parse_reports_every_wrong_value_at_once() {
    let text = edited(r#""level": 1"#, r#""level": 0"#)
        .replace("1.1", "true")
        .replace("Zoë", "");
    assert_eq!(
        faulty_places(&text),
        ["name", "level", "equipment.weapon.attackSpeed"]
    );
}

#[test]
fn parse_of_a_key_given_twice_is_refused() {
    assert_eq!(
        faulty_places(&edited(r#""level": 1"#, r#""level": 1, "Level": 2"#)),
        ["level"]
    );
}

#[test]
fn parse_of_an_item_under_another_slot_is_refused() {
    assert_eq!(
        faulty_places(&edited(r#""body": {"#, r#""head": {"#)),
        ["equipment.head"]
    );
}

#[test]
fn parse_of_magic_damage_on_an_axe_is_refused() {
    let text = edited("1.1", r#"1.1, "magicDamage": 3"#);
    assert_eq!(faulty_places(&text), ["equipment.weapon.magicDamage"]);
}

#[test]
fn parse_of_a_newer_file_does_not_complain_of_its_new_keys() {
    let text = edited(r#""version": 1"#, r#""version": 2, "pets": []"#);
    assert_eq!(Hero::parse(text), Err(ReadError::NewerVersion(2)));
}

#[test]
fn parse_of_a_syntax_error_gives_the_line_of_the_text_as_pasted() {
    let message = message(format!(
        "Hello\n```\n{}```",
        edited(r#""level": 1,"#, r#""level" 1,"#)
    ));
    assert!(message.contains("line 8"), "{message}");
}

#[test]
fn parse_of_a_cut_off_file_says_so() {
    assert!(message(&clean()[..200]).contains("cut off"));
}

#[test]
fn parse_of_another_kind_of_file_says_what_it_is() {
    let cases: [(&[u8], &str); 5] = [
        (b" \n", "empty"),
        (b"PK\x03\x04", "workbook"),
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "not a text file"),
        (br#"{"format": "panoply-pack"}"#, "panoply-pack file"),
        (b"hello", "not JSON"),
    ];
    for (bytes, expected) in cases {
        assert!(message(bytes).contains(expected), "{}", message(bytes));
    }
}

#[test]
fn parse_never_takes_a_user_made_class_for_a_built_in_one_by_name() {
    let text = Hero::new("Ansel", &monk(40, 0))
        .unwrap()
        .to_json()
        .replace("Monk", "Warrior");
    let hero = Hero::parse(text).unwrap();
    assert_eq!((hero.class().id(), hero.sheet().total.strength), (None, 40));
}
