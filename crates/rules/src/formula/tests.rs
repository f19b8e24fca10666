//! The language, through a ruleset that gives its names a meaning.

use panoply_input::{ReadError, testing::seeded};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::json;

use super::parse;
use crate::{
    Ruleset,
    tests::{file, on_small_stack, stat},
};

fn ruleset(formula: &str) -> Result<Ruleset, ReadError> {
    Ruleset::parse(file(json!({
        "classes": [{ "id": "fighter", "values": { "armor": 2 } }],
        "inputs": [{ "id": "might", "min": 7, "max": 9 }],
        "functions": [{ "id": "twice", "of": ["n"], "formula": "n + n" }],
        "stats": [{ "id": "x", "formula": formula }, { "id": "strength", "formula": 3 }],
    })))
}

fn value(formula: &str) -> Option<f64> {
    stat(&ruleset(formula).unwrap(), json!({}), "x")
}

fn error(formula: &str) -> String {
    ruleset(formula)
        .unwrap_err()
        .to_string()
        .replace("At stats[0].formula: ", "")
}

#[track_caller]
fn assert_values(cases: &[(&str, f64)]) {
    for (formula, expected) in cases {
        assert_eq!(value(formula), Some(*expected), "{formula}");
    }
}

#[track_caller]
fn assert_errors(cases: &[(&str, &str)]) {
    for (formula, start) in cases {
        assert!(
            error(formula).starts_with(start),
            "{formula}: {}",
            error(formula)
        );
    }
}

#[test]
fn operators_of_different_ranks_bind_from_power_down_to_or() {
    assert_values(&[
        ("1 or 0 and 0", 1.0),
        ("not 0 and 0", 0.0),
        ("not 1 == 2", 1.0),
        ("3 == 1 + 2", 1.0),
        ("1 + 2 * 3", 7.0),
        ("(1 + 2) * 3", 9.0),
        ("2 * -3", -6.0),
        ("2 * 3 ^ 2", 18.0),
        ("-2^2", -4.0),
        ("(-2)^2", 4.0),
        ("2 ^ -1 * 4", 2.0),
        ("- -+2", 2.0),
    ]);
}

#[test]
fn operators_of_one_rank_group_to_the_left_but_power_to_the_right() {
    assert_values(&[
        ("8 - 3 - 2", 3.0),
        ("8 / 4 * 2", 4.0),
        ("2 ^ 3 ^ 2", 512.0),
        ("2 ^ -1 ^ 2", 0.5),
    ]);
}

#[test]
fn arithmetic_keeps_the_written_order_of_doubles() {
    assert_values(&[
        ("0.1 + 0.2 + 0.3", 0.600_000_000_000_000_1),
        ("0.1 + (0.2 + 0.3)", 0.6),
    ]);
}

#[test]
fn comparisons_give_one_or_zero() {
    for (signs, expected) in [
        ("<", [1.0, 0.0, 0.0]),
        ("<= ≤", [1.0, 1.0, 0.0]),
        (">", [0.0, 0.0, 1.0]),
        (">= ≥", [0.0, 1.0, 1.0]),
        ("==", [0.0, 1.0, 0.0]),
        ("!= ≠", [1.0, 0.0, 1.0]),
    ] {
        for sign in signs.split(' ') {
            assert_eq!(
                [1, 2, 3].map(|left| value(&format!("{left}{sign}2"))),
                expected.map(Some)
            );
        }
    }
}

#[test]
fn logic_takes_all_but_zero_for_true_and_gives_one() {
    assert_values(&[
        ("5 and -0.5", 1.0),
        ("5 and 2 and 0", 0.0),
        ("5 or 0", 1.0),
        ("0 or 0 or -3", 1.0),
        ("not 5", 0.0),
        ("not not 5", 1.0),
        ("if(-0.1, 3, 4)", 3.0),
    ]);
}

#[test]
fn branches_that_are_not_needed_are_not_evaluated() {
    assert_values(&[
        ("if(1, 2, 1 / 0)", 2.0),
        ("if(0, 1 / 0, 3)", 3.0),
        ("choose(2, 1 / 0, 4, 1 / 0)", 4.0),
        ("0 and 1 / 0", 0.0),
        ("2 or 1 / 0", 1.0),
    ]);
}

