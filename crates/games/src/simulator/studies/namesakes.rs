//! Names for the balance map's rows and columns.

/// Takes each name with whether it is the user's own, and makes no two alike: "Warrior",
/// "Warrior (yours)", "Warrior (yours, 2)".
pub fn told_apart(names: &[(&str, bool)]) -> Vec<String> {
    let mut labels: Vec<String> = Vec::new();
    for &(name, is_own) in names {
        let bearers = |label: &str| names.iter().filter(|(other, _)| *other == label).count();
        let mut label = name.to_owned();
        if is_own && bearers(name) > 1 {
            for number in 1.. {
                label = match number {
                    1 => format!("{name} (yours)"),
                    _ => format!("{name} (yours, {number})"),
                };
                if bearers(&label) == 0 && !labels.contains(&label) {
                    break;
                }
            }
        }
        labels.push(label);
    }
    labels
}
