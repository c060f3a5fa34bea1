use super::MYBOX;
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

#[cfg(unix)]
#[test]
fn the_first_hints_for_time_lead_to_a_clock_that_works() {
    use crate::common::Outcome;

    let folder = Folder::new();
    let check = |keys: &str, weight: &str| {
        let call =
            format!("call = 'time'\nheader = 'time.h'\nargs = [{{ out = 'c_long'{weight} }}]");
        let spec = format!("[platform.libc.real]\n{call}\nreturns = 'c_long'\n{keys}");
        folder
            .write("platforms.toml", spec)
            .dusk_time(&["check", "--deny-warnings"])
    };
    // What a hint's first clause has in backquotes, for the call and for its argument.
    let advice = |outcome: Outcome| {
        let hints = outcome
            .stderr
            .lines()
            .filter_map(|it| it.split_once("help: "));
        let clauses = hints.filter_map(|(_, hint)| hint.split(';').next());
        let keys = clauses.flat_map(|it| it.split('`').skip(1).step_by(2));
        let (weights, keys): (Vec<_>, Vec<_>) = keys
            .filter(|it| it.contains(" = "))
            .partition(|it| it.starts_with("weight"));
        (
            keys.join("\n") + "\n",
            String::from_iter(weights.iter().map(|it| format!(", {it}"))),
        )
    };
    let (meaning, _) = advice(check("", ""));
    let (result, weight) = advice(check(&meaning, ""));
    check(&(meaning + &result), &weight).succeeds();

    folder.dusk_time(&["c", "libc", "--out", "."]).succeeds();
    let main = "#include <time.h>\n#include \"dusklibc/time/timelibc.h\"\n\
        int main(void) { double was = time(0), now = timeGetRealLibc(); return !(was <= now && now <= time(0)); }";
    let mut compiler = folder.write("main.c", main).command("cc");
    Outcome::of(compiler.args(["main.c", "dusklibc/time/timelibc.c", "-oprogram"])).succeeds();
    Outcome::of(&mut folder.command(folder.path("program"))).succeeds();
}
