#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gatherkin::fuzzing::feature_file(bytes));
