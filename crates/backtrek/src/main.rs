//! The `backtrek` command.

fn main() -> std::process::ExitCode {
    backtrek::App::new().run()
}
