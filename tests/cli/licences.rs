//! The list of licences that goes into every package.

use std::process::Command;

const LICENCES: &str = include_str!("../../LICENSE-LIBRARIES.txt");

/// Only this system's libraries are sure to have been downloaded. The list has the others too.
#[test]
fn every_linked_library_has_its_licence_listed() {
    let tree = Command::new(env!("CARGO"))
        .args(["tree", "--frozen", "--edges", "normal,no-proc-macro"])
        .args(["--prefix", "none", "--no-dedupe"])
        .output()
        .unwrap();
    assert!(tree.status.success(), "{tree:?}");

    let tree = String::from_utf8(tree.stdout).unwrap();
    // The first line is Oddments itself.
    for library in tree.lines().skip(1) {
        assert!(
            LICENCES.contains(&format!("\n  {library}\n")),
            "{library} is not listed. Run scripts/licences.sh."
        );
    }
}

#[test]
fn the_list_has_the_notices_and_no_blank_to_fill_in() {
    for words in [
        "Independent JPEG Group",
        "the font Cantarell",
        "The notice of colorous",
        "The notice of subsetter",
        // Only Windows' MSVC toolchain links this one.
        "\n  windows_x86_64_msvc v",
    ] {
        assert!(LICENCES.contains(words), "it lacks {words:?}");
    }
    assert!(!LICENCES.contains("<copyright holders>"));
}
