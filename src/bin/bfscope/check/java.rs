//! Fitting a Java source to `javac` and `java`, whatever its classes are called.

use super::pattern;
use regex_lite::Captures;

const COMMENT_OR_LITERAL: &str =
    r#"//.*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

pub struct Source {
    pub text: String,
    /// The name that the file must have.
    pub file: String,
    pub main_class: String,
}

/// Classes and packages become files, whose names Java can write only in the locale's encoding.
fn with_ascii_names(text: &str) -> String {
    let spell = |found: &Captures| match found[0].chars().next() {
        Some(letter) if letter.is_alphanumeric() || letter == char::REPLACEMENT_CHARACTER => {
            format!("_U{:06X}", u32::from(letter))
        }
        _ => found[0].to_owned(),
    };
    pattern(&format!(r"{COMMENT_OR_LITERAL}|[^\x00-\x7f]")).replace_all(text, spell).into_owned()
}

/// A message with the names as the user wrote them.
pub fn with_own_names(message: &str) -> String {
    let letter = |found: &Captures| {
        String::from_iter(u32::from_str_radix(&found[1], 16).ok().and_then(char::from_u32))
    };
    pattern("_U([0-9A-F]{6})").replace_all(message, letter).into_owned()
}

pub fn prepare(text: &str) -> Source {
    let text = with_ascii_names(text);
    let code = pattern(COMMENT_OR_LITERAL).replace_all(&text, " ");
    let landmarks = pattern(concat!(
        r"[{}]|\bpackage\s+(?<package>[\w$.]+)|(?<main>\bvoid\s+main\s*\()|",
        r"(?<public>\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+(?<class>[\w$]+)",
    ));
    let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
    // For each open brace, the class that it began, if any.
    let (mut open, mut declared) = (Vec::new(), None);
    for found in landmarks.captures_iter(&code) {
        if let Some(class) = found.name("class") {
            declared = Some(class.as_str());
            if open.is_empty() && found.name("public").is_some() {
                public = declared;
            }
        } else if let Some(name) = found.name("package") {
            package = format!("{}.", name.as_str());
        } else if found.name("main").is_some() {
            mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
        } else if &found[0] == "{" {
            open.push(declared.take());
        } else {
            open.pop();
        }
    }
    // A `main` outside any class belongs to one that is named after the file.
    let file = public.unwrap_or("Main");
    let main = mains.iter().filter(|name| !name.is_empty()).min_by_key(|name| *name != file);
    let main_class = package + main.map_or(file, String::as_str);
    Source { file: format!("{file}.java"), main_class, text }
}

#[test]
fn finds_the_file_name_and_the_main_class() {
    let main = "{ public static void main(String[] a) { char c = '}'; } }";
    for (text, file, class) in [
        ("class Main MAIN", "Main", "Main"),
        ("package a.b;\npublic final class B2206 MAIN", "B2206", "a.b.B2206"),
        ("class Node { public class Inner {} } class Solver MAIN", "Main", "Solver"),
        ("// public class Old {\n/* package x; */ public class New MAIN", "New", "New"),
        ("class Test MAIN public class Real MAIN", "Real", "Real"),
        ("public class Outer { String s = \"{\"; static class In MAIN }", "Outer", "Outer$In"),
        ("record P(int x) {} void main() {}", "Main", "Main"),
        ("package 백준; public class 벽_2206 MAIN", "벽_2206", "백준.벽_2206"),
    ] {
        let source = prepare(&text.replace("MAIN", main));
        assert!(source.text.is_ascii());
        assert_eq!(with_own_names(&source.file), format!("{file}.java"));
        assert_eq!(with_own_names(&source.main_class), class);
    }
}
