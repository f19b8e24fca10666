//! Dependencies point one way, as the diagram in docs/architecture.md has them.

use std::{fs, path::Path};

const ARCHITECTURE: &str = include_str!("../../docs/architecture.md");

/// The diagram's rows from the top, each with the modules that it names.
fn layers() -> Vec<Vec<&'static str>> {
    let diagram = ARCHITECTURE.split("```").nth(1).unwrap();
    let is_module = |word: &&str| Path::new("src").join(word).join("mod.rs").exists();
    diagram.lines().map(|line| line.split_whitespace().filter(is_module).collect()).collect()
}

/// All of a module's source but its tests.
fn source(path: &Path) -> String {
    let name = path.file_name().unwrap().to_string_lossy();
    match path.is_dir() {
        _ if name.contains("tests") || name == "arbitrary.rs" => String::new(),
        true => fs::read_dir(path).unwrap().map(|it| source(&it.unwrap().path())).collect(),
        false => fs::read_to_string(path).unwrap(),
    }
}

/// The modules after each `crate::`, which may be followed by a list in braces.
fn imports(source: &str) -> Vec<&str> {
    let mut starts = Vec::new();
    for path in source.split("crate::").skip(1) {
        let mut depth = 0;
        starts.push(path);
        for (at, each) in path.char_indices() {
            depth += i32::from(each == '{') - i32::from(each == '}');
            match (depth, each) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(path[at + 1..].trim_start()),
                _ => {}
            }
        }
    }
    starts.iter().filter_map(|it| it.split(|each: char| !each.is_alphanumeric()).next()).collect()
}

#[test]
fn the_diagram_holds_every_module() {
    let folders = fs::read_dir("src").unwrap().map(|it| it.unwrap().path());

    let modules = folders.filter(|it| it.join("mod.rs").exists()).count();

    assert_eq!(layers().concat().len(), modules);
}

#[test]
fn no_module_uses_one_beside_or_above_it() {
    let layers = layers();
    let mut wrong = Vec::new();

    for (row, layer) in layers.iter().enumerate() {
        for module in layer {
            let (source, barred) =
                (source(&Path::new("src").join(module)), layers[..=row].concat());
            let used =
                imports(&source).into_iter().filter(|it| it != module && barred.contains(it));
            wrong.extend(used.map(|other| format!("{module} uses {other}")));
        }
    }

    assert_eq!(wrong, [""; 0]);
}

#[test]
fn imports_are_found_in_paths_and_lists() {
    let found = imports("use crate::{a::{x, y}, b}; crate::c::z(w, v)");

    assert_eq!(found, ["", "a", "b", "c"]);
}
