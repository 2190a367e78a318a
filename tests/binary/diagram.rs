//! The class diagram of `docs/arena-types.md`, against the structs that it draws.

use std::{collections::BTreeSet, fs};

use crate::home::repository;

const SOURCES: [&str; 3] = ["src/rules/arena", "src/rules/arena/roster", "src/rules/content"];
/// Any other type is drawn as a box, and reached by an arrow.
const PLAIN_VALUES: [&str; 7] =
    ["Name", "Text", "Amount", "bool", "u32", "Vec~Name~", "Option~Amount~"];

fn diagram() -> String {
    fs::read_to_string(repository().join("docs/arena-types.md")).unwrap()
}

fn structs() -> Vec<syn::ItemStruct> {
    let entries =
        SOURCES.iter().flat_map(|folder| fs::read_dir(repository().join(folder)).unwrap());
    let files = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let items =
        files.flat_map(|path| syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items);
    items
        .filter_map(|item| if let syn::Item::Struct(it) = item { Some(it) } else { None })
        .filter(|it| matches!(it.fields, syn::Fields::Named(_)))
        .collect()
}

/// Each box's name, and its lines apart from the pattern's.
fn boxes(diagram: &str) -> Vec<(&str, Vec<&str>)> {
    let classes = diagram.split("    class ").skip(1).map(|class| {
        let (name, rest) = class.split_once(" {\n").unwrap();
        let lines = rest.lines().map(str::trim).take_while(|line| *line != "}");
        (name, lines.filter(|line| !line.starts_with("<<")).collect())
    });
    classes.collect()
}

/// Each association's owner, cardinality, target and role.
fn associations(diagram: &str) -> Vec<[&str; 4]> {
    let solid = diagram.lines().filter(|line| line.starts_with("    ") && line.contains("--"));
    let parts = solid.map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [owner, "-->" | "*-->" | "o-->", count, target, ":", role] => [owner, count, target, role],
        _ => panic!("no direction, cardinality or role in: {line}"),
    });
    parts.collect()
}

#[test]
fn every_field_of_a_drawn_struct_is_a_plain_attribute_or_an_association() {
    let diagram = diagram();
    let structs = structs();
    let mut compared = 0;
    for (name, lines) in boxes(&diagram) {
        assert!(!lines.is_empty(), "{name} is an empty box");
        let Some(real) = structs.iter().find(|it| it.ident == name) else { continue };
        let mut drawn = BTreeSet::new();
        for (attribute, kind) in lines.iter().filter_map(|line| line.split_once(": ")) {
            assert!(PLAIN_VALUES.contains(&kind), "{name}.{attribute} should be an arrow");
            drawn.insert(attribute.to_owned());
        }
        let own = associations(&diagram).into_iter().filter(|[owner, ..]| *owner == name);
        drawn.extend(own.map(|[.., role]| role.to_owned()));
        let fields = real.fields.iter().map(|field| field.ident.as_ref().unwrap().to_string());
        assert_eq!(drawn, fields.collect(), "{name}");
        compared += 1;
    }
    // The other four boxes are two enums, the dice, and `RuneKind`, which has no named field.
    assert_eq!(compared, boxes(&diagram).len() - 4);
}

#[test]
fn every_association_has_a_cardinality_and_ends_on_a_box() {
    let diagram = diagram();
    for [owner, count, target, role] in associations(&diagram) {
        assert!(count.starts_with('"'), "{owner}.{role} has no cardinality");
        assert!(boxes(&diagram).iter().any(|(name, _)| *name == target), "{target} is not drawn");
    }
}
