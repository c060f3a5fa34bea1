use crate::MYBOX;
use crate::common::Folder;

#[test]
fn what_is_probably_wrong_is_a_warning_that_can_be_denied_or_allowed() {
    let no_calendar = "[platform.mybox]\nreal = false\nextends = 'psp'\nzone.hz = 5";
    for (spec, name, words) in [
        (
            MYBOX.replace("bits = 24", "bits = 11"),
            "fast-wrap",
            "every 62.500 ms",
        ),
        (
            MYBOX.replace("946_684_800\nepoch = 2000-01-01", "946_684_000"),
            "odd-epoch",
            "epoch at 1999-12-31T23:46:40",
        ),
        (
            MYBOX
                .replace("\"u64\"", "\"i32\"")
                .replace("1_000_000", "1"),
            "short-calendar",
            "at 2068-01-19T03:14:07",
        ),
        (
            MYBOX.replace("ok = \"zero\"", ""),
            "unchecked-status",
            "return value is ignored",
        ),
        (
            MYBOX.replace(
                "32_768",
                "{ call = 'Rate', args = [{ out = 'u32' }], returns = 'i32' }",
            ),
            "unchecked-status",
            "return value is ignored",
        ),
        (no_calendar.to_owned(), "unused-zone", "never read"),
    ] {
        let folder = Folder::new();
        let warned = folder.write("platforms.toml", &spec).dusk_time(&["check"]);
        assert!(warned.stderr.contains(words), "{}", warned.stderr);
        assert_eq!(warned.succeeds(), "ok: 1 platform, 1 warning\n");
        folder
            .dusk_time(&["check", "--deny-warnings"])
            .fails_with(1, name);

        let allowed = spec.replace("mybox]\n", &format!("mybox]\nallow = ['{name}']\n"));
        folder
            .write("platforms.toml", allowed)
            .dusk_time(&["check", "--deny-warnings"])
            .succeeds();
    }
}
