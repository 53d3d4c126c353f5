fn main() -> std::process::ExitCode {
    gatherkin::main()
}
