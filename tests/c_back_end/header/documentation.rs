//! The examples in docs/c.md. They have `~~~` fences, which tests/manual/ passes over.

use super::Installed;
use crate::c_back_end::tools;
use crate::common::{Folder, read};

#[test]
fn each_example_builds_or_is_from_a_file_that_does() {
    let page = read("docs/c.md").replace("\r\n", "\n");
    let built = ["CMakeLists.txt", "Makefile"].map(|it| read(format!("examples/header/{it}")));
    let built = built.concat().replace("\r\n", "\n");
    let installed = Installed::built_in();
    let blocks = Vec::from_iter(page.split("~~~").skip(1).step_by(2));
    assert!(blocks.len() >= 4);
    for block in blocks {
        match block.split_once('\n').unwrap() {
            ("c", code) => assert!(
                !installed
                    .run_main(&mut installed.compiler("cc"), code)
                    .is_empty()
            ),
            ("cmake" | "make", code) => assert!(built.contains(code), "{code}"),
            ("sh", line) => {
                let arguments = line.split(' ').skip(1).take_while(|it| *it != ">");
                let folder = Folder::new();
                folder.write("platforms.toml", "[platform.mybox]");
                folder.dusk_time(&Vec::from_iter(arguments)).succeeds();
            }
            (other, _) => panic!("no test reads a `{other}` block"),
        }
    }
}

#[test]
fn the_readmes_example_builds() {
    let readme = read("README.md").replace("\r\n", "\n");
    let code = readme.split("~~~").nth(1).unwrap().strip_prefix("c\n");
    let installed = Installed::built_in();
    installed.0.write("main.c", code.unwrap());
    tools::run(installed.compiler("cc").args(["main.c", "-o", "program"]));
}
