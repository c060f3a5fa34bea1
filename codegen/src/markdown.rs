//! Text from a spec, in Markdown.

/// One line of text, made to show as it is written.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if r"\`*_[]<>|&~#{}".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
