//! All use of YAML.
