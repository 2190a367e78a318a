//! Sheets as people and their tools write them.

use super::{mistake::Place, *};
use crate::rules::BadAmount;

fn sheet(source: &str) -> Sheet {
    WrittenSheet::read(source).unwrap().sheet
}

fn mistake(source: &str) -> (usize, String, SheetFlaw) {
    let SheetMistake { place, flaw } = WrittenSheet::read(source).err().unwrap();
    (place.line, place.key, flaw)
}

#[test]
fn field_names_match_in_any_case_and_a_list_of_one_sheet_is_that_sheet() {
    let clean = sheet(r#"{"name":"A","hp":5,"capacity":9,"items":[{"name":"B","weight":1}]}"#);
    let loose = r#"{"Nom":"A","PV":5,"CAPACITE":9," Inventaire ":[{"NOM":"B","Poids":1}]}"#;
    assert_eq!(sheet(loose), clean);
    assert_eq!(sheet(&format!("[\n{loose}\n]")), clean);
}

#[test]
fn a_file_that_holds_no_sheet_or_several_is_refused_as_such() {
    assert_eq!(mistake(" \n").2, SheetFlaw::Empty);
    assert_eq!(mistake("[ ]").2, SheetFlaw::EmptyList);
    assert_eq!(mistake("[{},{}]").2, SheetFlaw::SeveralSheets { count: 2 });
    assert_eq!(mistake("80").2, SheetFlaw::NotASheet);
}

#[test]
fn a_mistake_at_the_end_of_an_object_is_on_its_own_line() {
    let source = "{\"nom\":\"A\",\"pv\":5,\n\"objets\":[{\"nom\":\"B\",\n\"Poids\":\"n/a\"\n}\n]}";
    let flaw = SheetFlaw::BadAmount { found: "\"n/a\"".into(), cause: BadAmount::NotANumber };
    assert_eq!(mistake(source), (3, "Poids".into(), flaw));
    assert_eq!(mistake("{\n\"pv\":5,\n\n}"), (2, String::new(), SheetFlaw::TrailingComma));
}

#[test]
fn a_field_given_in_both_languages_is_refused() {
    let source = "{\"name\":\"A\",\"hp\":5,\n\"pv\":6}";
    assert_eq!(mistake(source), (2, "pv".into(), SheetFlaw::RepeatedField));
}

#[test]
fn an_unknown_or_repeated_field_is_placed_where_it_starts_however_long_its_value() {
    let (line, key, _) = mistake("{\"nom\":\"A\",\n\"sac\": [\n1,\n2\n]}");
    assert_eq!((line, &*key), (2, "sac"));
    assert_eq!(mistake("{\"pv\":5,\n\"pv\":6\n}"), (2, "pv".into(), SheetFlaw::RepeatedField));
}

#[test]
fn a_broken_rule_is_placed_on_the_item_that_breaks_it() {
    let items = "{\"nom\":\"B\",\"poids\":20},\n{\"nom\":\"C\",\"poids\":0.01}";
    let source = format!("{{\"nom\":\"A\",\"pv\":5,\"objets\":[\n{items}]}}");
    let (place, _) = WrittenSheet::read(&source).unwrap().broken_rule.unwrap();
    assert_eq!(place, Place { line: 3, key: "objets".into() });
}
