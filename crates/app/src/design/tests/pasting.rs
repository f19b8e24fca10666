//! Cells that are pasted into the editor's tables.

use super::*;

#[test]
fn paste_without_a_header_fills_from_its_cell_and_adds_rows() {
    let mut document = emberfall();
    let last = list("classes").at(1);
    let columns = ["name", "values.life"].map(|place| column(last, place));

    document
        .paste(last, &columns, "Hunter\t70\r\n\"Sage, the\"\t55,5\r\n")
        .unwrap();

    let rows = [1, 2].map(|row| {
        ["id", "name", "values.life"].map(|place| text(&document, list("classes").at(row), place))
    });
    assert_eq!(
        rows,
        [["stalker", "Hunter", "70"], ["", "Sage, the", "55.5"]]
    );
}

#[test]
fn paste_with_a_header_updates_by_name_and_makes_new_columns() {
    let mut document = emberfall();
    let first = list("items").at(0);

    document.paste(first, &[], "Fire resist\tNAME\tKind\tLevel\tArmor\n5\tbuckler\tshield\t\t14\n\n9\tTarge\tshield\t4\t20\n").unwrap();

    let places = [
        "name",
        "values.fireResist",
        "requires.level",
        "values.armor",
    ];
    let rows = [2, 6].map(|row| places.map(|place| text(&document, list("items").at(row), place)));
    assert_eq!(
        rows,
        [["Buckler", "5", "", "14"], ["Targe", "9", "4", "20"]]
    );
}

#[test]
fn paste_without_a_header_takes_one_unit_and_refuses_two() {
    let first = list("items").at(0);
    let columns = [column(first, "values.heft")];
    let mut document = emberfall();

    let refusal = document.paste(first, &columns, "500 g\n2 kg");
    document.paste(first, &columns, "3 kg\n2 KG").unwrap();

    assert_eq!(
        refusal,
        Err(PasteError::MixedUnits("g".into(), "kg".into()))
    );
    assert_eq!(text(&document, first, "values.heft"), "3");
}

#[test]
fn paste_that_is_wider_than_the_table_is_refused() {
    let first = list("items").at(0);

    assert!(
        emberfall()
            .paste(first, &[column(first, "name")], "Axe\t5")
            .is_err()
    );
}

#[test]
fn paste_without_a_header_reads_dice_and_units() {
    let mut document = emberfall();
    let first = list("items").at(0);
    let places = ["values.damage", "values.weight"];

    document
        .paste(
            first,
            &places.map(|place| column(first, place)),
            "2d6+1\t1.5 kg",
        )
        .unwrap();

    assert_eq!(
        places.map(|place| text(&document, first, place)),
        ["8", "1.5"]
    );
}
