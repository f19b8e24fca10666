//! The shipped content, and its reader.

use panoply_input::words::Keyword;

use super::*;
use crate::{Mode, Score, battle::Element, castle::content_file::read_guide};

#[test]
fn each_element_has_two_early_monsters_and_three_abilities() {
    for element in Element::ALL {
        let monsters = SHIPPED
            .monsters
            .iter()
            .filter(|monster| monster.enemy.element == *element && monster.depth == 1);

        assert!(
            monsters.count() >= 2 && SHIPPED.ladder(*element).count() >= 3,
            "{element:?}"
        );
    }
}

#[test]
fn monster_with_unknown_art_is_drawn_as_the_question_mark() {
    let content = read(&FILE.replace("\"cinder-imp\"", "\"not-drawn-yet\"")).unwrap();

    assert_eq!(content.monsters[0].enemy.art, "unknown");
}

#[test]
fn faulty_content_is_refused_with_its_place() {
    for (right, wrong, place) in [
        (r#""health":18"#, r#""health":0"#, "At monsters[0].health:"),
        (r#""energy":7"#, r#""energy":4"#, "At abilities[1]:"),
        (r#""energy":4"#, r#""energy":0"#, "At abilities[0]:"),
        (
            r#"["ember""#,
            r#"["ember","pyre""#,
            "At classes.mage.starting:",
        ),
        (r#""depth":15"#, r#""depth":5"#, "At guardians:"),
        (
            r#""healingChance":0.2"#,
            r#""healingChance":1"#,
            "At numbers.healingChance:",
        ),
    ] {
        let error = read(&FILE.replacen(right, wrong, 1)).unwrap_err();

        assert!(error.to_string().starts_with(place), "{error}");
    }
}

#[test]
fn guide_has_five_pages_and_sagabi_in_catalogue_gear() {
    let json = Json::parse_strict(include_str!(
        "../../../../../static/content/castle-guide.json"
    ))
    .unwrap();

    let guide = read_guide(&json).unwrap();

    assert_eq!((guide.hero.name(), guide.pages.len()), ("Sagabi", 5));
    assert!(!Score::new(Mode::Castle, &guide.hero, 1, 1, 0).is_user_made);
}
