//! Tests of the battle rules.
