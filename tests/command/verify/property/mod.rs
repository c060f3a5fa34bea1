//! Whenever `verify` confirms an entry, its reader gives the values that the SDK has; and it
//! never fails an entry that is right.
//!
//! It tries one entry for each 10 of `PROPTEST_CASES`, and prints its counts with `--nocapture`.

mod generate;

use std::collections::BTreeMap;

use dusk_time_codegen::{COptions, Spec, VerifyOptions, c, verify};
use dusk_time_fixtures::seeded;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::common::{Folder, Outcome};
use generate::{Case, Source};

const PER_PROGRAM: usize = 100;
const SANITIZE: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Confirmed,
    Doubted,
    Failed,
}

impl Case {
    /// Each `@` stands for the number that keeps its names from those of the other cases.
    fn spec(&self, number: usize) -> Spec {
        Spec::text(
            "platforms.toml",
            &self.entry.replace('@', &number.to_string()),
        )
    }

    fn write_header(&self, folder: &Folder, number: usize) {
        let header = format!("#pragma once\n#include <stdint.h>\n{}", self.header);
        folder.write(
            format!("sdk{number}.h"),
            header.replace('@', &number.to_string()),
        );
    }

    fn verify(&self, folder: &Folder, number: usize) -> Verdict {
        let mut options = VerifyOptions::default();
        options.cc = Some(format!("cc -I {:?}", folder.path("")));
        let is_about_it = |it: &String| it.contains(&format!("{number}`"));
        match verify(&self.spec(number), &format!("p{number}"), &options) {
            Err(errors) => {
                assert!(self.mistake.is_some(), "{errors}\n{self}");
                Verdict::Failed
            }
            Ok(found)
                if found.agreed.len() == self.symbols && found.agreed.iter().all(is_about_it) =>
            {
                Verdict::Confirmed
            }
            Ok(_) => Verdict::Doubted,
        }
    }

    /// Compiles the generated reader with the SDK's definitions, into a function `read@`.
    fn compile(&self, folder: &Folder, number: usize) {
        for file in c(
            &self.spec(number),
            &format!("p{number}"),
            &COptions::default(),
        )
        .unwrap()
        {
            folder.write(file.path, file.text);
        }
        let read = match self.source {
            Source::Real => "return timeReadCalendarP@(&now) ? now.seconds : -1;",
            Source::Zone => "return timeReadCalendarP@(&now) && now.zoneKnown ? now.zone : -1;",
            Source::Tick => {
                "timeTickP@(); passed = 13; prepare(); timeTickP@();
                return timeGetElapsedTicksP@() * 1000000 + timeGetTickRateP@().numerator / timeGetTickRateP@().denominator;"
            }
        };
        let code = format!(
            "#include \"duskp@/time/timep@.c\"\n#include \"sdk@.h\"\nstatic unsigned passed;\n{}
            static void prepare(void) {{ {} }}
            long long read@(void) {{ dusktimecalendar_t now; prepare(); {read} }}\n",
            self.definitions, self.preparation
        );
        let source = format!("case{number}.c");
        folder.write(&source, code.replace('@', &number.to_string()));
        let mut cc = folder.command("cc");
        cc.args(SANITIZE).args(["-w", "-I.", "-c", &source]);
        cc.args((self.source == Source::Tick).then_some("-DDUSK_TIME_DYNAMIC"));
        let outcome = Outcome::of(&mut cc);
        assert_eq!(outcome.code, Some(0), "{}\n{self}", outcome.stderr);
    }
}

/// Links the compiled cases into one program, which reads those that its arguments number.
fn link(folder: &Folder, numbers: &[usize]) {
    let each =
        |text: &str| String::from_iter(numbers.iter().map(|it| text.replace('@', &it.to_string())));
    let main = format!(
        "#include <stdio.h>\n#include <stdlib.h>\n{}int main(int count, char **words) {{
            while (*++words) switch (atoi(*words)) {{ {} }}\n}}\n",
        each("long long read@(void);\n"),
        each("case @: printf(\"%lld\\n\", read@()); fflush(stdout); break;\n"),
    );
    let mut cc = folder.write("main.c", main).command("cc");
    cc.args(SANITIZE).args(["main.c", "-o", "program"]);
    Outcome::of(cc.args(numbers.iter().map(|it| format!("case{it}.o")))).succeeds();
}

fn run(folder: &Folder, numbers: &[usize]) -> Outcome {
    let mut program = folder.command(folder.path("program"));
    program.env("ASAN_OPTIONS", "detect_leaks=0:symbolize=0");
    Outcome::of(program.args(numbers.iter().map(usize::to_string)))
}

/// Verifies each case, and runs those that are confirmed. One more case is a control.
fn try_out(cases: &[Case]) -> Vec<Verdict> {
    let (folder, control) = (&Folder::new(), cases.len());
    let prepare = |number: usize| {
        let case = &cases[number];
        case.write_header(folder, number);
        let verdict = case.verify(folder, number);
        if verdict == Verdict::Confirmed {
            case.compile(folder, number);
        }
        verdict
    };
    let verdicts = std::thread::scope(|scope| {
        let first_half = scope.spawn(|| Vec::from_iter((0..control / 2).map(prepare)));
        let second_half = Vec::from_iter((control / 2..control).map(prepare));
        [first_half.join().unwrap(), second_half].concat()
    });
    let overflow = Case::overflowing();
    overflow.write_header(folder, control);
    overflow.compile(folder, control);

    let confirmed = Vec::from_iter((0..control).filter(|it| verdicts[*it] == Verdict::Confirmed));
    link(folder, &[&confirmed[..], &[control]].concat());
    let outcome = run(folder, &confirmed);
    let mut values = outcome.stdout.lines();
    for case in confirmed.iter().map(|it| &cases[*it]) {
        let expected = case.expected.to_string();
        assert_eq!(
            values.next(),
            Some(&expected[..]),
            "{}\n{case}",
            outcome.stderr
        );
    }
    run(folder, &[control]).fails_with(1, "stack-buffer-overflow");
    verdicts
}

#[test]
fn a_confirmed_entry_reads_right_and_a_right_one_never_fails() {
    let count = seeded().cases as usize / 10;
    let (mut runner, dice) = (
        TestRunner::new(seeded()),
        prop::collection::vec(any::<u32>(), 200),
    );
    let cases =
        (0..count).map(|it| Case::new(&dice.new_tree(&mut runner).unwrap().current(), it % 2 == 1));
    let mut counts = BTreeMap::new();
    for cases in Vec::from_iter(cases).chunks(PER_PROGRAM) {
        for (case, verdict) in cases.iter().zip(try_out(cases)) {
            // Each declaration here shows enough, so that doubting everything is no pass.
            assert!(
                case.mistake.is_some() || verdict == Verdict::Confirmed,
                "{case}"
            );
            *counts
                .entry((case.mistake.unwrap_or("no mistake"), verdict))
                .or_insert(0) += 1;
        }
    }
    for ((mistake, verdict), count) in counts {
        println!("{count:4} {verdict:?}: {mistake}");
    }
}
