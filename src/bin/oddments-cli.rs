//! The command line.

fn main() -> std::process::ExitCode {
    oddments::cli::run()
}
