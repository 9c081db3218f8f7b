fn main() -> std::process::ExitCode {
    wordbreak::internals::cli::main()
}
