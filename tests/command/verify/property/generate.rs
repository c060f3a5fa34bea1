//! Makes up an SDK with known values, and an entry for it that may have one mistake.

use std::fmt;

pub struct Case {
    pub source: Source,
    pub header: String,
    /// Their lowest number goes up by `passed`, which is 0 but for a counter's second reading.
    pub definitions: String,
    /// The statements that come before each reading.
    pub preparation: String,
    pub entry: String,
    /// How many symbols it names.
    pub symbols: usize,
    /// For a counter, the 13 ticks that passed times 1,000,000, plus the rate that Rust has.
    pub expected: i64,
    pub mistake: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Tick,
    Real,
    Zone,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:?}\n{}\n{}\n{}",
            self.mistake, self.header, self.definitions, self.entry
        )
    }
}

impl Case {
    /// The same dice give the same SDK, with a mistake or without.
    pub fn new(dice: &[u32], has_mistake: bool) -> Self {
        let (right, chances) = Maker::new(&dice[1..], None).make();
        match has_mistake {
            true => {
                Maker::new(&dice[1..], Some(dice[0] as usize % chances))
                    .make()
                    .0
            }
            false => right,
        }
    }

    /// One whose reader overflows its stack.
    pub fn overflowing() -> Self {
        Self {
            header: "void f@(uint32_t out[2]);".into(),
            definitions: "void f@(uint32_t out[2]) { out[0] = out[1] = 1; }".into(),
            entry: "[platform.p@.real]\ncall = 'f@'\nheader = 'sdk@.h'\nargs = [{ out = 'u32' }]\nhz = 1\nepoch = 1970-01-01".into(),
            ..Self::blank(Source::Real)
        }
    }

    fn blank(source: Source) -> Self {
        let [header, definitions, preparation, entry] = Default::default();
        Self {
            source,
            header,
            definitions,
            preparation,
            entry,
            symbols: 1,
            expected: 0,
            mistake: None,
        }
    }
}

#[derive(Clone, Copy)]
struct Integer {
    bits: u32,
    is_signed: bool,
}

impl Integer {
    fn in_entry(self) -> String {
        format!("{}{}", if self.is_signed { 'i' } else { 'u' }, self.bits)
    }
}

/// A number that the SDK gives.
struct Number {
    name: String,
    /// Its type in C, and the one that the entry gives it.
    declared: String,
    written: String,
    count: usize,
    /// As a C expression.
    value: String,
    /// What the entry says of it beside its type.
    keys: String,
}

/// A function, as it is built up.
#[derive(Default)]
struct Function {
    result: String,
    attributes: String,
    parameters: Vec<String>,
    arguments: Vec<String>,
    body: String,
    keys: String,
}

struct Maker<'a> {
    dice: std::slice::Iter<'a, u32>,
    /// At which of its chances it makes its mistake.
    slips_at: Option<usize>,
    chances: usize,
    case: Case,
}

impl<'a> Maker<'a> {
    fn new(dice: &'a [u32], slips_at: Option<usize>) -> Self {
        let source = [Source::Tick, Source::Real, Source::Real, Source::Zone][dice[0] as usize % 4];
        Self {
            dice: dice[1..].iter(),
            slips_at,
            chances: 0,
            case: Case::blank(source),
        }
    }

