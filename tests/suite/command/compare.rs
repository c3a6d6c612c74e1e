//! `numball compare`, with the user's own files.

use std::fs;

use serde_json::{Value, json};

use crate::run::{Ran, command, feed, has, numball, piped};

const TREE: &str = include_str!("../../fixtures/format-1.tree");
const SMALL: &str = "--length 2 --digits 0-3 --time 600";

/// Runs `compare` in a folder that holds `files`.
fn compared(arguments: &str, files: &[(&str, &str)]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    feed(command(&format!("compare {arguments}")).current_dir(&folder), "").exits(0)
}

fn rows(ran: &Ran) -> Vec<Value> {
    ran.json()["strategies"].as_array().unwrap().clone()
}

fn names(rows: &[Value]) -> String {
    let names: Vec<_> = rows.iter().map(|row| row["name"].as_str().unwrap()).collect();
    names.join(" ").replace('\\', "/")
}

#[test]
fn folders_are_searched_and_files_that_cannot_be_judged_come_last() {
    let (losing, other) =
        (TREE.replace("! 10", "! 12"), include_str!("../../../trees/confirm.tree"));
    let files = [
        ("class/a/losing.tree", &*losing),
        ("class/b/good.tree", TREE),
        ("class/b/other.tree", other),
        ("class/.git/hidden.tree", TREE),
        ("class/family.tree", "a family"),
        ("class/helper.py", "print(1)"),
        ("notes.txt", "a note"),
    ];
    let arguments = format!("class class/b/good.tree notes.txt {SMALL} --goal confirm");
    let rows = rows(&compared(&format!("{arguments} --json"), &files));
    assert_eq!(names(&rows[8..]), "notes.txt class/a/losing.tree class/b/other.tree");
    let good = rows.iter().find(|row| row["name"] == "class/b/good.tree").unwrap();
    assert_eq!(json!([good["score"], good["total"], good["error"]]), json!([100, 30, null]));
    assert!(rows[..8].is_sorted_by_key(|row| row["total"].as_u64()));
    for row in &rows[8..] {
        assert!(["score", "total", "worst", "histogram"].iter().all(|key| row[key].is_null()));
    }
    compared(&arguments, &files)
        .says("does not find the secret 10")
        .says("for other rules")
        .notes("helper.py: not a submission");
    compared(&format!(". {SMALL}"), &[]).notes("no solution or tree");
    numball("compare no-such-folder").refuses("no-such-folder");
}

#[test]
fn solutions_are_ranked_by_score_and_then_by_total() {
    if !has("python3") {
        return;
    }
    let starter = numball("export --starter --lang python").out;
    let wasteful =
        starter.replace("result = query(code)", "result = [query(code) for _ in range(9)][0]");
    let wrong =
        starter.replace("guess[:] = code", "guess[:] = code[::-1] if code[0] == 6 else code");
    let files = [
        ("broken.py", "def doUserImplementation(guess:"),
        ("wrong.py", &wrong),
        ("wasteful.py", &wasteful),
        ("input.txt", "3 8975 6142 5047"),
    ];
    let arguments = "broken.py wrong.py wasteful.py --input input.txt --time-limit 600";
    let rows = rows(&compared(&format!("{arguments} --json"), &files));
    assert_eq!(names(&rows[7..]), "wasteful.py wrong.py broken.py");
    let figures = |row: &Value| json!([row["score"], row["total"], row["worst"]]);
    assert_eq!(figures(&rows[7]), json!([100, 9 * 17, 9 * 6]));
    assert_eq!(figures(&rows[8]), json!([66, 1_000_011, 6]));
    assert!(rows[8]["error"].is_null() && rows[9]["error"].is_string());

    let table = compared(arguments, &files).says("secret 6142: it answered 2416").says("+ queries");
    assert!(!table.out.contains("10000"), "{}", table.out);
}

#[test]
fn an_input_takes_the_place_of_every_secret() {
    let ran = piped("compare --json --goal confirm --input -", "3 8975 6142 5047").exits(0);
    let rows = rows(&ran);
    assert_eq!(rows.iter().find(|row| row["name"] == "elimination").unwrap()["total"], 17);
    assert!(rows.is_sorted_by_key(|row| row["total"].as_u64()));
    piped("compare --input -", "1 1123").refuses("line 1: `1123` is not a secret");
}

#[test]
fn a_row_has_its_warnings_and_the_limit_holds_for_all() {
    if !has("python3") {
        return;
    }
    let source = "import math\ndef doUserImplementation(guess): guess[:] = 0, 1";
    let files = [("a.py", source), ("b.py", "def solution(n, submit): pass")];
    let rows = rows(&compared(&format!("a.py {SMALL} --limit 1 --json"), &files));
    let own = rows.iter().find(|row| row["name"] == "a.py").unwrap();
    assert_eq!(own["warnings"][0]["kind"], "library");
    assert_eq!(json!([rows[0]["score"], rows[0]["warnings"]]), json!([16, []]));
    compared(&format!("a.py b.py {SMALL}"), &files)
        .says("  library ")
        .says("it is written for --contest programmers");
}
