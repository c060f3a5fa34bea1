//! The `dusk-time` command.

fn main() -> std::process::ExitCode {
    dusk_time_codegen::cli::main()
}