    fn roll(&mut self, sides: usize) -> usize {
        *self.dice.next().unwrap() as usize % sides
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.roll(all.len())]
    }

    fn shuffle<T>(&mut self, all: &mut [T]) {
        (1..all.len()).for_each(|it| all.swap(it, self.roll(it + 1)));
    }

    fn slips(&mut self, mistake: &'static str) -> bool {
        let is_now = self.slips_at == Some(self.chances);
        self.chances += 1;
        self.case.mistake = self.case.mistake.or(is_now.then_some(mistake));
        is_now
    }

    fn make(mut self) -> (Case, usize) {
        let keys = match self.roll(9) {
            0 => self.stored(false),
            1 => self.stored(true),
            form => {
                let function = self.function(form);
                self.declare(function)
            }
        };
        let (table, meaning) = match self.case.source {
            Source::Tick => ("tick", self.rate()),
            Source::Real if keys.contains("is = ") => ("real", String::new()),
            Source::Real => ("real", "hz = 1\nepoch = 1970-01-01".to_owned()),
            Source::Zone => {
                self.case.definitions += "uint32_t now@(void) { return 1000000; }\n";
                let real =
                    "call = 'now@'\nheader = false\nreturns = 'u32'\nhz = 1\nepoch = 1970-01-01";
                ("zone", format!("[platform.p@.real]\n{real}"))
            }
        };
        self.case.entry = format!("[platform.p@.{table}]\nheader = 'sdk@.h'\n{keys}\n{meaning}\n");
        (self.case, self.chances)
    }

    fn rate(&mut self) -> String {
        let hz = self.pick(&[1, 50, 60]);
        if self.roll(2) == 0 {
            self.case.expected = 13_000_000 + hz;
            return format!("hz = {hz}");
        }
        self.case.header += &format!("#define HZ@ ({hz}u * 4)\n");
        self.case.symbols += 1;
        let in_rust = hz
            * if self.slips("another rate in Rust") {
                2
            } else {
                1
            };
        self.case.expected = 13_000_000 + in_rust;
        format!(
            "hz = {{ macro = 'HZ@', header = 'sdk@.h', divide_by = 4 }}\nin_rust = {{ hz = {in_rust} }}"
        )
    }

    fn integer(&mut self, widths: &[u32]) -> Integer {
        Integer {
            bits: self.pick(widths),
            is_signed: self.roll(2) == 0,
        }
    }

    fn spell(&mut self, kind: Integer) -> String {
        let sign = if kind.is_signed { "signed" } else { "unsigned" };
        let plain = format!(
            "{sign} {}",
            ["char", "short", "int", "long long"][kind.bits.ilog2() as usize - 3]
        );
        let (form, is_char) = (
            self.roll(4),
            kind.bits == 8 && kind.is_signed == (std::ffi::c_char::MIN != 0),
        );
        let plain = match (form, kind.bits, kind.is_signed) {
            (3, ..) if is_char => "char".to_owned(),
            (3, 32, true) => format!("enum {{ E@_{} = -2147483647 }}", self.dice.len()),
            (3, 32, false) => format!("enum {{ E@_{} = 4294967295u }}", self.dice.len()),
            _ => plain,
        };
        match form {
            0 => plain,
            1 => format!(
                "{}int{}_t",
                if kind.is_signed { "" } else { "u" },
                kind.bits
            ),
            _ => {
                let name = format!("T@_{}", self.dice.len());
                self.case.header += &format!("typedef {plain} {name};\n");
                name
            }
        }
    }

    /// What the entry calls a type.
    fn name(&mut self, kind: Integer) -> String {
        let Integer { bits, is_signed } = kind;
        let other = 8 << ((bits.ilog2() as usize - 2 + self.roll(3)) % 4);
        let bits = if self.slips("another width") {
            other
        } else {
            bits
        };
        let is_signed = is_signed != self.slips("another sign");
        Integer { bits, is_signed }.in_entry()
    }

    fn number(&mut self, name: &str, kind: Integer, value: String, keys: String) -> Number {
        let (declared, written) = (self.spell(kind), self.name(kind));
        Number {
            name: name.to_owned(),
            declared,
            written,
            count: 1,
            value,
            keys,
        }
    }

    /// All of a reading. A counter is about to wrap, and any other has its top bit set if it can.
    fn whole(&mut self) -> Number {
        let kind = self.integer(&[8, 16, 32, 64]);
        let bits = match self.case.source {
            Source::Tick => kind.bits,
            Source::Real => kind.bits.min(35),
            Source::Zone => kind.bits.min(16),
        };
        let largest = (1_i128 << (bits - u32::from(kind.is_signed))) - 1;
        let is_negative = kind.is_signed && self.case.source != Source::Tick;
        let value = (largest - 5) * if is_negative { -1 } else { 1 };
        self.case.expected = value as i64;
        self.number(
            "value",
            kind,
            format!("{value}ULL + passed"),
            "weight = 1".to_owned(),
        )
    }

    /// The numbers of a reading, in any order: a date, seconds and a fraction, or one among others.
    fn parts(&mut self) -> Vec<Number> {
        let mut parts = match (self.roll(3), self.case.source) {
            (0, Source::Real) => self.date(),
            (1, _) => {
                let (wide, narrow) = (self.integer(&[8, 32, 64]), self.integer(&[16, 32, 64]));
                let weights = if self.slips("exchanged weights") {
                    [1, 1000]
                } else {
                    [1000, 1]
                };
                let [first, second] = weights.map(|it| format!("weight = {it}"));
                self.case.expected = 77_900;
                vec![
                    self.number("sec", wide, "77".into(), first),
                    self.number("msec", narrow, "900 + passed".into(), second),
                ]
            }
            _ => vec![self.whole()],
        };
        for index in 0..self.roll(3) {
            let kind = self.integer(&[8, 16, 32, 64]);
            let (declared, written) = (self.spell(kind), kind.in_entry());
            let (name, keys) = (format!("reserved{index}"), "weight = 0".to_owned());
            parts.push(Number {
                name,
                declared,
                written,
                count: self.pick(&[1, 1, 3]),
                value: "99".into(),
                keys,
            });
        }
        self.shuffle(&mut parts);
        parts
    }

    fn date(&mut self) -> Vec<Number> {
        let names = self.pick(&[
            ["year", "month", "day", "hour", "minute", "second"],
            ["wYear", "wMonth", "wDay", "wHour", "wMinute", "wSecond"],
            ["Year", "Month", "Date", "Hours", "Minutes", "Seconds"],
            [
                "rtc_yr", "rtc_mon", "rtc_mday", "rtc_hr", "rtc_min", "rtc_sec",
            ],
        ]);
        let mut parts = ["year", "month", "day", "hour", "minute", "second"];
        let (one, distance) = (self.roll(6), 1 + self.roll(5));
        for _ in 0..6 {
            if self.slips("exchanged parts of a date") {
                parts.swap(one, (one + distance) % 6);
            }
        }
        // By `date -u -d '2039-03-04 05:06:07' +%s`.
        self.case.expected = 2_182_827_967;
        let each =
            names
                .into_iter()
                .zip(parts)
                .zip([39, 3, 4, 5, 6, 7])
                .map(|((name, part), value)| {
                    let (kind, add) = (
                        self.integer(&[8, 8, 16, 32]),
                        if part == "year" { 2000 } else { 0 },
                    );
                    self.number(
                        name,
                        kind,
                        value.to_string(),
                        format!("is = '{part}', add = {add}"),
                    )
                });
        each.collect()
    }

    /// A variable, or a macro that reads one.
    fn stored(&mut self, is_macro: bool) -> String {
        let Number {
            declared,
            written,
            value,
            ..
        } = self.whole();
        let storage = if !is_macro && self.slips("a thread-local variable") {
            "__thread"
        } else {
            ""
        };
        self.case.header +=
            &format!("extern {storage} volatile {declared} v@;\n#define M@ (*&v@)\n");
        self.case.definitions += &format!("{storage} volatile {declared} v@;\n");
        self.case.preparation += &format!("v@ = {value};");
        format!(
            "{}\ntype = '{written}'",
            if is_macro {
                "macro = 'M@'"
            } else {
                "variable = 'v@'"
            }
        )
    }

    fn function(&mut self, form: usize) -> Function {
        let mut it = Function {
            result: "void".into(),
            ..Function::default()
        };
        self.other_argument(&mut it);
        match form {
            2 => {
                let Number {
                    declared,
                    written,
                    value,
                    ..
                } = self.whole();
                it.body += &format!("return {value};");
                (it.result, it.keys) = (declared, format!("returns = '{written}'"));
            }
            3 => self.outs(&mut it),
            4 => self.array(&mut it),
            5 => {
                let fields = self.record(&mut it.body, "kept.");
                it.body = format!("static struct s@ kept; {} return &kept;", it.body);
                (it.result, it.keys) = (
                    "const struct s@ *".into(),
                    format!("points_to = [{fields}]"),
                );
            }
            _ => {
                let fields = self.record(&mut it.body, "out->");
                let c_type = self.pick(&["", ", c_type = 'struct s@'"]);
                it.parameters.push("struct s@ *out".into());
                it.arguments
                    .push(format!("{{ fields = [{fields}]{c_type} }}"));
            }
        }
        if it.result == "void" && self.roll(2) == 0 {
            let kind = self.integer(&[8, 32, 64]);
            it.body += "return 0;";
            (it.result, it.keys) = (
                self.spell(kind),
                format!("returns = '{}'\nok = 'zero'", self.name(kind)),
            );
        }
        it
    }

    /// Perhaps a constant or a pointer, which the function stops the program over if it is wrong.
    fn other_argument(&mut self, function: &mut Function) {
        let kind = self.integer(&[8, 16, 32, 64]);
        let (parameter, argument, statement) = match self.roll(5) {
            0 => (
                format!("{} id", self.spell(kind)),
                format!("{{ {} = 101 }}", self.name(kind)),
                "if (id != 101) __builtin_trap();",
            ),
            1 => (
                "int *extra".into(),
                "{ null = true }".into(),
                "if (extra) *extra = 1;",
            ),
            2 => {
                function.attributes += "__attribute__((nonnull(1)))";
                let is_null = self.slips("null where none is allowed");
                let argument = if is_null {
                    "{ null = true }"
                } else {
                    "{ struct = [{ i32 = 0 }] }"
                };
                ("int *extra".into(), argument.into(), "*extra = 1;")
            }
            _ => return,
        };
        function.parameters.push(parameter);
        function.body += statement;
        if !self.slips("a missing argument") {
            function.arguments.push(argument);
        }
    }

    fn outs(&mut self, function: &mut Function) {
        for Number {
            name,
            declared,
            written,
            value,
            keys,
            ..
        } in self.parts()
        {
            function.parameters.push(format!("{declared} *{name}"));
            function
                .arguments
                .push(format!("{{ out = '{written}', {keys} }}"));
            function.body += &format!("*{name} = {value};");
        }
    }

    fn array(&mut self, function: &mut Function) {
        let Number {
            declared,
            written,
            value,
            ..
        } = self.whole();
        let length = 2 + self.roll(3);
        self.case.header += &format!("typedef {declared} Array@[{length}];\n");
        let forms = [
            format!("{declared} out[{length}]"),
            format!("{declared} out[static {length}]"),
            "Array@ out".into(),
        ];
        function.parameters.push(forms[self.roll(3)].clone());
        function.body +=
            &format!("for (int at = 0; at < {length}; at++) out[at] = at ? 0 : {value};");
        let rest = |count| format!(", {{ type = '{written}', weight = 0 }}").repeat(count);
        let fields = |count| {
            format!(
                "{{ fields = [{{ type = '{written}', weight = 1 }}{}] }}",
                rest(count)
            )
        };
        function.arguments.push(
            match (
                self.slips("one number for an array"),
                self.slips("too short an array"),
            ) {
                (true, _) => format!("{{ out = '{written}' }}"),
                (_, is_short) => fields(length - 1 - usize::from(is_short)),
            },
        );
    }

    /// Declares `struct s@`, adds the statements that fill one, and returns the entry's fields.
    fn record(&mut self, body: &mut String, owner: &str) -> String {
        let (parts, mut members, mut fields) = (self.parts(), String::new(), Vec::new());
        for Number {
            name,
            declared,
            written,
            count,
            value,
            keys,
        } in &parts
        {
            let (bounds, last, times) = match count {
                1 => Default::default(),
                _ => (
                    format!("[{count}]"),
                    format!("[{}]", count - 1),
                    format!(", count = {count}"),
                ),
            };
            members += &format!("{declared} {name}{bounds}; ");
            *body += &format!("{owner}{name}{last} = {value};");
            if keys != "weight = 0" || !self.slips("a missing field") {
                fields.push(format!("{{ type = '{written}', {keys}{times} }}"));
            }
        }
        let attributes = [
            ("a packed struct", "packed"),
            ("a struct that is aligned to 64", "aligned(64)"),
            (
                "a struct in the other byte order",
                "scalar_storage_order(\"big-endian\")",
            ),
        ];
        let chosen = attributes.map(|(mistake, it)| if self.slips(mistake) { it } else { "" });
        self.case.header += &format!(
            "struct __attribute__(({})) s@ {{ {members}}};\n",
            chosen.concat()
        );
        fields.join(", ")
    }

    /// As a symbol, or in tables. Returns the entry's keys.
    fn declare(&mut self, function: Function) -> String {
        let Function {
            result,
            attributes,
            body,
            keys,
            ..
        } = &function;
        let parameters = match function.parameters.join(", ") {
            none if none.is_empty() => "void".to_owned(),
            some => some,
        };
        let is_efi = self.roll(3) == 0 && cfg!(target_arch = "x86_64");
        let convention = if is_efi {
            "__attribute__((ms_abi))"
        } else {
            ""
        };
        let is_table = self.roll(3) == 0;
        let is_said = is_efi
            != (is_table
                && cfg!(target_arch = "x86_64")
                && self.slips("another calling convention"));
        let abi = if is_said { "efiapi" } else { "C" };
        let keys = format!(
            "abi = '{abi}'\nargs = [{}]\n{keys}",
            function.arguments.join(", ")
        );
        self.case.definitions += &format!("{convention} {result} f@({parameters}) {{ {body} }}\n");
        if !is_table {
            self.case.header += &format!("{convention} {result} f@({parameters}) {attributes};\n");
            return format!("call = 'f@'\n{keys}");
        }
        let (first, second) = (1 + self.roll(3), 1 + self.roll(3));
        self.case.header += &format!(
            "struct inner@ {{ void *before[{second}]; {result} ({convention} *get@)({parameters}) {attributes}; }};
            struct host@ {{ char before[{first} * sizeof(void *) - 1]; const struct inner@ *timers; }};\n"
        );
        self.case.definitions += "static const struct inner@ inner = { .get@ = f@ };
            static const struct host@ host = { .timers = &inner };\n";
        self.case.preparation += "timeSetTableP@(&host);";
        let slots = [first, second].map(|it| it - usize::from(self.slips("another slot")));
        format!("table = {slots:?}\nmember = 'struct host@.timers.get@'\n{keys}")
    }
}
