use super::*;
use crate::hero::{HeroClass, Name};

fn map(classes: Vec<Arc<HeroClass>>, encounters: Vec<Arc<Encounter>>, company: Company) -> Balance {
    finished(Balance::new(classes, encounters, company, 60, Tactic::Auto, 7))
}

/// The built-in classes, and a warrior who can use no gear.
fn with_pacifist(name: &str) -> Balance {
    let warrior = content::class("warrior").unwrap().clone();
    let (name, weapons, armor) = (Name::new(name).unwrap(), Vec::new(), Vec::new());
    let pacifist = Arc::new(HeroClass { id: None, name, weapons, armor, ..warrior });
    let classes = [content::classes(), &[pacifist]].concat();
    map(classes, vec![encounter("boars-in-the-barley")], Company::OwnKind)
}

#[test]
fn map_of_the_built_in_content_has_no_class_that_is_best_or_worst_in_most_encounters() {
    let encounters = content::encounters().iter().map(|(_, it)| it.clone()).collect();
    let map = map(content::classes().to_vec(), encounters, Company::ReadyParty);
    let extremes: Vec<_> = (0..map.classes.len()).map(|class| map.extremes(class)).collect();
    assert!(extremes.iter().flatten().all(|it| it * 2 <= map.rows.len()), "{extremes:?}");
}

#[test]
fn map_with_a_hopeless_user_made_class_names_it() {
    let outliers = with_pacifist("Pacifist").outliers().join("\n");
    assert!(outliers.contains("Pacifist is the worst class in 1 of 1 encounters."), "{outliers}");
    assert!(outliers.contains("Pacifist is weak against Boars in the Barley: 0.0%"), "{outliers}");
}

#[test]
fn map_leaves_out_the_training_dummy() {
    let map = map(content::classes().to_vec(), vec![encounter("training-dummy")], Company::Alone);
    assert!(map.rows.is_empty());
}

#[test]
fn csv_of_a_class_named_as_a_formula_guards_the_name() {
    let csv = with_pacifist("=SUM(1,\"2\")").csv();
    let expected = r#""Boars in the Barley",3,"'=SUM(1,""2"")",60,0,60,0,0,0,0.0602"#;
    assert_eq!(csv.lines().last(), Some(expected));
}

#[test]
fn overall_of_a_class_adds_up_its_encounters() {
    let encounters = vec![encounter("boars-in-the-barley"), encounter("drowned-king")];
    let map = map(content::classes()[..2].to_vec(), encounters, Company::ReadyParty);
    let wins = map.rows[0].cells[1].wins + map.rows[1].cells[1].wins;
    assert_eq!((map.overall(1).runs, map.overall(1).wins), (120, wins));
}
