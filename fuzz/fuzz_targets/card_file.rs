#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gatherkin::fuzzing::card_file(bytes));
