use super::*;

fn read(text: &str) -> Result<Document, SyntaxError> {
    parse(&Source::from_text(text))
}

fn text_of(yaml: &str) -> String {
    let document = read(&format!("key: {yaml}")).unwrap();
    document.root.entries[0].node.to_text().into_owned()
}

/// Prints a value as the recorded cases do, with Java's class names.
fn recorded_form(node: &Node) -> String {
    match &node.value {
        Value::Null => "null".into(),
        Value::Bool(value) => format!("Boolean({value})"),
        Value::Text(text) => format!("String({text})"),
        Value::List(_) => format!("ArrayList({})", node.to_text()),
        Value::Map(map) => recorded_map(map),
        other => panic!("no case holds {other:?}"),
    }
}

fn recorded_map(map: &Map) -> String {
    let pair = |entry: &Entry| format!("{}={}", entry.key, recorded_form(&entry.node));
    let pairs: Vec<_> = map.entries.iter().map(pair).collect();
    format!("{{{}}}", pairs.join(", ")).replace('\n', " ")
}

#[test]
fn agrees_with_every_recorded_verdict_and_value() {
    let table = std::fs::read_to_string("testdata/cases/yaml.tsv").unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 60);
    for row in rows {
        let bytes = std::fs::read(format!("testdata/cases/yaml/{}", row[0])).unwrap();
        let actual = match parse(&Source::new(bytes)) {
            Ok(document) => ("parses", recorded_map(&document.root)),
            Err(_) => ("unparseable", "-".to_owned()),
        };
        assert_eq!((actual.0, actual.1.as_str()), (row[1], row[3]), "{}", row[0]);
    }
}

#[test]
fn scalars_read_as_in_snakeyaml() {
    for (yaml, expected) in [
        ("010", "8"),
        ("08", "08"),
        ("0_", "0_"),
        ("1_000", "1000"),
        ("12:30", "750"),
        ("1:30.5", "90.5"),
        ("1e3", "1000.0"),
        ("1e7", "1.0E7"),
        ("-.inf", "-Infinity"),
        ("Off", "false"),
        ("y", "y"),
        ("!!int '0x1F'", "31"),
        ("2024-01-01", "Mon Jan 01 00:00:00 UTC 2024"),
        ("2024-13-45", "Fri Feb 14 00:00:00 UTC 2025"),
        ("2024-1-1 1:02:03 +2", "Sun Dec 31 23:02:03 UTC 2023"),
        ("[a:,b]", "[{a=null}, b]"),
        ("|\n \ttab", "\ttab\n"),
        ("\"\\uD83D x\"", "\u{FFFD} x"),
    ] {
        assert_eq!(text_of(yaml), expected, "{yaml}");
    }
}

#[test]
fn refusals_name_the_cause() {
    for (yaml, cause) in [
        ("a: [ # note\n b]", Cause::MisplacedComment),
        ("--- # note\na: 1", Cause::MisplacedComment),
        ("a: &x # note\n  b: 1", Cause::MisplacedComment),
        ("a:\n- | # note\n  b", Cause::MisplacedComment),
        ("a: {b:\n\n 1}", Cause::MisplacedComment),
        ("a: &x\n  \n  b: 1", Cause::MisplacedComment),
        ("a: [b?]", Cause::QuestionMarkInBrackets),
        ("a: [!x, b]", Cause::BadValue),
        ("a: <<", Cause::BadValue),
        ("a: ._", Cause::BadValue),
        ("a.: 1", Cause::EmptyKey),
        ("a:\n  ==: nothing", Cause::SerializedObject),
        ("a: &x\n  b: *x", Cause::Recursive),
        ("a: [b\nc: 1", Cause::UnclosedBracket),
        ("a: b\nc d\ne: f", Cause::MissingColon),
    ] {
        assert_eq!(read(yaml).err().map(|error| error.cause), Some(cause), "{yaml}");
    }
}

#[test]
fn nesting_ends_where_the_server_ends_it() {
    let nested = |levels: usize| read(&format!("a: {}{}", "[".repeat(levels), "]".repeat(levels)));
    assert!(nested(100).is_ok());
    assert_eq!(nested(101).unwrap_err().cause, Cause::TooDeep);
    assert_eq!(nested(50_000).unwrap_err().cause, Cause::TooDeep);
}

#[test]
fn alias_bombs_are_refused() {
    let mut yaml = String::from("a0: &a0 [x, x]\n");
    for level in 1..40 {
        yaml += &format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1);
    }
    assert_eq!(read(&yaml).unwrap_err().cause, Cause::Limit(Limit::AliasExpansion));
}

#[test]
fn edits_keep_every_other_byte_and_need_utf8() {
    let source = Source::new(b"\xEF\xBB\xBFa: \xE9\r\nb: x\r\n".to_vec());
    let value = parse(&source).unwrap().root.entries[1].node.scalar();
    assert!(source.edited(&[value.rewritten("y z")]).is_none());
    let source = Source::from_text("\u{FEFF}a: é\r\nb: x\r\n");
    let value = parse(&source).unwrap().root.entries[1].node.scalar();
    let edited = source.edited(&[value.rewritten("y z")]).unwrap();
    assert_eq!(edited.bytes(), "\u{FEFF}a: é\r\nb: y z\r\n".as_bytes());
}