#[test]
fn built_in_functions_give_their_values() {
    assert_values(&[
        ("min(4)", 4.0),
        ("min(4, -1, 2, 9)", -1.0),
        ("max(4, -1, 9, 2)", 9.0),
        ("clamp(-5, 1, 3)", 1.0),
        ("clamp(2, 1, 3)", 2.0),
        ("clamp(5, 1, 3)", 3.0),
        ("floor(-1.5)", -2.0),
        ("ceil(1.2)", 2.0),
        ("trunc(-1.7)", -1.0),
        ("abs(-3)", 3.0),
        ("sqrt(6.25)", 2.5),
    ]);
}

#[test]
fn round_takes_halves_up_and_nothing_below_them() {
    assert_values(&[
        ("round(2.5)", 3.0),
        ("round(-2.5)", -2.0),
        ("round(-2.51)", -3.0),
        ("round(0.49999999999999994)", 0.0),
        ("round(4503599627370497)", 4_503_599_627_370_497.0),
    ]);
}

#[test]
fn numbers_and_signs_are_read_in_every_form() {
    assert_values(&[
        (".5", 0.5),
        ("0.25", 0.25),
        ("1e3", 1_000.0),
        ("1.5E+2", 150.0),
        ("25e-1", 2.5),
        ("1e-999", 0.0),
        ("1.7976931348623157e308", f64::MAX),
        ("6 × 2 ÷ 3 − 1", 3.0),
        ("\n1\u{A0}+\t2 ", 3.0),
        (
            "has(class, 'fighter') + has(class, “fighter”) + has(class, \"fighter\")",
            3.0,
        ),
    ]);
}

#[test]
fn a_result_that_is_not_finite_is_no_value() {
    let arithmetic = "1/0 0/0 0^-1 sqrt(-1) (-8)^.5 1e308*10 1e308+1e308 10^999";
    let choices = "choose(0,1) choose(2,1) choose(1.5,1,2) choose(-1,1) choose(1e300,1)";
    for formula in arithmetic.split(' ').chain(choices.split(' ')) {
        assert_eq!(value(formula), None, "{formula}");
    }
}

#[test]
fn whatever_reads_no_value_has_none() {
    let readers = "1 / N; 0 * N; N ^ 0; 1 ^ N; -N; not N; N < 1; 1 != N; N or 1; 0 or N; N and 0; \
        1 and N; if(N, 1, 1); choose(N, 1); min(1, N, 0); max(1, N, 2); max(N, 1); \
        clamp(1, N, 2); clamp(1, 0, N); round(N); abs(N); twice(N)";
    for formula in readers.split("; ") {
        assert_eq!(value(&formula.replace('N', "(1 / 0)")), None, "{formula}");
    }
}

#[test]
fn faulty_syntax_is_refused_with_its_column() {
    assert_errors(&[
        (
            "",
            "Column 1: Expected a number or a name, but found the end.",
        ),
        (
            "1 +",
            "Column 4: Expected a number or a name, but found the end.",
        ),
        ("(1 + 2", "Column 7: Expected a closing )"),
        ("1 + 2)", "Column 6: Expected an operator, but found )."),
        (
            "2 might",
            "Column 3: Expected an operator, but found might.",
        ),
        ("min(1 2)", "Column 7: Expected a comma"),
        ("min(1,)", "Column 7: Expected a number"),
        ("class.", "Column 7: Expected a value's key"),
        ("1 < 2 < 3", "Column 7: Compare two things at a time"),
        ("has(class, 'a)", "Column 12: This quote is not closed."),
        ("1 + 1e999", "Column 5: This number is too large."),
        ("2 × 3 × §", "Column 9: The sign § has no meaning"),
    ]);
}

#[test]
fn signs_of_other_languages_are_refused_with_what_to_write() {
    assert_errors(&[
        ("1 && 2", "Column 3: Write and"),
        ("1 || 2", "Column 3: Write or"),
        ("1 ** 2", "Column 3: Write ^"),
        ("1 <> 2", "Column 3: Write !="),
        ("=1", "Column 1: Write =="),
        ("!1", "Column 1: Write not"),
        ("15%", "Column 3: There is no %"),
        ("1 ? 2 : 3", "Column 3: Write if("),
    ]);
}

