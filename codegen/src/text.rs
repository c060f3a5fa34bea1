//! Numbers and a spec's text, as people read them.

/// One line of text, made to show in Markdown as it is written.
pub fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if r"\`*_[]<>|&~#{}".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// A number with its thousands set apart.
pub fn grouped(number: i128, separator: char) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(number < 0);
    for at in (first_digit + 1..text.len().saturating_sub(2))
        .rev()
        .step_by(3)
    {
        text.insert(at, separator);
    }
    text
}

/// Whether a word is among those that spaces set apart.
pub fn listed(words: &str, word: &str) -> bool {
    // Splitting is slow, and the search rules out nearly every word.
    words.contains(word) && words.split(' ').any(|listed| listed == word)
}

/// Text from the spec, cut to a length that suits a message.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
