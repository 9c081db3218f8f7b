//! The characters that are taken from GNU Unifont. The whole font would add a megabyte more.

/// Latin, Greek, Cyrillic and Armenian; Georgian; more accents and punctuation; kana; Chinese.
pub const RANGES: [std::ops::RangeInclusive<char>; 5] = [
    ' '..='\u{58f}',
    '\u{10a0}'..='\u{10ff}',
    '\u{1e00}'..='\u{2027}',
    '\u{3040}'..='\u{30ff}',
    '\u{4e00}'..='\u{9fff}',
];