#[test]
fn unknown_names_are_each_refused_with_the_nearest_known() {
    let lines = [
        r#"Column 1: "strenght" is not a stat or an input. Did you mean "strength"?"#,
        r#"Column 12: "flor" is not a function or a table. Did you mean "floor"?"#,
        r#"Column 22: "hnad" is not a slot or a choice. Did you mean "hand"?"#,
        r#"Column 31: "figter" is not a class. Did you mean "fighter"?"#,
    ];

    assert_eq!(
        error("strenght + flor(1) + hnad.a + has(class, 'figter')"),
        lines.join("\n")
    );
}

#[test]
fn names_in_the_wrong_role_are_refused_with_the_right_form() {
    assert_errors(&[
        (
            "armor",
            r#"Column 1: "armor" is a value's key, and no stat. Did you mean sum(armor)?"#,
        ),
        ("1 + hand", "Column 5: Name one of its values"),
        ("sum(1)", "Column 1: sum takes one key"),
        ("has(class, fighter)", "Column 1: Write it as has("),
        ("allowed(class)", "Column 1: allowed takes a slot."),
        ("'text'", "Column 1: Text in quotes goes only in has."),
        ("if(1, 2)", "Column 1: if takes 3 arguments, not 2."),
        ("max()", "Column 1: max takes at least 1 argument, not 0."),
        (
            "1 + twice(hand)",
            "Column 5: In twice: n is used as a number, but is given a slot.",
        ),
    ]);
}

#[test]
fn a_formula_is_read_up_to_4000_characters() {
    let longest = "1×".repeat(1_999) + "12";

    assert_eq!(
        error(&format!("{longest} ")),
        "Column 4001: A formula has at most 4,000 characters."
    );
    assert_eq!(on_small_stack(|| value(&longest)), Some(12.0));
}

#[test]
fn nesting_of_any_sort_is_read_up_to_64_levels_on_a_small_stack() {
    let every_rank = ("0 or 1 and 0 < 0 + 1 * abs(", ") ^ 1");
    for (open, close) in [("(", ")"), ("-", ""), ("not ", ""), ("1^", ""), every_rank] {
        let nested = |depth| format!("{}1{}", open.repeat(depth), close.repeat(depth));
        on_small_stack(|| {
            assert_eq!(value(&nested(64)), Some(1.0), "{open}");
            for depth in [65, 3_999 / (open.len() + close.len())] {
                assert!(
                    error(&nested(depth)).ends_with("at most 64 levels deep."),
                    "{open}"
                );
            }
        });
    }
}

fn soup() -> impl Strategy<Value = String> {
    let pieces = "( ) , . + - * / ^ < <= == ' \" “ ” × 0 1 .5 1e e 9e999 _ é not and or if( min( \
        twice( sum( has( allowed( class hand level might armor x";
    let piece = prop_oneof![
        9 => select(pieces.split(' ').chain([" "]).collect::<Vec<_>>()).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    let run = (piece, prop_oneof![30 => Just(1), 1 => 1..2_000_usize]);
    vec(run.prop_map(|(piece, times)| piece.repeat(times)), 0..10).prop_map(|runs| runs.concat())
}

/// A formula in full brackets, and what Rust makes of it.
fn sum() -> impl Strategy<Value = (String, f64)> {
    let leaf = (0..400)
        .prop_map(|hundred| f64::from(hundred) / 10.0)
        .prop_map(|number| (number.to_string(), number));
    leaf.prop_recursive(5, 32, 2, |inner| {
        (inner.clone(), 0..4_usize, inner).prop_map(|((left, a), at, (right, b))| {
            let (sign, result) = [('+', a + b), ('-', a - b), ('*', a * b), ('/', a / b)][at];
            (
                format!("({left} {sign} {right})"),
                if result.is_finite() { result } else { f64::NAN },
            )
        })
    })
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn any_text_gives_a_finite_number_no_value_or_an_error_within_it(text in soup()) {
        on_small_stack(|| match (parse(&text), ruleset(&text)) {
            (Err(error), read) => assert!(text.is_char_boundary(error.at) && read.is_err()),
            (_, Ok(ruleset)) => assert!(stat(&ruleset, json!({}), "x").is_none_or(f64::is_finite)),
            (_, Err(error)) => assert!(error.to_string().starts_with("At stats[0].formula: ")),
        });
    }

    #[test]
    fn arithmetic_gives_what_doubles_give((text, expected) in sum()) {
        prop_assert_eq!(value(&text), Some(expected).filter(|expected| expected.is_finite()));
    }
}
