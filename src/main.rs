//! The `em-items` command.

fn main() -> std::process::ExitCode {
    em_items::run()
}
