//! No command loses what a file held, or leaves a draft behind.

use std::{
    fs::{self, File},
    io,
    os::unix::fs::{PermissionsExt, symlink},
};

use crate::run::{command, feed, numball, with};

const EXPORT: &str = "export --starter --out";

#[test]
fn an_open_descriptor_is_written_in_place() {
    let (log, source) = (tempfile::NamedTempFile::new().unwrap(), numball("export --starter").out);
    fs::write(&log, "earlier\n").unwrap();
    let appending = || File::options().append(true).open(&log).unwrap();
    for name in ["/dev/stdout", "/dev/fd/1", "/dev/stderr"] {
        let status = command(EXPORT).arg(name).stdout(appending()).stderr(appending()).status();
        assert!(status.unwrap().success());
    }
    assert_eq!(fs::read_to_string(&log).unwrap(), format!("earlier\n{}", source.repeat(3)));

    let mut solve = command("solve --length 1 --json --out /dev/stdout");
    assert!(solve.stdout(File::create(&log).unwrap()).status().unwrap().success());
    let both = fs::read_to_string(&log).unwrap();
    assert!(both.starts_with("numball-tree 1\n") && both.contains("\nend\n{"), "{both}");
}

#[test]
fn a_link_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let (link, target) = (folder.path().join("link"), folder.path().join("target"));
    symlink("target", &link).unwrap();
    for _ in ["dangling", "whole"] {
        with(EXPORT, &link).exits(0);
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&target).unwrap(), numball("export --starter").out);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn different_text_is_kept_as_privately_as_it_was() {
    const OLD: &str = "1 9876";
    for (arguments, name) in [
        ("solve --length 1 --out", "notes.txt"),
        ("solve --length 1 --out", "main.rs"),
        ("export --out", "mine.cpp"),
        ("--limit 1 --save-failed", "a.bak"),
        ("in.txt --limit 1 --save-failed", "in.txt"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let [file, backup] = ["", ".bak"].map(|end| folder.path().join(format!("{name}{end}")));
        fs::write(&file, OLD).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        let run = || feed(command(arguments).arg(name).current_dir(&folder), OLD);
        run().notes(&format!("its old text is kept as {name}.bak\n"));
        assert_eq!(fs::read_to_string(&backup).unwrap(), OLD);
        assert_ne!(fs::read_to_string(&file).unwrap(), OLD);
        for path in [file, backup] {
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        }
        assert!(!run().err.contains("kept as"));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn a_stopped_search_keeps_the_proven_tree_and_a_checkpoint_replaces_itself() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |flags| {
        feed(command(&format!("solve --length 3 {flags}")).current_dir(&folder), "").exits(0)
    };
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    solve("--time 0 --checkpoint k");
    solve("--out a.tree --checkpoint k");
    let proven = read("a.tree");
    solve("--time 0 --out a.tree").notes("kept as a.tree.bak\n");
    assert_eq!(read("a.tree.bak"), proven);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    solve("--out k --checkpoint k").notes("kept as k.bak\n");
    assert!(read("k.bak").starts_with("numball-checkpoint"));
}

#[test]
fn a_search_with_no_result_writes_no_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    for slip in ["012=0S0B 012=1S0B", "--max-depth 1"] {
        with(&format!("solve --length 3 {slip} --checkpoint"), folder.path().join("k")).exits(1);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_closed_pipe_leaves_no_rescue_file() {
    let (folder, (reader, writer)) = (tempfile::tempdir().unwrap(), io::pipe().unwrap());
    drop(reader);
    let mut solve = command("solve --length 1 --out /dev/stdout");
    assert!(solve.env("TMPDIR", folder.path()).stdout(writer).output().unwrap().status.success());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
