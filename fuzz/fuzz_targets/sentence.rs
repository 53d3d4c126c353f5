#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| gatherkin::fuzzing::sentence(text));
